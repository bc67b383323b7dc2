"""Two sides that are in one order must agree in their lengths and their keys. Say where not."""

from collections import Counter
from typing import Any

from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.reports.items import Items
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair.spelling import spelled_keys

SAME_ORDER = "Put both in the same order, or give both an id column with no repeats."


def check_lengths(gold: Items, system: Items, options: Options) -> None:
    is_tagged = options.task in ("labels", "spans") and not options.multilabel
    nested = is_tagged and gold.nested and system.nested
    has_words = "text" in gold.keys and "text" in system.keys
    if len(gold.values) != len(system.values):
        hint = "Look for a missing line, a title or a stray blank line."
        words = (spelled_keys(one.keys["text"], "text") for one in (gold, system))
        if has_words and (at := _first_difference(*words)) is not None:
            hint = f"They part at number {at + 1}: {_both(gold, system, 'text', at)}."
        raise ValueError(
            f"{gold.name} has {plural(len(gold.values), 'sentence' if nested else 'item')} but "
            f"{system.name} has {len(system.values):,}. {hint}"
        )
    at = _first_difference(map(len, gold.values), map(len, system.values)) if nested else None
    if at is not None:
        hint = "Look for a stray blank line. For sets of labels, pass multilabel=True."
        if has_words:
            hint = f"{_both(gold, system, 'text', at)}. Run the system on the gold tokens."
        raise ValueError(
            f"Sentence {at + 1} has {plural(len(gold.values[at]), 'token')} in {gold.name} but "
            f"{len(system.values[at])} in {system.name}. {hint}"
        )


def check_column(
    gold: Items, system: Items, key: str, ours: list[str], theirs: list[str], *, must_agree: bool
) -> None:
    """A column that need not agree must still not hold the same values in another order."""
    if ours == theirs or (at := _first_difference(ours, theirs)) is None:
        return
    wanted, given = Counter(ours), Counter(theirs)
    moved = sum(a != b and wanted[a] == given[a] == 1 for a, b in zip(ours, theirs, strict=True))
    if must_agree or wanted == given or moved > len(ours) / 4:
        message = f"The {key} of {'sentence' if gold.nested else 'item'} {at + 1} differs"
        advice = SAME_ORDER
        if key == "text":
            advice += (
                " If the order is right and only the spelling differs, pass check_words=False."
            )
        raise ValueError(f"{message}: {_both(gold, system, key, at)}. {advice}")


def _first_difference(ours: Any, theirs: Any) -> int | None:
    return next((at for at, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), None)


def _both(gold: Items, system: Items, key: str, at: int) -> str:
    """Quote both sides from the word that differs."""
    sides = [spelled_keys([x.keys.get(key, x.values)[at]])[0].split() for x in (gold, system)]
    start = _first_difference(*(map(str.casefold, words) for words in sides))
    start = max(min(map(len, sides)) - 1, 0) if start is None else start
    left, right = (" ".join(words[start : start + 4]) for words in sides)
    return f"{gold.name} has {left!r:.60} where {system.name} has {right!r:.60}"
