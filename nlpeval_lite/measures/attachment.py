"""The attachment score of a dependency parser."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from nlpeval_lite.inputs import describe, group_codes, paired_lists, plural
from nlpeval_lite.measures.labels import code_labels
from nlpeval_lite.score import Score, first_over_second
from nlpeval_lite.tally import RowTally

NUMBERING = "Number the words of each sentence from 1, and give the root the head 0."


def attachment(
    gold_heads: Iterable[Iterable[int]],
    predicted_heads: Iterable[Iterable[int]],
    *,
    groups: Iterable[Any] | None = None,
) -> Score:
    """The unlabelled attachment score: words with the right head / all words.

    Heads are numbered as in CoNLL-U. By chance, one word in each sentence is right,
    because each of its n words has n possible heads.

    >>> attachment([[2, 0, 4, 2]], [[2, 0, 2, 2]])
    attachment = 3 / 4 = 0.750  (by chance: 0.250)
      unlabelled; every word counts, punctuation too
    """
    names = "gold_heads", "predicted_heads"
    gold, predicted = paired_lists(gold_heads, predicted_heads, names)
    coded = code_labels(gold, predicted, names=names)
    if coded.groups is None or isinstance(coded.labels[0], str):
        raise TypeError(
            "Heads must be sentences of numbers, such as [[2, 0, 2], [0, 1]], "
            f"but gold_heads[0] is {describe(gold[0])}. {NUMBERING}"
        )
    sentence = coded.groups
    words = np.bincount(sentence, minlength=len(gold))
    position = np.arange(len(sentence)) - (np.cumsum(words) - words)[sentence] + 1
    truth, guess = np.array(coded.labels)[[coded.gold, coded.predicted]]
    for name, heads, impossible in [
        ("gold_heads", truth, (truth < 0) | (truth > words[sentence]) | (truth == position)),
        ("predicted_heads", guess, (guess < 0) | (guess > words[sentence])),
    ]:
        if impossible.any():
            at = impossible.argmax()
            raise ValueError(
                f"In {name}[{sentence[at]}], word {position[at]} of {words[sentence[at]]} has the "
                f"head {heads[at]}, which is out of range or the word itself. {NUMBERING}"
            )

    notes = ["unlabelled; every word counts, punctuation too"]
    if loops := int((guess == position).sum()):
        notes.append(f"{plural(loops, 'word')} predicted to be their own head. {NUMBERING}")
    right = np.bincount(sentence[truth == guess], minlength=len(gold))
    tally = RowTally(
        np.column_stack([right, words]),
        item="sentence",
        gold=[words.tolist(), truth.tolist()],
        groups=group_codes(groups, len(gold)),
    )
    working, chance = f"{right.sum()} / {words.sum()}", float((words > 0).sum() / words.sum())
    return Score(
        first_over_second, tally, name="attachment", working=working, chance=chance, notes=notes
    )
