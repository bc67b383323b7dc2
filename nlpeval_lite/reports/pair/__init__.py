"""Step 2. Put every output in the order of the gold items, and choose the unit of resampling."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from nlpeval_lite.inputs.labels import code_labels
from nlpeval_lite.inputs.lists import has_parts
from nlpeval_lite.reports.items import Columns, Items
from nlpeval_lite.reports.names import ROLES
from nlpeval_lite.reports.options import SENTENCE_TASKS, TEXT_TASKS, Options
from nlpeval_lite.reports.pair.fit import check_in_step
from nlpeval_lite.reports.pair.order import line_up
from nlpeval_lite.reports.pair.rivals import check_rivals
from nlpeval_lite.reports.pair.spelling import (
    check_letters,
    spelled_answers,
    spelled_labels,
    without_gaps,
)
from nlpeval_lite.reports.pair.units import keep_groups, unit_of
from nlpeval_lite.reports.tables import short


@dataclass
class Data:
    """What the measures take. `keys` may hold each item's "text" and "id"."""

    gold: Any
    systems: dict[str, list[Any]]  # the output of each of its runs
    unit: str
    groups: Any
    settings: list[str]
    keys: Columns = field(default_factory=dict)
    column: str = ""  # of the gold data
    from_files: bool = False
    is_multilabel: bool = False

    def place(self, at: int, *, with_text: bool = False) -> str:
        """How to find an item in the gold file: by its id, or by counting from 1."""
        place = str(self.keys["id"][at] if "id" in self.keys else at + 1)
        text = self.keys["text"][at] if with_text and "text" in self.keys else None
        return f"{place}: {short(text, ' ')}" if text else place


def pair(
    golds: list[Items], outputs: list[Items], options: Options, *, guessed_encoding: bool
) -> Data:
    task, sides = options.task, golds + outputs
    has_files = any(one.path for one in sides)
    if task == "labels" and isinstance(sides[0].values[0], set | frozenset):
        options = replace(options, multilabel=True)
    is_tagging = task == "labels" and not options.multilabel
    if task in TEXT_TASKS:
        sides = list(map(without_gaps, _without_final_blanks(sides) if has_files else sides))
    if is_tagging and not has_files and sides[0].nested:
        code_labels(sides[0].values, sides[0].values)  # refuses a matrix that has two readings
    keep_groups(sides[0], options)
    if is_tagging and not all(one.nested for one in sides):
        sides = [one.flattened() for one in sides]

    gold, settings = sides[0], [f"{'Gold' if golds else 'Output'}: {_source(sides[0])}."]
    for at, one in enumerate(sides[1:], 1):
        how = "by query"
        if task != "rankings":
            sides[at], how = line_up(gold, one, options)
            if golds and at >= len(golds):
                check_rivals(gold, sides[at])
            gold.keys = {k: x for k, x in sides[at].keys.items() if k in ROLES} | gold.keys
        if guessed_encoding:
            check_letters(gold, one)
        if task in TEXT_TASKS and options.check_words and how.startswith("by position"):
            check_in_step(gold, one, are_sentences=task in SENTENCE_TASKS)
        role = "Reference" if at < len(golds) else "Output"
        settings.append(f"{role}: {_source(one)}, paired {how}.")
    if is_tagging:
        sides = [spelled_labels(one.flattened(), as_text=has_files) for one in sides]
    if task == "answers":
        sides = list(map(spelled_answers, sides))

    gold, references = sides[0], [one.values for one in sides[: len(golds)]]
    return Data(
        list(zip(*references, strict=True)) if references[1:] else gold.values,
        _by_system(sides[len(golds) :], task),
        *unit_of(gold, options, from_files=has_files),
        settings=list(dict.fromkeys(settings)),
        keys=gold.keys,
        column=gold.column,
        from_files=has_files,
        is_multilabel=bool(options.multilabel),
    )


def _without_final_blanks(sides: list[Items]) -> list[Items]:
    """A blank last line is silence only if another file has words there."""
    end = max((at for one in sides for at, text in enumerate(one.values, 1) if text), default=1)
    too_long = (one.format == "lines" and not one.keys and len(one.values) > end for one in sides)
    return [
        one.picked(range(end)) if cut else one for one, cut in zip(sides, too_long, strict=True)
    ]


def _by_system(outputs: list[Items], task: str) -> dict[str, list[Any]]:
    runs = defaultdict[str, dict[str, Any]](dict)
    for one in outputs:
        system, run = one.part["system"], one.part["run"]
        if task == "scores":  # an output is then {measure: values}
            runs[system].setdefault(run, {})[one.part.get("measure", "score")] = one.values
        elif task in TEXT_TASKS and any(map(has_parts, one.values)):
            message = f"Some answers of {one.name} are lists. Join tokens with spaces."
            pick = f" To score the first of each, pass column='{one.column}.0' for it."
            raise ValueError(message + pick if one.column else message)
        else:
            runs[system][run] = one.values
    return {system: list(found.values()) for system, found in runs.items()}


def _source(items: Items) -> str:
    name = items.name if items.path else "data in memory"
    return f"{name}, column {items.column}" if items.column else name
