"""The units of a test set, lined up for one system or several, and ready to be drawn at random."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nlpeval_lite.score import Score
from nlpeval_lite.tally import BATCH, Counts, Matrix, dense, same

WIDE = 30  # rows with fewer counts than this are quicker in a plain array


@dataclass
class Units:
    """Each system's score and distinct rows of counts, and how many `copies` each row has."""

    scores: Sequence[Score]
    rows: list[Matrix]
    copies: Counts

    @property
    def count(self) -> int:
        return int(self.copies.sum())

    @cached_property
    def weights(self) -> Counts:
        """How much each row weighs in a score, such as by its words: the mean over the systems."""
        systems = zip(self.scores, self.rows, strict=True)
        return np.asarray(np.mean([abs(rows[:, s.weighed_by]).sum(1) for s, rows in systems], 0))

    @property
    def effective(self) -> float:
        """Kish's (Σ weight)² / Σ weight²: the number of equal units that would tell as much."""
        return float((self.copies @ self.weights) ** 2 / (self.copies @ self.weights**2 or 1))

    def pair(self, a: int, b: int) -> "Units":
        """The same units, for only two of the systems."""
        return Units([self.scores[a], self.scores[b]], [self.rows[a], self.rows[b]], self.copies)

    @cached_property
    def _side_by_side(self) -> Counts:
        return np.hstack(self.rows)

    def totals(self, times_drawn: Counts) -> list[Counts]:
        """Each system's summed counts, in resamples that hold each row so many times."""
        if all(isinstance(rows, np.ndarray) for rows in self.rows):  # one product is quicker
            ends = np.cumsum([rows.shape[1] for rows in self.rows[:-1]], dtype=int)
            return np.hsplit(times_drawn @ self._side_by_side, ends)
        return [times_drawn @ rows for rows in self.rows]

    def batches(self, resamples: int) -> list[int]:
        """The sizes of batches of resamples, so that memory does not grow with their number."""
        step = 1 + BATCH // max(max(rows.shape) for rows in self.rows)
        return [min(step, resamples - start) for start in range(0, resamples, step)]

    def draw(self, resamples: int, rng: np.random.Generator) -> Iterator[Counts]:
        """Draw `count` units with replacement. For each resample, how often did each row come?"""
        kinds = len(self.copies)
        if self.count > 4 * kinds:  # one random number for each distinct row is then quicker
            for size in self.batches(resamples):
                yield rng.multinomial(self.count, self.copies / self.count, size).astype(float)
            return
        kind_of = np.repeat(np.arange(kinds), self.copies)
        for size in self.batches(resamples):
            drawn = kind_of[rng.integers(self.count, size=(size, self.count))]
            drawn += kinds * np.arange(size)[:, None]  # so that one bincount counts every resample
            yield np.bincount(drawn.ravel(), minlength=size * kinds).reshape(size, -1).astype(float)


def units_of(scores: Sequence[Score]) -> Units:
    """Line the systems up unit by unit, and merge the units that are alike for all of them."""
    for other in scores[1:]:
        _check_comparable(scores[0], other)
    matrices, copies = scores[0].tally.rows_beside([score.tally for score in scores[1:]])
    # Equal rows have equal weighted sums, and with random weights others almost never do.
    rng, keys = np.random.default_rng(0), np.zeros(len(copies))
    for rows in matrices:
        scale = abs(rows).sum(axis=0)
        keys += (rows * (rng.random(len(scale)) / np.where(scale, scale, 1))).sum(axis=1)
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(first)  # the order of the test set, whatever the scale or the systems' order
    distinct = (rows[first[order]].astype(float) for rows in matrices)
    kept = [dense(rows) if rows.shape[1] < WIDE else rows for rows in distinct]
    return Units(scores, kept, np.bincount(kind, copies).astype(int)[order])


def _check_comparable(a: Score, b: Score) -> None:
    if not same(*((s.name, s.settings, s.formula, s.higher_is_better) for s in (a, b))):
        first, second = (", ".join([s.name, *map(str, s.settings)]) for s in (a, b))
        if first == second:
            second += " with other settings"
        raise ValueError(
            f"The two scores differ in measure or settings: one is {first}; the other is "
            f"{second}. Score both in the same way."
        )
    if not same(a.tally.gold, b.tally.gold):
        raise ValueError(
            "The two scores are not of the same items: their gold data, their number or their "
            "index differs. Score both systems on the same items, in the same order."
        )
    if not same(a.tally.groups, b.tally.groups):
        raise ValueError(
            f"The two scores group their items differently (one by {a.tally.unit}, one by "
            f"{b.tally.unit}). Give both the same sentences and the same groups=."
        )
