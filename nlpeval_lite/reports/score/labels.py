"""One label for each item."""

import re
from collections import Counter
from itertools import chain, compress
from typing import Any

import numpy as np

from nlpeval_lite.inputs.labels import PADDING, clean_label
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.measures.agreement import cohen_kappa
from nlpeval_lite.measures.contingency import Contingency, contingency
from nlpeval_lite.reports.items import are_numbers, numbers_in
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.sets import BY_CLASS, are_joined, label_sets
from nlpeval_lite.reports.score.task import (
    MAX_ROWS,
    WORST,
    Findings,
    Scores,
    Task,
    lookalikes,
)
from nlpeval_lite.reports.tables import Table, short, two_places

OF_A_CLASS = re.compile("(F1|precision|recall)(?: of (.+))?")
POSITIVE = re.compile("(?i)1|true|yes|pos(itive)?")
NO_LABEL = re.compile(r"(?i)#n/a|nan|<na>|[<\[]pad[>\]]")
RATINGS = re.compile("(?i)rating|star|grade|score|likert")


def labels(data: Data, options: Options) -> Task:
    if data.is_multilabel:
        return label_sets(data, options)
    gold = Counter[Any]()
    for label, times in Counter(data.gold).items():
        if clean_label(label) not in PADDING:
            gold[clean_label(label)] += times
    numbers = numbers_in(gold)
    is_numeric = len(numbers) == len(gold) > 2
    is_ordered = options.level in ("ordinal", "interval")
    if is_numeric and not options.level:
        is_ordered = bool(RATINGS.search(data.column)) or _errors_are_near(data, numbers)
    if options.check_words and (gaps := [x for x in gold if NO_LABEL.fullmatch(str(x))]):
        advice = "If so, leave those items out. If it is a label, pass check_words=False."
        raise ValueError(f"Does the gold label {gaps[0]!r} mark a gap or padding? {advice}")
    if options.multilabel is None and are_joined(gold):
        raise ValueError(
            "Some gold labels are made of other labels. Pass multilabel=True if those are sets of "
            "labels, or multilabel=False if each is one label. Give a sentence's tags as a list."
        )
    main, chosen = _one_class(options.main, gold)

    def scores(wanted: Any, output: Any, groups: Any) -> Scores:
        found: Scores = {}
        if is_ordered:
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
        strangers = [label for label in table.labels if label not in gold]
        if is_ordered:  # a rating that no gold item has is as good as any other
            strangers = []
        _refuse_other_labels(table, gold, strangers, options)
        warnings = lookalikes(table.labels, data, options)
        if strangers:
            warnings.append(
                f"these labels are never gold, so always wrong: {short(strangers, ', ')}."
            )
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
    if is_ordered and not options.level:
        caveat += " The labels look like ratings. If they have no order, pass level='nominal'."
    elif is_numeric and not options.level:
        caveat += " If the labels are ratings on a scale, pass level='ordinal'."
    commonest = min(gold, key=lambda label: (-gold[label], str(label)))
    baseline = (f"always {commonest}", [commonest] * len(data.gold)) if len(gold) > 1 else None
    beyond_chance = "informedness" if baseline else None
    return Task(
        plural(gold.total(), "item"), scores, findings, caveat, baseline, beyond_chance, main
    )


def _errors_are_near(data: Data, numbers: dict[Any, float]) -> bool:
    """On a scale, wrong answers fall on both sides of the right one, and nearer than chance."""
    outputs = list(chain(*data.systems.values()))
    if not all(map(are_numbers, outputs)):
        return False
    output, number = outputs[0], numbers_in(outputs[0])
    gold = np.array(list(map(numbers.get, data.gold)), float)  # padding gives nan
    errors = np.array(list(map(number.get, output)), float) - gold
    errors, gold = errors[abs(errors) > 0], gold[~np.isnan(gold)]
    shares = np.unique(gold, return_counts=True)[1] / len(gold)
    if len(shares) < 3 or not errors.min(initial=0) < 0 < errors.max(initial=0):
        return False
    by_chance = 2 * gold.var() / (1 - shares @ shares)  # the squared distance of two unequal ones
    return bool(np.mean(errors**2) / by_chance < min(0.5, 1 - 3 / np.sqrt(len(errors))))


def _refuse_other_labels(
    table: Contingency, gold: Counter[Any], strangers: list[Any], options: Options
) -> None:
    """A few outputs that are never gold are errors. Many are another column, or another code."""
    said = list(compress(table.labels, table.counts.sum(axis=0)))
    if len(strangers) == len(said) > 1:
        raise ValueError(
            f"No label is on both sides: the gold data have {next(iter(gold))!r:.40}, the output "
            f"{said[0]!r:.40}. Check the column, and spell the labels in the same way."
        )
    if not (strangers and options.check_words):
        return
    or_else = "To count them wrong, pass check_words=False."
    if len(strangers) > len(gold) and sum(table[x].bias for x in strangers[:100]) > 0.5:
        message = f"Most outputs, such as {strangers[0]!r:.40}, are no gold label."
        raise ValueError(f"{message} If they are probabilities, apply a threshold. {or_else}")
    wanted, given = (set(numbers_in(side).values()) for side in (gold, said))
    if len(wanted) > 1 and given in ({x + step for x in wanted} for step in (1, -1)):
        message = f"The gold labels start at {min(wanted)}, and the outputs at {min(given)}."
        raise ValueError(f"{message} Number both in the same way. {or_else}")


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
