"""Lesson 20: grading free answers, and the letters of multiple choice."""

from collections import Counter
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import choice, slider, textbox
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import (
    blank,
    boxes,
    chip,
    fill_meters,
    html_table,
    in_percent,
    name_lines,
    set_up_meters,
    strokes,
)
from nlpeval_lite.explorers.style import headline, panel, two_places, whole_percent
from nlpeval_lite.measures.answers import answer_words

GOLD = ["neil", "armstrong"]
PADDING = "was first to walk there in july 1969 as many books say".split()
CURVES = {"recall": style.RECALL, "token F1": style.F_MEASURE, "precision": style.PRECISION}
METERS = {"Exact match": style.ACCURACY, "Contains": style.RECALL, "Token F1": style.F_MEASURE}
LETTERS = "ABCD"
IN_TURN = "each letter in turn"


def _shared(words: list[str]) -> int:
    return (Counter(GOLD) & Counter(words)).total()


def _recall_f1_precision(words: list[str]) -> tuple[float, float, float]:
    shared = _shared(words)
    return shared / len(GOLD), 2 * shared / (len(GOLD) + len(words)), shared / (len(words) or 1)


def lengthen() -> Explorer:
    """One answer against one gold answer, as harmless words are added to it."""
    lengths = range(len(PADDING) + 1)

    def setup(figure: Figure) -> None:
        curves = panel(figure, 0.5, 0.55, 3.5, 2)
        curves.set(xlim=(-0.4, len(PADDING) + 0.4), ylim=(-0.05, 1.05), xlabel="words added")
        set_up_meters(panel(figure, 5.2, 0.4, 2.55, 2.2), METERS)

    def draw(curves: Axes, meters: Axes, answer: str, added: int) -> str:
        lines = np.transpose(
            [_recall_f1_precision(answer_words(answer) + PADDING[:count]) for count in lengths]
        )
        for line, name, dashes in zip(lines, CURVES, ("--o", "-o", ":o"), strict=True):
            curves.plot(lengths, line, dashes, color=CURVES[name], markevery=[added], label=name)
        name_lines(curves, gap=0.1, x=len(PADDING) + 0.3)
        words = answer_words(answer) + PADDING[:added]
        contains = f" {' '.join(GOLD)} " in f" {' '.join(words)} "
        scores = [float(words == GOLD), float(contains), lines[1, added]]
        fill_meters(meters, scores, METERS.values())
        finding = (
            f"Exact match {scores[0]:.0f}, contains {scores[1]:.0f}, "
            f"token F1 {two_places(scores[2])}"
        )
        return headline(curves, finding)

    def working(answer: str, added: int) -> str:
        words = answer_words(answer) + PADDING[:added]
        marked = [
            f"<b>{chip(word, style.RIGHT)}</b>"
            if word in GOLD and word not in words[:at]
            else chip(word, style.TRACK)
            for at, word in enumerate(words)
        ]
        f1 = two_places(_recall_f1_precision(words)[1])
        return html_table(
            [
                ["question", "Who was the first person to walk on the Moon?"],
                ["gold", " ".join(chip(word, style.TRACK) for word in GOLD)],
                ["answer", " ".join(marked)],
                ["F1", f"2 × {_shared(words)} shared / ({len(GOLD)} + {len(words)} words) = {f1}"],
            ]
        )

    others = ["Louis Armstrong", "Armstrong, Neil", "not Neil Armstrong", "Apollo 11's commander"]
    return Explorer(
        setup,
        draw,
        text=working,
        height=3.05,
        alt="As words are added to a right answer, recall stays at 1 while precision and F1 fall.",
        answer=textbox("The answer", "Neil Armstrong", examples=others),
        added=slider("Words added", 4, 0, len(PADDING)),
    )


def letters(choices: dict[str, dict[str, list[str]]]) -> Explorer:
    """Which letters each model picks, and how many of those picks are right."""
    places = np.arange(len(LETTERS))

    def setup(figure: Figure) -> None:
        panels = [panel(figure, 0.7 + 2.45 * column, 0.55, 2.15, 1.75) for column in range(3)]
        for axes, model in zip(panels, choices, strict=True):
            axes.set(xlim=(-0.6, 3.6), ylim=(0, 1), yticks=[0, 0.5, 1])
            axes.set_xticks(places, list(LETTERS), color=style.INK)
            axes.tick_params(labelleft=axes is panels[0])
            axes.text(0, 1.2, model, weight="bold", transform=axes.transAxes)
            in_percent(axes.yaxis)
        panels[1].set_xlabel("the letter that it picks: right (dark) or wrong (hatched)")

    def draw(*panels: Axes, right: str) -> str:
        accuracies, shown = {}, {}
        for axes, (model, picks) in zip(panels, choices.items(), strict=True):
            orders = LETTERS if right == IN_TURN else right
            pairs = [(gold, pick) for gold in orders for pick in picks[gold]]
            picked = [sum(pick == letter for _, pick in pairs) / len(pairs) for letter in LETTERS]
            hits = [pairs.count((letter, letter)) / len(pairs) for letter in LETTERS]
            wrong = [(x - 0.35, hits[x], x + 0.35, picked[x]) for x in places]
            boxes(axes, wrong, style.FAINT, hatch="///", edgecolors=style.MUTED)
            boxes(axes, [(x - 0.35, 0, x + 0.35, hits[x]) for x in places], style.ACCURACY)
            accuracies[model] = sum(hits)
            shown[model] = whole_percent(sum(hits))
            axes.text(0, 1.07, f"accuracy {shown[model]}", transform=axes.transAxes)
        headline(panels[0], f"{max(accuracies, key=accuracies.__getitem__)} wins")
        return "; ".join(f"{model} {accuracy}" for model, accuracy in shown.items())

    return Explorer(
        setup,
        draw,
        height=3.25,
        alt="The letters that three models pick. One nearly always picks A, and one mostly D.",
        right=choice("The right option is", [*LETTERS, IN_TURN]),
    )


def against_people(openqa: dict[str, Any]) -> Explorer:
    """Twelve systems in the order of a measure, joined to their places by people's verdicts."""
    systems = openqa["systems"]
    rows = np.arange(len(systems))

    def ordered(key: str) -> list[str]:
        return sorted(systems, key=lambda name: -systems[name][key])

    by_people = ordered("people")
    colours = dict.fromkeys(systems, style.MUTED) | {
        "InstructGPT-few-shot": style.SYSTEMS[1][0],
        "InstructGPT-zero-shot": style.SYSTEMS[2][0],
    }

    def name(axes: Axes, x: float, row: int, text: str, system: str) -> None:
        weight = "normal" if colours[system] == style.MUTED else "bold"
        side = "right" if x < 0 else "left"
        axes.text(x, row, text, color=colours[system], weight=weight, ha=side, va="center")

    def setup(figure: Figure) -> None:
        axes = blank(panel(figure, 2.9, 0.15, 2.2, 2.9), y=(len(rows) - 0.5, -0.5))
        axes.text(1.04, -0.9, "by people")
        for row, system in enumerate(by_people):
            name(axes, 1.04, row, f"{systems[system]['people']:.2f}  {system}", system)

    def draw(axes: Axes, measure: str) -> str:
        key = measure.lower().replace(" ", "_")
        by_measure = ordered(key)
        axes.text(-0.04, -0.9, f"by {measure}", ha="right")
        for row, system in enumerate(by_measure):
            name(axes, -0.04, row, f"{system}  {systems[system][key]:.2f}", system)
        for colour in dict.fromkeys(colours.values()):
            own = [system for system in systems if colours[system] == colour]
            lines = [[(0, by_measure.index(one)), (1, by_people.index(one))] for one in own]
            strokes(axes, lines, color=colour, lw=0.6 if colour == style.MUTED else 2.5)
        place = by_measure.index(by_people[0]) + 1
        finding = f"By {measure}, the people's favourite has rank {place} of {len(systems)}"
        return headline(axes, finding)

    return Explorer(
        setup,
        draw,
        height=3.75,
        alt="Two rankings of twelve systems. The last two by exact match do well with people.",
        measure=choice("Measure", ["exact match", "token F1"]),
    )
