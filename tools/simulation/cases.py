"""Simulated test sets whose true scores are known.

Each case has three systems with the same true score: A, a twin of A, and a rival that makes
a different kind of error. So every significant difference is a false alarm, unless the case
was given a `gap` by which the twin is worse.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter

import numpy as np
from scipy.optimize import brentq

import nlpeval_lite as ne
from nlpeval_lite.score import RATE, Score, first_over_second
from nlpeval_lite.tally import RowTally

Rng = np.random.Generator
RARE_SHARE, POOL = 0.1, 10_000
SENTENCE, DOCUMENT = 15, 300  # their mean lengths
TABLE_MEASURES = {
    "accuracy": attrgetter("accuracy"),
    "F1, common class": lambda table: table[0].f1,
    "F1, rare class": lambda table: table[1].f1,
    "informedness": attrgetter("informedness"),
}
# The spread of log length, and how evenly errors fall on units (a beta distribution's a + b).
TEXTS = {"even": (0.5, 30), "skewed": (1.0, 10), "bursty": (1.0, 2), "extreme": (1.5, 3)}
STEADY = 1_000
# Per-item scores with a mean of 0.
NOISES = {
    "normal": lambda rng, n: rng.normal(size=n),
    "skewed": lambda rng, n: rng.exponential(size=n) - 1,
    "heavy-tailed": lambda rng, n: rng.standard_t(3, n),
    "five-point": lambda rng, n: rng.binomial(4, 0.75, n) - 3.0,
}


@dataclass
class Case:
    name: str
    truth: float
    draw: Callable[[Rng], list[Score]]  # A, its twin and its rival, on a new test set


def lengths_of(rng: Rng, units: int, text: str, mean: int = SENTENCE) -> np.ndarray:
    spread = TEXTS[text][0]
    return np.ceil(rng.lognormal(np.log(mean) - spread**2 / 2, spread, units)).astype(int)


def mistakes(rng: Rng, lengths: np.ndarray, rate: float, evenness: float) -> np.ndarray:
    """Which tokens are wrong. Each unit has an error rate of its own, whose mean is `rate`."""
    rates = rng.beta(rate * evenness, (1 - rate) * evenness, len(lengths))
    return rng.random(lengths.sum()) < np.repeat(rates, lengths)


def two_classes(measure: str, units: int, misses: tuple[float, float], text: str = "") -> Case:
    """`misses` are A's error rates on the common and the rare class. `text` makes groups."""
    score_of = TABLE_MEASURES[measure]

    def true_score(common: float, rare: float) -> float:
        shares = np.array([[1 - common, common], [rare, 1 - rare]])
        counts = shares * [[1 - RARE_SHARE], [RARE_SHARE]] * 1e12
        return float(score_of(ne.Contingency(counts.round())))

    # The rival moves as many errors as it can to the rare class, or else away from it.
    truth, least = true_score(*misses), misses[0] / 10
    if true_score(least, 0.8) < truth:
        rival = least, brentq(lambda rare: true_score(least, rare) - truth, 0, 0.8)
    else:
        rival = brentq(lambda common: true_score(common, 0.8) - truth, 0, 1), 0.8

    def draw(rng: Rng) -> list[Score]:
        lengths = lengths_of(rng, units, text) if text else np.ones(units, int)
        groups = np.repeat(np.arange(units), lengths) if text else None
        gold = rng.random(lengths.sum()) < RARE_SHARE
        evenness, scores = TEXTS[text][1] if text else STEADY, []
        for rates, even in (misses, evenness), (misses, evenness), (rival, STEADY):
            common, rare = (mistakes(rng, lengths, rate, even) for rate in rates)
            said = gold ^ np.where(gold, rare, common)
            scores.append(ne.contingency(gold * 1, said * 1, groups=groups))
        return list(map(score_of, scores)) if gold.any() else []

    size = f"{units} {text} sentences" if text else f"{units} items"
    return Case(f"{measure} | {size} | {misses[0]:.1%}, {misses[1]:.1%}", truth, draw)


def many_classes(items: int, classes: int, rate: float, sizes: str) -> Case:
    """Macro-F1 of "equal" classes, or with "Zipf's" frequencies. Some are harder than others.

    When they err, A and its twin guess by frequency, and the rival names the next class.
    """
    shares = np.arange(1, classes + 1) ** (-1.0 if sizes == "Zipf's" else 0.0)
    shares /= shares.sum()
    hardness = np.random.default_rng(0).uniform(0.2, 1.8, classes)
    guesses, neighbours = np.tile(shares, (classes, 1)), np.roll(np.eye(classes), 1, axis=1)

    def true_score(rate: float, wrong: np.ndarray) -> float:
        errs = np.minimum(1, rate * hardness)[:, None]
        cells = shares[:, None] * ((1 - errs) * np.eye(classes) + errs * wrong)
        return float(ne.Contingency((cells * 1e12).round()).macro_f1)

    truth = true_score(rate, guesses)
    rivals_rate = brentq(lambda rate: true_score(rate, neighbours) - truth, 0, 1)

    def draw(rng: Rng) -> list[Score]:
        gold, *guessed = rng.choice(classes, (3, items), p=shares)
        ways = zip([rate, rate, rivals_rate], [*guessed, (gold + 1) % classes], strict=True)
        outputs = (np.where(rng.random(items) < r * hardness[gold], to, gold) for r, to in ways)
        return [ne.contingency(gold, output).macro_f1 for output in outputs]

    return Case(f"macro-F1 | {items} items, {classes} {sizes} classes | {rate:.1%}", truth, draw)


def stray_labels(items: int, classes: int, strays: float) -> Case:
    """Macro-F1, where each system gives about so many answers from five labels that are never gold.

    Both have the same true score, but that depends on labels that no test set shows, so only the
    false alarms can be counted.
    """

    def draw(rng: Rng) -> list[Score]:
        gold, (wrong, stray) = rng.integers(classes, size=items), rng.random((2, 3, items))
        said = np.where(wrong < 0.15, rng.integers(classes, size=(3, items)), gold)
        said = np.where(stray < strays / items, classes + rng.integers(5, size=(3, items)), said)
        return [ne.contingency(gold, output).macro_f1 for output in said]

    return Case(f"macro-F1 | {items} items, {classes} classes | {strays} strays", np.nan, draw)


def rate_of(rng: Rng, lengths: np.ndarray, rate: float, evenness: float) -> Score:
    """An error rate by document. Counts are drawn directly, as words would take too long."""
    errors = rng.binomial(lengths, rng.beta(rate * evenness, (1 - rate) * evenness, len(lengths)))
    tally = RowTally(np.column_stack([errors, lengths]), item="unit", gold=lengths, groups=None)
    facts = {"higher_is_better": False, "bounds": RATE, "weighed_by": slice(1, 2)}
    return Score(first_over_second, tally, name="error rate", **facts)


def documents(units: int, rate: float, text: str, gap: float = 0, length: int = DOCUMENT) -> Case:
    """The rival errs steadily. With a `gap`, the twin is truly worse."""

    def draw(rng: Rng) -> list[Score]:
        lengths, evenness = lengths_of(rng, units, text, length), TEXTS[text][1]
        systems = (rate, evenness), (rate + gap, evenness), (rate, STEADY)
        return [rate_of(rng, lengths, *system) for system in systems]

    kind = "documents" if length == DOCUMENT else "sentences"
    return Case(f"error rate | {units} {text} {kind} | {rate:.1%}", rate, draw)


def means(items: int, noise: str, gap: float = 0) -> Case:
    """Per-item scores on a scale of 100. The rival's noise is normal."""

    def draw(rng: Rng) -> list[Score]:
        own, twin, rival = (NOISES[kind](rng, items) for kind in (noise, noise, "normal"))
        return [ne.mean(60 + 10 * values) for values in (own, twin - gap, rival)]

    return Case(f"mean | {items} {noise} items | –", 60, draw)


def right_or_wrong(items: int, accuracy: float, classes: int, gap: float = 0) -> Case:
    def draw(rng: Rng) -> list[Score]:
        gold = np.arange(items) % classes
        right = rng.random((3, items)) < [[accuracy], [accuracy - gap], [accuracy]]
        return [ne.contingency(gold, (gold + ~r) % classes).accuracy for r in right]

    return Case(f"accuracy | {items} items, {classes} classes | {1 - accuracy:.1%}", accuracy, draw)


@cache
def text_pool(measure: str, text: str, rate: float) -> tuple[Score, list[np.ndarray]]:
    """Score many sentences once. A and its twin substitute words; the rival drops them."""
    rng = np.random.default_rng(0)
    lengths = lengths_of(rng, POOL, text)
    words = rng.integers(5_000, size=lengths.sum()).astype(str).astype(object)
    ends = np.cumsum(lengths)

    def sentences(tokens: np.ndarray) -> list[str]:
        return [" ".join(tokens[end - n : end]) for end, n in zip(ends, lengths, strict=True)]

    def system(rate: float, evenness: float, wrong_word: str) -> Score:
        output = np.where(mistakes(rng, lengths, rate, evenness), wrong_word, words)
        return {"WER": ne.wer, "BLEU": ne.bleu}[measure](sentences(words), sentences(output))

    def matched(evenness: float, wrong_word: str) -> np.ndarray:
        """A better system's rows up to the cut that gives A's score, then a worse one's."""
        good, bad = (system(rate * by, evenness, wrong_word).tally.rows() for by in (0.4, 1.5))
        scores = first.formula(bad.sum(axis=0) + np.cumsum(good - bad, axis=0))
        cut = np.abs(scores - first).argmin() + 1
        return np.vstack([good[:cut], bad[cut:]])

    first = system(rate, TEXTS[text][1], "x")
    return first, [first.tally.rows(), matched(TEXTS[text][1], "x"), matched(STEADY, "")]


def from_text(measure: str, units: int, rate: float, text: str) -> Case:
    whole, systems = text_pool(measure, text, rate)

    def draw(rng: Rng) -> list[Score]:
        chosen = rng.integers(POOL, size=units)
        tallies = (RowTally(r[chosen], item="sentence", gold=chosen, groups=None) for r in systems)
        facts = {key: getattr(whole, key) for key in ("higher_is_better", "bounds", "weighed_by")}
        return [Score(whole.formula, tally, name=measure, **facts) for tally in tallies]

    return Case(f"{measure} | {units} {text} sentences | {rate:.1%}", float(whole), draw)


def translations(units: int, rate: float, text: str, gap: float) -> Case:
    """For power alone: BLEU of A, and of a twin that gets `gap` more of its words wrong."""

    def draw(rng: Rng) -> list[Score]:
        words = [rng.integers(999, size=n).astype(str) for n in lengths_of(rng, units, text)]
        outputs = (
            [" ".join(np.where(rng.random(len(each)) < wrong, "x", each)) for each in words]
            for wrong in (rate, rate + gap)
        )
        return [ne.bleu(list(map(" ".join, words)), output) for output in outputs]

    return Case(f"BLEU | {units} {text} sentences | {rate:.1%}", np.nan, draw)


def equal_systems(kind: str, units: int, rng: Rng, systems: int) -> list[Score]:
    """For a leaderboard: "accuracy" on items of varied difficulty, or a kind of text or noise."""
    if kind == "accuracy":
        return [*map(ne.mean, rng.random((systems, units)) < rng.beta(3, 1, units))]
    if kind in TEXTS:
        lengths = lengths_of(rng, units, kind)
        return [rate_of(rng, lengths, 0.1, TEXTS[kind][1]) for _ in range(systems)]
    return [ne.mean(NOISES[kind](rng, units)) for _ in range(systems)]
