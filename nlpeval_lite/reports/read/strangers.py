"""Find a column that would change the agreement if it were taken for one more annotator."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from nlpeval_lite.reports.items import Columns, are_numbers, name_each_row, numbers_in
from nlpeval_lite.reports.names import MAYBE_SUMMARY, named

Doubt = tuple[str, str]  # a column, and why it may be no annotator
MAX_COMPARED = 30  # columns. Among more, one stranger changes little
ENOUGH_ITEMS = 15  # for a person to stray from the others' mean at least once


def find_stranger(labels: Columns, keys: Columns) -> Doubt | None:
    is_numeric = are_numbers({label for cells in labels.values() for label in cells} - {None})
    return next(_doubts(labels, keys, is_numeric), None)


def _doubts(labels: Columns, keys: Columns, is_numeric: bool) -> Iterator[Doubt]:
    titles, used = list(labels), {title: set(cells) - {None} for title, cells in labels.items()}
    users = Counter(label for found in used.values() for label in found)
    own = {title: sum(users[x] == 1 for x in found) / len(found) for title, found in used.items()}
    are_measurements = is_numeric and min(own.values()) > 0.25
    if own[oddest := max(own, key=own.__getitem__)] > 0.5 and not are_measurements:
        yield oddest, "Most of its values are in no other column"
    if list(keys) == ["id"] and len(set(keys["id"])) <= len(keys["id"]) / 2:
        yield titles[0], "The items repeat"
    if len(titles) < 3 or titles[0] == "1":  # a bare array has nothing but ratings
        return
    stems = {title: re.sub(r"[\W_]*\d+|[\W_][A-Za-z]$", "", title) for title in titles}
    [(usual, times)] = Counter(stems.values()).most_common(1)
    for title in titles:
        if (stems[title] != usual and times > 1) or named([title], MAYBE_SUMMARY):
            yield title, "Its name is unlike the others"
    for left, right in combinations(titles, 2) if len(titles) == 3 else ():
        both_repeat = len(labels[left]) >= max(6, 2 * len(used[left]), 2 * len(used[right]))
        if both_repeat and name_each_row(labels[left], labels[right]):
            yield left, f"With {right!r} it names every row, as an item and a person would"
    if times < len(titles) <= MAX_COMPARED:  # names such as rater1 to rater5 leave no doubt
        yield from _in_numbers(labels) if is_numeric else ()
        yield from _of_majority(labels)


def _in_numbers(labels: Columns) -> Iterator[Doubt]:
    import pandas as pd

    frame = pd.DataFrame(labels).apply(lambda cells: cells.map(numbers_in(cells))).astype(float)
    if len(frame) > 2 and frame.sum(axis=1).nunique() == 1:
        yield frame.columns[0], "Every row has the same sum, as counts of votes have"
    for title in frame if len(frame) >= ENOUGH_ITEMS and len(labels) > 3 else ():
        others = frame.drop(columns=title)
        for summary in "mean", "min", "max":
            if (abs(frame[title] - others.agg(summary, axis=1)) <= 0.5).all():
                yield title, f"It is always the {summary} of the others"
    fits = frame.corr().fillna(0).clip(-0.9, 0.9).mask(np.eye(len(labels), dtype=bool))
    title = fits.median().idxmin()
    own, rest = fits[title].median(), fits.drop(index=title, columns=title).median().median()
    # Fisher's z: the gap between two correlations, in standard errors.
    gap = (np.arctanh(rest) - np.arctanh(own)) * np.sqrt(max(frame[title].count() - 3, 0))
    if own < 0.3 and gap > 3:
        yield title, "It has little to do with the others"


def _of_majority(labels: Columns) -> Iterator[Doubt]:
    """Every person is outvoted now and then."""
    outvoted: Counter[str] = Counter()
    for row, times in Counter(zip(*labels.values(), strict=True)).items():
        [(label, votes)] = Counter(row).most_common(1)
        if votes > len(row) / 2 and label is not None:
            outvoted.update({who: times for who, x in zip(labels, row, strict=True) if x != label})
    least, next_least = sorted(labels, key=outvoted.__getitem__)[:2]
    if len(labels) > 3 and not outvoted[least] and outvoted[next_least] >= 3:
        yield least, "It always follows the majority"
