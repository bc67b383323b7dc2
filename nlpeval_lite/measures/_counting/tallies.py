"""Tallies that count their total at once, and build a row for each unit only when asked."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

import numpy as np

from nlpeval_lite.inputs.labels import CodedLabels, Label
from nlpeval_lite.inputs.lists import number_distinct
from nlpeval_lite.tally import Codes, Counts, Matrix, Tally, sparse_counts


class TableTally(Tally):
    """Hits, gold counts and predicted counts of each class, side by side in one row.

    With `positive`, there are two classes: the one at that position, and all the rest.
    """

    table: Counts

    def __init__(self, table: Counts, coded: CodedLabels | None, positive: int | None) -> None:
        if positive is not None:
            hits = table[positive, positive]
            missed, false = table[positive].sum() - hits, table[:, positive].sum() - hits
            table = np.array([[hits, missed], [false, table.sum() - hits - missed - false]])
        self.table, self.coded, self.positive = table, coded, positive
        self.total = np.concatenate([table.diagonal(), table.sum(axis=1), table.sum(axis=0)])
        self.unit, self.groups = (coded.unit, coded.groups) if coded else ("item", None)

    @property
    def items(self) -> CodedLabels:
        if self.coded is None:
            raise ValueError(
                "A table typed as counts does not know its items, so they cannot be paired. "
                "Build it from labels with ne.contingency(gold, predicted)."
            )
        return self.coded

    @cached_property
    def gold(self) -> Counts:  # type: ignore[override]
        return np.array(self.items.labels, object)[self.items.gold]

    def compact_rows(self) -> Matrix:
        return self._rows_over(self.items.labels)

    def rows_beside(self, others: Sequence[Self]) -> tuple[list[Matrix], Counts]:
        if not others and self.groups is None:  # all the items of a cell have the same row
            gold, predicted = self.table.nonzero()
            return [class_rows(gold, predicted, len(self.table))], self.table[gold, predicted]
        # A system may use labels that another does not, so count each over all of them.
        labels = [label for tally in (self, *others) for label in tally.items.labels]
        rows = [tally._rows_over(labels) for tally in (self, *others)]
        return rows, np.ones(rows[0].shape[0], int)

    def _rows_over(self, labels: list[Label]) -> Matrix:
        codes, classes = number_distinct(labels + self.items.labels)
        class_of, size = codes[len(labels) :], len(classes)
        if self.positive is not None:
            class_of, size = np.where(np.arange(len(class_of)) == self.positive, 0, 1), 2
        gold, predicted = class_of[self.items.gold], class_of[self.items.predicted]
        return class_rows(gold, predicted, size, self.groups)


def class_rows(gold: Codes, predicted: Codes, size: int, groups: Codes | None = None) -> Matrix:
    """A sparse row for each item or group, from each item's classes, of which there are `size`."""
    unit, hit = np.arange(len(gold)) if groups is None else groups, gold == predicted
    row = np.concatenate([unit[hit], unit, unit])
    column = np.concatenate([gold[hit], size + gold, 2 * size + predicted])
    return sparse_counts(row, column, (int(unit.max()) + 1, 3 * size))


class RocTally(Tally):
    """A column for the positives at each score, highest first, and then for the negatives."""

    def __init__(
        self, is_positive: Counts, scores: Counts, groups: Codes | None, unit: str
    ) -> None:
        # Sorting values is far quicker than sorting items, which only the rows need.
        rising, items = np.unique(scores, return_counts=True)
        level = np.searchsorted(rising, np.sort(scores[is_positive]))
        positives = np.bincount(level, minlength=len(rising))
        self.total = np.concatenate([positives[::-1], (items - positives)[::-1]])
        self.levels, self.scores = rising[::-1] + 0.0, scores
        self.columns = self.levels.tobytes()
        self.gold, self.groups, self.unit = is_positive, groups, unit

    def compact_rows(self) -> Matrix:
        rank = np.unique(-self.scores, return_inverse=True)[1]
        column = rank + len(self.levels) * np.logical_not(np.asarray(self.gold))
        unit = np.arange(len(column)) if self.groups is None else self.groups
        return sparse_counts(unit, column, (int(unit.max()) + 1, len(self.total)))
