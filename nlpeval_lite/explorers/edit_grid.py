"""The table of the edit distance as a drawing: words at its edges, costs and arrows inside."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from textwrap import wrap
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.parts import Box, boxes, strokes

Place = tuple[int, int]  # row, column

LONGEST_WORD = 15  # letters
HEADER = 0.4  # inches, for two lines of letters


class EditGrid:
    def __init__(self, said: Sequence[str], heard: Sequence[str], substitution: float = 1) -> None:
        self.said, self.heard, self.substitution = said, heard, substitution
        self.cost: dict[Place, float] = {}
        for i, j in product(range(len(said) + 1), range(len(heard) + 1)):
            totals = (self.cost[origin] + price for origin, price in self.ways_into(i, j).values())
            self.cost[i, j] = min(totals, default=0)

    def ways_into(self, i: int, j: int) -> dict[str, tuple[Place, float]]:
        """For each back-pointer that the cell could have: the neighbour, and the step's price."""
        ways: dict[str, tuple[Place, float]] = {}
        if i and j:
            differ = self.said[i - 1] != self.heard[j - 1]
            ways["↖"] = (i - 1, j - 1), self.substitution * differ
        if i:
            ways["↑"] = (i - 1, j), 1
        if j:
            ways["←"] = (i, j - 1), 1
        return ways

    def back_pointers(self, place: Place) -> list[Place]:
        """The neighbours that give the cell its cost. There are several after a tie."""
        return [
            neighbour
            for neighbour, price in self.ways_into(*place).values()
            if math.isclose(self.cost[neighbour] + price, self.cost[place])
        ]

    def entry(self, place: Place) -> str:
        return f"{round(self.cost[place], 2):g}"

    def draw(
        self,
        axes: Axes,
        entries: Mapping[Place, str],
        colours: Mapping[Place, str],
        bold: Mapping[Place, Place],
    ) -> None:
        """`bold` has the back-pointers that stand out. The axes count inches from the top left."""
        room_across, room_down = axes.get_xlim()[1], axes.get_ylim()[0]
        names = _short_names([*self.said, *self.heard])
        side = ["(start)", *(names[word] for word in self.said)]
        top = ["(start)", *(names[word] for word in self.heard)]
        # All widths are counted in letters, so that a whole row can be one fixed-width text.
        margin = max(map(len, side)) + 1
        longest = max(min(len(word), 10) for word in top)
        letters = max(longest + 1, *(len(entry) + 4 for entry in entries.values()))
        across = margin + letters * len(top)
        size = min(11, room_across / (across * style.LETTER_WIDTH))
        letter = size * style.LETTER_WIDTH
        width, height = letters * letter, min(0.44, (room_down - HEADER) / len(side))
        left = (room_across - across * letter) / 2 + margin * letter

        def box(i: int, j: int) -> Box:
            x, y = left + j * width, HEADER + i * height
            return x + 0.015, y + 0.015, x + width - 0.015, y + height - 0.015

        fills = [colours.get(place, style.TRACK) for place in self.cost]
        boxes(axes, [box(*place) for place in self.cost], fills)

        def arrow(place: Place, neighbour: Place) -> Any:
            """Across the edge or the corner that the two cells share."""
            step = np.subtract(neighbour, place)[::-1]
            middle = np.add(place[::-1], 0.5) + step / 2
            centre = (left, HEADER) + middle * (width, height)
            along = step / np.hypot(*step) * height * (0.28 if all(step) else 0.16)
            tip, barb = centre + along, along[::-1] * (0.45, -0.45)
            back = tip - 0.7 * along
            return [centre - along, tip, back + barb, tip, back - barb]

        faint = [arrow(place, to) for place in entries for to in self.back_pointers(place)]
        strokes(axes, faint, color=style.MUTED, lw=0.7)
        strokes(axes, [arrow(*pointer) for pointer in bold.items()], color=style.INK, lw=2)

        font: dict[str, Any] = {"family": "DejaVu Sans Mono", "size": size, "va": "center"}
        # A text for each word, since other scripts may run from the right. The padding gives a wide
        # letter room, as the browser fits each text into the width that was measured here.
        for j, word in enumerate(top):
            pieces = wrap(word, letters - 1, break_on_hyphens=False)
            lines = "\n".join(piece.center(letters - 1) for piece in pieces)
            axes.text(left + (j + 0.5) * width, HEADER / 2, lines, ha="center", **font)
        for i, word in enumerate(side):
            row = "".join(entries.get((i, j), "").center(letters) for j in range(len(top)))
            y = HEADER + (i + 0.5) * height
            axes.text(left - letter, y, word.rjust(margin - 1), ha="right", **font)
            axes.text(left, y, row, **font)


def _short_names(words: Sequence[str]) -> dict[str, str]:
    """Very long words are cut, and numbered so that two different ones never look the same."""
    too_long = dict.fromkeys(word for word in words if len(word) > LONGEST_WORD)
    cut = {word: f"{word[: LONGEST_WORD - 3]}…{number}" for number, word in enumerate(too_long, 1)}
    return {word: cut.get(word, word) for word in words}
