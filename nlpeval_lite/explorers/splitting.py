"""Lesson 02: a test set that wears out, and cross-validation."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite import k_fold
from nlpeval_lite.data.readers.conllu import Sentence
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import stops
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import blank, boxes, in_percent
from nlpeval_lite.explorers.style import headline, panel

TRUE_ACCURACY = 0.9


def best_of_many() -> Explorer:
    """Simulated systems that are all equally good."""
    heights = np.random.default_rng(1).uniform(0.15, 0.85, 1000)

    def setup(figure: Figure) -> None:
        axes = panel(figure, 1.35, 0.55, 6.35, 2)
        axes.set(xlim=(0.7, 1.01), ylim=(-0.6, 1.25), xlabel="accuracy")
        axes.set_yticks(
            [0.5, -0.3], ["on the test set", "the winner,\non fresh data"], color=style.INK
        )
        axes.axvline(TRUE_ACCURACY, color=style.MUTED, lw=1, ls="--")
        label = "true accuracy of every system"
        axes.text(TRUE_ACCURACY - 0.002, 1.08, label, ha="right", color=style.MUTED)
        in_percent(axes.xaxis)

    def draw(axes: Axes, systems: int, items: int) -> str:
        random = np.random.default_rng(items)
        scores = random.binomial(items, TRUE_ACCURACY, 1000)[:systems] / items
        winner, fresh = scores.argmax(), random.binomial(100_000, TRUE_ACCURACY) / 100_000
        axes.plot(scores, heights[:systems], "o", color=style.CHANCE, ms=4, mew=0)
        axes.plot([scores[winner], fresh], [heights[winner], -0.3], "D-", color=style.WRONG, lw=1.2)
        finding = (
            f"The best of {systems:,} scores {scores[winner]:.1%} here, and {fresh:.1%} on fresh"
            " data"
        )
        return headline(axes, finding)

    return Explorer(
        setup,
        draw,
        height=3,
        alt=(
            "Test scores of equally good systems scatter around 90%. The best falls back on fresh"
            " data."
        ),
        systems=stops("Systems tried", 100, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]),
        items=stops("Items in the test set", 100, [50, 100, 300, 1000, 3000, 10_000]),
    )


def folds(
    sentences: Sequence[Sentence], score: Callable[[list[Sentence], list[Sentence]], float]
) -> Explorer:
    """K-fold cross-validation by document, with the real score of each fold."""
    documents = list(dict.fromkeys(sentence.document for sentence in sentences))

    @cache
    def rounds(k: int) -> list[tuple[set[str | None], float]]:
        return [
            ({s.document for s in test}, score(train, test))
            for train, test in k_fold(sentences, k=k)
        ]

    choices = [2, 3, 5, 6, 10, 15]
    for k in choices:
        rounds(k)  # train everything now, so that the slider does not wait

    def setup(figure: Figure) -> None:
        grid = blank(panel(figure, 0.2, 0.55, 4.4, 2.1), (0, len(documents)), (1, 0))
        grid.text(0, 1.12, "A column for each document, a row for each round.", color=style.MUTED)
        grid.text(0, 1.21, "Dark: tested. Light: used for training.", color=style.MUTED)
        scores = panel(figure, 4.9, 0.55, 2.85, 2.1)
        scores.set(xlim=(0.6, 0.9), ylim=(1, 0), yticks=[])
        scores.set_xlabel("accuracy in that round (dashed: mean)")
        in_percent(scores.xaxis)

    def draw(grid: Axes, scores: Axes, k: int) -> str:
        cells, colours = [], []
        for row, (tested, _) in enumerate(rounds(k)):
            for column, document in enumerate(documents):
                cells.append((column + 0.07, row / k + 0.006, column + 0.93, (row + 1) / k - 0.006))
                colours.append(style.INK if document in tested else style.FAINT)
        boxes(grid, cells, colours)
        values = np.array([value for _, value in rounds(k)])
        scores.plot(values, (np.arange(k) + 0.5) / k, "o", color=style.ACCURACY)
        scores.axvline(values.mean(), color=style.MUTED, lw=1, ls="--")
        finding = (
            f"{k} folds: mean {values.mean():.1%}, single rounds from {values.min():.1%} to"
            f" {values.max():.1%}"
        )
        return headline(grid, finding)

    alt = (
        "Documents dealt into folds, so that each is tested once, beside the accuracy of each"
        " round."
    )
    return Explorer(setup, draw, height=3.1, alt=alt, k=stops("Number of folds, K", 5, choices))
