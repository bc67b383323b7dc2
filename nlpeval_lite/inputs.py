"""Checks that every measure makes on its input, with messages that say how to mend it."""

import math
import os
import reprlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from itertools import count
from numbers import Integral
from typing import Any, TypeGuard

import numpy as np

from nlpeval_lite.tally import Codes

LABELS_SHOWN = 20


def describe(value: object) -> str:
    """Name a value in an error message, briefly: `int 3`."""
    return "None" if value is None else f"{type(value).__name__} {reprlib.repr(value)}"


def plural(number: int, noun: str) -> str:
    """`1 word`, `2 words`, `2 queries`."""
    many = noun[:-1] + "ies" if noun.endswith("ry") else noun + "s"
    return f"{number:,} {noun if number == 1 else many}"


def listed(labels: Sequence[object]) -> str:
    """`'N', 'V'`, cut short if there are many."""
    more = f" and {len(labels) - LABELS_SHOWN} more" if len(labels) > LABELS_SHOWN else ""
    return ", ".join(map(repr, labels[:LABELS_SHOWN])) + more


def is_list(value: object) -> bool:
    """True for a list, a tuple, an array or a Series."""
    return isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0


def has_parts(value: object) -> TypeGuard[Iterable[Any]]:
    """True for anything that can be looped over, except text."""
    return isinstance(value, Iterable) and not isinstance(value, str)


def as_list(values: Any, name: str) -> list[Any]:
    """A list of the values in a list, tuple, array, Series or generator."""
    if isinstance(values, str | bytes | os.PathLike):
        raise TypeError(
            f"{name} must be a list, but got one {describe(values)}. "
            "Put a single item in square brackets, or read a file with ne.read_lines(path)."
        )
    if isinstance(values, Mapping | Set) or hasattr(values, "columns"):
        raise TypeError(
            f"{name} must be a list in the order of the items, but got a "
            f"{type(values).__name__}. Pass one list or one column."
        )
    if not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list, but got {describe(values)}.")
    return values.tolist() if hasattr(values, "tolist") else list(values)


def paired_lists(
    gold: Any, system: Any, names: tuple[str, str], advice: str = ""
) -> tuple[list[Any], list[Any]]:
    """Two lists of the same length, neither of them empty. They may be the caller's own lists."""
    if type(gold) is not list or type(system) is not list:
        gold, system = as_list(gold, names[0]), as_list(system, names[1])
    if len(gold) != len(system):
        raise ValueError(
            f"{names[0]} has {plural(len(gold), 'item')} but {names[1]} has {len(system):,}. "
            f"They must pair up one to one, in the same order. {advice}".strip()
        )
    if not gold:
        raise ValueError(f"{names[0]} and {names[1]} are empty. Give at least one item to score.")
    return gold, system


def sentence_lengths(
    left: list[Any], right: list[Any], names: tuple[str, str], noun: str = "label"
) -> list[int]:
    """Check that two lists of sentences pair up token by token."""
    for index, (one, other) in enumerate(zip(left, right, strict=True)):
        if not (is_list(one) and is_list(other)):
            raise TypeError(
                f"{names[0]}[{index}] is {describe(one)} and {names[1]}[{index}] is "
                f"{describe(other)}. Make both sides flat lists, or both lists of sentences."
            )
        if len(one) != len(other):
            raise ValueError(
                f"{names[0]}[{index}] has {plural(len(one), noun)} but {names[1]}[{index}] has "
                f"{len(other)}. Both sides must split each sentence into the same tokens."
            )
    return list(map(len, left))


def whole_number(value: Any, name: str, least: int, most: float = math.inf) -> int:
    """Refuse an option that is not a whole number in its range."""
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not is_whole or not least <= value <= most:
        allowed = f" from {least} to {most:,}" if most < math.inf else f", {least} or more"
        raise ValueError(f"{name} must be a whole number{allowed}, but got {describe(value)}.")
    return int(value)


def one_of(value: object, choices: Sequence[str], name: str) -> None:
    """Refuse an option that is not among its choices."""
    if value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, but got {value!r}.")


def is_missing(value: object) -> bool:
    """True for None, blank text, nan and pandas' NA."""
    if isinstance(value, str):
        return not value.strip()
    return value is None or str(value) in ("nan", "<NA>", "NaT")


def number_distinct(values: Iterable[Hashable]) -> tuple[Codes, list[Any]]:
    """Number values in order of first appearance: b a b gives [0 1 0] and [b, a].

    Every later step can then work on integers, and check each distinct value only once.
    """
    numbers: dict[Hashable, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(numbers.__getitem__, values), dtype=np.intp)
    return codes, list(numbers)


def group_codes(groups: Any, items: int) -> Codes | None:
    """Number the keys of `groups=`, one for each item."""
    if groups is None:
        return None
    keys = as_list(groups, "groups")
    if len(keys) != items:
        raise ValueError(
            f"groups has {plural(len(keys), 'key')} for {plural(items, 'item')}. "
            "Give one key, such as a document name, for each element of the input."
        )
    try:
        codes, distinct = number_distinct(keys)
    except TypeError:
        raise TypeError("groups must hold one plain key for each item, not lists.") from None
    for code, key in enumerate(distinct):
        if is_missing(key):
            raise ValueError(
                f"groups[{np.argmax(codes == code)}] is missing ({key!r}). Give every item a key."
            )
    return codes
