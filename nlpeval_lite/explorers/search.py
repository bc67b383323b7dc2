"""Lesson 12: a list of results, and three ways to score it."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite import mean_average_precision, ndcg, precision_at_k
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import slider
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import Box, boxes, fill_meters, name_lines, set_up_meters
from nlpeval_lite.explorers.style import headline, panel, two_places

RANKS, DEPTH = 15, 10
GRADES = {"★": 2, "A": 1, "B": 1}
MEASURES = {"P@10": style.PRECISION, "AP": style.F_MEASURE, "nDCG@10": style.ACCURACY}
HOLLOW: dict[str, Any] = {"colour": "white", "linewidths": 1.2}


def _bar(rank: int) -> Box:
    return rank - 0.42, 0, rank + 0.42, 1 / np.log2(rank + 1)


def result_list() -> Explorer:
    ranks = np.arange(1, RANKS + 1)

    def setup(figure: Figure) -> None:
        axes = panel(figure, 0.65, 0.55, 4.3, 1.95)
        axes.set(xlim=(0.4, RANKS + 0.6), ylim=(0, 1.15), xticks=ranks, yticks=[0, 0.5, 1])
        axes.set(xlabel="rank", ylabel="nDCG's weight")
        boxes(axes, [_bar(rank) for rank in ranks[:DEPTH]], style.FAINT)
        boxes(axes, [_bar(rank) for rank in ranks[DEPTH:]], edgecolors=style.FAINT, **HOLLOW)
        axes.axvline(DEPTH + 0.5, color=style.MUTED, lw=1, ls="--")
        axes.text(10.7, 1, "past the top 10", color=style.MUTED)
        set_up_meters(panel(figure, 5.3, 0.55, 2.5, 1.95), MEASURES)

    def draw(axes: Axes, meters: Axes, best: int, first: int, second: int) -> str:
        pages = {rank: f"other {rank}" for rank in range(1, RANKS + 1)}
        free, moved = set(pages), []
        for page, wanted in zip(GRADES, (best, first, second), strict=True):
            rank = min(free, key=lambda rank: abs(rank - wanted - 0.1))  # the nearest free place
            free.remove(rank)
            pages[rank] = page
            moved += [f"{page} moves to {rank}"] if rank != wanted else []
            ink = style.INK if page == "★" else style.MUTED
            look = {"colour": ink} if rank <= DEPTH else {"edgecolors": ink, **HOLLOW}
            boxes(axes, [_bar(rank)], **look)
            axes.text(rank, _bar(rank)[3] + 0.04, page, ha="center", weight="bold")
        data = {"q": GRADES}, {"q": {page: -float(rank) for rank, page in pages.items()}}
        scores = [
            float(measure(*data)) for measure in (precision_at_k, mean_average_precision, ndcg)
        ]
        fill_meters(meters, scores, MEASURES.values())
        found = round(10 * scores[0])
        finding = f"{found} of the 3 relevant pages in the top 10: that is all that P@10 sees"
        headline(axes, f"A rank holds one page, so {' and '.join(moved)}" if moved else finding)
        return ", ".join(
            f"{name} {two_places(score)}" for name, score in zip(MEASURES, scores, strict=True)
        )

    return Explorer(
        setup,
        draw,
        height=3,
        alt=(
            "Fifteen ranks as bars that get lower, with three relevant pages among them, and the"
            " scores."
        ),
        best=slider("Rank of ★, the perfect page (grade 2)", 4, 1, RANKS),
        first=slider("Rank of A, a useful page (grade 1)", 2, 1, RANKS),
        second=slider("Rank of B, a useful page (grade 1)", 9, 1, RANKS),
    )


def by_depth(systems: dict[str, dict[str, Any]]) -> Explorer:
    """Real systems' P@K and nDCG@K as K grows."""
    keys = ["precision_at_k", "ndcg_at_k"]
    scores = np.array([facts[key] for facts in systems.values() for key in keys])
    span = scores.min() - 0.04, scores.max() + 0.04

    def setup(figure: Figure) -> None:
        panels = [panel(figure, 0.55 + 3.95 * i, 0.55, 2.75, 2) for i in range(2)]
        for axes, title in zip(panels, ["P@K", "nDCG@K"], strict=True):
            axes.set(xlim=(0.7, 10.3), ylim=span, xticks=[1, 5, 10], xlabel="K", title=title)

    def draw(*panels: Axes) -> str:
        winners = []
        for axes, key in zip(panels, keys, strict=True):
            for name, (colour, marker) in zip(systems, style.SYSTEMS, strict=False):
                scores = systems[name][key]
                axes.plot(range(1, 11), scores, marker=marker, ms=4, color=colour, label=name)
            name_lines(axes, gap=0.03)
            winners.append(max((facts[key][-1], name) for name, facts in systems.items())[1])
        finding = f"At K = 10, precision prefers {winners[0]} and nDCG prefers {winners[1]}"
        return headline(panels[0], finding)

    alt = "Each search engine's precision and nDCG, as the depth K grows from 1 to 10."
    return Explorer(setup, draw, height=3.2, alt=alt)
