"""Read annotators' labels, from a column for each annotator or from a row for each rating."""

import warnings
from dataclasses import replace
from typing import Any

from nlpeval_lite.data.readers.cells import refuse_unreadable, without_point_zero
from nlpeval_lite.inputs.labels import clean_label
from nlpeval_lite.inputs.lists import as_list, has_parts, is_missing
from nlpeval_lite.inputs.ratings import is_no_annotator, other_layout
from nlpeval_lite.reports.items import Columns, Items, as_keys, columns_of, numbers_in
from nlpeval_lite.reports.names import ANNOTATOR, PERSON, RATING, named, plain_name, role_of
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.read.columns import leading_id
from nlpeval_lite.reports.read.formats import load
from nlpeval_lite.reports.read.sources import Source, is_table


def rated_items(source: Source, options: Options) -> Items:
    """Each value is {annotator: label}, so that a gap takes no room."""
    name = source.name if source.path else "the table"
    data = load(source, options) if source.path else source.data
    if not is_table(data):
        rows = [as_list(row, "each row of the ratings") for row in as_list(data, "ratings")]
        if len(set(map(len, rows))) != 1:
            raise ValueError("The ratings need equally long rows, with None for a gap.")
        data = {str(at): cells for at, cells in enumerate(zip(*rows, strict=True), 1)}
    table, asked = columns_of(data, name), options.column
    spelled = {plain_name(title): title for title in table} | {title: title for title in table}
    asked = [] if asked is None else list(map(str, asked if has_parts(asked) else [asked]))
    chosen = [spelled.get(title) or spelled.get(plain_name(title), title) for title in asked]
    columns = {}
    for title, cells in table.items():
        is_used = title in chosen or not (chosen or role_of(title))
        refuse_unreadable(cells if is_used else [])
        if not any(map(has_parts, cells)):  # one spelling for each label, and None for a gap
            filled = (cell for cell in set(cells) if not is_missing(cell))
            labels = {x: clean_label(without_point_zero(x) if source.path else x) for x in filled}
            columns[title] = list(map(labels.get, cells))
        elif is_used:
            advice = "Give a row for each rating, or list the annotators with column=."
            raise ValueError(f"The column {title!r} of {name} has lists. {advice}")
    if chosen[1:] and (wrong := [title for title in chosen if role_of(title) == "id"]):
        raise ValueError(
            f"{wrong[0]!r} is no annotator. column= lists the annotators, or else names the one "
            "column of labels in a table with a row for each rating."
        )
    others = [title for title in columns if title not in chosen]
    who = named(others, ANNOTATOR) or named(others, PERSON)
    items = _long(columns, who[0], chosen, name) if who else _wide(columns, chosen, name)
    return replace(items, path=source.path)


def _long(columns: Columns, who: str, chosen: list[str], name: str) -> Items:
    """`chosen` is the labels' column, or the annotators to use."""
    others = [title for title in columns if not role_of(title) and title != who]
    labels, people = (chosen, []) if len(chosen) == 1 else (named(others, RATING) or others, chosen)
    keys = as_keys({x: columns[x] for x in columns if role_of(x) not in (None, "row number")})
    rest = [title for title in others if title not in labels]
    keys = keys or ({"id": columns[rest[0]]} if len(rest) == 1 else {})
    if not keys or len(labels) != 1 or labels[0] not in columns:
        is_enough = bool(keys) or len(others) == 2
        raise ValueError(
            f"{name} has a row for each rating, so it needs the columns item, annotator and label. "
            f"It has {list(columns)}. Rename them{', or name the label with column=' * is_enough}."
        )
    rated: dict[Any, dict[str, Any]] = {}
    rows = zip(zip(*keys.values(), strict=True), columns[who], columns[labels[0]], strict=True)
    for item, person, label in rows:
        if label is not None and (person is None or item[-1] is None):
            raise ValueError(f"In {name}, a rating has no annotator or no item. Fill every row.")
        if (people and str(person) not in people) or label is None:
            continue
        if rated.setdefault(item, {}).setdefault(str(person), label) != label:
            raise ValueError(f"In {name}, {person} gave item {item[-1]} two labels. Keep one.")
    keys = {role: [item[at] for item in rated] for at, role in enumerate(keys)}
    return Items(name, list(rated.values()), keys, labels[0])


def _wide(columns: Columns, chosen: list[str], name: str) -> Items:
    people = chosen or _annotators(columns, name)
    if len(set(people)) < max(2, len(people)) or not set(people) <= set(columns):
        message = f"Agreement needs two or more annotators' columns, but got {people}."
        raise ValueError(f"{message} {name} has {list(columns)}.")
    rows = list(zip(*(columns[title] for title in people), strict=True))
    keys = as_keys({title: cells for title, cells in columns.items() if title not in people})
    numbers = numbers_in(label for row in rows for label in row)
    cells = [numbers.get(label, label) for row in rows for label in row]
    ids = keys["id"] if list(keys) == ["id"] else []
    if not chosen and (fault := other_layout(cells, people, ids)):
        raise ValueError(
            f"In {name}, there should be a row for each item and a column for each annotator. "
            f"{fault} To choose the annotators, list them in column=. It has {people!r:.200}."
        )
    ratings = (zip(people, row, strict=True) for row in rows)
    return Items(name, [{who: x for who, x in row if x is not None} for row in ratings], keys)


def _annotators(columns: Columns, name: str) -> list[str]:
    ids = leading_id(columns)
    titles = [x for x in columns if not role_of(x) and x not in ids and set(columns[x]) != {None}]
    for title in filter(is_no_annotator, titles):
        message = f"The column {title!r} of {name} is no annotator, and was left out."
        warnings.warn(f"{message} To keep it, list all annotators in column=.", stacklevel=2)
    return [title for title in titles if not is_no_annotator(title)]
