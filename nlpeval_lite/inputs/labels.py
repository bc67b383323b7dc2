"""Turn gold and predicted labels into integers, and refuse labels that cannot be compared."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, compress
from numbers import Real
from typing import Any

import numpy as np

from nlpeval_lite.inputs import lists
from nlpeval_lite.inputs.lists import Names, Where, is_list, is_missing, plain
from nlpeval_lite.inputs.messages import describe, listed, plural
from nlpeval_lite.tally import Codes, Counts

Label = str | int | float
NAMES = "gold", "predicted"
MAX_LABELS = 5_000
PADDING = {-100, "-100"}  # PyTorch's gold label for a place that is not to be scored
MATRICES = (
    " If a row is one-hot, or has a score for each class, pass .argmax(axis=-1)."
    " If an item may have several labels, use ne.multilabel."
)


@dataclass(frozen=True)
class CodedLabels:
    """Each item's gold and predicted label as a position in `labels`, with sentences end to end."""

    labels: list[Label]
    gold: Codes
    predicted: Any
    groups: Codes | None  # of each item
    unit: str
    lengths: Codes | None = None  # of the sentences, if there are any
    notes: Sequence[str] = ()


def code_labels(
    gold: Any, predicted: Any, groups: Any = None, names: Names = NAMES, *, ordered: bool = False
) -> CodedLabels:
    """Check and number two lists of labels, flat or in sentences. `ordered` ones are ratings."""
    items = paired_items(gold, predicted, groups, names, MATRICES, ordered=ordered)
    (predicted, found), known = number(items.predicted), len(items.labels)
    if any(is_padding(items.labels + found, ordered)[known:]):
        advice = "Pass the padded gold labels first, and the system's second."
        raise ValueError(f"{names[1]} has the padding −100 where {names[0]} has a label. {advice}")

    def where(code: int) -> str:
        if code < known:
            return f"Item {np.argmax(items.gold == code)} of {names[0]}"
        return f"Item {np.argmax(predicted == code - known)} of {names[1]}"

    place, labels = sort_labels(items.labels + found, where, ordered=ordered)
    return replace(items, labels=labels, gold=place[items.gold], predicted=place[known:][predicted])


def paired_items(
    gold: Any, system: Any, groups: Any, names: Names, advice: str, *, ordered: bool = False
) -> CodedLabels:
    """Pair two lists, and skip the padding. Only gold is numbered, and no label is checked yet."""
    if hasattr(gold, "columns") or hasattr(system, "columns"):
        raise TypeError(f"Got a DataFrame. Pass one list or one column.{advice}")
    truth, said = lists.paired_lists(gold, system, names, read=_as_column)
    if is_list(truth[0]) != is_list(said[0]):
        truth, said = map(_without_brackets, (truth, said))
    group_of = lists.group_codes(groups, len(truth), gold, system)
    unit, lengths = "item" if groups is None else "group", None
    if is_list(truth[0]) or is_list(said[0]):
        _refuse_pairs(truth, names[0])
        lengths = np.array(lists.sentence_lengths(truth, said, names, advice=advice))
        if not lengths.any():
            raise ValueError("Every sentence is empty. Give at least one label to score.")
        if group_of is None:
            group_of, unit = np.arange(len(truth)), "sentence"
        group_of, truth, said = np.repeat(group_of, lengths), flatten(truth), flatten(said)

    codes, found = number(truth)
    if lengths is not None and _is_indicator_matrix(lengths, found):
        raise ValueError(
            f"{names[0]} is a {len(lengths):,} × {lengths[0]:,} matrix of two values, which has "
            f"three readings.{MATRICES} If a row is a sentence, pass its tags as strings."
        )
    is_real = np.logical_not(is_padding(found, ordered))
    if is_real.all():
        return CodedLabels(found, codes, said, group_of, unit, lengths)
    kept = is_real[codes]
    notes = padding_notes(len(kept) - kept.sum(), len(kept), names[0])
    codes, found = (is_real.cumsum() - 1)[codes[kept]], list(compress(found, is_real))
    if lengths is not None:
        sentence = np.repeat(np.arange(len(lengths)), lengths)
        lengths = np.bincount(sentence[kept], minlength=len(lengths))
    said, group_of = list(compress(said, kept)), kept_groups(group_of, kept)
    return CodedLabels(found, codes, said, group_of, unit, lengths, notes)


def _refuse_pairs(rows: list[Any], name: str) -> None:
    """What `zip(texts, labels)` gives would pass for sentences of two tokens."""
    if len(rows) > 1 and all(isinstance(row, tuple) and len(row) == 2 for row in rows):
        first, second = (set(map(str, column)) for column in zip(*rows, strict=True))
        if max(len(first), len(second)) > max(len(rows) / 2, len(first & second)):
            raise ValueError(
                f"{name} holds pairs such as {describe(rows[0])}. Pass only the labels. "
                "If each pair is a sentence's tags, give it as a list."
            )


def padding_notes(skipped: int, places: int, name: str) -> list[str]:
    """Say how many of the places were padding, if any were."""
    if skipped == places > 0:
        raise ValueError(f"{name} is all padding (−100), so there is nothing to score.")
    return [f"skipped as padding: {plural(skipped, 'place')} labelled −100"] if skipped else []


def kept_groups(groups: Codes | None, kept: Counts) -> Codes | None:
    """Number the groups anew, because one that is all padding is no unit."""
    return None if groups is None else np.unique(groups[kept], return_inverse=True)[1]


def is_padding(found: list[Any], ordered: bool) -> list[bool]:
    """Which values are padding. On a scale that reaches far below 0, −100 is a rating."""
    found = list(map(clean_label, found))
    marks = [label in PADDING for label in found]
    if ordered and any(marks):
        others = [float(x) for x in found if isinstance(x, Real) and x not in PADDING]
        if any(rating <= -50 for rating in others):
            return [False] * len(found)
        if any(abs(rating) > 20 for rating in others):
            raise ValueError(
                "Some rating is −100, far below the others. If it is padding, leave it out. "
                "If it is a rating, add 100 to them all, which changes no score."
            )
    return marks


def _as_column(values: Any, name: str) -> Any:
    """Like `as_list`, but a flat array of numbers stays an array, which is quicker to number."""
    dtype = getattr(values, "dtype", None)
    is_numeric = isinstance(dtype, np.dtype) and dtype.kind in "biuf"
    if is_numeric and values.ndim == 1 and not np.ma.isMaskedArray(values):
        return np.asarray(values)
    return values if type(values) is list else lists.as_list(values, name)


def _without_brackets(values: Any) -> Any:
    """A column of shape (n, 1) as a flat list."""
    return flatten(values) if all(is_list(row) and len(row) == 1 for row in values) else values


def _is_indicator_matrix(lengths: Codes, found: list[Any]) -> bool:
    is_binary = any({*map(plain, found)} <= pair for pair in ({0, 1}, {-1, 1}))
    return is_binary and len(lengths) > 1 and lengths.min() == lengths.max() > 1


def flatten(rows: list[Any]) -> list[Any]:
    return list(chain.from_iterable(r.tolist() if hasattr(r, "tolist") else r for r in rows))


def number(values: Any) -> tuple[Codes, list[Any]]:
    """Each value's position in a list of the distinct values, and that list."""
    if isinstance(values, np.ndarray) and len(values):  # small whole numbers need no dictionary
        low, high = values.min().item(), values.max().item()
        if -MAX_LABELS < low <= high < MAX_LABELS:
            whole = values.astype(np.intp)
            if np.array_equal(whole, values):
                whole -= int(low)
                used = np.bincount(whole) > 0
                found = (used.nonzero()[0] + int(low)).astype(values.dtype).tolist()
                return (used.cumsum() - 1)[whole], found
    try:
        return lists.number_distinct(values)
    except TypeError:
        raise TypeError(
            "Each item must have one label, a string or a number, but some have lists or other "
            f"collections. Check that the lists are nested equally deep throughout.{MATRICES}"
        ) from None


def sort_labels(
    found: list[Any], where: Where, *, gaps: bool = False, ordered: bool = False
) -> tuple[Codes, list[Label]]:
    """Each value's position among the sorted labels. If `gaps` are allowed, a gap gets −1.

    `where` names a place at which a value of `found` occurs, for error messages.
    """
    found = list(map(clean_label, found))
    first = {label: code for code, label in reversed(list(enumerate(found)))}
    filled = sorted(code for label, code in first.items() if not (gaps and is_missing(label)))
    for code in filled if ordered else filled[: MAX_LABELS + 1]:
        if fault := _fault(found[code], ordered):
            raise ValueError(f"{where(code)} {fault}")
        if isinstance(found[code], str) != isinstance(found[filled[0]], str):
            raise TypeError(
                f"The label types differ: {where(filled[0])} is {describe(found[filled[0]])}, but "
                f"{where(code).lower()} is {describe(found[code])}. Convert all labels to one type."
            )
    if len(filled) > MAX_LABELS and not ordered:
        raise ValueError(
            f"There are {len(filled):,} distinct labels, and the limit is {MAX_LABELS:,}. "
            "Check that you passed the labels, not the words or the item ids."
        )
    labels = sorted(found[code] for code in filled)
    position = {label: index for index, label in enumerate(labels)}
    return np.array([position.get(label, -1) for label in found], dtype=np.intp), labels


def clean_label(label: Any) -> Any:
    """One spelling for labels that look the same: NFC, no outer spaces, no numpy types."""
    label = plain(label)
    if isinstance(label, str):
        return unicodedata.normalize("NFC", label.replace("\ufeff", "")).strip()
    return label


def position_of(label: Any, labels: list[Label], noun: str = "label") -> int:
    label = clean_label(label)
    if label not in labels:
        raise ValueError(f"There is no {noun} {label!r}. Choose from {listed(labels)}.")
    return labels.index(label)


def _fault(label: Any, ordered: bool) -> str | None:
    if is_missing(label):
        return f"has a missing label ({label!r}). Fill it in, or drop that item from both sides."
    if ordered:
        if not isinstance(label, Real) or abs(label) == np.inf:
            return f"is {describe(label)}. To have an order, ratings must be numbers: 1, 2, 3 …"
    elif not isinstance(label, str | Real):
        return f"is {describe(label)}. A label is a string or a number.{MATRICES}"
    elif isinstance(label, float) and not label.is_integer():
        return (
            f"is {label}, which looks like a score, not a label. Apply a threshold or "
            ".argmax(axis=-1) first, or pass the labels as strings. For measurements, use "
            "ne.krippendorff_alpha with level='interval'."
        )
    return None
