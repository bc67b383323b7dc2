"""Step 3. Each task names its measures and its baseline. The statistics are the same for all."""

import math
from dataclasses import dataclass
from itertools import chain
from typing import Any

from nlpeval_lite.anchoring import Anchored, anchor
from nlpeval_lite.inputs.messages import one_of
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score import annotators, labels, rankings, sets, texts
from nlpeval_lite.reports.score.per_item import per_item
from nlpeval_lite.reports.score.task import Findings, Scores, Task
from nlpeval_lite.uncertainty import Comparison, Interval, compare, interval, leaderboard
from nlpeval_lite.uncertainty.ranks import Leaderboard

PLANS = {
    "labels": labels.labels,
    "spans": sets.marked_spans,
    "annotators": annotators.annotators,
    "rankings": rankings.rankings,
    "transcripts": texts.transcripts,
    "translations": texts.translations,
    "answers": texts.answers,
    "scores": per_item,
}
MAX_COPIES = 100


@dataclass
class Results:
    """Each dict goes by system first, but `baseline` and `comparisons` go by measure."""

    task: Task
    main: str
    scores: dict[str, Scores]
    runs: dict[str, list[Scores]]
    intervals: dict[str, dict[str, Interval]]
    findings: dict[str, Findings]
    baseline: Scores
    anchor: Anchored  # of the first system
    over_baseline: dict[str, Comparison]
    comparisons: dict[str, Comparison]  # if there are two systems
    leaderboard: Leaderboard | None  # if there are more


def score(data: Data, options: Options) -> Results:
    task, seed = PLANS[options.task](data, options), options.seed
    runs = {
        name: [task.scores(data.gold, output, data.groups) for output in outputs]
        for name, outputs in data.systems.items()
    }
    findings = {name: task.findings(data.systems[name][0], runs[name][0]) for name in runs}
    copies = math.lcm(*map(len, runs.values()))
    if copies > max(MAX_COPIES, *map(len, runs.values())):
        raise ValueError("Give every system the same number of runs, or one.")

    def pooled(outputs: list[Any]) -> Scores:
        """All runs on one item form one unit, so that more runs are never more items."""
        if copies == 1:
            return task.scores(data.gold, outputs[0], data.groups)
        groups = list(data.groups or range(len(data.gold))) * copies
        outputs = outputs * (copies // len(outputs))
        found = task.scores(_joined([data.gold] * copies), _joined(outputs), groups)
        for one in found.values():
            one.tally.unit = data.unit
        return found

    scores = {name: pooled(data.systems[name]) if copies > 1 else runs[name][0] for name in runs}
    first, *rest = scores.values()
    main = task.main or options.main or next(iter(first))
    one_of(main, list(first), "main")
    baseline = pooled([task.baseline[1]]) if task.baseline else {}
    ranked = {name: own[main] for name, own in scores.items() if not math.isnan(own[main])}
    landmarks = {name: getattr(options, name) for name in ("best_published", "human", "oracle")}
    anchored = anchor(first[main], baseline=baseline.get(main), **landmarks)
    board = leaderboard(ranked, seed=seed) if len(rest) > 1 and len(ranked) > 1 else None

    def interval_of(name: str, measure: str) -> Interval:
        if board and measure == main and name in ranked:
            return board.intervals[name]
        known = anchored.interval if scores[name][measure] is first[main] and seed == 0 else None
        return known or interval(scores[name][measure], seed=seed)

    return Results(
        task,
        main,
        scores,
        runs,
        {
            name: {measure: interval_of(name, measure) for measure in scores[name]}
            for name in scores
        },
        findings,
        baseline,
        anchored,
        {name: compare(s, baseline[main], seed=seed) for name, s in ranked.items() if baseline},
        {m: compare(first[m], rest[0][m], seed=seed) for m in first if len(rest) == 1},
        board,
    )


def _joined(parts: list[Any]) -> Any:
    """Lists end to end. In rankings, each copy of a query gets a name of its own."""
    if isinstance(parts[0], list):
        return list(chain.from_iterable(parts))
    return {f"{at:04} {query}": part[query] for at, part in enumerate(parts) for query in part}
