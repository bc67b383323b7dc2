"""Pieces that several lessons' figures share."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.path import Path
from matplotlib.ticker import PercentFormatter

from nlpeval_lite.explorers import style

Box = tuple[float, float, float, float]  # left, bottom, right, top
UNNAMED = "_child"  # how matplotlib labels a line that was given no label


def boxes(axes: Axes, corners: Sequence[Box], colour: Any, **look: Any) -> None:
    """Many rectangles, in one colour or a colour each. One shape for a colour is the fastest."""
    outlines = defaultdict(list)
    colours = [colour] * len(corners) if isinstance(colour, str) else colour
    for (x0, y0, x1, y1), fill in zip(corners, colours, strict=True):
        outlines[fill].append([(x0, y0), (x1, y0), (x1, y1), (x0, y1)])
    shapes = [Path.make_compound_path_from_polys(np.array(same)) for same in outlines.values()]
    look.setdefault("linewidths", 0)
    axes.add_collection(PathCollection(shapes, facecolors=list(outlines), **look), autolim=False)


def strokes(axes: Axes, lines: Sequence[Any], **look: Any) -> None:
    """Many lines of (x, y) points as one, which is faster. A point at nan lifts the pen."""
    gap = [(math.nan, math.nan)]
    points = np.concatenate([gap, *(part for line in lines for part in (line, gap))])
    axes.plot(*points.T, **look)


def blank(axes: Axes, x: tuple[float, float] = (0, 1), y: tuple[float, float] = (0, 1)) -> Axes:
    """Axes with no frame or ticks, to draw on."""
    axes.set(xlim=x, ylim=y)
    axes.set_axis_off()
    return axes


def in_percent(*axis: Any) -> None:
    for one in axis:
        one.set_major_formatter(PercentFormatter(1, decimals=0))


def log_axis(axes: Axes, limits: tuple[float, float], ticks: Sequence[float]) -> None:
    """A logarithmic x axis, with its ticks written out in full."""
    axes.set(xscale="log", xlim=limits)
    axes.set_xticks(ticks, [f"{tick:,}" for tick in ticks])
    axes.minorticks_off()


def name_lines(axes: Axes, gap: float, x: float | None = None) -> None:
    """Write each line's `label` at the right edge or at `x`, in place of a legend."""
    lines = [line for line in axes.lines if not str(line.get_label()).startswith(UNNAMED)]
    # On a tie, the first name goes on top.
    ends = [np.asarray(line.get_ydata())[-1] - 1e-9 * at for at, line in enumerate(lines)]
    x = axes.get_xlim()[1] if x is None else x
    for line, height in zip(lines, style.spread(ends, gap, axes.get_ylim()), strict=True):
        axes.text(x, height, f"  {line.get_label()}", color=line.get_color(), va="center")


def set_up_meters(axes: Axes, names: Mapping[str, str], lowest: float = 0) -> Axes:
    """A column of named bars that end at 1, for `fill_meters`. A name comes with its colour."""
    blank(axes, (lowest, 1), (len(names), 0))
    boxes(axes, [(lowest, row + 0.45, 1, row + 0.8) for row in range(len(names))], style.TRACK)
    for row, (name, colour) in enumerate(names.items()):
        axes.text(lowest, row + 0.37, name, color=colour, weight="bold")
    for tick in sorted({lowest, 0, 1}):
        axes.text(tick, len(names) - 0.12, f"{tick:g}", color=style.MUTED, ha="center", va="top")
    return axes


def fill_meters(
    axes: Axes, scores: Sequence[Any], colours: Iterable[str], chance_names: Sequence[str] = ()
) -> None:
    """Grey up to each score's chance level, and coloured for the part that the system earned.

    A score below its chance level has earned nothing: what it falls short by is hatched.
    """
    value_at = 0.4 + 0.6 * axes.get_xlim()[0]
    luck, earned, used, short = [], [], [], []
    for row, (score, colour) in enumerate(zip(scores, colours, strict=True)):
        chance = getattr(score, "chance", None)
        axes.text(value_at, row + 0.37, style.two_places(score), weight="bold")
        if not math.isnan(score):
            start, top, bottom = chance or 0, row + 0.45, row + 0.8
            luck.append((0, top, min(start, max(score, 0)), bottom))
            if round(score - start, 9) >= 0:
                earned.append((start, top, score, bottom))
                used.append(colour)
            else:
                short.append((score, top, start, bottom))
            if chance:
                level = chance_names[row] if row < len(chance_names) else style.two_places(chance)
                axes.text(
                    1, row + 0.37, f"chance = {level}", ha="right", size=8.5, color=style.MUTED
                )
    boxes(axes, luck + earned, [style.CHANCE] * len(luck) + used)
    if short:
        boxes(axes, short, "white", edgecolors=style.WRONG, hatch="////", linewidths=0.8)


def html_table(rows: Sequence[Sequence[object]]) -> str:
    """A plain table for a text view. Cells are HTML: escape a student's text first."""
    cell = '<td style="padding:0 18px 0 0;text-align:left;overflow-wrap:normal">{}</td>'
    # In a saved output, a notebook would centre and stripe the table in its theme's colours.
    lines = (f'<tr style="background:white">{"".join(map(cell.format, row))}</tr>' for row in rows)
    return f'<table style="margin:0;color:{style.INK};font-size:inherit">{"".join(lines)}</table>'


def coloured(text: str, colour: str) -> str:
    return f'<b style="color:{colour}">{text}</b>'


def chip(text: str, colour: str) -> str:
    """A word on a coloured ground, for a text view. The text is escaped here."""
    look = f"background:{colour};padding:0 6px;margin:1px 0;border-radius:4px;display:inline-block"
    return f'<span style="{look}">{escape(text)}</span>'


def stack(lines: Sequence[str], colour: str) -> str:
    """A small column of HTML lines. A row of these wraps like words."""
    look = f"display:inline-block;text-align:center;margin:1px;padding:0 6px;background:{colour}"
    return f'<span style="{look}">{"<br>".join(lines)}</span>'


def tank(axes: Axes, wall: float, left: float, right: float, filling: str, step: str) -> None:
    """A table as a unit square with a wall in it, filled to a level on each side."""
    sides = [(0, 0, wall, left), (wall, 0, 1, right)]
    boxes(axes, [side for side in sides if not math.isnan(side[3])], filling)
    frame = [(0, 0, wall, 1), (wall, 0, 1, 1)]
    boxes(axes, frame, "none", edgecolors=style.INK, linewidths=1, clip_on=False)
    axes.plot([wall, wall], [right, left], color=step, lw=5, solid_capstyle="butt", clip_on=False)
