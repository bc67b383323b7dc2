import numpy as np
import pytest

import nlpeval_lite as ne
from nlpeval_lite.explorers.many_tests import ITEMS, p_values
from nlpeval_lite.measures.chance_tests import EVENNESS_POWERS


@pytest.mark.parametrize("size", [2, 3, 5])
def test_the_simulation_runs_the_same_tests_as_the_package(size):
    cells = np.ones((size, size)) + 0.4 * np.eye(size)
    tables = np.random.default_rng(size).multinomial(ITEMS, cells.ravel() / cells.sum(), 10)
    tables = tables.reshape(-1, size, size)
    options = [{"method": method} for method in ("pearson", "g", "fisher")]
    options += [{"method": "poster", "evenness": root} for root in EVENNESS_POWERS]
    for option, row in zip(options, p_values(tables), strict=True):
        if option["method"] != "fisher" or size == 2:
            expected = [ne.chance_test(ne.Contingency(t), **option).p_value for t in tables]
            assert row == pytest.approx(expected)
