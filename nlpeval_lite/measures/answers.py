"""Short answers to questions, scored by the rules of SQuAD (Rajpurkar and colleagues, 2016).

`answers[i]` is a question's gold answer, or a list of them, of which the best is kept.
An empty list means that the question has no answer, and that '' is the right prediction.
"""

import re
import string
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from nlpeval_lite.inputs.lists import Groups, group_codes
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.inputs.texts import with_alternatives
from nlpeval_lite.score import Score, part_over_whole
from nlpeval_lite.tally import RowTally

Answers = Iterable[str | Iterable[str]]
Words = list[str]
Credit = Callable[[Words, Words], float]  # for a prediction, from one gold answer
PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")
ARTICLE = re.compile(r"\b(a|an|the)\b")


def exact_match(answers: Answers, predictions: Iterable[str], *, groups: Groups = None) -> Score:
    """The share of predictions that have just the words of a gold answer. By chance, near 0.

    >>> exact_match([["Paris"], ["1969", "July 1969"]], ["paris.", "in 1969"])
    exact match = 1 / 2 questions = 0.500
      ignoring case, ASCII punctuation, and a, an and the
    """
    return _mean("exact match", list.__eq__, answers, predictions, groups)


def token_f1(answers: Answers, predictions: Iterable[str], *, groups: Groups = None) -> Score:
    """The mean over questions of 2 × shared words / (gold + predicted words). By chance, near 0.

    >>> round(token_f1([["Paris"], ["1969", "July 1969"]], ["paris.", "in 1969"]), 3)
    0.833
    """
    return _mean("token F1", overlap, answers, predictions, groups)


def answer_words(text: str) -> Words:
    """The words that are compared: in lower case, with no ASCII punctuation and no article."""
    return ARTICLE.sub(" ", PUNCTUATION.sub("", text.lower())).split()


def overlap(gold: Words, predicted: Words) -> float:
    if gold == predicted:  # two empty answers too
        return 1
    shared = (Counter(gold) & Counter(predicted)).total()
    return 2 * shared / (len(gold) + len(predicted))


def _mean(name: str, credit: Credit, answers: Any, predictions: Any, groups: Groups) -> Score:
    gold, outputs = with_alternatives(answers, predictions, ("answers", "predictions"))
    group_of = group_codes(groups, len(gold), answers, predictions)
    values, emptied = [], 0
    for texts, prediction in zip(gold, outputs, strict=True):
        accepted = [words for words in map(answer_words, texts) if words]
        emptied += any(texts) and not accepted
        said = answer_words(prediction)
        values.append(max(credit(words, said) for words in accepted or [[]]))

    notes = ["ignoring case, ASCII punctuation, and a, an and the"]
    if emptied:
        notes.append(
            f"that leaves no gold word in {plural(emptied, 'question')}, so a blank is right "
            "there. For the letters of multiple choice, use ne.contingency"
        )
    rows = np.column_stack([values, np.ones(len(values))])
    tally = RowTally(rows, item="question", gold=gold, groups=group_of)
    working = f"{round(sum(values), 3):.12g} / {plural(len(values), 'question')}"
    share = None if credit is overlap else (int(sum(values)), len(values))
    return part_over_whole(name, tally, working, notes=notes, share=share)
