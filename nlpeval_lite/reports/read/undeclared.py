"""Refuse files whose format or column has to be declared, with the options that do so."""

import json
import re
from collections import Counter
from typing import Any, NamedTuple

from nlpeval_lite.inputs.messages import quoted
from nlpeval_lite.reports.items import Items, numbers_in
from nlpeval_lite.reports.names import NAME
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.read.ids import have_ids
from nlpeval_lite.reports.read.sources import Source

SAMPLE = 1000  # lines
TIMES = re.compile(r"\d\s*-->\s*\d|\d:\d\d:\d\d[.,]\d+,\d+:\d\d:\d\d")
ELEMENT = re.compile(r"<[\w?!/][^>]*>(.*</[\w:]+>)?")
CONLLU_WORD = re.compile(r"[\d.-]+(\t[^\t]+){9}")


class Need(NamedTuple):
    """What is unclear about a file, and the options that settle it, if any do."""

    text: str
    format: str | None = None
    column: str | int | None = None
    was_lines: bool = False


def refuse(needs: dict[int, Need], sources: list[Source]) -> None:
    """One message gives the options for all the data, so that it need be followed only once."""
    given = {source.argument: source for source in sources}

    def setting(option: str, new: dict[int, object]) -> str:
        values = [new.get(at) or getattr(source, option) for at, source in given.items()]
        return f"{option}={values if len(set(values)) > 1 else values[0]!r}"

    new = {x: {at: getattr(need, x) for at, need in needs.items()} for x in ("format", "column")}
    settings = [setting(option, new[option]) for option in new if any(new[option].values())]
    lines = [need.text for need in needs.values()][:3]
    is_headed = any(need.was_lines and isinstance(need.column, str) for need in needs.values())
    if all(need.format or need.column for need in needs.values()):
        verb = "If the first line holds names, pass" if is_headed else "Pass"
        lines.append(f"{verb} {' and '.join(settings)}.")
    else:
        lines.append("Keep only the text, with one item on each line.")
    if is_headed:
        lines.append("But if a file's first line is an item, and not names, give -1 for it.")
    elif any(new["column"].values()):
        lines.append("Give a column's name, or its number if it has none: -1 is the last.")
    if "json" in new["format"].values():
        lines.append("If the field has no documented name, name it with column= too.")
    if plain := [at for at, need in needs.items() if need.was_lines]:
        as_lines = setting("format", dict.fromkeys(plain, "lines"))
        lines.append(f"To score every line as it stands, pass {as_lines} and check=False.")
    raise ValueError(" ".join(lines))


def other_format(source: Source, items: Items, options: Options) -> Need | None:
    """For a file that was read as plain lines, but is certainly in another format."""
    if items.format != "lines" or source.format:
        return None
    lines = [line for line in items.flattened().values[:SAMPLE] if line]
    if not lines or not (found := _format_of(lines, options)):
        return None
    text = f"{source.name} has {found.text}, and not plain lines: it starts {quoted(lines[0])}."
    return found._replace(text=text, was_lines=True)


def _format_of(lines: list[str], options: Options) -> Need | None:
    def share(found: Any) -> float:
        return sum(map(bool, found)) / len(lines)

    if lines[0][0] in "[{" and _is_json(lines):
        return Need("JSON", "json")
    if share(map(TIMES.search, lines)) > 1 / 5:
        return Need("subtitles")
    if share(ELEMENT.fullmatch(x) and "/" in x for x in lines) > 1 / 2 or lines[0][:5] == "<?xml":
        return Need("markup")
    if share(map(CONLLU_WORD.fullmatch, lines)) > 1 / 2:
        return Need("CoNLL-U", "conllu" if options.task == "labels" else None)
    rows = [line for line in lines if not line.startswith(("# ", "-DOCSTART-"))] or lines
    if all(" ||| " in row for row in rows):
        return Need("columns")
    if options.multilabel:  # separators are due there
        return None
    separators = "\t,; " if options.task == "labels" else "\t"
    for separator in (separator for separator in separators if _are_columns(rows, separator)):
        ids = {row.split(separator)[0] for row in rows if row.count(separator) == 1}
        if len(ids) == len(rows) and all(re.fullmatch(r"\S*\d\S*", one) for one in ids):
            return Need("ids", "ids")
        return Need("columns", column=_last_column(rows, separator))
    return Need("ids", "ids") if have_ids(rows) else None


def _last_column(rows: list[str], separator: str) -> str | int:
    """Its name, if the first row is words that never come again, and few other rows are."""
    cells = [[cell.strip(' "') for cell in row.split(separator)] for row in rows]
    counts = Counter(row[-1] for row in cells)
    are_names = [
        counts[row[-1]] == 1 and all(map(NAME.fullmatch, row)) and not numbers_in(row)
        for row in cells
    ]
    is_headed = are_names[0] and sum(are_names[1:]) < len(rows) / 10
    return cells[0][-1] if is_headed and separator != " " else -1


def _is_json(lines: list[str]) -> bool:
    if lines[0] in "[{" or all(line[0] + line[-1] in ("{}", "[]") for line in lines):
        try:
            json.loads(lines[0] if lines[0] not in "[{" else "\n".join(lines))
        except json.JSONDecodeError as error:
            return error.lineno >= SAMPLE  # the sample ends before the file does
        return True
    return False


def _are_columns(rows: list[str], separator: str) -> bool:
    """Labels may hold a comma or a space too. But labels repeat, and rows hardly do."""
    if separator == "\t":
        return sum("\t" in row for row in rows) >= 0.9 * len(rows)
    distinct = {tuple(row.split(separator)) for row in rows}
    are_even = len(set(map(len, distinct))) == 1 and separator in rows[0]
    are_varied = len(distinct) > min(2 / 3 * len(rows), 50)
    ends_repeat = len({cells[-1] for cells in distinct}) <= len(distinct) / 2
    return are_even and are_varied and ends_repeat
