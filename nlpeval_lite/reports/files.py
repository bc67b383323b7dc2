"""Turn an argument of `report`, a path or data in memory, into items."""

import os
import re
import warnings
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from nlpeval_lite.data.readers import read_bio, read_conllu, read_lines, read_table
from nlpeval_lite.data.readers.cells import without_point_zero
from nlpeval_lite.reports.items import GOLD_NAMES, SYSTEM_NAMES, Items, from_list, from_table, plain

TABLES, COLUMNS = (".csv", ".tsv"), (".conll", ".bio", ".iob")
CONLLU_WORD = re.compile(r"1(-\d+)?(\s+\S+){9}")
TAGGED_TOKEN = re.compile(r"(\S+\s+){1,4}(O|[BIESLU]-\S+)|[\d.-]+(\t[^\t]+){9}")
# An utterance with its id, as Kaldi writes it, after a tab, and as sclite does.
WITH_ID = [
    re.compile(r"(?P<id>(?=\S*\d)\S*[A-Za-z_-]\S*|\d+(?=\t|$))(?P<text>\s.*|)"),
    re.compile(r"(?P<text>.*)\((?P<id>[^\s()]+)\)"),
]
MAX_REFERENCES = 20


def is_path(data: object) -> bool:
    return isinstance(data, str | os.PathLike)


def is_table(data: object) -> bool:
    return isinstance(data, Mapping) or hasattr(data, "columns")


def are_paths(data: object) -> bool:
    """Tell a list of reference files from a list of reference sentences."""
    if not isinstance(data, list | tuple) or not 0 < len(data) <= MAX_REFERENCES:
        return False
    return all(map(is_path, data)) and any(
        isinstance(one, os.PathLike) or os.path.isfile(one) or one.endswith(".txt") for one in data
    )


def load(task: str, data: Any, side: str, column: Any, encoding: str | None) -> Items:
    """`side` is "gold", "system" or "other"."""
    name, is_text = side, task in ("transcripts", "translations")
    if is_path(data):
        path, name = data, Path(data).name
        if task == "spans":
            data = read_bio(path, -1 if column is None else column, encoding=encoding)
        elif not is_text:
            data = _read_labels(path, column, encoding)
        elif Path(path).suffix.lower() in TABLES:
            data = read_table(path, encoding=encoding)
        else:
            lines = read_lines(path, encoding=encoding)
            _refuse_tagged_tokens(lines, name)
            return _utterances(lines, name)
    if is_table(data):
        return from_table(data, name, column, is_gold=side == "gold", is_text=is_text)
    if column is not None and not (isinstance(column, int) and name != side):
        raise ValueError(f"{name} has no named columns, so none is {column!r}. Leave out column=.")
    items = from_list(data, name)
    items.column = "" if column is None else str(column)
    return items


def _refuse_tagged_tokens(lines: list[str], name: str) -> None:
    """Read as sentences, the lines of a CoNLL file would get a plausible and meaningless score."""
    sample = [line for line in lines[:500] if line and not line.startswith("#")]
    if sum(bool(TAGGED_TOKEN.fullmatch(line)) for line in sample) > max(2, 0.9 * len(sample)):
        raise ValueError(
            f"{name} has a tagged token on each line, not a sentence. "
            'Choose the task "spans" or "labels".'
        )


def whole_numbers(table: dict[str, list[str]]) -> dict[str, list[str]]:
    return {title: list(map(without_point_zero, cells)) for title, cells in table.items()}


def _read_labels(path: Any, column: Any, encoding: str | None) -> Any:
    """CoNLL-U, CoNLL columns, a table, or a label on each line."""
    suffix, name = Path(path).suffix.lower(), Path(path).name
    lines = [line.strip("\ufeff \t") for line in read_lines(path, encoding=encoding)]
    blocks = [list(block) for is_filled, block in groupby(lines, bool) if is_filled]
    filled = [line for block in blocks for line in block]
    if not filled:
        raise ValueError(f"{name} has only blank lines. Expected a label on each line.")
    first = next((line for line in filled if not line.startswith("#")), "")
    if suffix == ".conllu" or (CONLLU_WORD.fullmatch(first) and suffix not in TABLES):
        if column is not None:
            raise ValueError(f"{name} is CoNLL-U, so its UPOS column is scored. Leave out column=.")
        return read_conllu(path, encoding=encoding)

    titles = re.split("[\t;,]", filled[0])
    named = isinstance(column, str) or any(
        re.fullmatch(f"{GOLD_NAMES}|{SYSTEM_NAMES}", plain(title)) and filled[0] not in filled[1:]
        for title in titles
    )
    in_columns = len(blocks) > 1 and all(len(line.split()) > 1 for line in filled)
    if not named and (
        suffix in COLUMNS or isinstance(column, int) or in_columns and suffix != ".csv"
    ):
        return read_bio(path, -1 if column is None else column, encoding=encoding)
    divided = sum(bool(re.search(".[\t;,]", line)) for line in filled) > len(filled) / 2
    if named or divided:
        return whole_numbers(read_table(path, encoding=encoding))
    if filled[0] not in filled[1:]:
        question = f"Is {filled[0]!r:.60}, the first line of {name}, a label or a column's name?"
        if suffix in TABLES:
            raise ValueError(f"{question} Name it with column=, or put a line 'label' above it.")
        warnings.warn(f"{question} It occurs only once, and was read as a label.", stacklevel=2)
    if len(set(filled)) > len(filled) / 2 and all(" " in line for line in filled):
        raise ValueError(
            f"{name} has lines such as {filled[0]!r:.60}, which do not look like labels. "
            "If they are columns, give the number of the labels' column, such as column=-1."
        )
    if suffix in TABLES:  # a spreadsheet may have put the labels in quotes
        blocks = [[line.strip('"') for line in block] for block in blocks]
    blocks = [list(map(without_point_zero, block)) for block in blocks]
    return blocks if len(blocks) > 1 else blocks[0]


def _utterances(lines: list[str], name: str) -> Items:
    filled = list(filter(None, lines))
    for pattern in WITH_ID:
        found = [match for match in map(pattern.fullmatch, filled) if match]
        if len(found) == len(filled) > 1 and any(match["text"] for match in found):
            ids = [match["id"] for match in found]
            if len(set(ids)) > len(ids) / 2:
                return Items(name, [match["text"].strip() for match in found], {"id": ids})
    return Items(name, lines)
