"""Lines that may carry an id. It is set apart only if it cannot be a word of the line."""

import re

from nlpeval_lite.reports.items import Items
from nlpeval_lite.reports.read.marks import CODE, are_counting, are_no_words, leading_codes

KALDI = re.compile(r"(?P<id>[^\s,;]+)(?P<text>\s.*|)")
SCLITE = re.compile(r"(?P<text>.*)\((?P<id>[^\s()]+)\)")
ID_AND_LABEL = re.compile(r'"?([\w./-]*\d[\w./-]*)"?(?:\s*[,;]\s*"?([^\t,;"]+)"?|\t(.+)| +(\S+))')


def texts_with_ids(lines: list[str], name: str, *, is_known: bool = False) -> Items:
    """`utt1 words` or `words (utt1)`. Other lines stay whole, unless they are known to have ids."""
    filled = list(filter(None, lines))
    readings = []
    for layout in KALDI, SCLITE:
        found = [match for match in map(layout.fullmatch, filled) if match]
        if found and len(found) == len(filled):
            texts, ids = [one["text"].strip() for one in found], [one["id"] for one in found]
            readings.append(Items(name, texts, {"id": ids}, format="ids"))
            if _are_ids(ids, found):
                return readings[-1]
    if not is_known:
        return Items(name, lines)
    if not readings:
        raise ValueError(f"Some lines of {name} have no id. Write `utt1 words`, or `words (utt1)`.")
    return readings[0] if leading_codes(filled) else readings[-1]


def labels_with_ids(lines: list[str]) -> dict[str, str]:
    """{id: label}, if every line has an id of its own and then one label."""
    found = [match for match in map(ID_AND_LABEL.fullmatch, lines) if match]
    pairs = {match[1]: match[match.lastindex or 0].strip() for match in found}
    is_whole = len(pairs) == len(lines) and not any("\t" in label for label in pairs.values())
    return pairs if is_whole else {}


def _are_ids(ids: list[str], lines: list[re.Match[str]]) -> bool:
    """Distinct codes, which have a tab after them, or count as u1 and u2 do, or are no words."""
    are_codes = all(re.fullmatch(r"\w[\w./-]*", one) and CODE.match(one) for one in ids)
    if not are_codes or len(set(ids)) < len(ids) or not any(line["text"] for line in lines):
        return False
    if all(line["text"][:1] in ("\t", "") for line in lines):
        return True
    if not leading_codes([f"{line['id']} {line['text']}" for line in lines]):
        return False
    count_lines = are_counting(ids) and all(one.islower() and one[0].isalpha() for one in ids)
    return count_lines or are_no_words(ids)
