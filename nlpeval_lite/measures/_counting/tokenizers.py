"""Split many texts into numbered tokens at once."""

import re
from collections import defaultdict
from functools import cache

import numpy as np

from nlpeval_lite.tally import Codes

# "13a" is the rule set of NIST's mteval-v13a script, which the WMT evaluations made standard.
ENTITIES = {"&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">"}
SYMBOLS = str.maketrans({symbol: f" {symbol} " for symbol in '!"#$%&()*+/:;<=>?@[\\]^_`{|}~'})
STOP_AFTER_NON_DIGIT = re.compile(r"([^0-9])([.,])")
STOP_BEFORE_NON_DIGIT = re.compile(r"([.,])([^0-9])")
DASH_AFTER_DIGIT = re.compile(r"(?<=[0-9])-")
# What sacreBLEU's "zh" sets apart: Chinese characters, and most punctuation and symbols past ASCII.
CHINESE = re.compile(
    "([\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5"
    "\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef])"
)


def number_tokens(texts: list[str], tokenize: str) -> tuple[Codes, Codes]:
    """The tokens of all the texts end to end, as integers, and the length of each text."""
    numbers: dict[str, bytes] = defaultdict(lambda: len(numbers).to_bytes(4, "little"))

    @cache  # no rule looks across a space, so each distinct word is tokenised only once
    def encode(word: str) -> bytes:
        return b"".join(map(numbers.__getitem__, _split_word(word, tokenize)))

    # A token is four bytes: its number, or a character's own. Bytes are the quickest to join.
    if tokenize == "char":
        encoded = ["".join(text.split()).encode("utf-32-le", "surrogatepass") for text in texts]
    else:
        encoded = [b"".join(map(encode, _words(text, tokenize))) for text in texts]
    tokens = np.frombuffer(b"".join(encoded), "<u4").astype(np.intp)
    return tokens, np.fromiter(map(len, encoded), np.intp) // 4


def _words(text: str, tokenize: str) -> list[str]:
    if tokenize == "zh":
        return _split_punctuation(" ".join(CHINESE.split(text.strip())))
    if tokenize == "13a":
        text = text.rstrip().replace("<skipped>", "").replace("-\n", "")
    return text.split()


def _split_word(word: str, tokenize: str) -> list[str]:
    """The tokens of one word.

    >>> _split_word("$3.50,", "13a")
    ['$', '3.50', ',']
    """
    if tokenize != "13a" or word.isalnum():
        return [word]
    if word[-1] in ".," and word[:-1].isalnum():  # by far the most common case of the rules below
        return [word[:-1], word[-1]]
    for entity, symbol in ENTITIES.items():
        word = word.replace(entity, symbol)
    return _split_punctuation(f" {word} ")


def _split_punctuation(text: str) -> list[str]:
    text = STOP_AFTER_NON_DIGIT.sub(r"\1 \2 ", text.translate(SYMBOLS))
    text = STOP_BEFORE_NON_DIGIT.sub(r" \1 \2", text)
    return DASH_AFTER_DIGIT.sub(" - ", text).split()
