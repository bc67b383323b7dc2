"""Put a system's items in the order of the gold items, or say why they do not pair up."""

import unicodedata
from collections import Counter
from typing import Any

from nlpeval_lite.inputs import has_parts, plural
from nlpeval_lite.reports.items import Items

IDS = ("document", "sentence", "id")


def line_up(gold: Items, system: Items, *, check_words: bool) -> tuple[Items, str]:
    """The system's items in gold order, and how they were paired, in words."""
    shared = [key for key in gold.keys if key in system.keys and (check_words or key != "text")]
    ids, how = [key for key in IDS if key in shared], "by position"
    # Row numbers are no ids: pandas keeps the old ones in a shuffled table, but not in a new one.
    for keys in [ids[-1:], ids, *([key] for key in shared if key != "row number")]:
        wanted, given = _rows(gold, keys), _rows(system, keys)
        place = {row: at for at, row in enumerate(given)}
        if keys and len(wanted) == len(given) == len(place) and place.keys() == set(wanted):
            system, how = system.picked(map(place.__getitem__, wanted)), f"by {' and '.join(keys)}"
            break
    else:
        if "id" in shared:
            _check_ids(gold, system, has_words="text" in shared)

    _check_lengths(gold, system, has_words="text" in shared)
    for key in shared:
        if key != "row number" or (how == "by position" and "text" not in shared):
            _check_column(gold, system, key)
    if "text" in shared and how != "by text":
        how += ", and the words agree"
    return system, how


def drop_blank_ends(files: list[Items]) -> list[Items]:
    """A blank last line is an empty utterance only if another file has words in that place."""
    end = max((at for file in files for at, line in enumerate(file.values, 1) if line), default=1)
    return [file.picked(range(min(end, len(file.values)))) for file in files]


def _spelling(cell: Any) -> Any:
    if has_parts(cell):
        return tuple(map(_spelling, cell))
    return " ".join(unicodedata.normalize("NFC", str(cell)).split())


def _cells(items: Items, key: str) -> list[Any]:
    cells = list(map(_spelling, items.keys[key]))
    if key != "text":
        return cells
    return [c.casefold() if isinstance(c, str) else tuple(map(str.casefold, c)) for c in cells]


def _rows(items: Items, keys: list[str]) -> list[tuple[Any, ...]]:
    return list(zip(*(_cells(items, key) for key in keys), strict=True))


def _check_ids(gold: Items, system: Items, *, has_words: bool) -> None:
    wanted, given = Counter(_cells(gold, "id")), Counter(_cells(system, "id"))
    if has_words and wanted.keys().isdisjoint(given):
        return  # a tagger numbered the sentences afresh, and their words will tell
    for extra, more, less in [(wanted - given, gold, system), (given - wanted, system, gold)]:
        for name in extra:
            fault = "more often than" if name in wanted and name in given else "but not"
            raise ValueError(
                f"The id {name!r} is in {more.name} {fault} in {less.name} "
                f"({plural(len(extra), 'such id')}). Give each item once on each side."
            )


def _check_lengths(gold: Items, system: Items, *, has_words: bool) -> None:
    nested = gold.nested and system.nested
    if len(gold.values) != len(system.values):
        hint = "Look for a missing line, a title or a stray blank line."
        if has_words and (at := _first_difference(gold, system, "text")) is not None:
            hint = f"They part at number {at + 1}: {_both(gold, system, 'text', at)}."
        raise ValueError(
            f"{gold.name} has {plural(len(gold.values), 'sentence' if nested else 'item')} but "
            f"{system.name} has {len(system.values):,}. {hint}"
        )
    for at, (left, right) in enumerate(zip(gold.values, system.values, strict=True)):
        if nested and len(left) != len(right):
            words = f" {_both(gold, system, 'text', at)}." if has_words else ""
            raise ValueError(
                f"Sentence {at + 1} has {plural(len(left), 'token')} in {gold.name} but "
                f"{len(right)} in {system.name}.{words} Run the system on the gold tokens."
            )


def _check_column(gold: Items, system: Items, key: str) -> None:
    at = _first_difference(gold, system, key)
    if at is None:
        return
    wanted, given = Counter(_cells(gold, key)), Counter(_cells(system, key))
    # Any other column may well differ, but not by holding the same values in another order.
    if key == "text" or wanted == given or (key in IDS and wanted.keys() & given.keys()):
        advice = "Put both in the same order, or give both an id column with no repeats."
        if key == "text":
            advice += (
                " If the order is right and only the spelling differs, pass check_words=False."
            )
        raise ValueError(
            f"The {key} of {'sentence' if gold.nested else 'item'} {at + 1} differs: "
            f"{_both(gold, system, key, at)}. {advice}"
        )


def _first_difference(gold: Items, system: Items, key: str) -> int | None:
    pairs = enumerate(zip(_cells(gold, key), _cells(system, key), strict=False))
    return next((at for at, (left, right) in pairs if left != right), None)


def _both(gold: Items, system: Items, key: str, at: int) -> str:
    left, right = _spelling(gold.keys[key][at]), _spelling(system.keys[key][at])
    if isinstance(left, tuple) and isinstance(right, tuple):  # show from the token that differs
        pairs = enumerate(zip(left, right, strict=False))
        last = min(len(left), len(right)) - 1
        start = next((i for i, (a, b) in pairs if a.casefold() != b.casefold()), last)
        left, right = " ".join(left[start : start + 4]), " ".join(right[start : start + 4])
    return f"{gold.name} has {left!r:.60} where {system.name} has {right!r:.60}"
