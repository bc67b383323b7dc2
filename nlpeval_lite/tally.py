"""The counts behind a score: one row for each unit, and their sum."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[Any]
Codes = NDArray[np.intp]
Matrix = Any  # rows of counts, as a numpy array or a scipy sparse array
BATCH = 500_000  # numbers in one working array
# The row of one item in each cell of a 2×2 table: hits, gold and predicted, for both classes.
CELL_ROWS = np.array(
    [[1, 0, 1, 0, 1, 0], [0, 0, 1, 0, 0, 1], [0, 0, 0, 1, 1, 0], [0, 1, 0, 1, 0, 1]]
)


class Tally(ABC):
    """What a measure counted, before its formula turns the counts into one number."""

    total: Counts
    unit: str  # what one row stands for: "item", "sentence", "group"
    gold: object = None  # tells whether two scores are of the same items
    groups: Codes | None = None
    columns: object = None  # what the columns stand for, if that depends on the system
    table: Counts | None = None  # the contingency table, if the items have labels

    @abstractmethod
    def compact_rows(self) -> Matrix:
        """One row of counts for each unit; a sparse array if the rows are wide and mostly 0."""

    def rows(self) -> Counts:
        """The rows as a plain array. They add up to `total`."""
        return dense(self.compact_rows())

    def rows_beside(self, others: Sequence[Self]) -> tuple[list[Matrix], Counts]:
        """The rows of this system and of others, and how many units each row stands for."""
        rows = [tally.compact_rows() for tally in (self, *others)]
        return rows, np.ones(rows[0].shape[0], int)


class RowTally(Tally):
    """A tally that was counted item by item. With `groups`, the unit is the group."""

    def __init__(self, counts: Matrix, *, item: str, gold: object, groups: Codes | None) -> None:
        self.counts = counts
        self.gold = gold
        self.groups = groups
        is_one_row = isinstance(counts, np.ndarray) and len(counts) == 1  # a sum is slow to start
        self.total = counts[0] if is_one_row else counts.sum(axis=0)
        self.unit = item if groups is None else "group"

    def compact_rows(self) -> Matrix:
        if self.groups is None:
            return self.counts
        return sparse_counts(self.groups, np.arange(len(self.groups))) @ self.counts


def same(a: object, b: object) -> bool:
    """Like ==, but it also looks inside arrays and partly applied functions."""
    if isinstance(a, partial) and isinstance(b, partial):
        a, b = ((f.func, f.args, tuple(f.keywords.items())) for f in (a, b))
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(map(same, a, b))
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return np.array_equal(np.asarray(a), np.asarray(b))
    return a == b


def sparse_counts(row: Codes, column: Codes, shape: tuple[int, int] | None = None) -> Matrix:
    """Count the (row, column) pairs in a matrix that stores no zeros."""
    from scipy.sparse import csr_array

    return csr_array((np.ones_like(row), (row, column)), shape=shape)


def dense(rows: Matrix) -> Counts:
    return rows if isinstance(rows, np.ndarray) else rows.toarray()


def each_row(formula: Callable[[Counts], Counts], rows: Matrix) -> Counts:
    """Apply a formula to every row, a few at a time, so that wide ones do not fill the memory."""
    step = 1 + BATCH // max(rows.shape[1], 1)
    starts = range(0, rows.shape[0], step)
    return np.concatenate([formula(dense(rows[start : start + step])) for start in starts])
