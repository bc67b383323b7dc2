"""Programs spell one value in several ways. Before two sides are compared, choose one."""

import re
import unicodedata
import warnings
from collections import Counter
from dataclasses import replace
from typing import Any

from nlpeval_lite.data.readers.cells import without_point_zero
from nlpeval_lite.inputs.lists import has_parts, is_missing
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.reports.items import Items


def spelled_keys(cells: list[Any], key: str = "") -> list[str]:
    """Cells as text, whatever its spacing. Words lose their case, and numbers their zeros."""
    texts = [
        x if type(x) is str else " ".join(map(str, x)) if has_parts(x) else str(x) for x in cells
    ]
    spelling = {}
    for text in {text for text in texts if not (text.isascii() and text.isalnum())}:
        spelling[text] = without_point_zero(" ".join(unicodedata.normalize("NFC", text).split()))
    texts = list(map(spelling.get, texts, texts))
    if key == "text":
        return list(map(str.casefold, texts))
    return [text.lstrip("0") or "0" for text in texts] if all(map(str.isdecimal, texts)) else texts


def spelled_labels(items: Items, *, as_text: bool) -> Items:
    """A file holds only text, so there 1, 1.0 and "1" are one label, as are True and TRUE."""
    if any(map(has_parts, items.values)):
        raise ValueError(f"Some items of {items.name} have a list of labels. Pass multilabel=True.")
    spelling = {}
    for label in dict.fromkeys(items.values):
        if is_missing(label):
            at = next(at for at, one in enumerate(items.values, 1) if is_missing(one))
            raise ValueError(f"Item {at:,} of {items.name} has no label. Fill it in.")
        text = without_point_zero(str(label))
        spelling[label] = text.title() if text.lower() in ("true", "false") else text
    return replace(items, values=list(map(spelling.get, items.values))) if as_text else items


def without_gaps(items: Items) -> Items:
    """An empty cell, which pandas reads as nan, is a text of no words. A list may have no gap."""
    if not items.column:
        return items
    gaps = [not has_parts(text) and is_missing(text) for text in items.values]
    if any(gaps):
        message = f"{items.name} has {plural(sum(gaps), 'empty cell')} in {items.column!r}"
        warnings.warn(f"{message}, read as no words.", stacklevel=2)
    texts = ["" if gap else text for gap, text in zip(gaps, items.values, strict=True)]
    return replace(items, values=texts)


def spelled_answers(items: Items) -> Items:
    """A column of whole numbers may come as numbers, or as 42.0 if pandas met a gap in it."""
    texts = list(map(str, items.values))
    if all(re.fullmatch(r"-?\d+\.0|", text) for text in texts):
        return replace(items, values=list(map(without_point_zero, texts)))
    return replace(items, values=texts) if all(type(x) is int for x in items.values) else items


def check_letters(gold: Items, system: Items) -> None:
    """A code page that was guessed wrongly shows as letters that the other file never has."""
    sides = [Counter(re.findall(r"[^\W\x00-\x7f]", str(one.values))) for one in (gold, system)]
    for one, other in (sides, sides[::-1]):
        odd = [letter for letter in one if letter not in other]
        if other and sum(map(one.__getitem__, odd)) > one.total() / 10:
            raise ValueError(
                f"Only one of {gold.name} and {system.name} has the letters {' '.join(odd[:9])}, "
                "so an encoding may be guessed wrongly. Save both as UTF-8, or name each one's "
                "encoding, as in encoding=['utf-8', 'cp1250']."
            )
