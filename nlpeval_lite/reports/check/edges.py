"""A line's edges: its first one to three tokens, and its last two or three.

Numbers are made alike, and so are quotation marks and dashes. `1. Heat the oil` thus starts with
"0 …", "0 . …" and "0 . heat …". A name before a colon is an edge too, whatever the name.
"""

import re
import string
from collections import Counter
from itertools import islice

SIGNS = re.escape(string.punctuation) + "«»¿¡।\u2010-\u205e\u3001-\u303f\uff01-\uff0f\uff1a-\uff1f"
TOKEN = re.compile(
    r"(?P<number>[A-Za-z_/-]*\d(?:[\dA-Za-z_./:-]*[\dA-Za-z])?)"
    r"""|(?P<quote>["'“”„‘’«»「」])|(?P<dash>[-–—])"""
    rf"|[^\s{SIGNS}]+|\S"
)
ALIKE = {"number": "0", "quote": '"', "dash": "-"}
NAME = re.compile(r"[^:：.!?\n]{1,40}(:(?!\S)|：)")
NAMED = "name: …"
SENTENCE_ENDS = " .?!…。？！।"  # nearly every line has one, or none has
LONGEST = 80  # characters


def edges_of(line: str) -> dict[str, slice]:
    """Each edge of the line, and where it stands."""
    found, words = {}, []
    for token in islice(TOKEN.finditer(line), 3):
        words.append(ALIKE.get(token.lastgroup or "") or token[0].casefold())
        found[" ".join(words) + " …"] = slice(0, token.end())
    if name := NAME.match(line):
        found[NAMED] = slice(0, name.end())
    end, words = len(line.rstrip(SENTENCE_ENDS)), []
    for token in list(TOKEN.finditer(line, max(0, end - LONGEST), end))[:-4:-1]:
        words.insert(0, ALIKE.get(token.lastgroup or "") or token[0].casefold())
        if words[1:] or not token[0][0].isalpha() or token.lastgroup:  # one last word says little
            found["… " + " ".join(words)] = slice(token.start(), end)
    return found


class Line(str):
    """A text with its `edges`. Those that leave some of the text are `removable`."""

    def __init__(self, text: str) -> None:
        self.edges, end = edges_of(text), len(text.rstrip(SENTENCE_ENDS))
        self.removable = {edge for edge, at in self.edges.items() if at.start or at.stop < end}


def shared_edges(sides: list[list[Line]]) -> list[str]:
    """The longest start, and the longest end, that nine lines in ten have on every side."""
    common = []
    for lines in sides:
        counts = Counter(edge for line in lines for edge in line.removable)
        common.append({x for x, n in counts.items() if n >= 0.9 * len(lines) and len({*lines}) > 2})
    by_length = sorted(set.intersection(*common), key=lambda x: (x.count(" "), x == NAMED, x))
    return list({edge.startswith("…"): edge for edge in by_length}.values())


def without(edges: list[str], line: str) -> str:
    for edge in edges:
        if place := edges_of(line).get(edge):
            line = (line[: place.start].rstrip() + line[place.stop :]).strip()
    return line
