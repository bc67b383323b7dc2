"""Measures of ranked lists. Each scores every judged query, and takes the mean.

`qrels` is {query: {document: grade}}, where a grade of 1 or more means relevant.
`run` is {query: {document: score}}, where a higher score means nearer the top.
"""

import math
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

import numpy as np

from nlpeval_lite.inputs import group_codes, number_distinct, plural, whole_number
from nlpeval_lite.measures.ranked_lists import (
    ByQuery,
    check_tables,
    checked_numbers,
    refuse_mixed_names,
    top_documents,
)
from nlpeval_lite.score import Score, first_over_second
from nlpeval_lite.tally import RowTally

# Scores one query from the grades down its ranking, and the grades of its relevant documents.
QueryMeasure = Callable[[list[float], list[float]], float]
TIE_RULE = "as in trec_eval, the document whose name sorts last goes first"


def precision_at_k(
    qrels: ByQuery, run: ByQuery, *, k: int = 10, groups: Iterable[Any] | None = None
) -> Score:
    """Relevant documents in the top k, over k. By chance, the relevant share of the collection.

    >>> precision_at_k({"q": {"a": 1, "c": 1}}, {"q": {"a": 0.9, "b": 0.5, "c": 0.1}}, k=2)
    P@2 = 0.5 / 1 query = 0.500
      ranked documents not judged, so taken as not relevant: 1
    """
    k = whole_number(k, "k", 1)

    def precision(ranked: list[float], _: list[float]) -> float:
        return sum(grade > 0 for grade in ranked) / k

    return _mean(f"P@{k}", precision, qrels, run, k, groups, needs_relevant=False)


def ndcg(
    qrels: ByQuery, run: ByQuery, *, k: int = 10, groups: Iterable[Any] | None = None
) -> Score:
    """Σ grade / log₂(rank + 1) over the top k, divided by that sum for the best possible ranking.

    Its value by chance depends on the collection, and is close to 0 in a large one.

    >>> round(ndcg({"q": {"a": 0, "b": 1}}, {"q": {"a": 0.9, "b": 0.5}}), 3)
    0.631
    """
    k = whole_number(k, "k", 1)

    def gain(grades: list[float]) -> float:
        return sum(grade / math.log2(rank + 1) for rank, grade in enumerate(grades[:k], start=1))

    def normalised_gain(ranked: list[float], relevant: list[float]) -> float:
        return gain(ranked) / gain(sorted(relevant, reverse=True))

    return _mean(f"nDCG@{k}", normalised_gain, qrels, run, k, groups)


def mean_average_precision(
    qrels: ByQuery, run: ByQuery, *, groups: Iterable[Any] | None = None
) -> Score:
    """The mean of the precision at each relevant document; one that is not ranked gives 0.

    By chance, a little above the relevant share of the collection, if all of it is ranked.

    >>> mean_average_precision({"q": {"a": 0, "b": 1, "c": 1}}, {"q": {"a": 0.9, "b": 0.5}})
    MAP = 0.25 / 1 query = 0.250
    """

    def average_precision(ranked: list[float], relevant: list[float]) -> float:
        ranks = [rank for rank, grade in enumerate(ranked, start=1) if grade > 0]
        return sum(found / rank for found, rank in enumerate(ranks, start=1)) / len(relevant)

    return _mean("MAP", average_precision, qrels, run, None, groups)


def _mean(
    name: str,
    measure: QueryMeasure,
    qrels: ByQuery,
    run: ByQuery,
    depth: int | None,
    groups: Iterable[Any] | None,
    needs_relevant: bool = True,
) -> Score:
    check_tables(qrels, run)
    queries = sorted(qrels, key=str)  # the same order for every run, so that two runs pair up
    values, unjudged = [], []
    tied = hopeless = missing = 0
    for query in queries:
        judged = qrels[query]
        grades = checked_numbers(judged, f"qrels[{query!r}]", whole=True)
        relevant = grades[grades > 0].tolist()
        top, has_tie = top_documents(run.get(query, {}), f"run[{query!r}]", depth)
        ranked = [max(judged.get(document, 0), 0) for document in top]
        values.append(measure(ranked, relevant) if relevant else 0.0)
        unjudged += [document for document in top if document not in judged]
        tied += has_tie
        hopeless += not relevant
        missing += not top
    if unjudged:
        refuse_mixed_names("document", list(chain(unjudged, *qrels.values())))

    group_of = group_codes(groups, len(queries))
    if group_of is not None:  # the keys came in the order of qrels
        group_of_query = dict(zip(qrels, group_of.tolist(), strict=True))
        group_of, _ = number_distinct(map(group_of_query.get, queries))
    defined = hopeless < len(queries) or not needs_relevant
    rows = np.column_stack([values, np.full(len(queries), defined)])  # a score, and 1 query
    gold = {query: dict(qrels[query]) for query in queries}
    extra = len(run.keys() - qrels.keys())
    remarks = {
        f"scores tied in {_queries(tied)}; {TIE_RULE}": tied,
        f"judged but missing from the run, so scored 0: {_queries(missing)}": missing,
        f"with no relevant document, so scored 0: {_queries(hopeless)}": hopeless and defined,
        f"in the run but not judged, so left out: {_queries(extra)}": extra,
        f"ranked documents not judged, so taken as not relevant: {len(unjudged):,}": unjudged,
    }
    return Score(
        first_over_second,
        RowTally(rows, item="query", gold=gold, groups=group_of),
        name=name,
        working=f"{sum(values):.6g} / {_queries(len(queries))}" if defined else "",
        undefined_when="no query has a relevant document",
        notes=[remark for remark, applies in remarks.items() if applies],
    )


def _queries(number: int) -> str:
    return plural(number, "query")
