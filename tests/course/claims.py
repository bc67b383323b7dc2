"""Hold the numbers in a lesson's prose against computed ones.

A Markdown cell's metadata accounts for each number in it:

    "claims": {"0.86": ["table.accuracy"], "loses": ["table.accuracy < 0.9"]},
    "given": ["100"]

A claim's expression gives a number, which must round to the text; or a truth value; or a string,
which must contain the text. `given` lists the numbers that were chosen and not measured.
"""

import math
import re

import numpy as np
from scipy.stats import binom

from nlpeval_lite.explorers.splitting import TRUE_ACCURACY
from nlpeval_lite.reports.examples import course_report

NUMBER = r"(?<![\w.])[−-]?\d+(?:,\d{3})*(?:\.\d+)?%?(?!\w)"
WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
NOT_MEASURED = [
    r"```.*?```|`[^`\n]*`",  # code
    r"\]\([^)]*\)",  # link targets
    r"(?m)^(?:#+ |\s*)\d+(?:\.| ·) ",  # the numbers of headings and lists
    r"(?i)\b(?:lessons?|exercises?|sections?|steps?|tasks?) \d+(?: (?:and|to) \d+\b(?![.,]\d))?",
    r"\b\d-grams?|Earnings-21|BY(?:-SA)? \d\.0|Apache 2\.0|@\d+|\b2×2\b",  # names
    r"\b(?:19|20)\d\d\b|\d+ minutes\*",  # years, and the time that a lesson takes
]


def numbers_in(markdown: str) -> set[str]:
    """Every numeral but a bare 0 or 1, and but the single digits of formulas."""
    for pattern in NOT_MEASURED:
        markdown = re.sub(pattern, " ", markdown, flags=re.DOTALL if "```" in pattern else 0)
    markdown = markdown.replace("{,}", ",").replace("\\%", "%")
    markdown = re.sub(r"\\[a-zA-Z]+", " ", markdown)
    markdown = re.sub(r"\$\$.*?\$\$|\$.*?\$", _drop_single_digits, markdown, flags=re.DOTALL)
    return {number.lstrip("−-") for number in re.findall(NUMBER, markdown)} - {"0", "1"}


def _drop_single_digits(formula: re.Match) -> str:
    return re.sub(r"(?<![\d.,])\d(?![\d%]|[.,]\d)", " ", formula[0])


def holds(text: str, value: object) -> bool:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str):
        return bool(re.search(rf"(?<![\d.−-]){re.escape(text)}(?!\.?\d)", value))
    if text.lower() in WORDS:
        return value == WORDS.index(text.lower())
    digits = text.replace("−", "-").replace("{,}", "").replace(",", "").rstrip("\\%")
    scale = 100 if text.endswith("%") else 1
    half_a_digit = 0.5 * 10 ** -len(digits.partition(".")[2])
    return abs(scale * float(value) - float(digits)) <= half_a_digit + 1e-9


def expected_luck(systems: int, items: int) -> float:
    """How far the best of many independent systems scores above the truth, on average."""
    all_at_most = binom.cdf(range(items), items, TRUE_ACCURACY) ** systems
    return float((1 - all_at_most).mean() - TRUE_ACCURACY)


# What a claim may use, beside the lesson's own variables.
TOOLS = {"math": math, "np": np, "expected_luck": expected_luck, "course_report": course_report}
