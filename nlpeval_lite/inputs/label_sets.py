"""Items that have any number of labels each: sets or lists of them, or an indicator matrix."""

from collections.abc import Hashable, Set
from itertools import chain
from typing import Any

import numpy as np

from nlpeval_lite.inputs.labels import NAMES, PADDING, Label, number, padding_notes, sort_labels
from nlpeval_lite.inputs.lists import aligned, as_list, as_rows, is_list, paired_lists, plain
from nlpeval_lite.inputs.messages import describe
from nlpeval_lite.tally import Counts, Matrix, sparse_counts

FORMS = "Give both sides as a set of labels for each item, or both as matrices of 0 and 1."
# The sorted labels; the gold, the predicted and the unscored ones, each as item × label; notes.
LabelSets = tuple[list[Label], Matrix, Matrix, Matrix, list[str]]


def label_sets(gold: Any, predicted: Any, labels: Any) -> LabelSets:
    """Read either form. In a list, −100 only fills up the row; in a matrix, it masks its cell."""
    sides = paired_lists(as_rows(gold), as_rows(aligned(gold, predicted, NAMES)), NAMES)
    given = [] if labels is None else as_list(labels, "labels")
    wanted, claimed = map(_matrix, sides, (gold, predicted))
    if wanted is None and claimed is None:
        return _from_sets(sides, given)
    if wanted is None or claimed is None:
        raise ValueError(f"Only one side is a matrix. {FORMS} Put a threshold on probabilities.")
    columns = [list(side.columns) for side in (gold, predicted) if hasattr(side, "columns")]
    columns = columns or [given or list(range(wanted.shape[1]))]
    return _from_matrices(wanted, claimed, columns[0], columns[-1])


def _matrix(rows: list[Any], original: Any) -> Counts | None:
    """The rows as an indicator matrix, or None if they are not one."""
    if not all(map(is_list, rows)) or len(set(map(len, rows))) > 1:
        return None
    if len(rows[0]) < 2 and getattr(original, "ndim", 1) == 1:  # [[0], [1]] are lists of labels
        return None
    try:
        cells = np.array(rows)
    except ValueError:  # some cells are lists themselves
        return None
    is_binary = cells.size and ((cells == 0) | (cells == 1) | (cells == -100)).all()
    return cells.astype(int) if is_binary and cells.ndim == 2 else None


def _from_matrices(wanted: Counts, claimed: Counts, first: Any, second: Any) -> LabelSets:
    """`first` and `second` name the columns of each matrix, which are then put in one order."""
    position, labels = sort_labels(first + second, lambda _: "A column's label")
    orders = np.split(position, [len(first)])
    for name, matrix, order in zip(NAMES, (wanted, claimed), orders, strict=True):
        if not matrix.shape[1] == len(order) == len(set(order)) == len(labels):
            raise ValueError(
                f"{name} has {matrix.shape[1]} columns, but the labels are {describe(labels)}. "
                "Both sides need one column for each label, as .reindex(columns=…) can give."
            )
    wanted, claimed = wanted[:, orders[0].argsort()], claimed[:, orders[1].argsort()]
    masked, both = wanted < 0, np.vstack([wanted, claimed])
    could_be_lists = all((both == label).sum(axis=1).max() < 2 for label in (0, 1))  # no repeats
    if ((claimed < 0) & (could_be_lists | ~masked)).any():
        raise ValueError(f"predicted has the padding −100, which only gold may have. {FORMS}")
    notes = padding_notes(masked.sum(), masked.size, "gold")
    return labels, wanted * ~masked, claimed * ~masked, masked, notes


def _from_sets(sides: tuple[list[Any], list[Any]], given: list[Any]) -> LabelSets:
    gold, predicted = map(_without_padding, sides, NAMES)
    codes, found = number(list(chain(*gold, *predicted, given)))
    position, labels = sort_labels(found, lambda _: "An entry")
    sizes = list(map(len, gold + predicted))
    row, column = np.repeat(np.arange(len(sizes)), sizes), position[codes[: sum(sizes)]]
    both = sparse_counts(row, column, (len(sizes), len(labels)))
    wanted, claimed = both[: len(gold)], both[len(gold) :]
    for name, counts in zip(NAMES, (wanted, claimed), strict=True):
        item, twice = (counts > 1).nonzero()
        if len(item):
            raise ValueError(f"{name}[{item[0]}] has {labels[twice[0]]!r} twice. {FORMS}")
    places = sum(map(len, sides[0] + sides[1]))
    return labels, wanted, claimed, 0 * wanted, padding_notes(places - len(row), places, "gold")


def _without_padding(rows: list[Any], name: str) -> list[list[Any]]:
    kept = []
    for at, row in enumerate(rows):
        if not (isinstance(row, Set) or is_list(row)):
            advice = "For one label each, use ne.contingency."
            raise TypeError(f"{name}[{at}] is {describe(row)}. {FORMS} {advice}")
        kept.append([x for x in map(plain, row) if not isinstance(x, Hashable) or x not in PADDING])
        if name == "gold" and len(row) and not kept[-1]:
            raise ValueError(f"gold[{at}] is all padding. Give set() for no labels, or drop it.")
    return kept
