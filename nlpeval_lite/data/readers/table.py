"""Tables, as programs and spreadsheets save them."""

import re
import reprlib
import unicodedata
import warnings
from itertools import compress, islice
from typing import Any

import numpy as np

from nlpeval_lite.data.readers.cells import SPREADSHEETS, Grid, read_grid
from nlpeval_lite.data.readers.records import JSON, as_columns, read_json
from nlpeval_lite.data.readers.text_file import FilePath, problem, suffix_of
from nlpeval_lite.inputs.messages import plural

TABLES = (".csv", ".tsv", *SPREADSHEETS, *JSON)
MAX_TITLE_ROWS = 10
NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")


def read_table(
    path: FilePath, *, encoding: str | None = None, sheet: str | None = None
) -> dict[str, list[Any]]:
    """{column name: values} from CSV, TSV, a spreadsheet, JSON or JSON lines.

    Every value stays a string, so a word such as "NA" or a code such as "007" is not changed.
    """
    if suffix_of(path) in JSON:
        return as_columns(read_json(path, encoding), path)
    return named_columns(read_grid(path, encoding, sheet), path)


def named_columns(grid: Grid, path: FilePath, *, repeats: bool = False) -> dict[str, list[str]]:
    """Find the row of names and the data below it. `repeats` keeps the first of equal names."""
    columns, widths = grid

    def line(row: Any) -> int:  # a cell in quotes may span lines
        return row + 1 + sum("".join(cells[:row]).count("\n") for cells in columns)

    def doubt(row: int, message: str) -> None:
        warnings.warn(f"{path}, line {line(row)}: {message}", stacklevel=4)

    reach = np.zeros(len(widths), int)  # each row's cells, up to the last that is filled
    for at, cells in enumerate(columns, 1):
        reach[slice(None) if all(cells) else np.fromiter(map(bool, cells), bool)] = at
    rows = np.flatnonzero(reach)
    titles = _count_titles(rows[: MAX_TITLE_ROWS + 1], reach)
    if len(rows) - titles < 2:
        raise ValueError(f"{path} has no data. Expected column names, then rows.")
    top = rows[titles]
    names = [cells[top] for cells in columns]
    if re.match(r'\{\s*"|\[\s*["{\[]|[\[{]$', names[0]):
        raise problem(path, line(top), "this is JSON. End the file's name in .json or .jsonl.")
    is_one_column = sum(map(any, columns)) == 1 and reach[top] == len(columns)
    is_data = ((widths if is_one_column else reach) > 0) & (np.arange(len(reach)) > top)
    if reach[top] > 1 and names[reach[top] - 1] in islice(columns[reach[top] - 1], top + 1, None):
        is_data &= [list(row) != names for row in zip(*columns, strict=True)]  # in joined files
    for row in np.flatnonzero(is_data & ((widths < reach[top]) | (reach > widths[top]))):
        found = f"found {plural(widths[row], 'cell')}, but line {line(top)} names"
        advice = "Fill each row, put quotes around a cell with the separator, and remove notes."
        raise problem(path, line(row), f"{found} {reach[top]}: {reprlib.repr(names)}. {advice}")

    table: dict[str, list[str]] = {}
    rows = np.flatnonzero(is_data)
    for at, cells in enumerate(columns):
        cells = cells[top + 1 :] if is_data[top + 1 :].all() else list(compress(cells, is_data))
        name = unicodedata.normalize("NFC", names[at]) or f"column {at + 1}"
        if name in table and not repeats:
            raise problem(path, line(top), f"two columns are named {name!r}. Give distinct names.")
        if at and not names[at] and any(cells):  # pandas leaves only its index without a name
            doubt(top, f"{name} has no name. Keep all the names in this one row.")
        if names[at] or any(cells):
            table.setdefault(name, cells)
    if not rows.size or all(
        NUMBER.fullmatch(name) or (len(table) > 1 and name in table[name]) for name in table
    ):
        raise problem(path, line(top), f"{reprlib.repr(names)} looks like data. Add column names.")
    if titles:
        doubt(top, f"skipped the title above the names {reprlib.repr(list(table))}.")
    for end in {0, len(rows) - 1}:
        has_gap = (not cells[end] and cells.count("") == 1 < len(cells) for cells in table.values())
        if len(table) > 1 and any(has_gap):
            advice = "Delete it if it is a total or a note."
            doubt(rows[end], f"this row has gaps where no other has. {advice}")
    return table


def _count_titles(rows: Any, reach: Any) -> int:
    """Titles are narrower than the table, and have one cell each or an empty row below them."""
    first = int(reach[rows].argmax()) if rows.size else 0
    set_apart = first > 0 and rows[first] > rows[first - 1] + 1
    return first if set_apart or set(reach[rows[:first]]) == {1} else 0
