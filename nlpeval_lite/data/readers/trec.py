"""The two TREC formats: relevance judgements (qrels) and a system's ranked results (a run)."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from unicodedata import normalize

from nlpeval_lite.data.readers.records import read_json
from nlpeval_lite.data.readers.table import TABLES, read_table
from nlpeval_lite.data.readers.text_file import FilePath, problem, read_lines, suffix_of
from nlpeval_lite.inputs.messages import plural

# A format is known by its value: qrels give each document a grade, and a run gives it a score.
COLUMNS = {"grade": "query 0 document grade", "score": "query Q0 document rank score system"}
# Where the query, the document, the value and any rank stand, by the number of columns.
LAYOUTS = {"grade": {4: [0, 2, 3], 3: [0, 1, 2]}, "score": {6: [0, 2, 4, 3]}}  # BEIR's qrels have 3
QUERY, DOCUMENT = "(q|query|topic)(id)?", "(doc|document|corpus|passage|p)(id|no)?"
# A run's table may hold the gold grades too, so only a score is its value.
VALUES = {"grade": ["grade|label|rel.*", "score"], "score": ["score"]}

# A title or a row of column names has no number in it, and a real row always has.
LONE_NUMBER = re.compile(r"(?<![^\s,;])[-+.]*\d")


class Run(dict[Any, dict[Any, float]]):
    """{query: {document: score}}, with the `ranks` that came with each query's scores, if any."""

    def __init__(self) -> None:
        self.ranks: dict[Any, list[float]] = {}

    def keep_rank(self, query: Any, rank: list[Any]) -> None:
        if rank and str(rank[0]).removesuffix(".0").isdecimal():
            self.ranks.setdefault(query, []).append(float(rank[0]))


def read_qrels(path: FilePath, *, encoding: str | None = None) -> dict[str, dict[str, int]]:
    """{query: {document: grade}} from lines of `query 0 document grade`."""
    qrels: dict[str, dict[str, int]] = {}
    for number, query, document, grade, _ in _rows(path, encoding, "grade"):
        if not grade.is_integer():
            raise problem(path, number, f"the grade is {grade}. Give a whole number such as 1.")
        if qrels.setdefault(query, {}).setdefault(document, int(grade)) != grade:
            message = f"document {document} has two different grades for query {query}."
            raise problem(path, number, f"{message} Keep one of them.")
    return qrels


def read_run(path: FilePath, *, encoding: str | None = None) -> dict[str, dict[str, float]]:
    """{query: {document: score}} from lines of `query Q0 document rank score system`.

    As in trec_eval, the scores give the order and the ranks are not used.
    """
    run = Run()
    for number, query, document, score, rank in _rows(path, encoding, "score"):
        scores = run.setdefault(query, {})
        if document in scores:
            message = f"document {document} appears twice for query {query}."
            raise problem(path, number, f"{message} Rank it once, and keep one system to a file.")
        scores[document] = score
        run.keep_rank(query, rank)
    return run


def by_query(frame: Any, name: str, is_gold: bool) -> dict[Any, dict[Any, float]]:
    """Qrels or a run from a DataFrame, as PyTerrier keeps them."""
    value_name = "grade" if is_gold else "score"
    if not (places := _places(list(map(str, frame.columns)), value_name)):
        raise ValueError(f"{name} needs the columns query, document and {value_name}.")
    nested = Run()
    for query, document, value, *rank in frame.iloc[:, places].itertuples(index=False):
        nested.keep_rank(str(query), rank)
        if nested.setdefault(str(query), {}).setdefault(str(document), value) != value:
            raise ValueError(f"{name} has document {document} twice for query {query}. Keep one.")
    return nested


def _rows(
    path: FilePath, encoding: str | None, value_name: str
) -> Iterator[tuple[int, str, str, float, Any]]:
    """The line number, query, document, value and rank, if it has one, of each row."""
    number = 0
    for number, query, document, cell, *rank in _cells(path, encoding, value_name):
        try:
            value = float(cell)
        except (ValueError, TypeError):
            value = math.nan
        if math.isnan(value):
            raise problem(path, number, f"the {value_name} is {cell!r}. Give a number, no comma.")
        if not (isinstance(query, str) and isinstance(document, str)):
            raise problem(path, number, "found a list. Give one query and one document in a row.")
        yield number, normalize("NFC", query), normalize("NFC", document), value, rank
    if not number:
        raise ValueError(f"{path} has no rows. Expected: {COLUMNS[value_name]}.")


def _cells(path: FilePath, encoding: str | None, value_name: str) -> Iterator[tuple[Any, ...]]:
    """Columns are found by their names if the file has them, and otherwise by their places."""
    rows: Iterable[Sequence[str]]
    if suffix_of(path) in set(TABLES) - {".tsv"}:
        nested: Any = read_json(path, encoding) if suffix_of(path) == ".json" else None
        is_nested = isinstance(nested, dict) and all(isinstance(x, dict) for x in nested.values())
        if is_nested and not _places(list(nested), value_name):  # pandas nests its columns too
            yield from ((1, query, *pair) for query in nested for pair in nested[query].items())
            return
        table = read_table(path, encoding=encoding)
        rows = [list(table), *zip(*table.values(), strict=True)]
    else:
        rows = map(str.split, read_lines(path, encoding=encoding))
    columns, layouts = COLUMNS[value_name], dict(LAYOUTS[value_name])
    width = 0
    for number, cells in enumerate(rows, 1):
        if not cells or cells[0] == "#":
            continue
        if not width and (places := _places(cells, value_name)):
            layouts[len(cells)] = places
            continue
        if not width and not LONE_NUMBER.search(" ".join(map(str, cells))):
            continue
        width = width or (len(cells) if len(cells) in layouts else len(columns.split()))
        if len(cells) != width:
            message = f"found {plural(len(cells), 'column')}, but expected {width}, separated by"
            advice = f"Or name the columns query, document and {value_name}."
            raise problem(path, number, f"{message} spaces or tabs: {columns}. {advice}")
        yield number, *map(cells.__getitem__, layouts[width])


def _places(titles: Sequence[str], value_name: str) -> list[int] | None:
    """Where the query, the document, the value and any rank are, if these are their names."""
    names = [re.sub(r"[\W_]", "", str(title).lower()) for title in titles]
    found = [
        [at for one in patterns for at, name in enumerate(names) if re.fullmatch(one, name)]
        for patterns in ([QUERY], [DOCUMENT], VALUES[value_name])
    ]
    rank = [at for at, name in enumerate(names) if name == "rank"]
    return [places[0] for places in found] + rank[:1] if all(found) else None
