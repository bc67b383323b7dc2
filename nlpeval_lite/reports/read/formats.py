"""Choose the reader of a file: by `format`, or else by its suffix and its layout."""

import re
from itertools import groupby
from typing import Any

from nlpeval_lite.data.readers import read_bio, read_conllu, read_lines, read_qrels, read_run
from nlpeval_lite.data.readers.cells import DECLARED_SEPARATOR, SPREADSHEETS, Grid, read_grid
from nlpeval_lite.data.readers.records import JSON, as_columns, read_json
from nlpeval_lite.data.readers.table import TABLES, named_columns
from nlpeval_lite.data.readers.text_file import suffix_of
from nlpeval_lite.inputs.lists import is_missing
from nlpeval_lite.inputs.messages import one_of
from nlpeval_lite.reports.items import Columns, Items, are_numbers
from nlpeval_lite.reports.names import known, may_be_id, role_of
from nlpeval_lite.reports.options import FORMATS, TEXT_TASKS, Options
from nlpeval_lite.reports.read.ids import labels_with_ids, texts_with_ids
from nlpeval_lite.reports.read.marks import JSON as JSON_MARK
from nlpeval_lite.reports.read.marks import OF_FORMATS, sample_of
from nlpeval_lite.reports.read.sources import Source

CONLL, SHEETS = (".conll", ".bio", ".iob"), (".csv", *SPREADSHEETS)
CONLLU_WORD = re.compile(r"1(-\d+)?(\s+\S+){9}")
TAGS = re.compile(r"((O|[BIESLU]-\S+)( +|$))+")
TOTAL = re.compile(
    r"(?i)(grand |m[ai]cro |weighted )?(totals?|sum|mean|average|avg|overall|all|corpus)( \w+)?\W?"
)
SEPARATOR = re.compile("[\t;,]")
AS_IT_STANDS = "To score every line as it stands, pass format='lines'."


def load(source: Source, options: Options) -> Any:
    """The content of a file: a table, a list or Items."""
    task, path, suffix = options.task, source.path, suffix_of(source.path)
    one_of(source.format or FORMATS[0], FORMATS, "format")
    if task == "rankings":
        return (read_qrels if source.is_gold else read_run)(path, encoding=source.encoding)
    if source.format in ("table", "json") or suffix in JSON:
        return load_table(source)
    if suffix in SPREADSHEETS:
        rows = zip(*read_grid(path, None, source.sheet)[0], strict=True)
        lines = [line for row in rows if (line := "\t".join(row).strip()) or task in TEXT_TASKS]
    else:
        lines = read_lines(path, encoding=source.encoding)
    if not (any(lines) or source.format) and (source.is_gold or task not in TEXT_TASKS):
        raise ValueError(f"{source.name} has only blank lines. Expected an item on each line.")

    if any(lines) and _starts_with_names(source, list(filter(None, lines[:1000])), task):
        return load_table(source)
    if source.format == "lines":
        return lines
    if source.format == "ids" or (suffix == ".trn" and task in TEXT_TASKS):
        return texts_with_ids(lines, source.name, is_known=True)
    if task in TEXT_TASKS:
        has_columns = isinstance(source.column, int) and any("\t" in line for line in lines)
        is_table = suffix in TABLES or has_columns
        return load_table(source) if is_table else texts_with_ids(lines, source.name)
    if suffix not in TABLES:
        _refuse_other_formats(lines, source.name)
        if options.multilabel:
            return lines  # a blank line is an empty set
        if task == "scores" and "" in lines[: sum(map(bool, lines))]:
            raise ValueError(f"Line {lines.index('') + 1} of {source.name} has no score. Add it.")
    if source.column is None and " " in "".join(lines) and all(map(TAGS.fullmatch, lines)):
        return [line.split() for line in lines]  # a sentence's tags on each line
    if task == "spans":
        return load_table(source) if suffix in SHEETS else _conll(source)
    return _labels(source, lines)


def _refuse_other_formats(lines: list[str], name: str) -> None:
    for mark in OF_FORMATS:
        if example := mark.example(sample_of(lines)):
            remedy = "End its name in .json or .jsonl, or pass format='json' for it."
            remedy = remedy if mark is JSON_MARK else "Keep only one item on each line."
            message = f"{name} has {mark.name}, as in {example!r:.60}."
            raise ValueError(f"{message} {remedy} {AS_IT_STANDS}")


def _starts_with_names(source: Source, lines: list[str], task: str) -> bool:
    """Names are usual ones, or the one that was asked for, or the only word above numbers."""
    if not lines or DECLARED_SEPARATOR.match(f"{lines[0]}\n"):
        return bool(lines)
    titles, *rows = ([cell.strip(' "') for cell in SEPARATOR.split(line)] for line in lines)
    is_table = suffix_of(source.path) in TABLES
    if source.format and not is_table:
        return False
    if titles[-1] and any(row[-1] == titles[-1] and (row != titles or not row[1:]) for row in rows):
        return False  # an answer, since it comes again. Only joined files repeat a whole row
    if source.column in titles:
        return True
    if task in TEXT_TASKS:  # a sentence may start with "Text,"
        return len(known(titles)) >= (1 if is_table else max(2, len(titles)))
    is_word = not (are_numbers(lines[:1]) or is_missing(lines[0].lower()))
    return bool(known(titles) or (is_word and rows and are_numbers(lines[1:])))


def _labels(source: Source, lines: list[str]) -> Any:
    """CoNLL-U, CoNLL columns, a table, or a label or a score on each line, perhaps with an id."""
    suffix, name, is_numbered = suffix_of(source.path), source.name, isinstance(source.column, int)
    blocks = [list(block) for is_filled, block in groupby(lines, bool) if is_filled]
    filled = list(filter(None, lines))
    first = next((line for line in filled if not line.startswith("#")), "")
    if suffix == ".conllu" or (CONLLU_WORD.fullmatch(first) and suffix not in TABLES):
        if is_numbered:
            raise ValueError(f"{name} is CoNLL-U, so its UPOS column is scored. Leave out column=.")
        return read_conllu(source.path, encoding=source.encoding)
    if suffix in CONLL:
        return _conll(source)
    if (not is_numbered or source.column in (1, -1)) and (pairs := labels_with_ids(filled)):
        return Items(name, list(pairs.values()), {"id": list(pairs)}, format="ids")
    in_columns = blocks[1:] and all(len(line.split()) > 1 for line in filled)
    if (in_columns or is_numbered) and suffix not in SHEETS:
        return _conll(source)
    divided = [bool(SEPARATOR.search(line, 1)) for line in filled[:1000]]
    if is_numbered or sum(divided) > len(divided) / 2:
        return load_table(source)
    phrases = {line for line in set(filled) if re.search("[ |:=]", line)}
    if len(phrases) > max(len(filled) / 2, 0.9 * len(set(filled))):
        raise ValueError(
            f"{name} has lines such as {filled[0]!r:.60}, which do not look like labels. "
            "If they are columns, give the number of the labels' column, such as column=-1. "
            f"{AS_IT_STANDS}"
        )
    if all(line[0] == line[-1] == '"' for line in filled) or suffix in TABLES:  # as R writes them
        blocks = [[line.strip('"') for line in block] for block in blocks]
    return blocks if blocks[1:] else blocks[0]


def _conll(source: Source) -> Any:
    column = source.column if isinstance(source.column, int) else -1
    return read_bio(source.path, column, encoding=source.encoding)


def load_table(source: Source, *, any_names: bool = False) -> Columns:
    """Columns by their names, or by their numbers if `column` is a number."""
    path, name = source.path, source.name
    if source.format == "json" or suffix_of(path) in JSON:
        return as_columns(read_json(path, source.encoding), path)
    grid = read_grid(path, source.encoding, source.sheet)
    if isinstance(source.column, int):
        return _numbered(grid, name)
    table = named_columns(grid, path)
    if not source.format:
        _refuse_totals(table, name)
    titles = list(table)
    has_names = known(table) or may_be_id(titles[0]) or are_numbers(table[titles[-1]][-1:])
    if not (has_names or any_names or source.column):
        raise ValueError(
            f"Is the first row of {name}, {list(table)!r:.200}, names or data? Choose "
            "with column=: a name, or a number such as -1 if there are no names."
        )
    return table


def _refuse_totals(table: Columns, name: str) -> None:
    """Such a row has numbers, and its id is a word such as Total, or the only word of them all."""
    for place, (title, cells) in enumerate(table.items()):
        if role_of(title) == "text" or (place and role_of(title) != "id"):
            continue
        for at, others in (0, cells[1:]), (-1, cells[:-1]):
            is_odd = not any(map(str.isdigit, cells[at])) and all(map(str.isdecimal, others))
            is_total = TOTAL.fullmatch(cells[at]) or (is_odd and role_of(title) and others[2:])
            if is_total and any(are_numbers([column[at]]) for column in table.values()):
                advice = "If it is a total, delete it. If not, give it an id like the others."
                raise ValueError(f"The row {cells[at]!r} of {name} looks like no item. {advice}")


def _numbered(grid: Grid, name: str) -> Columns:
    all_rows = zip(zip(*grid[0], strict=True), grid[1], strict=True)
    rows = [row for row, cells in all_rows if any(row) or cells == len(row) == 1]
    rows = rows[1:] if rows and known(rows[0]) else rows
    table = {str(at): list(cells) for at, cells in enumerate(zip(*rows, strict=True)) if any(cells)}
    if any(sum(map(bool, cells)) < len(cells) / 2 for cells in table.values()):
        raise ValueError(f"Some rows of {name} have more cells than the others. Mend them.")
    return table
