"""Lesson 15: where the automatic measures and people part company."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite import bleu, chrf
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import choice, textbox
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import boxes
from nlpeval_lite.explorers.style import headline, panel, two_places
from nlpeval_lite.explorers.typed_text import notes_on
from nlpeval_lite.measures.text import spaced

MEASURES = {"BLEU": bleu, "chrF": chrf}
PENALTIES = {"all errors": "penalty", "adequacy": "adequacy_penalty", "fluency": "fluency_penalty"}
SAME_DOT = 4  # screen pixels


def duel() -> Explorer:
    """A faithful translation against a false one."""

    def setup(figure: Figure) -> None:
        panels = [panel(figure, 0.95 + 3.6 * i, 0.35, 2.9, 0.95) for i in range(2)]
        for axes, name in zip(panels, MEASURES, strict=True):
            axes.set(xlim=(0, 1), ylim=(1.6, -0.6), yticks=[], xticks=[0, 0.5, 1], title=name)
        panels[0].set_yticks([0, 1], ["faithful", "false"], color=style.INK)

    def draw(left: Axes, right: Axes, reference: str, faithful: str, false: str) -> str:
        if not spaced(reference):
            return headline(left, "Type a reference")
        fooled, numbers = [], []
        for axes, (name, measure) in zip((left, right), MEASURES.items(), strict=True):
            good, bad = (measure([spaced(reference)], [spaced(text)]) for text in (faithful, false))
            boxes(axes, [(0, -0.35, good, 0.35), (0, 0.65, bad, 1.35)], [style.INK, style.WRONG])
            for row, score in enumerate((good, bad)):
                axes.text(np.nan_to_num(score) + 0.02, row, two_places(score), va="center")
            fooled += [name] * (bad > good)
            numbers.append(f"{name} {two_places(good)} against {two_places(bad)}")
        finding = "Neither measure prefers the false translation"
        if fooled:
            finding = f"The false translation wins under {' and '.join(fooled)}"
        headline(left, finding)
        return f"{finding}: {', '.join(numbers)}"

    return Explorer(
        setup,
        draw,
        text=lambda **texts: "".join(notes_on(*texts.values())),
        height=2,
        alt="BLEU and chrF of a faithful translation and of a false one, as pairs of bars.",
        reference=textbox(
            "Reference",
            "The doctor said that the operation was successful.",
            ["According to the doctor, the surgery went well."],
        ),
        faithful=textbox(
            "A faithful translation",
            "The doctor said the operation was a success.",
            [
                "The operation was successful, the doctor said.",
                "Surgery went well, according to the physician.",
            ],
        ),
        false=textbox(
            "A false translation",
            "The driver said that his car was slow.",
            [
                "The patient said that the operation was successful.",
                "The doctor said that the operation was unsuccessful.",
            ],
        ),
    )


def systems(languages: dict[str, Any]) -> Explorer:
    """Real systems: an automatic score against linguists' penalty."""
    by_language = {name.capitalize(): found["systems"] for name, found in languages.items()}
    everyone = [system for found in by_language.values() for system in found.values()]
    scores = [system[measure.lower()] for system in everyone for measure in MEASURES]
    worst = max(system["penalty"] for system in everyone)
    width = max(scores) - min(scores)

    def setup(figure: Figure) -> None:
        axes = panel(figure, 0.85, 0.55, 6.8, 2.5)
        axes.set_xlim(min(scores) - 0.05 * width, max(scores) + 0.25 * width)  # room for a name
        axes.set_ylim(1.08 * worst, -0.05 * worst)
        axes.set_xlabel("automatic score (right is better). A ring is a second system on one dot")
        axes.set_ylabel("error penalty (up is better)")

    def draw(axes: Axes, language: str, measure: str, errors: str) -> str:
        found = by_language[language]
        x, y = (
            np.array([s[key] for s in found.values()])
            for key in (measure.lower(), PENALTIES[errors])
        )
        pixels = axes.transData.transform(np.column_stack([x, y])) / axes.figure.dpi * 100
        apart = np.linalg.norm(pixels[:, None] - pixels, axis=2)
        hidden = np.tril(apart < SAME_DOT, -1).any(axis=1)
        axes.plot(x[~hidden], y[~hidden], "o", color=style.INK, mec="white", mew=0.6, ms=6.5)
        axes.plot(x[hidden], y[hidden], "o", color=style.INK, mfc="none", ms=10)
        ends = np.array([x.min(), x.max()])
        axes.plot(
            ends, np.polyval(np.polyfit(x, y, 1), ends), "--", color=style.CHANCE, lw=1.2, zorder=1
        )
        axes.text(x.max() + 0.02 * width, y[x.argmax()], list(found)[x.argmax()], va="center")
        correlation = two_places(np.corrcoef(x, -y)[0, 1])
        finding = (
            f"Over {len(x)} systems, {measure} and the linguists have a correlation of"
            f" {correlation}"
        )
        return headline(axes, finding)

    return Explorer(
        setup,
        draw,
        height=3.5,
        alt=(
            "Translation systems as points: automatic score against human penalty, with a trend"
            " line."
        ),
        language=choice("Translated from", list(by_language)),
        measure=choice("Automatic measure", list(MEASURES)),
        errors=choice("Errors that the penalty counts", list(PENALTIES)),
    )


def sentences(table: dict[str, Any]) -> Explorer:
    """A table of counts: sentences by their BLEU and by their human score."""
    counts = np.array(table["counts"])
    x, y = (np.convolve(table[key], [0.5, 0.5], "valid") for key in ("bleu_edges", "human_edges"))

    def setup(figure: Figure) -> None:
        axes = panel(figure, 0.85, 0.55, 6.8, 2.4)
        axes.set(xlim=(0, 1), ylim=(table["human_edges"][0], table["human_edges"][-1]))
        axes.set_xlabel("BLEU of the sentence (a disc's area is its count)")
        axes.set_ylabel("human score (0 is average)")

    def draw(axes: Axes) -> str:
        across, up = np.meshgrid(x, y, indexing="ij")
        axes.scatter(across, up, s=350 * counts / counts.max(), color=style.MUTED, linewidths=0)
        low = counts[x < 0.2]
        good = f"{low[:, y > 0].sum()} of {low.sum()} sentences under BLEU 0.2"
        return headline(axes, f"{good} are rated above average")

    alt = "Sentences by their BLEU and their human score, as discs whose areas are counts."
    return Explorer(setup, draw, height=3.4, alt=alt)
