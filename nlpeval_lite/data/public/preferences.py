"""Choices between two answers, made by large language models and by crowd workers."""

import json
from dataclasses import dataclass
from pathlib import Path

from nlpeval_lite.data.public.corpus import Corpus
from nlpeval_lite.data.public.download import fetch
from nlpeval_lite.data.readers import read_table

LLMBAR = {"licence": "MIT", "credit": "Zeng, Yu, Gao, Meng, Goyal and Chen, ICLR 2024"}
ORDERS = ("swap = False", "swap = True")
VOTE_FILES = {
    "crowd": "crowd-comparisons.csv",
    "GPT-3.5": "gpt3-crowd-comparisons.csv",
    "GPT-4": "gpt4-crowd-comparisons.csv",
}


@dataclass(kw_only=True, repr=False)
class Pairs(Corpus):
    """A choice is 1 or 2, and names the same output in whichever order the two were shown."""

    instructions: list[str]
    outputs: list[tuple[str, str]]
    gold: list[int]
    # By judge, then by pair: its choice with output 1 shown first, and with output 2 first.
    choices: dict[str, list[tuple[int | None, ...]]]


@dataclass(kw_only=True, repr=False)
class LLMBar(Corpus):
    natural: Pairs
    neighbor: Pairs  # built to mislead judges, and filtered against ChatGPT


@dataclass(kw_only=True, repr=False)
class LLMFAO(Corpus):
    # By voter ("crowd", "GPT-3.5" or "GPT-4"), columns with a row for each vote: the models
    # "left" and "right", the "winner" ("left", "right" or "tie"), the "prompt", the "id" of the
    # pair of answers and, for the crowd, the "worker".
    votes: dict[str, dict[str, list[str]]]


def llmbar() -> LLMBar:
    """Five large models' choices between two answers, of which one is right, in both orders."""
    natural, neighbor = _pairs("Natural"), _pairs("Adversarial/Neighbor")
    size = f"{len(natural.gold) + len(neighbor.gold)} pairs, {len(natural.choices)} judges"
    return LLMBar(natural=natural, neighbor=neighbor, name="LLMBar", size=size, **LLMBAR)


def llmfao() -> LLMFAO:
    """Votes on pairs of answers from 59 models: `data.votes["crowd"]["winner"]`."""
    files = fetch("dustalov/llmfao")
    votes = {voter: _columns(files[name]) for voter, name in VOTE_FILES.items()}
    crowd = votes["crowd"]
    return LLMFAO(
        votes=votes,
        name="LLMFAO",
        size=(
            f"{len(crowd['winner']):,} crowd votes, {len({*crowd['left'], *crowd['right']})} "
            f"models, {len(set(crowd['prompt']))} prompts"
        ),
        licence="CC BY 4.0",
        credit="Ustalov, 2023, and the crowd workers; the answers are from llmonitor.com",
    )


def _pairs(folder: str) -> Pairs:
    files = fetch("princeton-nlp/LLMBar", f"Dataset/LLMBar/{folder}/evaluators/")
    by_judge = {name.split("/")[0]: json.loads(path.read_bytes()) for name, path in files.items()}
    pairs = by_judge["GPT-4"]  # every judge's file has the same pairs, in the same order
    return Pairs(
        instructions=[pair["input"] for pair in pairs],
        outputs=[(pair["output_1"], pair["output_2"]) for pair in pairs],
        gold=[pair["label"] for pair in pairs],
        choices={
            judge: [
                tuple(_choice(row["results"][0][order]["winner"]) for order in ORDERS)
                for row in rows
            ]
            for judge, rows in by_judge.items()
        },
        name=f"LLMBar {Path(folder).name}",
        size=f"{len(pairs)} pairs, {len(by_judge)} judges",
        **LLMBAR,
    )


def _choice(winner: str | None) -> int | None:
    return int(winner) if winner else None


def _columns(path: Path) -> dict[str, list[str]]:
    table = read_table(path)
    return {name: table[name] for name in table if not name.startswith("model_")}
