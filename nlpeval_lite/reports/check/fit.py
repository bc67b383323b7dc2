"""How well lines fit references. A line's fit is the share of their words that both have."""

from collections import defaultdict
from itertools import chain

import numpy as np

from nlpeval_lite.inputs.lists import number_distinct
from nlpeval_lite.inputs.texts import UNSPACED_LETTER
from nlpeval_lite.tally import Counts, sparse_counts

BETTER, IN_A_ROW = 0.15, 4  # so many lines hardly ever fit their neighbours so well by accident
FAR_BETTER = 0.25
BY_LUCK = 0.02  # by so much, lines that are no sentences may fit better than in shuffled order
HARDLY, SENTENCE = 0.05, 4  # a fit that is none to speak of; the words that make it telling
FEW = 3  # lines
SHUFFLES = 5
SUSPECTS = 100  # the worst lines, which are held against every reference


class Fit:
    """`own` is each line's fit to its own reference, and `shuffled` to some others."""

    def __init__(self, references: list[str], lines: list[str]) -> None:
        self.texts = list(zip(references, lines, strict=True))
        words = list(map(_words, references + lines))
        columns, distinct = number_distinct(chain.from_iterable(words))
        rows = np.repeat(np.arange(len(words)), list(map(len, words)))
        both = sparse_counts(rows, columns, (len(words), len(distinct) + 1))
        self.wanted, self.given = both[: len(lines)], both[len(lines) :]
        self.lines = np.arange(len(lines))
        # Sorting first makes the shuffle the same for any order of the rows.
        by_text = sorted(self.lines, key=self.texts.__getitem__)
        self.mixed = np.random.default_rng(0).permutation(by_text)
        steps = range(1, max(2, min(len(lines), SHUFFLES + 1)))
        others = (np.roll(self.mixed, step)[self.mixed.argsort()] for step in steps)
        self.own, self.shuffled = self._to(self.lines), np.array(list(map(self._to, others)))
        self.to_beat = self.own + np.median(self.shuffled)  # more, where many lines are alike

    def _to(self, references: Counts) -> Counts:
        wanted = self.wanted[references]
        common = (wanted * self.given).sum(axis=1)
        return np.asarray(common / np.maximum(wanted.sum(1) + self.given.sum(1) - common, 1))

    def shifted_run(self) -> tuple[int, int] | None:
        """The first line of a run that fits nearby references better, and the one that it fits."""
        luck = np.sum(self.shuffled > self.to_beat + BETTER) / (self.shuffled.size + 1)
        length = max(IN_A_ROW, int(np.log(0.001 / len(self.lines)) / np.log(luck or 1e-9)))
        for step in 1, -1, 2, -2, 3, -3:
            is_better = self._to(np.roll(self.lines, -step)) > self.to_beat + BETTER
            runs = np.convolve(is_better, np.ones(length))
            if runs.max() == length:
                first = int(runs.argmax()) - length + 1
                return first, first + step
        return None

    def misplaced(self, least_words: int) -> list[tuple[int, int]]:
        """The lines that fit just one other reference far better than their own, each with it."""
        sizes, lengths = self.wanted.sum(axis=1), self.given.sum(axis=1)
        long_enough = self.mixed[lengths[self.mixed] >= least_words]
        suspects = long_enough[np.argsort(self.own[long_enough], kind="stable")[:SUSPECTS]]
        by_word, found = self.wanted.T.tocsr(), {}
        for at in suspects.tolist():
            common = (self.given[[at]] @ by_word).toarray()[0]
            fits = common / (sizes + lengths[at] - common)
            home = int(fits.argmax())
            stands_out = np.sum(fits > fits[home] - BETTER) == 1
            # The other reference may be a twin of its own, and then has a line that fits it well.
            if stands_out and fits[home] > max(self.to_beat[at], self.to_beat[home]) + FAR_BETTER:
                found[home] = at
        return sorted((at, home) for home, at in found.items())

    def unrelated(self) -> list[int]:
        """Sentences that miss their references altogether, if the others fit too well for that."""
        can_tell = (self.wanted.sum(axis=1) >= SENTENCE) & (self.given.sum(axis=1) > 0)
        misses, others = can_tell & (self.own < HARDLY), self.own[can_tell & (self.own >= HARDLY)]
        by_luck = max(0.1, (1 - np.median(others)) ** 3) if others.size else 1
        are_many = misses.sum() >= max(FEW, by_luck * can_tell.sum())
        return self.lines[misses].tolist() if are_many else []

    def repeated(self) -> list[int]:
        """The places of a line that never fits, and stands for a tenth of the references."""
        places = defaultdict[str, dict[str, int]](dict)
        for at, (reference, line) in enumerate(self.texts):
            places[line].setdefault(reference, at)
        found = (list(places[line].values()) for line in sorted(places) if line)
        enough = max(FEW, len(self.lines) / 10)
        many = (x for x in found if len(x) >= enough and np.median(self.own[x]) < FAR_BETTER)
        return max(many, key=len, default=[])


def _words(text: str) -> set[str]:
    """In a script with no spaces, pairs of letters stand in for words."""
    if not text.isascii() and UNSPACED_LETTER.search(text):
        letters = "".join(text.split())
        return set(map(str.__add__, letters, letters[1:])) or {letters}
    return {word.strip(""".,;:!?"'[]()“”„«»""") for word in text.lower().split()} - {""}
