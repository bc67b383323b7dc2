"""A report holds the package's own numbers, and claims no more than they allow."""

import re
from functools import cache
from html import unescape
from html.parser import HTMLParser

import numpy as np
import pandas as pd
import pytest

import nlpeval_lite as ne
from nlpeval_lite.data import course
from nlpeval_lite.reports import TASKS
from nlpeval_lite.reports.examples import course_report
from tests.reports.conftest import sentences

example = cache(course_report)
GOLD = ["N"] * 90 + ["V"] * 10
WATER = ["N"] * 78 + ["V"] * 12 + ["N"] * 2 + ["V"] * 8


def said(result):
    return " ".join(result.claims)


@pytest.mark.parametrize("task", TASKS)
def test_every_task_on_the_course_corpus(task, tmp_path):
    result = example(task)
    assert bool(result.comparisons or result.leaderboard) == (task != "annotators")
    assert bool(result.baseline) == (task not in ("annotators", "scores"))
    assert repr(result).splitlines()[1] == "The first item, as it was read"
    assert result.errors
    assert result.warnings == []
    result.save(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    for table in [result.first, *result.tables, *result.details, *result.errors]:
        assert all(cell in unescape(page) for row in table.rows for cell in row)
    assert set(re.findall(r'(?:src|href)="(\w+):', page)) == {"data"}


def test_the_numbers_are_those_of_the_measures():
    names = course.entities()
    first, second = (
        ne.spans(names.gold, tags, groups=names.documents).f1 for tags in names.outputs.values()
    )
    for ours, theirs in [
        (example("spans").comparisons["F1"].interval, ne.compare(first, second).interval),
        (example("spans").intervals["capitals"]["F1"], ne.interval(second)),
    ]:
        assert (ours.value, ours.units) == (pytest.approx(theirs.value), theirs.units)
        assert (ours.low, ours.high) == pytest.approx((theirs.low, theirs.high), abs=0.01)
    german, search = course.translation(), course.search()
    bleu = ne.bleu(german.references, german.outputs["flan-t5-small"])
    assert example("translations").scores["flan-t5-small"]["BLEU"] == bleu
    assert course_report("rankings", k=3).scores["BM25"]["nDCG@3"] == ne.ndcg(
        search.qrels, search.outputs["BM25"], k=3
    )


def test_the_water_trap():
    result = ne.report("labels", GOLD, WATER)
    assert result.baseline["accuracy"] == 0.9
    assert result.anchor.verdict == "below baseline"
    assert "You cannot say that system beats the trivial baseline" in said(result)
    assert "You can say that system did better than chance" in said(result)
    assert result.details[0].rows[1] == ["N", "90", "0.90", "0.80", "0.97", "0.87", "0.67"]
    assert result.errors[0].rows[1] == ["N", "V", "12", "79"]


def test_a_lower_error_rate_wins_in_either_place():
    references = sentences(60, words=6)
    good, bad = (
        [" ".join(text.split()[: keep + n % 3]) for n, text in enumerate(references)]
        for keep in (5, 4)
    )
    for outputs, names in [((good, bad), ["good", "bad"]), ((bad, good), ["bad", "good"])]:
        result = ne.report("transcripts", references, *outputs, names=names)
        assert "You can say that good is better than bad in WER" in said(result)
        assert "the trivial baseline" not in said(result)  # beating silence earns no praise


def test_few_documents_allow_only_a_rough_range():
    result = ne.report(
        "labels", GOLD, WATER, ["V"] * 100, groups=[n % 5 for n in range(100)], best_published=0.5
    )
    assert "You can say" not in said(result)
    assert "there are only 5 groups" in said(result)
    assert "You cannot claim that yet" in said(result)
    assert "rough" in result.latex()


def test_a_side_measure_does_not_decide():
    result = example("labels")
    assert not result.comparisons["accuracy"].significant
    assert "You cannot say that either system is better" in said(result)
    assert "ending tagger leads in informedness" in said(result)
    assert "ending tagger is better than" in said(course_report("labels", main="informedness"))


def test_labels_that_look_alike():
    with pytest.raises(ValueError, match="only in case or signs: 'N' and 'n.'"):
        ne.report("labels", ["n.", *GOLD[1:]], WATER)
    with pytest.raises(ValueError, match="'N' and 'n'"):
        ne.report("annotators", [["N", "n"], ["V", "V"]])


def test_swapped_labels_and_a_copy_of_the_gold_data():
    swapped = ["V" if label == "N" else "N" for label in WATER]
    assert "Are labels swapped" in ne.report("labels", GOLD, swapped).warnings[0]
    assert "worse than chance" in said(ne.report("labels", GOLD, swapped, check=False))
    assert "identical to the gold data" in ne.report("labels", GOLD, GOLD).warnings[0]


@pytest.mark.parametrize(
    "arguments",
    [
        ("labels", ["a"], ["a"], ["b"]),
        ("labels", np.array([0, 1, 1]), pd.Series([0, 1, 0])),
        ("labels", np.array([[0, 2], [1, 1]]), [[0, 2], [1, 0]]),
        ("labels", [np.array([0, 1]), np.array([1])], [np.array([0, 1]), np.array([0])]),
        ("labels", list(np.array([0, 1])), list(np.array([0, 1]))),
        ("spans", [["O"]], [["O"]], [["B-X"]]),
        ("annotators", [["a", "a"]]),
        ("annotators", np.array([[1, 1, np.nan], [2, np.nan, 1]])),
        ("rankings", {"q": {"d": 0}}, {"q": {"d": 1.0}}, {"q": {"e": 1.0}}),
        ("transcripts", [""], ["oh"], [""]),
        ("translations", ["north gate"], [""], ["north gate"]),
    ],
)
def test_tiny_and_undefined_cases_claim_nothing(arguments):
    result = ne.report(*arguments)
    assert "You can say" not in said(result)
    assert not re.search(r"\bnan\b", repr(result) + result._repr_html_() + result.latex())


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("tags", GOLD, WATER), {}, "task must be 'labels' or"),
        (("labels", GOLD), {}, "needs a system's output"),
        (("annotators", GOLD, WATER), {}, "Give no system"),
        (("labels", GOLD, WATER), {"k": 5}, "k= has no meaning"),
        (("labels", GOLD, WATER), {"main": "BLEU"}, "main must be 'accuracy'"),
        (("labels", GOLD, WATER), {"groups": [1, 2]}, "groups has 2 keys"),
        (("labels", GOLD, WATER), {"human": 97}, "looks like a percentage"),
        (("labels", GOLD, WATER, WATER), {"names": ["a"]}, "must hold 2 names"),
        (("labels", np.eye(3), np.eye(3)), {}, "three readings"),
        (("labels", list("abc"), list("abb")), {"main": "F1"}, "as in main='F1 of a'"),
        (("labels", GOLD, [label * 2 for label in WATER]), {}, "No label is on both sides"),
        (("spans", ["O", "B-X"], ["O", "O"]), {}, "need sentences of tags"),
        (("translations", [["a", "b", "c", "d"]], ["a b c d"]), {}, "looks like tokens"),
    ],
)
def test_bad_arguments(arguments, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ne.report(*arguments, **options)


def test_users_text_stays_text():
    label = "<i>$5 & 6%</i>|a_b\\"
    result = ne.report(
        "labels", [label, "x", label], [label, label, "x"], names=[label], about=label
    )
    parser, tags, texts = HTMLParser(), [], []
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.handle_data = texts.append
    parser.feed(result._repr_html_())
    assert label in texts
    assert tags.count("i") == 1 + len(
        result.tables + result.details + result.errors
    )  # the captions
    assert r"| \<i\>\$5 \& 6%\</i\>\|a\_b\\ |" in result.markdown(details=True)
    assert r"\textless{}i\textgreater{}\$5 \& 6\%" in result.latex()
    assert r"\textbar{}a\_b\textbackslash{} &" in result.latex()


def test_saving_never_overwrites_unasked(tmp_path):
    path = tmp_path / "report.html"
    path.write_text("mine")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        example("spans").save(path)
    assert path.read_text() == "mine"
    example("spans").save(path, overwrite=True)
    assert path.read_text(encoding="utf-8").startswith("<!doctype html>")


@pytest.mark.parametrize(
    ("gold", "main", "expected"),
    [("NV", "F1", "F1 of V"), ("10", "F1", "F1 of 1"), ("NV", "recall of N", "recall of N")],
)
def test_a_measure_of_one_class(gold, main, expected):
    truth, said = ([gold[label == "V"] for label in side] for side in (GOLD, WATER))
    result = ne.report("labels", truth, said, main=main)
    one = ne.contingency(truth, said)[expected[-1]]
    assert result.main == expected
    assert result.scores["system"][expected] == (one.f1 if main == "F1" else one.recall)


def test_right_and_wrong_are_no_labels():
    result = ne.report("labels", [1] * 300, [1, 1, 0] * 100)
    assert "baseline" not in " ".join(claim for claim in result.claims if claim.startswith("You"))
    assert 'use the task "scores"' in result.warnings[-1]


def test_padding_is_skipped():
    gold, output = [[-100, 3, 4], [3, 5, -100]], [[5, 3, 4], [3, 5, 4]]
    result = ne.report("labels", gold, output)
    assert (result.scores["system"]["accuracy"], result.errors) == (1, [])
    assert result.title.startswith("Labels: 4 items")


def test_series_are_paired_by_their_ids_or_refused():
    gold = pd.Series(list("aab"), index=list("xyz"))
    assert ne.report("labels", gold, gold[::-1]).scores["system"]["accuracy"] == 1
    with pytest.raises(ValueError, match="row number of item 1 differs"):
        ne.report("labels", pd.Series(list("aab")), pd.Series(list("aab"))[::-1])


def test_the_options_of_the_measures_reach_the_report():
    sets, found = [{"a"}, {"a", "b"}, set()], [{"a"}, {"b"}, {"c"}]
    assert ne.report("labels", sets, found).scores["system"]["micro-F1"] == 2 / 3
    eye = ne.report("labels", np.eye(3), np.ones((3, 3)), multilabel=True)
    assert eye.scores["system"]["micro-F1"] == 0.5
    gold, output = [1, 2, 3, 4, 5], [2, 2, 3, 5, 5]
    stars = ne.report("labels", gold, output, level="ordinal")
    assert stars.scores["system"][stars.main] == ne.cohen_kappa(gold, output, weights="quadratic")
    ranked = ne.report(
        "rankings", {"q": {"a": 1, "b": 2}}, {"q": {"a": 2, "b": 1}}, relevance_level=2
    )
    assert ranked.scores["system"]["MAP"] == 0.5
    gold, output = ["今天的火车晚点了"], ["今天的火车来了"]
    chinese = ne.report("translations", gold, output, tokenize="zh")
    assert chinese.scores["system"]["BLEU"] == ne.bleu(gold, output, tokenize="zh")
    assert ne.report("transcripts", gold, output).scores == {"system": {"CER": 0.25}}
