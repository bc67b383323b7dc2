"""Transcripts, translations and answers."""

import re
import string
from functools import cache, partial
from itertools import chain
from typing import Any

from nlpeval_lite.inputs.lists import is_list, is_missing
from nlpeval_lite.inputs.messages import plural
from nlpeval_lite.inputs.texts import UNSPACED_LETTER, unspaced_side
from nlpeval_lite.measures.answers import exact_match, token_f1
from nlpeval_lite.measures.bleu import bleu
from nlpeval_lite.measures.chrf import chrf
from nlpeval_lite.measures.text import fold
from nlpeval_lite.measures.word_error_rate import cer, wer
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.score.task import Findings, Scores, Task, commonest, worst
from nlpeval_lite.reports.tables import Table, short, two_places

# SQuAD's rules drop ASCII signs and articles. Wide forms are not ASCII, so they stay.
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
SIGN_OF_A_NUMBER = re.compile(r"(?<!\w)[-.](?=\.?\d)|(?<=\d)([-./:]|,(?!\d{3}\b))(?=\d)")
UNSPACED_TOKEN = re.compile(rf"{UNSPACED_LETTER.pattern}|[。，、？！；：「」（）]")
POINT_ZERO = re.compile(r"(?<![\d.])(\d+)\.0{1,2}(?!\.?\d)")


def transcripts(data: Data, options: Options) -> Task:
    normalize, has_words = options.normalize, _has_words(data)
    rate = partial(wer, single_words=True)  # a line is an utterance, however short

    def scores(gold: Any, output: Any, groups: Any) -> Scores:
        found: Scores = {}
        if has_words or normalize not in (None, fold):
            found["WER"] = rate(gold, output, normalize=normalize, groups=groups)
        if has_words and normalize is None:
            found["folded WER"] = rate(gold, output, normalize=fold, groups=groups)
        return found | {"CER": cer(gold, output, normalize=normalize, groups=groups)}

    def findings(output: Any, own: Any) -> Findings:
        rate, noun = own.get("WER", own["CER"]), "words" if "WER" in own else "characters"
        counts = rate.substitutions, rate.deletions, rate.insertions, rate.reference_length
        titles = ["substitutions", "deletions", "insertions", f"reference {noun}"]
        errors = _worst(data, output, "errors", rate.tally.counts[:, :3].sum(axis=1))
        warnings = []
        if (folded := own.get("folded WER")) is not None and folded < rate / 2:
            warnings.append(
                f"most errors are only in case or punctuation: folded WER is {two_places(folded)}. "
                "Unless those matter to you, use normalize=ne.fold."
            )
        edits = Table("the edits", [titles, [f"{n:,}" for n in counts]])
        return Findings([edits], [errors], warnings)

    caveat = (
        "Lower is better, and every error counts alike. CER counts characters, without spaces. "
        "Compare with another paper only if it normalises the text in the same way."
    )
    silence = "silence", [""] * len(data.gold)
    return Task(plural(len(data.gold), "utterance"), scores, findings, caveat, silence)


def translations(data: Data, options: Options) -> Task:
    needs_tokeniser = not _has_words(data) and not options.tokenize and options.main != "BLEU"

    def scores(gold: Any, output: Any, groups: Any) -> Scores:
        found: Scores = {}
        gold = [sorted(x, key=str) if is_list(x) else x for x in gold]  # chrF's ties go by order
        if not needs_tokeniser:
            tokenize = options.tokenize or "13a"
            found["BLEU"] = bleu(gold, output, tokenize=tokenize, single_words=True, groups=groups)
        return found | {"chrF": chrf(gold, output, single_words=True, groups=groups)}

    def findings(output: Any, own: Any) -> Findings:
        each = own["chrF"].formula(own["chrF"].tally.counts)  # of sentences, even in documents
        errors = _worst(data, output, "chrF", each)
        if needs_tokeniser:
            advice = "For BLEU, pass tokenize='zh' for Chinese, or else tokenize='char'."
            return Findings([], [errors], [f"the script has no spaces between words. {advice}"])
        titles = [*(f"{n}-grams" for n in range(1, 5)), "brevity penalty"]
        parts = list(map(two_places, [*own["BLEU"].precisions, own["BLEU"].brevity_penalty]))
        return Findings([Table("the parts of BLEU", [titles, parts])], [errors])

    caveat = (
        "BLEU and chrF measure overlap with these references, not quality. "
        "They cannot be compared across test sets, languages or tokenisers."
    )
    # Fluent text of the right genre, which ignores the source: the reference half-way round.
    own = [_texts(one)[0] for one in data.gold]
    texts = sorted(set(own))
    other = dict(zip(texts, texts[len(texts) // 2 :] + texts, strict=False))
    unrelated = ("an unrelated reference", list(map(other.get, own))) if texts[1:] else None
    return Task(plural(len(own), "sentence"), scores, findings, caveat, unrelated)


def answers(data: Data, options: Options) -> Task:
    spelled = cache(_as_compared)

    def compared(answer: Any) -> Any:
        if is_list(answer):
            return list(map(compared, answer))
        return spelled(answer) if isinstance(answer, str) else answer

    def scores(gold: Any, output: Any, groups: Any) -> Scores:
        sides = compared(gold), compared(output)
        found = [measure(*sides, groups=groups) for measure in (exact_match, token_f1)]
        for one in found:
            one.notes.append("numbers keep their signs; a script with no spaces counts characters")
        return {one.name: one for one in found}

    def findings(output: Any, own: Scores) -> Findings:
        each = (scores(data.gold, output, None) if data.groups else own)["token F1"].each
        return Findings([], [_worst(data, output, "token F1", each)])

    caveat = (
        "A right answer in other words counts as wrong, which is hardest on a system that "
        "answers in sentences. Read some of the errors before you rank by these measures."
    )
    usual = commonest(text for one in data.gold for text in _texts(one))
    always = f"always {usual:.30}", [usual] * len(data.gold)
    return Task(plural(len(data.gold), "question"), scores, findings, caveat, always)


def _as_compared(answer: str) -> str:
    """Keep 3.5 apart from 35, and the choice A from a blank. Split Chinese, as MLQA does."""
    text = POINT_ZERO.sub(r"\1", answer.replace("−", "-"))
    text = SIGN_OF_A_NUMBER.sub(lambda sign: sign[0].translate(WIDE), text)
    if UNSPACED_LETTER.search(text):
        text = fold(UNSPACED_TOKEN.sub(r" \g<0> ", text))
    return "Ａ" if text.strip(string.punctuation + " ").upper() == "A" else text


def _has_words(data: Data) -> bool:
    """False for a script with no spaces between its words."""
    gold = sorted(text for one in data.gold for text in _texts(one))
    outputs = (sorted(map(str, output)) for output in chain(*data.systems.values()))
    return not any(unspaced_side(gold, output) for output in outputs)


def _texts(gold: Any) -> list[str]:
    """An item's gold texts, in an order that does not depend on that of the references."""
    texts = {str(text) for text in (gold if is_list(gold) else [gold]) if not is_missing(text)}
    return sorted(texts) or [""]


def _worst(data: Data, output: list[Any], measure: str, each: Any) -> Table:
    """`each` has every item's number of errors, or else its score out of 1."""
    faults, written = (each, str) if measure == "errors" else (1 - each, two_places)
    shown = {at: written(each[at]) for at in worst(faults)}
    rows = [[data.place(at), x, short(data.gold[at]), short(output[at])] for at, x in shown.items()]
    return Table(f"the worst, by {measure}", [["item", measure, "gold", "output"], *rows])
