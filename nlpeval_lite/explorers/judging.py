"""Lesson 18: language models as judges, and correcting what a judge reports."""

from collections.abc import Callable
from html import escape
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite import Contingency
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import choice, slider, stops
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import (
    blank,
    fill_meters,
    in_percent,
    set_up_meters,
    strokes,
    tank,
)
from nlpeval_lite.explorers.style import headline, panel, two_places, whole_percent

MEASURES = {
    "Agreement": style.ACCURACY,
    "Says NOUN": style.RECALL,
    "Informedness": style.INFORMEDNESS,
}

SPLITS = {"position": ("first", "second"), "length": ("longer", "shorter")}
UNCORRECTED, BY_ALL, BY_OTHERS = (
    "nowhere: do not correct",
    "the table of section 3",
    "the other systems",
)


def recorded(tables: dict[str, dict[str, Contingency]], prompts: dict[str, str]) -> Explorer:
    """Each model's table under each prompt, drawn as in the bias lab."""

    def setup(figure: Figure) -> None:
        basin = blank(panel(figure, 0.3, 0.4, 3.4, 1.95))
        basin.text(0, 1.06, "Blue: the judge's answer means NOUN")
        basin.text(0, -0.12, "gold NOUN", color=style.MUTED)
        basin.text(1, -0.12, "gold VERB", color=style.MUTED, ha="right")
        set_up_meters(panel(figure, 4.3, 0.4, 3.4, 2.1), MEASURES, lowest=-0.2)

    def draw(basin: Axes, meters: Axes, model: str, prompt: str) -> str:
        table = tables[model][prompt]
        noun = table["NOUN"]
        step = style.WRONG if table.informedness < 0 else style.INFORMEDNESS
        tank(basin, noun.prevalence, noun.recall, noun.fallout, style.BIAS, step)
        fill_meters(meters, [table.accuracy, noun.bias, table.informedness], MEASURES.values())
        right = noun.tp + noun.tn
        finding = (
            f"It agrees with {right} of {right + noun.fn + noun.fp} gold tags, "
            f"with informedness {two_places(table.informedness)}"
        )
        return headline(basin, finding)

    return Explorer(
        setup,
        draw,
        text=lambda model, prompt: escape(prompts[prompt]).replace("\n", "<br>"),
        height=3,
        alt=(
            "A judge's answers as a tank whose two sides are filled almost equally, beside its"
            " scores."
        ),
        model=choice("Judge", list(tables), list(tables)[-1]),
        prompt=choice("Prompt", list(prompts)),
    )


def rogan_gladen(pass_rate: Any, recall: Any, fallout: Any) -> Any:
    return (pass_rate - fallout) / (recall - fallout)


def correction() -> Explorer:
    """Simulated studies. In each, a judge grades 2,000 outputs and is itself tested on a few."""
    studies, outputs = 200, 2000
    jitter = np.random.default_rng(0).uniform(-0.28, 0.28, studies)

    def setup(figure: Figure) -> None:
        axes = panel(figure, 1.5, 0.55, 6.1, 1.8)
        axes.set(xlim=(-0.02, 1.02), ylim=(1.5, -0.8), xlabel="pass rate, in each of 200 studies")
        axes.set_yticks([0, 1], ["as the judge says", "corrected"], color=style.INK)
        in_percent(axes.xaxis)

    def draw(axes: Axes, truth: float, informedness: float, checked: int) -> str:
        random = np.random.default_rng(1)
        fallout = 0.8 * (1 - informedness)  # when it does not know, it says yes four times in five
        said = random.binomial(outputs, fallout + informedness * truth, studies) / outputs
        seen_recall, seen_fallout = (
            random.binomial(checked // 2, rate, studies) / (checked // 2)
            for rate in (fallout + informedness, fallout)
        )
        seen_recall += 1e-9  # in a small sample, the two rates may be equal
        corrected = np.clip(rogan_gladen(said, seen_recall, seen_fallout), 0, 1)
        axes.plot(said, jitter, "o", color=style.RECALL, ms=3, mew=0)
        axes.plot(corrected, 1 + jitter, "o", color=style.INFORMEDNESS, ms=3, mew=0)
        axes.plot([truth, truth], [-0.45, 1.5], "--", color=style.INK, lw=1)
        axes.text(truth, -0.52, "truth", ha="center")
        low, high = np.quantile(corrected, [0.05, 0.95])
        finding = (
            f"The judge says {said.mean():.0%}. Corrected, nine studies in ten say {low:.0%} to"
            f" {high:.0%}"
        )
        return headline(axes, finding)

    return Explorer(
        setup,
        draw,
        height=2.8,
        alt=(
            "A judge's pass rates cluster tightly in the wrong place. Corrected ones scatter round"
            " the truth."
        ),
        truth=stops("Outputs that really are good", 0.4, {f"{n}0%": n / 10 for n in range(1, 10)}),
        informedness=slider("The judge's informedness", 0.5, 0.1, 0.9, 0.1, ".1f"),
        checked=stops("Labelled items to test the judge on", 200, [20, 50, 100, 200, 500, 2000]),
    )


def leanings(llmbar: dict[str, Any]) -> Explorer:
    """Each large judge's accuracy, split by where the right answer stood, or by its length."""
    natural = llmbar["natural"]["judges"]
    names = sorted(natural, key=lambda name: -sum(natural[name]["right"]))
    rows = range(len(names))

    def setup(figure: Figure) -> None:
        axes = panel(figure, 1, 0.55, 6, 2.1)
        axes.set(xlim=(0, 1.08), ylim=(len(names) - 0.5, -0.9), xlabel="the judge's accuracy")
        axes.set_yticks(rows, names, color=style.INK)
        in_percent(axes.xaxis)
        axes.plot([0.5, 0.5], [-0.5, len(names)], "--", color=style.CHANCE, lw=1)
        axes.text(0.5, -0.58, "a coin", color=style.MUTED, ha="center")
        axes.text(1.2, -0.58, "all pairs", color=style.MUTED, ha="right")

    def draw(axes: Axes, split: str, pairs: str) -> str:
        chosen = llmbar[pairs.lower()]
        tables = np.array([chosen["judges"][name][f"by_{split}"] for name in names])
        asked = tables.sum(axis=2).max(axis=0)  # a table lacks the times that no choice was made
        right = tables.diagonal(axis1=1, axis2=2) / asked
        strokes(axes, [[(x, row) for x in right[row]] for row in rows], color=style.CHANCE, lw=3)
        for side, (colour, marker) in enumerate(style.SYSTEMS[1:3]):
            axes.plot(right[:, side], rows, marker, color=colour, ms=8)
            key = f"{'■▲'[side]} the right answer is the {SPLITS[split][side]} one"
            axes.text(0.55 * side, 1.05, key, color=colour, transform=axes.transAxes)
        look: dict[str, Any] = {"va": "center", "size": 9, "bbox": {"color": "white", "pad": 0.5}}
        for row in rows:
            low, high = sorted(right[row])
            axes.text(low - 0.018, row, whole_percent(low), ha="right", **look)
            axes.text(high + 0.018, row, whole_percent(high), **look)
            overall = np.mean(chosen["judges"][names[row]]["right"]) / chosen["pairs"]
            axes.text(1.2, row, whole_percent(overall), ha="right", va="center", weight="bold")
        most = int(np.argmax(right[:, 0] - right[:, 1]))
        headline(axes, f"{names[most]} leans most towards the {SPLITS[split][0]} answer")
        return "; ".join(
            f"{name} {whole_percent(a)} and {whole_percent(b)}"
            for name, (a, b) in zip(names, right, strict=True)
        )

    return Explorer(
        setup,
        draw,
        height=3.35,
        alt="Two accuracies for each of five judges. GPT-4's nearly meet; Falcon's are far apart.",
        split=choice("Split by the right answer's", list(SPLITS)),
        pairs=choice("Pairs", ["Natural", "Neighbor"]),
    )


def systems(openqa: dict[str, Any], correct: Callable[..., float] = rogan_gladen) -> Explorer:
    """GPT-4's estimate of each system's true rate, beside what people found."""
    by_name = openqa["systems"]
    names = sorted(by_name, key=lambda name: -by_name[name]["people"])
    rows = range(len(names))
    tables = np.array([by_name[name]["gpt4_table"] for name in names])
    truth, said = (tables.sum(axis=axis)[:, 0] / openqa["questions"] for axis in (2, 1))
    measured_on = {
        UNCORRECTED: np.array([[[1, 0], [0, 1]]]),  # as if the judge made no error
        BY_ALL: np.array([openqa["table"]]),
        BY_OTHERS: tables.sum(axis=0) - tables,
    }
    (people, dot), (judge, square) = style.SYSTEMS[:2]

    def setup(figure: Figure) -> None:
        axes = panel(figure, 1.8, 0.55, 5.8, 2.75)
        axes.set(xlim=(0.54, 0.82), ylim=(len(names) - 0.4, -0.6), xlabel="answers that pass")
        axes.set_yticks(rows, names, color=style.INK)
        in_percent(axes.xaxis)
        axes.text(0, 1.03, "● by people", color=people, transform=axes.transAxes)
        axes.text(0.25, 1.03, "■ estimated from GPT-4", color=judge, transform=axes.transAxes)

    def draw(axes: Axes, rates: str) -> str:
        table = measured_on[rates]
        recall, fallout = (table[:, :, 0] / table.sum(axis=2)).T
        estimate = np.vectorize(correct)(said, recall, fallout)
        gaps = [[(truth[row], row), (estimate[row], row)] for row in rows]
        strokes(axes, gaps, color=style.CHANCE, lw=3)
        axes.plot(estimate, rows, square, color=judge, ms=7)
        axes.plot(truth, rows, dot, color=people, ms=5)
        finding = (
            f"The estimate is off by {100 * abs(estimate - truth).mean():.1f} points on average, "
            f"and too high for {(estimate > truth).sum()} of {len(names)} systems"
        )
        return headline(axes, finding)

    return Explorer(
        setup,
        draw,
        height=3.95,
        alt="For each of twelve systems, GPT-4 passes a few points fewer answers than people do.",
        rates=choice("Take recall and fallout from", list(measured_on)),
    )
