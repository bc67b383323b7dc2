"""The contingency table: how often each gold label met each predicted label."""

from collections.abc import Iterable
from functools import partial
from html import escape
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nlpeval_lite.inputs.labels import CodedLabels, Label, code_labels, position_of
from nlpeval_lite.inputs.lists import Groups
from nlpeval_lite.inputs.messages import LABELS_SHOWN, describe, in_columns, one_of
from nlpeval_lite.inputs.tables import labelled_counts
from nlpeval_lite.measures import classification as formulas
from nlpeval_lite.measures._counting.tallies import TableTally
from nlpeval_lite.measures.one_class import OneClass
from nlpeval_lite.score import SHARE, SIGNED, Score, decimals

WEIGHTINGS = {"prevalence": formulas.prevalence, "bias": formulas.bias}


def contingency(
    gold: Iterable[Any], predicted: Iterable[Any], *, groups: Groups = None
) -> "Contingency":
    """Count a table from labels, flat or in sentences. `groups` has a key for each element.

    >>> contingency(["N", "N", "V", "V"], ["N", "N", "V", "N"]).accuracy
    accuracy = 3 / 4 = 0.750  (by chance: 0.500)
    """
    return count_table(code_labels(gold, predicted, groups))


def count_table(coded: CodedLabels) -> "Contingency":
    """Each pair of labels is one cell, so one `bincount` fills the whole table."""
    size = len(coded.labels)
    cells = np.bincount(coded.gold * size + coded.predicted, minlength=size * size)
    table = Contingency(cells.reshape(size, size), labels=coded.labels)
    table.tally, table.notes = TableTally(table.counts, coded, None), list(coded.notes)
    return table


class Contingency:
    """A table of counts. Rows are gold, columns are predicted; `table[label]` picks one class.

    >>> Contingency([[78, 12], [2, 8]], labels=["NOUN", "VERB"]).informedness
    informedness = 78/90 + 8/10 − 1 = 0.667  (by chance: 0.000)
    """

    def __init__(self, counts: ArrayLike, *, labels: Iterable[Label] | None = None) -> None:
        self.counts, self.labels, self.notes = labelled_counts(counts, labels)
        self.n, self.tally = int(self.counts.sum()), TableTally(self.counts, None, None)

    def __getitem__(self, label: Label) -> OneClass:
        at = position_of(label, self.labels)
        return OneClass(self.labels[at], TableTally(self.counts, self.tally.coded, at), self.notes)

    __iter__ = None  # or Python would loop by trying table[0], table[1], ...

    @property
    def accuracy(self) -> Score:
        """The share of items that are right. By chance, Σ prevalence × bias over the classes."""
        share = int(self.counts.trace()), self.n
        return self._score("accuracy", formulas.accuracy, "", bounds=SHARE, share=share)

    @property
    def informedness(self) -> Score:
        """Recall + inverse recall − 1, averaged over the classes by prevalence. By chance 0."""
        return self.informedness_by("prevalence")

    @property
    def markedness(self) -> Score:
        """Precision + inverse precision − 1, averaged over the classes by bias. By chance 0."""
        return self.markedness_by("bias")

    def informedness_by(self, weighting: str) -> Score:
        """Informedness with classes weighted by "prevalence", or "bias" as in Powers' program."""
        why = "the gold labels are all the same, or lack a class that has weight"
        return self._weighted("informedness", formulas.informedness, weighting, why)

    def markedness_by(self, weighting: str) -> Score:
        """Markedness with classes weighted by "bias", or "prevalence" as in Powers' program."""
        why = "the system always gives the same answer, or never says a class that has weight"
        return self._weighted("markedness", formulas.markedness, weighting, why)

    @property
    def mcc(self) -> Score:
        """Matthews' correlation between gold and predicted labels, from −1 to 1. By chance 0."""
        return self._score("MCC", formulas.mcc, "one side always has the same label")

    @property
    def kappa(self) -> Score:
        """Cohen's kappa: (agreement − chance agreement) / (1 − chance agreement). By chance 0."""
        working = kappa_working(self.accuracy, self.accuracy.chance or 0)
        why = "chance agreement is 1: both sides use one and the same label"
        return self._score("kappa", formulas.kappa, why, working=working)

    @property
    def macro_precision(self) -> Score:
        """The plain mean of each class's precision."""
        return self._macro("precision", formulas.precision, "the system never says some label")

    @property
    def macro_recall(self) -> Score:
        """The plain mean of each class's recall."""
        return self._macro("recall", formulas.recall, "some predicted label is never gold")

    @property
    def macro_f1(self) -> Score:
        """The plain mean of each class's F1, over the labels that either side uses."""
        return self._macro("F1", formulas.f_beta, "")

    def _weighted(self, name: str, measure: formulas.Measure, weighting: str, why: str) -> Score:
        one_of(weighting, list(WEIGHTINGS), "weighting")
        mean = partial(formulas.average, measure=measure, weight=WEIGHTINGS[weighting])
        if len(self.labels) == 2:  # both classes then have the same value, so show its working
            one = getattr(self[self.labels[0]], name)
            return self._score(name, mean, why, working=one.working, weighed_by=one.weighed_by)
        return self._score(name, mean, why, notes=[f"classes weighted by {weighting}"])

    def _macro(self, name: str, measure: formulas.Measure, why: str) -> Score:
        notes = formulas.averaged_over(self.labels, self.tally)
        return self._score(f"macro-{name}", formulas.macro(measure), why, notes=notes, bounds=SHARE)

    def _score(self, name: str, measure: formulas.Measure, why: str, **details: Any) -> Score:
        formula, size = partial(formulas.evaluate, measure), len(self.labels)
        details = {"bounds": SIGNED, "weighed_by": slice(size, 2 * size), **details}
        details["notes"] = details.get("notes", []) + self.notes
        return formulas.table_score(formula, self.tally, name, why, **details)

    def _cells(self) -> list[list[str]]:
        """The table as text, with its headings and totals."""
        shown = self.labels[:LABELS_SHOWN]
        total = "total" if shown == self.labels else f"total of all {len(self.labels)}"
        rows: list[list[Any]] = [["", *(f"predicted {label}" for label in shown), total]]
        for label, row in zip(shown, self.counts, strict=False):
            rows.append([f"gold {label}", *row[: len(shown)], row.sum()])
        rows.append([total, *self.counts.sum(axis=0)[: len(shown)], self.n])
        return [list(map(str, row)) for row in rows]

    def __repr__(self) -> str:
        return "\n".join(in_columns(self._cells(), str.rjust) + self.notes)

    def _repr_html_(self) -> str:
        head, *body = ([escape(cell) for cell in row] for row in self._cells())
        rows = ["".join(f"<th>{cell}</th>" for cell in head)]
        rows += [f"<th>{name}</th><td>{'</td><td>'.join(cells)}</td>" for name, *cells in body]
        notes = "".join(f"<small>{escape(note)}</small>" for note in self.notes)
        return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>" + notes


def checked_table(table: object) -> Contingency | OneClass:
    """Refuse anything but a contingency table, or one class of it."""
    if not isinstance(table, Contingency | OneClass):
        raise TypeError(
            f"table must be a contingency table, but got {describe(table)}. "
            "Make one with ne.contingency(gold, predicted) or ne.Contingency(counts)."
        )
    return table


def kappa_working(observed: float, chance: float) -> str:
    return f"({decimals(observed)} − {decimals(chance)}) / (1 − {decimals(chance)})"
