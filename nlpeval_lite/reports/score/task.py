"""What a report holds for each kind of task: its measures, its baseline and its worst errors."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.tables import Table, short
from nlpeval_lite.score import Score

WORST, MAX_ROWS = 5, 30

Scores = dict[str, Score]  # the first is the main one, unless the user chooses another


@dataclass
class Findings:
    details: list[Table] = field(default_factory=list)
    errors: list[Table] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass
class Task:
    size: str
    scores: Callable[[Any, Any, Any], Scores]  # from gold data, an output and groups
    findings: Callable[[Any, Scores], Findings]  # from an output and its scores
    caveat: str
    baseline: tuple[str, Any] | None = None  # what it does, and its output
    beyond_chance: str | None = None  # a measure that is 0 by chance
    main: str | None = None  # the full name of the measure that the user asked for


def worst(faults: Iterable[float]) -> list[int]:
    """The positions of the largest faults. An item with none is not listed."""
    sizes = np.nan_to_num(np.fromiter(faults, float))
    return [at for at in np.argsort(-sizes, kind="stable")[:WORST].tolist() if sizes[at] > 1e-9]


def lookalikes(labels: Iterable[Any], data: Data, options: Options) -> list[str]:
    """Labels that differ only in case, width, quotes, stars or a full stop."""
    spellings = defaultdict(list)
    for label in sorted(map(str, labels)):
        plain = unicodedata.normalize("NFKC", label).casefold().strip('*"').rstrip(".")
        spellings[plain or label].append(label)
    alike = short([" and ".join(map(repr, x)) for x in spellings.values() if x[1:]], "; ")
    if alike and data.from_files and options.check_words:
        advice = "Spell each in one way. If they do differ, pass check_words=False."
        raise ValueError(f"Some labels look alike: {alike}. {advice}")
    return [f"these count as different labels: {alike}."] if alike else []
