"""Labels that a simple repair would make far better: another name, order or end."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import Any, NamedTuple

import numpy as np

from nlpeval_lite.inputs.labels import PADDING, clean_label
from nlpeval_lite.reports.check.fit import FEW
from nlpeval_lite.reports.check.general import HOLD_BACK, Problem, in_order_of_ids
from nlpeval_lite.reports.pair import Data

BEYOND_LUCK = 3.5  # standard deviations
ENOUGH_OTHERS = 4  # to hold one rating against

Pairs = list[tuple[Any, Any]]  # for each item, the label that was wanted and the one given


class Repair(NamedTuple):
    gain: int  # in labels that are right
    fault: str


def of_outputs(data: Data) -> Iterator[Problem]:
    order = in_order_of_ids(data)
    for one in data.outputs:
        sides = (side.picked(order).flattened().values for side in (data.sides[0], one))
        labels = (map(clean_label, side) for side in sides)
        pairs = [pair for pair in zip(*labels, strict=False) if pair[0] not in PADDING]
        scale = {wanted for wanted, _ in pairs}
        found = [*_renamed(pairs, scale, "the gold data"), *_reordered(pairs), *_padded(pairs)]
        if found:
            yield Problem(HOLD_BACK, f"{one.name} {max(found).fault}", one.system)


def of_annotators(data: Data) -> Iterator[Problem]:
    pairs, users = defaultdict[str, Pairs](list), defaultdict(set)
    for row in data.gold:
        people = sorted(row)
        for at, person in enumerate(people):
            others = (people[at - step] for step in range(1, len(people))[:ENOUGH_OTHERS])
            pairs[person] += ((row[other], row[person]) for other in others)
            users[row[person]].add(person)
    shared = {label for label in users if len(users[label]) > 1}
    for person in sorted(pairs):
        for repair in _renamed(pairs[person], shared, "the others"):
            yield Problem(HOLD_BACK, f"{person} {repair.fault}")


def _renamed(pairs: Pairs, scale: set[Any], others: str) -> Iterator[Repair]:
    """Two labels that go with each other more than with all the rest, and not by luck.

    A weak system confuses labels, and a harsh rater is lower throughout. So the new name must be
    free: not on the `scale`, or renamed in its turn.
    """
    times = Counter(pairs)
    wanted, given = (Counter(pair[side] for pair in pairs) for side in (0, 1))

    def go_together(right: Any, said: Any) -> bool:
        a, b = wanted[right] / len(pairs), given[said] / len(pairs)
        spread = math.sqrt(len(pairs) * a * (1 - a) * b * (1 - b))
        is_most = times[right, said] > given[said] / 2
        return is_most and times[right, said] - len(pairs) * a * b > BEYOND_LUCK * spread > 0

    names = {a: b for a, b in times if a != b and times[a, b] > max(wanted[a] / 2, FEW)}
    while taken := scale.intersection(names.values()).difference(names):
        names = {a: b for a, b in names.items() if b not in taken}
    if suspects := [pair for pair in names.items() if go_together(*pair)]:
        right, said = min(suspects, key=lambda pair: (pair[1] in wanted, str(pair)))
        yield Repair(
            sum(times[pair] for pair in names.items()),
            f"mostly has {said!r:.40} where {others} have {right!r:.40}. "
            "Are labels swapped, or named or numbered differently?",
        )


def _reordered(pairs: Pairs) -> Iterator[Repair]:
    wanted, given = (np.array([pair[side] for pair in pairs], dtype=object) for side in (0, 1))
    for step, where in (1, "next"), (-1, "previous"):
        gains = (np.roll(wanted, -step) == given).astype(int) - (wanted == given)
        # It may slip half-way, so each tail gets a sign test. So many tests need a higher bar.
        gained, changed = np.cumsum(gains[::-1]), np.cumsum(abs(gains[::-1]))
        if np.any(gained > (BEYOND_LUCK + 1) * np.sqrt(changed)):
            fault = f"fits the {where} gold label far better than its own. Is it shifted by one?"
            yield Repair(gained.max(), fault)
    gold_runs, runs = (sum(1 for _ in groupby(side)) for side in (wanted, given))
    if 1 < runs == len(set(given)) < gold_runs / 4:
        fault = "is sorted by label, and the gold data are not. Was one column sorted alone?"
        yield Repair(0, fault)


def _padded(pairs: Pairs) -> Iterator[Repair]:
    """The output ends in one label, which is wrong there far more often than it is before."""
    tail = list(takewhile(lambda pair: pair[1] == pairs[-1][1], reversed(pairs)))
    last, head = tail[0][1], pairs[: -len(tail)]
    before = [said == last for wanted, said in head if wanted != last]
    misses = sum(wanted != last for wanted, _ in tail)
    luck = ((sum(before) + 1) / (len(before) + 1)) ** misses
    # Where the gold data are sorted, one hard class may well come last.
    gold_varies = sum(1 for _ in groupby(wanted for wanted, _ in tail)) > 2 * FEW
    if gold_varies and misses >= len(before) / 10 and luck < 1e-4:
        fault = f"has only {last!r:.40} in its last {len(tail):,} places. Did the run stop there?"
        yield Repair(-1, fault)  # no repair wins them back, so any other cause comes first
