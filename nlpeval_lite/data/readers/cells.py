"""Split a delimited file or a spreadsheet into cells. pandas does the parsing."""

import csv
import io
import re
import warnings
from collections import Counter
from typing import Any

import numpy as np

from nlpeval_lite.data.readers.text_file import (
    SPACES,
    FilePath,
    problem,
    read_bytes,
    read_text,
    suffix_of,
)
from nlpeval_lite.data.readers.workbook import valueless_cells
from nlpeval_lite.tally import Codes

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
SEPARATORS = "\t;,"  # in a tie the first wins, since sentences and decimals hold commas
DECLARED_SEPARATOR = re.compile(r'(?i)"?sep=([ -~\t])"?[\t;, ]*(?=\n)')  # Excel's first line
MAX_CELLS, MAX_COLUMNS = 10_000_000, 20_000

Grid = tuple[list[list[str]], Codes]  # the columns, padded with "", and each row's number of cells


class Unreadable(str):
    """A spreadsheet's cell that has no value. That matters only if its column is used."""

    fault: str


def refuse_unreadable(cells: list[Any]) -> None:
    if Unreadable in set(map(type, cells)):
        raise ValueError(next(cell.fault for cell in cells if isinstance(cell, Unreadable)))


def read_grid(path: FilePath, encoding: str | None, sheet: str | None = None) -> Grid:
    """Every cell as text, without the spaces around it. No row is taken for names, or dropped."""
    import pandas as pd

    if suffix_of(path) in SPREADSHEETS:
        return _sheet(path, sheet)
    text = read_text(path, encoding)
    if declared := DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda one: _fit(text[:20_000], one))

    # pandas pads a short row and forgives a stray quotation mark, so look for both first.
    bare = _unquoted(text, separator, path) if '"' in text else text
    data = text.encode()
    codes = np.frombuffer(data if bare is text else bare.encode(), np.uint8)
    cell_ends = codes[np.flatnonzero((codes == ord(separator)) | (codes == ord("\n")))]
    widths = np.diff(np.flatnonzero(cell_ends == ord("\n")), prepend=-1)
    if (len(widths) - 1) * widths.max() > MAX_CELLS or widths.max() > MAX_COLUMNS:
        limits = f"{MAX_CELLS:,} cells, in {MAX_COLUMNS:,} columns"
        raise problem(path, len(widths), f"the limit is {limits}. Split the file.")
    frame = pd.read_csv(
        io.BytesIO(data),
        sep=separator,
        names=range(widths.max()),
        quoting=csv.QUOTE_NONE if bare is text else csv.QUOTE_MINIMAL,
        dtype=object,
        na_filter=False,
        skipinitialspace=True,
        skip_blank_lines=False,
    )
    columns = [frame[at].tolist() for at in frame]
    if any(space in text for space in SPACES.replace(separator, "")) or bare is not text:
        columns = [list(map(str.strip, cells)) for cells in columns]
    if len(columns) == 1:  # a blank line has no cell, but "" is an empty one
        widths = np.array([bool(line.strip(SPACES)) for line in bare.split("\n")[:-1]], int)
    return columns, widths


def without_point_zero(cell: str) -> str:
    """A program that takes labels or ids for numbers may write 101 as 101.0, or as 1.01e+02."""
    if re.fullmatch(r"-?\d\.\d{6,}e\+0\d", cell) and float(cell).is_integer():
        return str(int(float(cell)))
    return cell.partition(".")[0] if re.fullmatch(r"-?\d+\.0+", cell) else cell


def _sheet(path: FilePath, sheet: str | None) -> Grid:
    import pandas as pd
    from python_calamine import CalamineError

    data = io.BytesIO(read_bytes(path))
    try:
        with warnings.catch_warnings(action="ignore"):  # of the libraries' own future
            book = pd.read_excel(
                data, None, header=None, dtype=str, na_filter=False, engine="calamine"
            )
    except CalamineError as error:
        raise ValueError(f"{path} is damaged, or is no spreadsheet ({error}).") from None
    filled = [name for name, frame in book.items() if frame.size]
    if sheet is not None and sheet not in filled:
        advice = "Name a sheet for each file, in their order, with sheet=."
        raise ValueError(f"{path} has no sheet {sheet!r} with data. It has {filled}. {advice}")
    if len(chosen := [name for name in filled if sheet in (name, None)]) != 1:
        raise ValueError(f"{path} has data in the sheets {filled}. Choose one with sheet=.")
    frame = book[chosen[0]]
    frame = frame.replace(r"^(\d{4}-\d\d-\d\d) 00:00:00$", r"\1", regex=True)  # a date has no hour
    is_xlsx = suffix_of(path) in SPREADSHEETS[:2] and data.getvalue().startswith(b"PK")
    faults = list(valueless_cells(data.getvalue(), chosen[0])) if is_xlsx else []
    # pandas leaves out the last rows and columns if it finds no value in them.
    height = max([len(frame), *(row + 1 for _, row, _ in faults)])
    width = max([len(frame.columns), *(column + 1 for column, *_ in faults)])
    frame = frame.reindex(index=range(height), columns=range(width), fill_value="")
    columns = [list(map(str.strip, frame[at].tolist())) for at in frame]
    for column, row, fault in faults:
        columns[column][row] = cell = Unreadable("#N/A")
        cell.fault = f"In {path}, {fault}"
    return columns, np.full(height, width)


def _unquoted(text: str, separator: str, path: FilePath) -> str:
    """The text with an x for each cell in quotes, or the text itself if its quotes are text."""
    quoted = _quoted_cell(separator, text)
    bare = quoted.sub("x", text)
    if separator == "\t":  # in plain TSV a quotation mark is a token, or part of a sentence
        plain = '"' in bare or any("\t" in cell and "\n" in cell for cell in quoted.findall(text))
        return text if plain else bare
    if '"' in bare and (opened := re.search(f'(?m)(^|{re.escape(separator)}) *"[^,;\n]*', bare)):
        line = text.count("\n", 0, text.rfind(opened[0])) + 1
        raise problem(path, line, 'a quotation mark is unmatched. Write "" for one inside quotes.')
    return bare


def _quoted_cell(separators: str, text: str) -> re.Pattern[str]:
    """A whole cell in quotes. A pattern that can start with the quotation mark is much faster."""
    inside = f"[^{re.escape(separators)}\n]"
    start = f'(?<!{inside}) *+"' if re.search('"(?<= ")', text) else f'"(?<!{inside}")'
    return re.compile(f'{start}(?:[^"]++|"")*+" *+(?!{inside})')


def _fit(sample: str, separator: str) -> int:
    """How many of the lines hold the separator equally often, outside quotes."""
    lines = list(filter(str.strip, _quoted_cell(SEPARATORS, sample).sub("x", sample).split("\n")))
    divided = [separator in line.strip() for line in lines]
    are_decimals = all(re.fullmatch(r"-?\d+(,\d+)?", line) for line in lines[1:-1])
    if not any(divided[:1]) and (sum(divided) <= len(lines) / 2 or are_decimals):
        return 0  # punctuation in a table of one column, or stray tabs at the ends of lines
    return max(Counter(line.count(separator) for line in lines if separator in line).values())
