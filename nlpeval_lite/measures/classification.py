"""The formulas of classification, each a function of three counts per class.

For each class we count its `hits` (gold and system both chose it), how often it is `gold`,
and how often it is `predicted`. No measure here needs any more of the table than that.
"""

from collections.abc import Callable
from functools import partial
from itertools import compress
from typing import Any

import numpy as np

from nlpeval_lite.inputs.messages import listed
from nlpeval_lite.score import SHARE, Formula, Score, ratio
from nlpeval_lite.tally import Counts, Tally


class Classes:
    """Names for the parts of a row of counts. Each part has one entry per class."""

    def __init__(self, counts: Counts) -> None:
        self.hits, self.gold, self.predicted = np.split(np.asarray(counts, float), 3, axis=-1)
        self.items = self.gold.sum(axis=-1, keepdims=True)

    @property
    def true_negatives(self) -> Counts:
        return self.items - self.gold - self.predicted + self.hits


Measure = Callable[[Classes], Counts]


# One value for each class, taken against all the others.


def prevalence(c: Classes) -> Counts:
    return ratio(c.gold, c.items)


def bias(c: Classes) -> Counts:
    return ratio(c.predicted, c.items)


def precision(c: Classes) -> Counts:
    return ratio(c.hits, c.predicted)


def recall(c: Classes) -> Counts:
    return ratio(c.hits, c.gold)


def inverse_precision(c: Classes) -> Counts:
    return ratio(c.true_negatives, c.items - c.predicted)


def inverse_recall(c: Classes) -> Counts:
    return ratio(c.true_negatives, c.items - c.gold)


def fallout(c: Classes) -> Counts:
    return ratio(c.predicted - c.hits, c.items - c.gold)


def f_beta(c: Classes, beta: float = 1) -> Counts:
    # 1/F = α/P + (1 − α)/R, written in counts, so that F is 0 when only P or R is undefined.
    alpha = 1 / (1 + beta * beta)
    return ratio(c.hits, alpha * c.predicted + (1 - alpha) * c.gold)


def informedness(c: Classes) -> Counts:
    return recall(c) + inverse_recall(c) - 1


def markedness(c: Classes) -> Counts:
    return precision(c) + inverse_precision(c) - 1


# One value for the whole table.


def accuracy(c: Classes) -> Counts:
    return ratio(c.hits.sum(axis=-1), c.gold.sum(axis=-1))


def chance_agreement(c: Classes) -> Counts:
    return np.asarray((prevalence(c) * bias(c)).sum(axis=-1))


def kappa(c: Classes) -> Counts:
    lucky = chance_agreement(c)
    return ratio(accuracy(c) - lucky, 1 - lucky)


def mcc(c: Classes) -> Counts:
    gold_spread = 1 - (prevalence(c) ** 2).sum(axis=-1)
    predicted_spread = 1 - (bias(c) ** 2).sum(axis=-1)
    return ratio(accuracy(c) - chance_agreement(c), np.sqrt(gold_spread * predicted_spread))


def average(c: Classes, measure: Measure, weight: Measure) -> Counts:
    """A weighted mean over the classes. A class of weight 0 may be undefined without harm."""
    weights = weight(c)
    weighted = np.where(weights > 0, weights * measure(c), 0)
    return ratio(weighted.sum(axis=-1), weights.sum(axis=-1))


def in_use(c: Classes) -> Counts:
    """The weights of a macro average: 1 for each label that either side used."""
    return np.asarray(c.gold + c.predicted > 0)


def macro(measure: Measure) -> Measure:
    """The plain mean of a per-class measure."""
    return partial(average, measure=measure, weight=in_use)


# From a measure to a score.


def evaluate(measure: Measure, counts: Counts) -> Counts:
    """Apply a measure of the whole table to raw counts."""
    return measure(Classes(counts))


def evaluate_first_class(measure: Measure, counts: Counts) -> Counts:
    """Apply a per-class measure to raw counts, and keep the value of the first class."""
    return measure(Classes(counts))[..., 0]


def table_score(formula: Formula, tally: Tally, name: str, why: str, **details: Any) -> Score:
    """Its chance level is the score expected of the same answers, given in random order."""
    c = Classes(tally.total)
    lucky_hits = c.gold * c.predicted / c.items
    level = float(formula(np.concatenate([lucky_hits, c.gold, c.predicted])))
    details = {"chance": 0.0 if abs(level) < 1e-12 else level, "bounds": SHARE, **details}
    return Score(formula, tally, name=name, undefined_when=why, **details)


def averaged_over(labels: list[Any], tally: Tally) -> list[str]:
    """The note that names the labels of a macro average."""
    used = list(compress(labels, in_use(Classes(tally.total))))
    return [f"averaged over {listed(used)}"] if used else []
