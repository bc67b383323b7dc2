"""Is one system better than another, or was it lucky in the test set?"""

import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

import numpy as np

from nlpeval_lite.inputs.messages import one_of, plural
from nlpeval_lite.score import Score
from nlpeval_lite.tally import Counts
from nlpeval_lite.uncertainty import bootstrap, corrections
from nlpeval_lite.uncertainty.bootstrap import RESAMPLES, check_options
from nlpeval_lite.uncertainty.exact_tests import differing_units, mcnemar, permutation
from nlpeval_lite.uncertainty.intervals import Interval, too_few
from nlpeval_lite.uncertainty.units import Units, units_of

METHODS = ["bootstrap", "permutation", "mcnemar"]
CREDITS = {"permutation": "permutation", "mcnemar": "McNemar, exact", "holm": "Holm's correction"}


@dataclass(frozen=True)
class Comparison:
    """The difference a − b and its two-sided p-value. The interval is always the bootstrap's."""

    interval: Interval
    p_value: float
    method: str
    higher_is_better: bool
    differing: int = 0  # the units on which the systems' counts differ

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
        return self.p_value <= 1 - self.interval.level + 1e-12

    @property
    def first_leads(self) -> bool:
        """True if the first score is the better one, whether significantly or not."""
        return (self.difference > 0) == self.higher_is_better

    @property
    def p_text(self) -> str:
        """The p-value as it is printed."""
        if math.isnan(self.p_value):
            return "no p"
        return "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.3f}"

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

    >>> from nlpeval_lite import contingency
    >>> gold = ["N", "V"] * 50
    >>> a, b = contingency(gold, gold), contingency(gold, ["N", "V"] * 30 + ["N"] * 40)
    >>> compare(a.accuracy, b.accuracy)
    difference in accuracy = 0.20, 95% interval 0.12 to 0.28  (paired bootstrap, 100 items)
      p < 0.001: the first is better, significant at 5%
    """
    check_options([score_a, score_b], level, resamples, seed)
    one_of(method, METHODS, "method")
    # The higher score goes first, so that the resamples are the same whichever is named first.
    swap = score_a < score_b
    units = units_of([score_b, score_a] if swap else [score_a, score_b])
    result = compare_all(units, level, resamples, seed)[0, 1]
    if method != "bootstrap" and result.reliable:
        p_value = mcnemar(units) if method == "mcnemar" else permutation(units, resamples, seed)
        result = replace(result, p_value=p_value, method=method)
    return result.swapped() if swap else result


def compare_all(
    units: Units, level: float, resamples: int, seed: int
) -> dict[tuple[int, int], Comparison]:
    """The paired bootstrap of every pair of systems, from one set of resamples."""
    readings = units, corrections.without_untested_classes(units)

    @cache
    def resampled(reading: int) -> tuple[Counts, Counts]:
        chosen = readings[reading]
        return bootstrap.resample(chosen, resamples, seed), bootstrap.influences(chosen)

    results = {}
    for a, b in combinations(range(len(units.scores)), 2):
        pair = units.pair(a, b)
        reading = int(readings[1] is not units and not corrections.differ_in_strays(pair))
        draws, moves = (rows[[a, b]] for rows in resampled(reading))
        results[a, b] = _paired_bootstrap(
            pair, readings[reading].pair(a, b), draws, moves, level, seed
        )
    return results


def _paired_bootstrap(
    pair: Units, drawn: Units, draws: Counts, moves: Counts, level: float, seed: int
) -> Comparison:
    """The interval and the p-value. The one leaves out 0 exactly when the other is small.

    `drawn` is the pair as it was resampled, which may be without its untested classes.
    """
    a, b = pair.scores
    span = Interval(f"difference in {a.name}", a - b, level, a.tally.unit)
    if why := a.why_undefined or b.why_undefined:
        return Comparison(replace(span, doubts=(why,)), math.nan, "bootstrap", a.higher_is_better)

    noise = 1e-12 * max(abs(a), abs(b))  # of floating point
    gap = a - b if abs(a - b) > noise else 0.0
    least, most = sorted([gap, drawn.scores[0] - drawn.scores[1]])
    clear_of_0 = max(least, -most, 0) if gap else 0
    down, up = bootstrap.reach(drawn, draws, moves, seed)
    crossed = (
        int(np.sum((down if gap > 0 else up) >= clear_of_0 - noise)) if clear_of_0 else len(up)
    )
    differing = differing_units(pair)
    least_p = corrections.coin_tosses(differing)
    p_value = min(1.0, max(2 * (crossed + 1) / (len(up) + 1), least_p))
    significant = p_value <= 1 - level + 1e-12

    below, above = bootstrap.margin(down, level), bootstrap.margin(up, level)
    widest = max(a.bounds[1], b.bounds[1]) - min(a.bounds[0], b.bounds[0])
    if least_p > 1 - level or max(below, above) <= 100 * noise:
        # The resamples show little or no spread, but units that we have not seen might.
        unseen_gap = clear_of_0 if significant else 1 if math.isinf(widest) else widest
        unseen = corrections.unseen_share(pair, level) * unseen_gap
        below, above = max(below, unseen), max(above, unseen)
    low, high = max(least - below, -widest), min(most + above, widest)
    if not significant:
        low, high = min(low, 0), max(high, 0)
    span = replace(span, value=gap, low=low, high=high, method="paired bootstrap", units=pair.count)
    span = replace(span, undefined=draws.shape[1] - len(up), doubts=too_few(pair.count, span.unit))
    return Comparison(span, p_value, "bootstrap", a.higher_is_better, differing)
