"""Gather gold data and outputs, pair them, and choose the unit of resampling."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nlpeval_lite.data.readers import read_qrels, read_run
from nlpeval_lite.inputs import as_list, is_missing, plural
from nlpeval_lite.reports.annotations import load_ratings
from nlpeval_lite.reports.files import are_paths, is_path, load
from nlpeval_lite.reports.items import ROLES, Items, other_columns
from nlpeval_lite.reports.pairing import drop_blank_ends, line_up
from nlpeval_lite.reports.slips import check_in_step

SIDES = ("gold", "system", "other")
UNITS = {
    "rankings": "query",
    "spans": "sentence",
    "transcripts": "utterance",
    "translations": "sentence",
}


@dataclass
class Data:
    """What the measures take. `keys` may hold each item's "text" and "id"."""

    gold: Any
    outputs: list[Any]
    unit: str
    groups: Any
    settings: list[str]
    keys: dict[str, list[Any]] = field(default_factory=dict)
    columns: list[str] = field(default_factory=list)  # the outputs' columns, or the annotators

    def place(self, at: int) -> str:
        """How to find an item in the gold file: by its id, or by counting from 1."""
        return str(self.keys["id"][at] if "id" in self.keys else at + 1)


def gather(
    task: str,
    given: list[Any],
    *,
    groups: Any,
    column: Any,
    encoding: str | None,
    check_words: bool,
) -> Data:
    """`given` is the gold data, then each system's output."""
    if task == "rankings":
        return _rankings(given, groups, encoding)
    if task == "annotators":
        ratings, annotators = load_ratings(given[0], column, encoding)
        _keep_groups(ratings, groups)
        settings = [f"Ratings: {ratings.name}, with the annotators {', '.join(annotators)}."]
        return Data(
            ratings.values, [], *_unit(task, ratings, groups), settings, ratings.keys, annotators
        )

    columns = list(column) if isinstance(column, list | tuple) else [column] * len(given)
    if len(columns) != len(given):
        raise ValueError(
            f"column has {plural(len(columns), 'entry')}, but needs {len(given)}: one "
            "for the gold data, then one for each system. None leaves a choice open."
        )
    golds = list(given[0]) if are_paths(given[0]) else [given[0]]
    if golds[1:] and task != "translations":
        raise ValueError(f"Only translations can have several gold files. Give one for {task}.")
    sides = [(gold, "gold", columns[0]) for gold in golds]
    sides += zip(given[1:], SIDES[1:], columns[1:], strict=False)
    files = [load(task, data, side, wanted, encoding) for data, side, wanted in sides]
    if files[0].name == files[-1].name:  # as in gold/test.txt and output/test.txt
        files[0].name = f"gold {files[0].name}"
    is_text = task in ("transcripts", "translations")
    if is_text and any(is_path(data) for data, _, _ in sides):
        files = drop_blank_ends(files)
    _keep_groups(files[0], groups)
    if task == "labels" and not all(file.nested for file in files):
        files = [file.flattened() for file in files]

    gold, settings = files[0], [f"Gold: {_source(files[0])}."]
    for at, file in enumerate(files[1:], 1):
        files[at], how = line_up(gold, file, check_words=check_words)
        if is_text and check_words and how.startswith("by position"):
            check_in_step(gold, file)
        for role in filter(file.keys.__contains__, ROLES):  # which gold may lack
            gold.keys.setdefault(role, files[at].keys[role])
        role = "Reference" if at < len(golds) else "Output"
        settings.append(f"{role}: {_source(file)}, paired {how}.")
    if task == "labels":
        files = [file.flattened() for file in files]
        for file in files:
            if gaps := [at for at, label in enumerate(file.values, 1) if is_missing(label)]:
                raise ValueError(f"Item {gaps[0]:,} of {file.name} has no label. Fill it in.")
    gold, outputs = files[0], files[len(golds) :]
    if golds[1:]:
        gold.values = list(zip(*(file.values for file in files[: len(golds)]), strict=True))
    values, titles = [file.values for file in outputs], [file.column for file in outputs]
    return Data(gold.values, values, *_unit(task, gold, groups), settings, gold.keys, titles)


def _rankings(given: list[Any], groups: Any, encoding: str | None) -> Data:
    tables, settings = [], []
    for data, side in zip(given, SIDES, strict=False):
        read = read_qrels if side == "gold" else read_run
        tables.append(read(data, encoding=encoding) if is_path(data) else data)
        if is_path(data):
            settings.append(f"{'Gold' if side == 'gold' else 'Output'}: {Path(data).name}.")
    keys = None if groups is None or groups is False else as_list(groups, "groups")
    return Data(tables[0], tables[1:], "query" if keys is None else "group", keys, settings)


def _source(items: Items) -> str:
    name = "data in memory" if items.name in SIDES else items.name
    return name + (f", column {items.column}" if items.column else "")


def _keep_groups(gold: Items, groups: Any) -> None:
    """Store the user's groups beside the gold items, so that they follow them everywhere."""
    if groups is None or groups is False:
        return
    if isinstance(groups, str):
        [key] = other_columns({groups: []})
        if key not in gold.keys:
            raise ValueError(f"groups={groups!r}, but {gold.name} has only {list(gold.keys)}.")
        groups = gold.keys[key]
    gold.keys["own group"] = keys = as_list(groups, "groups")
    if len(keys) != len(gold.values):
        raise ValueError(
            f"groups has {plural(len(keys), 'key')}, but {gold.name} has {len(gold.values):,} "
            "items or sentences. Give one key, such as a document's name, for each."
        )


def _unit(task: str, gold: Items, groups: Any) -> tuple[str, Any]:
    """The largest unit that the data show more than once, and each item's key."""
    if "own group" in gold.keys:
        return "group", gold.keys["own group"]
    for unit in ("sentence",) if groups is False else ("document", "sentence"):
        keys = gold.keys.get(unit, [])
        if len(set(keys)) > 1 and any(map(is_missing, keys)):
            raise ValueError(f"The {unit} column of {gold.name} has gaps. Fill it in every row.")
        if unit == "sentence" and keys and "document" in gold.keys:  # numbers may start again
            keys = list(zip(gold.keys["document"], keys, strict=True))
        if len(set(keys)) > 1:
            return unit, keys if len(set(keys)) < len(keys) else None
    return UNITS.get(task, "item"), None
