"""Refuse a reading if another is as likely, and would give another score."""

from collections import Counter
from itertools import chain

from nlpeval_lite.data.readers import read_bio
from nlpeval_lite.data.readers.table import TABLES
from nlpeval_lite.data.readers.text_file import suffix_of
from nlpeval_lite.inputs.texts import is_unspaced
from nlpeval_lite.reports.items import Items, are_numbers
from nlpeval_lite.reports.names import OUTPUT, known, named
from nlpeval_lite.reports.options import SENTENCE_TASKS, TEXT_TASKS, Options
from nlpeval_lite.reports.read.marks import SAMPLE, marks_in

RARE = 0.05  # if fewer items than this have a label of their own, a lone first one may be a name


def refuse_doubtful(sides: list[list[Items]], options: Options) -> None:
    task, files = options.task, list(chain(*sides))
    if task == "rankings":
        return
    if isinstance(options.column, str) and not any(items.column for items in files):
        raise ValueError(f"No data has named columns, so none is {options.column!r}. Leave it out.")
    # Naming the formats as they were read keeps this reading, and ends the doubts about it.
    formats = [side[0].format for side in sides]
    settled = formats if len(set(formats)) > 1 else formats[0]
    or_else = f"To score it as it stands, pass format={settled!r}."
    _refuse_names([side[0] for side in sides], task, or_else)
    if task in TEXT_TASKS:
        _refuse_marks(files, task, or_else)
    if task in SENTENCE_TASKS and files[0].path and not files[0].is_trusted:
        _refuse_labels(files[0], or_else)


def _refuse_names(files: list[Items], task: str, or_else: str) -> None:
    """A first line is in doubt if every file has such a one, or if it makes its file the longer."""
    doubtful = [items for items in files if _may_start_with_name(items, task)]
    shortest = min(len(items.values) for items in files)
    if len(doubtful) == len(files) or any(len(one.values) == shortest + 1 for one in doubtful):
        first, names = doubtful[0], [x.values[0] if x in doubtful else None for x in files]
        column = names if len(set(names)) > 1 else names[0]
        advice = "delete it" if "0" in names else f"pass column={column!r:.200}"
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
        is_usual = bool(known([first])) or (first == "0" and task != "answers")
        return bool(rest) and first not in rest and (is_usual or (is_table and is_lone_word))
    if are_numbers([first]):
        return first == "0" and is_table and not items.column  # as pandas names a column
    lone = sum(times == 1 for times in Counter(rest).values())
    return first not in rest and (lone < RARE * len(rest) or is_table)


def _refuse_marks(files: list[Items], task: str, or_else: str) -> None:
    """A cell or a string is plainly one item. There a mark may be text, if every side has it."""
    texts = ([text for text in one.values[:SAMPLE] if isinstance(text, str)] for one in files)
    found = [dict(marks_in(sample, are_answers=task == "answers")) for sample in texts]
    for items, marks in zip(files, found, strict=True):
        are_lines = items.path and items.format != "table"
        for mark, example in marks.items():
            is_text = mark.may_be_text and not are_lines and all(mark in other for other in found)
            if not (is_text or items.is_trusted):
                raise mark.refusal(items.name, example, or_else)


def _refuse_labels(gold: Items, or_else: str) -> None:
    """Labels, read as sentences, would get a plausible and meaningless score."""
    sample = [str(text) for text in gold.values[:SAMPLE] if text]
    longest = max((len(text.split()) for text in sample), default=0)
    are_labels = longest == 1 or (longest <= 3 and 0 < len(set(sample)) <= len(sample) / 5)
    if are_labels and not is_unspaced(sample):
        raise ValueError(
            f"{gold.name} has labels such as {sample[0]!r:.40}, not sentences. Choose the task "
            f'"labels" or "answers". {or_else}'
        )


def refuse_gold_as_output(gold: Items, output: Items, options: Options) -> None:
    """An output's file may hold the gold answers too, which would get a perfect score."""
    if output.column == options.column and (others := named(output.keys, OUTPUT)):
        raise ValueError(
            f"{output.name} has both {output.column!r} and {others[0]!r}. Name the column of each "
            f"file, as in column={[output.column, others[0]]}."
        )
    is_copy = output.path and "text" in output.keys and output.values == gold.values
    for one in (output, gold) if is_copy and not output.column else ():
        if one.path and not one.column and _has_two_taggings(one):
            raise ValueError(
                f"{one.name} ends in two columns of tags, and the last is the same on both sides. "
                "Number the gold column and the system's, as in column=[-2, -1] or [-1, -2]."
            )


def _has_two_taggings(items: Items) -> bool:
    try:
        before, last = (set(chain(*x)) - {"O"} for x in (read_bio(items.path, -2), items.values))
    except ValueError:  # not CoNLL columns
        return False
    return len(before & last) >= len(before) / 2
