"""`ne.mean` and `score.each`, and statistics that do not depend on the scale."""

import statistics

import numpy as np
import pandas as pd
import pytest
import sacrebleu
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint

import nlpeval_lite as ne

RNG = np.random.default_rng(0)
VALUES = {
    "continuous": RNG.normal([[0.7], [0.62]], 0.1, (2, 22)),
    "ratings": RNG.binomial(4, [[0.9], [0.7]], (2, 22)) / 4,
    "right or wrong": RNG.binomial(1, [[0.8], [0.5]], (2, 40)) * 1.0,
    "rare errors": RNG.binomial(1, 0.15, (2, 30)) * RNG.random((2, 30)),
}


def numbers(a, b, scale, groups):
    first, second = (ne.mean(scale * values, groups=groups) for values in (a, b))
    span, result = ne.interval(first), ne.compare(first, second)
    ends = np.array([span.low, span.high, result.interval.low, result.interval.high]) / scale
    shuffled = ne.compare(first, second, method="permutation")
    return [*ends, result.p_value, shuffled.p_value, span.reliable]


@pytest.mark.parametrize("scale", [100, 1e-15, 1e9])
@pytest.mark.parametrize("grouped", [False, True])
@pytest.mark.parametrize("kind", VALUES)
def test_the_scale_changes_nothing(kind, grouped, scale):
    a, b = VALUES[kind]
    groups = np.arange(len(a)) // 2 if grouped else None
    assert numbers(a, b, scale, groups) == pytest.approx(numbers(a, b, 1, groups), abs=1e-9)


def test_the_name_of_the_unit_changes_nothing():
    score = ne.mean(VALUES["ratings"][0])
    before = ne.interval(score)
    score.tally.unit = "query"
    after = ne.interval(score)
    assert (after.low, after.high, after.reliable) == (before.low, before.high, True)


def test_the_interval_of_a_mean_is_a_little_wider_than_students():
    values = RNG.normal(-40, 15, 200)
    span, peer = ne.interval(ne.mean(values)), stats.ttest_1samp(values, 0).confidence_interval()
    assert 1 < (span.high - span.low) / (peer.high - peer.low) < 1.15


@pytest.mark.parametrize("values", [[1] * 14 + [0] * 6, [True] * 20, [0] * 20])
def test_right_and_wrong_get_wilsons_interval(values):
    span = ne.interval(ne.mean(values))
    assert (span.low, span.high) == pytest.approx(
        proportion_confint(sum(values), 20, 0.05, "wilson")
    )


def test_right_and_wrong_can_take_mcnemars_test():
    a, b = VALUES["right or wrong"]
    peer = mcnemar(ne.contingency(a, b).counts, exact=True).pvalue
    assert ne.compare(ne.mean(a), ne.mean(b), method="mcnemar").p_value == pytest.approx(peer)


def test_equal_ratings_claim_no_interval():
    span = ne.interval(ne.mean([0.7] * 30))
    assert "same score" in span.doubts[0]
    assert "= 0.7, rough range 0.7 to 0.7 " in repr(span)


def test_the_verdict_follows_the_direction():
    a, b = (ne.mean(x, name="loss", higher_is_better=False) for x in VALUES["ratings"])
    assert "the second is better" in repr(ne.compare(a, b))


def test_a_mean_on_any_scale_can_be_anchored():
    assert ne.anchor(ne.mean([60, 75, 90] * 9), baseline=50, human=88).verdict == "usual"


@pytest.mark.parametrize("other", [[1, 2], pd.Series([3, 2, 1], index=[2, 1, 0])])
def test_means_of_other_items_or_in_another_order_are_not_paired(other):
    with pytest.raises(ValueError, match="same items"):
        ne.compare(ne.mean(pd.Series([1, 2, 3])), ne.mean(other))


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ([], "is empty"),
        ([1, None], r"values\[1\] is None"),
        ([1, "2"], r"values\[1\] is str"),
        ([1, np.nan], r"values\[1\] is nan"),
        (np.ones((3, 2)), "one number for each item"),
    ],
)
def test_a_mean_refuses_what_is_not_a_score(values, words):
    with pytest.raises((TypeError, ValueError), match=words):
        ne.mean(values)


def test_each_gives_every_units_own_score():
    references = ["snow lay on the old bridge", "the ferry leaves at six today"]
    outputs = ["rain fell on the old bridge", "the ferry goes at six"]
    pairs = zip(outputs, references, strict=True)
    peer = [sacrebleu.sentence_bleu(output, [ref]).score / 100 for output, ref in pairs]
    assert ne.bleu(references, outputs).each == pytest.approx(peer)
    assert ne.wer(references, outputs).each == pytest.approx([2 / 6, 2 / 6])
    assert ne.contingency(list("abb"), list("aab")).accuracy.each.tolist() == [1, 0, 1]
    assert ne.mean([1, 2, 6], groups=list("yxy")).each.tolist() == [3.5, 2]


def test_a_score_that_misses_its_bound_by_rounding_is_on_it():
    steady, varied = ne.mean([0.7] * 30), ne.mean(np.linspace(0.55, 0.75, 30))
    assert steady != 0.7
    result = ne.compare(steady, varied)
    assert (result.interval.low, result.interval.high) == pytest.approx([0.026, 0.074], abs=0.005)


def test_the_standard_library_averages_scores():
    scores = [ne.bleu(["a b c d"], [text]) for text in ("a b c d", "w x y z")]
    assert (statistics.mean(scores), statistics.pstdev(scores)) == (0.5, 0.5)
    assert type(statistics.mean([ne.mean([1, 2]), ne.mean([3])])) is float
