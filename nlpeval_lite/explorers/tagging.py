"""Lesson 01: right and wrong tags, and what happens when some count for more."""

from collections.abc import Sequence
from html import escape

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite.data.readers.conllu import Sentence
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import choice, slider
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import blank, boxes, in_percent, name_lines, stack
from nlpeval_lite.explorers.style import headline, panel

Outputs = dict[str, list[list[str]]]


def _is_right(test: Sequence[Sentence], tags: list[list[str]]) -> list[bool]:
    pairs = zip(test, tags, strict=True)
    return [word.upos == tag for s, row in pairs for word, tag in zip(s, row, strict=True)]


def marked_tokens(test: Sequence[Sentence], outputs: Outputs) -> Explorer:
    """Every token of the test set, a column for each sentence."""
    x = np.repeat(np.arange(len(test)), [len(sentence) for sentence in test]) + 1
    y = np.concatenate([np.arange(len(sentence)) for sentence in test])
    genres = np.array([str(sentence.document).split("-")[0] for sentence in test])

    def setup(figure: Figure) -> None:
        axes = blank(panel(figure, 0.15, 0.35, 7.7, 1.95), (0, len(test) + 1), (y.max() + 1, -1))
        axes.plot(x, y, "o", color=style.CHANCE, ms=2.5)
        key = "One column for each sentence.   ● right   ✖ wrong"
        axes.text(0.5, y.max() + 3.5, key, color=style.MUTED)

    def draw(axes: Axes, tagger: str, sentence: int) -> str:
        right = np.array(_is_right(test, outputs[tagger]))
        axes.plot(x[~right], y[~right], "X", color=style.WRONG, ms=5.5, mew=0)
        boxes(axes, [(sentence - 0.5, -0.7, sentence + 0.5, y.max() + 0.7)], style.BIAS, alpha=0.5)
        parts = []
        for genre in dict.fromkeys(genres):
            within = genres[x - 1] == genre
            parts.append(f"{genre} {right[within].mean():.0%}")
            axes.text(x[within].min() - 0.4, -1.5, parts[-1])
        finding = f"{right.sum():,} of {right.size:,} tags are right: accuracy {right.mean():.1%}"
        headline(axes, finding)
        return f"{finding} ({', '.join(parts)})"

    def words(tagger: str, sentence: int) -> str:
        columns = []
        for word, tag in zip(test[sentence - 1], outputs[tagger][sentence - 1], strict=True):
            sign, colour = ("✓", style.RIGHT) if tag == word.upos else ("✗", style.DELETION)
            lines = [f"<b>{escape(word.form)}</b>", str(word.upos), f"{sign} {tag}"]
            columns.append(stack(lines, colour))
        return stack(["word", "gold", "tagger"], "white") + "".join(columns)

    return Explorer(
        setup,
        draw,
        text=words,
        height=3,
        alt=(
            "Every token of the test set as a dot, with a cross on each one that is tagged wrongly."
        ),
        tagger=choice("Tagger", list(outputs)),
        sentence=slider("Sentence shown below", 1, 1, len(test)),
    )


def weighted_accuracy(test: Sequence[Sentence], outputs: Outputs) -> Explorer:
    """Accuracy when each verb in a recipe counts several times."""
    matters = np.array([w.upos == "VERB" and "recipe" in str(s.document) for s in test for w in s])
    weights = np.arange(1, 21)
    curves = {
        name: [np.average(_is_right(test, tags), weights=np.where(matters, w, 1)) for w in weights]
        for name, tags in outputs.items()
    }

    def setup(figure: Figure) -> None:
        axes = panel(figure, 0.85, 0.55, 5.6, 2.1)
        axes.set(xlim=(0.5, 20.5), ylim=(0.4, 0.9), ylabel="weighted accuracy")
        axes.set(xticks=[1, 5, 10, 15, 20], xlabel="weight of a verb in a recipe (other words: 1)")
        in_percent(axes.yaxis)
        for (name, curve), (colour, _) in zip(curves.items(), style.SYSTEMS, strict=False):
            axes.plot(weights, curve, color=colour, label=name)
        name_lines(axes, gap=0.04)

    def draw(axes: Axes, weight: int) -> str:
        now = {name: curve[weight - 1] for name, curve in curves.items()}
        axes.axvline(weight, color=style.MUTED, lw=1)
        sizes = 13, 6  # where the lines cross, the first mark still shows behind the second
        for score, (colour, marker), size in zip(now.values(), style.SYSTEMS, sizes, strict=False):
            axes.plot(weight, score, marker, color=colour, ms=size)
        second, first = sorted(now, key=now.__getitem__)
        finding = f"With weight {weight}, {first} wins: {now[first]:.1%} against {now[second]:.1%}"
        return headline(axes, finding)

    return Explorer(
        setup,
        draw,
        height=3.1,
        alt="Two taggers' weighted accuracy. Their lines cross as recipe verbs count for more.",
        weight=slider("Weight of a verb in a recipe", 1, 1, 20),
    )
