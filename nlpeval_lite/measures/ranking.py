"""Measures of ranked lists. Each scores every judged query, and takes the mean.

`qrels` is {query: {document: grade}}, where a grade of `relevance_level` or more means relevant.
`run` is {query: {document: score}}, where a higher score means nearer the top.
"""

import math
from collections.abc import Callable
from itertools import chain

import numpy as np

from nlpeval_lite.inputs import rankings
from nlpeval_lite.inputs.lists import Groups
from nlpeval_lite.inputs.messages import plural, whole_number
from nlpeval_lite.inputs.rankings import ByQuery, checked_numbers
from nlpeval_lite.measures._counting.ranked_lists import top_documents
from nlpeval_lite.score import Score, part_over_whole
from nlpeval_lite.tally import RowTally

# Scores one query from the grades down its ranking (0 if not relevant), and all its relevant ones.
# It gives nan if it needs a relevant document, and there is none.
Rule = Callable[[list[float], list[float]], float]
TIE_RULE = "as in trec_eval, the document whose name sorts last goes first"


def precision_at_k(
    qrels: ByQuery, run: ByQuery, *, k: int = 10, relevance_level: int = 1, groups: Groups = None
) -> Score:
    """Relevant documents in the top k, over k. By chance, the relevant share of the collection.

    >>> precision_at_k({"q": {"a": 1, "c": 1}}, {"q": {"a": 0.9, "b": 0.5, "c": 0.1}}, k=2)
    P@2 = 0.5 / 1 query = 0.500
      ranked documents not judged, so taken as not relevant: 1
    """
    k = whole_number(k, "k", 1)

    def precision(ranked: list[float], _: list[float]) -> float:
        return sum(grade > 0 for grade in ranked) / k

    return _mean(f"P@{k}", precision, qrels, run, k, relevance_level, groups)


def ndcg(qrels: ByQuery, run: ByQuery, *, k: int = 10, groups: Groups = None) -> Score:
    """Σ grade / log₂(rank + 1) over the top k, divided by that sum for the best possible ranking.

    Its value by chance depends on the collection, and is close to 0 in a large one.

    >>> round(ndcg({"q": {"a": 0, "b": 1}}, {"q": {"a": 0.9, "b": 0.5}}), 3)
    0.631
    """
    k = whole_number(k, "k", 1)

    def gain(grades: list[float]) -> float:
        return sum(grade / math.log2(rank + 1) for rank, grade in enumerate(grades[:k], start=1))

    def normalised_gain(ranked: list[float], relevant: list[float]) -> float:
        return gain(ranked) / (gain(sorted(relevant, reverse=True)) or math.nan)

    return _mean(f"nDCG@{k}", normalised_gain, qrels, run, k, 1, groups)


def mean_average_precision(
    qrels: ByQuery, run: ByQuery, *, relevance_level: int = 1, groups: Groups = None
) -> Score:
    """The mean of the precision at each relevant document; one that is not ranked gives 0.

    By chance, a little above the relevant share of the collection, if all of it is ranked.

    >>> mean_average_precision({"q": {"a": 0, "b": 1, "c": 1}}, {"q": {"a": 0.9, "b": 0.5}})
    MAP = 0.25 / 1 query = 0.250
    """

    def average_precision(ranked: list[float], relevant: list[float]) -> float:
        ranks = [rank for rank, grade in enumerate(ranked, start=1) if grade > 0]
        precisions = [found / rank for found, rank in enumerate(ranks, start=1)]
        return sum(precisions) / (len(relevant) or math.nan)

    return _mean("MAP", average_precision, qrels, run, None, relevance_level, groups)


def _mean(
    name: str, rule: Rule, qrels: ByQuery, run: ByQuery, k: int | None, level: int, groups: Groups
) -> Score:
    """Score the top `k` documents of each query, or all of them if that is None."""
    rankings.check_tables(qrels, run)
    level = whole_number(level, "relevance_level", 1)
    queries = sorted(qrels, key=str)  # the same order for every run, so that two runs pair up
    values, unjudged = [], []
    tied = hopeless = missing = 0
    for query in queries:
        judged, scores = qrels[query], run.get(query, {})
        grades = checked_numbers(judged, f"qrels[{query!r}]", whole=True)
        relevant = grades[grades >= level].tolist()
        top, has_tie = top_documents(scores, checked_numbers(scores, f"run[{query!r}]"), k)
        ranked = [grade if (grade := judged.get(name, 0)) >= level else 0 for name in top]
        values.append(rule(ranked, relevant))
        unjudged += [document for document in top if document not in judged]
        tied += has_tie
        hopeless += not relevant
        missing += not top
    if unjudged:
        rankings.refuse_mixed_names("document", list(chain(unjudged, *qrels.values())))

    defined = not np.isnan(values).all()
    rows = np.column_stack([np.nan_to_num(values), np.full(len(queries), defined)])
    gold = {query: dict(qrels[query]) for query in queries}
    group_of = rankings.query_groups(groups, qrels, queries)
    tally = RowTally(rows, item="query", gold=gold, groups=group_of)
    settings = [f"relevant from grade {level}"] if level > 1 else []
    extra = len(run.keys() - qrels.keys())
    remarks = {
        f"scores tied in {plural(tied, 'query')}; {TIE_RULE}": tied,
        f"judged but missing from the run, so scored 0: {plural(missing, 'query')}": missing,
        f"with no relevant document, so scored 0: {plural(hopeless, 'query')}": hopeless * defined,
        f"in the run but not judged, so left out: {plural(extra, 'query')}": extra,
        f"ranked documents not judged, so taken as not relevant: {len(unjudged):,}": unjudged,
    }
    notes = settings + [remark for remark, applies in remarks.items() if applies]
    working = f"{tally.total[0]:.6g} / {plural(len(queries), 'query')}" if defined else ""
    why = "no query has a relevant document"
    return part_over_whole(name, tally, working, undefined_when=why, notes=notes, settings=settings)
