"""Files as students have them: the right pairing, or a message that names the cause."""

import numpy as np
import pandas as pd
import pytest

import nlpeval_lite as ne
from nlpeval_lite.data import course
from tests.reports.conftest import is_held_back, main_score

GOLD = "id,text,label\n1,good,pos\n2,bad,neg\n3,fine,pos\n4,poor,neg\n"
LINES = "pos\nneg\npos\npos\n"


def conllu(*sentences):
    blocks = []
    for comments, tagged in sentences:
        words = (token.split("/") for token in tagged.split())
        rows = [f"{n}\t{form}\t_\t{tag}" + "\t_" * 6 for n, (form, tag) in enumerate(words, 1)]
        blocks.append("\n".join([*(f"# {line}" for line in comments), *rows, "", ""]))
    return "".join(blocks)


@pytest.mark.parametrize(
    "system",
    [
        {"a_csv": "ID;Prediction\n4;pos\n3;pos\n1;pos\n2;neg\n"},
        {"a_tsv": "text\tmine\npoor\tpos\nbad\tneg\ngood\tpos\nfine\tpos\n"},
        {"a_csv": ",id,label,pred\n0,4,neg,pos\n1,3,pos,pos\n2,2,neg,neg\n3,1,pos,pos\n"},
        {"a_txt": "id,pred\n4,pos\n3,pos\n1,pos\n2,neg\n"},
        {"a_txt": LINES + "\n\n"},
        {"a_txt": "prediction\n" + LINES},
        {"a_csv": LINES},
        {"a_csv": "bert\n" + LINES},
        {"a_csv": "qid,pred\n4,pos\n3,pos\n2,neg\n1,pos\n"},
        {"a_csv": "ticket_id,pred\n4.0,pos\n3.0,pos\n2.0,neg\n1.0,pos\n"},
        {"a_csv": "input,pred\npoor,pos\nbad,neg\ngood,pos\nfine,pos\n"},
        {"a_json": '{"4": "pos", "3": "pos", "2": "neg", "1": "pos"}'},
        {"a_json": '["pos", "neg", "pos", "pos"]'},
    ],
)
def test_labels_in_many_shapes(files, system):
    result = ne.report("labels", *files(gold_csv=GOLD, **system))
    assert main_score(result) == 0.75
    assert result.errors[0].rows[1] == ["neg", "pos", "1", "4: poor"]


@pytest.mark.parametrize(
    ("system", "message"),
    [
        ({"a_csv": "id,pred\n1,pos\n2,neg\n3,pos\n5,pos\n"}, "'4' is in gold.csv but not in a.csv"),
        ({"a_csv": "id,pred\n1,pos\n2,neg\n3,pos\n4,pos\n4,neg\n"}, "'4' is in a.csv more often"),
        (
            {"a_csv": "id,text,pred\n1,bad,neg\n2,good,pos\n3,fine,pos\n4,poor,neg\n"},
            "text of item 1",
        ),
        ({"a_csv": "id,label,bert\n1,pos,pos\n2,neg,neg\n3,pos,pos\n4,neg,pos\n"}, "Which column"),
        ({"a_txt": "pos\nneg\npos\n"}, "gold.csv has 4 items but a.txt has 3"),
        ({"a_txt": "pos\n\npos\nneg\n"}, "has 4 items but a.txt has 3"),
        ({"a_txt": "1\n0\n1\n1\n"}, "No label is on both sides"),
        ({"a_txt": "so good pos\nbad neg\nfine pos\nso poor pos\n"}, "No label is on both sides"),
        ({"a_csv": "ticket_id,pred\n4,pos\n3,pos\n2,neg\n9,pos\n"}, "'1' is in gold.csv but not"),
        ({"a_csv": "rank,pred\n4,pos\n3,pos\n2,neg\n1,pos\n"}, "same numbers in another order"),
        ({"a_txt": '{"label": "pos"}\n' * 4}, "a.txt has JSON.*format=.None, 'json'"),
    ],
)
def test_labels_that_do_not_pair_up(files, system, message):
    with pytest.raises(ValueError, match=message):
        ne.report("labels", *files(gold_csv=GOLD, **system))


@pytest.mark.parametrize("name", ["row", "key", "file_name", "sample", "PassengerId"])
@pytest.mark.parametrize("column", ["label", "mood"])
def test_an_id_column_of_any_name(files, name, column):
    top = f"{name},{column}\n"
    paths = files(gold_csv=top + "x,a\ny,b\nz,b\n", a_csv=top + "z,b\ny,b\nx,a\n")
    assert main_score(ne.report("labels", *paths)) == 1
    assert main_score(ne.report("annotators", *files(b_csv=f"{name},A,B\n1,x,x\n2,y,y"))) == 1


def test_the_row_numbers_of_pandas_are_no_ids(files):
    paths = files(gold_csv=",label\n2,a\n0,b\n1,b\n", a_csv=",pred\n0,a\n1,b\n2,b\n")
    with pytest.raises(ValueError, match="row number of item 1 differs"):
        ne.report("labels", *paths)


def test_transcripts_in_tables_with_a_speaker(files):
    paths = files(
        gold_csv="id,speaker,text\n1,Ann,go up\n2,Bo,old mill\n",
        a_csv="id,speaker,text\n2,Bo,old\n1,Ann,go up\n",
    )
    result = ne.report("transcripts", *paths, groups="speaker")
    assert (main_score(result), result.unit) == (0.25, "group")


def test_one_table_with_sentences_that_restart_in_each_document(files):
    rows = [f"d{n // 4},{n // 2 % 2},w,{'NV'[n % 2]},N,V" for n in range(12)]
    [path] = files(all_csv="\n".join(["doc_id,sentence,word,gold,bert,crf", *rows]))
    for groups, unit, count in [(None, "document", 3), (False, "sentence", 6)]:
        result = ne.report(
            "labels", path, path, path, column=["gold", "bert", "crf"], groups=groups
        )
        assert (result.unit, result.intervals["crf"]["accuracy"].units) == (unit, count)


def test_conllu(files):
    one, two = (
        (["newdoc id = a", "sent_id = a1"], "we/P fish/V"),
        (["newdoc id = b", "sent_id = b1"], "fish/N swim/V"),
    )
    gold, moved, fresh, flat, split = files(
        gold_conllu=conllu(one, two),
        moved_conllu=conllu(two, (one[0], "we/P fish/N")),
        fresh_conllu=conllu((["newdoc", "sent_id = 1"], "We/P fish/N"), (["sent_id = 2"], two[1])),
        flat_txt="P\nN\nN\nV\n",
        split_conllu=conllu((one[0], "we/P fi/V sh/V"), two),
    )
    for system in (moved, fresh, flat):
        result = ne.report("labels", gold, system)
        assert (main_score(result), result.unit) == (0.75, "document")
    with pytest.raises(ValueError, match="Sentence 1 has 2 tokens in gold.conllu but 3.*'… fi sh'"):
        ne.report("labels", gold, split)


def test_spans_whose_tokens_differ(files):
    text = "-DOCSTART- O\n\nAda B-PER\nwrote O\n\nRome B-LOC\nfell O\n"
    paths = files(gold_txt=text, a_txt=text.replace("Rome B-LOC", "Roma O"))
    with pytest.raises(ValueError, match="sentence 2 differs.*'Rome fell'.*check=False"):
        ne.report("spans", *paths)
    result = ne.report("spans", *paths, check=False)
    assert (main_score(result), result.unit) == (2 / 3, "sentence")
    assert result.errors[0].rows[1] == ["2", "Rome (LOC)", ""]


def test_gold_and_output_in_one_conll_file(files):
    [path] = files(both_txt="Ada B-PER B-PER\nwrote O B-LOC\n")
    assert is_held_back(ne.report("spans", path, path))
    [plain] = files(gold_txt="Ada B-NP B-PER\nwrote B-VP O\n")
    assert "identical to the gold" in ne.report("spans", plain, plain).warnings[0]
    assert main_score(ne.report("spans", path, path, column=[1, 2])) == 2 / 3


def test_annotators(files):
    rows = [[1, 1, None], [2, 2, 1], [2, 2, 2], [1, 1, 1]]
    long = [
        f"{i},{who},{x}"
        for i, row in enumerate(rows)
        for who, x in zip("abc", row, strict=True)
        if x
    ]
    frame = pd.DataFrame(rows, columns=list("abc"))
    wide, remarked, tall, noted = files(
        wide_csv=frame.to_csv(),
        remarked_csv=frame.assign(Remarks=["hard", "", "easy", ""]).to_csv(),
        tall_csv="\n".join(["item,annotator,rating", *long]),
        noted_csv=frame.assign(level=["hard", "", "easy", ""]).to_csv(),
    )
    for data in (rows, frame, wide, remarked, tall):
        assert main_score(ne.report("annotators", data)) == ne.krippendorff_alpha(rows)
    with pytest.raises(ValueError, match="Nobody else gives any label of 'level'"):
        ne.report("annotators", noted)
    [scores] = ne.report("annotators", noted, column=["a", "c"]).scores.values()
    assert scores["Cohen's kappa"] == ne.cohen_kappa([2, 2, 1], [1, 2, 1])


def test_rankings(files):
    qrels, run = files(qrels_txt="q 0 a 1\nr 0 b 1\n", mine_txt="q Q0 a 1 2.5 mine\n")
    result = ne.report("rankings", qrels, run)
    assert result.scores["mine"]["MAP"] == 0.5
    assert result.errors[0].rows[1:] == [["r", "0.00", "1", "0"]]
    assert "lacks 1 query" in result.warnings[0]


@pytest.mark.parametrize(
    ("gold", "system"),
    [
        ("go up\nold mill\n\n", "go up\nold\n"),
        ("go up on\nnow\n", "go up on\n\n\n"),
    ],
)
def test_transcripts(files, gold, system):
    assert main_score(ne.report("transcripts", *files(gold_txt=gold, a_txt=system))) == 0.25


def test_several_references_and_a_lost_line(files):
    german = course.translation()
    first, second = map("\n".join, zip(*german.references, strict=True))
    lines = german.outputs["flan-t5-base"]
    *references, output, lost, mixed = files(
        one_txt=first + "\n\n",
        two_txt=second,
        a_txt="\n".join(lines),
        b_txt="\n".join(lines[:40] + lines[41:]) + "\n\n",
        c_txt="\n".join(sorted(lines)),
    )
    result = ne.report("translations", list(map(str, references)), output)
    assert main_score(result) == ne.bleu(german.references, lines)
    with pytest.raises(ValueError, match="shifted: item 41 of b.txt fits item 42"):
        ne.report("translations", references, lost)
    with pytest.raises(ValueError, match="out of order: item .* of c.txt"):
        ne.report("translations", references, mixed)
    with pytest.raises(ValueError, match="Only translations"):
        ne.report("transcripts", references, output)


def test_a_readers_warning_is_in_the_report_without_its_folder(files, tmp_path):
    result = ne.report("labels", *files(gold_csv="My data\n" + GOLD, a_txt=LINES))
    assert result.warnings[0].startswith("gold.csv, line 2: skipped the title")
    assert tmp_path.name not in result._repr_html_()


@pytest.mark.parametrize("ends", [("applause", "applause"), ("applause", "laughter")])
def test_a_word_in_brackets_is_no_id(files, ends):
    text = "thank you all ({})\nsee you soon ({})\n"
    paths = files(gold_txt=text.format(*ends), a_txt="thank you all\nsee you soon\n")
    assert main_score(ne.report("transcripts", *paths)) == 0.25


def test_a_wrong_guess_of_the_encoding_changes_no_score(tmp_path):
    text = "Její bratr žije ve městě\nkůň čte řeku\n"
    gold, output = tmp_path / "gold.txt", tmp_path / "a.txt"
    gold.write_bytes(text.encode())
    output.write_bytes(text.encode("cp852"))
    try:
        assert main_score(ne.report("transcripts", gold, output)) == 0
    except ValueError as error:
        assert "encoding=" in str(error)  # noqa: PT017
    assert main_score(ne.report("transcripts", gold, output, encoding=[None, "cp852"])) == 0


def test_a_column_name_applies_to_the_files_that_have_columns(files):
    paths = files(gold_csv="sentiment,topic\npos,a\nneg,b\npos,a\n", bert_txt="pos\npos\npos\n")
    assert main_score(ne.report("labels", *paths, column="sentiment")) == 2 / 3
    with pytest.raises(ValueError, match="No column is named 'sentiment'"):
        ne.report("labels", paths[1], paths[1], column="sentiment")


def test_one_blank_line_does_not_make_two_sentences(files):
    gold, output = ("\n".join([labels * 500] * 2) for labels in ("N\nV\n", "N\nN\n"))
    result = ne.report("labels", *files(gold_txt=gold, a_txt=output))
    assert result.title.startswith("Labels: 2,000 items, resampled by item")


def test_labels_as_programs_spell_them(files, tmp_path):
    [sheet] = files(a_csv="label\nTRUE\nFALSE\nTRUE\nTRUE\n")
    assert main_score(ne.report("labels", [True, False, True, False], sheet)) == 0.75
    np.savetxt(tmp_path / "b.txt", [1, 0, 12, 12])
    assert main_score(ne.report("labels", [1, 0, 12, 0], tmp_path / "b.txt")) == 0.75


def test_lists_of_labels_need_their_reading(files):
    paths = files(
        gold_json='[["a", "b"], ["a", "c"]]', a_csv="pred\n\"['b', 'a']\"\n\"['a', 'c']\"\n"
    )
    with pytest.raises(ValueError, match="multilabel=True.*multilabel=False"):
        ne.report("labels", *paths)
    scores = [main_score(ne.report("labels", *paths, multilabel=x)) for x in (True, False)]
    assert scores == [1, 0.5]
    paths = files(gold_txt="a|b\na\nb\n\na\n", a_txt="b|a\na\nb\na\na\n")
    assert main_score(ne.report("labels", *paths, multilabel=True)) == 10 / 11


@pytest.mark.parametrize(
    ("task", "gold", "output", "expected"),
    [
        ("labels", "True\nFalse\nFalse\nFalse", "True\nFalse\nFalse\nTrue", 0.75),
        ("labels", "id,gold\n007,a\n010,b", "id,pred\n10,b\n7,b", 0.5),
        ("transcripts", "w1 w2\nw3 w4", "w1 w2\nw3 w5", 0.25),
        ("answers", "12\n7\n3.5\n1999", "12\n8\n3.5\n1999", 0.75),
    ],
)
def test_files_with_one_reading(files, task, gold, output, expected):
    assert main_score(ne.report(task, *files(gold_txt=gold, a_txt=output))) == expected
