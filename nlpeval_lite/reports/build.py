"""`report`: the five steps in order."""

import os
import warnings
from pathlib import Path
from typing import Any

from nlpeval_lite.data.readers.decoding import GuessedEncoding
from nlpeval_lite.reports.check import check
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import pair
from nlpeval_lite.reports.read import read
from nlpeval_lite.reports.read.sources import paths_in
from nlpeval_lite.reports.result import Report
from nlpeval_lite.reports.score import score
from nlpeval_lite.reports.write import write


def report(task: str, gold: Any, *systems: Any, **options: Any) -> Report:
    """Evaluate any number of systems. Each of the data is a path, or data in memory.

    `task` is one of TASKS. "annotators" takes one table and no system; "scores" takes no gold,
    but each system's per-item scores. docs/reports.md describes the files and the options.

    >>> result = report("labels", ["N"] * 50 + ["V"] * 50, ["N"] * 60 + ["V"] * 40)
    >>> result.claims[0]
    'You can report accuracy 0.90 (0.83 to 0.94) for system, on data like these.'
    """
    if "check_words" in options:  # the first release's name for it
        options["check"] = options.pop("check_words")
    if unknown := options.keys() - Options.__annotations__.keys():
        advice = "Give the systems by position, after the gold data. See docs/reports.md."
        raise TypeError(f"report has no option {min(unknown)}=. {advice}")
    chosen = Options(task, **options)
    given = [gold, *(system for system in systems if system is not None)]
    with warnings.catch_warnings(record=True) as caught:  # they go at the top of the report
        warnings.simplefilter("always", UserWarning)
        data = pair(*read(given, chosen), chosen)
        guessed = any(one.category is GuessedEncoding for one in caught)
        checked = check(data, chosen, guessed_encoding=guessed)
        results = score(data, checked.shared_edges, chosen)
    notes = [str(one.message) for one in caught if issubclass(one.category, UserWarning)]
    for path in (os.fspath(path) for one in given for path in paths_in(one)):  # name no folder
        notes = [x.replace(path, Path(path).name, 1) if x.startswith(path) else x for x in notes]
    return write(data, checked, results, notes, chosen)
