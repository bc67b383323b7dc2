"""Agreement between annotators."""

import re
from collections import Counter
from typing import Any

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.inputs.ratings import GAP_SPELLINGS, long_ratings
from nlpeval_lite.measures.agreement import cohen_kappa, fleiss_kappa, krippendorff_alpha
from nlpeval_lite.measures.contingency import contingency
from nlpeval_lite.reports.items import numbers_in
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.task import Findings, Scores, Task, lookalikes, worst
from nlpeval_lite.reports.tables import Table, short, two_places

ALPHA = "Krippendorff's alpha"
STEP = re.compile(r"(\d\d?)(?: ?[-–:=] ?| \(| )[^\W\d]")  # "4 - good", as a form saves it
GAP_CODES = {-1, -9, -99, -999, 99, 999}
MAX_SCALE = 11  # ratings with more steps than 0 to 10 are taken for measurements


def annotators(data: Data, options: Options) -> Task:
    people = list(dict.fromkeys(person for row in data.gold for person in row))
    labels = {label for row in data.gold for label in row.values()}
    steps = {label: found[1] for label in labels if (found := STEP.match(str(label)))}
    numbers = numbers_in(labels) | {label: int(step) for label, step in steps.items()}
    if data.from_files and options.check_words and (gaps := _likely_gaps(labels, numbers)):
        advice = "If so, leave those cells empty. If it is a label, pass check_words=False."
        raise ValueError(f"Does {gaps[0]!r} mark a gap? {advice}")
    level = options.level or _level(labels, numbers)
    if level != "nominal":
        if words := sorted(map(str, labels - numbers.keys())):
            advice = "Leave a gap empty, or pass level='nominal'."
            raise ValueError(
                f"Ratings with an order must be numbers, but {words[0]!r} is not. {advice}"
            )
        data.gold = [{person: numbers[x] for person, x in row.items()} for row in data.gold]
    main = ALPHA if level == "nominal" else f"{level} alpha"
    may_be_codes = len(labels) <= 100 and all(x % 1 == 0 for x in numbers.values())
    rated = [at for at, row in enumerate(data.gold) if row]
    full = [at for at in rated if len(data.gold[at]) == len(people)]
    data.systems = {next(iter(options.names or ["the annotators"])): [None]}
    data.settings.append(f"The annotators: {short(people, ', ')}.")

    def scores(rows: Any, _: Any, groups: Any) -> Scores:
        def ratings(items: list[int]) -> tuple[Any, Any]:
            cells = [(at, *rating) for at in items for rating in rows[at].items()]
            return long_ratings(*zip(*cells, strict=True)), groups and [groups[at] for at in items]

        if len(people) < 2:
            raise ValueError(f"Agreement needs two or more annotators, but got {people}.")
        table, keys = ratings(rated)
        found: Scores = {main: krippendorff_alpha(table, level=level, groups=keys)}
        if level != "nominal" and not options.level and may_be_codes:
            found[ALPHA] = krippendorff_alpha(table, groups=keys)
        table, keys = ratings(full) if 0 < len(full) < len(rated) else (table, keys)
        if len(people) == 2:
            first, second = ([rows[at][person] for at in full] for person in people)
            if level != "nominal":
                found["weighted kappa"] = cohen_kappa(
                    first, second, weights="quadratic", groups=keys
                )
            if ALPHA in found:
                found["Cohen's kappa"] = cohen_kappa(first, second, groups=keys)
                found["observed agreement"] = contingency(first, second, groups=keys).accuracy
        elif full and ALPHA in found:
            found["Fleiss' kappa"] = fleiss_kappa(table, groups=keys)
        return found

    def findings(_: Any, own: Any) -> Findings:
        warnings = lookalikes(labels, data, options) + [
            f"{label!r} was counted as a label. If it marks a gap, leave those cells empty."
            for label in sorted(map(str, labels))
            if label.lower() in GAP_SPELLINGS
        ]
        if level != "nominal" and ALPHA in own:
            warnings.append(
                f"the labels are numbers, so {main} takes them for ratings on a scale. If they "
                f"are codes with no order, quote {ALPHA}, or pass level='nominal'."
            )
        if 0 < len(full) < len(rated):
            warnings.append(
                f"only alpha uses all items. The rest use the {len(full):,} with no gap."
            )
        shares = map(two_places, [own[main].observed_agreement, own[main].chance_agreement])
        parts = Table("how far two ratings agree", [["observed", "by chance"], list(shares)])
        return Findings([parts], [_disputed(data, is_ordered=level != "nominal")], warnings)

    caveat = "Agreement shows that labels can be repeated, not that they are right."
    size = f"{plural(len(data.gold), 'item')}, {len(people):,} annotators"
    return Task(size, scores, findings, caveat, beyond_chance=main)


def _likely_gaps(labels: set[Any], numbers: dict[Any, float]) -> list[str]:
    """Words such as NA, and codes such as 99 or −1 that lie outside a short scale."""
    scale = set(numbers.values()) - GAP_CODES
    is_short = len(scale) > 2 and min(scale) > 0 and max(scale) < MAX_SCALE
    codes = [label for label, number in numbers.items() if is_short and number in GAP_CODES]
    words = [label for label in labels if str(label).lower() in GAP_SPELLINGS - {"none"}]
    return sorted(map(str, codes + words))


def _level(labels: set[Any], numbers: dict[Any, float]) -> str:
    """Three or more numbers are a scale, even beside one stray word, which is then refused."""
    if len(numbers) < 3 or len(labels) > len(numbers) + 1:
        return "nominal"
    is_scale = len(numbers) <= MAX_SCALE and all(x % 1 == 0 for x in numbers.values())
    return "ordinal" if is_scale else "interval"


def _disputed(data: Data, *, is_ordered: bool) -> Table:
    def dispute(labels: list[Any]) -> float:
        if is_ordered:
            return max(labels, default=0) - min(labels, default=0)
        return len(labels) - max(map(labels.count, set(labels)), default=0)

    rows = [["item", "votes"]]
    for at in worst(dispute(list(row.values())) for row in data.gold):
        votes = Counter(data.gold[at].values()).most_common()
        rows.append(
            [data.place(at, with_text=True), short([f"{n} for {x}" for x, n in votes], ", ")]
        )
    return Table("the most disputed items", rows)
