"""Is one system better than another, or was it lucky in the test set?"""

import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

import numpy as np

from nlpeval_lite.inputs.messages import one_of, plural
from nlpeval_lite.score import Score
from nlpeval_lite.uncertainty import corrections, widened
from nlpeval_lite.uncertainty.bootstrap import (
    RESAMPLES,
    ROUNDING,
    check_options,
    difference,
    percentile_bootstrap,
    percentile_p,
)
from nlpeval_lite.uncertainty.exact_tests import differing_units, mcnemar, permutation
from nlpeval_lite.uncertainty.intervals import PERCENTILE, WIDENED, Interval, too_few
from nlpeval_lite.uncertainty.units import Units, units_of

METHODS = ["bootstrap", "percentile", "permutation", "mcnemar"]
CREDITS = {"permutation": "permutation", "mcnemar": "McNemar, exact", "holm": "Holm's correction"}
NEEDS = {
    "mcnemar": "McNemar's test is for the accuracy of independent items",
    "permutation": "Counts of different labels or thresholds cannot be swapped",
}


@dataclass(frozen=True)
class Comparison:
    """The difference a − b and its two-sided p-value. The interval is always a bootstrap's."""

    interval: Interval
    p_value: float
    method: str
    higher_is_better: bool
    differing: int = 0  # the units on which the systems' counts differ
    resamples: int = RESAMPLES

    @property
    def difference(self) -> float:
        return self.interval.value

    @property
    def reliable(self) -> bool:
        """False only if a score is undefined, so that there is no p-value."""
        return not math.isnan(self.p_value)

    @property
    def significant(self) -> bool:
        """True if the p-value is at most 1 − level."""
        return _is_significant(self.p_value, self.interval.level)

    @property
    def first_leads(self) -> bool:
        """True if the first score is the better one, whether significantly or not."""
        return (self.difference > 0) == self.higher_is_better

    @property
    def p_text(self) -> str:
        """The p-value as it is printed."""
        return _p_text(self.p_value, None if self.method == "mcnemar" else self.resamples)

    def swapped(self) -> "Comparison":
        """The same result, for b − a."""
        span = self.interval
        turned = replace(span, value=0 - span.value, low=0 - span.high, high=0 - span.low)
        return replace(self, interval=turned)

    def __repr__(self) -> str:
        if not self.reliable:
            return repr(self.interval)
        verdict, alpha = "no difference is shown", 1 - self.interval.level
        if self.significant:
            claim = "the first is better" if self.first_leads else "the second is better"
            if self.method == "permutation":  # which systems with equal scores can also fail
                claim = "the systems are not interchangeable"
            verdict = f"{claim}, significant at {100 * alpha:g}%"
        elif corrections.coin_tosses(self.differing) > alpha:
            units = plural(self.differing, self.interval.unit)
            verdict += f"; the systems differ on {units}, too few for any test"
        credit = f"  ({CREDITS[self.method]})" if self.method in CREDITS else ""
        return f"{self.interval}\n  {self.p_text}: {verdict}{credit}"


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
    The default is the widened bootstrap, and `method="percentile"` is the textbook's.

    >>> from nlpeval_lite import contingency
    >>> gold = ["N", "V"] * 50
    >>> a, b = contingency(gold, gold), contingency(gold, ["N", "V"] * 30 + ["N"] * 40)
    >>> compare(a.accuracy, b.accuracy)
    difference in accuracy = 0.20, 95% interval 0.12 to 0.28  (widened bootstrap, 100 items)
      p < 0.003: the first is better, significant at 5%
    """
    check_options([score_a, score_b], level, resamples, seed)
    one_of(method, METHODS, "method")
    pair = _higher_first(score_a, score_b)
    if score_a.why_undefined or score_b.why_undefined:
        return _undefined(pair, level, method)
    if method == "percentile":
        result = _by_percentiles(pair, level, resamples, seed)
    else:
        result = compare_all(pair, level, resamples, seed)[0, 1]
    if method in NEEDS:
        p_value = mcnemar(pair) if method == "mcnemar" else permutation(pair, resamples, seed)
        if p_value is None:
            this = f"{score_a.name} by {score_a.tally.unit}"
            raise ValueError(f'{NEEDS[method]}, and this is {this}. Use method="bootstrap".')
        result = replace(result, p_value=p_value, method=method, resamples=resamples)
    return result.swapped() if score_a < score_b else result


def standard_test(score_a: Score, score_b: Score, seed: int) -> str:
    """A test that a paper can cite, with its p-value: the first of three that applies."""
    pair = _higher_first(score_a, score_b)
    if (p_value := mcnemar(pair)) is not None:
        return f"exact McNemar test, {_p_text(p_value)}"
    if (p_value := permutation(pair, RESAMPLES, seed)) is not None:
        return f"paired permutation test, {_p_text(p_value, RESAMPLES)}"
    return f"paired percentile bootstrap, {_by_percentiles(pair, 0.95, RESAMPLES, seed).p_text}"


def compare_all(
    units: Units, level: float, resamples: int, seed: int
) -> dict[tuple[int, int], Comparison]:
    """The widened bootstrap of every pair of systems, from one set of resamples."""
    tested = corrections.without_untested_classes(units)

    @cache
    def resampled(all_classes: bool) -> widened.Resampled:
        return widened.resample(units if all_classes else tested, resamples, seed)

    results = {}
    for a, b in combinations(range(len(units.scores)), 2):
        pair = units.pair(a, b)
        all_classes = tested is units or corrections.differ_in_untested_classes(pair)
        results[a, b] = _by_widened_bootstrap(pair, resampled(all_classes).pair(a, b), level)
    return results


def _p_text(p_value: float, resamples: int | None = None) -> str:
    if math.isnan(p_value):
        return "no p"
    if p_value >= 0.001:
        return f"p = {p_value:.3f}"
    # What never happened in n resamples may still have a chance of 3/n, in each of two tails.
    thousandths = math.ceil(1000 * 2 * 3 / resamples) if resamples else 1
    return f"p < {thousandths / 1000:g}"


def _is_significant(p_value: float, level: float) -> bool:
    return p_value <= 1 - level + ROUNDING


def _higher_first(a: Score, b: Score) -> Units:
    """So that the resamples are the same, whichever system is named first."""
    return units_of([b, a] if a < b else [a, b])


def _gap(pair: Units, level: float) -> Interval:
    """The difference, with no interval yet."""
    a, b = pair.scores
    span = Interval(f"difference in {a.name}", float(difference(a, b)), level, a.tally.unit)
    return replace(span, units=pair.count, doubts=too_few(pair.count, span.unit))


def _undefined(pair: Units, level: float, method: str) -> Comparison:
    reasons = tuple(score.why_undefined for score in pair.scores if score.why_undefined)
    span = replace(_gap(pair, level), units=0, doubts=reasons[:1])
    return Comparison(span, math.nan, method, pair.scores[0].higher_is_better)


def _by_percentiles(pair: Units, level: float, resamples: int, seed: int) -> Comparison:
    low, high, pile = percentile_bootstrap(pair, level, resamples, seed)
    span = replace(_gap(pair, level), low=low, high=high, method=PERCENTILE)
    span = replace(span, undefined=resamples - len(pile))
    p_value, differing = percentile_p(pile), differing_units(pair)
    higher_is_better = pair.scores[0].higher_is_better
    return Comparison(span, p_value, "percentile", higher_is_better, differing, len(pile))


def _by_widened_bootstrap(pair: Units, resampled: widened.Resampled, level: float) -> Comparison:
    """The first score is the higher. The interval leaves out 0 exactly when p is small."""
    (a, b), span, differing = pair.scores, _gap(pair, level), differing_units(pair)
    falls, rises = widened.falls_and_rises(resampled)
    # The resamples may lack the untested classes. The gap must hold with them and without them.
    least_gap, greatest_gap = sorted([span.value, float(difference(*resampled.units.scores))])
    noise = ROUNDING * max(abs(a), abs(b))

    # p is twice the share of resamples in which the lead is lost, and never below an exact test's.
    lost = int(np.sum(falls >= least_gap - noise)) if least_gap > 0 else len(falls)
    resampled_p = 2 * (lost + 1) / (len(falls) + 1)
    least_possible_p = corrections.coin_tosses(differing)
    p_value = min(1.0, max(resampled_p, mcnemar(pair) or least_possible_p))
    significant = _is_significant(p_value, level)

    below, above = widened.margin(falls, level), widened.margin(rises, level)
    widest = max(a.bounds[1], b.bounds[1]) - min(a.bounds[0], b.bounds[0])
    if least_possible_p > 1 - level or max(below, above) <= 100 * noise:
        # The resamples show little or no spread, but units that we have not seen might.
        whole_scale = 1 if math.isinf(widest) else widest
        unseen = corrections.unseen_share(pair, level) * (least_gap if significant else whole_scale)
        below, above = max(below, unseen), max(above, unseen)
    low, high = max(least_gap - below, -widest), min(greatest_gap + above, widest)
    span = replace(span, low=low if significant else min(low, 0), high=high, method=WIDENED)
    span = replace(span, undefined=resampled.scores.shape[1] - len(falls))
    return Comparison(span, p_value, "bootstrap", a.higher_is_better, differing, len(falls))
