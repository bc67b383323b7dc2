"""Lesson 05: what precision and recall look at, and the threshold that trades them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite import Contingency
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import choice, slider, stops
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import blank, boxes, fill_meters, set_up_meters
from nlpeval_lite.explorers.style import headline, panel, shorten, two_places

NAMES, OTHERS = 10, 90
# For each measure: its colour, the cells of its numerator, and those of its denominator.
LOOKS_AT = {
    "precision": (style.PRECISION, ["TP"], ["TP", "FP"]),
    "recall": (style.RECALL, ["TP"], ["TP", "FN"]),
    "accuracy": (style.ACCURACY, ["TP", "TN"], ["TP", "FN", "FP", "TN"]),
}
CORNERS = {"TP": (0, 0), "FN": (17, 0), "FP": (0, 3), "TN": (17, 3)}
MEANINGS = {"TP": "hits", "FN": "misses", "FP": "false alarms", "TN": "rightly left alone"}
CUTS = [2e-5, 5e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.003, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999]


def dots() -> Explorer:
    def setup(figure: Figure) -> None:
        axes = blank(panel(figure, 1.1, 0.1, 6.8, 2.5), (-0.8, 32), (9.8, -1.5))
        axes.plot(
            [15.6, 15.6, np.nan, -0.8, 32], [-1.5, 9.8, np.nan, 1.3, 1.3], color=style.MUTED, lw=1
        )
        for x, title in [(7, "marked as a name"), (24, "not marked")]:
            axes.text(x, -1.9, title, ha="center", weight="bold")
        for y, title in [(0, f"{NAMES} names"), (5.5, f"{OTHERS} other\nwords")]:
            axes.text(-1.3, y, title, ha="right", va="center", weight="bold")

    def draw(axes: Axes, measure: str, hits: int, false_alarms: int) -> str:
        counts = {"TP": hits, "FN": NAMES - hits, "FP": false_alarms, "TN": OTHERS - false_alarms}
        colour, top, bottom = LOOKS_AT[measure]
        for cell, (x, y) in CORNERS.items():
            row, column = np.divmod(np.arange(counts[cell]), 15)
            edge = colour if cell in bottom else style.FAINT
            fill = colour if cell in top else "white" if cell in bottom else style.FAINT
            axes.plot(x + column, y + 0.4 + row * 1.1, "o", ms=9, mec=edge, mfc=fill, mew=1.6)
            ink = style.INK if cell in bottom else style.MUTED
            axes.text(x - 0.3, y - 0.6, f"{MEANINGS[cell]}: {cell} = {counts[cell]}", color=ink)
        part, whole = (sum(counts[cell] for cell in cells) for cells in (top, bottom))
        value = two_places(part / whole if whole else np.nan)
        finding = (
            f"{measure.capitalize()} = filled dots / coloured dots = {part} / {whole} = {value}"
        )
        return headline(axes, finding)

    return Explorer(
        setup,
        draw,
        height=3.3,
        alt="A hundred words as dots in the four cells of a table. Those that the chosen measure "
        "ignores are faded.",
        measure=choice("Measure", list(LOOKS_AT)),
        hits=slider("Names that it marks", 6, 0, NAMES),
        false_alarms=slider("Other words that it marks", 2, 0, OTHERS),
    )


def threshold(is_name: Sequence[bool], confidence: Sequence[float]) -> Explorer:
    """A real tagger's tokens, cut at a threshold."""
    gold, scores = np.array(is_name), np.array(confidence)
    measures = {"Precision": style.PRECISION, "Recall": style.RECALL, "F1": style.F_MEASURE}
    height = np.where(gold, 1.15, 0.1) + np.random.default_rng(0).uniform(0, 0.75, len(gold))

    def position(probability: Any) -> Any:
        """Log odds, which spread out the crowded ends of the scale."""
        probability = np.clip(probability, 2e-5, 0.99998)
        return np.log10(probability / (1 - probability))

    def setup(figure: Figure) -> None:
        axes = panel(figure, 0.75, 0.55, 4, 1.95)
        axes.set(xlim=(-5, 5), ylim=(0, 2))
        axes.set_xlabel("confidence that it is a name (stretched near 0 and 1)")
        ticks = [0.0001, 0.01, 0.5, 0.99, 0.9999]
        axes.set_xticks(position(ticks), map(str, ticks))
        axes.set_yticks([0.5, 1.5], ["other\nwords", "names"], color=style.INK)
        axes.plot(position(scores), height, "o", color=style.INK, ms=3, mew=0, alpha=0.6)
        set_up_meters(panel(figure, 5.1, 0.55, 2.7, 1.95), measures)

    def draw(axes: Axes, meters: Axes, cut: float) -> str:
        marked = scores >= cut
        counts = [[(row & marked).sum(), (row & ~marked).sum()] for row in (gold, ~gold)]
        name = Contingency(counts)[0]
        boxes(axes, [(position(cut), 0, 5, 2)], style.BIAS, alpha=0.4)
        axes.axvline(position(cut), color=style.RECALL, lw=1.2)
        results = [float(score) for score in (name.precision, name.recall, name.f1)]
        fill_meters(meters, results, measures.values())
        finding = f"Marking the shaded tokens: TP {name.tp}, FN {name.fn}, FP {name.fp}"
        headline(axes, finding)
        return "{}; P {}, R {}, F1 {}".format(finding, *map(two_places, results))

    return Explorer(
        setup,
        draw,
        height=3,
        alt="Tokens placed by the tagger's confidence, names above and other words below, with a "
        "threshold between them. Bars show precision, recall and F1.",
        cut=stops("Threshold", 0.5, {f"{cut:f}".rstrip("0"): cut for cut in CUTS}),
    )


def by_type(counts: dict[str, dict[str, int]]) -> Explorer:
    """F1 for each type of name. A bar is as thick as its type is common."""

    def f1(tp: int, fp: int, fn: int) -> float:
        return 2 * tp / (2 * tp + fp + fn)

    scores = dict(sorted(((name, f1(**c)) for name, c in counts.items()), key=lambda x: -x[1]))
    sizes = [counts[name]["tp"] + counts[name]["fn"] for name in scores]
    edges = np.cumsum([0, *sizes])
    micro = f1(*(sum(c[cell] for c in counts.values()) for cell in ("tp", "fp", "fn")))
    macro = sum(scores.values()) / len(scores)

    def setup(figure: Figure) -> None:
        axes = panel(figure, 1.9, 0.5, 5.8, 2.2)
        axes.set(xlim=(0, 1), ylim=(edges[-1], -0.1 * edges[-1]), xlabel="F1")
        names = [f"{shorten(name, 14)} ({size})" for name, size in zip(scores, sizes, strict=True)]
        axes.set_yticks((edges[:-1] + edges[1:]) / 2, names, color=style.INK)

    def draw(axes: Axes) -> str:
        bars = zip(edges, scores.values(), edges[1:], strict=False)
        gap = 0.005 * edges[-1]
        corners = [(0, top + gap, score, max(end - gap, top + 2 * gap)) for top, score, end in bars]
        boxes(axes, corners, style.F_MEASURE, alpha=0.75)
        lower, upper = sorted([(macro, "macro", "--"), (micro, "micro", "-")])
        for (value, name, line), side in [(lower, "right"), (upper, "left")]:
            axes.axvline(value, color=style.INK, lw=1.2, ls=line)
            axes.text(value, -6 * gap, f" {name} {value:.2f} ", ha=side)
        kind = "easier" if micro > macro else "harder"
        finding = f"The common types are the {kind} ones, so {upper[1]}-F1 is above {lower[1]}-F1"
        headline(axes, finding if round(micro - macro, 2) else "Micro-F1 and macro-F1 agree here")
        return f"micro {micro:.2f}, macro {macro:.2f}"

    alt = "F1 for each type of name as a bar, with lines at the micro and the macro average."
    return Explorer(setup, draw, height=3.1, alt=alt)
