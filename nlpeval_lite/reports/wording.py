"""Numbers as a report prints them: with no more digits than their intervals justify."""

import math

from nlpeval_lite.score import decimals
from nlpeval_lite.uncertainty import Interval


def digits(span: Interval, *numbers: float) -> list[str]:
    """Round to the interval's precision, but pass nothing off as perfect, or as no difference."""
    if math.isnan(span.high - span.low):
        return list(map(decimals, numbers))
    return [text.replace("-", "−") for text in span.rounded(*numbers)]


def with_interval(span: Interval) -> str:
    if math.isnan(span.value):
        return "undefined"
    value, low, high = digits(span, span.value, span.low, span.high)
    return f"{value} ({'' if span.reliable else 'rough: '}{low} to {high})"


def doubts(span: Interval, unit: str) -> str:
    """The measures know only that there are groups. The report knows what they are."""
    return "; ".join(span.doubts).replace("group", unit)


def two_places(value: float) -> str:
    """For a figure that has no interval."""
    return decimals(value, 2).replace("-", "−")
