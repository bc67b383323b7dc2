"""`method="percentile"` is the textbook's bootstrap, and a report names a standard test."""

import numpy as np
import pytest
from scipy import stats

import nlpeval_lite as ne
from nlpeval_lite.uncertainty.comparison import standard_test

A, B = np.random.default_rng(0).exponential([[1.3], [1.0]], (2, 60))


def right_or_wrong(only_a, only_b, both=92):
    a, b = [1] * only_a + [0] * only_b, [0] * only_a + [1] * only_b
    return ne.mean(a + [1] * both), ne.mean(b + [1] * both)


def test_it_agrees_with_scipy():
    options = {"method": "percentile", "n_resamples": 20_000, "random_state": 0}
    one, gap = (stats.bootstrap((x,), np.mean, **options) for x in (A, A - B))
    span = ne.interval(ne.mean(A), method="percentile", resamples=20_000)
    result = ne.compare(ne.mean(A), ne.mean(B), method="percentile", resamples=20_000)
    for ours, theirs in (span, one), (result.interval, gap):
        assert (ours.low, ours.high) == pytest.approx(theirs.confidence_interval, abs=0.015)
        assert "(percentile bootstrap, 60 items)" in repr(ours)
    pile = gap.bootstrap_distribution
    assert result.p_value == pytest.approx(2 * min(np.mean(pile < 0), np.mean(pile > 0)), abs=0.015)


def test_it_has_no_correction_and_counts_ties_against_the_winner():
    perfect = ne.interval(ne.mean([1] * 20), method="percentile")
    assert (perfect.low, perfect.high, perfect.reliable) == (1, 1, False)
    result = ne.compare(*right_or_wrong(0, 2), method="percentile", resamples=20_000)
    assert result.p_value == pytest.approx(2 * (92 / 94) ** 94, abs=0.015)


def test_a_score_that_no_resample_has_is_refused():
    table = ne.contingency(range(40), [*range(1, 40), 0])
    profit = ne.bookmaker(table, weighting="bias").profit
    with pytest.raises(ValueError, match="undefined in every resample"):
        ne.interval(profit, method="percentile")


@pytest.mark.parametrize("method", ["bootstrap", "percentile"])
def test_on_right_or_wrong_items_p_and_the_interval_agree(method):
    for only_a in range(1, 14):
        for only_b in range(min(only_a, 4)):
            result = ne.compare(*right_or_wrong(only_a, only_b), method=method, resamples=399)
            assert result.significant == (result.interval.low > 0)
            exact = stats.binomtest(only_a, only_a + only_b).pvalue
            assert method == "percentile" or result.p_value >= exact - 1e-12


def test_seven_items_against_one_are_not_enough_in_accuracy_recall_or_a_leaderboard():
    gold = [1] * 100 + [0] * 50
    a, b = (ne.contingency(gold, said + gold[8:]) for said in ([1] * 7 + [0], [0] * 7 + [1]))
    board = ne.leaderboard({"a": a.accuracy, "b": b.accuracy}).comparisons["a", "b"]
    for result in ne.compare(a.accuracy, b.accuracy), ne.compare(a[1].recall, b[1].recall), board:
        assert result.p_value == pytest.approx(18 / 256)
        assert "no difference is shown" in repr(result)


def test_the_standard_test_is_the_first_that_applies():
    assert standard_test(*right_or_wrong(1, 7), 0) == "exact McNemar test, p = 0.070"
    for name, method, scores in [
        ("paired permutation test", "permutation", [ne.mean(A), ne.mean(B)]),
        (
            "paired percentile bootstrap",
            "percentile",
            [ne.roc([0, 1] * 30, x, positive=1).auc for x in (A, B)],
        ),
    ]:
        assert standard_test(*scores, 0) == f"{name}, {ne.compare(*scores, method=method).p_text}"


@pytest.mark.parametrize("method", ["bootstrap", "percentile", "permutation"])
def test_a_resampled_p_value_claims_no_more_than_its_resamples_show(method):
    a, b = ne.mean([1] * 90 + [0] * 10), ne.mean([1] * 30 + [0] * 70)
    assert ne.compare(a, b, method=method).p_text == "p < 0.003"
    assert ne.compare(a, b, method=method, resamples=10_000).p_text == "p < 0.001"
    assert ne.compare(a, b, method="mcnemar").p_text == "p < 0.001"
