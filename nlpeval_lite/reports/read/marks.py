"""Marks that would be scored as words: numbering, speakers, markup, or another column.

A format puts its mark on line after line, and prose does not. So a mark counts if more than a
FEW lines have it, or MOST of them if prose can have it too.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

FEW, MOST = 1 / 5, 2 / 3
SAMPLE = 1000  # lines, and characters of a line
REMOVE = "Keep only the text, with one item on each line."
CHOOSE = "Save it as .tsv or .csv, or choose with column=: a name, or a number such as -1."
AS_IDS = "Remove them, or if they are ids in a file of lines, pass format='ids'."


class Mark(NamedTuple):
    name: str
    pattern: str = ""
    share: float = MOST
    remedy: str = REMOVE
    may_be_text: bool = False  # as the dashes of a dialogue are

    def refusal(self, name: str, example: str, or_else: str) -> ValueError:
        return ValueError(f"{name} has {self.name}, as in {example!r:.60}. {self.remedy} {or_else}")


OF_FORMATS = [
    Mark("JSON", r"""^[\[{]\s*["'{\[]|^[\[{]$|^".*",$|^"\w+": """, FEW, "Pass format='json'."),
    Mark("subtitles", r"\d\s*-->\s*\d|\d:\d\d[:.,]\d\d[\d.,]*\W+\d+:\d\d[:.,]\d\d", FEW),
    Mark("markup", r"</\w+>|<\w+ ?/>|<\w+ \w+=|<\|.+\|>|^```|^<[?!]|\x1b\[", FEW),
]
IN_ANY_TEXT = [
    *OF_FORMATS,
    Mark("subwords", r"@@ |▁|Ġ|\s##\w", FEW),
    Mark("tags", r"^(\S+\s+){1,4}(O|[BIESLU]-\S+)$|^[\d.-]+(\t[^\t]+){9}$", MOST, "Is it CoNLL?"),
    Mark("tags", r"\S[/_|][A-Z]{2,}\s\S+[/_|][A-Z]+|^\(\w+ \("),
    Mark("columns", r"\S *\t|\|\|\|", FEW, CHOOSE),
    Mark("numbering", r"^\W?(\d+|[a-z]|[ivx]+|[IVX]+)[.):\]]\s|^\W?\d+[.):\]][^\W\d]"),
    Mark("numbering", r"^\W?(\d+|[一二三四五六七八九十]+)[、．）]"),
    Mark("speakers or prefixes", r"^(\S+ ){0,2}[^\s:：]{1,20}(:\s|：)|^\w+=\S", may_be_text=True),
    Mark("bullets", r'^[^\w\s¿¡“„«"]+\s', may_be_text=True),
    Mark("marks in front", r"^(\[.+?\]|<.+?>|\{.+?\}|>>.+?<<).", may_be_text=True),
    Mark("marks behind", r"\S\s?(\[.+\]|<.+>|\\n)$|\s(\(\S*[\d_]\S*\)|#\d+)$", may_be_text=True),
]
# A short answer may well be a number or a time.
IN_SENTENCES = [
    Mark("time stamps", r"^\W?\d+:\d\d\b|\d\.\d+[-\s,>s]+\d+\.\d+\W+\w"),
    Mark("headings", r"^(#+|//|%) \S|^[-=*_]{3,}$|^\d+\.$|^\d+:\d\d$", FEW, may_be_text=True),
    Mark("marks around the text", r"""^(b?'.*'|"([^"]|"")*"|\*\*.*\*\*)$""", may_be_text=True),
    Mark("scores", r"[^\W\d]\W+\d*\.\d+$", may_be_text=True),
]
# A sign that stands alone, or that no prose has between words. A sentence's own stops are none.
SEPARATOR = re.compile(r"""(?<=\s)[^\w\s.,?!'"]+(?=\s)|[;|]|(?<=[^\s,]),(?="?[^\W\d])|\s{3,}""")
CODE = re.compile(r"(?![@#$]|.*%).*([\d_]|\.(wav|flac|mp3)$)")
# Codes that nobody says or writes in a sentence, unlike BA100, F-16 or 1990.
NO_WORD = re.compile(
    r"""(?ix) ^(utt|seg|sent|spk|id|sample|audio|clip|rec|file|test)\W?\d  # a usual stem
    | [a-z\d]_[a-z\d] | \.(wav|flac|mp3)$
    | [a-z-]0\d                                                            # a padded number
    | \d[a-z]+\d+[a-z]+\d | [a-z]\d+-?[a-z]+\d | -[a-z]+- | \d{3}-\d{3,}-   # many parts"""
)


def patterns_in(lines: list[str], marks: list[Mark]) -> Iterator[tuple[Mark, str]]:
    """Each of these marks that the lines have, with an example."""
    sample = _sample(lines)
    for mark in marks:
        found = list(filter(re.compile(mark.pattern).search, sample))
        # One line shows no pattern, unless it is the whole file and the mark is no prose.
        least = 1 if len(sample) == 1 and mark.share == FEW else 2
        if len(found) > mark.share * len(sample) and len(found) >= least:
            yield mark, found[0]


def marks_in(texts: list[str], *, are_answers: bool) -> Iterator[tuple[Mark, str]]:
    """Those with a pattern, and those that only show when lines are set side by side."""
    yield from patterns_in(texts, IN_ANY_TEXT if are_answers else IN_SENTENCES + IN_ANY_TEXT)
    sample = _sample(texts)
    signs = Counter(pair for line in sample for pair in Counter(SEPARATOR.findall(line)).items())
    for (sign, _), lines in signs.most_common(1):  # the same separator, equally often
        if lines > max(MOST * len(sample), 1):
            mark = Mark(f"columns with {sign!r} between them", remedy=CHOOSE, may_be_text=True)
            yield mark, next(line for line in sample if sign in line)
    if codes := leading_codes(sample):
        is_sure = are_counting(codes) or are_no_words(codes)
        if is_sure or not are_answers or codes[0][0].isalpha():  # an answer may be "25 miles"
            yield Mark("numbers or ids", remedy=AS_IDS, may_be_text=not is_sure), codes[0]
    numbers = [line for line in sample if line.isdecimal()]
    if not are_answers and FEW < len(numbers) / (len(sample) or 1) < 1 and are_counting(numbers):
        yield Mark("numbers as headings"), numbers[0]


def leading_codes(lines: list[str]) -> list[str]:
    """The first words, if most are numbers or codes, and unlike the lines' other words."""
    rows = [line.split() for line in _sample(lines)]
    codes = [row[0] for row in rows if row and CODE.match(row[0])]
    words = [word for row in rows for word in row[1:10]]
    if len(codes) <= MOST * len(rows) or not words:
        return []
    moulds = set(map(_mould, codes))
    stand_out = sum(_mould(word) in moulds for word in words) < len(words) / 2
    return codes if stand_out or (codes[0].isdecimal() and are_counting(codes)) else []


def are_counting(codes: list[str]) -> bool:
    """True for 1, 2, 3 or u2, u0, u1: the numbers run from 0 or 1, in any order."""
    found = [re.findall(r"\d{1,9}", code) for code in codes]
    numbers = sorted(int(one[0]) for one in found if len(one) == 1)
    return len(codes) > 1 and numbers in (list(range(x, x + len(codes))) for x in (0, 1))


def are_no_words(codes: list[str]) -> bool:
    return sum(map(bool, map(NO_WORD.search, codes))) > len(codes) / 2


def _mould(word: str) -> str:
    """`a000` for BA100."""
    return re.sub(r"[^\W\d_]+", "a", re.sub(r"\d", "0", word))


def _sample(lines: list[str]) -> list[str]:
    """Long lines keep both their ends, where most marks are."""
    return [line[:SAMPLE] + line[SAMPLE:][-50:] for line in lines[:SAMPLE] if line]
