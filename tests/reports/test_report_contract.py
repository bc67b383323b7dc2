"""Formats are declared, what both sides share is text, and a few checks guard every pairing."""

import ast
import json
import re
from itertools import product

import numpy as np
import openpyxl
import pandas as pd
import pytest

import nlpeval_lite as ne
from tests.reports.conftest import is_held_back, main_score, sentences, with_errors
from tools.benchmark.genres import GENRES, UNSPACED, said_and_heard

GOLD = sentences(30)
HEARD = with_errors(GOLD)
WER = ne.wer(GOLD, HEARD)


def each(template, lines):
    return [template.format(n=n, text=text) for n, text in enumerate(lines, 1)]


def saved(files, gold, output, suffix="txt"):
    return files(**{f"gold_{suffix}": "\n".join(gold), f"a_{suffix}": "\n".join(output)})


def is_stopped(*arguments, **options):
    try:
        return is_held_back(ne.report(*arguments, **options))
    except ValueError as error:
        return "check=False" in str(error)


# ---- Clean files are scored


@pytest.mark.parametrize(
    "template",
    [
        "{n}. {text}.",
        "- {text}?",
        "Anna: {text}.",
        "{text:.3}: {text}",
        '"{text}"',
        "{text} (part {n})",
    ],
)
def test_an_edge_on_both_sides_is_text_and_the_report_says_so(files, template):
    gold, heard = each(template, GOLD), each(template, HEARD)
    result = ne.report("transcripts", *saved(files, gold, heard))
    assert main_score(result) == ne.wer(gold, heard)
    assert "the same edge" in result.warnings[0]
    assert result.claims[0].startswith("You can report")
    if "part" not in template:
        assert result.scores["a"]["WER without the edge"] == WER


def test_references_that_differ_only_in_their_edges():
    gold = [f"BA{n} is now boarding at gate {n % 7}" for n in range(30)]
    heard = [line.replace("now ", "") if n % 3 else line for n, line in enumerate(gold)]
    assert ne.report("transcripts", gold, heard).claims[0].startswith("You can report")


@pytest.mark.parametrize("genre", GENRES)
def test_repetitive_text_of_any_genre_or_script_is_scored(files, genre):
    task = "translations" if genre in UNSPACED else "transcripts"
    result = ne.report(task, *saved(files, *said_and_heard(genre, 60)))
    assert result.claims[0].startswith("You can report")


@pytest.mark.parametrize("suffix", ["txt", "csv"])
@pytest.mark.parametrize(
    "labels",
    [
        ["Cause-Effect(e1,e2)", "Cause-Effect(e2,e1)", "Part-Whole(e1,e2)"],
        ["2,125", "3,250", "4,125"],
        ["PRP", "PRP$", ",", "."],
        ["-1", "1", "0"],
        ["very good", "very bad", "not sure"],
    ],
)
def test_labels_are_taken_as_they_are(files, labels, suffix):
    gold = ["rare", *labels * 10]
    output = [labels[0], *gold[1:]]
    quoted = ([f'"{x}"' if suffix == "csv" else x for x in side] for side in (gold, output))
    assert main_score(ne.report("labels", *saved(files, *quoted, suffix))) == 1 - 1 / len(gold)


@pytest.mark.parametrize("names", [["transcript"] * 2, ["said", "whisper"], ["0"] * 2, []])
def test_a_table_of_one_column(files, names):
    gold, heard = (top + side for top, side in [(names[:1], GOLD), (names[1:], HEARD)])
    assert main_score(ne.report("transcripts", *saved(files, gold, heard, "csv"))) == WER


def test_a_column_is_asked_for_in_any_case(files):
    paths = files(gold_csv="GOLD,genre\na,x\nb,y\na,x\nb,y", a_csv="pred\na\nb\na\na")
    assert main_score(ne.report("labels", *paths, column="gold")) == 0.75


# ---- Content never chooses a measure


def test_numeric_labels_have_an_order_only_if_that_is_said():
    gold, output = [2, 3, 4, 5] * 25, [2, 3, 4, 5] * 20 + [1, 2, 5, 4] * 5
    assert ne.report("labels", gold, output).scores["system"]["accuracy"] == 0.8
    near, far = ([2, 3, 4, 5] * 15 + x * 10 for x in ([3, 2, 5, 4], [5, 5, 2, 2]))
    assert {ne.report("labels", gold, *x).main for x in [(near, far), (far, near)]} == {"accuracy"}
    ordered = ne.report("labels", gold, output, far, level="ordinal")
    assert main_score(ordered) == ne.cohen_kappa(gold, output, weights="quadratic")
    assert ordered.comparisons["weighted kappa"].first_leads


def test_annotators_numbers_are_codes_unless_a_level_is_given():
    codes = np.random.default_rng(0).integers(3, size=(60, 3)) + np.arange(60)[:, None] % 5 + 1
    table = pd.DataFrame(codes, columns=["human1", "human2", "gpt4"])
    result = ne.report("annotators", table)
    [scores] = result.scores.values()
    assert main_score(result) == pytest.approx(ne.krippendorff_alpha(codes))
    assert scores["ordinal alpha"] == pytest.approx(ne.krippendorff_alpha(codes, level="ordinal"))
    assert re.search("codes with no order.*steps on a scale", result.warnings[0])
    assert ne.report("annotators", table, level="ordinal").main == "ordinal alpha"
    assert "pass level='interval'" in ne.report("annotators", table / 2).warnings[0]


# ---- Faulty output never gets "You can report"

FAULTS = {
    "shifted": HEARD[1:] + HEARD[:1],
    "a lost line": HEARD[:9] + HEARD[10:] + ["eh"],
    "sorted": sorted(HEARD),
    "numbered": each("{n}. {text}", HEARD),
    "prefixed": each("Here is the translation: {text}", HEARD),
    "a third prefixed": each("Sure, {text}", HEARD[:10]) + HEARD[10:],
    "many speakers": [f"{x[:3]}: {x}" for x in HEARD],
    "quoted": each("“{text}”", HEARD),
    "special tokens": each("{text}</s>", HEARD),
    "time stamps": each("[00:{n}.50] {text}", HEARD),
    "scores": each("{text} -0.{n}", HEARD),
    "subwords": [x.replace("a", "a@@ ") for x in HEARD],
    "escapes": [x.replace("e", "&#39;") for x in HEARD],
    "cut off": HEARD[:21] + [""] * 9,
    "some calls failed": [x if n % 10 else "Error 429: slow down" for n, x in enumerate(HEARD)],
    "stuck on a line": HEARD[:22] + HEARD[21:22] * 8,
    "a part of another set": HEARD[:24] + sentences(6, seed=1),
    "the last three shifted": HEARD[:27] + HEARD[28:] + ["eh"],
    "cut at a word limit": [" ".join(x.split()[:6]) for x in HEARD],
    "cut at a character limit": [x[:29] for x in HEARD],
    "in capitals": [x.upper() for x in HEARD],
    "lost letters": [x.replace("e", "\ufffd") for x in HEARD],
    "after the source": [f"{x[::-1]} {x}" for x in HEARD],
    "the source": [x[::-1].upper() + "o" for x in sentences(30, seed=1)],
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_files_tables_and_memory(files, fault):
    output, ids = FAULTS[fault], list(range(30))
    mixed = pd.DataFrame({"id": ids, "prediction": output}).sample(frac=1, random_state=0)
    for data in [
        (GOLD, output),
        saved(files, GOLD, [*output, ""]),
        [{"reference": GOLD, "prediction": output}],
        ({"id": ids, "reference": GOLD}, mixed),
    ]:
        assert is_stopped("translations", *data)
    assert main_score(ne.report("transcripts", GOLD, output, check=False)) > WER


def test_a_few_lines_can_be_faulty_too():
    assert is_held_back(ne.report("transcripts", GOLD[:4], each("{n}. {text}", HEARD[:4])))
    assert is_held_back(ne.report("translations", GOLD[:10], sentences(10, seed=1)))


def test_the_first_releases_name_for_check():
    assert main_score(ne.report("transcripts", GOLD, FAULTS["sorted"], check_words=False)) > WER


def test_two_misplaced_lines_are_only_mentioned():
    result = ne.report("transcripts", GOLD, [HEARD[9], *HEARD[1:9], HEARD[0], *HEARD[10:]])
    assert result.warnings[0].startswith("A few lines may be misplaced: item 1 of system")
    assert result.claims[0].startswith("You can report")


def test_a_faulty_system_holds_back_the_comparison_but_not_its_rival():
    result = ne.report("transcripts", GOLD, HEARD, FAULTS["cut off"], names=["good", "cut"])
    allowed = [claim for claim in result.claims if claim.startswith("You can ")]
    assert [claim.split(" for ")[-1][:4] for claim in allowed] == ["good"]
    assert [table.title[:6] for table in result.tables] == ["Scores"]


def test_a_second_reference_is_checked_too(files):
    paths = files(one_txt="\n".join(GOLD), two_txt="\n".join(FAULTS["shifted"]))
    assert is_stopped("translations", paths, HEARD)
    assert is_stopped("translations", paths[::-1], HEARD)


@pytest.mark.parametrize(
    ("task", "text"),
    [
        ("scores", "id,comet\n1,0.5\n2,0.1\nMittelwert,0.3"),
        ("labels", "gold,pred\n" + "1,0\n2,1\n3,2\n" * 9),
        ("labels", "gold,pred\n" + "a,a\nnan,b\nb,b\n" * 9),
        ("scores", "id,model,bleu\n1,a,0.5\n2,a,0\n3,a,0.3\n1,b,41\n2,b,0\n3,b,20"),
        ("annotators", "a,b\nx,x\ny,NA\nx,y\ny,y"),
        ("answers", "question,answer,pred\n" + "".join(f"{x},{x[:3]}o,{x}\n" for x in GOLD)),
    ],
)
def test_other_causes_come_first(files, task, text):
    assert is_held_back(ne.report(task, *files(a_csv=text)))


@pytest.mark.parametrize("tops", [["intent", "intent"], ["mood", "bert"]])
def test_a_name_above_labels_is_no_item(files, tops):
    gold, output = [tops[0], *"NV" * 9], [tops[1], *"NVN" * 6]
    assert is_held_back(ne.report("labels", *saved(files, gold, output)))
    with_rare_labels = saved(files, [*gold, "X"], [*output, "X"])
    assert ne.report("labels", *with_rare_labels).claims[0].startswith("You can report")


def test_swapped_tables():
    gold, output = {"reference": GOLD}, {"prediction": HEARD}
    assert is_held_back(ne.report("transcripts", output, gold))
    assert not ne.report("transcripts", {"output": GOLD}, {"answer": HEARD}).warnings


def test_a_large_gap_on_one_scale_is_claimed():
    for low, high in [([0, 0, 0, 1], [3, 9, 4, 7]), ([0.001, 0.002] * 2, [0.9, 0.8] * 2)]:
        assert not ne.report("scores", low * 20, high * 20).warnings


def test_systems_whose_files_differ_only_in_their_suffix(files):
    paths = files(test_ref="\n".join(GOLD), test_bart="\n".join(HEARD), test_t5="\n".join(HEARD))
    assert list(ne.report("transcripts", *paths).scores) == ["test.bart", "test.t5"]


@pytest.mark.parametrize("order", [1, -1], ids=["by rank", "by document"])
def test_a_run_with_negated_scores(files, order):
    rows = [f"q{q} Q0 d{9 - n} {n} {n - 9} mine" for q in range(20) for n in range(1, 9)][::order]
    qrels, run = files(q_txt="".join(f"q{q} 0 d8 1\n" for q in range(20)), a_txt="\n".join(rows))
    with pytest.raises(ValueError, match="scores of a.txt rise with its ranks"):
        ne.report("rankings", qrels, run)
    without_ranks = {query: dict(scores) for query, scores in ne.read_run(run).items()}
    assert is_held_back(ne.report("rankings", qrels, without_ranks))


# ---- A message's advice works


def advised(message):
    """The first options that a message gives."""
    sentence = re.search(r"(?:[Pp]ass|as in) (\w+=.*?)\.(?: [A-Z]|$)", message)[1]
    pairs = (option.split("=") for option in sentence.split(" and "))
    return {name: ast.literal_eval(value) for name, value in pairs}


LAYOUTS = {
    "plain": "{text}",
    "JSON": '{{"text": "{text}"}}',
    "tabbed ids": "{n}\t{text}",
    "columns": "die Quelle\t{text}",
    "ids in front": "spk1_{n} {text}",
    "ids in capitals": "LJ001-000{n} {text}",
    "ids behind": "{text} (an4{n}-fcaw-b)",
}


@pytest.mark.parametrize(
    ("gold", "output"),
    [pair for name in list(LAYOUTS)[1:] for pair in product([name, "plain"], [name])]
    + [("JSON", "columns"), ("tabbed ids", "JSON")],
)
def test_the_advice_on_a_format_gives_the_clean_score(files, gold, output):
    paths = saved(files, each(LAYOUTS[gold], GOLD), each(LAYOUTS[output], HEARD))
    try:
        message = ne.report("transcripts", *paths).warnings[0]
    except ValueError as error:
        message = str(error)
    assert main_score(ne.report("transcripts", *paths, **advised(message))) == WER


@pytest.mark.parametrize("gold", ["JSON", "tabbed ids", "columns"])
@pytest.mark.parametrize("names", [["id,time,whisper"], []])
def test_one_message_settles_a_format_and_a_column(files, gold, names):
    rows = names + each("{n},0.5,{text}", HEARD)
    paths = files(gold_txt="\n".join(each(LAYOUTS[gold], GOLD)), a_csv="\n".join(rows))
    with pytest.raises(ValueError, match="not plain lines.*Which column of a.csv") as refusal:
        ne.report("transcripts", *paths)
    assert main_score(ne.report("transcripts", *paths, **advised(str(refusal.value)))) == WER


@pytest.mark.parametrize(
    ("gold", "output"),
    [
        ("we N\ngo V\nup V\n\nso N", "we N\ngo V\nup N\n\nso N"),
        ("1 N\n2 V\n3 V\n4 N", "4,N\n3,N\n2,V\n1,N"),
        ("id,mood,genre\n1,N,x\n2,V,x\n3,V,y\n4,N,y", "id,time,bert\n1,3,N\n2,1,V\n3,4,N\n4,1,N"),
    ],
)
def test_the_advice_on_labels_gives_the_clean_score(files, gold, output):
    paths = files(gold_txt=gold, a_txt=output)
    with pytest.raises(ValueError, match="column|ids") as refusal:
        ne.report("labels", *paths)
    assert main_score(ne.report("labels", *paths, **advised(str(refusal.value)))) == 0.75


@pytest.mark.parametrize(
    "tops", list(product([["German\tEnglish"], []], [["German\tmy model"], []]))
)
@pytest.mark.parametrize("task", ["transcripts", "labels"])
def test_the_advice_on_columns_never_scores_their_names(files, task, tops):
    sides = (GOLD, HEARD) if task == "transcripts" else (list("NV" * 15), list("NVN" * 10))
    rows = (top + each("Satz {n}\t{text}", side) for top, side in zip(tops, sides, strict=True))
    paths = saved(files, *rows)
    with pytest.raises(ValueError, match="has columns") as refusal:
        ne.report(task, *paths)
    result = ne.report(task, *paths, **advised(str(refusal.value)))
    assert main_score(result) == main_score(ne.report(task, *sides))
    assert result.claims[0].startswith("You can report")


def test_a_first_item_that_looks_like_names(files):
    rows = ["Danke\tThanks", *each("Satz {n}\t{text}", GOLD)]
    paths = saved(files, rows, ["Thanks", *HEARD])
    with pytest.raises(ValueError, match="first line is an item, and not names, give -1"):
        ne.report("transcripts", *paths)
    result = ne.report("transcripts", *paths, column=[-1, None])
    assert main_score(result) == ne.wer(["Thanks", *GOLD], ["Thanks", *HEARD])


def test_the_advice_on_spans_names_no_option_of_labels():
    with pytest.raises(ValueError, match=r"on the gold tokens\.$"):
        ne.report("spans", [["B-PER", "O"]], [["B-PER", "I-PER", "O"]])


def test_alternatives_of_one_word():
    first, second = ["sofa", "lorry", "flat"], ["couch", "truck", "apartment"]
    gold, output = (
        list(zip(first, second, strict=True)),
        ["long soft sofa", "big red truck", "flat"],
    )
    with pytest.raises(ValueError, match="looks like tokens") as refusal:
        ne.chrf(gold, output)
    expected = ne.chrf(gold, output, **advised(str(refusal.value)))
    with pytest.raises(ValueError, match="looks like tokens") as refusal:
        ne.report("translations", gold, output)
    listed = ne.report("translations", gold, output, **advised(str(refusal.value)))
    in_columns = ne.report("translations", {"ref1": first, "ref2": second}, output)
    assert listed.scores["system"]["chrF"] == in_columns.scores["system"]["chrF"] == expected


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{n}\n00:00:{n},000 --> 00:00:{n},900\n{text}\n", "subtitles"),
        ('<seg id="{n}">{text}</seg>', "markup"),
        ("{n} ||| {text} ||| 0.5", "columns"),
    ],
)
def test_a_format_that_no_option_reads(files, template, cause):
    paths = saved(files, each(template, GOLD), each(template, HEARD))
    with pytest.raises(ValueError, match=f"gold.txt has {cause}.*Keep only the text") as refusal:
        ne.report("transcripts", *paths)
    assert 0 < main_score(ne.report("transcripts", *paths, **advised(str(refusal.value)))) < WER


# ---- Answers


@pytest.mark.parametrize(
    ("gold", "output", "expected"),
    [
        ("3.5", "35", 0),
        ("-4", "4", 0),
        ("about 1/2 mile", "about 12 mile", 0),
        ("A", "", 0),
        ("1,000", "1000.", 1),
        ("−4", "-4.0", 1),
        ("A", "(a)", 1),
    ],
)
def test_different_numbers_are_never_equal(gold, output, expected):
    result = ne.report("answers", ["Oslo", "the Nile", gold], ["oslo", "Nile", output])
    assert main_score(result) == (2 + expected) / 3


def test_answers_that_are_numbers():
    years = list(range(1980, 2020))
    result = ne.report("answers", years, [float(year + year % 2) for year in years])
    assert result.claims[0].startswith("You can report exact match 0.50")
    assert is_stopped("answers", years, each("{n}. {text}", years))


def test_chinese_answers_go_by_characters():
    result = ne.report("answers", ["北京大学"], ["北京大学图书馆。"])
    assert result.scores["system"]["token F1"] == pytest.approx(8 / 11)


def test_every_answer_of_squad_counts(files):
    answers = [[{"text": x, "answer_start": 0} for x in one] for one in (["UK", "Britain"], [])]
    rows = [{"id": f"q{n}", "question": "?", "answers": x} for n, x in enumerate(answers)]
    hub = [x | {"answers": {"text": [one["text"] for one in x["answers"]]}} for x in rows]
    whole = {"version": "v2.0", "data": [{"title": "T", "paragraphs": [{"qas": rows}]}]}
    texts = {
        "rows_json": json.dumps(rows),
        "hub_json": json.dumps(hub),
        "dev_json": json.dumps(whole),
    }
    for gold in [*files(**texts), rows, pd.DataFrame(hub)]:
        assert main_score(ne.report("answers", gold, {"q1": "", "q0": "Britain"})) == 1


# ---- Spreadsheets and limits


@pytest.mark.parametrize(
    ("value", "message"),
    [("#N/A", "holds an error"), ('=IF(1,"N","V")', "has a formula"), (None, "is merged")],
)
def test_a_cell_with_no_value_is_named_if_its_column_is_used(tmp_path, value, message):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    for row in [["gold", "pred", "spare"], ["N", "N", "N"], ["V", "V", "V"], ["V", "N", value]]:
        book.active.append(row)
    if value is None:
        book.active.merge_cells("C3:C4")
    book.save(path)
    assert main_score(ne.report("labels", path)) == 2 / 3
    with pytest.raises(ValueError, match=f"cell C4 {message}"):
        ne.report("labels", path, column=["spare", "pred"])
    with pytest.raises(ValueError, match=f"cell C4 {message}"):
        ne.read_table(path)


def test_one_refusal_names_both_edges():
    with pytest.raises(ValueError, match="start with") as refusal:
        ne.report("transcripts", GOLD, each("<s> {text} </s>", HEARD))
    assert "'<s>'" in str(refusal.value)
    assert "/s>'" in str(refusal.value)


def test_an_annotator_who_writes_capitals_is_told_about_the_spelling():
    labels = ["fair", "unfair", "fair"] * 7
    with pytest.raises(ValueError, match="differ only in case"):
        ne.report("annotators", {"ann": labels, "bo": labels, "cy": list(map(str.title, labels))})


@pytest.mark.parametrize("shift", [0, 1, -1])
def test_queries_numbered_from_another_start_get_no_claim(shift):
    qrels = {str(n): {f"d{n}a": 1, f"d{n}b": 1} for n in range(1, 21)}
    run = {str(n + shift): {f"d{n}a": 3, "other": 2, f"d{n}b": 1} for n in range(1, 21)}
    result = ne.report("rankings", qrels, run)
    assert is_held_back(result) if shift else not result.warnings


def test_limits(monkeypatch):
    monkeypatch.setattr("nlpeval_lite.measures._counting.alignment.MAX_WORDS", 20)
    with pytest.raises(ValueError, match="has 24 characters"):
        ne.report("transcripts", GOLD, HEARD)
    monkeypatch.delattr("nlpeval_lite.reports.build.score")
    with pytest.raises(ValueError, match="101 systems, and the limit is 100"):
        ne.report("labels", *[["N", "V"]] * 102)
