"""Step 5. Write the results up: the first item as it was read, the tables, and the methods."""

import statistics
from collections.abc import Iterator
from importlib.metadata import version

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.reports.check import Checked
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.result import Report
from nlpeval_lite.reports.score import Results
from nlpeval_lite.reports.tables import Table, short
from nlpeval_lite.reports.write.claims import claims, why_rough
from nlpeval_lite.reports.write.figures import Figures, figures_for


def write(
    data: Data, checked: Checked, results: Results, notes: list[str], options: Options
) -> Report:
    main, findings, warnings = results.main, results.findings, checked.warnings + notes
    warnings += [f"{name}: {one}" for name in findings for one in findings[name].warnings]
    size = f"{results.task.size}, resampled by {data.unit}"
    made = f"Made with nlpeval-lite {version('nlpeval-lite')}, seed {options.seed}."
    out_of_100, spans = options.task == "translations", results.intervals.values()
    figures = {m: figures_for((own[m] for own in spans), out_of_100) for m in next(iter(spans))}
    gaps = () if checked.held_back else _gaps(results, figures[main])  # they name winners
    tables = [*_scores(results, figures, data.unit), *gaps]
    skipped = [] if options.check else ["The texts and labels were not checked."]
    return Report(
        title=f"{options.task.capitalize()}: {size}. Main measure: {main}",
        about=options.about,
        first=_first_item(data, results, options.task),
        main=main,
        written=figures[main].number,
        unit=data.unit,
        scores=results.scores,
        runs=results.runs,
        intervals=results.intervals,
        baseline=results.baseline,
        comparisons={} if results.leaderboard else {x.measure: x.comparison for x in results.gaps},
        leaderboard=results.leaderboard,
        anchor=results.anchor,
        claims=list(claims(results, figures, checked.held_back, data.unit, options.task)),
        held_back=checked.held_back,
        warnings=list(dict.fromkeys(warnings)),
        settings=[*data.settings, *skipped, *_methods(results, data.unit), made],
        tables=[table for table in tables if table.rows[1:]],
        details=_named({name: found.details for name, found in findings.items()}),
        errors=_named({name: found.errors for name, found in findings.items()}),
    )


def _first_item(data: Data, results: Results, task: str) -> Table:
    """A misread column or leftover markup shows here at a glance."""
    sides = {name: outputs[0] for name, outputs in data.systems.items()}
    if task == "rankings":
        query = min(data.gold, key=str)
        lists = [("gold", data.gold[query]), *((x, run.get(query, {})) for x, run in sides.items())]
        best = [(x, sorted(own.items(), key=lambda pair: -pair[1])[:3]) for x, own in lists]
        cells = [("query", query), *((x, [f"{d} ({n:g})" for d, n in own]) for x, own in best)]
    elif task == "annotators":
        cells = [("item", data.place(0, with_text=True)), *list(data.gold[0].items())[:10]]
    elif task == "scores":
        measures = next(iter(results.scores.values()))
        cells = [("item", data.place(0, with_text=True))]
        cells += [(x, map("{} {:g}".format, measures, own[0])) for x, own in sides.items()]
    else:
        cells = [("item", data.place(0, with_text=True)), ("gold", data.gold[0])]
        cells += [(name, output[0]) for name, output in sides.items()]
    separator = " " if task == "spans" else " | "
    return Table("The first item, as it was read", [[x, short(y, separator)] for x, y in cells])


def _scores(results: Results, figures: dict[str, Figures], unit: str) -> Iterator[Table]:
    task, main = results.task, results.main
    rows = [["", *figures]]
    for name, spans in results.intervals.items():
        rows.append([name, *(figures[m].with_interval(span) for m, span in spans.items())])
    if task.baseline:
        cells = [figures[m].number(score) for m, score in results.baseline.items()]
        rows.append([f"baseline: {task.baseline[0]}", *cells])
    for name, scores in results.scores.items():  # chance depends on how often each answer is given
        if any(cells := [figures[m].number(score.chance) for m, score in scores.items()]):
            rows.append([f"chance for {name}", *cells])
    out_of = " out of 100" if figures[main].out_of_100 else ""
    yield Table(f"Scores{out_of} on {task.size}, with 95% intervals by {unit}", rows)

    rows = [["", "runs", "mean", "standard deviation", "lowest", "highest"]]
    finer = Figures(max(figures[main].places, 3), figures[main].out_of_100)
    for name, runs in results.runs.items():
        if len(values := [float(run[main]) for run in runs if not run[main].why_undefined]) > 1:
            spread = statistics.mean(values), statistics.stdev(values), min(values), max(values)
            rows.append([name, str(len(values)), *map(finer.number, spread)])
    yield Table(f"The spread of {main} over the runs", rows)


def _gaps(results: Results, figures: Figures) -> Iterator[Table]:
    """Two systems are compared in every measure. Of more, each is compared with the next."""
    title, main = " minus ".join(results.scores), results.main
    if board := results.leaderboard:
        rows = [["", main, "rank"]]
        for name, (best, worst) in board.ranks.items():
            ranks = f"{best} to {worst}" if best < worst else str(best)
            rows.append([name, figures.with_interval(results.intervals[name][main]), ranks])
        yield Table("Ranks, from paired tests of all pairs with Holm's correction", rows)
        title = f"Each system minus the next in {main}. The standard test has no Holm's correction"

    rows = [["", "difference", "widened bootstrap", "better", "standard test"]]
    column = figures_for((gap.comparison.interval for gap in results.gaps), figures.out_of_100)
    for gap in results.gaps:
        label = " minus ".join(gap.names) if board else gap.measure
        size, p_value = column.with_interval(gap.comparison.interval), gap.comparison.p_text
        rows.append([label, size, p_value, gap.leader or "not shown", gap.standard])
    yield Table(title, rows)


def _methods(results: Results, unit: str) -> Iterator[str]:
    """Each score's own settings, and how its interval was made."""
    for name, spans in results.intervals.items():
        for measure, span in spans.items():
            how = [f"{span.method}, {plural(span.units, unit)}"] if span.units else []
            if span.doubts:
                how.append(f"{'rough' if how else 'undefined'} ({why_rough(span, unit)})")
            notes = results.runs[name][0][measure].notes
            yield f"{name}, {measure}: {'; '.join([*how, *notes])}."


def _named(by_system: dict[str, list[Table]]) -> list[Table]:
    """Every system's tables under its name, but for those with no rows."""
    tables = ((name, table) for name, found in by_system.items() for table in found)
    return [Table(f"{name}: {one.title}", one.rows) for name, one in tables if one.rows[1:]]
