"""A column that was chosen by its name may be the wrong one. The gold answers can show that."""

from itertools import chain
from typing import Any

from nlpeval_lite.data.readers import read_bio
from nlpeval_lite.reports.items import Items, are_numbers
from nlpeval_lite.reports.names import OUTPUT, named, plain_name


def check_rivals(gold: Items, output: Items) -> None:
    is_copy = gold.values == output.values
    rivals = [title for title in output.passed_over if _may_be_meant(title, gold, output, is_copy)]
    if is_copy and not named([output.column], OUTPUT):  # as if one name was given for all files
        rivals += named(output.keys, OUTPUT) + output.passed_over
    if rivals:
        raise ValueError(
            f"Which column of {output.name} holds the system answers? It has both "
            f"{output.column!r} and {rivals[0]!r}. Name each file's with column=."
        )
    for one in (output, gold) if is_copy and "text" in output.keys and not output.column else ():
        if one.path and not one.column and _has_two_taggings(one):
            raise ValueError(
                f"{one.name} ends in two columns of tags, and the last is the same on both sides. "
                "Number the gold column and the system's, as in column=[-2, -1] or [-1, -2]."
            )


def _may_be_meant(title: str, gold: Items, output: Items, is_copy: bool) -> bool:
    """True for a column of the output's own, if the chosen one has a poor name or a poor fit."""
    key = plain_name(title)
    cells = output.keys.get(key)
    if cells is None or cells == gold.keys.get(key) or title == gold.column:
        return False
    if are_numbers(cells[:100]) and not are_numbers(gold.values[:100]):
        return False
    fits_better = _overlap(gold.values, cells) > 2 * _overlap(gold.values, output.values)
    return is_copy or fits_better or not named([output.column], OUTPUT)


def _overlap(left: list[Any], right: list[Any]) -> float:
    """The share of their words that two columns have in common."""
    one, other = (set(" ".join(map(str, cells[:200])).lower().split()) for cells in (left, right))
    return len(one & other) / (len(one | other) or 1)


def _has_two_taggings(items: Items) -> bool:
    try:
        before, last = (set(chain(*x)) - {"O"} for x in (read_bio(items.path, -2), items.values))
    except ValueError:  # not CoNLL columns
        return False
    return len(before & last) >= len(before) / 2
