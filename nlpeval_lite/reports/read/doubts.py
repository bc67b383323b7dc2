"""Refuse a reading if another is as likely, and would give another score."""

import re
from collections import Counter
from itertools import chain

from nlpeval_lite.data.readers.table import TABLES
from nlpeval_lite.data.readers.text_file import suffix_of
from nlpeval_lite.inputs.texts import is_unspaced
from nlpeval_lite.reports.items import Items, are_numbers
from nlpeval_lite.reports.names import HINTS, known
from nlpeval_lite.reports.options import SENTENCE_TASKS, TEXT_TASKS, Options
from nlpeval_lite.reports.read import ids, marks
from nlpeval_lite.reports.read.marks import Mark, sample_of

RARE = 0.05  # if fewer items than this have a label of their own, a lone first one may be a name


def refuse_doubtful(sides: list[list[Items]], options: Options) -> None:
    task, files = options.task, list(chain(*sides))
    if isinstance(options.column, str) and not any(items.column for items in files):
        raise ValueError(f"No data has named columns, so none is {options.column!r}. Leave it out.")
    # Naming the formats as they were read keeps this reading, and ends the doubts about it.
    or_else = f"To score it as it stands, pass {_option('format', [x[0].format for x in sides])}."
    if task != "rankings":
        _refuse_names([side[0] for side in sides], task, or_else)
    if task in TEXT_TASKS:
        _refuse_marks(sides, task, or_else)
    if task in SENTENCE_TASKS and files[0].path and not files[0].is_trusted:
        _refuse_labels(files[0], or_else)


def _option(name: str, values: list[str | None]) -> str:
    """An option as the user would write it: with one value for all the data, or one for each."""
    return f"{name}={values if len(set(values)) > 1 else values[0]!r:.200}"


def _refuse_names(files: list[Items], task: str, or_else: str) -> None:
    """A first line is in doubt if every file has such a one, or if it makes its file the longer."""
    doubtful = [items for items in files if _may_start_with_name(items, task)]
    shortest = min(len(items.values) for items in files)
    if len(doubtful) == len(files) or any(len(one.values) == shortest + 1 for one in doubtful):
        first, names = doubtful[0], [x.values[0] if x in doubtful else None for x in files]
        can_be_named = "0" not in names and (task not in TEXT_TASKS or first.format == "table")
        advice = f"pass {_option('column', names)}" if can_be_named else "delete it"
        raise ValueError(
            f"Is {first.values[0]!r:.60}, at the top of {first.name}, an item or a column's name? "
            f"If a name, {advice}. {or_else}"
        )


def _may_start_with_name(items: Items, task: str) -> bool:
    """True if a file has no row of names that we know, but its first item is unlike the others."""
    is_bare = not items.column or items.column.lstrip("-").isdecimal()
    if not (items.path and is_bare) or items.is_trusted or items.nested or "id" in items.keys:
        return False
    first, *rest = items.values
    is_table = bool(items.column) or suffix_of(items.path) in TABLES
    if task in TEXT_TASKS:
        is_lone_word = " " not in first and sum(" " in text for text in rest) > 0.8 * len(rest)
        short = [text for text in items.values[:10] if len(text.split()) < 4]
        name_like = [text for text in short if re.search(HINTS, text) or known([text])]
        is_usual = name_like == [first] or (first == "0" and task != "answers")
        return bool(rest and first not in rest and (is_usual or (is_table and is_lone_word)))
    if are_numbers([first]):
        return first == "0" and is_table and not items.column  # as pandas names a column
    lone = sum(times == 1 for times in Counter(rest).values())
    return first not in rest and (lone < RARE * len(rest) or is_table)


def _refuse_marks(sides: list[list[Items]], task: str, or_else: str) -> None:
    files = list(chain(*sides))
    sought = marks.IN_ANSWERS if task == "answers" else marks.IN_SENTENCES
    samples = [sample_of(items.values) for items in files]
    for items, sample in zip(files, samples, strict=True):
        for mark in () if items.is_trusted else sought:
            if example := mark.example(sample):
                needed = marks.ANYWHERE if _are_lines(items) else marks.IN_CELLS
                if mark.is_text < needed or any(map(mark.is_lacking, samples)):
                    shown = example if len(example) < 70 else f"{example[:40]} … {example[-25:]}"
                    remedy = _remedy(mark, items, sides)
                    raise ValueError(
                        f"{items.name} has {mark.name}, as in {shown!r}. {remedy} {or_else}"
                    )


def _are_lines(items: Items) -> bool:
    return bool(items.path) and items.format != "table"


def _remedy(mark: Mark, items: Items, sides: list[list[Items]]) -> str:
    """An option is named only if it would give the bare text."""

    def option(format: str) -> str:
        have_it = (_are_lines(x) and mark.example(sample_of(x.values)) for x, *_ in sides)
        return _option("format", [format if has_it else None for has_it in have_it])

    if _are_lines(items) and mark is marks.JSON:
        return f"If it is valid JSON, pass {option('json')}. If not, keep only the text."
    if _are_lines(items) and mark is marks.TABS:
        return "Choose with column=: a name, or a number such as -1."
    if _are_lines(items) and items.format == "lines":
        for reading in ids.readings(sample_of(items.values), items.name):
            are_ids = all(map(ids.CODE.match, reading.keys["id"]))
            if are_ids and not any(one.example(reading.values) for one in marks.IN_SENTENCES):
                return f"Remove them, or if each line has an id, pass {option('ids')}."
    return "Keep only the text."


def _refuse_labels(gold: Items, or_else: str) -> None:
    """Labels, read as sentences, would get a plausible and meaningless score."""
    sample = sample_of(gold.values)
    longest = max((len(text.split()) for text in sample), default=0)
    are_labels = longest == 1 or (longest <= 3 and 0 < len(set(sample)) <= len(sample) / 5)
    if are_labels and not is_unspaced(sample):
        raise ValueError(
            f"{gold.name} has labels such as {sample[0]!r:.40}, not sentences. Choose the task "
            f'"labels" or "answers". {or_else}'
        )
