"""Marks that would be scored as words: numbering, speakers, markup, or another column.

A format puts its mark on line after line, and prose does not. So a mark counts if more than a
FEW lines have it, or MOST of them if prose can have it too. Some marks, such as the dashes of
a dialogue, may be part of the text, but then both the gold side and the system have them.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from nlpeval_lite.reports.read import ids

SOME, FEW, MOST = 1 / 20, 1 / 5, 2 / 3
SAMPLE = 1000  # lines, and characters of a line
# A sign that stands between two texts: alone, or where no prose has it.
SEPARATOR = re.compile(
    r'(?:(?<=\s)[-=→—–~:/#]+>?(?=\s)|[;|]|(?<=\S),(?="?[^\W\d])|\s{3,}+)(?=\W{0,9}\w)'
)
# Where a mark that every side has is taken for text. A cell or a string is plainly one item.
NOWHERE, IN_CELLS, ANYWHERE = range(3)


class Mark(NamedTuple):
    name: str
    find: str | Callable[[list[str]], list[str]]  # a pattern, or a function that picks lines
    share: float = MOST
    is_text: int = NOWHERE

    def lines(self, sample: list[str]) -> list[str]:
        if isinstance(self.find, str):
            return list(filter(re.compile(self.find).search, sample))
        return self.find(sample)

    def example(self, sample: list[str]) -> str | None:
        """A line with this mark, if enough have it. Only a mark that is no prose shows in one."""
        found, least = self.lines(sample), 1 if len(sample) == 1 and self.share == FEW else 2
        return found[0] if len(found) > self.share * len(sample) and len(found) >= least else None

    def is_lacking(self, sample: list[str]) -> bool:
        return len(self.lines(sample)) < self.share / 3 * len(sample)


def sample_of(texts: Sequence[object]) -> list[str]:
    """Long lines keep both their ends, where most marks are."""
    lines = (text.strip() for text in texts[:SAMPLE] if isinstance(text, str))
    return [line[:SAMPLE] + line[SAMPLE:][-50:] for line in lines if line]


def _with_one_separator(lines: list[str]) -> list[str]:
    """Columns have the same separator on every line, and the same number of times."""
    signs = [Counter(SEPARATOR.findall(line)).items() for line in lines]
    usual = [pair for pair, _ in Counter(pair for own in signs for pair in own).most_common(1)]
    return [line for line, own in zip(lines, signs, strict=True) if usual and usual[0] in own]


def _quoted_as_in_csv(lines: list[str]) -> list[str]:
    """A writer of CSV puts quotes around the lines that have a comma, and around no others."""
    with_comma = [line for line in lines if "," in line]
    return with_comma if all(re.fullmatch(r'"([^"]|"")*"', line) for line in with_comma) else []


def _with_ids(lines: list[str]) -> list[str]:
    found = ids.with_codes(lines)
    codes = [line.split()[0] for line in found]
    count_lines = ids.are_counting(codes) and ids.are_counting(codes[:2])
    return found if count_lines or ids.are_no_words(codes) else []


def _counting_alone(lines: list[str]) -> list[str]:
    numbers = list(filter(str.isdecimal, lines))
    return numbers if len(numbers) < len(lines) and ids.are_counting(numbers) else []


JSON = Mark("JSON", r"""^[\[{]\s*["'{\[]|^[\[{]$|^".*",$|^"\w+": """, FEW)
TABS = Mark("columns", r"\S *\t", FEW)
OF_FORMATS = [
    JSON,
    Mark("subtitles", r"\d\s*-->\s*\d|\d:\d\d[:.,]\d\d[\d.,]*\W+\d+:\d\d[:.,]\d\d", FEW),
    Mark("markup", r"</\w+>|<\w+ ?/>|<\w+ \w+=|<\|.+\|>|^```|^<[?!]|\x1b\[", FEW),
]
OF_TEXTS = [
    Mark("special tokens", r"(?i)[\[<](pad|cls|sep|[bes]os|start|end)[\]>]| (endseq|_end)$", FEW),
    Mark("subwords", r"@@ |[▁Ġ￭]|\s##\w|<space>", FEW),
    Mark("the tagged tokens of CoNLL", r"^(\S+\s+){1,4}(O|[BIESLU]-\S+)$|^[\d.-]+(\t[^\t]+){9}$"),
    Mark("tags", r"\S[/_|][A-Z]{2,}\s\S+[/_|][A-Z]+|^\(\w+ \("),
    TABS,
    Mark("numbering", r"^\W?(\d+|[a-z]|[ivx]+|[IVX]+)[.):\]]\s|^\W?\d+[.):\]][^\W\d]|^#\d+ "),
    Mark("numbering", r"^\W?(\d+|[一二三四五六七八九十]+)[、．）]"),
    Mark("columns", r"\|\|\|", FEW),
    Mark("one separator on line after line", _with_one_separator, MOST, IN_CELLS),
    Mark("numbers or ids", _with_ids),
    Mark("speakers or prefixes", r"^(\S+ ){0,2}[^\s:：]{1,20}(:\**\s|：)|^\w+=\S", MOST, IN_CELLS),
    Mark("bullets", r'^[^\w\s¿¡“„«"]+\s', MOST, IN_CELLS),
    Mark("marks in front", r"^(\[.+?\]|<.+?>|\{.+?\}|>>.+?<<).", MOST, IN_CELLS),
    Mark("marks behind", r"\S\s?(\[.+\]|<.+>|\\n)$|\s\(\S*[\d_][^()]*\)$", MOST, IN_CELLS),
    Mark("the quotes of CSV", _quoted_as_in_csv, SOME, IN_CELLS),
    Mark("escaped or garbled letters", r"&#?\w+;|\\u[0-9a-f]{4}|[ÃÅÄ][\x80-¿]|â€", SOME, ANYWHERE),
    Mark("marks in front", r"""^(\S{0,15}[*`#"(\[{<\\=|“„«]|['‘]|\w+:[^\W\d])""", MOST, ANYWHERE),
    Mark("marks behind", r"([*`\]}>]|[;,]{2})$", MOST, ANYWHERE),
]
# A short answer may well be a number or a time, or start with one.
IN_ANSWERS = OF_FORMATS + OF_TEXTS
IN_SENTENCES = [
    *OF_FORMATS,
    Mark("time stamps", r"^\W?\d+:\d\d\b|\d\.\d+[-\s,>s]+\d+\.\d+\W+\w"),
    Mark("headings", r"^(#+|//|%) \S|^\d+\.$|^\d+:\d\d$", FEW, IN_CELLS),
    Mark("numbers as headings", _counting_alone, FEW),
    *OF_TEXTS,
    Mark("marks around the text", r"""^(b?'.*'|"([^"]|"")*"|\*\*.*\*\*)$""", MOST, IN_CELLS),
    Mark("numbers or ids", ids.with_codes, MOST, IN_CELLS),
    Mark("scores", r"[^\W\d]\W+\d*\.\d+$", MOST, IN_CELLS),
]
