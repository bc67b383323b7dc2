"""Ranked lists."""

from collections import Counter
from typing import Any

from nlpeval_lite.inputs import plural
from nlpeval_lite.measures.ranking import mean_average_precision, ndcg, precision_at_k
from nlpeval_lite.reports.data import Data
from nlpeval_lite.reports.tables import Table
from nlpeval_lite.reports.tasks import Scored, Task, each_item, worst
from nlpeval_lite.reports.wording import two_places


def rankings(data: Data, k: int) -> Task:
    qrels = data.gold
    ndcg(qrels, data.outputs[0], k=k)  # refuses data of the wrong shape, before they are used
    queries = sorted(qrels, key=str)  # the order of a score's rows
    relevant = [[name for name, grade in qrels[query].items() if grade > 0] for query in queries]

    def score(run: Any) -> Scored:
        scores = [
            ndcg(qrels, run, k=k, groups=data.groups),
            precision_at_k(qrels, run, k=k, groups=data.groups),
            mean_average_precision(qrels, run, groups=data.groups),
        ]
        gains = each_item(ndcg(qrels, run, k=k))
        rows = [["query", f"nDCG@{k}", "relevant documents", "of them in the run"]]
        for at in worst(
            (1 - gain) * bool(names) for gain, names in zip(gains, relevant, strict=True)
        ):
            found = sum(name in run.get(queries[at], {}) for name in relevant[at])
            rows.append(
                [str(queries[at]), two_places(gains[at]), str(len(relevant[at])), str(found)]
            )
        warnings = []
        if missing := len(qrels.keys() - run.keys()):
            warnings.append(f"the run lacks {plural(missing, 'query')}, each of which scores 0.")
        if not any(name in qrels.get(query, {}) for query in run for name in run[query]):
            warnings.append("no ranked document is judged. Do both sides use the same names?")
        errors = [Table("the queries with the lowest scores", rows)]
        return Scored({one.name: one for one in scores}, [], errors, warnings)

    # Like the commonest label, this ignores its input. It is as long as the system's rankings.
    depth = max(map(len, data.outputs[0].values()))
    popular = Counter(sorted((name for names in relevant for name in names), key=str))
    ranking = {name: -rank for rank, (name, _) in enumerate(popular.most_common(depth))}
    baseline = ("one list for all queries", dict.fromkeys(qrels, ranking)) if ranking else None
    caveat = "An unjudged document counts as not relevant, which is hard on a new kind of system."
    return Task(plural(len(qrels), "query"), score, caveat, baseline)
