import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array
from sklearn import metrics

import nlpeval_lite as ne

NAMES = ["tax", "law", "sport", "art"]
RANDOM = np.random.default_rng(0)
GOLD = (RANDOM.random((60, 4)) < [0.6, 0.3, 0.2, 0.1]).astype(int)
SAID = GOLD ^ (RANDOM.random((60, 4)) < 0.2)
FORMS = {
    "array": lambda matrix: matrix,
    "floats in lists": lambda matrix: matrix.astype(float).tolist(),
    "booleans": lambda matrix: matrix > 0,
    "sparse": csr_array,
    "DataFrame": lambda matrix: pd.DataFrame(matrix, columns=NAMES),
    "sets": lambda matrix: [set(np.compress(row, NAMES)) for row in matrix],
    "lists": lambda matrix: pd.Series([np.compress(row, NAMES).tolist() for row in matrix]),
}


@pytest.mark.parametrize("form", FORMS)
def test_agrees_with_scikit_learn(form):
    result = ne.multilabel(FORMS[form](GOLD), FORMS[form](SAID), labels=NAMES)
    assert result.micro_f1 == pytest.approx(metrics.f1_score(GOLD, SAID, average="micro"))
    assert result.macro_f1 == pytest.approx(metrics.f1_score(GOLD, SAID, average="macro"))
    assert result.exact == pytest.approx(metrics.accuracy_score(GOLD, SAID))
    for name, table in zip(NAMES, metrics.multilabel_confusion_matrix(GOLD, SAID), strict=True):
        one = result[name]
        assert [one.tn, one.fp, one.fn, one.tp] == table.ravel().tolist()


def test_no_label_at_all_is_undefined_for_each_item():
    assert np.isnan(ne.multilabel([[], []], [[], []]).macro_f1.each).tolist() == [True, True]


def test_rows_and_columns_are_paired_by_their_labels():
    gold = pd.DataFrame(GOLD, columns=NAMES, index=range(100, 160))
    assert ne.multilabel(gold, gold.iloc[::-1, ::-1]).exact == 1
    assert ne.multilabel(gold, GOLD)["law"].f1 == 1


def test_two_systems_can_be_compared_though_one_invents_a_label():
    gold = FORMS["sets"](GOLD)
    a, b = (ne.multilabel(gold, said) for said in (gold, [one | {"cat"} for one in gold]))
    for name in "micro_f1", "macro_f1", "exact":
        assert ne.compare(getattr(a, name), getattr(b, name), resamples=200).p_value < 0.05


@pytest.mark.parametrize("container", [list, np.array])
def test_padding_in_a_list_of_labels_only_fills_the_row(container):
    gold, said = [[3, -100], [2, 4], [2, -100]], [[3, 4], [4, -100], [-100, -100]]
    result = ne.multilabel(container(gold), container(said))
    assert (result.tp, result.fn, result.fp, result.labels) == (2, 2, 1, [2, 3, 4])
    assert "skipped as padding: 5 places" in repr(result.micro_f1)


@pytest.mark.parametrize("form", ["array", "floats in lists", "DataFrame"])
def test_padding_in_a_matrix_masks_its_cell_on_both_sides(form):
    kept = np.random.default_rng(1).random(GOLD.shape) < 0.8
    kept[:10] = False
    gold, groups = FORMS[form](np.where(kept, GOLD, -100)), np.arange(60) // 10
    result = ne.multilabel(gold, FORMS[form](SAID), labels=NAMES, groups=groups)
    assert result.micro_f1 == pytest.approx(metrics.f1_score(GOLD[kept], SAID[kept]))
    assert result.exact == ((GOLD == SAID) | ~kept)[kept.any(axis=1)].all(axis=1).mean()
    assert len(result.exact.each) == 5
    for name, truth, said, scored in zip(NAMES, GOLD.T, SAID.T, kept.T, strict=True):
        one, table = result[name], metrics.confusion_matrix(truth[scored], said[scored])
        assert [one.tn, one.fp, one.fn, one.tp] == table.ravel().tolist()
        assert f"skipped as padding: {(~kept).sum()} places" in repr(one.f1)
    assert ne.multilabel(gold, gold).exact == 1


@pytest.mark.parametrize(
    ("gold", "predicted", "message"),
    [
        (GOLD, SAID * 0.9, "threshold"),
        (GOLD, SAID[:, :3], "3 columns"),
        ([[0, 1], [1, 0]], [{0}, {1}], "Only one side"),
        ([[0, 2, 0]], [[0, 2, 0]], "twice"),
        ([[0, 1, 1], [1]], [[0, 1, 1], [1]], "twice"),
        (["tax", "law"], ["tax", "law"], "ne.contingency"),
        ([[3, 4], [-100, -100]], [[3], [4]], r"gold\[1\] is all padding"),
        (GOLD * 0 - 100, SAID, "all padding"),
        (GOLD, SAID * -100, "predicted has the padding"),
        ([[0, -100], [0, 1]], [[1, -100], [0, 1]], "predicted has the padding"),
        ([{"1"}], [{1}], "types differ"),
        (pd.DataFrame(GOLD, columns=NAMES), pd.DataFrame(SAID, columns=list("abcd")), "columns"),
    ],
)
def test_bad_input_is_refused(gold, predicted, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ne.multilabel(gold, predicted)
