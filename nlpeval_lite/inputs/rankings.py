"""Check relevance judgements, and the runs that are scored against them."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from nlpeval_lite.inputs.lists import as_numbers, group_codes, is_whole, number_distinct
from nlpeval_lite.inputs.messages import describe
from nlpeval_lite.tally import Codes, Counts

ByQuery = Mapping[Any, Mapping[Any, float]]


def check_tables(qrels: ByQuery, run: ByQuery) -> None:
    """Refuse the wrong shape, and queries that can never match, which would silently score 0."""
    for name, table, number in [("qrels", qrels, "grade"), ("run", run, "score")]:
        for entry in table.values() if isinstance(table, Mapping) else [table]:
            if not isinstance(entry, Mapping):
                raise TypeError(
                    f"{name} must be {{query: {{document: {number}}}}}, but got {describe(entry)} "
                    f"where a dict is due. To read a TREC file, use ne.read_{name}(path)."
                )
        if not any(table.values()):
            raise ValueError(f"{name} is empty. Give at least one query with a document.")

    refuse_mixed_names("query", [*qrels, *run])
    if qrels.keys().isdisjoint(run):
        raise ValueError(
            f"qrels and run share no query: one has {describe(next(iter(qrels)))}, the other "
            f"{describe(next(iter(run)))}. Name the queries in the same way in both."
        )


def refuse_mixed_names(kind: str, names: list[Any]) -> None:
    """The name 7 would never match the name "7"."""
    if len({issubclass(found, str) for found in set(map(type, names))}) > 1:
        examples = {isinstance(name, str): name for name in names}
        raise TypeError(
            f"The types of {kind} names differ: got {describe(examples[True])} and "
            f"{describe(examples[False])}. Convert them all to strings, in qrels and run."
        )


def checked_numbers(numbers: Mapping[Any, float], name: str, *, whole: bool = False) -> Counts:
    """The scores of one query as an array, or its grades if they must be `whole`."""
    advice, allowed = "A score must be a number.", lambda x: ~np.isnan(x)
    if whole:
        advice = "A grade must be a whole number. Pass qrels first, the run second."
        allowed = is_whole
    return as_numbers(numbers.values(), lambda at: f"{name}[{[*numbers][at]!r}]", advice, allowed)


def query_groups(groups: Any, qrels: ByQuery, queries: list[Any]) -> Codes | None:
    """The group of each of `queries`. The keys come by query, or else in the order of `qrels`."""
    if hasattr(groups, "keys") and set(groups.keys()) >= qrels.keys():
        groups = [groups[query] for query in qrels]
    group_of = group_codes(groups, len(qrels))
    if group_of is None:
        return None
    group_of_query = dict(zip(qrels, group_of.tolist(), strict=True))
    return number_distinct(map(group_of_query.get, queries))[0]
