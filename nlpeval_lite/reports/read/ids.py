"""Lines that may carry an id. It is set apart only if it cannot be a word of the line."""

import re
from collections.abc import Iterator
from itertools import takewhile

from nlpeval_lite.reports.items import Items

KALDI = re.compile(r"(?P<id>[^\s,;|]+?):?(?P<text>\s.*|)")
SCLITE = re.compile(r"(?P<text>.*)\((?P<id>[^\s()]+)\)")
ID_AND_LABEL = re.compile(
    r'"?([a-zA-Z_./-]*\d[\w./-]*)"?(?:\s*[,;]\s*"?([^\t,;"]+)"?|\t(.+)| +(\S+))'
)
CODE = re.compile(r"(?=[!-~]+$)(?![@#$]|.*%).*([\d_]|\.(wav|flac|mp3)$)")
# Codes that nobody says or writes in a sentence, unlike BA100, F-16 or 1990.
NO_WORD = re.compile(
    r"""(?ix) ^(utt|seg|sent|spk|id|sample|audio|clip|rec|file|test)\W?\d  # a usual stem
    | [a-z\d]_[a-z\d] | \.(wav|flac|mp3)$
    | [a-z-]0\d                                                            # a padded number
    | \d[a-z]+\d+[a-z]+\d | [a-z]\d+-?[a-z]+\d | -[a-z]+- | \d{3}-\d{3,}-  # many parts"""
)


def texts_with_ids(lines: list[str], name: str, *, is_known: bool = False) -> Items:
    """`utt1 words` or `words (utt1)`. Other lines stay whole, unless they are known to have ids."""
    filled = list(filter(None, lines))
    found = list(readings(filled, name))
    for reading in found:
        if _are_ids(reading, filled):
            return reading
    if not is_known:
        return Items(name, lines)
    if not found:
        raise ValueError(f"Some lines of {name} have no id. Write `utt1 words`, or `words (utt1)`.")
    return found[0] if len(with_codes(filled)) > len(filled) / 2 else found[-1]


def readings(lines: list[str], name: str) -> Iterator[Items]:
    """The lines in each layout that all of them fit."""
    for layout in KALDI, SCLITE:
        found = _matches(layout, lines)
        if found:
            texts, ids = [one["text"].strip() for one in found], [one["id"] for one in found]
            yield Items(name, texts, {"id": ids}, format="ids")


def labels_with_ids(lines: list[str]) -> dict[str, str]:
    """{id: label}, if every line has an id of its own and then one label."""
    found = _matches(ID_AND_LABEL, lines)
    pairs = {match[1]: match[match.lastindex or 0].strip() for match in found}
    is_whole = len(pairs) == len(lines) and not any("\t" in label for label in pairs.values())
    return pairs if is_whole else {}


def _matches(layout: re.Pattern[str], lines: list[str]) -> list[re.Match[str]]:
    """A match for every line, or else none at all."""
    found = list(filter(None, takewhile(bool, map(layout.fullmatch, lines))))
    return found if len(found) == len(lines) else []


def _are_ids(reading: Items, lines: list[str]) -> bool:
    """Distinct codes, which brackets or a tab set apart, or count as u1 does, or are no words."""
    ids = reading.keys["id"]
    are_codes = all(re.fullmatch(r"[\w./-]*\w", one) and CODE.match(one) for one in ids)
    if not are_codes or len(set(ids)) < len(ids) or not any(reading.values):
        return False
    if lines[0].endswith(f"({ids[0]})"):
        return are_no_words(ids) or (len(ids) > 1 and all(one[0].isalpha() for one in ids))
    if all(line.partition("\t")[0] == one for line, one in zip(lines, ids, strict=True)):
        return True
    count_lines = are_counting(ids) and all(re.match(r"[a-z]{1,3}\W?\d", one) for one in ids)
    return (count_lines or are_no_words(ids)) and bool(with_codes(lines[:1000]))


def with_codes(lines: list[str]) -> list[str]:
    """The lines that start with a number or a code, if those are unlike the other words."""
    rows = [line.split(maxsplit=10) or [""] for line in lines]
    found = [line for line, row in zip(lines, rows, strict=True) if CODE.match(row[0])]
    codes, words = [line.split()[0] for line in found], [x for row in rows for x in row[1:10]]
    if not (codes and words):
        return []
    moulds = set(map(_mould, codes))
    stand_out = sum(_mould(word) in moulds for word in words) < len(words) / 2
    return found if stand_out or (codes[0].isdecimal() and are_counting(codes)) else []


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
