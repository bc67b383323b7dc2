"""What a report holds for each kind of task: its measures, its baseline and its worst errors."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nlpeval_lite.reports.tables import Table
from nlpeval_lite.score import Score
from nlpeval_lite.tally import Counts

WORST, MAX_ROWS, MAX_CHARACTERS = 5, 30, 160


@dataclass
class Scored:
    """One system's results. The first score is the main one, unless the user chooses another."""

    scores: dict[str, Score]
    details: list[Table] = field(default_factory=list)
    errors: list[Table] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass
class Task:
    size: str
    score: Callable[[Any], Scored]  # takes one system's output
    caveat: str
    baseline: tuple[str, Any] | None = None  # what it does, and its output
    beyond_chance: str | None = None  # a measure that is 0 by chance


def each_item(ungrouped: Score) -> Counts:
    """The score of each sentence or query alone."""
    return ungrouped.formula(ungrouped.tally.rows())


def worst(faults: Iterable[float]) -> list[int]:
    """The positions of the largest faults. An item with none is not listed."""
    sizes = np.nan_to_num(np.fromiter(faults, float))
    return [at for at in np.argsort(-sizes, kind="stable")[:WORST].tolist() if sizes[at] > 1e-9]


def lookalikes(labels: Iterable[Any]) -> list[str]:
    """Warn of labels that differ only in case, width or a closing full stop."""
    spellings = defaultdict(list)
    for label in map(str, labels):
        plain = unicodedata.normalize("NFKC", label).casefold().rstrip(".")
        spellings[plain or label].append(label)
    alike = [" and ".join(map(repr, found)) for found in spellings.values() if found[1:]]
    return [f"these count as different labels: {short('; '.join(alike))}."] if alike else []


def short(text: object) -> str:
    text = str(text)
    return text if len(text) <= MAX_CHARACTERS else text[:MAX_CHARACTERS] + "…"
