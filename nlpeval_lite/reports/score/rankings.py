"""Ranked lists."""

from collections import Counter
from itertools import chain
from typing import Any

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.inputs.rankings import check_tables, checked_numbers
from nlpeval_lite.measures.ranking import mean_average_precision, ndcg, precision_at_k
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.task import Findings, Scores, Task, worst
from nlpeval_lite.reports.tables import Table, two_places


def rankings(data: Data, options: Options) -> Task:
    qrels, k = data.gold, 10 if options.k is None else options.k
    level = 1 if options.relevance_level is None else options.relevance_level
    first = next(iter(data.systems.values()))[0]
    precision_at_k(qrels, first, k=k, relevance_level=level)  # refuses data of the wrong shape
    for name, runs in data.systems.items():
        for run in runs if options.check_words else ():
            _refuse_misread(qrels, run, name)
    queries = sorted(qrels, key=str)  # the order of a score's rows
    relevant = [[name for name, grade in qrels[one].items() if grade >= level] for one in queries]

    def scores(gold: Any, run: Any, groups: Any) -> Scores:
        found = [
            ndcg(gold, run, k=k, groups=groups),
            precision_at_k(gold, run, k=k, relevance_level=level, groups=groups),
            mean_average_precision(gold, run, relevance_level=level, groups=groups),
        ]
        return {one.name: one for one in found}

    def findings(run: Any, own: Scores) -> Findings:
        gains = (ndcg(qrels, run, k=k) if data.groups else own[f"nDCG@{k}"]).each
        rows = [["query", f"nDCG@{k}", "relevant documents", "of them in the run"]]
        for at in worst((1 - gain) * bool(x) for gain, x in zip(gains, relevant, strict=True)):
            counts = len(relevant[at]), sum(x in run.get(queries[at], {}) for x in relevant[at])
            rows.append([str(queries[at]), two_places(gains[at]), *map(str, counts)])
        warnings = []
        if missing := len(qrels.keys() - run.keys()):
            warnings.append(f"the run lacks {plural(missing, 'query')}, each of which scores 0.")
        return Findings([], [Table("the queries with the lowest scores", rows)], warnings)

    # Like the commonest label, this ignores its input. It is as long as the system's rankings.
    depth = max(map(len, first.values()))
    popular = Counter(sorted((name for names in relevant for name in names), key=str))
    ranking = {name: -rank for rank, (name, _) in enumerate(popular.most_common(depth))}
    baseline = ("one list for all queries", dict.fromkeys(qrels, ranking)) if ranking else None
    caveat = "An unjudged document counts as not relevant, which is hard on a new kind of system."
    return Task(plural(len(qrels), "query"), scores, findings, caveat, baseline)


def _refuse_misread(qrels: Any, run: Any, name: str) -> None:
    or_else = "If that is meant, pass check_words=False."
    check_tables(qrels, run)
    lists = [checked_numbers(run[query], f"run[{query!r}]").tolist() for query in run]
    if all(one == sorted(one) for one in lists) and any(len(set(one)) > 4 for one in lists):
        doubt = "rise down every list. If they are distances or ranks, put a minus before them"
        raise ValueError(f"The scores of {name} {doubt}. {or_else}")
    if all(len(set(one)) == 1 for one in lists) and max(map(len, lists)) > 4:
        doubt = "are all equal, and its ranks are not used. Give minus the rank as the score"
        raise ValueError(f"The scores of {name} {doubt}. {or_else}")
    ranked = set(chain(*run.values()))
    if len(ranked) > 2 and ranked.isdisjoint(chain(*qrels.values())):
        raise ValueError(f"No document of {name} is in the qrels. Check their names. {or_else}")
