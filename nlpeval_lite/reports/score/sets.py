"""A set of answers for each item: its labels, or the spans of a sentence."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from nlpeval_lite.inputs.labels import PADDING
from nlpeval_lite.inputs.lists import is_list
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.measures.sets import SetScores, multilabel
from nlpeval_lite.measures.spans import span_set, spans
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.task import (
    MAX_ROWS,
    Findings,
    Scores,
    Task,
    lookalikes,
    worst,
)
from nlpeval_lite.reports.tables import Table, short, two_places

BY_CLASS = ["prevalence", "bias", "precision", "recall", "informedness"]
SEPARATORS = re.compile(r"\s*[,;|\t]\s*")


def are_joined(labels: Collection[Any]) -> bool:
    """True if some labels are made of others, as `law,tax` is."""
    parts, known = (set(SEPARATORS.split(str(label))) for label in labels), set(labels)
    are_tags = any(re.search(r"\b[BI]-\w+ [OBI]\b", str(label)) for label in labels)
    return are_tags or any(len(one) > 1 and one <= known for one in parts) or _are_spaced(labels)


def _are_spaced(labels: Iterable[Any]) -> bool:
    """True if spaces join a few labels in many ways. In "very good", "very" is no label."""
    texts = {label for label in labels if isinstance(label, str) and label}
    joined = [text.split() for text in texts if text.split()[1:] and not SEPARATORS.search(text)]
    move_about = {words[0] for words in joined} & {words[-1] for words in joined}
    stand_alone = any(texts.issuperset(words) for words in joined)
    are_few = len({word for text in texts for word in text.split()}) < len(texts)
    return are_few and bool(move_about or stand_alone)


def label_sets(data: Data, options: Options) -> Task:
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

    if not all(map(is_list, data.gold)):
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
