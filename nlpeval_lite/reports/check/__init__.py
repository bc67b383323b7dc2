"""Step 3. Run the checks, and act on what they find. `check=False` skips this step."""

from dataclasses import dataclass, field

from nlpeval_lite.reports.check import general, particular, repairs
from nlpeval_lite.reports.check.general import HOLD_BACK, MENTION, REFUSE
from nlpeval_lite.reports.options import TEXT_TASKS, Options
from nlpeval_lite.reports.pair import Data

OR_ELSE = "If the data is right as it stands, pass check=False."
CROWD = 10  # ratings of an item. Among so many people, an odd one is usual, and changes little


@dataclass(frozen=True)
class Checked:
    warnings: list[str] = field(default_factory=list)
    held_back: set[str] = field(default_factory=set)  # systems about which nothing is claimed
    shared_edges: list[str] = field(default_factory=list)


def check(data: Data, options: Options, *, guessed_encoding: bool) -> Checked:
    if not options.check:
        return Checked()
    shared, problems = list[str](), list(particular.of_files(data, guessed_encoding))
    if options.task in TEXT_TASKS:
        shared, found = general.of_texts(data, options)
        problems += found
    elif options.task == "rankings":
        problems += particular.of_runs(data, options.depth)
    elif options.task == "scores":
        problems += particular.of_scores(data)
    elif options.task == "annotators":
        problems += general.of_labels(data, options)
        odd = [*repairs.of_annotators(data, options), *particular.copied_annotator(data)]
        is_crowd = sum(map(len, data.gold)) > CROWD * len(data.gold)
        problems += (one._replace(weight=MENTION) if is_crowd else one for one in odd)
        ratings = (x for row in data.gold for x in row.values() if options.level != "nominal")
        problems += particular.code_for_a_gap(ratings, data.sides[0].name)
    else:
        problems += general.of_labels(data, options)
        problems += () if data.is_multilabel else repairs.of_outputs(data, options)
        for one in data.sides if options.is_ordered else ():
            problems += particular.code_for_a_gap(one.values, one.name, one.system)
    problems.sort(key=lambda problem: problem.weight)
    if problems and problems[0].weight == REFUSE:
        raise ValueError(f"{problems[0].text} {OR_ELSE}")
    held = [one.system for one in problems if one.weight == HOLD_BACK]
    warnings = [f"{x.text} {OR_ELSE}" if x.weight == HOLD_BACK else x.text for x in problems]
    return Checked(warnings, {name for name in data.systems if name in held or "" in held}, shared)
