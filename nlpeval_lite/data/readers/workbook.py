"""The cells of an .xlsx sheet that hold no value, which pandas would give as empty or as 0."""

import re
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

ERROR = re.compile(r'<c r="([A-Z]+)(\d+)"[^>]* t="e"')
BLANK_FORMULA = re.compile(r'<c r="([A-Z]+)(\d+)"[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v>0?</v>)?</c>')
MERGED = re.compile(r'<mergeCell ref="([A-Z]+)(\d+):\1(\d+)"')  # down one column


def valueless_cells(data: bytes, sheet: str) -> Iterator[tuple[int, int, str]]:
    """The column and the row of each, counted from 0, and what is wrong with it."""
    with ZipFile(BytesIO(data)) as files:
        book, links = (files.read(f"xl/{x}") for x in ("workbook.xml", "_rels/workbook.xml.rels"))
        [entry] = (x for x in fromstring(book).iterfind(".//{*}sheet") if x.get("name") == sheet)
        link_id = next(value for name, value in entry.items() if name.endswith("}id"))
        [link] = (x for x in fromstring(links) if x.get("Id") == link_id)
        text = files.read("xl/" + link.attrib["Target"].removeprefix("/xl/")).decode()
    for column, row in ERROR.findall(text):
        yield _cell(column, int(row), "holds an error, such as #N/A. Mend it")
    # A program that cannot calculate its formulas asks Excel to do so.
    for column, row in BLANK_FORMULA.findall(text) if b'fullCalcOnLoad="1"' in book else ():
        yield _cell(column, int(row), "has a formula that was never calculated. Open and save it")
    for column, first, last in MERGED.findall(text):
        if int(last) > int(first):
            yield _cell(column, int(first) + 1, "is merged with the one above. Fill in every row")


def _cell(letters: str, row: int, fault: str) -> tuple[int, int, str]:
    column = sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(letters)))
    return column - 1, row - 1, f"cell {letters}{row} {fault}."
