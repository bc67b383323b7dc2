"""The tests of `chance_test`, run on thousands of simulated tables at once for lesson 11."""

import numpy as np
from scipy.special import gammaincc, gammaln, xlogy

from nlpeval_lite.measures import classification as formulas
from nlpeval_lite.measures.chance_tests import EVENNESS_POWERS
from nlpeval_lite.score import ratio
from nlpeval_lite.tally import Counts

ITEMS, TABLES = 200, 4000
CLASSES = {
    "two, even": [0.5, 0.5],
    "two, 90 to 10": [0.9, 0.1],
    "three, even": [1 / 3] * 3,
    "five, even": [0.2] * 5,
}
TESTS = ["Pearson", "G", "Fisher", *(f"poster, {root}" for root in EVENNESS_POWERS)]


def rejection_rates(classes: str, knowledge: float) -> Counts:
    """How often each test calls a know-or-guess system significant at 5%."""
    shares = np.array(CLASSES[classes])
    cells = knowledge * np.diag(shares) + (1 - knowledge) * np.outer(shares, shares)
    tables = np.random.default_rng(0).multinomial(ITEMS, cells.ravel(), TABLES)
    p = p_values(tables.reshape(TABLES, *cells.shape))
    return np.where(np.isnan(p).all(axis=1), np.nan, (p <= 0.05).mean(axis=1))


def p_values(tables: Counts) -> Counts:
    """A row for each of TESTS, and a column for each table of ITEMS items."""
    size = tables.shape[1]
    gold, predicted = tables.sum(axis=2), tables.sum(axis=1)
    expected = gold[:, :, None] * predicted[:, None, :] / ITEMS
    pearson = ratio((tables - expected) ** 2, expected).sum(axis=(1, 2))
    g = 2 * xlogy(tables, ratio(tables, expected)).sum(axis=(1, 2))

    c = formulas.Classes(np.hstack([tables.diagonal(axis1=1, axis2=2), gold, predicted]))
    informedness = formulas.average(c, formulas.informedness, formulas.prevalence)
    markedness = formulas.average(c, formulas.markedness, formulas.bias)
    prevalence, bias = gold / ITEMS, predicted / ITEMS
    evenness = (prevalence * (1 - prevalence) * bias * (1 - bias)).prod(axis=1) ** (1 / size)
    skill = size * ITEMS * informedness * markedness
    poster = [skill * evenness**power for power in EVENNESS_POWERS.values()]

    tails = gammaincc((size - 1) ** 2 / 2, np.maximum([pearson, g, *poster], 0) / 2)
    return np.insert(tails, 2, _fisher(tables) if size == 2 else np.nan, axis=0)


def _fisher(tables: Counts) -> Counts:
    """Add up all the tables with the same margins that are no likelier than this one."""
    row, column = tables[:, 0].sum(axis=1)[:, None], tables[:, :, 0].sum(axis=1)[:, None]
    tp = np.arange(ITEMS + 1)
    log_factorial = np.append(gammaln(tp + 1), np.inf)  # the last entry is for impossible counts
    cells = tp, row - tp, column - tp, ITEMS - row - column + tp
    weight = -sum(log_factorial[np.clip(cell, -1, ITEMS + 1)] for cell in cells)
    observed = np.take_along_axis(np.asarray(weight), tables[:, :1, 0], axis=1)
    odds = np.exp(weight - observed)
    return (odds * (odds <= 1 + 1e-9)).sum(axis=1) / odds.sum(axis=1)
