"""One class against the rest: precision, recall, F and their relatives."""

from functools import partial
from numbers import Real
from typing import Any

from nlpeval_lite.inputs.labels import Label
from nlpeval_lite.inputs.messages import describe
from nlpeval_lite.measures import classification as formulas
from nlpeval_lite.measures._counting.tallies import TableTally
from nlpeval_lite.measures.classification import Measure
from nlpeval_lite.score import SIGNED, Score

ALL_GOLD = "every gold label is {}"  # why a measure is undefined; the label goes in the braces
# The columns of a row of counts that a measure divides by.
GOLD, NOT_GOLD, PREDICTED, NOT_PREDICTED = (slice(at, at + 1) for at in range(2, 6))
ALL, EITHER = slice(2, 4), slice(2, None, 2)


class OneClass:
    """What `table[label]` gives: the four counts `tp`, `fn`, `fp` and `tn`, and their measures.

    >>> from nlpeval_lite import Contingency
    >>> Contingency([[78, 12], [2, 8]], labels=["NOUN", "VERB"])["NOUN"].precision
    precision(NOUN) = 78 / 80 = 0.975  (by chance: 0.900)
    """

    def __init__(self, label: Label, tally: TableTally, notes: list[str]) -> None:
        self.label, self.tally, self.notes = label, tally, notes
        self.tp, self.fn, self.fp, self.tn = map(int, tally.table.flat)
        self.n = self.tp + self.fn + self.fp + self.tn

    @property
    def prevalence(self) -> Score:
        """How often the class is the truth: (TP + FN) / N. A fact about the data."""
        return self._share(formulas.prevalence, self.tp + self.fn, ALL, chance=None)

    @property
    def bias(self) -> Score:
        """How often the system chooses the class: (TP + FP) / N. A fact about the system."""
        return self._share(formulas.bias, self.tp + self.fp, ALL, chance=None)

    @property
    def precision(self) -> Score:
        """The share of its claims that are right: TP / (TP + FP). By chance, the prevalence."""
        return self._share(formulas.precision, self.tp, PREDICTED, "the system never says {}")

    @property
    def recall(self) -> Score:
        """The share of the true cases that it finds: TP / (TP + FN). By chance, the bias."""
        return self._share(formulas.recall, self.tp, GOLD, "no gold label is {}")

    @property
    def inverse_precision(self) -> Score:
        """Precision on the rest: TN / (TN + FN). By chance, 1 − prevalence."""
        why = "the system always says {}"
        return self._share(formulas.inverse_precision, self.tn, NOT_PREDICTED, why)

    @property
    def inverse_recall(self) -> Score:
        """Recall on the rest: TN / (TN + FP). By chance, 1 − bias."""
        return self._share(formulas.inverse_recall, self.tn, NOT_GOLD, ALL_GOLD)

    @property
    def fallout(self) -> Score:
        """The share of the rest that it claims wrongly: FP / (FP + TN). By chance, the bias."""
        return self._share(formulas.fallout, self.fp, NOT_GOLD, ALL_GOLD, higher_is_better=False)

    @property
    def f1(self) -> Score:
        """The harmonic mean of precision and recall: 2TP / (2TP + FP + FN)."""
        return self.f_beta(1)

    def f_beta(self, beta: float) -> Score:
        """(1 + β²)TP / ((1 + β²)TP + β²FN + FP). A β above 1 favours recall.

        By chance, the same mean of the prevalence and the bias.
        """
        if not isinstance(beta, Real) or not float(beta) >= 0:
            raise ValueError(f"beta must be a number, 0 or more, but got {describe(beta)}.")
        if beta == 0 or beta > 1e100:
            return self.recall if beta else self.precision
        hits = f"{1 + beta**2:g}×{self.tp}"
        missed = f"{self.fn}" if beta == 1 else f"{beta**2:g}×{self.fn}"
        working = f"{hits} / ({hits} + {missed} + {self.fp})"
        measure, why = partial(formulas.f_beta, beta=beta), "neither side ever says {}"
        return self._score(f"F{beta:g}", measure, why, working=working, weighed_by=EITHER)

    @property
    def informedness(self) -> Score:
        """Recall + inverse recall − 1. By chance 0, whatever the prevalence and the bias."""
        working = f"{self.tp}/{self.tp + self.fn} + {self.tn}/{self.tn + self.fp} − 1"
        return self._informedness("informedness", working)

    @property
    def markedness(self) -> Score:
        """Precision + inverse precision − 1. By chance 0."""
        working = f"{self.tp}/{self.tp + self.fp} + {self.tn}/{self.tn + self.fn} − 1"
        return self._markedness("markedness", working)

    @property
    def delta_p(self) -> Score:
        """ΔP = P(gold | predicted) − P(gold | not predicted). It equals markedness."""
        working = f"{self.tp}/{self.tp + self.fp} − {self.fn}/{self.fn + self.tn}"
        return self._markedness("ΔP", working)

    @property
    def delta_p_prime(self) -> Score:
        """ΔP′ = P(predicted | gold) − P(predicted | not gold), or informedness. Not 1 − ΔP."""
        working = f"{self.tp}/{self.tp + self.fn} − {self.fp}/{self.fp + self.tn}"
        return self._informedness("ΔP′", working)

    def _informedness(self, name: str, working: str) -> Score:
        rarer = GOLD if 2 * (self.tp + self.fn) <= self.n else NOT_GOLD
        why, measure = "the gold labels are all {0}, or none is {0}", formulas.informedness
        return self._score(name, measure, why, working=working, weighed_by=rarer, bounds=SIGNED)

    def _markedness(self, name: str, working: str) -> Score:
        rarer = PREDICTED if 2 * (self.tp + self.fp) <= self.n else NOT_PREDICTED
        why, measure = "the system says {} always or never", formulas.markedness
        return self._score(name, measure, why, working=working, weighed_by=rarer, bounds=SIGNED)

    def _share(self, measure: Measure, part: int, of: slice, why: str = "", **more: Any) -> Score:
        name, share = measure.__name__.replace("_", " "), (part, int(self.tally.total[of].sum()))
        return self._score(name, measure, why, weighed_by=of, share=share, **more)

    def _score(self, name: str, measure: Measure, why: str, **details: Any) -> Score:
        formula = partial(formulas.evaluate_first_class, measure)
        name, why = f"{name}({self.label})", why.format(self.label)
        return formulas.table_score(formula, self.tally, name, why, notes=self.notes, **details)

    def __repr__(self) -> str:
        counts = f"TP {self.tp}, FN {self.fn}, FP {self.fp}, TN {self.tn}"
        scores = [self.prevalence, self.bias, self.precision, self.recall, self.f1]
        return "\n  ".join([f"{self.label} against the rest: {counts}", *map(repr, scores)])
