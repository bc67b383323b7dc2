"""The attachment score of a dependency parser."""

from collections.abc import Iterable

import numpy as np

from nlpeval_lite.inputs.labels import code_labels
from nlpeval_lite.inputs.lists import Groups, group_codes
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.score import Score, part_over_whole
from nlpeval_lite.tally import RowTally

Heads = Iterable[Iterable[int]]
NUMBERING = "Number the words of each sentence from 1, and give the root the head 0."


def attachment(gold_heads: Heads, predicted_heads: Heads, *, groups: Groups = None) -> Score:
    """The unlabelled attachment score: words with the right head / all words.

    Heads are numbered as in CoNLL-U. By chance, one word in each sentence is right,
    because each of its n words has n possible heads.

    >>> attachment([[2, 0, 4, 2]], [[2, 0, 2, 2]])
    attachment = 3 / 4 = 0.750  (by chance: 0.250)
      unlabelled; every word counts, punctuation too
    """
    coded = code_labels(gold_heads, predicted_heads, names=("gold_heads", "predicted_heads"))
    words = coded.lengths
    if words is None or isinstance(coded.labels[0], str):
        raise TypeError(f"Heads must be sentences of numbers, such as [[2, 0], [0]]. {NUMBERING}")
    sentence = np.repeat(np.arange(len(words)), words)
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

    notes = ["unlabelled; every word counts, punctuation too", *coded.notes]
    if loops := int((guess == position).sum()):
        notes.append(f"{plural(loops, 'word')} predicted to be their own head. {NUMBERING}")
    right = np.bincount(sentence[truth == guess], minlength=len(words))
    group_of = group_codes(groups, len(words), gold_heads, predicted_heads)
    rows, gold = np.column_stack([right, words]), [words.tolist(), truth.tolist()]
    tally = RowTally(rows, item="sentence", gold=gold, groups=group_of)
    working, chance = "{} / {}".format(*tally.total), float((words > 0).sum() / words.sum())
    return part_over_whole("attachment", tally, working, chance=chance, notes=notes)
