"""Scores that each item already has, from any other tool."""

import re
from typing import Any

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.measures.mean import mean
from nlpeval_lite.reports.items import numbers_in
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.task import Findings, Scores, Task, worst
from nlpeval_lite.reports.tables import Table

LOWER_MAY_BE_BETTER = re.compile(
    r"(?i)loss|error|perplex|distance|latency|penalt|metricx|cost|entropy|toxic|halluc|bits"
    r"|(?<![a-z])([wctd]er|err|ppl|nll|r?mse|mae|ece|brier|rank|time|seconds|mqm)(?![a-z])"
)


def per_item(data: Data, options: Options) -> Task:
    """Here an output becomes a list with a row of numbers for each item."""
    runs = [run for outputs in data.systems.values() for run in outputs]
    measures = [measure for measure in runs[0] if all(measure in run for run in runs)]
    titles = list(dict.fromkeys(measure for run in runs for measure in run))
    if not (measures or isinstance(options.column, list | tuple) or "score" in titles):
        raise ValueError(f"The files hold different scores: {titles}. Name each with column=.")
    higher = options.higher_is_better
    if higher is None and (doubt := LOWER_MAY_BE_BETTER.search(" ".join(measures or titles))):
        advice = "Pass higher_is_better=True if so, or else higher_is_better=False."
        raise ValueError(f"Is a higher {doubt[0]} better? {advice}")
    for name, outputs in data.systems.items():
        for at, run in enumerate(outputs):
            columns = [_numbers(run[measure], name, data) for measure in measures or list(run)[:1]]
            outputs[at] = list(zip(*columns, strict=True))
    measures, higher = measures or ["score"], higher is not False

    def scores(_: Any, output: Any, groups: Any) -> Scores:
        return {
            name: mean(values, name=name, higher_is_better=higher, groups=groups)
            for name, values in zip(measures, zip(*output, strict=True), strict=True)
        }

    def findings(output: Any, _: Scores) -> Findings:
        values = [row[0] for row in output]
        best = (max if higher else min)(values)
        rows = [
            [data.place(at, with_text=True), f"{values[at]:g}"]
            for at in worst(abs(best - value) for value in values)
        ]
        return Findings([], [Table("the worst items", [["item", measures[0]], *rows])])

    caveat = (
        f"Each score is a mean over the items, and {'higher' if higher else 'lower'} was taken as "
        "better. The scores came from elsewhere, so their chance level is unknown here."
    )
    count = len(set(data.groups)) if data.unit == "item" and data.groups else len(data.gold)
    return Task(plural(count, "item"), scores, findings, caveat)


def _numbers(cells: list[Any], system: str, data: Data) -> list[float]:
    numbers = numbers_in(map(str, cells))
    for at, cell in enumerate(cells):
        if str(cell) not in numbers:
            raise ValueError(
                f"The score of {system} for item {data.place(at)} is {cell!r:.60}. Give one "
                "number, or leave that item out for every system."
            )
    return [numbers[str(cell)] for cell in cells]
