"""The wording of messages, and checks on options."""

import math
import reprlib
from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any

LABELS_SHOWN, CHARACTERS_SHOWN = 20, 70


def describe(value: object) -> str:
    """Name a value in an error message, briefly: `int 3`."""
    is_gap = value is None or (isinstance(value, float) and math.isnan(value))
    return str(value) if is_gap else f"{type(value).__name__} {reprlib.repr(value)}"


def quoted(value: object) -> str:
    """A line or a label, cut short inside its quotation marks."""
    is_long = isinstance(value, str) and len(value) > CHARACTERS_SHOWN
    return repr(f"{str(value)[:CHARACTERS_SHOWN]}…" if is_long else value)


def plural(number: int, noun: str) -> str:
    """`1 word`, `2 words`, `2 queries`."""
    many = noun[:-1] + "ies" if noun.endswith("ry") else noun + "s"
    return f"{number:,} {noun if number == 1 else many}"


def listed(labels: Sequence[object]) -> str:
    """`'N', 'V'`, cut short if there are many."""
    more = f" and {len(labels) - LABELS_SHOWN} more" if len(labels) > LABELS_SHOWN else ""
    return ", ".join(map(repr, labels[:LABELS_SHOWN])) + more


def in_columns(rows: list[list[str]], pad: Callable[[str, int], str] = str.ljust) -> list[str]:
    """A line for each row, with every column as wide as its widest cell."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(pad, row, widths)).rstrip() for row in rows]


def whole_number(value: Any, name: str, least: int, most: float = math.inf) -> int:
    """Refuse an option that is not a whole number in its range."""
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not is_whole or not least <= value <= most:
        allowed = f" from {least} to {most:,}" if most < math.inf else f", {least} or more"
        raise ValueError(f"{name} must be a whole number{allowed}, but got {describe(value)}.")
    return int(value)


def one_of(value: object, choices: Sequence[object], name: str) -> None:
    """Refuse an option that is not among its choices."""
    if value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, but got {value!r}.")
