"""The plain bootstrap, and the place where the corrections widen it."""

from collections.abc import Sequence
from numbers import Real

import numpy as np

from nlpeval_lite.inputs.messages import describe, whole_number
from nlpeval_lite.score import Score
from nlpeval_lite.tally import BATCH, Counts, each_row
from nlpeval_lite.uncertainty import corrections
from nlpeval_lite.uncertainty.units import Units

RESAMPLES, MIN_RESAMPLES, MAX_RESAMPLES = 2_000, 100, 100_000


def resample(units: Units, resamples: int, seed: int) -> Counts:
    """Draw a new test set from the old one, the same for every system, and score it. Repeat."""
    rng, formula, batches = np.random.default_rng(seed), units.scores[0].formula, []
    for times_drawn in units.draw(resamples, rng):
        totals = units.totals(times_drawn)
        batches.append([formula(total) for total in corrections.pseudo_items(totals, units, rng)])
    return np.hstack(batches)  # a row for each system


def influences(units: Units) -> Counts:
    """How far one more copy of a unit would move a score. A row for each system."""
    # Wide rows are too slow to try in full, so take only the heaviest units.
    most = 200 + BATCH // max(1, *(rows.shape[1] for rows in units.rows))
    tried = np.argsort(-units.weights, kind="stable")[:most]

    def of_system(score: Score, rows: Counts) -> Counts:
        total, moves = units.copies @ rows, np.zeros(len(units.copies))
        moves[tried] = each_row(lambda row: score.formula(total + row), rows[tried]) - score
        return moves

    return np.nan_to_num(list(map(of_system, units.scores, units.rows)))


def reach(units: Units, draws: Counts, moves: Counts, seed: int) -> tuple[Counts, Counts]:
    """How far below a score, and how far above it, each corrected resample goes.

    Give the results of `resample` and `influences` for one system, or for the two of a gap.
    """
    value, resampled, influence = (np.subtract.reduce(x) for x in (units.scores, draws, moves))
    deviations = resampled[~np.isnan(resampled)] - value
    bias = corrections.bias(deviations, units)
    deviations = (deviations - bias) * corrections.student_t(units.count, len(deviations), seed)
    errors = corrections.more_errors(units, moves)
    is_gap = len(units.scores) > 1  # two biases mostly cancel, and what is left may be noise
    room_below, room_above = (
        max(corrections.half_a_unit(side * influence), side * errors)
        + (abs(bias) if is_gap or side * bias < 0 else 0)
        for side in (-1, 1)
    )
    return room_below - deviations, room_above + deviations


def margin(distances: Counts, level: float) -> float:
    """The percentile that leaves out half of 1 − level of the resamples."""
    rank = int((1 - level) / 2 * (len(distances) + 1) + 1e-9)
    return max(0.0, float(np.partition(distances, -rank)[-rank])) if rank else np.inf


def check_options(scores: Sequence[Score], level: float, resamples: int, seed: int) -> None:
    for score in scores:
        if not isinstance(score, Score):
            raise TypeError(
                f"Expected a score, such as table.accuracy or ne.mean(values), but got "
                f"{describe(score)}. A plain number has lost the counts that it came from."
            )
    if not isinstance(level, Real) or not 0 < float(level) < 1:
        raise ValueError(f"level must be a fraction, such as 0.95, but got {describe(level)}.")
    whole_number(resamples, "resamples", MIN_RESAMPLES, MAX_RESAMPLES)
    whole_number(seed, "seed", 0)
    if (1 - level) * (resamples + 1) < 2 - 1e-9:
        raise ValueError(f"level={level} needs resamples={2 / (1 - level):.0f} or more.")
