"""Find the order of one output's items, or say where it contradicts the gold items."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from operator import eq
from typing import Any

from nlpeval_lite.inputs.messages import plural, quoted
from nlpeval_lite.reports.items import Columns, Items, numbers_in
from nlpeval_lite.reports.names import GOLD, IDS, named, plain_name
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair.spelling import spelled_keys

SAME_ORDER = "Put both in the same order, or give each item one id, the same in both."


def line_up(gold: Items, system: Items, options: Options) -> tuple[Items, str]:
    """The system's items in gold order, and what they were paired by."""
    if all(gold.keys.get(key) == cells for key, cells in system.keys.items()):  # nothing to move
        _refuse_lengths(gold, system, options)
        return system, "id" if "id" in system.keys else "position"
    copies = []  # of the gold answers, in the output's table
    if options.task != "scores" and not gold.nested:
        copies = named(system.keys.keys() - gold.keys.keys(), GOLD, plain_name(gold.column))
    wanted, given = (
        {key: spelled_keys(cells, key) for key, cells in keys.items() if key != "block"}
        for keys in (gold.keys | dict.fromkeys(copies, gold.values), system.keys)
    )
    by, order = _order(gold, system, wanted, given) or ("position", None)
    if order is None:
        _refuse_unmatched_ids(gold, system, wanted, given)
    else:
        system = system.picked(order)
        given = {key: list(map(cells.__getitem__, order)) for key, cells in given.items()}
    _refuse_lengths(gold, system, options)
    for key in (key for key in wanted if key in given and wanted[key] != given[key]):
        is_moved = Counter(wanted[key]) == Counter(given[key])
        is_order = order is None and (key != "row number" or "text" not in given)
        is_id = key in IDS and not set(wanted[key]).isdisjoint(given[key])
        if is_id or key == "checksum" or (is_moved and (is_order or key in copies)):
            advice = "Give logs of the same questions." if key == "checksum" else SAME_ORDER
            raise ValueError(f"{difference(gold, system, key)}. {advice}")
    return system, by


def _order(gold: Items, system: Items, wanted: Columns, given: Columns) -> tuple[str, Any] | None:
    """The first columns that name every item once on each side, and the order that they give."""
    for left, right in _possible_ids(wanted, given):
        rows = list(zip(*map(wanted.__getitem__, left), strict=True))
        place = {row: at for at, row in enumerate(zip(*map(given.__getitem__, right), strict=True))}
        if len(rows) == len(system.values) == len(place) and place.keys() == set(rows):
            order = list(map(place.__getitem__, rows))
            are_ids = len(named([left[0], right[0]], *IDS, ".*id")) == 2
            if not are_ids and order != sorted(order) and _may_be_ranks(given[right[0]]):
                raise ValueError(
                    f"The {left[0]} of {gold.name} and the {right[0]} of {system.name} hold the "
                    "same numbers in another order. If they are ids, name both `id`. If not, "
                    "remove one of them."
                )
            return " and ".join(left), order
    return None


def _possible_ids(wanted: Columns, given: Columns) -> Iterator[tuple[list[str], list[str]]]:
    """Columns to pair by, the likeliest first. Last come those whose names differ."""
    ids = [key for key in IDS if key in wanted and key in given]
    # Row numbers are no ids: pandas keeps the old ones in a shuffled table, but not in a new one.
    others = ([key] for key in wanted if key in given and key != "row number")
    yield from ((keys, keys) for keys in [ids[-1:], ids, *others] if keys)
    ours, theirs = (
        [key for key, cells in side.items() if len(set(cells)) == len(cells) > 1]
        for side in (wanted, given)
    )
    yield from (([left], [right]) for left, right in product(ours, theirs) if left != right)


def _may_be_ranks(cells: list[str]) -> bool:
    """True for numbers as close together as ranks are, which two columns may share by chance."""
    numbers = numbers_in(cells).values()
    return len(numbers) == len(cells) and max(numbers) - min(numbers) < 2 * len(cells)


def _refuse_unmatched_ids(gold: Items, system: Items, wanted: Columns, given: Columns) -> None:
    """No column gave the order. Position will do, unless some ids say otherwise."""
    has_words = "text" in wanted and "text" in given  # they check the order
    ours, theirs = ([key for key in side if key.endswith("id")] for side in (wanted, given))
    for left, right in product(ours, theirs):
        counts = Counter(wanted[left]), Counter(given[right])
        common = len(counts[0].keys() & counts[1].keys())
        are_the_ids = left == right == "id" and (common or not has_words)  # a tagger numbers afresh
        if are_the_ids or common > len(gold.values) / 2:
            _refuse_extra_ids(counts[0], counts[1], gold.name, system.name)
            _refuse_extra_ids(counts[1], counts[0], system.name, gold.name)
    for key in () if has_words else sorted(given.keys() - {*wanted, "row number", "text"}):
        numbers = [int(x) for cell in given[key] for x in re.findall(r"\d{1,9}", cell)[-1:]]
        counts_items = len(set(numbers)) == len(given[key]) >= max(numbers, default=0)
        is_id = key in theirs or not given[key][0].isdecimal()  # bare numbers may be ranks
        if is_id and counts_items and numbers != sorted(numbers):
            message = f"The ids of {system.name}, as {quoted(given[key][0])}, are out of order"
            raise ValueError(f"{message}, and {gold.name} has none like them. {SAME_ORDER}")


def _refuse_extra_ids(more: Counter[str], less: Counter[str], name: str, other: str) -> None:
    for extra in (all_extra := more - less):
        fault = "more often than" if extra in less else "but not"
        advice = "Keep" if extra in less else "Finish the run, or keep"
        raise ValueError(
            f"The id {quoted(extra)} is in {name} {fault} in {other} "
            f"({plural(len(all_extra), 'such id')}). {advice} the items that all "
            "sides have, once each."
        )


def _refuse_lengths(gold: Items, system: Items, options: Options) -> None:
    is_tagged = options.task in ("labels", "spans") and not options.multilabel
    nested = is_tagged and gold.nested and system.nested
    if len(gold.values) != len(system.values):
        count = plural(len(gold.values), "sentence" if nested else "item")
        fault = f"{gold.name} has {count} but {system.name} has {len(system.values):,}"
        advice = "Look for a missing line, a title or a stray blank line"
    elif nested and (at := _first_unlike(*(map(len, x.values) for x in (gold, system)))) >= 0:
        ours, theirs = plural(len(gold.values[at]), "token"), len(system.values[at])
        fault = f"Sentence {at + 1} has {ours} in {gold.name} but {theirs} in {system.name}"
        advice = "Run the system on the gold tokens"
        advice += ". For sets of labels, pass multilabel=True" if options.task == "labels" else ""
    else:
        return
    if "text" in gold.keys and "text" in system.keys and (how := difference(gold, system, "text")):
        fault += f". {how}"
    raise ValueError(f"{fault}. {advice}.")


def _first_unlike(ours: Iterable[Any], theirs: Iterable[Any]) -> int:
    return next((at for at, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), -1)


def difference(gold: Items, system: Items, key: str) -> str:
    """Quote the first item whose `key` differs, from the word that does. Empty if none does."""
    columns = [one.keys.get(key, one.values) for one in (gold, system)]
    if eq(*columns) or (at := _first_unlike(*(spelled_keys(x, key) for x in columns))) < 0:
        return ""
    sides = [spelled_keys([column[at]])[0].split() for column in columns]
    start = _first_unlike(*(map(str.casefold, words) for words in sides))
    start = max(min(map(len, sides)) - 1, 0) if start < 0 else start
    left, right = ("… " * (start > 0) + " ".join(words[start : start + 4]) for words in sides)
    unit = "sentence" if isinstance(gold.values[0], list) else "item"
    return (
        f"The {key} of {unit} {at + 1} differs: "
        f"{gold.name} has {quoted(left)} where {system.name} has {quoted(right)}"
    )
