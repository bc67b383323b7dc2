"""The finished report, and the forms in which it can be shown."""

import os
from dataclasses import dataclass
from html import escape
from pathlib import Path
from textwrap import fill

from nlpeval_lite.anchoring import Anchored
from nlpeval_lite.number_line import as_image
from nlpeval_lite.reports.tables import Table
from nlpeval_lite.score import Score
from nlpeval_lite.uncertainty import Comparison, Interval

# A white sheet reads the same in a dark theme. The classes stop "$5 or $6" becoming a formula.
SHEET = (
    '<div class="mathjax_ignore tex2jax_ignore" style="background:white;color:#22272e;'
    "padding:12px 18px;max-width:800px;font-family:sans-serif;font-size:14px;line-height:1.5;"
    'overflow-x:auto;overflow-wrap:break-word">{}</div>'
)
FOLD = '<details style="margin-top:14px"><summary><b>{}</b></summary>{}</details>'
TEXT_WIDTH = 100


@dataclass(frozen=True, repr=False)
class Report:
    """Scores and intervals go by system and then by measure. A comparison is first − second."""

    title: str
    about: str
    main: str  # the measure that the claims and the picture rest on
    unit: str  # what was resampled
    scores: dict[str, dict[str, Score]]
    intervals: dict[str, dict[str, Interval]]
    baseline: dict[str, Score]
    comparisons: dict[str, Comparison]
    anchor: Anchored  # of the first system
    claims: list[str]
    warnings: list[str]
    settings: list[str]
    tables: list[Table]  # the scores, and the comparison
    details: list[Table]
    errors: list[Table]

    def __repr__(self) -> str:
        warnings = [f"Check: {warning}" for warning in self.warnings]
        claims = [f"- {claim}" for claim in self.claims]

        def wrapped(lines: list[str]) -> list[str]:
            return [fill(line, TEXT_WIDTH, subsequent_indent="  ") for line in lines]

        tables = map(repr, self.tables)
        return "\n".join([self.title, *wrapped(warnings), *tables, "Claims", *wrapped(claims)])

    def _repr_html_(self) -> str:
        return self._html(folded=("In detail", "Settings"))

    def _html(self, folded: tuple[str, ...] = ()) -> str:
        sections = {
            "Check these first": _bullets(self.warnings),
            "Results": "".join(table.html() for table in self.tables),
            "What you can claim": _bullets(self.claims),
            "Among its landmarks": self._picture(),
            "In detail": "".join(table.html() for table in self.details),
            "The worst errors": "".join(table.html() for table in self.errors),
            "Settings": _bullets(self.settings),
        }
        parts = [_heading(self.title, 20), _paragraph(self.about)]
        for title, body in sections.items():
            if body:
                parts.append(
                    FOLD.format(title, body) if title in folded else _heading(title, 16) + body
                )
        return SHEET.format("".join(parts))

    def _picture(self) -> str:
        if self.anchor.verdict is None:
            return ""
        caption = f"{self.main} of {next(iter(self.scores))}"
        marks = ", ".join(f"{name} {value:.3f}" for name, value in self.anchor.landmarks.items())
        alt = f"A number line with the {caption}, its interval and its landmarks: {marks}."
        return _paragraph(f"The {caption}. The band is its interval.") + as_image(
            self.anchor.svg, alt
        )

    def markdown(self, *, details: bool = False) -> str:
        """The tables of results. `details` adds those by class, and the like."""
        return "\n\n".join(table.markdown() for table in self.tables + self.details * details)

    def latex(self, *, details: bool = False) -> str:
        """The same tables for LaTeX. They need no package."""
        return "\n\n".join(table.latex() for table in self.tables + self.details * details)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write one HTML file that needs no other. An existing file stays, unless `overwrite`."""
        file = Path(path).expanduser()
        if file.suffix.lower() not in (".html", ".htm"):
            raise ValueError(f"A report is saved as HTML, so {file.name!r} must end in .html.")
        head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(self.title)}'
        try:
            with file.open("w" if overwrite else "x", encoding="utf-8") as page:
                page.write(f"{head}</title>{self._html()}</html>\n")
        except FileExistsError:
            message = f"{file} exists already. Choose another name, or pass overwrite=True."
            raise FileExistsError(message) from None


def _heading(text: str, size: int) -> str:
    """Not <h3>, which JupyterLab would list among the notebook's own headings."""
    look = f"font-size:{size}px;font-weight:bold;margin:14px 0 4px"
    return f'<div role="heading" aria-level="3" style="{look}">{escape(text)}</div>'


def _paragraph(text: str) -> str:
    return text and f'<p style="margin:0">{escape(text)}</p>'


def _bullets(lines: list[str]) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return items and f'<ul style="margin:0;padding-left:22px">{items}</ul>'
