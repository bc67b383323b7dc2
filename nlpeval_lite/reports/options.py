"""The tasks of `report`, and its options. docs/reports.md describes them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from nlpeval_lite.inputs.messages import one_of

# Each task, with the options that not every task has.
OWN_OPTIONS = {
    "labels": ("column", "level", "multilabel"),
    "spans": ("column",),
    "annotators": ("column", "level"),
    "rankings": ("k", "relevance_level"),
    "transcripts": ("column", "normalize"),
    "translations": ("column", "tokenize"),
    "answers": ("column",),
    "scores": ("column", "higher_is_better"),
}
TASKS = tuple(OWN_OPTIONS)
SENTENCE_TASKS = ("transcripts", "translations")
TEXT_TASKS = (*SENTENCE_TASKS, "answers")
PER_FILE = ("column", "format", "encoding", "sheet")
FORMATS = ("lines", "ids", "table", "json", "conll", "conllu")
LEVELS = ("nominal", "ordinal", "interval")
IN_WORDS = {"True": "yes", "False": "no", "ne.fold": ""}


def typed(option: str, words: list[str], task: str) -> Any:
    """One of PER_FILE, from the words of a command or a form. `_` or None leaves a choice open."""
    if option == "column" and task == "annotators":
        return words or None
    values: list[Any] = [None if word in ("_", "None") else word for word in words]
    if option == "column":  # numbers count the columns
        values = [int(x) if x and x.removeprefix("-").isdecimal() else x for x in values]
    return values if values[1:] else next(iter(values), None)


def reworded(message: str, spelled: Callable[[str, str, str], str]) -> str:
    """A message's `pass name=value`, as `spelled` puts it for a command or a form."""

    def option(found: re.Match[str]) -> str:
        value = re.sub(r"\bNone\b", "_", found[3].strip("[]"))
        return spelled(found[1] or "", found[2], IN_WORDS.get(value, value))

    names, value = "|".join(Options.__annotations__), r"""'[^']*'|"[^"]*"|\[.*?\]|ne\.fold|-?\w*"""
    return re.sub(rf"\b([Pp]ass |[Uu]se )?({names})=({value})", option, message)


@dataclass(frozen=True)
class Options:
    task: str
    # How to read. Each of PER_FILE is one value for all the data, or a list with one for each.
    column: Any = None
    format: Any = None
    encoding: Any = None
    sheet: Any = None
    # How to pair.
    names: Sequence[str] | None = None
    groups: Any = None
    check: bool = True  # False skips step 3
    # How to score.
    main: str | None = None
    level: str | None = None
    multilabel: bool | None = None
    k: int | None = None
    relevance_level: int | None = None
    normalize: Callable[[str], str] | None = None
    tokenize: str | None = None
    higher_is_better: bool | None = None
    best_published: float | None = None
    human: float | None = None
    oracle: float | None = None
    seed: int = 0
    about: str = ""

    @property
    def depth(self) -> int:
        return 10 if self.k is None else self.k

    @property
    def is_ordered(self) -> bool:
        return self.level in LEVELS[1:]

    def __post_init__(self) -> None:
        one_of(self.task, TASKS, "task")
        one_of(self.level or LEVELS[0], LEVELS, "level")
        for option in set().union(*OWN_OPTIONS.values()) - set(OWN_OPTIONS[self.task]):
            if getattr(self, option) is not None:
                raise ValueError(f"{option}= has no meaning for {self.task}. Leave it out.")
