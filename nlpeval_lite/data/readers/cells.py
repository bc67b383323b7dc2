"""Split the text of a table into cells: find its separator and undo its quoting."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from nlpeval_lite.data.readers.decoding import FilePath, each_line, problem

SEPARATORS = "\t;,"  # in a tie the first wins, since sentences and decimals hold commas
SAMPLE_CHARACTERS = 200_000
DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[\t;, ]*(?=\n)', re.IGNORECASE)  # Excel's first line


class Row(NamedTuple):
    """The cells of one row, and the line of the file where it starts."""

    line: int
    cells: list[str]

    @property
    def width(self) -> int:
        """The number of cells up to the last one that is not empty."""
        width = len(self.cells)
        while not self.cells[width - 1]:
            width -= 1
        return width


def split_rows(text: str, path: FilePath) -> Iterator[Row]:
    """The rows that are not empty, without the spaces around their cells."""
    if declared := DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda mark: _fit(text[:SAMPLE_CHARACTERS], mark))

    quoted = _quoted_cell(separator)
    # Plain TSV has no quoting: there a quotation mark is a token, or part of a sentence.
    plain = separator == "\t" and (
        '"' in quoted.sub("", text)
        or any("\t" in cell and "\n" in cell for cell in quoted.findall(text))
    )
    if not plain and (' "' in text or '" ' in text):  # csv would keep spaces around quotes
        text = quoted.sub(r"\1", text)
    reader = csv.reader(
        each_line(text),
        delimiter=separator,
        quoting=csv.QUOTE_NONE if plain else csv.QUOTE_MINIMAL,
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if any(cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"a quotation mark is unmatched, or a cell is too long ({error})."
        raise problem(path, line, f'{message} Write "" for a mark inside quotes.') from None


def without_point_zero(cell: str) -> str:
    """A program that takes labels or ids for numbers may write 101 as 101.0, as pandas does."""
    return cell[:-2] if cell.endswith(".0") and cell[:-2].lstrip("-").isdigit() else cell


def _quoted_cell(separators: str) -> re.Pattern[str]:
    """A whole cell in quotes, perhaps with stray spaces around it."""
    inside_cell = f"[^{re.escape(separators)}\n]"
    return re.compile(f'(?<!{inside_cell}) *+("(?:[^"]++|"")*+") *+(?!{inside_cell})')


def _fit(sample: str, separator: str) -> int:
    """How many of the lines hold the separator equally often, outside quotes."""
    lines = [line for line in _quoted_cell(SEPARATORS).sub("x", sample).split("\n") if line.strip()]
    divided = [separator in line.strip() for line in lines]
    if not any(divided[:1]) and sum(divided) <= len(lines) / 2:
        return 0  # punctuation in a table of one column, or stray tabs at the ends of lines
    return max(Counter(line.count(separator) for line in lines if separator in line).values())
