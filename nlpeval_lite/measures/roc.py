"""The ROC curve: recall against fallout, as the threshold on a system's scores comes down."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from nlpeval_lite.inputs.labels import Label, clean_label, paired_items, sort_labels
from nlpeval_lite.inputs.lists import Groups, as_numbers
from nlpeval_lite.inputs.messages import describe
from nlpeval_lite.measures._counting.tallies import RocTally
from nlpeval_lite.score import SHARE, Score, decimals, ratio
from nlpeval_lite.tally import Counts


def roc(
    gold: Iterable[Any], scores: Iterable[Any], *, positive: Label, groups: Groups = None
) -> "Roc":
    """Say `positive` wherever the score reaches a threshold, and try every threshold.

    AUC, the area under the curve, is the chance that a positive item outscores a negative one,
    with a tie counting half. By chance 0.5. Input is flat or in sentences.

    >>> roc(["N", "V", "N", "V"], [0.9, 0.6, 0.4, 0.1], positive="N").auc
    AUC(N) = 3 / 4 pairs in the right order = 0.750  (by chance: 0.500)
    """
    advice = " Give one finite number (a float) for each label, such as the column of `positive`."
    items = paired_items(gold, scores, groups, ("gold", "scores"), advice)
    codes, found = items.gold, items.labels
    position, labels = sort_labels(found, lambda code: f"Item {np.argmax(codes == code)} of gold")
    positive = clean_label(positive)
    if positive not in labels and len(labels) > 1:
        raise ValueError(f"No gold label is {positive!r}. Choose from {describe(labels)}.")
    numbers = as_numbers(items.predicted, "Item {} of scores".format, advice.strip())
    is_positive = np.array([labels[at] == positive for at in position])[codes]
    return Roc(RocTally(is_positive, numbers, items.groups, items.unit), positive, items.notes)


def area(counts: Counts) -> Counts:
    """AUC, from the positives and then the negatives at each distinct score, highest first."""
    positives, negatives = np.split(np.asarray(counts, float), 2, axis=-1)
    positives_above = positives.cumsum(axis=-1) - positives / 2
    right_pairs = (negatives * positives_above).sum(axis=-1)
    return ratio(right_pairs, positives.sum(axis=-1) * negatives.sum(axis=-1))


@dataclass(frozen=True, repr=False)
class OperatingPoint:
    """Where a line of equal cost, with this `slope`, touches the curve."""

    threshold: float
    fallout: float
    recall: float
    slope: float
    expected_cost: float  # for one item

    def __repr__(self) -> str:
        if math.isnan(self.threshold):
            return "best threshold = undefined, because the gold labels are all the same"
        return (
            f"best threshold = {self.threshold:g}: fallout {decimals(self.fallout)}, recall "
            f"{decimals(self.recall)}, slope {self.slope:.3g}, "
            f"expected cost {decimals(self.expected_cost)} an item"
        )


class Roc:
    """`fallout` and `recall` at each of `thresholds`. The first, infinity, accepts nothing."""

    def __init__(self, tally: RocTally, positive: Label, notes: Sequence[str]) -> None:
        hits, false_alarms = (np.append(0, part.cumsum()) for part in np.split(tally.total, 2))
        self.thresholds = np.append(np.inf, tally.levels)
        self.recall = ratio(hits, hits[-1])
        self.fallout = ratio(false_alarms, false_alarms[-1])
        self.prevalence = float(hits[-1] / tally.total.sum())
        pairs = int(hits[-1]) * int(false_alarms[-1])
        levels, rarer = len(tally.levels), int(hits[-1] > false_alarms[-1])
        self.auc = Score(
            area,
            tally,
            name=f"AUC({positive})",
            undefined_when=f"the gold labels are all {positive}, or none is {positive}",
            chance=0.5,
            notes=notes,
            bounds=SHARE,
            weighed_by=slice(rarer * levels, (rarer + 1) * levels),  # no surer than its rarer class
        )
        right_pairs = f"{self.auc * pairs if pairs else 0:.1f}".removesuffix(".0")
        self.auc.working = f"{right_pairs} / {pairs} pairs in the right order"

    def best(
        self,
        *,
        false_positive_cost: float = 1,
        false_negative_cost: float = 1,
        prevalence: float | None = None,
    ) -> OperatingPoint:
        """The threshold of least expected cost; of equally good ones, the highest.

        At prevalence π, cost = FP cost × (1 − π) × fallout + FN cost × π × (1 − recall).
        The defaults take π from the data, and so give the best accuracy. For the best
        informedness, where the slope is 1, pass `prevalence=0.5`.
        """
        _check_between("false_positive_cost", false_positive_cost, math.inf)
        _check_between("false_negative_cost", false_negative_cost, math.inf)
        if prevalence is not None:
            _check_between("prevalence", prevalence, 1)
        if self.auc.why_undefined:
            return OperatingPoint(*[math.nan] * 5)
        share = self.prevalence if prevalence is None else prevalence
        per_fallout, per_miss = false_positive_cost * (1 - share), false_negative_cost * share
        costs = per_fallout * self.fallout + per_miss * (1 - self.recall)
        at = np.isclose(costs, costs.min(), rtol=1e-10, atol=0).argmax()  # rounding breaks no tie
        point = self.thresholds[at], self.fallout[at], self.recall[at]
        return OperatingPoint(*map(float, (*point, per_fallout / per_miss, costs[at])))

    def __repr__(self) -> str:
        return f"ROC curve of {len(self.thresholds):,} points\n  {self.auc!r}"


def _check_between(name: str, value: object, limit: float) -> None:
    if not isinstance(value, Real) or not 0 < float(value) < limit:
        raise ValueError(f"{name} must be above 0 and below {limit}, but got {describe(value)}.")
