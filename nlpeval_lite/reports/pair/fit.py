"""Plain lines have no ids. If some are lost or moved, only their words can show it."""

import warnings
from itertools import chain

import numpy as np

from nlpeval_lite.inputs.lists import number_distinct
from nlpeval_lite.inputs.texts import UNSPACED_LETTER
from nlpeval_lite.reports.items import Items
from nlpeval_lite.tally import Counts, Matrix, sparse_counts

# A line's fit to a reference is the share of their words that both have.
BETTER, IN_A_ROW = 0.15, 4  # so many lines hardly ever fit their neighbours so well by accident
FAR_BETTER, ENOUGH_WORDS = 0.25, 4  # for which two lines anywhere are proof enough
SUSPECTS = 100  # lines that are held against every reference
OR_ELSE = "If the order is right, pass check_words=False."


def check_in_step(gold: Items, system: Items, *, are_sentences: bool) -> None:
    """Refuse a run of lines that are shifted, and sentences that have changed places."""
    wanted, given = _words_by_line(gold.values, system.values)
    own, lines = _fit(wanted, given), np.arange(len(gold.values))

    def fit_at(step: int) -> Counts:
        return _fit(wanted[np.roll(lines, -step)], given)

    by_chance = fit_at(len(lines) // 2)
    # Where many lines are alike, a gain must be larger to count, and a run of them longer.
    usual = np.median(by_chance)
    to_beat = own + usual
    luck = np.sum(by_chance > to_beat + BETTER) / (len(lines) + 1)
    length = max(IN_A_ROW, int(np.log(0.001 / len(lines)) / np.log(luck or 1e-9)))
    for step in 1, -1, 2, -2, 3, -3:
        runs = np.convolve(fit_at(step) > to_beat + BETTER, np.ones(length))
        if runs.max() == length:
            first = runs.argmax() - length + 2
            raise ValueError(
                f"From about line {first}, lines of {system.name} fit line {first + step} and on "
                f"of {gold.name} better than their own. Look for a lost or an extra line there or "
                f"above. {OR_ELSE}"
            )
    if not are_sentences:  # a wrong answer shares no word with the right one
        return
    if usual < FAR_BETTER and len(strays := _strays(wanted, given, to_beat)) > 1:
        home, at = min(strays.items(), key=lambda pair: pair[1])
        raise ValueError(
            f"Some lines of {system.name} are out of order: line {at + 1} fits line {home + 1} of "
            f"{gold.name} better than its own. {OR_ELSE}"
        )
    is_varied = len(set(map(str, system.values))) >= IN_A_ROW
    if is_varied and own.mean() < min(1.5 * by_chance.mean() + 0.02, 0.5):
        message = "fits its own references hardly better than others. Is the order right?"
        warnings.warn(f"{system.name} {message}", stacklevel=2)


def _strays(wanted: Matrix, given: Matrix, to_beat: Counts) -> dict[int, int]:
    """{reference: line}, for the lines that fit one other reference far better than their own."""
    sizes, lengths, strays = wanted.sum(axis=1), given.sum(axis=1), {}
    long_enough = np.flatnonzero(lengths >= ENOUGH_WORDS)
    by_word = wanted.T.tocsr()
    for at in long_enough[np.argsort(to_beat[long_enough])[:SUSPECTS]].tolist():
        common = (given[[at]] @ by_word).toarray()[0]
        fits = common / (sizes + lengths[at] - common)
        home = int(fits.argmax())
        stands_out = np.sum(fits > fits[home] - BETTER) == 1
        # A distant reference may be a twin of its own, and then has an output that fits it well.
        rival = to_beat[at] if abs(home - at) == 1 else max(to_beat[at], to_beat[home])
        if stands_out and fits[home] > rival + FAR_BETTER:
            strays[home] = at
    return strays


def _fit(left: Matrix, right: Matrix) -> Counts:
    common = (left * right).sum(axis=1)
    return np.asarray(common / np.maximum(left.sum(axis=1) + right.sum(axis=1) - common, 1))


def _words_by_line(gold: list[str], output: list[str]) -> tuple[Matrix, Matrix]:
    """For each side, a row for each line, with 1 in the column of each word that it has."""
    lines = [_words(str(text)) for text in chain(gold, output)]
    columns, words = number_distinct(chain.from_iterable(lines))
    rows = np.repeat(np.arange(len(lines)), list(map(len, lines)))
    both = sparse_counts(rows, columns, (len(lines), len(words) + 1))
    return both[: len(gold)], both[len(gold) :]


def _words(text: str) -> set[str]:
    """In a script with no spaces, pairs of letters stand in for words."""
    if not text.isascii() and UNSPACED_LETTER.search(text):
        return set(map(str.__add__, text, text[1:]))
    return {word.strip(""".,;:!?"'[]()""") for word in text.lower().split()}
