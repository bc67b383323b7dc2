"""`report`: from data or files to scores, comparisons and claims."""

import math
import os
import warnings
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from nlpeval_lite.anchoring import anchor
from nlpeval_lite.inputs import as_list, has_parts, one_of
from nlpeval_lite.reports import claims, summary
from nlpeval_lite.reports.data import SIDES, Data, gather
from nlpeval_lite.reports.files import are_paths, is_path
from nlpeval_lite.reports.result import Report
from nlpeval_lite.reports.tasks import Task, annotators, rankings, tagging, texts
from nlpeval_lite.uncertainty import compare, interval

TASKS = ("labels", "spans", "annotators", "rankings", "transcripts", "translations")


def report(
    task: str,
    gold: Any,
    system: Any = None,
    other: Any = None,
    *,
    names: Sequence[str] | None = None,
    groups: Any = None,
    main: str | None = None,
    column: Any = None,
    encoding: str | None = None,
    check_words: bool = True,
    k: int | None = None,
    normalize: Callable[[str], str] | None = None,
    tokenize: str | None = None,
    best_published: float | None = None,
    human: float | None = None,
    oracle: float | None = None,
    about: str = "",
    seed: int = 0,
) -> Report:
    """Evaluate one system, or compare two. Each of the data is a path, or data in memory.

    `task` is one of TASKS; "annotators" takes one table and no system. The landmarks are values
    of the `main` measure. docs/reports.md describes the files and the options.

    >>> result = report("labels", ["N", "V"] * 50, ["N", "V"] * 40 + ["N"] * 20)
    >>> result.claims[0]
    'You can report accuracy 0.90 (0.83 to 0.94) for system, on data like these.'
    """
    given = [gold, *(output for output in (system, other) if output is not None)]
    _check_arguments(
        task, system, other, k=k, normalize=normalize, tokenize=tokenize, column=column
    )
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        data = gather(
            task, given, groups=groups, column=column, encoding=encoding, check_words=check_words
        )
    checks = list(dict.fromkeys(_without_folders(str(one.message), given) for one in caught))
    names = _names(names, given, data)
    plan = _plan(task, data, k, normalize, tokenize)

    results = dict(zip(names, map(plan.score, data.outputs or [data.gold]), strict=True))
    scores = {name: result.scores for name, result in results.items()}
    first = scores[names[0]]
    main = main or next(iter(first))
    one_of(main, list(first), "main")
    intervals = {
        name: {m: interval(s, seed=seed) for m, s in scores[name].items()} for name in names
    }
    baseline = plan.score(plan.baseline[1]).scores if plan.baseline else {}
    comparisons = {
        m: compare(first[m], scores[name][m], seed=seed) for name in names[1:] for m in first
    }
    anchored = anchor(
        first[main],
        baseline=baseline.get(main),
        best_published=best_published,
        human=human,
        oracle=oracle,
    )

    said = []
    for name in names:
        said.append(claims.on_score(name, main, intervals[name][main], data.unit))
        if plan.beyond_chance:
            said.append(
                claims.on_chance(name, plan.beyond_chance, intervals[name][plan.beyond_chance])
            )
        if baseline and not math.isnan(scores[name][main] + baseline[main]):
            gain = compare(scores[name][main], baseline[main], seed=seed)
            said.append(claims.on_baseline(name, main, gain, data.unit))
        checks += [f"{name}: {warning}" for warning in results[name].warnings]
    if comparisons:
        said += claims.on_pair(names, main, comparisons, data.unit)
    if (best_published, human, oracle) != (None, None, None):
        said.append(claims.on_landmarks(names[0], main, anchored))
    if task != "rankings":
        checks += [
            f"{name} is identical to the gold data. Did you give the same file or column twice?"
            for name, output in zip(names, data.outputs, strict=False)
            if all(map(_same, data.gold, output))
        ]

    return Report(
        title=f"{task.capitalize()}: {plan.size}, resampled by {data.unit}. Main measure: {main}",
        about=about,
        main=main,
        unit=data.unit,
        scores=scores,
        intervals=intervals,
        baseline=baseline,
        comparisons=comparisons,
        anchor=anchored,
        claims=[*said, plan.caveat, claims.on_limits(data.unit)],
        warnings=checks,
        settings=[
            *data.settings,
            *summary.methods(scores, intervals, data.unit),
            f"Made with nlpeval-lite {version('nlpeval-lite')}, seed {seed}.",
        ],
        tables=summary.tables(scores, intervals, plan, baseline, comparisons, data.unit),
        details=summary.named({name: result.details for name, result in results.items()}),
        errors=summary.named({name: result.errors for name, result in results.items()}),
    )


def _check_arguments(task: str, system: Any, other: Any, **options: Any) -> None:
    one_of(task, TASKS, "task")
    if task == "annotators" and not (system is None and other is None):
        raise ValueError("Annotators come in one table, with a column for each. Give no system.")
    if task != "annotators" and system is None:
        raise ValueError(f"A report on {task} needs a system's output after the gold data.")
    owners = {"k": ["rankings"], "normalize": ["transcripts"], "tokenize": ["translations"]}
    owners["column"] = [name for name in TASKS if name != "rankings"]
    for option, value in options.items():
        if value is not None and task not in owners[option]:
            raise ValueError(f"{option}= has no meaning for {task}. Leave it out.")


def _plan(task: str, data: Data, k: int | None, normalize: Any, tokenize: str | None) -> Task:
    plans: dict[str, Callable[[], Task]] = {
        "labels": lambda: tagging.labels(data),
        "spans": lambda: tagging.marked_spans(data),
        "annotators": lambda: annotators.annotators(data),
        "rankings": lambda: rankings.rankings(data, 10 if k is None else k),
        "transcripts": lambda: texts.transcripts(data, normalize),
        "translations": lambda: texts.translations(data, tokenize or "13a"),
    }
    return plans[task]()


def _names(names: Sequence[str] | None, given: list[Any], data: Data) -> list[str]:
    """The user's names, or else those of the files or the columns, if they tell the sides apart."""
    count = max(len(data.outputs), 1)
    if names is not None:
        names = [names] if isinstance(names, str) else list(map(str, as_list(names, "names")))
        if not len(names) == len(set(names)) == count:
            raise ValueError(f"names must hold {count} different name(s), but got {names}.")
        return names
    if not data.outputs:
        return ["the annotators"]
    stems = [Path(one).stem if is_path(one) else "" for one in given]
    file_names = ["" if stem == stems[0] else stem for stem in stems[1:]]
    for choice in (file_names, data.columns):
        if len({name for name in choice if name and not name.lstrip("-").isdigit()}) == count:
            return choice
    return list(SIDES[1 : count + 1])


def _without_folders(message: str, given: list[Any]) -> str:
    for path in filter(is_path, [*given, *(given[0] if are_paths(given[0]) else [])]):
        message = message.replace(os.fspath(path), Path(path).name)
    return message


def _same(gold: Any, output: Any) -> bool:
    if has_parts(output):
        return list(gold) == list(output)
    return output in gold if isinstance(gold, list | tuple) else gold == output  # any reference
