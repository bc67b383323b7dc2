"""Tables, as programs and spreadsheets save them."""

import re
import reprlib
import unicodedata
import warnings
from itertools import compress
from typing import Any

import numpy as np

from nlpeval_lite.data.readers.cells import SPREADSHEETS, Grid, read_grid, refuse_unreadable
from nlpeval_lite.data.readers.records import JSON, as_columns, read_json
from nlpeval_lite.data.readers.text_file import FilePath, problem, suffix_of
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.tally import Codes, Counts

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
    table = named_columns(read_grid(path, encoding, sheet), path)
    for cells in table.values():
        refuse_unreadable(cells)
    return table


class Layout:
    """Where a grid has its names and its data. Rows count from 0."""

    def __init__(self, grid: Grid, path: FilePath) -> None:
        self.path, (self.columns, self.widths) = path, grid
        self.reach = np.zeros(len(self.widths), int)  # each row's last column with text, from 1
        for count, cells in enumerate(self.columns, 1):
            self.reach[slice(None) if all(cells) else np.fromiter(map(bool, cells), bool)] = count
        rows = np.flatnonzero(self.reach)
        self.titles = self._count_titles(rows[: MAX_TITLE_ROWS + 1])
        if len(rows) - self.titles < 2:
            raise ValueError(f"{path} has no data. Expected column names, then rows.")
        self.top = rows[self.titles]
        self.names = [cells[self.top] for cells in self.columns]
        self.is_data = self._data_rows()

    def _count_titles(self, rows: Codes) -> int:
        """Titles are narrower than the table, and have one cell each or an empty row below."""
        widest = int(self.reach[rows].argmax()) if rows.size else 0
        set_apart = widest > 0 and rows[widest] > rows[widest - 1] + 1
        return widest if set_apart or set(self.reach[rows[:widest]]) == {1} else 0

    def _data_rows(self) -> Counts:
        """The rows below the names, but for empty ones, and the names again in joined files."""
        width = self.reach[self.top]
        is_lone = sum(map(any, self.columns)) == 1 and width == len(self.columns)
        has_cells = (self.widths if is_lone else self.reach) > 0  # a lone column keeps its gaps
        is_data = has_cells & (np.arange(len(has_cells)) > self.top)
        if width > 1 and self.names[width - 1] in self.columns[width - 1][self.top + 1 :]:
            is_data &= [list(row) != self.names for row in zip(*self.columns, strict=True)]
        return is_data

    def data(self) -> list[list[str]]:
        """Each column's cells in those rows. A slice is much quicker, where it will do."""
        if self.is_data[self.top + 1 :].all():
            return [cells[self.top + 1 :] for cells in self.columns]
        return [list(compress(cells, self.is_data)) for cells in self.columns]

    def line(self, row: int) -> int:
        """A cell in quotes may span lines."""
        return int(row) + 1 + sum("".join(cells[:row]).count("\n") for cells in self.columns)

    def fault(self, row: int, message: str) -> ValueError:
        return problem(self.path, self.line(row), message)

    def warn(self, row: int, message: str) -> None:
        warnings.warn(f"{self.path}, line {self.line(row)}: {message}", stacklevel=4)


def named_columns(
    grid: Grid, path: FilePath, *, repeats: bool = False, is_named: bool = False
) -> dict[str, list[str]]:
    """`repeats` keeps the first of equal names. `is_named` says that the names are no data."""
    layout, table = Layout(grid, path), dict[str, list[str]]()
    _refuse_other_shapes(layout)
    for at, (written, cells) in enumerate(zip(layout.names, layout.data(), strict=True)):
        name = unicodedata.normalize("NFC", written) or f"column {at + 1}"
        if name in table and not repeats:
            raise layout.fault(layout.top, f"two columns are named {name!r}. Give distinct names.")
        if at and not written and any(cells):  # pandas leaves only its index without a name
            layout.warn(layout.top, f"{name} has no name. Keep all the names in this one row.")
        if written or any(cells):
            table.setdefault(name, cells)
    are_data = (
        NUMBER.fullmatch(name) or (len(table) > 1 and name in table[name]) for name in table
    )
    if not layout.is_data.any() or (all(are_data) and not is_named):
        message = f"{reprlib.repr(layout.names)} looks like data. Add column names."
        raise layout.fault(layout.top, message)
    if layout.titles:
        layout.warn(layout.top, f"skipped the title above the names {reprlib.repr(list(table))}.")
    _point_out_totals(layout, list(table.values()))
    return table


def _refuse_other_shapes(layout: Layout) -> None:
    top, width = layout.top, layout.reach[layout.top]
    if re.match(r'\{\s*"|\[\s*["{\[]|[\[{]$', layout.names[0]):
        raise layout.fault(top, "this is JSON. End the file's name in .json or .jsonl.")
    is_uneven = (layout.widths < width) | (layout.reach > layout.widths[top])
    for row in np.flatnonzero(layout.is_data & is_uneven).tolist():
        raise layout.fault(
            row,
            f"found {plural(layout.widths[row], 'cell')}, but line {layout.line(top)} names "
            f"{width}: {reprlib.repr(layout.names)}. Fill each row, put quotes around a cell with "
            "the separator, and remove notes.",
        )


def _point_out_totals(layout: Layout, columns: list[list[str]]) -> None:
    """A first or last row is suspect if it has the only gap of some column."""
    rows = np.flatnonzero(layout.is_data)
    for end in {0, len(rows) - 1} if columns[1:] else ():
        if any(not cells[end] and cells.count("") == 1 < len(cells) for cells in columns):
            advice = "Delete it if it is a total or a note. If not, has a column slipped?"
            layout.warn(rows[end], f"this row has gaps where no other has. {advice}")
