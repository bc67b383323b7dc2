"""Precision, recall and F where each item has a set of answers: its labels, or its spans."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from nlpeval_lite.inputs.label_sets import label_sets
from nlpeval_lite.inputs.labels import CodedLabels, Label, kept_groups, position_of
from nlpeval_lite.inputs.lists import Groups, group_codes
from nlpeval_lite.inputs.messages import listed
from nlpeval_lite.measures import classification as formulas
from nlpeval_lite.measures._counting.matrices import row_sums, side_by_side
from nlpeval_lite.measures.contingency import count_table
from nlpeval_lite.measures.one_class import OneClass
from nlpeval_lite.score import SHARE, Formula, Score, first_over_second
from nlpeval_lite.tally import Codes, Matrix, RowTally, dense

NEITHER = "neither side marks a {}"  # why F is undefined


def multilabel(
    gold: Iterable[Any], predicted: Iterable[Any], *, labels: Any = None, groups: Groups = None
) -> "Multilabel":
    """Score a set of labels for each item, or two matrices of 0 and 1 with columns `labels`.

    >>> multilabel([{"sport"}, {"law", "tax"}], [{"sport"}, {"tax"}]).micro_f1
    micro-F1 = 2×2 / (2×2 + 1 + 0) = 0.800
    """
    names, wanted, claimed, masked, notes = label_sets(gold, predicted, labels)
    kept = (row_sums(masked) < len(names)) | (not names)  # an item that is all masked is no unit
    group_of = kept_groups(group_codes(groups, len(kept), gold, predicted), kept)
    wanted, claimed, masked = wanted[kept], claimed[kept], masked[kept]
    item, label = wanted.nonzero()
    truth = kept, item, np.array(names, object)[label], masked.nonzero()
    return Multilabel([wanted * claimed, wanted, claimed], names, truth, group_of, notes, masked)


@dataclass(repr=False, eq=False)
class SetScores:
    """Scores pooled over the labels, and the mean of each label's F1."""

    counts: list[Matrix]  # the hits, gold answers and predicted answers, each as unit × label
    labels: list[Any]
    gold: object
    groups: Codes | None
    notes: Sequence[str] = ()
    masked: Matrix = None  # the places that are not scored, as unit × label
    suffix: str = ""
    unit, answer, prefix, macro_name = "item", "label", "micro-", "macro-F1"

    def __post_init__(self) -> None:
        hits, wanted, claimed = (int(side.sum()) for side in self.counts)
        self.tp, self.fp, self.fn = hits, claimed - hits, wanted - hits

    __iter__ = None  # or Python would loop by trying result[0], result[1], ...

    @property
    def precision(self) -> Score:
        """The share of the predicted answers that are right."""
        working, why = f"{self.tp} / {self.tp + self.fp}", "the system marks no {}"
        return self._pooled("precision", formulas.precision, working, why, slice(2, 3))

    @property
    def recall(self) -> Score:
        """The share of the gold answers that were found."""
        working, why = f"{self.tp} / {self.tp + self.fn}", "there is no gold {}"
        return self._pooled("recall", formulas.recall, working, why, slice(1, 2))

    @property
    def f1(self) -> Score:
        """The harmonic mean of precision and recall: 2TP / (2TP + FN + FP)."""
        working = f"2×{self.tp} / (2×{self.tp} + {self.fn} + {self.fp})"
        return self._pooled("F1", formulas.f_beta, working, NEITHER, slice(1, 3))

    @property
    def macro_f1(self) -> Score:
        """The plain mean of each label's F1, over the labels that either side uses."""
        formula = partial(formulas.evaluate, formulas.macro(formulas.f_beta))
        rows, answers = side_by_side(*self.counts), slice(len(self.labels), None)
        score = self._score(self.macro_name, formula, rows, NEITHER, weighed_by=answers)
        score.tally.columns = self.labels
        score.notes += formulas.averaged_over(self.labels, score.tally)
        return score

    def _pooled(self, name: str, measure: Any, working: str, why: str, whole: slice) -> Score:
        formula = partial(formulas.evaluate_first_class, measure)  # all answers are one class
        name, rows = self.prefix + name, side_by_side(*map(row_sums, self.counts))
        return self._score(name, formula, rows, why, working=working, weighed_by=whole)

    def _score(self, name: str, formula: Formula, rows: Matrix, why: str, **details: Any) -> Score:
        tally = RowTally(rows, item=self.unit, gold=self.gold, groups=self.groups)
        details |= {"undefined_when": why.format(self.answer), "notes": self.notes, "bounds": SHARE}
        return Score(formula, tally, name=name + self.suffix, **details)


class Multilabel(SetScores):
    """`result[label]` takes one label against its absence, as in a contingency table."""

    micro_f1 = SetScores.f1

    @property
    def exact(self) -> Score:
        """The share of the items whose whole set of labels is right."""
        hits, wanted, claimed = map(row_sums, self.counts)
        right = (hits == wanted) & (hits == claimed)
        rows, share = side_by_side(right, np.ones_like(hits)), (int(right.sum()), len(right))
        details = {"share": share, "weighed_by": slice(1, 2)}
        return self._score("exact sets", first_over_second, rows, "", **details)

    def __getitem__(self, label: Label) -> OneClass:
        at = position_of(label, self.labels)
        sides = *self.counts[1:], self.masked
        gold, predicted, masked = (dense(side[:, [at]])[:, 0] for side in sides)
        name, unit, kept = self.labels[at], "item" if self.groups is None else "group", masked == 0
        items = 1 - gold[kept], 1 - predicted[kept], kept_groups(self.groups, kept), unit
        return count_table(CodedLabels([name, f"not {name}"], *items, notes=self.notes))[name]

    def __repr__(self) -> str:
        heading = f"sets of {listed(self.labels)}: TP {self.tp}, FN {self.fn}, FP {self.fp}"
        return "\n  ".join([heading, *map(repr, [self.micro_f1, self.macro_f1, self.exact])])
