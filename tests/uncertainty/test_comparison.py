import math

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import f1_score
from statsmodels.stats.contingency_tables import mcnemar

import nlpeval_lite as ne
from nlpeval_lite.measures.spans import spans
from nlpeval_lite.uncertainty import compare

REFERENCES = ["the ferry leaves at six today", "snow lay on the old bridge"]


def systems(items, classes, rate_a, rate_b, seed=0):
    rng = np.random.default_rng(seed)
    gold, *guesses = rng.integers(classes, size=(3, items))
    wrong = rng.random((2, items)) < [[rate_a], [rate_b]]
    return gold, *np.where(wrong, guesses, gold)


@pytest.mark.parametrize("method", ["bootstrap", "permutation"])
def test_different_outputs_with_equal_scores_give_p_of_one(method):
    a = ne.bleu(REFERENCES, [REFERENCES[0], "rain fell on the old bridge"])
    b = ne.bleu(REFERENCES, [REFERENCES[0], "hail came on the old bridge"])
    assert compare(a, b, method=method).p_value == 1


@pytest.mark.parametrize("method", ["bootstrap", "permutation", "mcnemar"])
def test_errors_on_different_items_with_equal_scores_give_p_of_one(method):
    gold = [0] * 60
    a, b = [1] * 10 + [0] * 50, [0] * 50 + [1] * 10
    result = compare(*(ne.contingency(gold, said).accuracy for said in (a, b)), method=method)
    assert (result.difference, result.p_value, result.significant) == (0, 1, False)


@pytest.mark.parametrize("level", [0.8, 0.95, 0.99])
def test_the_interval_leaves_out_zero_exactly_when_p_is_small(level):
    verdicts = set()
    for seed in range(90):
        items, classes = [8, 40, 150][seed % 3], 2 + seed % 2
        gold, a, b = systems(items, classes, 0.1, 0.35, seed)
        groups = np.arange(items) // 2 if seed % 5 < 2 else None
        scores = (ne.contingency(gold, said, groups=groups).kappa for said in (a, b))
        result = compare(*scores, level=level, resamples=399)
        excluded = not result.interval.low <= 0 <= result.interval.high
        assert excluded == (result.p_value <= 1 - level + 1e-12)
        verdicts.add(excluded)
    assert verdicts == {True, False}


def test_the_bootstrap_finds_a_real_gap_nearly_as_often_as_a_paired_t_test():
    ours = theirs = 0
    for seed in range(150):
        gold, a, b = systems(300, 3, 0.15, 0.25, seed)
        scores = (ne.contingency(gold, said).accuracy for said in (a, b))
        ours += compare(*scores, resamples=500).significant
        theirs += stats.ttest_rel(1.0 * (a == gold), 1.0 * (b == gold)).pvalue < 0.05
    assert 0.85 * theirs < ours <= 1.05 * theirs


@pytest.mark.parametrize("classes", [2, 5, 40])
def test_mcnemar_agrees_with_statsmodels_and_permutation_with_mcnemar(classes):
    gold, a, b = systems(300, classes, 0.2, 0.27)
    exact = mcnemar(ne.contingency(a == gold, b == gold).counts, exact=True).pvalue
    scores = [ne.contingency(gold, said).accuracy for said in (a, b)]
    assert compare(*scores, method="mcnemar").p_value == pytest.approx(exact)
    permuted = compare(*scores, method="permutation", resamples=10_000)
    assert permuted.p_value == pytest.approx(exact, abs=0.015)


def test_macro_averages_stay_right_when_the_systems_use_different_labels():
    gold, a, b = list("NNNNVVVVJJ"), list("NNNAVVVVJJ"), list("NNZZVZVNJJ")
    scores = [ne.contingency(gold, said).macro_f1 for said in (a, b)]

    def gap(first, second):
        return f1_score(gold, first, average="macro") - f1_score(gold, second, average="macro")

    differ = np.flatnonzero(np.not_equal(a, b))
    swaps = np.zeros((2 ** len(differ), len(gold)), bool)
    swaps[:, differ] = np.indices([2] * len(differ)).reshape(len(differ), -1).T
    gaps = np.abs([gap(np.where(swap, b, a), np.where(swap, a, b)) for swap in swaps])
    result = compare(*scores, method="permutation", resamples=20_000)
    assert result.difference == pytest.approx(gap(a, b))
    assert result.p_value == pytest.approx(np.mean(gaps >= abs(gap(a, b)) - 1e-12), abs=0.01)

    large = compare(*(ne.contingency(gold * 500, said * 500).macro_f1 for said in (a, b)))
    assert (large.interval.low, large.interval.high) == pytest.approx([gap(a, b)] * 2, abs=0.02)


@pytest.mark.parametrize("method", ["bootstrap", "permutation"])
@pytest.mark.parametrize("classes", [2, 5])
def test_the_order_of_the_systems_changes_only_the_sign(method, classes):
    gold, *outputs = systems(300, classes, 0.2, 0.27)
    a, b = (ne.contingency(gold, output).macro_f1 for output in outputs)
    forward, backward = compare(a, b, method=method), compare(b, a, method=method)
    assert 0.001 < forward.p_value == backward.p_value < 1
    assert (forward.difference, backward.difference) == (a - b, b - a)
    assert (forward.interval.low, forward.interval.value, forward.interval.high) == (
        -backward.interval.high,
        -backward.interval.value,
        -backward.interval.low,
    )


def test_one_class_is_found_wherever_it_sorts():
    gold = list("NV" * 40)
    a, b = ["A", *gold[1:]], ["Z", *gold[1:]]
    result = compare(ne.contingency(gold, a)["V"].f1, ne.contingency(gold, b)["V"].f1)
    assert "differ on 0 items" in repr(result)


def test_the_verdict_knows_that_lower_wer_is_better():
    said = REFERENCES * 50
    result = compare(ne.wer(said, said), ne.wer(said, ["no"] * 100))
    assert result.interval.low < result.difference == -1 < result.interval.high < 0
    assert "the first is better" in repr(result)


@pytest.mark.parametrize("utterances", [1, 5, 6, 12])
def test_a_clean_sweep_is_as_sure_as_that_many_tosses_of_a_coin(utterances):
    said = REFERENCES[:1] * utterances
    result = compare(ne.wer(said, said), ne.wer(said, ["no"] * utterances))
    assert result.p_value == pytest.approx(2 ** (1 - utterances), abs=0.001)
    assert result.significant == (result.interval.high < 0) == (utterances >= 6)
    assert ("too few for any test" in repr(result)) == (utterances < 6)
    assert result.interval.low < result.interval.high


@pytest.mark.parametrize("measure", ["accuracy", "informedness", "macro_f1", "kappa"])
def test_a_wide_gap_on_fifteen_items_gets_its_verdict(measure):
    gold = np.arange(15) % 2
    a, b = (ne.contingency(gold, gold ^ (np.arange(15) >= right)) for right in (14, 4))
    assert compare(getattr(a, measure), getattr(b, measure)).significant


def test_a_gap_of_sixteen_points_on_fifteen_documents_gets_its_verdict():
    gold, a, b = systems(1_500, 3, 0.1, 0.34)
    groups = np.repeat(np.arange(15), [20, 40, 60, 80, 300] * 3)
    result = compare(*(ne.contingency(gold, said, groups=groups).accuracy for said in (a, b)))
    assert "the first is better" in repr(result)
    assert "rough" not in repr(result)


@pytest.mark.parametrize("strays", [(1, 0), (0, 1), (1, 1)])
def test_one_stray_label_does_not_silence_macro_f1(strays):
    gold, *outputs = systems(600, 3, 0.1, 0.7)
    for said, stray in zip(outputs, strays, strict=True):
        said[:stray] = 9
    result = compare(*(ne.contingency(gold, said).macro_f1 for said in outputs))
    assert result.significant
    assert result.first_leads


def test_a_stray_label_in_each_system_hides_no_gap_between_two_classes():
    gold, a, b = systems(3_000, 2, 0.1, 0.6)
    a[0] = b[1] = 9
    result = compare(*(ne.contingency(gold, said).macro_f1 for said in (a, b)))
    assert result.p_value < 0.001
    assert 0 < result.interval.low < result.difference < result.interval.high


def test_a_stray_label_alone_is_no_difference():
    gold, a, b = systems(600, 3, 0.2, 0.2)
    b[0] = 9
    result = compare(*(ne.contingency(gold, said).macro_f1 for said in (a, b)))
    assert result.difference > 0.2
    assert not result.significant


def test_an_undefined_score_gives_an_undefined_comparison():
    result = compare(ne.contingency([0, 1], [0, 1]).mcc, ne.contingency([0, 1], [0, 0]).mcc)
    assert math.isnan(result.p_value)
    assert not result.significant
    assert "always has the same label" in repr(result)


GOLD = list("NNVVJJ")
TABLE = ne.contingency(GOLD, list("NVVVJN"))
BLEU, WER = ne.bleu(REFERENCES, REFERENCES), ne.wer(REFERENCES, REFERENCES)


@pytest.mark.parametrize(
    ("a", "b", "words"),
    [
        (TABLE.accuracy, ne.contingency(GOLD[::-1], GOLD).accuracy, "same items"),
        (TABLE.accuracy, ne.contingency(GOLD[1:], GOLD[1:]).accuracy, "same items"),
        (TABLE.accuracy, ne.contingency(list("AABBCC"), GOLD).accuracy, "same items"),
        (BLEU, ne.bleu(REFERENCES[::-1], REFERENCES), "same items"),
        (TABLE.accuracy, ne.contingency(GOLD, GOLD, groups=GOLD).accuracy, "group their items"),
        (WER, ne.wer(REFERENCES, REFERENCES, groups=[1, 1]), "group their items"),
        (TABLE.accuracy, ne.Contingency(TABLE.counts).accuracy, "typed as counts"),
        (TABLE.accuracy, TABLE.kappa, "measure or settings"),
        (TABLE["N"].f1, TABLE["V"].f1, "measure or settings"),
        (TABLE.informedness, TABLE.informedness_by("bias"), "with other settings"),
        (BLEU, ne.bleu(REFERENCES, REFERENCES, tokenize="char"), "tokenize=char"),
        (BLEU, ne.bleu(REFERENCES, REFERENCES, max_order=2), "max_order=2"),
        (BLEU, ne.bleu(REFERENCES, REFERENCES, smooth="none"), "smooth=none"),
        (WER, ne.wer(REFERENCES, REFERENCES, normalize=ne.fold), "normalised by fold"),
        (WER, ne.wer(REFERENCES, REFERENCES, costs=ne.Costs(substitution=2)), "costs S 2"),
    ],
)
def test_scores_that_do_not_pair_up_are_refused(a, b, words):
    with pytest.raises(ValueError, match=words):
        compare(a, b)


def test_methods_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="accuracy of independent items"):
        compare(BLEU, BLEU, method="mcnemar")
    with pytest.raises(ValueError, match="method must be"):
        compare(BLEU, BLEU, method="t-test")
    gold = [["B-M", "O"], ["B-N", "O"]]
    a, b = (spans(gold, [["B-M", extra], gold[1]]).macro_f1 for extra in ("B-A", "B-Z"))
    with pytest.raises(ValueError, match="cannot be swapped"):
        compare(a, b, method="permutation")


def test_notes_on_one_systems_output_are_not_taken_for_settings():
    too_short = ne.bleu(REFERENCES, ["the ferry", "snow lay"])  # its note suggests max_order=2
    assert compare(BLEU, too_short).difference == 1
    gold = ["case=nom", "case=acc"]
    a, b = (ne.contingency(gold, said).macro_f1 for said in (gold, ["case=nom", "case=dat"]))
    assert compare(a, b).difference == pytest.approx(2 / 3)


@pytest.mark.parametrize("reference", ["", "hm"])
def test_words_invented_for_a_short_reference_do_not_hide_a_wide_gap(reference):
    said = [reference, *REFERENCES * 100]
    better = ["la " * 50, *REFERENCES * 80, *["the ferry leaves", REFERENCES[1]] * 20]
    worse = [reference, *["the ferry leaves", "snow lay on"] * 100]
    assert compare(ne.wer(said, better), ne.wer(said, worse)).significant


def test_systems_with_no_labels_at_all_have_no_verdict():
    nothing = ne.spans([["O"]], [["O"]]).macro_f1
    assert not ne.compare(nothing, nothing).reliable
