"""Agreement between annotators."""

import re
from collections import Counter
from typing import Any

from nlpeval_lite.inputs.labels import MAX_LABELS
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.inputs.ratings import Ratings, long_ratings
from nlpeval_lite.measures.agreement import cohen_kappa, fleiss_kappa, krippendorff_alpha
from nlpeval_lite.measures.contingency import contingency
from nlpeval_lite.reports.items import numbers_in
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.task import Findings, Scores, Task, worst
from nlpeval_lite.reports.tables import Table, short, two_places

ALPHA = "Krippendorff's alpha"
STEP = re.compile(r"(\d\d?)(?: ?[-–:=] ?| \(| )[^\W\d]")  # "4 - good", as a form saves it
ASSUMES = {
    "nominal": "takes the labels for codes with no order",
    "ordinal": "takes them for steps on a scale",
    "interval": "takes them for measurements",
}


def annotators(data: Data, options: Options) -> Task:
    people = sorted({person for row in data.gold for person in row})
    labels = {label for row in data.gold for label in row.values()}
    steps = {label: int(found[1]) for label in labels if (found := STEP.match(str(label)))}
    numbers = numbers_in(labels) | steps
    words = sorted(map(str, labels - numbers.keys()))
    if options.is_ordered and words:
        advice = "Leave a gap empty, or pass level='nominal'."
        raise ValueError(
            f"Ratings with an order must be numbers, but {words[0]!r} is not. {advice}"
        )
    if len(people) < 2:
        raise ValueError(f"Agreement needs two or more annotators, but got {people}.")
    has_fractions = any(number % 1 for number in numbers.values())
    levels = [options.level or "nominal"]
    if len(labels) > 2 and not words and not options.level:  # these may be a scale, so show both
        if len(labels) > MAX_LABELS:
            raise ValueError("So many different numbers are no codes. Pass level='interval'.")
        levels.append("interval" if has_fractions else "ordinal")
    names = {level: ALPHA if level == "nominal" else f"{level} alpha" for level in levels}
    main, codes = names[levels[0]], {x: str(x) if has_fractions else x for x in labels}
    rated = sum(map(bool, data.gold))
    full = sum(len(row) == len(people) for row in data.gold)

    def scores(rows: Any, _: Any, groups: Any) -> Scores:
        def items(least: int) -> tuple[list[Any], Any]:
            kept = [at for at, row in enumerate(rows) if len(row) >= least]
            return [rows[at] for at in kept], groups and [groups[at] for at in kept]

        def ratings(rows: list[Any], values: dict[Any, Any]) -> Ratings:
            cells = [(at, x, values[row[x]]) for at, row in enumerate(rows) for x in sorted(row)]
            return long_ratings(*zip(*cells, strict=True))

        found: Scores = {}
        (some, keys), (whole, whole_keys) = items(1), items(len(people))
        for level in levels:
            table = ratings(some, codes if level == "nominal" else numbers)
            found[names[level]] = krippendorff_alpha(table, level=level, groups=keys)
        if whole and len(people) == 2:
            if levels != ["nominal"]:
                both = ([numbers[row[person]] for row in whole] for person in people)
                found["weighted kappa"] = cohen_kappa(*both, weights="quadratic", groups=whole_keys)
            if ALPHA in found:
                first, second = ([codes[row[person]] for row in whole] for person in people)
                found["Cohen's kappa"] = cohen_kappa(first, second, groups=whole_keys)
                found["observed agreement"] = contingency(first, second, groups=whole_keys).accuracy
        elif whole and ALPHA in found:
            found["Fleiss' kappa"] = fleiss_kappa(ratings(whole, codes), groups=whole_keys)
        return found

    def findings(_: Any, own: Any) -> Findings:
        warnings = []
        if levels[1:]:
            both = ", and ".join(f"{names[level]} {ASSUMES[level]}" for level in levels)
            warnings.append(f"{both}. If the second is true, pass level={levels[1]!r}.")
        if 0 < full < rated:
            warnings.append(f"alpha uses all items, but kappa only the {full:,} with no gap.")
        shares = map(two_places, [own[main].observed_agreement, own[main].chance_agreement])
        parts = Table("how far two ratings agree", [["observed", "by chance"], list(shares)])
        return Findings([parts], [_disputed(data, numbers if options.is_ordered else {})], warnings)

    caveat = "Agreement shows that labels can be repeated, not that they are right."
    size = f"{plural(len(data.gold), 'item')}, {len(people):,} annotators"
    return Task(size, scores, findings, caveat, beyond_chance=main)


def _disputed(data: Data, numbers: dict[Any, float]) -> Table:
    def dispute(labels: list[Any]) -> float:
        if ratings := [numbers[label] for label in labels if numbers]:
            return max(ratings) - min(ratings)
        return len(labels) - max(map(labels.count, set(labels)), default=0)

    rows = [["item", "votes"]]
    for at in worst(dispute(list(row.values())) for row in data.gold):
        votes = Counter(data.gold[at].values()).most_common()
        rows.append(
            [data.place(at, with_text=True), short([f"{n} for {x}" for x, n in votes], ", ")]
        )
    return Table("the most disputed items", rows)
