"""Lesson 07: agreement, and how much of it is chance."""

from collections.abc import Mapping
from html import escape
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite import Contingency
from nlpeval_lite.data.course.complaints import MESSAGES
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import percent, switch, textbox
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import blank, boxes, chip, html_table, in_percent
from nlpeval_lite.explorers.style import headline, panel, two_places

ITEMS = 200


def _set_up_ruler(figure: Figure) -> None:
    ruler = panel(figure, 0.4, 0.5, 7.2, 0.8)
    ruler.set(xlim=(0, 1), ylim=(0, 2), yticks=[], xlabel="share of the items on which they agree")
    ruler.spines["left"].set_visible(False)
    in_percent(ruler.xaxis)
    boxes(ruler, [(0, 0.1, 1, 1)], style.TRACK)


def _exactly(share: float) -> str:
    """These shares have four decimals at most. Unrounded, they add up and give the kappa shown."""
    return f"{round(100 * share, 2) + 0.0:g}%"


def _draw_ruler(ruler: Axes, table: Contingency) -> str:
    """Kappa is the coloured part's share of all that lies to the right of the grey."""
    agreed, chance = float(table.accuracy), table.accuracy.chance or 0
    boxes(ruler, [(0, 0.1, min(chance, agreed), 1)], style.CHANCE)
    between = [(chance, 0.1, agreed, 1)]
    if round(agreed - chance, 6) < 0:
        boxes(ruler, between, "white", hatch="////", edgecolor=style.WRONG, linewidths=1)
        key = f"Hatched: {_exactly(chance - agreed)} short of chance"
    else:
        boxes(ruler, between, style.KAPPA)
        key = f"Coloured: {_exactly(agreed - chance)} above it"
    ruler.plot([chance, chance, 1, 1], [1.1, 1.3, 1.3, 1.1], color=style.INK, lw=1, clip_on=False)
    ruler.text(1, 1.45, f"room above chance: {_exactly(1 - chance)}", ha="right")
    ruler.text(0, 1.45, f"Grey: chance, {_exactly(chance)}.   {key}")
    finding = (
        f"Agreement is {_exactly(agreed)} and chance agreement {_exactly(chance)}, so kappa is"
        f" {two_places(table.kappa)}"
    )
    return headline(ruler, finding)


def label_it_yourself(labels: Mapping[str, object] | None = None) -> Explorer:
    """Your "y" or "n" for each message, against another annotator's.

    With no `labels` they are typed into a box, which is not saved with the notebook.
    """
    written = "".join(_letter((labels or {}).get(message)) for message in MESSAGES)
    box = {"answers": textbox("Complaint? Type y or n for each", "nnnnn nnnnn nnnnn nnnnn")}

    def pairs_of(answers: str) -> list[tuple[str, str]]:
        mine = [letter for letter in answers.lower() if letter in "yn?"] + ["?"] * len(MESSAGES)
        return list(zip(mine, MESSAGES.values(), strict=False))

    def draw(ruler: Axes, reveal: bool, answers: str = written) -> str:
        pairs = pairs_of(answers)
        missing = [text for text, (mine, _) in zip(MESSAGES, pairs, strict=True) if mine == "?"]
        if missing:
            ruler.text(0, 1.45, f'Next, give "y" or "n" to: {missing[0]}')
            finding = f"You have labelled {len(pairs) - len(missing)} of the {len(pairs)} messages"
            return headline(ruler, finding)
        return _draw_ruler(ruler, Contingency([[pairs.count((a, b)) for b in "yn"] for a in "yn"]))

    def messages(reveal: bool, answers: str = written) -> str:
        cells = []
        for text, (mine, other) in zip(MESSAGES, pairs_of(answers), strict=True):
            sign, colour = ("=", style.RIGHT) if mine == other else ("≠", style.DELETION)
            mark = chip(f"{mine} {sign} {other}", colour) if reveal else chip(mine, style.FAINT)
            cells.append(f"{mark} {escape(text)}")
        return html_table(list(zip(cells[:10], cells[10:], strict=True)))

    return Explorer(
        _set_up_ruler,
        draw,
        text=messages,
        height=1.75,
        alt="A bar of your agreement with another annotator. Its grey part is due to chance.",
        **(box if labels is None else {}),
        reveal=switch("Show the other annotator's labels"),
    )


def _letter(label: object) -> str:
    spellings = {"y": "y", "yes": "y", "true": "y", "n": "n", "no": "n", "false": "n"}
    return spellings.get(str(label).strip().lower(), "?")


def kappa_lab() -> Explorer:
    """Two annotators' habits, and how well they line up."""

    def setup(figure: Figure) -> None:
        strips = blank(panel(figure, 0.4, 1.5, 7.2, 1), y=(2.9, -0.1))
        key = "The items, in a row for each annotator. Dark: A. Light: B. Underlined: they differ."
        strips.text(0, -0.35, key, color=style.MUTED)
        _set_up_ruler(figure)

    def draw(strips: Axes, ruler: Axes, first: float, second: float, wanted: float) -> str:
        a, b = round(ITEMS * first), round(ITEMS * second)
        both = round((ITEMS * (wanted - 1) + a + b) / 2)
        both = min(max(both, 0, a + b - ITEMS), a, b)  # as near as the habits allow
        counts = [[both, a - both], [b - both, ITEMS - a - b + both]]
        edges = np.cumsum([0, *np.ravel(counts)]) / ITEMS
        for y, says_a in enumerate([(1, 1, 0, 0), (1, 0, 1, 0)]):
            runs = [(left, y, right, y + 0.9) for left, right in pairwise(edges)]
            boxes(strips, runs, [style.INK if dark else style.FAINT for dark in says_a])
        boxes(strips, [(edges[1], 2.05, edges[3], 2.35)], style.WRONG)
        table = Contingency(counts)
        if abs(table.accuracy - wanted) > 0.005:
            strips.text(
                1, 3, f"{wanted:.0%} is impossible with these habits", ha="right", color=style.WRONG
            )
        return _draw_ruler(ruler, table)

    return Explorer(
        setup,
        draw,
        height=3.15,
        alt=(
            "Two annotators' labels for 200 items, and a bar that splits their agreement "
            "into chance and the rest."
        ),
        first=percent("The first says A", 0.8, 0.01, 0.99),
        second=percent("The second says A", 0.85, 0.01, 0.99),
        wanted=percent("Agreement to aim for", 0.8),
    )


def real_pairs(words: dict[str, Any]) -> Explorer:
    """Agreement against kappa, for the pairs of annotators who share at least 500 items."""

    def setup(figure: Figure) -> None:
        axes = panel(figure, 0.8, 0.55, 6.8, 2.4)
        axes.set(xlim=(-0.02, 1), ylim=(-0.1, 1), xlabel="agreement", ylabel="kappa")
        axes.axhline(0, color=style.CHANCE, lw=1)
        in_percent(axes.xaxis)

    def draw(axes: Axes) -> str:
        lines = []
        for (word, facts), (colour, marker) in zip(words.items(), style.SYSTEMS, strict=False):
            pairs = facts["pairs"]
            large = np.array(pairs["items"]) >= 500
            x, y = (np.array(pairs[key], dtype=float)[large] for key in ("agreement", "kappa"))
            axes.plot(x, y, marker, color=colour, ms=4, mew=0, alpha=0.6, label=word.split("-")[0])
            lines.append(
                f"{word}: median agreement {np.median(x):.2f}, median kappa {np.median(y):.2f}"
            )
        axes.legend(frameon=False, loc="upper left", markerscale=1.6)
        headline(axes, "The same agreement means far less for one word than for the other")
        return "; ".join(lines)

    alt = (
        "Pairs of annotators as points. At equal agreement, kappa is much lower for the word fold."
    )
    return Explorer(setup, draw, height=3.4, alt=alt)
