"""What the numbers allow one to claim, and what they do not, in plain words."""

import math
from collections.abc import Iterator

from nlpeval_lite.anchoring import Anchored
from nlpeval_lite.reports.wording import doubts, with_interval
from nlpeval_lite.uncertainty import Comparison, Interval


def on_score(name: str, measure: str, span: Interval, unit: str) -> str:
    if math.isnan(span.value):
        return f"You cannot quote {measure} for {name}, which is undefined: {doubts(span, unit)}."
    if span.reliable:
        return f"You can report {measure} {with_interval(span)} for {name}, on data like these."
    return (
        f"You can report {measure} {with_interval(span)} for {name} on this test set only. "
        f"That range is not a 95% interval: {doubts(span, unit)}."
    )


def on_chance(name: str, measure: str, span: Interval) -> str:
    """For a measure that is 0 by chance."""
    evidence = f"{measure} is {with_interval(span)}, and 0 by chance"
    if span.reliable and span.low > 0:
        return f"You can say that {name} did better than chance: {evidence}."
    if span.reliable and span.high < 0:
        return f"You must say that {name} did worse than chance: {evidence}. Are labels swapped?"
    rough = "" if span.reliable else " A rough range is not enough for that claim."
    return f"You cannot say that {name} did better than chance: {evidence}.{rough}"


def leader(comparison: Comparison, names: list[str]) -> str | None:
    """The system that is significantly better, if either is."""
    if not comparison.significant:
        return None
    return names[0] if comparison.first_leads else names[1]


def on_baseline(name: str, measure: str, comparison: Comparison, unit: str) -> str:
    evidence = f"the trivial baseline in {measure} ({comparison.p_text})"
    if not comparison.reliable:
        return f"You cannot test {name} against the baseline: {doubts(comparison.interval, unit)}."
    if not comparison.significant:
        return f"You cannot say that {name} beats {evidence}."
    if comparison.first_leads:
        return f"You can say that {name} beats {evidence}."
    return f"You must say that {name} is worse than {evidence}."


def on_pair(
    names: list[str], main: str, comparisons: dict[str, Comparison], unit: str
) -> Iterator[str]:
    comparison = comparisons[main]
    best = leader(comparison, names)
    if best:
        [rest] = set(names) - {best}
        yield f"You can say that {best} is better than {rest} in {main} ({comparison.p_text})."
    else:
        why = f"a gap in {main} of this size could be luck ({comparison.p_text})"
        if not comparison.reliable:
            why = f"the test of {main} cannot be trusted, as {doubts(comparison.interval, unit)}"
        yield f"You cannot say that either system is better: {why}. Nor are they shown equal."
    for measure, second in comparisons.items():
        if (winner := leader(second, names)) and winner != best:
            yield (
                f"{winner} leads in {measure} ({second.p_text}). Report that too, but as a side "
                f"finding: {main} is the main measure, and of several tests one may pass by luck."
            )


def on_limits(unit: str) -> str:
    limit = "The intervals allow for luck in the test set, not for another genre or training run."
    if unit in ("document", "group", "query"):
        return limit
    return f"{limit} They are too narrow if {unit}s share a document or a speaker."


def on_landmarks(name: str, measure: str, anchored: Anchored) -> str:
    verdict = f"Among the landmarks, the verdict on {name} in {measure} is {anchored.verdict!r}."
    if anchored.too_close or not (anchored.interval and anchored.interval.reliable):
        verdict += " You cannot claim that yet: the interval is rough, or covers a landmark."
    return f"{verdict} {anchored.advice}"
