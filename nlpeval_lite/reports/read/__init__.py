"""Step 1. Turn each file, table or list into Items, or say why it has two readings."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from nlpeval_lite.data.readers.trec import by_query
from nlpeval_lite.reports.items import Items, columns_of, from_list
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.read.cells import as_sentences, from_cells
from nlpeval_lite.reports.read.columns import from_table
from nlpeval_lite.reports.read.doubts import refuse_doubtful
from nlpeval_lite.reports.read.formats import load
from nlpeval_lite.reports.read.ratings import rated_items
from nlpeval_lite.reports.read.sources import Source, is_table, sources_of, system_names


def read(given: list[Any], options: Options) -> tuple[list[Items], list[Items]]:
    """The gold items of each reference, and the items of each run of each system."""
    sources = sources_of(given, options)
    if options.task == "annotators":
        return [rated_items(sources[0][0], options.column)], []
    sides = [[items for one in side for items in _items(one, options)] for side in sources]
    refuse_doubtful(sides, options)
    golds = [] if options.task == "scores" else _golds(sides.pop(0), options)
    for at, name in enumerate(system_names(golds, sides, options)):
        for items in sides[at]:
            run = f"{at} {items.path} {items.part.get('run')}"
            items.part = {"system": name} | items.part | {"run": run}
            if golds and golds[0].name == items.name:  # as in gold/test.txt and output/test.txt
                golds[0].name = f"gold {items.name}"
    return golds, [items for side in sides for items in side]


def _items(source: Source, options: Options) -> Iterator[Items]:
    data, name = load(source, options) if source.path else source.data, source.name
    if isinstance(data, list) and data and isinstance(data[0], dict):  # records, as in JSON
        data = {title: [row.get(title) for row in data] for title in data[0]}
    if options.task == "rankings":
        is_frame = hasattr(data, "columns")
        found = [Items(name, by_query(data, name, source.is_gold) if is_frame else data)]
    elif is_table(data):
        found = from_table(columns_of(data, name), source, options)
        if source.path:
            found = [from_cells(items, source, options) for items in found]
        found = [as_sentences(items) if options.task == "spans" else items for items in found]
    elif source.shares_table:
        raise ValueError(f"A report on {options.task} needs a system's output after the gold data.")
    elif isinstance(source.column, str) and not isinstance(options.column, str):
        raise ValueError(
            f"{name} has no column {source.column!r}. A list in column= has an entry for each of "
            "the data, gold first, with None for data that has no columns."
        )
    else:
        found = [data if isinstance(data, Items) else from_list(data, name)]
        found[0].column = str(source.column) if isinstance(source.column, int) else ""
    return (replace(one, path=source.path, is_trusted=bool(source.format)) for one in found)


def _golds(side: list[Items], options: Options) -> list[Items]:
    """The references. A table with rows for each system or run repeats its gold answers."""
    golds: dict[tuple[Any, str], Items] = {}
    for items in side:
        first = golds.setdefault((items.path, items.column), items)
        if first is not items and sorted(map(str, first.values)) != sorted(map(str, items.values)):
            raise ValueError(
                f"The gold answers in {items.name} differ between {first.part} and {items.part}. "
                "Give every system and run the same items, or rename that column."
            )
    if len(golds) > 1 and options.task not in ("translations", "answers"):
        raise ValueError("Only translations and answers can have several gold files. Give one.")
    return list(golds.values())
