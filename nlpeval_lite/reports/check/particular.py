"""Checks for what only some data have: words, ids, column names, an encoding, scales or ranks."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, compress, pairwise, permutations, product
from operator import eq
from typing import Any

import numpy as np

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.inputs.rankings import check_tables, checked_numbers
from nlpeval_lite.reports.check.fit import BY_LUCK, FEW, Fit
from nlpeval_lite.reports.check.general import (
    ENOUGH_LINES,
    HOLD_BACK,
    MENTION,
    REFUSE,
    Problem,
    as_counted,
)
from nlpeval_lite.reports.items import Items, numbers_in
from nlpeval_lite.reports.names import GOLD, IDS, NEVER_GOLD, ROLES, named
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.pair.order import SAME_ORDER, difference

MINUS = "If they are distances or ranks, put a minus before them."
IDENTICAL = "are identical. Is one a copy of the other?"
AROUND_A_NAME = re.compile(r"^.*/|[.#]\w+$")
OTHER_SCALE = 30  # times
NEVER_ALIKE = 50  # so many labels or words hardly ever agree throughout, unless they were copied


def of_files(data: Data, guessed_encoding: bool) -> Iterator[Problem]:
    for first, other in pairwise(one for one in data.sides if "text" in one.keys):
        if found := difference(first, other, "text"):
            yield Problem(REFUSE, f"{found}. {SAME_ORDER}")

    ids = set(map(str, data.keys.get("id", [])))
    words = [one for one in ids if not any(map(str.isdigit, one))]
    if len(words) == 1 and len(ids) > 2:
        message = f"The id {words[0]!r} is unlike all others. Is that row a total, or names?"
        yield Problem(HOLD_BACK, message)

    splits = {str(x).lower() for key in named(data.keys, "split") for x in data.keys[key]}
    if "train" in splits and len(splits) > 1:
        yield Problem(HOLD_BACK, "The split of some rows is 'train'. Keep only the test rows.")

    for gold, one in product(data.references, data.outputs):
        if named([gold.column], NEVER_GOLD) and named([one.column], GOLD):
            message = f"The gold column is {gold.column!r}, and the output's is {one.column!r}."
            yield Problem(HOLD_BACK, f"{message} Are they swapped? Gold comes first.")
        if gold.values == one.values:  # a system may be perfect, but a wrong column is likelier
            is_same = one.path and (one.path, one.column) == (gold.path, gold.column)
            is_likely = (
                is_same or _is_long(one.values) or one.keys.keys() - {*ROLES, *gold.keys, "block"}
            )
            message = "is identical to the gold data. Did you give the same file or column twice?"
            weight = HOLD_BACK if is_likely else MENTION
            yield Problem(weight, f"{one.system} {message}", one.system)
    for names in combinations(sorted(data.systems), 2):
        if eq(*map(data.systems.get, names)) and _is_long(data.systems[names[0]]):
            message = f"{' and '.join(names)} {IDENTICAL}"
            yield from (Problem(HOLD_BACK, message, name) for name in names)

    if "id" in data.keys or "text" in data.keys:
        yield from _counted_twice(data)

    # A code page that was guessed wrongly shows as letters that another file never has.
    sides = data.sides if guessed_encoding else []
    letters = [(x.name, Counter(re.findall(r"[^\W\x00-\x7f]", str(x.values)))) for x in sides]
    for (name, own), (other_name, theirs) in permutations(letters, 2):
        odd = [letter for letter in own if letter not in theirs]
        if theirs and sum(map(own.__getitem__, odd)) > own.total() / 10:
            message = f"{name} has the letters {' '.join(odd[:9])}, and {other_name} has not."
            yield Problem(REFUSE, f"{message} Save both as UTF-8, or name each one's encoding=.")


def _counted_twice(data: Data) -> Iterator[Problem]:
    """Ids tell equal items apart. Without them, stock phrases come more than twice."""
    keys = [data.keys[key] for key in (*IDS, "text") if key in data.keys]
    rows = Counter(map(str, zip(*keys, *(one.values for one in data.sides), strict=False)))
    twice = rows.total() - len(rows)
    if twice >= max(ENOUGH_LINES, len(rows) / 5) and max(rows.values()) == 2:
        message = f"{twice:,} items come twice, with the same id or text, and so count double."
        yield Problem(HOLD_BACK, f"{message} Was a run resumed? Keep each once.")


def _is_long(values: Any) -> bool:
    return len(str(values).split()) >= NEVER_ALIKE


def copied_annotator(data: Data) -> Iterator[Problem]:
    ratings, people = defaultdict(list), defaultdict(list)
    for at, row in enumerate(data.gold):
        for person, label in row.items():
            ratings[person].append((at, label))
    for person in sorted(ratings):
        people[tuple(ratings[person])].append(person)
    for own, names in people.items():
        if names[1:] and len(own) >= NEVER_ALIKE:
            yield Problem(HOLD_BACK, f"{' and '.join(names)} {IDENTICAL}")


def of_scores(data: Data) -> Iterator[Problem]:
    """One tool scores out of 1, and another out of 100. The harness has one scale for all."""
    if data.outputs[0].format == "harness":
        return
    for one in data.outputs:
        yield from code_for_a_gap(one.values, one.name, one.system)
    runs = [(name, np.abs(run)) for name, own in data.systems.items() for run in own]
    for at in range(len(data.measures)):
        sizes = sorted((part.mean(), name) for name, x in runs for part in _by_scale(x[:, at]))
        if sizes and sizes[-1][0] > max(1, OTHER_SCALE * sizes[0][0]):
            low, high = (f"{size:.3g} for {name}" for size, name in (sizes[0], sizes[-1]))
            message = f"Some scores are about {low}, but others {high}."
            yield Problem(HOLD_BACK, f"{message} Are they on one scale?")


def _by_scale(scores: Any) -> list[Any]:
    """Those above 0. If hardly any lie between 1 and 10, the two sides are taken apart."""
    scores = scores[scores > 0]
    low, high = scores[scores < 1], scores[scores > 10]
    between = np.sum((scores > 1) & (scores <= 10))
    if min(len(low), len(high)) > max(FEW, 4 * between):
        return [low, high]
    return [scores] if scores.size else []


def code_for_a_gap(values: Iterable[Any], name: str, system: str = "") -> Iterator[Problem]:
    """A number that stands apart from the scale, as 99 or −1 does from ratings of 1 to 5."""
    cells = Counter(map(str, values))
    counts = Counter[float]()
    for cell, number in numbers_in(cells).items():
        counts[number] += cells[cell]
    scale = sorted(counts)
    has_steps = len(scale) <= counts.total() / 4  # elsewhere, one odd number is just an outlier
    for odd, nearest, *rest in (scale, scale[::-1]) if len(scale) > 3 else ():
        gap, step, width = (abs(nearest - other) for other in (odd, rest[0], rest[-1]))
        is_apart = gap > 3 * width or (odd < 0 <= nearest and gap > step)
        if is_apart and (counts[odd] > 1 or has_steps):
            low, high = sorted([nearest, rest[-1]])
            message = f"{name} has {odd:g} among numbers from {low:g} to {high:g}."
            advice = "If it stands for a gap or a failure, drop those items from every file."
            yield Problem(HOLD_BACK, f"{message} {advice}", system)


def of_runs(data: Data, k: int) -> Iterator[Problem]:
    """The scores give the order, so they must fall as the ranks rise, and differ."""
    qrels = data.gold
    for side in data.outputs:
        run, ranks = side.values, getattr(side.values, "ranks", {})
        check_tables(qrels, run)
        scores = {query: checked_numbers(run[query], f"run[{query!r}]") for query in run}
        trends = [_trend(ranks[x], scores[x]) for x in ranks if len(ranks[x]) == len(scores[x])]
        if sum(trends) > len(trends) / 2:
            yield Problem(REFUSE, f"The scores of {side.name} rise with its ranks. {MINUS}")
        if all(len(set(x)) < 2 for x in scores.values()) and max(map(len, scores.values())) > 4:
            message = f"The scores of {side.name} are all equal, and its ranks are not used."
            yield Problem(REFUSE, f"{message} Give minus the rank as the score.")
        if (missing := len(qrels.keys() - run.keys())) >= max(2, len(qrels) / 10):
            message = (
                f"{side.name} has only {len(qrels) - missing:,} of the {len(qrels):,} queries."
            )
            yield Problem(HOLD_BACK, f"{message} Was the run cut off?", side.system)
        depth = max(map(len, run.values()))
        full = [x for x in qrels if x in run and len(run[x]) == depth]
        if depth < k and sum(not qrels[x].keys() <= run[x].keys() for x in full) > len(qrels) / 4:
            message = f"{side.name} ranks at most {plural(depth, 'document')}, but k is {k}."
            yield Problem(HOLD_BACK, f"{message} Rank more, or pass k={depth}.", side.system)
        yield from _named_differently(qrels, side)
        judged = (query for query in qrels if query in run)
        trends = [_trend([qrels[x].get(one, 0) for one in run[x]], scores[x]) for x in judged]
        if sum(trends) < -2.5 * np.sqrt(np.count_nonzero(trends)):  # a sign test
            message = f"{side.name} gives relevant documents lower scores than others."
            yield Problem(HOLD_BACK, f"{message} {MINUS}", side.system)
        for fault in _misfit(qrels, run):
            yield Problem(HOLD_BACK, f"{side.name} {fault}", side.system)


def _named_differently(qrels: Any, side: Items) -> Iterator[Problem]:
    """No document was judged, or many were, but without a folder, suffix or passage number."""
    ranked, judged = (set(map(str, chain(*x.values()))) for x in (side.values, qrels))
    if len(ranked) > 2 and ranked.isdisjoint(judged):
        yield Problem(REFUSE, f"No document of {side.name} is in the qrels. Check their names.")
    near = {x: bare for x in ranked - judged if (bare := AROUND_A_NAME.sub("", x)) in judged}
    if len(near) >= ENOUGH_LINES:
        message = f"{side.name} has {min(near)!r} where the qrels have {near[min(near)]!r}"
        advice = f"and {len(near) - 1:,} more like it. Name documents as the qrels do."
        yield Problem(HOLD_BACK, f"{message}, {advice}", side.system)


def _misfit(qrels: Any, run: Any) -> Iterator[str]:
    """As for lines of text: a query's words are its relevant, or its best, documents."""
    queries = sorted(qrels, key=as_counted)
    grades = {x: checked_numbers(qrels[x], f"qrels[{x!r}]", whole=True) for x in queries}
    wanted = [list(compress(qrels[x], grades[x] > 0)) for x in queries]
    depth = math.ceil(np.mean(list(map(len, wanted))))
    rankings = (run.get(query, {}) for query in queries)
    best = [sorted(x, key=lambda name: (-x[name], str(name)))[:depth] for x in rankings]
    fit = Fit(*([" ".join(map(str, x)) for x in side] for side in (wanted, best)))
    can_tell = len(set(map(frozenset, wanted))) >= ENOUGH_LINES  # each may call its own "gold"
    if shift := fit.shifted_run():
        own, home = (queries[at % len(queries)] for at in shift)
        fault = f"fits query {home} of the qrels with its query {own}, and so on after it."
        yield f"{fault} Are the queries numbered alike?"
    elif can_tell and fit.own.mean() < fit.shuffled.mean() + BY_LUCK:
        fault = "fits the qrels hardly better than it would with its queries shuffled."
        yield f"{fault} Are documents and queries numbered alike, or is it just weak?"


def _trend(numbers: Any, scores: Any) -> int:
    """1 if the scores rise with the numbers, −1 if they fall, and 0 if neither."""
    places = np.unique(scores, return_inverse=True)[1]
    return int(np.sign(round(correlation(numbers, places), 9)))


def correlation(first: Any, second: Any) -> float:
    vary = len(set(first)) > 1 and len(set(second)) > 1
    return float(np.corrcoef(np.asarray(first, float), second)[0, 1]) if vary else 0
