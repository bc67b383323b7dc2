"""Lesson 21: the surprise in a sentence, and a classifier's confidence."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import choice, stops
from nlpeval_lite.explorers.explorer import Explorer
from nlpeval_lite.explorers.parts import blank, boxes, in_percent, log_axis
from nlpeval_lite.explorers.style import headline, panel, two_places

SHOWN_SENTENCES = (92, 0, 22, 62, 65, 69)
LONGEST, FONT_SIZE, TALLEST = 76, 11.5, 15.5  # characters, points, and bits for a character
TEMPERATURES = [0.5, 1, 2, 3, 4, 6, 8, 12, 20, 50]
Bin = tuple[int, float, float]  # items, their mean confidence, and their accuracy


def surprises(
    sentences: Sequence[str],
    tokens: dict[str, Sequence[Sequence[str]]],
    logs: dict[str, Sequence[Sequence[float]]],
) -> Explorer:
    """A box for each token: as wide as its text, with an area that is its surprise."""
    models = list(tokens)
    place_of = {sentences[place]: place for place in SHOWN_SENTENCES}

    def setup(figure: Figure) -> None:
        width = LONGEST * FONT_SIZE * style.LETTER_WIDTH
        for row in range(len(models)):
            blank(panel(figure, 0.3, 2.75 - 1.2 * row, width, 0.7), (0, LONGEST), (0, TALLEST))

    def draw(*rows: Axes, sentence: str) -> str:
        place, lines, totals, perplexities = place_of[sentence], [], {}, {}
        for axes, model, (colour, _) in zip(rows, models, style.SYSTEMS, strict=False):
            bits = -np.array(logs[model][place]) / math.log(2)
            widths = np.array([len(token) for token in tokens[model][place]])
            ends = widths.cumsum()
            corners = np.c_[
                ends - widths + 0.08, np.full(len(ends), -0.2), ends - 0.08, bits / widths
            ]
            boxes(axes, corners.tolist(), colour, clip_on=False)
            axes.text(0, -0.6, sentence, family="DejaVu Sans Mono", size=FONT_SIZE, va="top")
            totals[model], perplexities[model] = bits.sum(), 2 ** bits.mean()
            lines.append(
                f"{model}: {bits.sum():.0f} bits in {len(bits)} tokens, "
                f"perplexity {perplexities[model]:.0f}"
            )
            axes.text(0, TALLEST, lines[-1], color=colour, weight="bold")
        least, lowest = (min(models, key=scores.__getitem__) for scores in (totals, perplexities))
        headline(rows[0], f"Least surprised: {least}. Lowest perplexity: {lowest}")
        return "; ".join(lines)

    return Explorer(
        setup,
        draw,
        height=4.05,
        alt="One sentence under three models, with a box over each token for its surprise.",
        sentence=choice("Sentence", list(place_of)),
    )


def temperature(
    on_gold: Sequence[float],
    styles: Sequence[str],
    tempered: Callable[[float, float], float],
    bins_of: Callable[[Sequence[float]], Sequence[Bin]],
) -> Explorer:
    """A reliability diagram, beside the log loss at every temperature."""
    subsets = {"all": list(on_gold)} | {
        kind: [p for p, own in zip(on_gold, styles, strict=True) if own == kind]
        for kind in sorted(set(styles), reverse=True)
    }
    losses = {
        kind: [-np.log2([tempered(p, t) for p in some]).mean() for t in TEMPERATURES]
        for kind, some in subsets.items()
    }

    def setup(figure: Figure) -> None:
        diagram = panel(figure, 0.8, 0.55, 3.1, 2.5)
        diagram.set(xlim=(0.46, 1.06), ylim=(-0.06, 1.13), xlabel="confidence", ylabel="accuracy")
        in_percent(diagram.xaxis, diagram.yaxis)
        diagram.plot([0.5, 1], [0.5, 1], "--", color=style.MUTED, lw=1)
        diagram.set_title("Dashed: calibrated. Below it: too sure", size=9.5)
        curve = panel(figure, 4.75, 0.55, 3, 2.5)
        curve.set(yscale="log", ylim=(0.08, 12), xlabel="temperature", ylabel="log loss, in bits")
        curve.set_yticks([0.1, 0.2, 0.5, 1, 2, 5, 10], ["0.1", "0.2", "0.5", "1", "2", "5", "10"])
        log_axis(curve, (0.42, 60), [0.5, 1, 2, 4, 8, 20, 50])
        curve.axhline(1, ls="--", color=style.MUTED, lw=1)
        curve.set_title("Dashed: a coin", size=9.5)

    def draw(diagram: Axes, curve: Axes, temperature: float, reviews: str) -> str:
        chances = [tempered(p, temperature) for p in subsets[reviews]]
        sizes, confidence, accuracy = np.transpose(bins_of(chances))
        for size, x, y in zip(sizes, confidence, accuracy, strict=True):
            diagram.plot([x, x], [x, y], color=style.WRONG, lw=1.2)
            diagram.plot(x, y, "o", color=style.ACCURACY, ms=2.5 + 1.3 * math.sqrt(size), mew=0)
        loss = losses[reviews][TEMPERATURES.index(temperature)]
        curve.plot(TEMPERATURES, losses[reviews], color=style.F_MEASURE)
        curve.plot(temperature, loss, "o", color=style.F_MEASURE, ms=8)
        error = np.average(abs(confidence - accuracy), weights=sizes)
        finding = (
            f"Accuracy {np.average(accuracy, weights=sizes):.0%}, "
            f"calibration error {two_places(error)}, log loss {two_places(loss)} bits"
        )
        return headline(diagram, finding)

    return Explorer(
        setup,
        draw,
        height=3.7,
        alt="A reliability diagram whose largest dot is far below the diagonal, and a loss curve.",
        temperature=stops("Temperature", 1, TEMPERATURES),
        reviews=choice("Reviews", list(subsets)),
    )
