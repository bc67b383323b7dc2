"""Lesson 17: a score among its landmarks, and one method on several kinds of text."""

from html import escape
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite import Contingency, anchor
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import choice, size_stops, slider
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import boxes, in_percent, log_axis, name_lines
from nlpeval_lite.explorers.style import headline, panel

VERDICTS = {
    "below baseline": ("Below the baseline: find out why", style.DELETION, "diagnose"),
    "usual": ("The usual result: above the baseline, but no record", style.FAINT, "usual"),
    "new best": ("A new best: check everything, then publish", style.RIGHT, "best"),
    "above humans": ("Above the humans: look for a leak", style.SUBSTITUTION, "leak?"),
    "above oracle": ("Above the oracle: there is a bug", style.DELETION, "bug"),
}


def landmarks(baseline: float, best_published: float, oracle: float) -> Explorer:
    fixed: dict[str, Any] = {
        "baseline": baseline,
        "best_published": best_published,
        "oracle": oracle,
    }

    def judge(accuracy: float, items: int, human: float) -> Any:
        right = round(items * accuracy / 100)
        score = Contingency([[right, items - right], [0, 0]]).accuracy
        return anchor(score, human=human / 100, **fixed)

    def setup(figure: Figure) -> None:
        axes = panel(figure, 0.4, 0.5, 7.2, 1.5)
        axes.set(xlim=(0.77, 1), ylim=(-0.9, 2.1), yticks=[], xticks=np.linspace(0.8, 1, 5))
        axes.set_xlabel("accuracy (not from 0)")
        axes.spines["left"].set_visible(False)
        for name, value in fixed.items():
            axes.plot([value, value], [0, 1.55], color=style.MUTED, lw=1)
            axes.text(value, 1.65, name.replace("_", " "), ha="center")
        in_percent(axes.xaxis)

    def draw(axes: Axes, accuracy: float, items: int, human: float) -> str:
        result = judge(accuracy, items, human)
        edges = sorted([0.77, *fixed.values(), human / 100, 1])
        zones = list(pairwise(edges))
        verdicts = [anchor((a + b) / 2, human=human / 100, **fixed).verdict for a, b in zones]
        _, colours, names = zip(*(VERDICTS[str(verdict)] for verdict in verdicts), strict=True)
        boxes(axes, [(a, 0, b, 1.2) for a, b in zones], colours, alpha=0.7)
        for (a, b), name in zip(zones, names, strict=True):
            if b - a > 0.0028 * len(name):  # room for the name
                axes.text((a + b) / 2, 0.1, name, ha="center", size=9)
        axes.plot([human / 100] * 2, [-0.35, 1.2], "--", color=style.MUTED, lw=1)
        axes.text(human / 100, -0.7, "humans", ha="center")
        ends = result.interval
        axes.plot([ends.low, ends.high], [0.75, 0.75], "|-", color=style.INK, ms=12, clip_on=False)
        axes.plot(result.score, 0.75, "o", color=style.INK, ms=10, clip_on=False)
        finding = VERDICTS[result.verdict][0]
        if result.too_close:
            finding = (
                f"Perhaps “{result.verdict}”, but the interval covers the {result.too_close[0]}"
                " score"
            )
        return headline(axes, finding)

    sizes = [200, 1000, 5000, 25_000]
    return Explorer(
        setup,
        draw,
        text=lambda **values: escape(judge(**values).advice),
        height=2.45,
        alt=(
            "A number line with a baseline, the best published score, humans and an oracle, and a "
            "score with its interval among them."
        ),
        accuracy=slider("Your accuracy (%)", 90, 84, 100, 0.5, ".1f"),
        items=size_stops("Independent test items", 5000, sizes),
        human=slider("Agreement of humans (%)", 97, 88, 98, 0.5, ".1f"),
    )


def learning_curves(curve: dict[str, list[float]]) -> Explorer:
    sizes, seen, new = (
        curve[key] for key in ("training_words", "unigram_on_training_data", "unigram")
    )

    def setup(figure: Figure) -> None:
        axes = panel(figure, 0.8, 0.55, 5.4, 2.2)
        axes.set(ylim=(0.4, 1), ylabel="accuracy")
        log_axis(axes, (90, 230_000), [100, 1000, 10_000, 100_000])
        axes.set_xlabel("words of training data")
        in_percent(axes.yaxis)

    def draw(axes: Axes) -> str:
        axes.fill_between(sizes, seen, new, color=style.FAINT)
        axes.plot(sizes, seen, "--", color=style.MUTED, label="on its training data")
        axes.plot(sizes, new, color=style.ACCURACY, label="on the test set")
        axes.text(250, 0.76, "the gap: overfitting")
        name_lines(axes, gap=0.05)
        headline(axes, "More data closes the gap, but cannot lift the upper line")
        return f"training {seen[0]:.0%} to {seen[-1]:.0%}, test {new[0]:.0%} to {new[-1]:.0%}"

    alt = (
        "A tagger's accuracy on its own training data falls slowly, while its test accuracy climbs."
    )
    return Explorer(setup, draw, height=3.2, alt=alt)


def genres(found: dict[str, Any]) -> Explorer:
    """A tagger trained on one genre, and tested on each."""
    names, table = found["names"], np.array(found["accuracy"])

    def setup(figure: Figure) -> None:
        axes = panel(figure, 1.7, 0.55, 5.9, 1.8)
        axes.set(xlim=(0.7, 0.88), ylim=(len(names) - 0.5, -0.5))
        axes.set_xlabel("accuracy (not from 0). Small dots: trained on the other genres")
        axes.set_yticks(range(len(names)), [f"tested on {name}" for name in names], color=style.INK)
        axes.set_xticks([0.7, 0.75, 0.8, 0.85])
        axes.plot(table.T, range(len(names)), "o", color=style.CHANCE, ms=4)
        in_percent(axes.xaxis)

    def draw(axes: Axes, trained_on: str) -> str:
        row = table[names.index(trained_on)]
        axes.plot(row, range(len(names)), "o", color=style.ACCURACY, ms=10)
        finding = (
            f"Trained on {trained_on}, the same tagger scores from {row.min():.0%} to"
            f" {row.max():.0%}"
        )
        return headline(axes, finding)

    return Explorer(
        setup,
        draw,
        height=2.8,
        alt="One tagger's accuracy on five genres of web text, for each choice of training genre.",
        trained_on=choice("Trained on", names, "reviews"),
    )
