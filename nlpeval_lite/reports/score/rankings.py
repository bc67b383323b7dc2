"""Ranked lists."""

from collections import Counter
from itertools import chain
from typing import Any

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.measures.ranking import mean_average_precision, ndcg, precision_at_k
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.task import Findings, Scores, Task, worst
from nlpeval_lite.reports.tables import Table, two_places


def rankings(data: Data, options: Options) -> Task:
    qrels, k = data.gold, options.depth
    level = 1 if options.relevance_level is None else options.relevance_level
    first = next(iter(data.systems.values()))[0]
    precision_at_k(qrels, first, k=k, relevance_level=level)  # refuses data of the wrong shape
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

    # Like the commonest label, this ignores its input. It is as long as the longest ranking.
    depth = max(len(ranking) for run in chain(*data.systems.values()) for ranking in run.values())
    popular = Counter(sorted((name for names in relevant for name in names), key=str))
    ranking = {name: -rank for rank, (name, _) in enumerate(popular.most_common(depth))}
    baseline = ("one list for all queries", dict.fromkeys(qrels, ranking)) if ranking else None
    caveat = "An unjudged document counts as not relevant, which is hard on a new kind of system."
    return Task(plural(len(qrels), "query"), scores, findings, caveat, baseline)
