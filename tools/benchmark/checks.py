"""How often `report` refuses clean files, and how often it misses a planted fault.

python -m tools.benchmark.checks
"""

import random
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from rapidfuzz.distance import Levenshtein

from nlpeval_lite.data import public
from nlpeval_lite.measures.text import fold
from nlpeval_lite.reports.check import check
from nlpeval_lite.reports.options import Options
from nlpeval_lite.reports.pair import pair
from nlpeval_lite.reports.read import read
from tools.benchmark.genres import GENRES, said_and_heard

Lines = list[str]
SIZES, WINDOWS = (20, 100, 500), 20  # at most so many windows of each size from each text
FOLDED = "clean transcripts that were held back, with normalize=fold"
FAULTS = {
    "shifted": lambda lines: lines[1:] + lines[:1],
    "sorted": sorted,
    "numbered": lambda lines: [f"{n}. {line}" for n, line in enumerate(lines, 1)],
    "prefixed": lambda lines: [f"Here is the output: {line}" for line in lines],
    "with </s>": lambda lines: [f"{line}</s>" for line in lines],
    "cut off": lambda lines: [x if n < 0.7 * len(lines) else "" for n, x in enumerate(lines)],
}


def with_errors(lines: Lines) -> Lines:
    """For a text that has no system's output: a fifth of its words are dropped or replaced."""
    rng, words = random.Random(0), " ".join(lines).split()
    edited = (
        [x if rng.random() > 0.2 else rng.choice(["", rng.choice(words)]) for x in line.split()]
        for line in lines
    )
    return [" ".join(filter(None, new)) or line for new, line in zip(edited, lines, strict=True)]


def utterances(reference: str, heard: str) -> tuple[Lines, Lines]:
    """Cut a call and its transcript at the reference's sentence ends."""
    said, output = reference.split(), heard.split()
    bare = ([word.lower().strip(".,?") for word in side] for side in (said, output))
    place = {
        at: block.b + at - block.a
        for block in Levenshtein.editops(*bare).as_matching_blocks()
        for at in range(block.a, block.a + block.size)
    }
    ends = [(0, 0), *((at + 1, place[at] + 1) for at in place if said[at][-1] in ".?")]
    cuts = list(zip(ends, ends[1:], strict=False))
    return [" ".join(said[a[0] : b[0]]) for a, b in cuts], [
        " ".join(output[a[1] : b[1]]) for a, b in cuts
    ]


def pairings() -> Iterator[tuple[str, Lines, Lines]]:
    """A task, its references and an output."""
    mlqe, bio, calls, qa = public.mlqe(), public.bio_mqm(), public.earnings21(), public.openqa()
    for references in zip(*mlqe.references, strict=True):
        yield "translations", list(references), mlqe.hypotheses
    for part in bio.spanish, bio.french:
        for output in part.systems.values():
            yield "translations", [texts[0] for texts in part.references], output
    for outputs in calls.systems.values():
        cut = list(map(utterances, calls.references, outputs))
        yield "transcripts", *(sum(side, []) for side in zip(*cut, strict=True))
    for output in qa.systems.values():
        yield "answers", [texts[0] for texts in qa.answers], output
    ewt, pud, bar = public.ewt(), public.pud(), public.llmbar()
    treebanks = ewt.train, ewt.dev, ewt.test, pud.english, pud.czech
    texts = [[sentence.text for sentence in treebank.sentences] for treebank in treebanks]
    texts += [mlqe.sources, bio.spanish.sources, bio.french.sources, qa.questions]
    texts += [[" ".join(tags.words) for tags in public.wnut().gold], public.stems().words]
    for part in bar.natural, bar.neighbor:
        texts += [part.instructions, *map(list, zip(*part.outputs, strict=True))]
    for text in texts:
        yield "transcripts", text, with_errors(text)


def outcome(options: Options, gold: Lines, output: Lines, folder: str) -> str:
    paths = [Path(folder, name) for name in ("gold.txt", "output.txt")]
    for path, lines in zip(paths, (gold, output), strict=True):
        path.write_text("".join(" ".join(line.split()) + "\n" for line in lines), encoding="utf-8")
    try:
        checked = check(pair(*read(paths, options), options), options, guessed_encoding=False)
    except ValueError:
        return "refused"
    return "held back" if checked.held_back else "reported"


def count(texts: Iterable[tuple[str, Lines, Lines]], folder: str) -> dict[str, Counter[str]]:
    """Each fault is planted in the first window of each size."""
    counts, rng = {name: Counter() for name in ["clean", FOLDED, *FAULTS]}, random.Random(0)
    for (task, gold, output), size in product(texts, SIZES):
        starts = range(0, len(gold) - size + 1, size)
        for n, at in enumerate(rng.sample(starts, min(len(starts), WINDOWS))):
            wanted, given = gold[at : at + size], output[at : at + size]
            found = outcome(Options(task), wanted, given, folder)
            counts["clean"][found] += 1
            if found == "held back" and task == "transcripts":
                folded = Options(task, normalize=fold)
                counts[FOLDED][outcome(folded, wanted, given, folder)] += 1
            for name, fault in FAULTS.items() if n == 0 else ():
                counts[name][outcome(Options(task), wanted, fault(given), folder)] += 1
    return counts


def main() -> None:
    genres = (("transcripts", *said_and_heard(genre, 2000)) for genre in GENRES)
    print("| Text | Windows | Reported | Held back | Refused |\n|---|---|--:|--:|--:|")
    clean = Counter()
    with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        for kind, texts in ("genres", genres), ("corpora", pairings()):
            counts = count(texts, folder)
            clean += counts["clean"]
            for name, own in counts.items():
                figures = f"{own['reported']} | {own['held back']} | {own['refused']}"
                print(f"| {kind} | {name} | {figures} |", flush=True)
    if clean["refused"] >= clean.total() / 500:
        sys.exit("One clean window in 500, or more, was refused.")


if __name__ == "__main__":
    main()
