"""Many systems, several runs, per-item scores, and the command."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import nlpeval_lite as ne
from nlpeval_lite.cli import main
from tests.reports.conftest import main_score

# The first lines of logs of lm-evaluation-harness 0.4.13, on a task that asks for capitals.
LOGS = [Path(__file__).with_name("harness") / x for x in ("SmolLM2-135M-Instruct", "distilgpt2")]
RIGHT = np.random.default_rng(0).random((3, 80)) < [[0.5], [0.6], [0.95]]
GOLD = ["N", "V"] * 40
OUTPUTS = [[x if ok else "NV"[x == "N"] for x, ok in zip(GOLD, row, strict=True)] for row in RIGHT]


def test_five_classifiers_in_one_table(files):
    table = pd.DataFrame({"gold": GOLD} | dict(zip("abc", OUTPUTS, strict=True)))
    result = ne.report("labels", *files(all_csv=table.to_csv()), column=list(table))
    board = ne.leaderboard({name: ne.contingency(GOLD, table[name]).accuracy for name in "abc"})
    assert result.leaderboard.ranks == board.ranks == {"c": (1, 1), "a": (2, 3), "b": (2, 3)}
    assert "You can say that c is better than every other system in accuracy." in result.claims
    assert board._repr_html_(result.written) in result._repr_html_()


def test_runs_are_never_more_items():
    one = ne.report("labels", GOLD, OUTPUTS[0], OUTPUTS[1], names=["a", "b"])
    five = ne.report("labels", GOLD, *[OUTPUTS[0]] * 5, OUTPUTS[1], names=list("aaaaab"))
    gaps = [result.comparisons["accuracy"].interval for result in (one, five)]
    assert gaps[0].units == gaps[1].units == 80
    assert (gaps[1].low, gaps[1].high) == pytest.approx((gaps[0].low, gaps[0].high), abs=0.02)


@pytest.mark.parametrize("layout", ["files", "names", "seed", "prompt", "no ids"])
def test_runs_have_their_mean_and_their_spread(files, layout):
    runs = [pd.DataFrame({"id": range(80), "acc": row}) for row in RIGHT]
    paths = files(**{f"bert{n}_csv": run.to_csv(index=False) for n, run in enumerate(runs)})
    if layout == "files":
        result = ne.report("scores", paths)
    elif layout == "names":
        result = ne.report("scores", *paths, names=["bert"] * 3)
    else:
        key = "prompt" if layout == "prompt" else "seed"
        table = pd.concat(run.assign(**{key: n}) for n, run in enumerate(runs))
        table = (
            table.drop(columns="id") if layout == "no ids" else table.sample(frac=1, random_state=0)
        )
        result = ne.report("scores", *files(bert_csv=table.to_csv(index=False)))
    assert main_score(result) == pytest.approx(RIGHT.mean())
    assert result.intervals["bert"]["acc"].units == 80
    means = RIGHT.mean(axis=1)
    figures = [f"{x:.3f}" for x in (means.mean(), means.std(ddof=1), means.min(), means.max())]
    assert result.tables[-1].rows[1] == ["bert", "3", *figures]


def test_runs_of_rankings():
    qrels, good, bad = ({q: {d: 1} for q in "qr"} for d in "aab")
    result = ne.report("rankings", qrels, good, bad, names=["x", "x"])
    assert (main_score(result), result.intervals["x"]["MAP"].units) == (0.5, 2)


def test_an_item_that_comes_twice_is_one_unit(files):
    [path] = files(a_csv="id,acc\n" + "".join(f"{n // 2},{n % 3 % 2}\n" for n in range(40)))
    assert ne.report("scores", path).intervals["a"]["acc"].units == 20


def test_the_logs_of_the_harness(capsys, tmp_path):
    logs = [folder / "samples_capitals.jsonl" for folder in LOGS]
    result = ne.report("scores", *logs)
    for log in logs:
        theirs = pd.read_json(log, lines=True)[["acc", "acc_norm"]].mean().to_dict()
        assert result.scores[log.parent.name] == theirs
    assert main(["report", "scores", *map(str, logs), "--out", str(tmp_path / "a.html")]) == 0
    assert "SmolLM2-135M-Instruct minus distilgpt2" in capsys.readouterr().out
    assert "Scores: 8 items" in (tmp_path / "a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("column", [None, "exact_match"])
def test_a_filter_is_a_measure_and_does_not_double_the_items(column):
    logs = [folder / "samples_capitals_open.jsonl" for folder in LOGS]
    result = ne.report("scores", *logs, column=column)
    theirs = pd.read_json(logs[0], lines=True).groupby("filter").exact_match.mean()
    assert result.scores[LOGS[0].name] == {f"exact_match,{k}": x for k, x in theirs.items()}
    assert [one.interval.units for one in result.comparisons.values()] == [4, 4]


def test_logs_of_other_questions_are_not_paired(files):
    text = (LOGS[0] / "samples_capitals.jsonl").read_text()
    paths = files(a_jsonl=text, b_jsonl=text.replace('"doc_hash": "', '"doc_hash": "f'))
    with pytest.raises(ValueError, match="checksum of item 1 differs"):
        ne.report("scores", *paths)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["id,rouge1,rouge2\n1,.5,.2\n2,.4,.1\n"], "Which column of a.csv holds the scores"),
        (["id,comet\n1,.5\n2,\n3,.1\n"], "score of a for item 2 is ''"),
        (["id,toxicity\n1,.5\n2,.4\n"], "Is a higher toxicity better"),
        (["id,comet\n1,.5\n2,.4\n", "id,bleurt\n1,.5\n2,.4\n"], "different scores"),
        (["id;n\n1;1,234\n2;2,500\n"], "score of a for item 1 is '1,234'"),
    ],
)
def test_scores_that_are_in_doubt(files, texts, message):
    with pytest.raises(ValueError, match=message):
        ne.report("scores", *files(**dict(zip(["a_csv", "b_csv"], texts, strict=False))))


def test_answers_with_several_gold_answers(files):
    rows = '{"question": "%s", "answer": ["Oslo", "Christiania"], "prediction": %s}\n'
    [log] = files(a_jsonl=rows % ("q", '"christiania."') + rows % ("r", '["in Oslo", "Bergen"]'))
    with pytest.raises(ValueError, match="column='prediction.0'"):
        ne.report("answers", log)
    [scores] = ne.report("answers", log, column=["answer", "prediction.0"]).scores.values()
    assert scores == {"exact match": 0.5, "token F1": pytest.approx(5 / 6)}


def test_the_command_names_its_own_options(files, capsys):
    paths = list(map(str, files(a_csv="id,mqm\n1,.5\n2,.4\n", b_csv="id,mqm\n2,.9\n1,.7\n")))
    assert main(["report", "scores", *paths]) == 1
    assert "--higher-is-better no" in capsys.readouterr().err
    assert main(["report", "scores", *paths, "--higher-is-better", "no", "--column", "mqm"]) == 0
    assert "lower was taken as better" in capsys.readouterr().out


def test_the_commands_advice_can_be_typed_as_it_is(files, capsys):
    paths = list(map(str, files(gold_txt="go up\nwe are off", a_txt="17\tgo up\n25\twe are")))
    assert main(["report", "transcripts", *paths]) == 1
    assert "--format _ 'ids'" in capsys.readouterr().err
    assert main(["report", "transcripts", *paths, "--format", "_", "ids"]) == 0
    assert "a: WER 0.200000," in capsys.readouterr().out


def test_a_warning_names_the_commands_flags_too(files, capsys):
    [path] = files(a_csv="gold,pred\n" + "a,a\nnan,b\nb,b\n" * 9)
    assert main(["report", "labels", str(path)]) == 3
    assert "pass --check no." in " ".join(capsys.readouterr().out.split())
    assert main(["report", "labels", str(path), "--check-words", "no"]) == 0
    assert "You can report" in capsys.readouterr().out


def test_a_column_named_system_holds_answers_or_names(files):
    wide, long, uneven = files(
        a_csv="sentence_id,word,gold,system\n1,we,N,N\n1,go,V,V\n2,we,N,V\n2,go,V,V\n",
        b_csv="id,system,gold,pred\n1,x,N,N\n2,x,V,V\n2,y,V,N\n1,y,N,N\n",
        c_csv="id,system,gold,pred\n1,x,N,N\n2,x,V,V\n1,y,N,N\n",
    )
    assert main_score(ne.report("labels", wide)) == 0.75
    assert (
        main_score(ne.report("scores", {"a": [1, 1, 1, 0], "system": [0, 1] * 2}, column="a"))
        == 0.75
    )
    assert [own["accuracy"] for own in ne.report("labels", long).scores.values()] == [1, 0.5]
    with pytest.raises(ValueError, match="gold answers in c.csv differ"):
        ne.report("labels", uneven)
