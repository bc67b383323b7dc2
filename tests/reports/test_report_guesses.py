"""A guess may refuse; it may never change a score."""

import json

import numpy as np
import pandas as pd
import pytest

import nlpeval_lite as ne
from tests.reports.conftest import main_score

GOLD = ["the ferry leaves at six", "rain fell on the bridge", "we sell fresh bread daily"]
HEARD = ["the ferry leaves at ten", "rain fell on a bridge", "we sell fresh bread daily"]
WER = 2 / 15


def each(template):
    return lambda lines: "".join(
        template.format(n=n, text=x) + "\n" for n, x in enumerate(lines, 1)
    )


@pytest.mark.parametrize(
    ("wrapped", "cause"),
    [
        (each('{{"text": "{text}"}}'), "JSON"),
        (each("{{'text': '{text}'}}"), "JSON"),
        (json.dumps, "JSON"),
        (lambda lines: json.dumps(lines, indent=1), "JSON"),
        (each("{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n"), "subtitles"),
        (each("0:00:0{n}.000,0:00:0{n}.900\n{text}\n"), "subtitles"),
        (each("[00:0{n}.50]{text}"), "time stamps"),
        (each("Dialogue: 0,0:00:0{n}.00,0:00:0{n}.90,Default,,{text}"), "subtitles"),
        (each("0:0{n} {text}"), "time stamps"),
        (each("call 1 ann {n}.00 {n}.90 {text}"), "time stamps"),
        (each('<seg id="{n}">{text}</seg>'), "markup"),
        (each("<pad> {text}</s>"), "markup"),
        (lambda lines: "\n".join(["```", *lines, "```"]), "markup"),
        (each("{n}. {text}"), "numbering"),
        (each("({n}) {text}"), "numbering"),
        (each("{n} {text}"), "numbers"),
        (each("- {text}"), "bullets"),
        (each("{text} ({n})"), "marks behind"),
        (each("Sentence {n} - {text}"), "separator"),
        (each("# sentence {n}\n{text}"), "headings"),
        (each("{n}\n{text}\n"), "headings"),
        (each(">>fr<< {text}"), "marks"),
        (each("b'{text}'"), "marks"),
        (each("die Quelle = {text}"), "columns|separator"),
        (each("Speaker {n}: {text}"), "speakers"),
        (each("[CLS] {text} [SEP]"), "special tokens"),
        (each('"{text}"'), "marks"),
        (each("die Quelle\t{text}"), "columns|separator"),
        (each("die Quelle ||| {text}"), "columns|separator"),
        (each("{n},{text}"), "columns|separator"),
        (each("H-{n}\t-0.{n}\t{text}"), "columns|separator"),
        (each("so ▁{text}"), "subwords"),
        (each("spk1 {text}"), "ids"),
        (each("{text} (ann_a)"), "marks behind"),
        (lambda lines: "\n".join(["reference", *lines]), "column's name"),
    ],
)
def test_text_with_something_around_it_is_refused(files, wrapped, cause):
    paths = files(gold_txt=wrapped(GOLD), a_txt=wrapped(HEARD))
    with pytest.raises(ValueError, match=f"gold.txt.*({cause}).*format='(lines|ids)'"):
        ne.report("transcripts", *paths)


@pytest.mark.parametrize(
    ("wrapped", "suffix", "options"),
    [
        (each('{{"id": {n}, "text": "{text}"}}'), "jsonl", {}),
        (each('{{"a": {{"b": "{text}"}}, "n": {n}}}'), "txt", {"format": "json", "column": "a.b"}),
        (json.dumps, "json", {}),
        (each("{n}. {text}"), "txt", {"format": "ids"}),
        (each("{n}\t{text}"), "txt", {}),
        (each("1272-128104-000{n} {text}"), "txt", {}),
        (each("die Quelle {n}\t{text}"), "txt", {"column": -1}),
        (lambda x: "de\ten\n" + each("Satz {n}\t{text}")(x), "txt", {"column": "en"}),
    ],
)
def test_the_suffix_or_an_option_settles_it(files, wrapped, suffix, options):
    paths = files(**{f"gold_{suffix}": wrapped(GOLD), f"a_{suffix}": wrapped(HEARD)})
    result = ne.report("transcripts", *paths, **options)
    assert main_score(result) == WER
    assert result.first.rows[1:] == [["gold", GOLD[0]], ["a", HEARD[0]]]


@pytest.mark.parametrize("ends", [("applause", "applause"), ("applause", "laughter")])
def test_a_word_in_brackets_is_no_id(files, ends):
    text = "thank you all ({})\nsee you soon ({})\n"
    paths = files(gold_txt=text.format(*ends), a_txt="thank you all\nsee you soon\n")
    assert main_score(ne.report("transcripts", *paths)) == 0.25


def test_lines_as_they_stand(files):
    paths = files(gold_txt="1. go up\n2. old mill\n", a_txt="1. go up\n2. old\n")
    assert main_score(ne.report("transcripts", *paths, format="lines")) == 1 / 6


def test_a_table_of_sentences_with_no_names_keeps_its_first_row(files):
    paths = files(gold_csv="\n".join(GOLD), a_csv="\n".join(HEARD))
    with pytest.raises(ValueError, match="names or data"):
        ne.report("transcripts", *paths)
    assert main_score(ne.report("transcripts", *paths, column=0)) == WER


def test_labels_are_not_scored_as_transcripts(files):
    with pytest.raises(ValueError, match="gold.txt has labels such as 'pos'"):
        ne.report("transcripts", *files(gold_txt="pos\nneg\n", a_txt="pos\npos\n"))


@pytest.mark.parametrize("first_letter", [0x4E00, 0x0E01], ids=["Han", "Thai"])
@pytest.mark.parametrize("lost", [1, 2])
def test_a_lost_line_in_a_script_with_no_spaces(files, first_letter, lost):
    lines = [
        "".join(map(chr, x))
        for x in np.random.default_rng(0).integers(40, size=(30, 20)) + first_letter
    ]
    shifted = lines[:9] + lines[9 + lost :] + [""] * lost
    paths = files(gold_txt="\n".join(lines), a_txt="\n".join(shifted) + "\n")
    with pytest.raises(ValueError, match="From about line 10"):
        ne.report("translations", *paths, tokenize="char")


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
    with pytest.raises(ValueError, match="none is 'sentiment'"):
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


RATINGS = np.random.default_rng(0).integers(3, size=(60, 3)) + np.arange(60)[:, None] % 3
WIDE = pd.DataFrame(RATINGS, columns=["ann", "bo", "cy"])


@pytest.mark.parametrize("who", ["rater_id", "WorkerId", "judge", "Annotator Name"])
def test_a_row_for_each_rating(files, who):
    long = WIDE.melt(var_name=who, value_name="rating", ignore_index=False).assign(seconds=7)
    result = ne.report("annotators", *files(a_csv=long.to_csv(index_label="item")))
    assert result.main == "ordinal alpha"
    [scores] = result.scores.values()
    assert scores["ordinal alpha"] == ne.krippendorff_alpha(RATINGS, level="ordinal")
    assert scores["Krippendorff's alpha"] == ne.krippendorff_alpha(RATINGS)


def test_a_column_that_is_no_annotator(files):
    def alpha(table):
        return main_score(ne.report("annotators", *files(a_csv=table.to_csv(index=False))))

    votes = WIDE.mode(axis=1)[0]
    assert alpha(WIDE.assign(majority=votes)) == alpha(WIDE)
    numbered = WIDE.set_axis(["r1", "r2", "r3"], axis=1)
    long = WIDE.set_axis([1, 2, 3], axis=1).melt(var_name="x", ignore_index=False)
    for table, column in [
        (WIDE.assign(gold=WIDE.ann), "gold"),
        (WIDE.assign(verdict=votes), "verdict"),
        (numbered.assign(effort=WIDE.ann), "effort"),
        (long.reset_index(names="item"), "x"),
        (WIDE.assign(verdict=WIDE.mean(axis=1).round().astype(int)), "verdict"),
        (pd.DataFrame({"pos": [3, 1, 0, 2], "neg": [0, 2, 1, 1], "neu": [0, 0, 2, 0]}), "pos"),
    ]:
        with pytest.raises(ValueError, match=f"Is the column '{column}' of a.csv an annotator"):
            alpha(table)


@pytest.mark.parametrize(
    ("task", "text", "message"),
    [
        (
            "scores",
            "id,comet\n1,0.5\n2,0.1\nAverage,0.3\n",
            "row 'Average' of a.csv looks like no item",
        ),
        (
            "annotators",
            "item,a,b\nx,1,2\ny,2,2\nTotal,3,4\n",
            "row 'Total' of a.csv looks like no item",
        ),
        ("labels", "gold,pred\npos,Pos.\nneg,neg\npos,pos\n", "'Pos.' and 'pos'.*check_words"),
        ("annotators", "a,b\npos,Pos\nneg,neg\npos,pos\nneg,pos", "'Pos' and 'pos'"),
        ("translations", "ref,hyp\ngo up,<s>go up</s>\nbe off,<s>be</s>\n", "has markup"),
        ("translations", "ref,hyp\ngo up,\nbe off,\n", "'hyp' of a.csv is empty"),
    ],
)
def test_cells_that_are_not_what_they_seem(files, task, text, message):
    with pytest.raises(ValueError, match=message):
        ne.report(task, *files(a_csv=text))


@pytest.mark.parametrize(
    ("task", "texts", "options", "message"),
    [
        ("labels", ["1 0 0\n0 1 0\n0 0 1\n" * 3] * 2, {}, "made of other labels"),
        ("labels", ["file,gold\nx,a\ny,b\nz,a", "file,pred\nz,a\ny,b\nw,b"], {}, "'x' is in"),
        ("labels", ["id,mood\n1,a\n2,b", "id,mood,pred\n1,a,a\n2,b,a"], {"column": "mood"}, "both"),
        ("translations", ["de\ten\n" + "a b\tc d\n" * 3] * 2, {"column": -1}, "'en', at the top"),
        ("answers", ["Oslo|Christiania\nRome\nBern", "Oslo\nRome\nBern"], {}, "several gold"),
        ("scores", ["0.5\n\n0.3\n"] * 2, {}, "Line 2 of gold.txt has no score"),
    ],
)
def test_files_with_two_readings(files, task, texts, options, message):
    with pytest.raises(ValueError, match=message):
        ne.report(task, *files(gold_txt=texts[0], a_txt=texts[1]), **options)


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


def in_cells(files, name, texts):
    return files(**{f"{name}_csv": pd.DataFrame({"text": texts}).to_csv()})[0]


@pytest.mark.parametrize("holder", [in_cells, lambda _files, _name, texts: texts])
@pytest.mark.parametrize(
    ("template", "may_be_text"),
    [
        ("{n}. {text}", False),
        ("utt{n} {text}", False),
        ("[CLS] {text} [SEP]", False),
        ("die Quelle\t{text}", False),
        ("Speaker {n}: {text}", True),
        ("- {text}", True),
        ("BA10{n} {text}", True),
    ],
)
def test_a_mark_in_cells_or_memory_is_text_only_on_both_sides(files, holder, template, may_be_text):
    gold, heard = (each(template)(texts).splitlines() for texts in (GOLD, HEARD))

    def score(*sides):
        data = map(holder, [files] * 2, ["gold", "a"], sides)
        return main_score(ne.report("transcripts", *data))

    for sides in [(GOLD, heard), (gold, HEARD)] + ([] if may_be_text else [(gold, heard)]):
        with pytest.raises(ValueError, match="as it stands"):
            score(*sides)
    if may_be_text:
        assert score(gold, heard) == ne.wer(gold, heard)


@pytest.mark.parametrize("code", ["BA10{n}", "ba10{n}", "F-1{n}", "Q{n}", "199{n}", "N12{n}AB"])
def test_a_first_word_that_could_be_spoken_is_not_taken_for_an_id(files, code):
    wrapped = each(code + " {text}")
    paths = files(gold_txt=wrapped(GOLD), a_txt=wrapped(HEARD))
    with pytest.raises(ValueError, match="numbers or ids"):
        ne.report("transcripts", *paths)
    assert main_score(ne.report("transcripts", *paths, format="lines")) == 2 / 18
    assert main_score(ne.report("transcripts", *paths, format="ids")) == WER


@pytest.mark.parametrize(
    "code", ["u{n}", "utt4{n}", "/data/a{n}.wav", "fad_si7{n}", "LJ001-00{n}", "an4{n}-fcaw-b"]
)
@pytest.mark.parametrize("layout", ["CODE {text}", "{text} (CODE)"])
def test_the_ids_of_speech_corpora_are_read(files, code, layout):
    gold, heard = map(each(layout.replace("CODE", code)), (GOLD, HEARD))
    paths = files(gold_txt=gold, a_txt="\n".join(heard.splitlines()[::-1]))
    assert main_score(ne.report("transcripts", *paths)) == WER


def test_an_id_in_front_beats_a_year_behind(files):
    wrapped = each("utt{n} {text} (200{n})")
    paths = files(gold_txt=wrapped(GOLD), a_txt=wrapped(HEARD))
    assert main_score(ne.report("transcripts", *paths, format="ids")) == 2 / 18


@pytest.mark.parametrize(
    ("vocabulary", "length"), [(["go on", "be off"], 1), (list("abcdefgh"), 6)]
)
def test_a_poor_system_with_few_words_is_not_out_of_step(vocabulary, length):
    words = np.random.default_rng(0).choice(vocabulary, (2, 1000, length))
    gold, heard = (list(map(" ".join, side)) for side in words)
    assert main_score(ne.report("transcripts", gold, heard)) == ne.wer(gold, heard)


def test_a_column_with_a_name_of_its_own(files):
    paths = files(gold_csv="mood\na\nb\na\nb", a_csv="bert\na\nb\nb\nb")
    with pytest.raises(ValueError, match="pass column=.'mood', 'bert'."):
        ne.report("labels", *paths)
    assert main_score(ne.report("labels", *paths, column=["mood", "bert"])) == 0.75


def test_a_first_token_that_is_also_a_usual_name(files):
    gold = "Source\tN\ncode\tN\n\nruns\tV\nwell\tA\n"
    paths = files(gold_txt=gold, a_txt=gold.replace("Source\tN", "Source\tV"))
    assert main_score(ne.report("labels", *paths)) == 0.75


@pytest.mark.parametrize(
    "template",
    [
        "**Translation:** {text}",
        "“{text}”",
        "`{text}`",
        "('{text}',)",
        "INFO:root:{text}",
        "\\boxed{{{text}}}",
        "{text},,",
        "it&#39;s {text}",
        "cafÃ© {text}",
    ],
)
def test_any_mark_that_only_one_side_has_is_refused(template):
    marked = each(template)(HEARD).splitlines()
    with pytest.raises(ValueError, match="system has .*Keep only the text"):
        ne.report("transcripts", GOLD, marked)
    assert main_score(ne.report("transcripts", GOLD, marked, format="lines")) > WER


def test_quotes_that_a_writer_of_csv_added(files):
    gold = [*GOLD, "well, we go", "so, it is"]
    paths = files(gold_txt="\n".join(gold), a_txt=pd.Series(gold).to_csv(index=False, header=False))
    with pytest.raises(ValueError, match="a.txt has the quotes of CSV"):
        ne.report("transcripts", *paths)


def test_names_above_plain_lines(files):
    gold, heard = "\n".join(["Ground Truth", *GOLD]), "\n".join(["Whisper output", *HEARD])
    with pytest.raises(ValueError, match="Is 'Ground Truth'"):
        ne.report("transcripts", *files(gold_txt=gold, a_txt=heard))


def test_only_one_side_has_spaces_between_its_words():
    gold, heard = ["今天 天气 很 好"], ["今天天气很好"]
    assert ne.report("transcripts", gold, heard).scores == {"system": {"CER": 0}}
    for measure in ne.wer, ne.bleu:
        with pytest.raises(ValueError, match="hypotheses are in a script with no spaces"):
            measure(gold, heard)
    assert ne.report("transcripts", ["it is fine"], heard).scores["system"]["WER"] == 1


def test_format_ids_is_advised_only_if_it_leaves_the_bare_text(files):
    for template, is_advised in [("1{n} {text}", True), ("{n} ||| {text} ||| 0.5", False)]:
        paths = files(gold_txt="\n".join(GOLD), a_txt=each(template)(HEARD))
        with pytest.raises(ValueError, match="a.txt has") as refusal:
            ne.report("transcripts", *paths)
        assert ("format=[None, 'ids']" in str(refusal.value)) == is_advised
