"""The mean of scores that each item already has: ratings, right and wrong, another tool's."""

from collections.abc import Iterable

import numpy as np

from nlpeval_lite.inputs.lists import Groups, as_list, as_numbers, group_codes
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.score import Bounds, Score, part_over_whole
from nlpeval_lite.tally import Counts, RowTally


def mean(
    values: Iterable[float],
    *,
    name: str = "mean",
    higher_is_better: bool = True,
    groups: Groups = None,
) -> Score:
    """Sum / number of items, for per-item scores on any scale. It has no chance level.

    To compare two means, give both systems' values for the same items in the same order.

    >>> mean([4, 5, 3, 4], name="rating")
    rating = 16 / 4 items = 4.000
    """
    advice = "Give one number for each item, or leave that item out for every system."
    scores = as_numbers(as_list(values, "values"), "values[{}]".format, advice)
    if not len(scores):
        raise ValueError("values is empty. Give one score for each item.")
    rows = np.column_stack([scores, np.ones(len(scores))])
    # There is no gold data, so only their number, or a Series' index, tells which items these are.
    items = np.asarray(values.axes[0]) if hasattr(values, "axes") else np.arange(len(rows))
    tally = RowTally(rows, item="item", gold=items, groups=group_codes(groups, len(rows), values))
    bounds, share = _ends_of_the_scale(scores), None
    full_marks = float(scores.max()) or 1.0
    if set(scores.tolist()) in ({0, full_marks}, {0}, {1}):  # each item is right or wrong
        bounds, share = (0, full_marks), (int(np.count_nonzero(scores)), len(scores))
    working = f"{scores.sum():.6g} / {plural(len(scores), 'item')}"
    details = {"higher_is_better": higher_is_better, "bounds": bounds, "share": share}
    return part_over_whole(name, tally, working, **details)


def _ends_of_the_scale(scores: Counts) -> Bounds:
    """Scores pile up where a scale ends. Past a lone lowest or highest score, it may go on."""
    low, high = float(scores.min()), float(scores.max())
    below, above = (0 if np.sum(scores == end) > 1 else high - low for end in (low, high))
    return low - below, high + above
