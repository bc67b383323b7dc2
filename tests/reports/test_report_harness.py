"""Logs in the layout of lm-evaluation-harness give the numbers that it prints."""

import json
import math
import shlex

import pytest

import nlpeval_lite as ne
from nlpeval_lite.cli import main
from tests.reports.conftest import sentences, with_errors


@pytest.fixture
def log(tmp_path):
    def write(model, task="quiz", day=1, is_old=False, **metrics):
        path = tmp_path / model / f"samples_{task}_2025-01-0{day}T10-00-00.5.jsonl"
        path.parent.mkdir(exist_ok=True)
        rows = [dict(zip(metrics, x, strict=True)) for x in zip(*metrics.values(), strict=True)]
        newer = {} if is_old else {"filter": "none", "metrics": list(metrics)}
        common = {"doc": {"n": 1}, "target": "2", "filtered_resps": ["x"]} | newer
        records = ({"doc_id": n % 40} | common | row for n, row in enumerate(rows))
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
        return path

    return write


def right(count):
    return [1.0] * count + [0.0] * (40 - count)


@pytest.mark.parametrize("options", [{}, {"higher_is_better": False}])
def test_each_metric_has_its_own_direction(log, options):
    paths = (
        log("good", loss=[1, 2] * 20, acc=right(36)),
        log("bad", loss=[4, 3] * 20, acc=right(20)),
    )
    for measure in "acc", "loss":
        result = ne.report("scores", *paths, main=measure, **options)
        assert f"You can say that good is better than bad in {measure}" in " ".join(result.claims)


def test_a_perplexity_is_logged_as_a_log_likelihood(log):
    paths = log("good", perplexity=[-1, -1.5] * 20), log("bad", perplexity=[-3, -3.5] * 20)
    result = ne.report("scores", *paths)
    assert [round(own["perplexity"], 2) for own in result.scores.values()] == [3.49, 25.79]
    assert "You can say that good is better than bad" in " ".join(result.claims)


def test_weighted_metrics_and_lists_of_instructions(log):
    pairs, verdicts = [[-10, 2], [-20, 8]] * 20, [[True], [True, False, False]] * 20
    path = log("a", word_perplexity=pairs, bits_per_byte=pairs, inst_level_strict_acc=verdicts)
    expected = [math.exp(3), 3 / math.log(2), 0.5]
    assert list(ne.report("scores", path).scores["a"].values()) == pytest.approx(expected)


def test_other_metrics_are_named_with_a_command_that_scores_them(log, capsys):
    gold = sentences(40)
    said = with_errors(gold)
    pairs = {
        "f1": [[1, 1], [1, 0], [0, 0], [0, 0]] * 10,
        "bleu": list(zip(gold, said, strict=True)),
    }
    others = {
        "f1": [[1, 0], *pairs["f1"][1:]],
        "bleu": [(gold[0], said[0][4:]), *pairs["bleu"][1:]],
    }
    paths = [log("a", acc=right(30), **pairs), log("b", acc=right(25), **others)]
    notes = ne.report("scores", *paths).warnings
    for note, expected in zip(notes, [2 / 3, ne.bleu(gold, said)], strict=True):
        assert main(shlex.split(note.partition("with: nlpeval-lite ")[2])) == 0
        assert f"{expected:.6f}" in capsys.readouterr().out
    with pytest.raises(ValueError, match="no score to report. bleu is left out.*translations"):
        ne.report("scores", log("c", bleu=pairs["bleu"]))


def test_an_older_log_has_each_question_once_for_each_filter(log):
    result = ne.report("scores", log("a", is_old=True, exact_match=right(20) + right(30)))
    assert result.title.startswith("Scores: 40 items")
    assert list(result.scores["a"].values()) == [0.5, 0.75]


def test_a_folder_is_one_system_with_its_subjects_and_reruns(log):
    paths = [
        log(model, f"mmlu_{subject}", acc=right(count))
        for model, counts in {"big": (30, 40), "small": (10, 20)}.items()
        for subject, count in zip(("law", "art"), counts, strict=True)
    ]
    result = ne.report("scores", *paths)
    assert result.scores == {"big": {"acc": 70 / 80}, "small": {"acc": 30 / 80}}
    assert result.intervals["big"]["acc"].units == 80
    again = ne.report("scores", paths[0], log("big", "mmlu_law", day=2, acc=right(20)))
    assert (again.scores, len(again.runs["big"])) == ({"big": {"acc": 50 / 80}}, 2)
    with pytest.raises(ValueError, match="keep the items that all sides have"):
        ne.report("scores", *paths[:3])


def test_logs_of_different_tasks_are_not_paired(log):
    with pytest.raises(ValueError, match="'law 0' is in"):
        ne.report("scores", log("a", "law", acc=right(9)), log("b", "art", acc=right(9)))
