"""Find the order of one output's items, or say why they do not pair up with the gold items."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.reports.items import Columns, Items, numbers_in
from nlpeval_lite.reports.names import GOLD, IDS, MAYBE_ID, named, plain_name
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair.mismatches import SAME_ORDER, check_column, check_lengths
from nlpeval_lite.reports.pair.spelling import spelled_keys


def line_up(gold: Items, system: Items, options: Options) -> tuple[Items, str]:
    """The system's items in gold order, and how they were paired, in words."""
    if all(gold.keys.get(key) == cells for key, cells in system.keys.items()):  # nothing to move
        check_lengths(gold, system, options)
        return system, _in_words("id" if "id" in system.keys else "position", list(system.keys))
    copies = []  # of the gold answers, in the output's table
    if options.task != "scores" and not gold.nested:
        own = [key for key in system.keys if key not in gold.keys]
        copies = named(own, GOLD, plain_name(gold.column))
    ours = gold.keys | dict.fromkeys(copies, gold.values)
    ignored = ["block", "own group"] if options.check_words else ["block", "own group", "text"]
    wanted, given = (
        {key: spelled_keys(cells, key) for key, cells in keys.items() if key not in ignored}
        for keys in (ours, system.keys)
    )
    shared, by = [key for key in wanted if key in given], "position"
    for left, right in _possible_ids(wanted, given, shared):
        rows = list(zip(*map(wanted.__getitem__, left), strict=True))
        place = {row: at for at, row in enumerate(zip(*map(given.__getitem__, right), strict=True))}
        if len(rows) == len(system.values) == len(place) and place.keys() == set(rows):
            order, by = list(map(place.__getitem__, rows)), " and ".join(left)
            if order != sorted(order):
                _refuse_mere_numbers(gold, system, left[0], right[0], given[right[0]])
                system = system.picked(order)
                given = {key: list(map(cells.__getitem__, order)) for key, cells in given.items()}
            break
    else:
        _refuse_unmatched_ids(gold, system, wanted, given)

    check_lengths(gold, system, options)
    for key in shared:
        is_open = by == "position" and not (key == "row number" and "text" in shared)
        is_id = key in IDS and not set(wanted[key]).isdisjoint(given[key])
        must_agree = is_id or key in ("text", "checksum")
        if must_agree or is_open or key in copies:
            check_column(gold, system, key, wanted[key], given[key], must_agree=must_agree)
    return system, _in_words(by, shared)


def _in_words(by: str, shared: list[str]) -> str:
    return f"by {by}, and the words agree" if "text" in shared and by != "text" else f"by {by}"


def _possible_ids(
    wanted: Columns, given: Columns, shared: list[str]
) -> Iterator[tuple[list[str], list[str]]]:
    """Columns to pair by, the likeliest first. Last come those whose names differ."""
    ids = [key for key in IDS if key in shared]
    # Row numbers are no ids: pandas keeps the old ones in a shuffled table, but not in a new one.
    others = ([key] for key in shared if key != "row number")
    yield from ((keys, keys) for keys in [ids[-1:], ids, *others] if keys)
    ours, theirs = (
        [key for key, cells in side.items() if len(set(cells)) == len(cells) > 1]
        for side in (wanted, given)
    )
    yield from (([left], [right]) for left, right in product(ours, theirs) if left != right)


def _refuse_mere_numbers(gold: Items, system: Items, left: str, right: str, ids: list[str]) -> None:
    """Two columns that are no ids may hold the same numbers by chance, as ranks do."""
    are_ids = all(named([key], *IDS, MAYBE_ID, ".*id") for key in (left, right))
    numbers = numbers_in(ids).values()
    if are_ids or len(numbers) < len(ids):
        return
    if left != right or len(ids) < 5 or max(numbers) - min(numbers) < 2 * len(ids):
        raise ValueError(
            f"The {left} of {gold.name} and the {right} of {system.name} hold the same numbers in "
            "another order. If they are ids, name both `id`. If not, remove one of them."
        )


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
    for key in () if has_words else given.keys() - {*wanted, "row number", "text"}:
        cells = given[key]
        found = [re.fullmatch(r"\D*(\d{1,9})\D*", cell) for cell in cells]
        numbers = [int(one[1]) for one in found if one]
        is_id = key.endswith("id") or not cells[0].isdecimal()  # bare numbers may be ranks
        counts_items = len(set(numbers)) == len(cells) >= max(numbers, default=0)
        if is_id and counts_items and numbers != sorted(numbers):
            message = f"The ids of {system.name}, as {cells[0]!r:.40}, are out of order"
            raise ValueError(f"{message}, and {gold.name} has none like them. {SAME_ORDER}")


def _refuse_extra_ids(more: Counter[str], less: Counter[str], name: str, other: str) -> None:
    for extra in (all_extra := more - less):
        fault = "more often than" if extra in less else "but not"
        raise ValueError(
            f"The id {extra!r:.80} is in {name} {fault} in {other} "
            f"({plural(len(all_extra), 'such id')}). Give each item once on each side."
        )
