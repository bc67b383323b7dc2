"""Perplexity: among how many equally likely tokens a language model seems to choose."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from nlpeval_lite.inputs.labels import padding_notes
from nlpeval_lite.inputs.lists import Groups, as_list, as_numbers, group_codes
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.score import Score, first_over_second
from nlpeval_lite.tally import Counts, RowTally


def perplexity(log_probabilities: Iterable[Iterable[float]], *, groups: Groups = None) -> Score:
    """exp(−Σ ln p / N) over all N tokens, from a list of natural logarithms for each sentence.

    Lower is better, and 1 is the least. By chance, the size of the vocabulary.

    >>> perplexity(np.log([[1 / 2, 1 / 8], [1 / 4, 1 / 4]]))
    perplexity = exp(5.545 / 4 tokens) = 4.000
      per token, so not comparable between tokenisers
    """
    sentences = as_list(log_probabilities, "log_probabilities")
    logs, notes = _without_padding([_checked(one, at) for at, one in enumerate(sentences)])
    rows = np.array([(0 - one.sum(), len(one)) for one in logs])
    group_of = group_codes(groups, len(rows), log_probabilities)
    tally = RowTally(rows, item="sentence", gold=rows[:, 1].tolist(), groups=group_of)
    surprise, tokens = tally.total
    return Score(
        perplexity_formula,
        tally,
        name="perplexity",
        working=f"exp({surprise:.3f} / {plural(int(tokens), 'token')})",
        undefined_when="there are no tokens",
        higher_is_better=False,
        notes=["per token, so not comparable between tokenisers", *notes],
        bounds=(1, np.inf),
        weighed_by=slice(1, 2),
    )


def perplexity_formula(counts: Counts) -> Counts:
    """A row of counts is the surprise, −Σ ln p, and the number of tokens."""
    with np.errstate(over="ignore"):
        return np.exp(first_over_second(counts))


def _checked(sentence: Any, index: int) -> Counts:
    name = f"log_probabilities[{index}]"
    logs = as_list(sentence, f"{name}, one sentence,")
    advice = "Give ln p: take np.log of probabilities, and negate losses."
    return as_numbers(logs, f"{name}[{{}}]".format, advice, lambda x: x <= 1e-6)  # 0, if rounded


def _without_padding(sentences: list[Counts]) -> tuple[list[Counts], list[str]]:
    """Skip −100. Refuse what could be padding, and could be a token too."""
    if not sentences:
        raise ValueError("log_probabilities is empty. Give a list for each sentence.")
    is_batch = len(sentences) > 1 and len(set(map(len, sentences))) == 1
    if is_batch and any([0, 0] in (one[:2].tolist(), one[-2:].tolist()) for one in sentences):
        raise ValueError(
            "The sentences are equally long, and one starts or ends with zeros. If those are "
            "padding, write -100 for them. If they are tokens, write -1e-12."
        )
    logs = np.concatenate(sentences)
    padded = logs == -100
    if padded.any() and (~padded & np.isfinite(logs) & (logs <= -50)).any():
        raise ValueError(
            "log_probabilities has −100 beside other values below −50. If it is padding, leave it "
            "out. If it is a token's, write -100.000001."
        )
    notes = padding_notes(padded.sum(), len(logs), "log_probabilities")
    return [one[one != -100] for one in sentences], notes
