"""`nlpeval-lite report`: the same call, from a shell."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from nlpeval_lite.measures.text import fold
from nlpeval_lite.reports.build import report
from nlpeval_lite.reports.options import FORMATS, LEVELS, PER_FILE, TASKS, reworded, typed

WORDS = {"yes": True, "no": False}
HELD_BACK = 3  # the exit status; 1 is for a refusal, and 2 for a wrong argument


def add_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("task", metavar="TASK", choices=TASKS, help=", ".join(TASKS))
    add(
        "files", metavar="FILE", nargs="+", type=Path, help="gold, if the task has any; each system"
    )
    add("--out", metavar="PAGE", type=Path, help="also save the report as this .html file")
    add("--overwrite", action="store_true", help="replace that file if it exists")
    add("--reference", type=Path, action="append", default=[], help="one more gold file")
    add("--names", nargs="+", help="one for each system's file; equal names mark runs of a system")
    for option in ("--column", "--sheet", "--encoding"):
        add(option, nargs="+", default=[], help="one for all files, or one each; _ leaves it open")
    add("--format", nargs="+", default=[], choices=[*FORMATS, "_"], help="likewise")
    add("--main", metavar="MEASURE", help="the measure that the claims rest on")
    add("--groups", metavar="COLUMN", help="resample by this column of the first file")
    add("--level", choices=LEVELS, help="of numeric ratings")
    add("--tokenize", help="for BLEU: 13a, zh, char or none")
    add("--fold", action="store_true", help="WER ignores case and punctuation")
    for option in ("--multilabel", "--higher-is-better"):
        add(option, choices=WORDS)
    add("--check", "--check-words", choices=WORDS, help="no skips the checks of texts and labels")
    for option in ("--k", "--relevance-level", "--seed"):
        add(option, metavar="N", type=int)
    for option in ("--best-published", "--human", "--oracle"):
        add(option, metavar="SCORE", type=float, help="a landmark, in the main measure")


def run(task: str, files: list[Path], reference: list[Path], out: Path | None, **given: Any) -> int:
    overwrite, given["normalize"] = given.pop("overwrite"), fold if given.pop("fold") else None
    for option in PER_FILE:
        given[option] = typed(option, given[option], task)
    for option in ("multilabel", "higher_is_better", "check"):
        given[option] = WORDS.get(given[option])
    options = {name: value for name, value in given.items() if value is not None}
    gold = [files[0], *reference] if reference else files[0]
    try:
        result = report(task, gold, *files[1:], **options)
        warnings = [reworded(warning, _as_flag) for warning in result.warnings]
        claims = [reworded(claim, _as_flag) for claim in result.claims]
        result = replace(result, warnings=warnings, claims=claims)
        lines = [repr(result), "The scores in full, to check against another tool"]
        for name, scores in result.scores.items():
            lines.append(f"  {name}: " + ", ".join(f"{m} {x:.6f}" for m, x in scores.items()))
        encoding = sys.stdout.encoding or "utf-8"  # a Windows pipe may not have every letter
        text = "\n".join(lines).replace("−", "-")
        print(text.encode(encoding, "backslashreplace").decode(encoding))
        if out:
            result.save(out, overwrite=overwrite)
    except FileNotFoundError as error:
        raise ValueError(f"There is no file {error.filename}. Check the path.") from None
    except (ValueError, TypeError, FileExistsError) as error:
        message = str(error).replace("overwrite=True", "--overwrite")
        raise ValueError(reworded(message, _as_flag)) from None
    return HELD_BACK if result.held_back else 0


def _as_flag(verb: str, name: str, value: str) -> str:
    flag = "fold" if name == "normalize" else name.replace("_", "-")
    return f"{verb}--{flag} {value.replace(', ', ' ')}".strip()
