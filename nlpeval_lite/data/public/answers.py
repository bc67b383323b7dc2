"""Twelve systems' answers to questions, with verdicts on them from people and from GPT-4."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nlpeval_lite.data.public.corpus import Corpus
from nlpeval_lite.data.public.download import fetch
from nlpeval_lite.data.readers import read_table
from nlpeval_lite.measures.answers import answer_words, exact_match

RENAMED = {
    "text-davinci-003_fewshot-n64": "InstructGPT-few-shot",
    "text-davinci-003_zeroshot": "InstructGPT-zero-shot",
}


@dataclass(kw_only=True, repr=False)
class OpenQA(Corpus):
    questions: list[str]
    answers: list[list[str]]  # the gold answers of each question
    systems: dict[str, list[str]]
    # By judge ("people" or "GPT-4"), then by system. An unjudged answer keeps its exact match.
    accepted: dict[str, dict[str, list[bool]]]
    # Columns with a row for each judged answer: "question", "answer", "people", "GPT-4", and
    # the cells of the "first" and "second" annotator.
    judged: dict[str, list[str]]


def openqa() -> OpenQA:
    """OpenQA-eval: `ne.exact_match(data.answers, data.systems["DPR"])`."""
    files = fetch("ehsk/OpenQA-eval", "data/")
    judged = _judged(files.pop("NQ301_human.tsv"), files.pop("NQ301_gpt-4.tsv"))
    questions = list(dict.fromkeys(judged["question"]))
    rows = {_system_name(path): _rows(path, questions) for path in files.values()}
    answers = [row["answer"] for row in rows["DPR"]]
    systems = {name: [_first(row["prediction"]) for row in own] for name, own in rows.items()}

    def accepted_by(judge: str) -> dict[str, list[bool]]:
        keys = map(_key, judged["question"], judged["answer"])
        passes = {key: verdict == "yes" for key, verdict in zip(keys, judged[judge], strict=True)}
        return {
            name: [
                passes.get(_key(question, answer), bool(exact))
                for question, answer, exact in zip(
                    questions, said, exact_match(answers, said).each, strict=True
                )
            ]
            for name, said in systems.items()
        }

    return OpenQA(
        questions=questions,
        answers=answers,
        systems=systems,
        accepted={judge: accepted_by(judge) for judge in ("people", "GPT-4")},
        judged=judged,
        name="OpenQA-eval",
        size=(
            f"{len(questions)} questions, {len(systems)} systems, "
            f"{len(judged['answer']):,} judged answers"
        ),
        licence="MIT",
        credit=(
            "Kamalloo, Dziri, Clarke and Rafiei, ACL 2023, and their annotators; "
            "the questions are from Natural Questions"
        ),
    )


def _judged(by_people: Path, by_gpt4: Path) -> dict[str, list[str]]:
    people, gpt4 = read_table(by_people), read_table(by_gpt4)  # the same rows, in the same order
    return {
        "question": people["Question"],
        "answer": people["Model answer"],
        "people": [cell.lower() for cell in people["Acceptable?"]],
        "GPT-4": ["yes" if reply.startswith("Yes") else "no" for reply in gpt4["gpt-4"]],
        "first": [cell.lower() for cell in people["annotator1"]],
        "second": [cell.lower() for cell in people["annotator2"]],
    }


def _system_name(path: Path) -> str:
    name = path.stem.partition("_")[2]
    return RENAMED.get(name, name.replace("_", "-"))


def _rows(path: Path, questions: list[str]) -> list[dict[str, Any]]:
    by_question = {row["question"]: row for row in map(json.loads, path.read_bytes().splitlines())}
    return [by_question[question] for question in questions]


def _first(prediction: str | list[str]) -> str:
    return prediction if isinstance(prediction, str) else prediction[0]


def _key(question: str, answer: str) -> tuple[tuple[str, ...], ...]:
    return tuple(answer_words(question)), tuple(answer_words(answer))
