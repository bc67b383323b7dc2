"""Labels, sets of labels, and spans."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from nlpeval_lite.inputs.labels import PADDING, clean_label
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.measures.agreement import cohen_kappa
from nlpeval_lite.measures.contingency import contingency
from nlpeval_lite.measures.sets import SetScores, multilabel
from nlpeval_lite.measures.spans import span_set, spans
from nlpeval_lite.reports.items import numbers_in
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.task import (
    MAX_ROWS,
    WORST,
    Findings,
    Scores,
    Task,
    lookalikes,
    worst,
)
from nlpeval_lite.reports.tables import Table, short, two_places

BY_CLASS = ["prevalence", "bias", "precision", "recall", "informedness"]
OF_A_CLASS = re.compile("(F1|precision|recall)(?: of (.+))?")
POSITIVE = re.compile("(?i)1|true|yes|pos(itive)?")
RATINGS = re.compile("(?i)rating|stars|grade|score|likert")
SEPARATORS = re.compile(r"\s*[,;|\t]\s*")


def labels(data: Data, options: Options) -> Task:
    if data.is_multilabel:
        return _label_sets(data, options)
    gold = Counter[Any]()
    for label, times in Counter(data.gold).items():
        gold[clean_label(label)] += times * (clean_label(label) not in PADDING)
    gold = +gold
    numbers = numbers_in(gold)
    is_numeric = len(numbers) == len(gold) > 2
    is_ordered = options.level in ("ordinal", "interval") or (
        not options.level and is_numeric and bool(RATINGS.search(data.column))
    )
    parts = [set(SEPARATORS.split(str(label))) for label in gold]
    are_joined = any(len(one) > 1 and one <= gold.keys() for one in parts) or _are_spaced(gold)
    if are_joined and options.multilabel is None:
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
        if len(strangers) > 1 and not any(table[label].bias for label in gold):
            raise ValueError(
                f"No label is on both sides: the gold data have {data.gold[0]!r:.40}, the output "
                f"{output[0]!r:.40}. Check the column, and spell the labels in the same way."
            )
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
    if is_numeric and not is_ordered:
        caveat += " If the labels are ratings on a scale, pass level='ordinal'."
    commonest = min(gold, key=lambda label: (-gold[label], str(label)))
    baseline = (f"always {commonest}", [commonest] * len(data.gold)) if len(gold) > 1 else None
    beyond_chance = "informedness" if baseline else None
    return Task(
        plural(gold.total(), "item"), scores, findings, caveat, baseline, beyond_chance, main
    )


def _are_spaced(labels: Iterable[Any]) -> bool:
    """True if spaces join a few labels in many ways. In "very good", "very" is no label."""
    texts = {label for label in labels if isinstance(label, str) and label}
    joined = [text.split() for text in texts if " " in text and not SEPARATORS.search(text)]
    move_about = {words[0] for words in joined} & {words[-1] for words in joined}
    stand_alone = any(texts.issuperset(words) for words in joined)
    are_few = len({word for text in texts for word in text.split()}) < len(texts)
    return are_few and bool(move_about or stand_alone)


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


def _label_sets(data: Data, options: Options) -> Task:
    split = str.split if _are_spaced(data.gold) else SEPARATORS.split

    def as_sets(cells: list[Any]) -> list[Any]:
        rows = [list(filter(None, split(x))) if isinstance(x, str) else x for x in cells]
        is_matrix = all(isinstance(row, list) and len(row) == len(rows[0]) > 1 for row in rows)
        if is_matrix and all({*row} <= {"0", "1"} for row in rows):  # as a file holds it
            return [list(map(int, row)) for row in rows]
        return [set(row) if row is not x else x for row, x in zip(rows, cells, strict=True)]

    data.gold = as_sets(data.gold)
    data.systems = {name: list(map(as_sets, runs)) for name, runs in data.systems.items()}

    def scores(gold: Any, output: Any, groups: Any) -> Scores:
        result = multilabel(gold, output, groups=groups)
        return {one.name: one for one in (result.micro_f1, result.macro_f1, result.exact)}

    def findings(output: Any, _: Scores) -> Findings:
        result = multilabel(data.gold, output)
        rows = [
            [short(label), *(two_places(getattr(one, m)) for m in BY_CLASS)]
            for label, one in ((label, result[label]) for label in result.labels[:MAX_ROWS])
        ]
        wrong = [
            [data.place(at), short(data.gold[at]), short(output[at])] for at in _most_errors(result)
        ]
        errors = Table("the items with most errors", [["item", "gold", "output"], *wrong])
        details = Table("by label", [["label", *BY_CLASS], *rows])
        return Findings([details], [errors], lookalikes(result.labels, data, options))

    [(usual, _)] = Counter(map(short, data.gold)).most_common(1)
    always = next(row for row in data.gold if short(row) == usual)
    caveat = "Micro-F1 rewards the common labels, and macro-F1 swings with the rare ones."
    baseline = "always the commonest set", [always] * len(data.gold)
    return Task(plural(len(data.gold), "item"), scores, findings, caveat, baseline)


def _most_errors(result: SetScores) -> list[int]:
    hits, wanted, claimed = (counts.sum(axis=1) for counts in result.counts)
    return worst(wanted + claimed - 2 * hits)


def marked_spans(data: Data, options: Options) -> Task:
    def scores(gold: Any, output: Any, groups: Any) -> Scores:
        result = spans(gold, output, groups=groups)
        return {"F1": result.f1, "precision": result.precision, "recall": result.recall}

    def findings(output: Any, _: Scores) -> Findings:
        result = spans(data.gold, output)
        rows = [["type", "gold spans", "precision", "recall", "F1"]]
        types = sorted((result[name] for name in result.types), key=lambda one: -one.tp - one.fn)
        for one in types[:MAX_ROWS]:
            shares = map(two_places, [one.precision, one.recall, one.f1])
            rows.append([short(one.types[0]), f"{one.tp + one.fn:,}", *shares])
        errors = _wrong_spans(data, output, _most_errors(result))
        return Findings(
            [Table("the commonest types", rows)], [errors], lookalikes(result.types, data, options)
        )

    if isinstance(data.gold[0], str | int | float):
        raise TypeError("Spans need sentences of tags, such as [['B-PER', 'O'], ['O']].")
    caveat = "Only exact spans count. They have no chance level, and marking none is a low bar."
    nothing = [["O"] * len(sentence) for sentence in data.gold]
    return Task(plural(len(data.gold), "sentence"), scores, findings, caveat, ("no spans", nothing))


def _wrong_spans(data: Data, output: list[Any], sentences: list[int]) -> Table:
    rows = [["sentence", "missed", "wrongly marked"]]
    for at in sentences:
        kept = [place for place, tag in enumerate(data.gold[at]) if tag not in PADDING]
        wanted, claimed = (span_set([tags[at][x] for x in kept]) for tags in (data.gold, output))
        words = data.keys["text"][at] if "text" in data.keys else []
        words = words.split() if isinstance(words, str) else words
        listed = (
            [
                f"{' '.join(words[start:end] or [f'tokens {start + 1}–{end}'])} ({kind})"
                for kind, start, end in sorted(found, key=lambda span: span[1])
            ]
            for found in (wanted - claimed, claimed - wanted)
        )
        rows.append([data.place(at), *(short(found, "; ") for found in listed)])
    return Table("the sentences with most errors", rows)
