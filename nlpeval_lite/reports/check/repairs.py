"""Labels that a simple repair would make far better: another name, order or end."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, takewhile
from statistics import multimode
from typing import Any, NamedTuple

import numpy as np

from nlpeval_lite.inputs.labels import PADDING, clean_label
from nlpeval_lite.inputs.messages import listed, quoted
from nlpeval_lite.reports.check.fit import FEW
from nlpeval_lite.reports.check.general import ENOUGH_LINES, HOLD_BACK, Problem, in_order_of_ids
from nlpeval_lite.reports.check.particular import correlation
from nlpeval_lite.reports.items import numbers_in
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data

BEYOND_LUCK = 3.5  # standard deviations
ENOUGH_OTHERS = 5  # to hold one rating against

Pairs = list[tuple[Any, Any]]  # for each item, the label that was wanted and the one given


class Repair(NamedTuple):
    gain: float  # in labels that are right
    fault: str


def of_outputs(data: Data, options: Options) -> Iterator[Problem]:
    order = in_order_of_ids(data)
    for one in data.outputs:
        gold, output = (side.picked(order).flattened() for side in (data.sides[0], one))
        labels = zip(map(clean_label, gold.values), map(clean_label, output.values), strict=False)
        tokens = zip(labels, gold.keys.get("block", range(len(gold.values))), strict=False)
        kept = (token for token in tokens if token[0][0] not in PADDING)
        sentences = [[pair for pair, _ in own] for _, own in groupby(kept, lambda x: x[1])]
        pairs = [pair for sentence in sentences for pair in sentence]
        if not pairs:  # the measure will say so
            return
        found = _repairs(pairs, {wanted for wanted, _ in pairs}, "the gold data", options)
        found += _cut_short(sentences)
        found += _never_continued(pairs) if options.task == "spans" else ()
        if found:
            yield Problem(HOLD_BACK, f"{one.name} {max(found).fault}", one.system)


def of_annotators(data: Data, options: Options) -> Iterator[Problem]:
    """Each annotator is held against the commonest label of the others."""
    pairs, users = defaultdict[str, Pairs](list), defaultdict(set)
    for at in in_order_of_ids(data):
        people = sorted(row := data.gold[at])
        labels = [row[person] for person in people]
        for n, person in enumerate(people):
            if others := [labels[n - step] for step in range(1, len(people))[:ENOUGH_OTHERS]]:
                usual = multimode(others)  # of a tie, the annotator gets the benefit
                pairs[person].append((labels[n] if labels[n] in usual else usual[0], labels[n]))
            users[labels[n]].add(person)
    shared = {label for label in users if len(users[label]) > 1}
    found = [(x, who) for who in pairs for x in _repairs(pairs[who], shared, "the others", options)]
    found += [(x, who) for who in pairs for x in _own_word(pairs[who], shared)]
    if found:  # one annotator's slip makes the others look odd too, but less so
        repair, person = max(found)
        yield Problem(HOLD_BACK, f"{person} {repair.fault}")


def _repairs(pairs: Pairs, scale: set[Any], others: str, options: Options) -> list[Repair]:
    found = [*_renamed(pairs, scale, others), *_reordered(pairs, others)]
    found += _reversed(pairs, others) if options.is_ordered else ()
    if count := _padding(pairs):
        fault = f"has only {quoted(pairs[-1][1])} in its last {count:,} places."
        found.append(Repair(-1, f"{fault} Did it stop there?"))  # no repair wins those back
    return found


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
        suspects.sort(key=lambda pair: (pair[1] in wanted, str(pair)))
        swaps = ", ".join(f"{quoted(said)} for {quoted(right)}" for right, said in suspects[:5])
        yield Repair(
            sum(times[pair] for pair in suspects),
            f"differs from {others} in a regular way: it has {swaps}. "
            "Are labels swapped, or named or numbered differently?",
        )


def _own_word(pairs: Pairs, shared: set[Any]) -> Iterator[Repair]:
    """A harsh rater may be alone in giving a 1, so numbers are left out."""
    own = Counter(said for _, said in pairs if said not in shared)
    words = sorted(own.keys() - numbers_in(own).keys(), key=str)
    if (count := sum(map(own.__getitem__, words))) >= max(FEW + 1, len(pairs) / 20):
        yield Repair(count, f"alone uses {listed(words)}. Do the others write that differently?")


def _reordered(pairs: Pairs, others: str) -> Iterator[Repair]:
    wanted, given = (np.array([pair[side] for pair in pairs], dtype=object) for side in (0, 1))
    for step, where in (1, "next"), (-1, "previous"):
        gains = (np.roll(wanted, -step) == given).astype(int) - (wanted == given)
        # It may slip half-way, so each tail gets a sign test. So many tests need a higher bar.
        gained, changed = np.cumsum(gains[::-1]), np.cumsum(abs(gains[::-1]))
        deviations = gained / np.sqrt(np.maximum(changed, 1))
        if deviations[-1] > BEYOND_LUCK or deviations.max() > BEYOND_LUCK + 1:
            start = len(pairs) - gained.argmax()
            fault = f"fits the {where} label of {others} far better, from about label {start:,} on."
            yield Repair(gained.max(), f"{fault} Is it shifted by one there?")
    gold_runs, runs = (sum(1 for _ in groupby(side)) for side in (wanted, given))
    if 1 < runs == len(set(given)) < gold_runs / 4:
        yield Repair(0, f"is sorted by label, and {others} are not. Was one column sorted alone?")


def _reversed(pairs: Pairs, others: str) -> Iterator[Repair]:
    numbers = numbers_in(label for pair in pairs for label in pair)
    rated = np.array([(numbers[a], numbers[b]) for a, b in pairs if a in numbers and b in numbers])
    if rated.size and (trend := correlation(*rated.T)) < -BEYOND_LUCK / math.sqrt(len(rated)):
        fault = f"is high where {others} are low. Is the scale reversed?"
        yield Repair(len(pairs) * (1 - trend), fault)  # it explains more than any one swap


def _padding(pairs: Pairs) -> int:
    """How often the last label is repeated, if it is wrong there far more often than before."""
    last = pairs[-1][1]
    tail = list(takewhile(lambda pair: pair[1] == last, reversed(pairs)))
    before = [said == last for wanted, said in pairs[: -len(tail)] if wanted != last]
    misses = sum(wanted != said for wanted, said in tail)
    luck = ((sum(before) + 1) / (len(before) + 1)) ** misses
    # Where the gold data are sorted, one hard class may well come last.
    gold_varies = sum(1 for _ in groupby(wanted for wanted, _ in tail)) > 2 * FEW
    return len(tail) if gold_varies and misses >= len(before) / 10 and luck < 1e-4 else 0


def _cut_short(sentences: list[Pairs]) -> Iterator[Repair]:
    """Padding again, with all the first tokens first, then all the second, and so on."""
    if max(map(len, sentences)) == 1:  # labels of whole items
        return
    tokens = sorted((x for one in sentences for x in enumerate(one)), key=lambda x: x[0])
    if (count := _padding([pair for _, pair in tokens])) and tokens[-count][0] > FEW:
        place, (_, label) = tokens[-count]
        fault = f"has only {quoted(label)} after token {place + 1} of any sentence."
        yield Repair(-2, f"{fault} Were the sentences cut at a limit?")


def _never_continued(pairs: Pairs) -> Iterator[Repair]:
    starts = Counter((str(wanted)[:2], str(said)[:2]) for wanted, said in pairs)
    if starts["I-", "B-"] >= ENOUGH_LINES and all(said != "I-" for _, said in starts):
        fault = "never has I-, so each token is a span. Should B- after B- of its type be I-?"
        yield Repair(starts["I-", "B-"], fault)
