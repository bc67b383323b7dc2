"""Tests that swap two systems' answers, and need no correction: permutation, and McNemar's."""

import numpy as np

from nlpeval_lite.tally import each_row, same
from nlpeval_lite.uncertainty.units import Units


def permutation(units: Units, resamples: int, seed: int) -> float:
    """Swap the systems' outputs on each unit by a coin toss. How often is the gap as wide?"""
    a, b = units.scores
    if not _can_swap(units):
        raise ValueError(
            f"The systems' counts for {a.name} are of different labels or thresholds, "
            'so they cannot be swapped. Use method="bootstrap".'
        )
    rng, change = np.random.default_rng(seed), units.rows[1] - units.rows[0]
    total_a, total_b = (units.copies @ rows for rows in units.rows)
    gap, as_wide = abs(a - b) - 1e-12 * max(abs(a), abs(b)), 0
    for size in units.batches(resamples):
        moved = rng.binomial(units.copies, 0.5, (size, len(units.copies))) @ change
        gaps = np.abs(a.formula(total_a + moved) - b.formula(total_b - moved))
        as_wide += int((~(gaps < gap)).sum())  # ties count, and so does undefined
    return (as_wide + 1) / (resamples + 1)


def mcnemar(units: Units) -> float:
    """If neither is better, the items that only one system gets right fall like a fair coin."""
    from scipy.special import bdtr

    a, b = units.scores
    if a.tally.groups is not None or any(not s.share or s.share[1] != units.count for s in (a, b)):
        raise ValueError(
            f"McNemar's test is for the accuracy of independent items, but this is {a.name} "
            f'by {a.tally.unit}. Use method="bootstrap" or "permutation".'
        )
    of_a, of_b = (each_row(a.formula, rows) for rows in units.rows)
    only_a, only_b = units.copies @ (of_a > of_b), units.copies @ (of_b > of_a)
    return min(1.0, 2 * float(bdtr(min(only_a, only_b), only_a + only_b, 0.5)))


def differing_units(units: Units) -> int:
    """On how many units do two systems have different counts?"""
    if not _can_swap(units):
        return units.count
    return int(units.copies @ (abs(units.rows[0] - units.rows[1]).sum(axis=1) > 0))


def _can_swap(units: Units) -> bool:
    """Whether a column counts the same thing for both systems."""
    a, b = units.scores
    return same(a.tally.columns, b.tally.columns) and units.rows[0].shape == units.rows[1].shape
