"""The finished report, and the forms in which it can be shown."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import fill
from typing import Any

from nlpeval_lite.anchoring import Anchored
from nlpeval_lite.drawing import as_image
from nlpeval_lite.reports.tables import Table
from nlpeval_lite.score import Score, Written
from nlpeval_lite.uncertainty import Comparison, Interval
from nlpeval_lite.uncertainty.ranks import Leaderboard

TEXT_WIDTH = 100


@dataclass(frozen=True, repr=False)
class Report:
    """Scores and intervals go by system and then by measure. A comparison is first − second."""

    title: str
    about: str
    first: Table  # the first item, as it was read
    main: str  # the measure that the claims and the pictures rest on
    written: Written  # its figures, as the tables have them
    unit: str  # what was resampled
    scores: dict[str, dict[str, Score]]
    runs: dict[str, list[dict[str, Score]]]
    intervals: dict[str, dict[str, Interval]]
    baseline: dict[str, Score]
    comparisons: dict[str, Comparison]  # of two systems
    leaderboard: Leaderboard | None  # of more than two
    anchor: Anchored  # of the first system
    claims: list[str]
    held_back: set[str]  # the systems about which a check allows no claim
    warnings: list[str]
    settings: list[str]
    tables: list[Table]  # the scores, and what compares them
    details: list[Table]
    errors: list[Table]

    def __repr__(self) -> str:
        def wrapped(start: str, lines: list[str]) -> list[str]:
            return [fill(start + line, TEXT_WIDTH, subsequent_indent="  ") for line in lines]

        opening = [self.title, repr(self.first), *wrapped("Check: ", self.warnings)]
        return "\n".join([*opening, *map(repr, self.tables), "Claims", *wrapped("- ", self.claims)])

    def _repr_html_(self) -> str:
        return _page().render(report=self, as_image=as_image, whole_page=False)

    def markdown(self, *, details: bool = False) -> str:
        """The tables of results. `details` adds those by class, and the like."""
        return "\n\n".join(table.markdown() for table in self._shown(details))

    def latex(self, *, details: bool = False) -> str:
        """The same tables for LaTeX. They need no package."""
        return "\n\n".join(table.latex() for table in self._shown(details))

    def _shown(self, details: bool) -> list[Table]:
        return self.tables + self.details if details else self.tables

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write one HTML file that needs no other. An existing file stays, unless `overwrite`."""
        file = Path(path).expanduser()
        if file.suffix.lower() not in (".html", ".htm"):
            raise ValueError(f"A report is saved as HTML, so {file.name!r} must end in .html.")
        if not file.parent.is_dir():
            raise ValueError(f"There is no folder {file.parent}. Make it, or choose another.")
        page = _page().render(report=self, as_image=as_image, whole_page=True)
        try:
            with file.open("w" if overwrite else "x", encoding="utf-8") as stream:
                stream.write(page)
        except FileExistsError:
            message = f"{file} exists already. Choose another name, or pass overwrite=True."
            raise FileExistsError(message) from None


@cache
def _page() -> Any:
    from jinja2 import Template

    source = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    return Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True)
