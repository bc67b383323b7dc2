"""Which column of a table holds the answers, and which of its rows belong together."""

import re
from dataclasses import replace
from functools import reduce
from typing import Any

from nlpeval_lite.reports import names
from nlpeval_lite.reports.items import Columns, Items, are_numbers, as_keys, numbers_in
from nlpeval_lite.reports.names import PARTS, named, plain_name, role_of
from nlpeval_lite.reports.options import TEXT_TASKS
from nlpeval_lite.reports.read.sources import Source


def from_table(columns: Columns, source: Source, task: str) -> list[Items]:
    """The answers, with the other columns as keys. There may be several references or runs."""
    column = source.column
    if isinstance(column, int) and -len(columns) <= column < 0:
        column = list(columns)[column]
    chosen = _guess(columns, source, task) if column is None else [str(column)]
    for title in chosen:
        if title not in columns:
            columns[title] = _inside(columns, title, source.name)
        is_answer = any(isinstance(cell, str) and cell == title for cell in columns[title])
        if is_answer and not (names.known(columns) or title.isdecimal()):
            raise ValueError(f"In {source.name}, {title!r} is also an answer. Add column names.")
    keys = as_keys({title: cells for title, cells in columns.items() if title not in chosen})
    for title in set(leading_id(columns)) - set(chosen):
        keys.setdefault("id", columns[title])
    found = []
    for title in chosen:
        items = Items(source.name, columns[title], dict(keys), title, format="table")
        found += _parts(replace(items, part={"measure": title} if task == "scores" else {}), task)
    for items in found:
        if len(set(items.keys.get("document", []))) == len(items.values) > 1:
            items.keys.setdefault("id", items.keys["document"])
    return found


def leading_id(columns: Columns) -> list[str]:
    """The first column, if it has a name such as `key` or `file`, and one word for each item."""
    first = [title for title in columns if role_of(title) != "row number"][:1]
    words = {text for title in first for text in map(str, columns[title]) if " " not in text}
    return [
        title for title in first if names.may_be_id(title) and len(words) == len(columns[title])
    ]


def _inside(columns: Columns, title: str, name: str) -> list[Any]:
    """`choices.0.text` is the text of the first of each list in the column `choices`."""
    whole = next((one for one in columns if title.startswith(f"{one}.")), None)
    if whole is None:
        raise ValueError(f"{name} has no column {title!r}. Choose from {list(columns)}.")

    def part(cell: Any, step: str) -> Any:
        if step.isdecimal() and not isinstance(cell, dict):
            return next(iter(([cell] if isinstance(cell, str) else cell)[int(step) :]), "")
        return cell.get(step) or "" if isinstance(cell, dict) else ""

    steps = title.removeprefix(f"{whole}.").split(".")
    return [reduce(part, steps, cell) for cell in columns.pop(whole)]


def _guess(columns: Columns, source: Source, task: str) -> list[str]:
    """The only column that has no other role, or else the one with a usual name for answers."""
    ids = leading_id(columns)
    choices = [title for title in columns if not role_of(title) and title not in ids]
    if task == "scores":
        listed = columns.get("metrics", [None])[0]  # lm-evaluation-harness names its own
        choices = listed if isinstance(listed, list) else choices
        choices = [title for title in choices if not named([title], *PARTS.values())]
        numeric = [title for title in choices if numbers_in(map(str, columns.get(title, [])[:9]))]
        if isinstance(listed, list) and numeric:
            return numeric
        choices = numeric or choices or ids
    else:
        choices += named(columns, "text|sentence") if task in TEXT_TASKS else []
        if not source.is_gold or task == "transcripts":  # as Whisper or a pipeline adds them
            choices = [x for x in choices if not named([x], names.BESIDE_ANSWERS)] or choices
        choices = choices or ids
        if choices[1:] or source.shares_table:
            choices = named(choices, names.GOLD if source.is_gold else names.OUTPUT)
            choices = [title for title in choices if plain_name(title) != "system"] or choices
            stems = {re.sub(rf"^{names.REFERENCES}$|\d", "", plain_name(one)) for one in choices}
            if task in TEXT_TASKS and len(stems) == 1:
                return choices  # ref1 and ref2, or answer1 and answer2
    if len(choices) != 1:
        held = "scores" if task == "scores" else f"{'gold' if source.is_gold else 'system'} answers"
        raise ValueError(
            f"Which column of {source.name} holds the {held}? It has {list(columns)}. "
            "Choose with column=, or add a row of names."
        )
    return choices


def _parts(items: Items, task: str) -> list[Items]:
    """A table may hold each item once for every system, run or filter. Those are not more items."""
    ids = [items.keys[key] for key in ("document", "sentence", "id") if key in items.keys]
    if task in ("scores", "answers") and not ids and "text" in items.keys:
        ids = [list(map(str, items.keys["text"]))]

    def divides(key: str) -> bool:
        found, places = set(map(str, items.keys[key])), list(zip(*ids, strict=True))
        answers = are_numbers(found) if task == "scores" else found & set(map(str, items.values))
        if key in ("system", "model") and answers:  # and not the names of systems
            return False
        if not ids:  # a prompt may then be the item itself
            return task == "scores" and key != "prompt" and 1 < len(found) <= len(items.values) / 2
        return len(set(zip(places, items.keys[key], strict=True))) > len(set(places))

    kinds = {key: kind for kind in PARTS for key in named(items.keys, PARTS[kind]) if divides(key)}
    parts = []
    for values, positions in items.rows_by(kinds).items():
        part = dict(items.part)
        for kind, value in zip(kinds.values(), values, strict=True):
            kind = "system" if kind == "measure" and task != "scores" else kind
            part[kind] = f"{part[kind]},{value}" if kind in part else str(value)
        one = items.picked(positions)
        keys = {key: cells for key, cells in one.keys.items() if key not in kinds}
        parts.append(replace(one, part=part, keys=keys))
    return parts or [items]
