"""JSON and JSON lines, as a table."""

import json
import re
from typing import Any

from nlpeval_lite.data.readers.text_file import FilePath, problem, read_text, suffix_of

JSON = (".json", ".jsonl", ".ndjson")
START = re.compile(r"\S")


def read_json(path: FilePath, encoding: str | None) -> Any:
    """The one value in a file, or a list if it has several. Numbers stay as they are written."""
    text, values, end = read_text(path, encoding), [], 0
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=_constant)
    try:
        while start := START.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise problem(path, error.lineno, f"this is not JSON ({error.msg}).") from None
    is_row = suffix_of(path) in JSON[1:] and not re.match(r"\s*\[\s*\{", text)
    return values[0] if len(values) == 1 and not is_row else values


def _constant(text: str) -> str | None:
    return None if text == "NaN" else text  # as Python writes a gap


def as_columns(data: Any, path: FilePath) -> dict[str, list[Any]]:
    """A nested field is named `a.b`, and bare values are named `value`. A list stays a list."""
    import pandas as pd

    rows = [row if isinstance(row, dict) else {"value": row} for row in _rows(data)]
    frame = pd.json_normalize(rows).astype(object)
    if frame.empty:
        raise ValueError(f"{path} has no data. Expected a list of objects, or one on each line.")
    columns = frame.where(frame.notna(), "").to_dict("list")
    return {name: list(map(_cell, cells)) for name, cells in columns.items()}


def _rows(data: Any) -> list[Any]:
    """An object may wrap the rows, hold the columns, or give each row under its id."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else [data]
    lists = [value for value in data.values() if isinstance(value, list)]
    if {"columns", "data"} <= data.keys():  # pandas' orient="split"
        return [dict(zip(data["columns"], row, strict=False)) for row in data["data"]]
    if len(lists) == 1 and lists[0] and isinstance(lists[0][0], dict):
        return lists[0]
    if all(isinstance(cells, dict) and all(map(str.isdecimal, cells)) for cells in data.values()):
        numbers = dict.fromkeys(number for cells in data.values() for number in cells)
        return [{name: cells.get(at) for name, cells in data.items()} for at in numbers]  # pandas
    if lists and len(data) < min(map(len, lists)) == max(map(len, lists)):
        names = [name for name in data if isinstance(data[name], list)]  # the rest sum them up
        return [dict(zip(names, row, strict=True)) for row in zip(*lists, strict=True)]
    return [{"id": k} | (v if isinstance(v, dict) else {"value": v}) for k, v in data.items()]


def _cell(value: Any) -> Any:
    return value if isinstance(value, list) else str(value).strip()
