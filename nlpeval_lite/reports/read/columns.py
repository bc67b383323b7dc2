"""Which column of a table holds the answers, and which of its rows belong together."""

import re
from functools import reduce
from typing import Any

from nlpeval_lite.inputs.lists import has_parts
from nlpeval_lite.reports import names
from nlpeval_lite.reports.items import Columns, Items, are_numbers, as_keys, numbers_in
from nlpeval_lite.reports.names import PARTS, named, plain_name, role_of
from nlpeval_lite.reports.options import SENTENCE_TASKS, TEXT_TASKS, Options
from nlpeval_lite.reports.read.parts import parts_of
from nlpeval_lite.reports.read.sources import Source


def from_table(columns: Columns, source: Source, options: Options) -> list[Items]:
    """The answers, with the other columns as keys. There may be several references or runs."""
    task, column = options.task, source.column
    if isinstance(column, int) and -len(columns) <= column < 0:
        column = list(columns)[column]
    if options.multilabel and column is None:
        columns = _with_sets(columns)
    candidates = _candidates(columns, source, task) if column is None else []
    chosen = _guess(columns, candidates, source, task) if column is None else [str(column)]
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
        items.passed_over = [other for other in candidates if other not in chosen]
        items.part = {"measure": title} if task == "scores" else {}
        found += parts_of(items, task)
    for items in found:
        if len(set(items.keys.get("document", []))) == len(items.values) > 1:
            items.keys.setdefault("id", items.keys["document"])
    return found


def _with_sets(columns: Columns) -> Columns:
    """Columns of 0 and 1, one for each label, become one column of sets."""
    marks = {title: numbers_in(map(str, cells)) for title, cells in columns.items()}
    labels = [x for x in columns if not role_of(x) and are_numbers(columns[x])]
    labels = [x for x in labels if set(marks[x].values()) <= {0, 1}]
    if len(labels) < 2:
        return columns
    rows = (zip(labels, row, strict=True) for row in zip(*map(columns.get, labels), strict=True))
    sets = [{label for label, cell in row if marks[label][str(cell)]} for row in rows]
    return {x: cells for x, cells in columns.items() if role_of(x)} | {"labels": sets}


def leading_id(columns: Columns) -> list[str]:
    """The first column, if it has a name such as `key` or `file`, and one word for each item."""
    first = [title for title in columns if role_of(title) != "row number"][:1]
    first = list(filter(names.may_be_id, first))
    cells = (cell for title in first for cell in columns[title] if not has_parts(cell))
    words = {text for text in map(str, cells) if " " not in text}
    return [title for title in first if len(words) == len(columns[title])]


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


def _candidates(columns: Columns, source: Source, task: str) -> list[str]:
    """The columns that have no other role."""
    ids = leading_id(columns)
    titles = [title for title in columns if not role_of(title) and title not in ids]
    titles += named(columns, "text|sentence") if task in TEXT_TASKS else []
    if task != "scores" and (not source.is_gold or task == "transcripts"):
        titles = [x for x in titles if not named([x], names.BESIDE_ANSWERS)] or titles
    return titles or ids


def _guess(columns: Columns, choices: list[str], source: Source, task: str) -> list[str]:
    """The only candidate, or else the one with a usual name for answers."""
    if task == "scores":
        listed = columns.get("metrics", [None])[0]  # lm-evaluation-harness names its own
        choices = listed if isinstance(listed, list) else choices
        choices = [title for title in choices if not named([title], *PARTS.values())]
        numeric = [title for title in choices if numbers_in(map(str, columns.get(title, [])[:9]))]
        if isinstance(listed, list) and numeric:
            return numeric
        choices = numeric or choices
    elif choices[1:] or source.shares_table:
        choices = _by_name(choices, source, task)
        stems = {re.sub(rf"^{names.REFERENCES}$|\d", "", plain_name(one)) for one in choices}
        if source.is_gold and task in TEXT_TASKS and len(stems) == 1:
            return choices  # ref1 and ref2, or answer1 and answer2
    if len(choices) != 1:
        held = "scores" if task == "scores" else f"{'gold' if source.is_gold else 'system'} answers"
        raise ValueError(
            f"Which column of {source.name} holds the {held}? It has {list(columns)}. "
            "Choose with column=, or add a row of names."
        )
    return choices


def _by_name(titles: list[str], source: Source, task: str) -> list[str]:
    """An output may be named as the gold answers are. pair/rivals.py checks that choice."""
    if task not in TEXT_TASKS:  # there a hypothesis is an input, as in entailment
        titles = [title for title in titles if plain_name(title) != "hypothesis"]
    gold, outputs = named(titles, names.GOLD), named(titles, names.OUTPUT)
    if not source.is_gold:
        outputs = [title for title in outputs if plain_name(title) != "system"] or outputs
        return outputs or ([] if source.shares_table or task in SENTENCE_TASKS else gold)
    others = set(titles) - {*gold, *outputs, *named(titles, names.BESIDE_ANSWERS)}
    alike = [x for x in others if task in TEXT_TASKS and re.search(names.GOLD_HINTS, x)]
    return gold and gold + alike
