"""One label for each item."""

import re
from collections import Counter
from typing import Any

from nlpeval_lite.inputs.labels import PADDING, clean_label
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.measures.agreement import cohen_kappa
from nlpeval_lite.measures.contingency import contingency
from nlpeval_lite.reports.items import numbers_in
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.sets import BY_CLASS, label_sets
from nlpeval_lite.reports.score.task import MAX_ROWS, WORST, Findings, Scores, Task, commonest
from nlpeval_lite.reports.tables import Table, short, two_places

OF_A_CLASS = re.compile("(F1|precision|recall)(?: of (.+))?")
POSITIVE = re.compile("(?i)1|true|yes|pos(itive)?")


def labels(data: Data, options: Options) -> Task:
    if data.is_multilabel:
        return label_sets(data, options)
    gold = Counter(label for label in map(clean_label, data.gold) if label not in PADDING)
    main, chosen = _one_class(options.main, gold)

    def scores(wanted: Any, output: Any, groups: Any) -> Scores:
        found: Scores = {}
        if options.is_ordered:
            number = numbers_in([*wanted, *output])
            ratings = ([number.get(x, x) for x in side] for side in (wanted, output))
            found["weighted kappa"] = cohen_kappa(*ratings, weights="quadratic", groups=groups)
        table = contingency(wanted, output, groups=groups)
        found |= {one.name: one for one in (table.accuracy, table.informedness, table.macro_f1)}
        if main:
            found[main] = getattr(table[chosen], main.split()[0].lower())
        return found

    def findings(output: Any, _: Scores) -> Findings:
        table = contingency(data.gold, output)
        warnings = []
        if len(gold) == 1:
            advice = 'If these mark answers as right or wrong, use the task "scores".'
            warnings.append(f"every gold label is {short(next(iter(gold)))}. {advice}")
        rows = [
            [short(x), f"{gold[x]:,}", *(two_places(getattr(table[x], m)) for m in BY_CLASS)]
            for x in sorted(table.labels, key=lambda label: -gold[label])[:MAX_ROWS]
        ]
        which = "each class" if len(table.labels) <= MAX_ROWS else "the commonest classes"
        title = f"{which}. By chance, precision equals prevalence and recall equals bias"
        by_class = Table(title, [["label", "gold items", *BY_CLASS], *rows])
        return Findings([by_class], [_confusions(data, output)], warnings)

    caveat = "Accuracy rewards the common labels. Quote informedness and the baseline beside it."
    if len(numbers_in(gold)) == len(gold) > 2 and not options.level:
        caveat += " If the labels are ratings on a scale, pass level='ordinal'."
    usual = commonest(gold)
    baseline = (f"always {usual}", [usual] * len(data.gold)) if len(gold) > 1 else None
    beyond_chance = "weighted kappa" if options.is_ordered else "informedness"
    size = plural(gold.total(), "item")
    return Task(size, scores, findings, caveat, baseline, baseline and beyond_chance, main)


def _one_class(main: str | None, gold: Counter[Any]) -> tuple[str | None, Any]:
    """`F1 of spam`, and that label. Of two classes, plain `F1` is the positive or the rarer's."""
    if not (asked := OF_A_CLASS.fullmatch(main or "")):
        return None, None
    found = [label for label in gold if str(label) == asked[2]]
    if not asked[2] and len(gold) == 2:
        found = sorted(gold, key=lambda x: (not POSITIVE.fullmatch(str(x)), gold[x], str(x)))
    if not found:
        raise ValueError(
            f"Name a class, as in main='{asked[1]} of {next(iter(gold))}', or choose 'macro-F1'. "
            f"The gold labels are {short(list(gold), ', ')}."
        )
    return f"{asked[1]} of {found[0]}", found[0]


def _confusions(data: Data, output: list[Any]) -> Table:
    pairs = list(zip(data.gold, output, strict=True))
    rows = [["gold", "predicted", "times", "first at item"]]
    for pair, times in Counter(pairs).most_common():
        gold, predicted = map(clean_label, pair)
        if gold != predicted and gold not in PADDING and len(rows) <= WORST:
            place = data.place(pairs.index(pair), with_text=True)
            rows.append([short(gold), short(predicted), f"{times:,}", place])
    return Table("the commonest confusions", rows)
