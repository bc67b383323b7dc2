import math
import pickle
import tracemalloc

import krippendorff
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats import inter_rater

from nlpeval_lite.inputs.ratings import long_ratings
from nlpeval_lite.measures.agreement import cohen_kappa, fleiss_kappa, krippendorff_alpha


def noisy_ratings(seed, gaps=0.0):
    rng = np.random.default_rng(seed)
    truth, slips = rng.choice(3, (80, 1), p=[0.7, 0.2, 0.1]), rng.integers(4, size=(80, 5))
    ratings = np.where(rng.random((80, 5)) < 0.7, truth, slips)
    return np.where(rng.random((80, 5)) < gaps, np.nan, ratings)


@pytest.mark.parametrize("seed", range(5))
def test_each_coefficient_agrees_with_a_peer(seed):
    full, gappy = noisy_ratings(seed), noisy_ratings(seed, gaps=0.5)
    assert cohen_kappa(*full.T[:2]) == pytest.approx(cohen_kappa_score(*full.T[:2]))
    votes, _ = inter_rater.aggregate_raters(full)
    assert fleiss_kappa(full) == pytest.approx(inter_rater.fleiss_kappa(votes))
    alpha = krippendorff.alpha(gappy.T, level_of_measurement="nominal")
    assert krippendorff_alpha(gappy) == pytest.approx(alpha)


@pytest.mark.parametrize("level", ["ordinal", "interval"])
@pytest.mark.parametrize("scale", [[1, 2, 3, 4], [1, 2, 5, 9], [-100, -52.5, 0.25, 100]])
@pytest.mark.parametrize("container", [np.array, np.ndarray.tolist, pd.DataFrame])
def test_alpha_on_a_scale_agrees_with_krippendorff(level, scale, container):
    ratings = np.interp(noisy_ratings(1, gaps=0.5), range(4), scale)
    expected = krippendorff.alpha(ratings.T, level_of_measurement=level)
    assert krippendorff_alpha(container(ratings), level=level) == pytest.approx(expected)
    turned = krippendorff_alpha(container(ratings.T + 1e6), level=level, rows="annotators")
    assert turned == pytest.approx(expected)


@pytest.mark.parametrize("weights", ["linear", "quadratic"])
@pytest.mark.parametrize("scale", [[1, 2, 3, 4], [0, 1, 5, 9]])
def test_weighted_kappa_agrees_with_scikit_learn(weights, scale):
    a, b = np.array(scale)[noisy_ratings(2).T[:2].astype(int)]
    expected = cohen_kappa_score(a, b, weights=weights, labels=range(10))
    assert cohen_kappa(a, b, weights=weights) == pytest.approx(expected)
    halves = cohen_kappa(list(a / 2), list(b / 2), weights=weights, groups=[0] * 30 + [1] * 50)
    assert halves == pytest.approx(expected)
    assert halves.each[0] == pytest.approx(cohen_kappa(a[:30], b[:30], weights=weights))


def test_a_scale_needs_numbers_that_differ():
    with pytest.raises(ValueError, match="must be numbers"):
        krippendorff_alpha([["low", "high"], ["9", "10"]], level="ordinal")
    assert math.isnan(krippendorff_alpha([[0.1, 0.1], [0.1, 0.1], [7, None]], level="interval"))
    assert math.isnan(cohen_kappa([3, 3], [3, 3], weights="linear"))


@pytest.mark.parametrize("level", ["nominal", "ordinal", "interval"])
def test_a_row_for_each_rating_gives_what_the_table_gives(level):
    table = noisy_ratings(3, gaps=0.3)
    item, annotator = np.random.default_rng(0).permutation(np.argwhere(np.ones_like(table))).T
    ratings = long_ratings(item, annotator, table[item, annotator])
    expected = krippendorff_alpha(table, level=level)
    assert krippendorff_alpha(ratings, level=level) == pytest.approx(expected)


def test_a_crowd_takes_memory_only_for_its_ratings():
    item = np.repeat(np.arange(10_000), 5)
    annotator, label = np.arange(len(item)) % 3_000, item % 2_000
    tracemalloc.start()
    alpha = krippendorff_alpha(long_ratings(item, annotator, label))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert alpha == 1
    assert peak < 40e6  # items × annotators would take 240 MB, and items × labels 160 MB


def test_cohen_shows_its_parts():
    kappa = cohen_kappa(
        list("N" * 160 + "V" * 40), list("N" * 145 + "V" * 15 + "N" * 25 + "V" * 15)
    )
    assert (kappa.observed_agreement, kappa.chance_agreement) == pytest.approx((0.8, 0.71))
    assert kappa == pytest.approx(0.310345, abs=1e-6)


def test_one_label_is_undefined_with_a_reason():
    same = [[0, 0, 0], [0, 0, 0]]
    for score in cohen_kappa(*same), fleiss_kappa(same), krippendorff_alpha(same):
        assert math.isnan(score)
        assert "chance agreement is 1" in repr(score)
        assert score.observed_agreement == score.chance_agreement == 1


@pytest.mark.parametrize("gap", [None, math.nan, np.float32("nan"), pd.NA, "", " "])
@pytest.mark.parametrize("container", [list, np.array, pd.DataFrame])
def test_a_gap_is_not_a_label(gap, container):
    ratings = [["N", "N", gap], ["V", gap, "V"], ["V", "V", "V"], [gap, "N", "N"], ["X", gap, gap]]
    alpha = krippendorff_alpha(container(ratings))
    assert alpha == 1
    assert "left out: 1 item" in repr(alpha)


def test_fleiss_allows_gaps_that_leave_equally_many_ratings():
    gappy = [["N", "N", None], [None, "V", "N"], ["V", None, "V"]]
    assert fleiss_kappa(gappy) == fleiss_kappa([["N", "N"], ["V", "N"], ["V", "V"]])
    with pytest.raises(ValueError, match="krippendorff_alpha"):
        fleiss_kappa([*gappy, ["N", "N", "N"]])


def test_the_display_points_at_likely_mistakes():
    assert "'NA' was counted as a label" in repr(krippendorff_alpha([["N", "NA"], ["V", "V"]]))
    assert "<b>x" not in fleiss_kappa([["<b>x", "y"]])._repr_html_()


@pytest.mark.parametrize("measure", [fleiss_kappa, krippendorff_alpha])
def test_rows_can_be_grouped_pickled_and_scored_in_a_stack(measure):
    ratings = noisy_ratings(0)
    score = pickle.loads(pickle.dumps(measure(ratings, groups=[0] * 30 + [1] * 50)))
    parts = [measure(ratings[:30]), measure(ratings[30:])]
    assert score.formula(score.tally.rows()) == pytest.approx(parts)


@pytest.mark.parametrize(
    ("ratings", "message"),
    [
        ([], "empty"),
        ("NNV", "must be a list"),
        (["NN", "NV"], r"ratings\[0\] must be a list"),
        ([["N", "N"], ["V"]], "None for a gap"),
        ([["1", 1]], "label types differ"),
        ([[["N"], ["N"]]], "one label"),
        ([[0.5, 0.7]], "measurement"),
        ([["N"], ["V"]], "two ratings"),
        ([[None, None]], "two ratings"),
        ([[]], "two ratings"),
        ([[item, 0] for item in range(5001)], "limit"),
        ([[item, rater, item % 3] for item in range(30) for rater in range(15)], "ids"),
        ([[item, item % 3, item % 2] for item in range(30)], "ids"),
        (np.zeros((0, 2)), "empty"),
        ([[5, 0], [2, 3], [1, 4]], "are these counts"),
        ([list("NV" * 6), list("NN" * 6)], "rows='annotators'"),
        (pd.DataFrame({"item": [1, 1], "rater_id": [1, 2], "rating": [3, 3]}), "pivot"),
        (pd.DataFrame({"ann": [1, 2], "bo": [1, 1], "Majority": [1, 1]}), "'Majority' looks"),
    ],
)
@pytest.mark.parametrize("measure", [fleiss_kappa, krippendorff_alpha])
def test_bad_ratings_are_refused(measure, ratings, message):
    with pytest.raises((TypeError, ValueError), match=message):
        measure(ratings)


def test_a_constant_rater_gets_exactly_0():
    assert cohen_kappa([1, 2, 3, 4, 5, 3, 2] * 9, [3] * 63, weights="quadratic") == 0
