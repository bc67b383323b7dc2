"""The tables that go into a paper, and the methods behind them."""

from collections.abc import Iterator

from nlpeval_lite.inputs import plural
from nlpeval_lite.reports.claims import leader
from nlpeval_lite.reports.tables import Table
from nlpeval_lite.reports.tasks import Task
from nlpeval_lite.reports.wording import digits, doubts, with_interval
from nlpeval_lite.score import Score
from nlpeval_lite.uncertainty import Comparison, Interval

Scores = dict[str, dict[str, Score]]
Intervals = dict[str, dict[str, Interval]]


def tables(
    scores: Scores,
    intervals: Intervals,
    task: Task,
    baseline: dict[str, Score],
    comparisons: dict[str, Comparison],
    unit: str,
) -> list[Table]:
    names = list(scores)
    spans = intervals[names[0]]

    def bare(values: dict[str, float | None]) -> list[str]:
        """Landmarks get as many digits as the score that they are set against."""
        return [
            "" if x is None else "0" if x == 0 else digits(spans[m], x)[0]
            for m, x in values.items()
        ]

    rows = [
        ["", *spans],
        *([name, *map(with_interval, intervals[name].values())] for name in names),
    ]
    if task.baseline:
        rows.append([f"baseline: {task.baseline[0]}", *bare({**baseline})])
    for name in names:  # chance depends on how often a system gives each answer
        chance = bare({measure: score.chance for measure, score in scores[name].items()})
        if any(chance):
            rows.append([f"chance for {name}", *chance])
    result = [Table(f"Scores on {task.size}, with 95% intervals by {unit}", rows)]

    if comparisons:
        rows = [["", "difference", "test", "better"]]
        for measure, one in comparisons.items():
            verdict = leader(one, names) or ("not shown" if one.reliable else "no verdict")
            rows.append([measure, with_interval(one.interval), one.p_text, verdict])
        result.append(Table(f"{names[0]} minus {names[1]}, by paired bootstrap", rows))
    return result


def methods(scores: Scores, intervals: Intervals, unit: str) -> Iterator[str]:
    """Each score's own settings, and how its interval was made."""
    for name, spans in intervals.items():
        for measure, span in spans.items():
            how = [f"{span.method}, {plural(span.units, unit)}"] if span.units else []
            if span.doubts:
                how.append(f"{'rough' if how else 'undefined'} ({doubts(span, unit)})")
            yield f"{name}, {measure}: {'; '.join([*how, *scores[name][measure].notes])}."


def named(by_system: dict[str, list[Table]]) -> list[Table]:
    """Every system's tables under its name, but for those with no rows."""
    return [
        Table(f"{name}: {table.title}", table.rows)
        for name, found in by_system.items()
        for table in found
        if table.rows[1:]
    ]
