"""Lesson 08: prevalence, bias, and what they do to the usual measures."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from nlpeval_lite import Contingency, Score, contingency, interval
from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import percent
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import (
    blank,
    boxes,
    coloured,
    fill_meters,
    html_table,
    in_percent,
    name_lines,
    set_up_meters,
    tank,
)
from nlpeval_lite.explorers.style import (
    any_score,
    headline,
    panel,
    shorten,
    two_places,
    whole_percent,
)
from nlpeval_lite.inputs.measures import Counts, Measure
from nlpeval_lite.measures.one_class import OneClass

MEASURES = {
    "Precision": style.PRECISION,
    "Recall": style.RECALL,
    "F1": style.F_MEASURE,
    "Accuracy": style.ACCURACY,
    "Informedness": style.INFORMEDNESS,
}
TOKENS = 1_000_000  # three sliders in steps of 1% always give whole counts out of a million
MOST_MARKS = 800  # in one panel
WRONG_HATCH: dict[str, Any] = {"hatch": "////", "edgecolor": style.WRONG}


def expected_table(prevalence: float, recall: float, fallout: float) -> Contingency:
    """The table of a tagger that says NOUN to these shares of the nouns and of the verbs."""
    shares = np.array([[recall, 1 - recall], [fallout, 1 - fallout]])
    counts = TOKENS * shares * [[prevalence], [1 - prevalence]]
    return Contingency(counts.round(), labels=["NOUN", "VERB"])


def know_or_guess(prevalence: float, guess: float, knowledge: float) -> Contingency:
    """A tagger that knows the answer for a share of the tokens, and guesses on the rest."""
    guessed_noun = (1 - knowledge) * guess
    return expected_table(prevalence, knowledge + guessed_noun, guessed_noun)


def _scores(table: Contingency) -> list[Score]:
    noun = table["NOUN"]
    return [noun.precision, noun.recall, noun.f1, table.accuracy, table.informedness]


def bias_lab(measure: Callable[..., Any] | None = None) -> Explorer:
    """A `measure(tp, fp, fn, tn)` of your own gets a bar below the others."""
    own = Measure(measure) if measure else None
    return Explorer(
        partial(_set_up_lab, own=own),
        partial(_draw_lab, own=own),
        text=None if own else _lab_working,
        height=4.1,
        alt="A tank of a million nouns and verbs, each side filled as far as it is tagged NOUN. "
        "A guesser fills both sides to one level; knowledge makes a step between them. Beside it, "
        "bars show how much of each score is due to chance.",
        prevalence=percent("Prevalence: tokens that are nouns", 0.9, 0.05, 0.95),
        guess=percent("Guessing: guesses that say NOUN", 0.8),
        knowledge=percent("Knowledge: tokens it really knows", 0.3),
    )


def _set_up_lab(figure: Figure, own: Measure | None) -> None:
    basin = blank(panel(figure, 1.05, 0.55, 2.75, 2.75))
    corners = {
        (-0.03, 0.0): "nouns tagged\nNOUN (TP)",
        (-0.03, 0.8): "nouns tagged\nVERB (FN)",
        (1.03, 0.0): "verbs tagged\nNOUN (FP)",
        (1.03, 0.8): "verbs tagged\nVERB (TN)",
    }
    for (x, y), name in corners.items():
        side = "right" if x < 0 else "left"
        basin.text(x, y + 0.09, name, ha=side, color=style.MUTED)
    basin.text(1, -0.13, "gold VERB", ha="right")
    key = [
        Patch(facecolor=style.BIAS, label="tagged NOUN"),
        Patch(facecolor="white", edgecolor=style.MUTED, label="tagged VERB"),
        Patch(facecolor="white", label="wrong", **WRONG_HATCH),
    ]
    look: dict[str, Any] = {"frameon": False, "handlelength": 1.3, "columnspacing": 1.2}
    basin.legend(handles=key, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, **look)
    names = MEASURES | ({"Yours": style.INK} if own else {})
    meters = set_up_meters(panel(figure, 4.95, 0.35, 2.92, 3.0), names)
    note = "Grey: a guesser with the same bias\n▲ a tagger that always says NOUN"
    meters.text(0, -0.12, note, color=style.MUTED)
    if own:
        notes = [f"yours ends at {any_score(_full_bar(own))}"] if _full_bar(own) > 1 else []
        notes += ["lower is better"] if own.direction < 0 else []
        meters.text(0.5, len(names) - 0.12, "; ".join(notes), ha="center", va="top", size=8.5)


def _draw_lab(basin: Axes, meters: Axes, own: Measure | None, **settings: float) -> str:
    table = know_or_guess(**settings)
    noun, scores = table["NOUN"], _scores(table)
    wall, left, right, bias = noun.prevalence, noun.recall, noun.fallout, noun.bias

    tank(basin, wall, left, right, style.BIAS, style.INFORMEDNESS)
    boxes(basin, [(0, left, wall, 1), (wall, 0, 1, right)], "none", alpha=0.55, **WRONG_HATCH)
    floor = [(0, -0.055, wall, -0.015), (wall, -0.055, 1, -0.015)]
    boxes(basin, floor, [style.PREVALENCE, style.FAINT], clip_on=False)
    basin.text(0, -0.13, f"gold NOUN: prevalence {wall:.0%}", color=style.PRECISION)
    for x, y, count in [(0, 0, noun.tp), (0, 0.8, noun.fn), (1, 0, noun.fp), (1, 0.8, noun.tn)]:
        side, edge = ("left", 1.03) if x else ("right", -0.03)
        basin.text(edge, y + 0.01, f"{count:,}", ha=side, weight="bold")

    # Both labels go on the wider side of the wall, where there is room for them.
    near, far, outward = ("right", "left", -1) if wall >= 0.5 else ("left", "right", 1)
    tag: dict[str, Any] = {"va": "center", "bbox": {"fc": "white", "lw": 0, "pad": 1.5}}
    basin.plot([0, 1], [bias, bias], "--", color=style.INK, lw=1.2, clip_on=False)
    bias_label = f"bias {whole_percent(bias)}"
    beside_line = _inside(bias + 0.04 * outward)
    basin.text(0.5 + 0.48 * outward, beside_line, bias_label, ha=far, va="center")
    green = style.INFORMEDNESS
    step = f"step {two_places(table.informedness)}" if left > right else "no step"
    middle = _inside((left + right) / 2)
    basin.text(wall + 0.02 * outward, middle, step, ha=near, color=green, **tag)

    fill_meters(meters, scores, MEASURES.values(), ["prevalence", "bias"])
    meters.plot([2 * wall / (wall + 1), wall], [2.88, 3.88], "^", color=style.INK, ms=6)
    f1, free = two_places(noun.f1), two_places(noun.f1.chance or 0)
    if own:
        return headline(basin, _own_bar(meters, own, table))
    if settings["knowledge"]:
        headline(basin, f"F1 is {f1}. Blind guessing with the same bias gets {free}")
    else:
        headline(basin, f"This tagger knows nothing, and its F1 is {f1}")
    return f"{bias_label}; " + ", ".join(
        f"{name} {two_places(score)} (chance {two_places(score.chance or 0)})"
        for name, score in zip(MEASURES, scores, strict=True)
    )


def _own_score(own: Measure, table: Contingency) -> float:
    noun = table["NOUN"]
    return own(Counts(noun.tp, noun.fp, noun.fn, noun.tn))


def _full_bar(own: Measure) -> float:
    """A measure may pass 1. Its bar then ends at the most that it gives to some usual taggers."""
    scores = (_own_score(own, know_or_guess(0.9, 0.5, knowledge)) for knowledge in (0, 0.9, 1))
    return max([1, *filter(math.isfinite, scores)])


def _own_bar(meters: Axes, own: Measure, table: Contingency) -> str:
    noun, row = table["NOUN"], len(MEASURES)
    guesser = expected_table(noun.prevalence, noun.bias, noun.bias)
    score, chance = _own_score(own, table), _own_score(own, guesser)
    end, luck = np.nan_to_num([score / _full_bar(own), chance / _full_bar(own)]).clip(0, 1)
    top, bottom = row + 0.45, row + 0.8
    boxes(meters, [(0, top, luck, bottom)], style.CHANCE)
    # A score below the guesser's is drawn narrower, so that both bars can be seen.
    bar = (luck, top, end, bottom) if end > luck - 0.001 else (0, top + 0.08, end, bottom - 0.08)
    boxes(meters, [bar], style.INK)
    if score < 0 or score > _full_bar(own):  # off the end of the bar
        meters.plot(end, row + 0.625, ">" if end else "<", color=style.WRONG, clip_on=False)
    meters.text(0.4, row + 0.37, any_score(score), weight="bold")
    return f"Yours gives {any_score(score)}. A guesser with the same bias gets {any_score(chance)}"


def _inside(height: float) -> float:
    return min(max(height, 0.04), 0.96)


def _lab_working(**settings: float) -> str:
    table = know_or_guess(**settings)
    noun = table["NOUN"]
    # Only results are rounded, so that the working can be checked. A level has four decimals.
    tp, fn, fp = (f"{count:,}" for count in (noun.tp, noun.fn, noun.fp))
    step = f"{float(noun.recall):.4g} − {float(noun.fallout):.4g}"
    rows = [
        (
            "Precision",
            "the left side's share of the blue",
            f"{tp} / ({tp} + {fp})",
            noun.precision,
        ),
        ("Recall", "the level on the left", f"{tp} / ({tp} + {fn})", noun.recall),
        ("Informedness", "left level − right level", step, table.informedness),
    ]
    return html_table(
        [
            (coloured(name, MEASURES[name]), meaning, f"{working} = <b>{two_places(score)}</b>")
            for name, meaning, working, score in rows
        ]
    )


def taggers(
    gold: Sequence[Any], answers: dict[str, Sequence[Any]], positive: Any = None
) -> Explorer:
    """Every item as a mark, for each system. By default, the commonest gold label is `positive`."""
    tables = {name: contingency(gold, labels) for name, labels in answers.items()}
    positive = Counter(gold).most_common(1)[0][0] if positive is None else positive
    sides = {name: table[positive] for name, table in tables.items()}
    others = list(set(gold) - {positive})
    if not others or positive not in set(gold):
        raise ValueError(f"The gold labels must include {positive!r} and at least one other.")
    left, right = (
        shorten(str(label), 12) for label in (positive, others[0] if len(others) == 1 else "others")
    )
    rows = math.ceil(len(sides) / 3)

    def setup(figure: Figure) -> None:
        places = (divmod(at, 3) for at in range(len(sides)))
        for row, column in places:
            blank(panel(figure, 0.2 + 2.62 * column, 0.8 + 2.3 * (rows - 1 - row), 2.4, 1.5))

    def draw(*panels: Axes) -> str:
        items_a_mark = math.ceil(len(gold) / MOST_MARKS)
        for axes, (name, side) in zip(panels, sides.items(), strict=True):
            _marks(axes, side, items_a_mark)
            axes.set_title(f"{shorten(str(name), 18)}: F1 {side.f1:.2f}")
            shares = whole_percent(1 - side.recall), whole_percent(side.inverse_recall)
            axes.text(0, -0.04, f"{side.tp + side.fn:,} {left}:\n{shares[0]} ■", va="top")
            axes.text(
                1, -0.04, f"{side.fp + side.tn:,} {right}:\n{shares[1]} ■", va="top", ha="right"
            )
        key = f"● the system says {left}     ■ it does not"
        scale = f"     one mark is about {items_a_mark:,} items" if items_a_mark > 1 else ""
        panels[3 * (rows - 1)].text(0, -0.46, key + scale, color=style.MUTED)
        headline(panels[0], _clearest(sides))
        return "; ".join(
            f"{name} says {left} to {side.tp} of {side.tp + side.fn} on the left, "
            f"and {side.fp} of {side.fp + side.tn} on the right"
            for name, side in sides.items()
        )

    alt = "A grid of marks for each system, with one class on each side of a line. Dark marks "
    alt += "gather on one side if the system can tell the classes apart."
    return Explorer(setup, draw, height=0.7 + 2.3 * rows, alt=alt)


def _clearest(sides: dict[str, OneClass]) -> str:
    best = max(sides, key=lambda name: float(sides[name].informedness))
    if sides[best].informedness <= 0:
        return "The dark squares do not gather on the right: no sign of knowledge"
    if len(sides) == 1:
        return "The dark squares are denser on the right, as they should be"
    return f"The two sides differ most clearly for “{shorten(str(best), 18)}”"


def _marks(axes: Axes, side: OneClass, items_a_mark: int) -> None:
    """Two blocks of marks with a line between them, scaled to fill the panel."""
    tp, fn, fp, tn = (math.ceil(n / items_a_mark) for n in (side.tp, side.fn, side.fp, side.tn))
    height = math.ceil(math.sqrt((tp + fn + fp + tn) / 2))
    wall = math.ceil((tp + fn) / height)
    width = wall + 1 + math.ceil((fp + tn) / height)
    size = min(12, 0.66 * 72 * min(2.4 / width, 1.5 / height))
    for start, light, dark in [(0, tp, fn), (wall + 1, fp, tn)]:
        places = np.random.default_rng(0).permutation(light + dark)
        x, y = np.divmod(places, height)
        x, y = (start + x + 0.5) / width, (y + 0.5) / height
        axes.plot(x[:light], y[:light], "o", color=style.BIAS, ms=size)
        axes.plot(x[light:], y[light:], "s", color=style.INK, ms=0.9 * size)
    axes.axvline((wall + 0.5) / width, color=style.MUTED, lw=1)


def race() -> Explorer:
    """An informed tagger against always-noun, at every prevalence."""
    prevalence = np.linspace(0.01, 1, 100)

    def setup(figure: Figure) -> None:
        panels = [panel(figure, 0.5 + 3.95 * i, 0.55, 2.45, 2.3) for i in range(2)]
        for axes, name in zip(panels, ["Accuracy", "Informedness"], strict=True):
            axes.set(xlim=(0, 1), ylim=(-0.03, 1.03), xlabel="prevalence of NOUN")
            axes.set_title(name, color=MEASURES[name], weight="bold")
            in_percent(axes.xaxis)

    def draw(left: Axes, right: Axes, recall: float, inverse_recall: float) -> str:
        accuracy = prevalence * recall + (1 - prevalence) * inverse_recall
        informedness = recall + inverse_recall - 1
        for axes, informed, lazy, colour in [
            (left, accuracy, prevalence, style.ACCURACY),
            (right, informedness + 0 * prevalence, 0 * prevalence, style.INFORMEDNESS),
        ]:
            axes.plot(prevalence, lazy, "--", color=style.MUTED, label="always NOUN")
            axes.plot(prevalence, informed, color=colour, lw=2.5, label="informed")
            name_lines(axes, gap=0.08)
        crossing = inverse_recall / (inverse_recall + 1 - recall)
        boxes(left, [(crossing, -0.03, 1, 1.03)], style.WRONG, alpha=0.12)
        left.plot(crossing, crossing, "o", color=style.WRONG, clip_on=False)
        finding = f"Above {crossing:.0%} prevalence, accuracy prefers the tagger that knows nothing"
        if recall == 1:
            finding = "A tagger that never misses a noun never loses to always-noun"
        headline(left, finding)
        return f"{finding}. Informedness: {two_places(informedness)} against 0."

    return Explorer(
        setup,
        draw,
        height=3.5,
        alt="Accuracy and informedness of two taggers as prevalence grows. The accuracy lines "
        "cross; the informedness lines are flat and never cross.",
        recall=percent("Nouns it gets right (recall)", 0.87, 0.55),
        inverse_recall=percent("Verbs it gets right (inverse recall)", 0.8, 0.55),
    )


def real_words(tables: dict[str, Contingency]) -> Explorer:
    """F1 and informedness on several test sets. A table's first label is the positive one."""
    sides = {word: table[table.labels[0]] for word, table in tables.items()}
    ranges = [interval(side.informedness) for side in sides.values()]

    def setup(figure: Figure) -> None:
        panels = [panel(figure, 1.7 + 3.25 * i, 0.35, 2.6, 0.44 * len(sides)) for i in range(2)]
        for axes in panels:
            axes.set(xlim=(0, 1), ylim=(len(sides) - 0.5, -0.5), yticks=[])
        panels[1].set_xlim(-1 if any(ends.low < 0 for ends in ranges) else 0, 1)
        names = [
            f"{shorten(word, 8)}: {side.prevalence:.0%} {shorten(str(side.label), 6)}"
            for word, side in sides.items()
        ]
        panels[0].set_yticks(range(len(sides)), names, color=style.INK)
        panels[0].set_title("F1 (grey: chance)", color=style.F_MEASURE)
        panels[1].set_title("Informedness, with 95% interval", color=style.INFORMEDNESS)

    def draw(left: Axes, right: Axes) -> str:
        for row, (side, ends) in enumerate(zip(sides.values(), ranges, strict=True)):
            left.barh(row, side.f1, 0.6, color=style.F_MEASURE)
            left.barh(row, min(side.f1.chance or 0, side.f1), 0.6, color=style.CHANCE)
            right.barh(row, side.informedness, 0.6, color=style.INFORMEDNESS)
            right.plot([ends.low, ends.high], [row, row], "|-", color=style.INK, lw=1.2)
            for axes, score in [(left, side.f1), (right, side.informedness)]:
                axes.text(1.01, row, two_places(score), va="center")
        by_f1 = shorten(max(sides, key=lambda word: sides[word].f1), 12)
        by_step = shorten(max(sides, key=lambda word: sides[word].informedness), 12)
        headline(left, f"F1 is highest for “{by_f1}”, and informedness for “{by_step}”")
        return ", ".join(
            f"{word}: F1 {side.f1:.2f} and informedness {side.informedness:.2f}"
            for word, side in sides.items()
        )

    alt = "Bars of F1 and of informedness for each test set, with chance levels and intervals."
    return Explorer(setup, draw, height=1.05 + 0.44 * len(sides), alt=alt)
