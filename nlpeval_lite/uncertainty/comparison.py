"""Is one system better than another, or was it lucky in the test set?"""

import math
from dataclasses import dataclass, replace

import numpy as np

from nlpeval_lite.inputs import one_of, plural
from nlpeval_lite.measures.roc import area
from nlpeval_lite.score import Score
from nlpeval_lite.uncertainty.bootstrap import RESAMPLES, Bootstrap, check_options
from nlpeval_lite.uncertainty.intervals import Interval, from_bootstrap
from nlpeval_lite.uncertainty.pairing import paired_units
from nlpeval_lite.uncertainty.units import Units

METHODS = {"bootstrap": "", "permutation": "  (permutation)", "mcnemar": "  (McNemar, exact)"}
FEW_DIFFERENCES = 6  # five tosses of a coin all agree more than 5% of the time


@dataclass(frozen=True)
class Comparison:
    """The difference a − b and its two-sided p-value. The interval is always the bootstrap's."""

    difference: float
    interval: Interval
    p_value: float
    method: str
    reliable: bool  # whether the p-value can be trusted
    higher_is_better: bool

    @property
    def significant(self) -> bool:
        """True if the p-value is reliable, and at most 1 − level."""
        return self.reliable and self.p_value <= 1 - self.interval.level + 1e-12

    @property
    def first_leads(self) -> bool:
        """True if the first score is the better one, whether significantly or not."""
        return (self.difference > 0) == self.higher_is_better

    @property
    def p_text(self) -> str:
        """The p-value as it is printed."""
        if math.isnan(self.p_value):
            return "no p"
        text = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.3f}"
        return text if self.reliable else f"rough {text}"

    def __repr__(self) -> str:
        if math.isnan(self.difference):
            return repr(self.interval)
        verdict = "no difference is shown" if self.reliable else "too little evidence for a verdict"
        if self.significant:
            claim = "the first is better" if self.first_leads else "the second is better"
            if self.method == "permutation":  # which systems with equal scores can also fail
                claim = "the systems are not interchangeable"
            verdict = f"{claim}, significant at {100 * (1 - self.interval.level):g}%"
        return f"{self.interval}\n  {self.p_text}: {verdict}{METHODS[self.method]}"


def compare(
    score_a: Score,
    score_b: Score,
    *,
    method: str = "bootstrap",
    level: float = 0.95,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Comparison:
    """Compare two systems that were scored in the same way on the same items.

    Each resample draws the same units for both, so that hard and easy units cancel out.

    >>> from nlpeval_lite import contingency
    >>> gold = ["N", "V"] * 50
    >>> a, b = contingency(gold, gold), contingency(gold, ["N", "V"] * 30 + ["N"] * 40)
    >>> compare(a.accuracy, b.accuracy)
    difference in accuracy = 0.20, 95% interval 0.11 to 0.29  (paired bootstrap, 100 items)
      p < 0.001: the first is better, significant at 5%
    """
    check_options([score_a, score_b], level, resamples, seed)
    one_of(method, list(METHODS), "method")
    units, better = paired_units(score_a, score_b), score_a.higher_is_better
    _check_method(method, score_a, score_b, units)
    span = Interval(f"difference in {score_a.name}", math.nan, level, score_a.tally.unit)
    if why := score_a.why_undefined or score_b.why_undefined:
        return Comparison(math.nan, replace(span, doubts=(why,)), math.nan, method, False, better)

    if score_a < score_b:  # so that the same resamples are drawn, whichever system is named first
        swapped = compare(
            score_b, score_a, method=method, level=level, resamples=resamples, seed=seed
        )
        span = swapped.interval
        span = replace(span, value=-span.value, low=0 - span.high, high=0 - span.low)
        return replace(swapped, difference=-swapped.difference, interval=span)

    span, p_value = _paired_bootstrap(Bootstrap([score_a, score_b], units, resamples, seed), span)
    if method == "mcnemar":
        p_value = _mcnemar(units)
    elif method == "permutation":
        p_value = _permutation(score_a, score_b, units, resamples, seed)
    reliable = span.reliable or method != "bootstrap"  # the other two tests are exact
    return Comparison(score_a - score_b, span, p_value, method, reliable, better)


def _check_method(method: str, a: Score, b: Score, units: Units) -> None:
    # AUC counts items by rank, and one system's tenth score is not the other's.
    if method == "permutation" and (a.formula is area or not _same_columns(a, b, units)):
        raise ValueError(
            f"The systems' counts for {a.name} are of different labels or thresholds, "
            'so they cannot be swapped. Use method="bootstrap".'
        )
    if method == "mcnemar" and (a.name != "accuracy" or a.tally.groups is not None):
        raise ValueError(
            f"McNemar's test is for the accuracy of independent items, but this is {a.name} "
            f'by {a.tally.unit}. Use method="bootstrap" or "permutation".'
        )


def _paired_bootstrap(boot: Bootstrap, span: Interval) -> tuple[Interval, float]:
    """The interval and the p-value. Whatever widens the one raises the other to match."""
    (low, high), p_value, doubts = boot.ends(span.level), boot.p_value(), boot.doubts()
    (a, b), units, gap = boot.scores, boot.units, abs(boot.value)
    differing = units.count
    if _same_columns(a, b, units):
        differing = int(units.weights @ (abs(units.rows[0] - units.rows[1]).sum(axis=1) > 0))
    if differing < FEW_DIFFERENCES:
        doubts.append(f"the systems' counts differ on {plural(differing, span.unit)}")

    few_errors = not boot.smoothed and (boot.few_errors(0) or boot.few_errors(1))
    if few_errors or differing < FEW_DIFFERENCES or low == high:
        unseen = boot.unseen_share(span.level)
        low, high = min(low, boot.value - unseen), max(high, boot.value + unseen)
        p_value = max(p_value, 2 * max(1 - gap, 0) ** max(boot.effective_units, 1))
        if gap < unseen and not doubts:
            doubts.append(f"one more bad {span.unit} could close the gap")
    # No test can be surer than one in which every unit that differs favours the same system.
    p_value = min(1.0, max(p_value, 0.5 ** (differing - 1)))
    if p_value > 1 - span.level + 1e-12:
        low, high = min(low, 0), max(high, 0)

    floor, ceiling = zip(boot.limits(0), boot.limits(1), strict=True)
    reach = max(ceiling) - min(floor)
    return from_bootstrap(span, boot, max(low, -reach), min(high, reach), doubts), p_value


def _same_columns(a: Score, b: Score, units: Units) -> bool:
    """Whether a column counts the same thing for both systems, so that rows can be swapped."""
    return a.tally.columns == b.tally.columns and units.rows[0].shape == units.rows[1].shape


def _permutation(a: Score, b: Score, units: Units, resamples: int, seed: int) -> float:
    """Swap the systems' outputs on each unit by a coin toss. How often is the gap as wide?"""
    rng, change = np.random.default_rng(seed), units.rows[1] - units.rows[0]
    total_a, total_b = (units.weights @ rows for rows in units.rows)
    as_wide = 0
    for size in units.batches(resamples):
        moved = rng.binomial(units.weights, 0.5, (size, len(units.weights))) @ change
        gaps = np.abs(a.formula(total_a + moved) - b.formula(total_b - moved))
        as_wide += int((~(gaps < abs(a - b) - 1e-12)).sum())  # ties count, and so does undefined
    return (as_wide + 1) / (resamples + 1)


def _mcnemar(units: Units) -> float:
    """If neither is better, the items that only one system gets right fall like a fair coin."""
    from scipy.special import bdtr

    right_a, right_b = (rows[:, : rows.shape[1] // 3].sum(axis=1) for rows in units.rows)
    only_a, only_b = units.weights @ (right_a > right_b), units.weights @ (right_b > right_a)
    return min(1.0, 2 * float(bdtr(min(only_a, only_b), only_a + only_b, 0.5)))
