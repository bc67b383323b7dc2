"""BLEU: clipped n-gram precision, with a penalty for output that is too short.

An n-gram of the output matches at most as often as any one reference has it. So with `|` for the
larger of two counts and `&` for the smaller, seven times "the" earns only two matches:

>>> from collections import Counter
>>> Counter(["the"] * 7) & (Counter("the cat on the mat".split()) | Counter("the cat".split()))
Counter({'the': 2})

Each sentence gives a row of counts: its matches for each n, its n-grams for each n, and r, the
length of the reference nearest to its own length c (the shorter on a tie). The rows are summed.
"""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from nlpeval_lite.inputs.lists import Groups, group_codes
from nlpeval_lite.inputs.messages import one_of, whole_number
from nlpeval_lite.inputs.texts import refuse_unspaced, translations
from nlpeval_lite.measures._counting.ngrams import bleu_counts
from nlpeval_lite.measures._counting.tokenizers import CHINESE
from nlpeval_lite.score import SHARE, Formula, Score, decimals
from nlpeval_lite.tally import Counts, RowTally

TOKENIZERS = ("13a", "none", "char", "zh")
MAX_ORDER = 20


def bleu(
    references: Iterable[str | Sequence[str]],
    hypotheses: Iterable[str],
    *,
    tokenize: str = "13a",
    smooth: str = "exp",
    max_order: int = 4,
    single_words: bool = False,
    groups: Groups = None,
) -> "Bleu":
    """Brevity penalty × the geometric mean of the clipped 1- to 4-gram precisions.

    `references[i]` is one string, or a list of alternatives. Counts are pooled over the corpus.
    It has no chance level; unrelated text scores close to 0. The defaults are sacreBLEU's.

    >>> round(bleu(["snow lay on the old bridge"], ["rain fell on the old bridge"]), 3)
    0.508
    """
    one_of(tokenize, TOKENIZERS, "tokenize")
    one_of(smooth, ("exp", "none"), "smooth")
    whole_number(max_order, "max_order", 1, MAX_ORDER)
    alternatives, outputs, how_many = translations(references, hypotheses, single_words)
    group_of = group_codes(groups, len(outputs), references, hypotheses)
    if tokenize != "char":
        sides = [[texts[0] for texts in alternatives], outputs]
        if tokenize == "zh":  # it splits Chinese, but no other such script
            sides = [[CHINESE.sub(" ", text) for text in side] for side in sides]
        refuse_unspaced(sides, 'Use tokenize="char", or for Chinese tokenize="zh".')

    sentences = [[output, *texts] for output, texts in zip(outputs, alternatives, strict=True)]
    rows = bleu_counts(sentences, tokenize, max_order)
    tally = RowTally(rows, item="sentence", gold=alternatives, groups=group_of)
    settings = [f"tokenize={tokenize}", f"smooth={smooth}", f"max_order={max_order}"]
    formula = partial(bleu_formula, smooth=smooth)
    return Bleu(formula, tally, smooth=smooth, how=how_many, settings=settings)


def _parts(counts: Counts) -> tuple[Counts, Counts, Counts, Counts]:
    """The matches, the n-grams, c and r."""
    orders = counts.shape[-1] // 2
    matches, totals = counts[..., :orders], counts[..., orders:-1]
    return matches, totals, totals[..., 0], counts[..., -1]


def precisions(counts: Counts, smooth: str) -> Counts:
    """Matches over totals. With "exp", the empty orders get 1/2, 1/4, 1/8 of a match in turn."""
    matches, totals, _, _ = _parts(counts)
    if smooth == "exp":
        rescued = (matches == 0) & (totals > 0) & (matches[..., :1] > 0)
        matches = np.where(rescued, 0.5 ** np.cumsum(rescued, axis=-1), matches)
    return np.asarray(matches / np.where(totals > 0, totals, 1))


def brevity_penalty(counts: Counts) -> Counts:
    """min(1, exp(1 − r/c)), for references of r tokens and output of c."""
    _, _, c, r = _parts(counts)
    return np.where(c > 0, np.exp(np.minimum(0, 1 - r / np.where(c > 0, c, 1))), 0)


def bleu_formula(counts: Counts, smooth: str) -> Counts:
    p = precisions(counts, smooth)
    geometric_mean = p.prod(axis=-1) ** (1 / p.shape[-1])
    return np.where(counts[..., -1] > 0, brevity_penalty(counts) * geometric_mean, np.nan)


class Bleu(Score):
    """A BLEU score from 0 to 1, with its parts. Papers print it multiplied by 100."""

    def __init__(
        self, formula: Formula, tally: RowTally, *, smooth: str, how: str, settings: list[str]
    ) -> None:
        matches, totals, c, r = _parts(tally.total)
        self.matches: list[int] = matches.tolist()
        self.totals: list[int] = totals.tolist()
        self.precisions: list[float] = precisions(tally.total, smooth).tolist()
        self.brevity_penalty = float(brevity_penalty(tally.total))
        self.hypothesis_length, self.reference_length = int(c), int(r)
        fractions = " · ".join(
            f"{p * total if p and not match else match:.12g}/{total}"
            for p, match, total in zip(self.precisions, self.matches, self.totals, strict=True)
        )
        super().__init__(
            formula,
            tally,
            name="BLEU",
            working=f"{decimals(self.brevity_penalty)} × ({fractions})^(1/{len(totals)})",
            undefined_when="the references have no words",
            notes=[f"output {c} tokens, reference {r}; {', '.join([how, *settings])}"],
            settings=settings,
            bounds=SHARE,
            weighed_by=slice(-1, None),
        )
        self.why_zero = self._why_zero() if float(self) == 0 else None
        self.notes += [f"zero because {self.why_zero}"] if self.why_zero else []

    def _why_zero(self) -> str:
        if not self.hypothesis_length or all(self.precisions):
            return "the output is empty, or almost"
        n = self.precisions.index(0) + 1
        if self.totals[n - 1] == 0:
            return f"the output has no {n}-grams: it is too short; try max_order={n - 1}"
        return f"no {n}-gram matches"

    def _display_parts(self) -> tuple[str, str, str]:
        before, value, after = super()._display_parts()
        return before, value, after or f"  (×100: {100 * self:.1f})"
