"""What the test cells of an assignment use. It holds no solution."""

import os
import pkgutil
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from decimal import Decimal
from numbers import Real
from types import CodeType, FrameType
from typing import Any

TOLERANCE = 1e-4
SCORERS = (
    "nlpeval_lite",
    "jiwer",
    "krippendorff",
    "nltk",
    "pytrec_eval",
    "sacrebleu",
    "scipy.stats",
    "seqeval",
    "sklearn",
    "statsmodels",
)

Number = Real | Decimal


class Rounded(AssertionError):
    """The answer is the right number, with too few digits."""


class NearMiss(AssertionError):
    """A check that allows for chance was missed by so little that chance may still explain it."""


class Forbidden(AssertionError):
    """The answer called something that it was meant to do without."""


def close(got: Any, wanted: Any, *, tolerance: float = TOLERANCE) -> bool:
    """Are two answers the same? Numbers may differ by `tolerance`, and a tuple may be a list.

    >>> close({"a": (0.33333, 2)}, {"a": [1 / 3, 2]})
    True
    """
    return _same(got, wanted, lambda g, w: abs(g - w) <= tolerance)


def _same(got: Any, wanted: Any, agree: Callable[[float, float], bool]) -> bool:
    if isinstance(wanted, Mapping) and hasattr(got, "to_dict"):  # pandas
        got = got.to_dict()
    elif hasattr(got, "tolist"):  # numpy or pandas
        got = got.tolist()
    if isinstance(wanted, Real):
        return isinstance(got, Number) and agree(float(got), float(wanted))
    if isinstance(wanted, Mapping):
        same_keys = isinstance(got, Mapping) and set(got) == set(wanted)
        return same_keys and all(_same(got[key], wanted[key], agree) for key in wanted)
    if not isinstance(wanted, Set | list | tuple):
        return bool(got == wanted)
    if not isinstance(got, Collection) or isinstance(got, str | Mapping) or len(got) != len(wanted):
        return False
    if isinstance(wanted, Set):
        return all(item in got for item in wanted)
    pairs = zip(got, wanted, strict=True)
    return not isinstance(got, Set) and all(_same(g, w, agree) for g, w in pairs)


def expect(got: Any, wanted: Any, *, tolerance: float = TOLERANCE) -> None:
    """Fail, and show both answers, unless they are `close`."""
    if close(got, wanted, tolerance=tolerance):
        return
    message = f"Expected {wanted!r}, but your answer is {got!r}."
    if _same(got, wanted, lambda g, w: abs(g - w) <= tolerance or g in _roundings(w)):
        raise Rounded(f"{message} Keep all the digits.")
    if tolerance > TOLERANCE and close(got, wanted, tolerance=1.25 * tolerance):
        raise NearMiss(message)
    raise AssertionError(message)


def _roundings(value: float) -> list[float]:
    """With fewer than two digits left, a wrong answer would match too often."""
    return [
        round(value, places)
        for places in (0, 1, 2, 3)
        if places > 1 or abs(value) >= 10 / 10**places
    ]


def unrounded(**answers: Any) -> None:
    """Point out numbers that look rounded. It does not fail, since a true value can be short.

    >>> unrounded(recall=2 / 3, precision=0.667)
    precision has a short value, 0.667. If you rounded it, keep all the digits instead.
    """
    for name, answer in answers.items():
        values = [value for _, value in answer.items()] if hasattr(answer, "items") else answer
        values = list(values) if isinstance(values, list | tuple) else [values]
        if values and all(isinstance(v, float) and v == round(v, 3) for v in values):
            advice = "If you rounded it, keep all the digits instead."
            print(f"{name} has a short value, {values[0]:g}. {advice}")


def between(low: float, high: float, /, **answers: Any) -> None:
    """Fail unless each answer is a number in this range. It checks the form, not the value.

    >>> between(0, 1, accuracy=85)
    Traceback (most recent call last):
    AssertionError: accuracy should be a number from 0 to 1, but it is 85.
    """
    for name, value in answers.items():
        if not (isinstance(value, Number) and low <= float(value) <= high):
            wanted = f"a number from {low} to {high}"
            raise AssertionError(f"{name} should be {wanted}, but it is {value!r}.")


@contextmanager
def without(*names: str) -> Iterator[None]:
    """Fail if the block runs any of these Python functions, or anything in these modules.

    With no names, it forbids the course's package and the other `SCORERS`. It watches the
    calls themselves, so importing a function under another name makes no difference.

    >>> from statistics import mean as average
    >>> with without("statistics.mean"):
    ...     result = average([1, 2])  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    nlpeval_lite.coursework.testing.Forbidden: Write this yourself: your code called ...
    """
    forbidden = tuple(f"{_where_defined(name)}." for name in names or SCORERS)
    called: list[str] = []
    seen: dict[int, CodeType] = {}

    def watch(frame: FrameType, _event: str, _value: object) -> None:
        if id(frame.f_code) not in seen:
            seen[id(frame.f_code)] = frame.f_code
            module, function = frame.f_globals.get("__name__"), frame.f_code.co_qualname
            if module != __name__ and f"{module}.{function}.".startswith(forbidden):
                called.append(f"{module}.{function}")

    # The grader turns this off to time an answer that the watching slows too much.
    watching = os.environ.get("NLPEVAL_LITE_WATCHING") != "off"
    before = sys.gettrace()
    sys.settrace(watch if watching else before)  # a profiler would stop at every built-in too
    try:
        yield
    finally:
        sys.settrace(before)
    if called:
        raise Forbidden(f"Write this yourself: your code called {called[0]}.")


def _where_defined(name: str) -> str:
    """A package may offer a function under a shorter name than the one that it runs under."""
    if name not in SCORERS:
        with suppress(ImportError, AttributeError):  # a module, or something not installed
            found = pkgutil.resolve_name(name)
            return f"{found.__module__}.{found.__qualname__}"
    return name
