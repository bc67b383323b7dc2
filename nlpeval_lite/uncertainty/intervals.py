"""A confidence interval for any score."""

import math
from dataclasses import dataclass, replace

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.score import Score
from nlpeval_lite.uncertainty import bootstrap, corrections
from nlpeval_lite.uncertainty.bootstrap import RESAMPLES, check_options
from nlpeval_lite.uncertainty.digits import justified
from nlpeval_lite.uncertainty.small_tables import dirichlet, wilson
from nlpeval_lite.uncertainty.units import Units, units_of

FEW_UNITS, UNDEFINED_SHARE = 6, 0.05  # past these, an interval is only a rough range


@dataclass(frozen=True)
class Interval:
    """From `low` to `high`. If `reliable` is False it is only a rough range: see `doubts`."""

    name: str
    value: float
    level: float
    unit: str
    low: float = math.nan
    high: float = math.nan
    method: str = "none"
    units: int = 0
    undefined: int = 0  # resamples that had no score, and were left out
    doubts: tuple[str, ...] = ()

    @property
    def reliable(self) -> bool:
        return not self.doubts

    def __repr__(self) -> str:
        if math.isnan(self.value):
            return f"{self.name} = undefined, because {self.doubts[0]}; it has no interval"
        value, low, high = self.rounded(self.value, self.low, self.high)
        claim = f"{100 * self.level:g}% interval" if self.reliable else "rough range"
        how = f"{self.method}, {plural(self.units, self.unit)}"
        if self.undefined:
            how += f"; undefined resamples left out: {self.undefined:,}"
        line = f"{self.name} = {value}, {claim} {low} to {high}  ({how})"
        return line if self.reliable else f"{line}\n  not reliable: {'; '.join(self.doubts)}"

    def rounded(self, *numbers: float) -> list[str]:
        """These numbers, with the digits that the interval's width justifies."""
        width = 0 if math.isclose(self.low, self.high, rel_tol=1e-12) else self.high - self.low
        margin = min(width / 2, max(abs(self.value), 0.5))
        texts = [justified(number, margin) for number in numbers]
        # One more digit, where rounding would pass something off as perfect, or as no difference.
        pairs = zip(texts, numbers, strict=True)
        if any(not math.isnan(x) and float(t) in {0, 1} - {round(x, 12)} for t, x in pairs):
            texts = [justified(number, margin / 10) for number in numbers]
        return texts


def interval(
    score: Score, *, level: float = 0.95, resamples: int = RESAMPLES, seed: int = 0
) -> Interval:
    """The true scores that fit the data, if the test set is a random sample of its units.

    Wilson for a share of independent items, Dirichlet for other measures of an ungrouped
    2×2 table, and the bootstrap otherwise.

    >>> from nlpeval_lite import Contingency
    >>> interval(Contingency([[78, 12], [2, 8]]).accuracy)
    accuracy = 0.86, 95% interval 0.78 to 0.91  (Wilson, 100 items)
    """
    check_options([score], level, resamples, seed)
    tally = score.tally
    result = Interval(score.name, float(score), level, tally.unit)
    if score.why_undefined is not None:
        return replace(result, doubts=(score.why_undefined,))
    if score.share and tally.groups is None:
        floor, ceiling = score.bounds
        low, high = (floor + end * (ceiling - floor) for end in wilson(*score.share, level))
        return replace(result, low=low, high=high, method="Wilson", units=score.share[1])
    if tally.table is not None and len(tally.table) == 2 and tally.groups is None:
        low, high = dirichlet(score, tally.table, level, resamples, seed)
        items = int(tally.table.sum())
        return replace(result, low=low, high=high, method="Dirichlet", units=items)
    units = units_of([score])
    found = _by_bootstrap(units, result, resamples, seed)
    if (kinder := corrections.without_untested_classes(units)) is units:
        return found
    return replace(found, high=max(found.high, _by_bootstrap(kinder, result, resamples, seed).high))


def _by_bootstrap(units: Units, blank: Interval, resamples: int, seed: int) -> Interval:
    score, draws = units.scores[0], bootstrap.resample(units, resamples, seed)
    down, up = bootstrap.reach(units, draws, bootstrap.influences(units), seed)
    below, above = corrections.unseen_units(units, draws, blank.level)
    below = max(below, bootstrap.margin(down, blank.level))
    above = max(above, bootstrap.margin(up, blank.level))
    floor, ceiling = min(score.bounds[0], score), max(score.bounds[1], score)
    low, high = float(max(score - below, floor)), float(min(score + above, ceiling))

    doubts, undefined = too_few(units.count, blank.unit), resamples - len(up)
    if not doubts and units.effective < FEW_UNITS - 1:
        all_units = plural(units.count, blank.unit)
        doubts += (f"only about {units.effective:.0f} of the {all_units} carry weight",)
    if undefined > UNDEFINED_SHARE * resamples:
        doubts += ("too many resamples are undefined",)
    if math.isclose(low, high, rel_tol=1e-12):
        doubts += (f"every {blank.unit} has the same score, which shows nothing of its spread",)
    found = replace(blank, low=low, high=high, method="bootstrap", units=units.count)
    return replace(found, undefined=undefined, doubts=doubts)


def too_few(count: int, unit: str) -> tuple[str, ...]:
    """The doubt that so few units raise, if any."""
    doubt = f"there {'is' if count == 1 else 'are'} only {plural(count, unit)}"
    return (doubt,) if count < FEW_UNITS else ()
