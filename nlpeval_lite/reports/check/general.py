"""The general checks: edges, lines out of place, output that is no answer, and labels' spelling.

What is certain is refused. What is likely opens the report, and holds back its claims.
What is only possible is just mentioned.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, permutations
from typing import Any, NamedTuple

from rapidfuzz.distance import Indel

from nlpeval_lite.data.readers.cells import without_point_zero
from nlpeval_lite.inputs.labels import PADDING, clean_label
from nlpeval_lite.inputs.lists import has_parts, plain
from nlpeval_lite.inputs.messages import plural, quoted
from nlpeval_lite.inputs.ratings import GAP_SPELLINGS
from nlpeval_lite.inputs.texts import why_tokens
from nlpeval_lite.reports.check.edges import SENTENCE_ENDS, Line, shared_edges, without
from nlpeval_lite.reports.check.fit import BY_LUCK, FEW, SENTENCE, Fit
from nlpeval_lite.reports.items import Items
from nlpeval_lite.reports.options import SENTENCE_TASKS, Options
from nlpeval_lite.reports.pair import Data
from nlpeval_lite.reports.tables import short

REFUSE, HOLD_BACK, MENTION = range(3)
ENOUGH_LINES, MANY_MISPLACED = 8, 10
FAR_LONGER = 1.6  # times
BETWEEN_SENTENCES = re.compile(r"(?<=[.!?:。।])\s+")
NOT_PLAIN = {
    "subword marks": (r"\w@@ |[▁Ġ￭]|\s##\w", REFUSE, "Join the pieces into words"),
    "escapes": (r"&#?\w+;|\\u[0-9a-f]{4}", REFUSE, "Turn them into letters"),
    "garbled letters": (r"[ÃÅÄ][\x80-¿]|â€|\ufffd", REFUSE, "Make it again, all in UTF-8"),
    "notes in brackets": (r"\[[^\W\d]+\]|<(?!unk>)[a-z]+>", HOLD_BACK, "Remove them"),
    "text after a line break": (r"\n", HOLD_BACK, "If it ran on, cut it there"),
}
FOLDED_AWAY: dict[str, Callable[[str], Any]] = {
    "capitals": lambda line: line != line.lower(),
    "small letters": lambda line: line != line.upper(),
    "full stops": lambda line: line != line.rstrip(SENTENCE_ENDS),
    "spaces before full stops": lambda line: line.endswith(" ."),
}
SPELLINGS = {"digits": re.compile(r"\d").search, "accents": re.compile("[À-ž]").search}
NO_LABEL = {"nan", "#n/a", "<na>", "<pad>", "[pad]"}


class Problem(NamedTuple):
    weight: int
    text: str
    system: str = ""  # empty if it concerns them all


class Texts(NamedTuple):
    """One side of a pairing. An item has one line, several alternatives, or none if it is blank."""

    name: str
    items: list[list[Line]]
    system: str = ""


def of_texts(data: Data, options: Options) -> tuple[list[str], list[Problem]]:
    """The edges that all sides share, and the problems of every pairing once those are off."""
    sides, problems = [_texts(one, options, []) for one in data.sides], []
    if shared := shared_edges([list(chain(*side.items)) for side in sides]):
        line = next(chain(*sides[0].items))
        bare = without(shared, line)
        message = (
            "Nearly every line on all sides has the same edge, which was scored as text. The table "
            f"also gives the score without it, where {quoted(line)} is {quoted(bare)}."
        )
        problems.append(Problem(MENTION, message))
        sides = [_texts(one, options, shared) for one in data.sides]
    references, outputs = sides[: len(data.references)], sides[len(data.references) :]
    together = [sorted(chain(*item)) for item in zip(*(x.items for x in references), strict=True)]
    gold = Texts(" and ".join(dict.fromkeys(one.name for one in references)), together)
    are_sentences = options.task in SENTENCE_TASKS
    pairings = [(gold, output) for output in outputs]
    for output in outputs if options.task == "translations" and not references[1:] else ():
        if message := why_tokens(gold.items, list(map(" ".join, output.items))):
            problems.append(Problem(REFUSE, message))
    for wanted, given in pairings + list(permutations(references, 2) if are_sentences else ()):
        found = list(_no_answer(wanted, given, data, options.task)) if given.system else []
        found += _wrong_length(wanted, given) if given.system and are_sentences else ()
        found += _in_another_style(wanted, given, options) if are_sentences else ()
        for side, other in (given, wanted), (wanted, given):
            found += [*_not_plain(side, other), *_edge_on_one_side(side, other)]
        if given.system and are_sentences and not found:  # a prefix is named once
            found += _with_remarks(wanted, given)
        found += _out_of_place(wanted, given, data, are_sentences=are_sentences)
        problems += (one._replace(system=given.system) for one in found)
    return shared, problems


def _texts(side: Items, options: Options, shared: list[str]) -> Texts:
    """Each item's lines, less the shared edges and what the measure will ignore."""

    def lines(item: Any) -> list[Line]:
        # If a value is no text, the measure will say so.
        texts = [x for x in (item if has_parts(item) else [item]) if isinstance(x, str)]
        if options.task == "answers":
            texts = [re.sub(r"(?i)^(\W*\b(an?|the) +)?\W*|\W+$", "", text) for text in texts]
            texts = list(map(without_point_zero, texts))
        texts = [without(shared, (options.normalize or str)(text).strip()) for text in texts]
        return list(map(Line, filter(None, texts)))

    name = f"{side.name} ({side.column})" if side.column else side.name
    return Texts(name, list(map(lines, side.values)), side.system)


def _not_plain(side: Texts, other: Texts) -> Iterator[Problem]:
    for name, (pattern, weight, advice) in NOT_PLAIN.items():
        has_it = re.compile(pattern).search
        own, theirs = (list(filter(has_it, chain(*x.items))) for x in (side, other))
        enough = max(min(ENOUGH_LINES, len(side.items) / 2), len(side.items) / 20)
        if len(own) >= enough and len(theirs) < len(own) / 10:
            yield Problem(weight, f"Only {side.name} has {name}: {quoted(own[0])}. {advice}.")


def _edge_on_one_side(side: Texts, other: Texts) -> Iterator[Problem]:
    """An edge, such as a number or a prefix, that the same lines of `other` lack."""
    pairs = [(a, b) for a, b in zip(side.items, other.items, strict=True) if a and b]
    lines = defaultdict(list)
    for own, theirs in pairs:
        in_all = set.intersection(*(line.removable for line in own))
        for edge in in_all.difference(*(line.edges for line in theirs)):
            lines[edge].append(own[-1])
    varied = [x for x in sorted(lines) if len(set(lines[x])) > 1]  # else no edge, but an answer
    varied.sort(key=lambda edge: (len(lines[edge]), len(edge)), reverse=True)
    least = max(3, min(ENOUGH_LINES, len(pairs)), len(pairs) / 4)
    found: dict[str, str] = {}  # both ends are named, so that one repair is enough
    for edge in (edge for edge in varied if len(lines[edge]) >= least):
        example, verb = lines[edge][0], "end" if edge.startswith("…") else "start"
        found.setdefault(verb, f"{verb} with something like {example[example.edges[edge]]!r}")
    if found:
        count, (first, *second) = len(lines[varied[0]]), found.values()
        also = f" Many also {second[0]}." if second else ""
        yield Problem(
            REFUSE if count >= max(ENOUGH_LINES, 2 / 3 * len(pairs)) else HOLD_BACK,
            f"{count:,} of {plural(len(pairs), 'line')} of {side.name} {first}, "
            f"and those of {other.name} do not.{also} Keep only what should be scored.",
        )


def _in_another_style(gold: Texts, output: Texts, options: Options) -> Iterator[Problem]:
    """One side nearly always has something that the other lacks, or it alone often has it."""
    count, styles = len(gold.items), {} if options.main == "folded WER" else FOLDED_AWAY
    for style, has_it in (styles | SPELLINGS).items():
        lines = {x.name: sum(any(map(has_it, item)) for item in x.items) for x in (gold, output)}
        fewer, more = min(lines.values()), max(lines.values())
        if more - fewer > 2 / 3 * count or more >= max(ENOUGH_LINES, count / 4, 10 * fewer):
            odd = max(lines, key=lines.__getitem__)
            can_fold = options.task == "transcripts" and style in FOLDED_AWAY
            advice = "Use normalize=ne.fold" if can_fold else "Write both in the same way"
            yield Problem(HOLD_BACK, f"Only {odd} has {style}, which count as errors. {advice}.")


def as_counted(name: Any) -> str:
    """A key that sorts q9 before q10."""
    return re.sub(r"\d+", lambda x: x[0].zfill(20), str(name))


def in_order_of_ids(data: Data) -> list[int]:
    """An item's neighbours go by id, so that the order of the rows changes nothing."""
    ids = list(map(as_counted, data.keys.get("id", [])))
    return sorted(range(len(data.gold)), key=ids.__getitem__ if ids else None)


def _out_of_place(
    gold: Texts, output: Texts, data: Data, *, are_sentences: bool
) -> Iterator[Problem]:
    """Lines that fit other references better, or that fit their own no better than any."""
    order = in_order_of_ids(data)
    fit = Fit(*([" ".join(side.items[at]) for at in order] for side in (gold, output)))

    def swap(at: int, home: int) -> str:
        own, other = (data.place(order[x % len(order)]) for x in (at, home))
        return f"item {own} of {output.name} fits item {other} of {gold.name} better than its own"

    if run := fit.shifted_run():
        message = f"The lines are shifted: {swap(*run)}, and so do those after it."
        yield Problem(REFUSE, f"{message} Look for a lost or an extra line there or above.")
    misplaced = fit.misplaced(least_words=SENTENCE if are_sentences else 1)
    is_many = len(misplaced) >= min(MANY_MISPLACED, max(3, len(order) / 3))
    if are_sentences and misplaced:
        message = "The lines are out of order" if is_many else "A few lines may be misplaced"
        advice = " Put both files in one order." if is_many else ""
        yield Problem(REFUSE if is_many else MENTION, f"{message}: {swap(*misplaced[0])}.{advice}")
    # A wrong answer shares no word with the right one, and may well suit another question.
    luck = 4 * fit.shuffled.std() / len(order) ** 0.5  # large where few lines are much alike
    margin, good_enough = (max(0.1, luck), 0.7) if are_sentences else (BY_LUCK, 0.5)
    is_poor = fit.own.mean() < min(fit.shuffled.mean() + margin, good_enough)
    fit_elsewhere = len(misplaced) > max(2, 3 * (fit.own > 0.5).sum())
    unrelated = fit.unrelated() if are_sentences else []
    can_tell = len(order) > 2 and gold.items.count(gold.items[0]) < len(order)
    if output.system and can_tell and (is_poor or (fit_elsewhere and not are_sentences)):
        yield Problem(
            HOLD_BACK,
            f"{output.name} fits {gold.name} hardly better than it would in shuffled order. "
            "Is it in another order, in the wrong language, for another test set, or just weak?",
        )
    elif output.system and (failed := max(fit.repeated(), unrelated, key=len)):
        at = order[failed[0]]
        # A weak system has its favourite answers too, but no favourite sentences.
        is_sentence = are_sentences or len(output.items[at][0].split()) > SENTENCE
        yield Problem(
            HOLD_BACK if is_sentence or len(failed) >= len(order) / 4 else MENTION,
            f"{len(failed):,} of {plural(len(order), 'line')} of {output.name} have nothing to do "
            f"with {gold.name}, as in item {data.place(at)}: {quoted(output.items[at][0])}. "
            "Did the run fail there, or are they in another language or place?",
        )


def _no_answer(gold: Texts, output: Texts, data: Data, task: str) -> Iterator[Problem]:
    """Many lines are blank, or repeat their input."""
    count, said = len(gold.items), list(map(" ".join, output.items))
    if said.count("") - gold.items.count([]) >= max(2, count / 10):
        message = f"{said.count(''):,} of {plural(count, 'line')} of {output.name} are blank."
        yield Problem(HOLD_BACK, f"{message} Was the run cut off?")
    if task != "transcripts" and "text" in data.keys:
        inputs = [str(text).strip(" .?!") or "\n" for text in data.keys["text"]]
        echoes = sum(map(str.__contains__, said, inputs))
        echoes -= sum(map(str.__contains__, map(" ".join, gold.items), inputs))
        if echoes >= min(count / 2, max(FEW, count / 10)):
            message = f"{echoes:,} of {plural(count, 'line')} of {output.name}"
            yield Problem(HOLD_BACK, f"{message} repeat their input. Keep only the answer.")


def _wrong_length(gold: Texts, output: Texts) -> Iterator[Problem]:
    """Sentences that are far too long or short, or that all stop at a limit."""
    filled = [(a, b[0]) for a, b in zip(gold.items, output.items, strict=True) if a and b]
    size = sum(_letters(line) for _, line in filled)
    least, most = (sum(end(map(_letters, item)) for item, _ in filled) for end in (min, max))
    if most > 100 and not least / FAR_LONGER <= size <= most * FAR_LONGER:
        cause = "Does it repeat the prompt, or run on?" if size > most else "Was it cut off?"
        times = size / (most if size > most else least)
        message = f"{output.name} is {times:.1f} times as long as {gold.name}."
        yield Problem(HOLD_BACK, f"{message} {cause}")
    for unit, length in ("word", lambda line: len(line.split())), ("character", len):
        limit = max((length(line) for _, line in filled), default=0)
        longer = [line for item, line in filled if min(map(length, item)) > limit > SENTENCE]
        if len(longer) >= max(ENOUGH_LINES, len(filled) / 4):
            yield Problem(
                HOLD_BACK,
                f"No line of {output.name} has over {plural(limit, unit)}, but {len(longer):,} of "
                f"{gold.name} have. Were they cut at a limit, as in {quoted(longer[0])}?",
            )
            return


def _with_remarks(gold: Texts, output: Texts) -> Iterator[Problem]:
    """Lines with a first or last sentence of which nearly every letter is one too many."""

    def distance(text: str, references: list[Line]) -> int:
        return min(Indel.distance(text, reference) for reference in references)

    remarks = []
    for references, line in zip(gold.items, map(" ".join, output.items), strict=True):
        parts = BETWEEN_SENTENCES.split(line)
        if not references or len(parts) < 2:
            continue
        whole = distance(line, references)
        for part, rest in (parts[0], parts[1:]), (parts[-1], parts[:-1]):
            saved = whole - distance(" ".join(rest), references)
            if len(part.split()) >= FEW and saved > 0.9 * len(part):
                remarks.append(part)
                break
    if len(remarks) >= max(FEW + 1, len(gold.items) / 10):
        yield Problem(
            HOLD_BACK,
            f"{len(remarks):,} lines of {output.name} have a sentence that {gold.name} lacks, "
            f"such as {quoted(min(remarks))}. Keep only what should be scored.",
        )


def _letters(text: str) -> int:
    return len(text) - text.count(" ")


def of_labels(data: Data, options: Options) -> Iterator[Problem]:
    """Labels that differ only in case or signs, that stand for a gap, or that the gold lacks."""
    gold, *outputs = (_labels(one, data, options.task) for one in data.sides)
    spellings = defaultdict(list)
    for label in sorted(set(map(str, chain(gold, *outputs)))):
        bare = unicodedata.normalize("NFKC", label).casefold().strip("*`'\"[]").rstrip(".!:")
        spellings[re.sub(r"(?<=[^\W\d])[-_ ](?=[^\W\d])", " ", bare) or label].append(label)
    if alike := [" and ".join(map(repr, found)) for found in spellings.values() if found[1:]]:
        message = f"Some labels differ only in case or signs: {short(alike, '; ')}."
        yield Problem(REFUSE, f"{message} Spell each in one way.")
    yield from _gap_as_label(gold, outputs, options.task)
    if options.is_ordered or options.task == "spans":
        return
    singles = list(gold.values()).count(1)  # about so many labels are new to a small test set
    tops = [clean_label(x.values[0]) for x in data.sides if x.path and not has_parts(x.values[0])]
    counts = [side[top] for side, top in zip((gold, *outputs), tops, strict=False)]
    is_only_rare = singles == 1 and gold.total() > ENOUGH_LINES
    if is_only_rare and counts == [1] * len(data.sides):
        message = f"{tops[0]!r} stands only at the top of {data.sides[0].name}."
        yield Problem(HOLD_BACK, f"{message} If it is a column's name, remove that line.")
    for one, said in zip(data.outputs, outputs, strict=True):
        unknown = [label for label in said if label not in gold]
        if len(unknown) == len(said) > 1:
            message = (
                f"No label is on both sides: the gold data have {quoted(next(iter(gold)))}, and"
            )
            advice = "Check the column, turn any scores into labels, and spell the labels alike."
            yield Problem(REFUSE, f"{message} {one.name} has {quoted(unknown[0])}. {advice}")
        elif count := sum(map(said.__getitem__, unknown)):
            yield Problem(
                HOLD_BACK if count > max(FEW, said.total() / 20, 2 * singles) else MENTION,
                f"{one.system}: {plural(count, 'output')} of {said.total():,} cannot be right, "
                f"as no gold item has the label {short(list(map(repr, unknown)), ', ')}.",
                one.system,
            )


def _gap_as_label(gold: Counter[Any], outputs: list[Counter[Any]], task: str) -> Iterator[Problem]:
    if task == "annotators":
        no_labels = GAP_SPELLINGS - ({"none", "-"} if "+" in gold else {"none"})
        advice = "leave those cells empty"
    else:
        # A `-` may be a label, unless it is the only one of several that no system ever gives.
        unused = gold.keys() - set(chain(*outputs))
        only_unused = set(map(str, unused)) if len(unused) == 1 and len(gold) > 2 else set()
        no_labels = NO_LABEL | (only_unused & {"-", "-1", "?"})
        advice = "drop those items from every file"
    if gaps := sorted(str(label) for label in gold if str(label).lower() in no_labels):
        yield Problem(HOLD_BACK, f"{gaps[0]!r} was counted as a label. If it is a gap, {advice}.")


def _labels(side: Items, data: Data, task: str) -> Counter[Any]:
    """How often a side has each label, or each type of span. Padding is no label."""
    values = side.values
    if task == "annotators":
        values = [label for row in values for label in row.values()]
    elif task == "spans":
        values = [str(tag)[2:] for tags in values if has_parts(tags) for tag in tags if tag != "O"]
    elif data.is_multilabel:
        values = [plain(label) for row in values if has_parts(row) for label in row]
    elif not PADDING.isdisjoint(data.gold):
        values = [x for x, gold in zip(values, data.gold, strict=True) if gold not in PADDING]
    return Counter(map(clean_label, values))
