"""Slips in making labels, ratings and scores get no claim, and weak systems still get theirs."""

import random

import pytest

import nlpeval_lite as ne
from nlpeval_lite.cli import main
from tests.reports.conftest import is_held_back, sentences, with_errors


def noisy(labels, right=0.8, seed=0):
    rng = random.Random(seed)
    return [x if rng.random() < right else rng.choice(labels) for x in labels]


def is_claimed(result):
    return result.claims[0].startswith("You can report")


STARS = random.Random(1).choices([1, 2, 3, 4, 5], k=120)
RATED = noisy(STARS)
TAGS = [random.Random(n).sample(["B-PER", "B-LOC", "O", "O", "O"], 5) for n in range(40)]
GOLD = sentences(30)
HEARD = with_errors(GOLD)

SLIPS = {
    "from 0": ([x - 1 for x in RATED], "it has 0 for 1, 1 for 2"),
    "shifted": (RATED[1:] + RATED[:1], "fits the next label"),
    "shifted half-way": (
        RATED[:60] + RATED[59:-1],
        "fits the previous label of the gold data far better, from about label 6",
    ),
    "sorted": (sorted(RATED), "is sorted by label"),
    "in a ring": ([x % 5 + 1 for x in RATED], "Are labels swapped"),
    "padded": (RATED[:90] + [3] * 30, "has only 3 in its last 3"),
    "the gold data": (STARS, "is identical to the gold data"),
}


@pytest.mark.parametrize("level", [None, "ordinal"])
@pytest.mark.parametrize("slip", SLIPS)
def test_labels_that_need_a_repair(slip, level):
    output, cause = SLIPS[slip]
    result = ne.report("labels", STARS, output, level=level)
    assert is_held_back(result)
    assert cause in " ".join(result.warnings)


def test_two_classes_that_are_swapped_are_not_called_shifted():
    gold = [x > 2 for x in STARS]
    [warning] = ne.report("labels", gold, [x <= 2 for x in RATED]).warnings
    assert "Are labels swapped" in warning


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ([[tag.replace("PER", "PERSON") for tag in tags] for tags in TAGS], "'B-PERSON'"),
        ([["O", *tags[:-1]] for tags in TAGS], "shifted by one"),
        (TAGS[:30] + [["O"] * 5] * 10, "has only 'O' in its last"),
    ],
)
def test_tags_that_need_a_repair(output, cause):
    result = ne.report("spans", TAGS, output)
    assert is_held_back(result)
    assert cause in result.warnings[0]


@pytest.mark.parametrize("right", [0, 0.2, 0.5])
def test_weak_and_guessing_systems_are_reported(right):
    for seed in range(10):
        assert is_claimed(ne.report("labels", STARS, noisy(STARS, right, seed + 2)))
    assert is_claimed(ne.report("labels", STARS, [3] * len(STARS)))


def test_a_harsh_rater_is_reported_and_beats_chance_by_the_main_measure():
    harsh = [max(1, x - 1) for x in STARS]
    result = ne.report("labels", STARS, harsh, level="ordinal")
    assert "did better than chance: weighted kappa" in result.claims[1]
    assert is_claimed(ne.report("annotators", {"a": STARS, "b": RATED, "c": harsh}))


def test_labels_that_a_small_test_set_lacks():
    gold = [f"intent{n % 25}" for n in range(30)]
    assert is_claimed(ne.report("labels", gold, gold[:24] + list("uvwxyz")))
    unparsed = [x if n % 7 else f"Stars: {x}" for n, x in enumerate(map(str, RATED))]
    assert is_held_back(ne.report("labels", list(map(str, STARS)), unparsed))


@pytest.mark.parametrize("own", [[6 - x for x in STARS], [x if x != 3 else 0 for x in STARS]])
def test_an_annotator_with_a_scale_of_their_own(own):
    result = ne.report("annotators", {"a": RATED, "b": noisy(STARS, seed=2), "c": own})
    assert is_held_back(result)
    assert result.warnings[0].startswith("c differs from the others")


@pytest.mark.parametrize("code", [99, -1])
def test_a_number_that_stands_for_a_gap(code):
    gaps = [x if n % 12 else code for n, x in enumerate(RATED)]
    for result in [
        ne.report("scores", gaps),
        ne.report("labels", STARS, gaps, level="ordinal"),
        ne.report("annotators", {"a": STARS, "b": gaps}, level="interval"),
    ]:
        assert is_held_back(result)
        assert f"has {code} among numbers from 1 to 5" in result.warnings[0]


@pytest.mark.parametrize("scores", [[x - 2 for x in STARS], [-1, 0, 1] * 9, [*range(30), 900]])
def test_negative_steps_and_an_outlier_are_scores(scores):
    assert not ne.report("scores", scores).warnings


def test_one_output_under_two_names():
    result = ne.report("transcripts", GOLD, HEARD, HEARD, names=["old", "new"])
    assert is_held_back(result)
    assert result.warnings[0].startswith("new and old are identical")


@pytest.mark.parametrize("missing", [1, 5])
def test_a_run_that_lacks_queries(missing):
    qrels = {f"q{n}": {f"d{n}": 1} for n in range(30)}
    run = {f"q{n}": {f"d{n}": 2, "other": 1} for n in range(missing, 30)}
    assert is_held_back(ne.report("rankings", qrels, run)) == (missing == 5)


@pytest.mark.parametrize("every", [3, 8])
def test_a_stock_answer_is_mentioned_and_many_hold_the_claim_back(every):
    gold = sentences(40, words=1)
    result = ne.report("answers", gold, [x if n % every else "Timeout" for n, x in enumerate(gold)])
    assert "'Timeout'" in result.warnings[0]
    assert is_held_back(result) == (every == 3)


def test_errors_of_case_are_named_and_the_advice_works(files, capsys):
    result = ne.report("transcripts", GOLD, [x.replace(" ", ", ") for x in HEARD])
    assert "most errors are only in case or punctuation" in result.warnings[0]
    assert is_held_back(ne.report("transcripts", GOLD, [f"{x}." for x in HEARD]))
    paths = list(map(str, files(gold_txt="\n".join(GOLD), a_txt="\n".join(HEARD).upper())))
    main(["report", "transcripts", *paths])
    assert "Use --fold." in capsys.readouterr().out
    main(["report", "transcripts", *paths, "--fold"])
    assert "You can report" in capsys.readouterr().out


def test_a_system_that_takes_one_class_for_another_is_reported():
    gold = sorted(["cat"] * 50 + ["dog"] * 10 + ["wolf"] * 30)
    assert is_claimed(ne.report("labels", gold, [x.replace("wolf", "dog") for x in gold]))


def test_an_annotator_whose_column_was_copied():
    result = ne.report("annotators", {"a": STARS, "b": RATED, "c": RATED})
    assert is_held_back(result)
    assert result.warnings[0].startswith("b and c are identical")


@pytest.mark.parametrize(
    ("style", "restyle"),
    [
        ("gold has capitals", str.lower),
        ("system has spaces", lambda x: f"{x[:-1]} ."),
        (
            "system has accents",
            lambda x: x.replace("al ", "ál ").replace("en ", "én ").replace("or ", "ör "),
        ),
    ],
)
def test_translations_in_another_style_than_their_references(style, restyle):
    gold, output = ([f"{line.capitalize()}." for line in side] for side in (GOLD, HEARD))
    result = ne.report("translations", gold, list(map(restyle, output)))
    assert is_held_back(result)
    assert result.warnings[0].startswith(f"Only {style}")
    both = (list(map(restyle, side)) for side in (gold, output))
    assert is_claimed(ne.report("translations", *both))


def test_one_odd_annotator_in_a_crowd_is_only_mentioned():
    crowd = {f"w{n}": noisy(STARS, seed=n + 2) for n in range(20)}
    result = ne.report("annotators", crowd | {"odd": [6 - x for x in STARS]})
    assert is_claimed(result)
    assert result.warnings[0].startswith("odd differs")


@pytest.mark.parametrize(
    ("level", "cause"), [(None, "Are labels swapped"), ("ordinal", "Is the scale reversed?")]
)
def test_a_reversed_scale(level, cause):
    result = ne.report("labels", STARS, [6 - x for x in RATED], level=level)
    assert is_held_back(result)
    assert cause in result.warnings[0]


WORDS = ["rude" if x > 3 else "ok" for x in STARS]


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        (WORDS[1:] + WORDS[:1], "c fits the next label"),
        (WORDS[:100] + [x[0] for x in WORDS[100:]], "c alone uses 'o', 'r'"),
    ],
)
def test_an_annotator_who_slipped(own, cause):
    result = ne.report("annotators", {"a": noisy(WORDS), "b": noisy(WORDS, seed=2), "c": own})
    assert is_held_back(result)
    assert result.warnings[0].startswith(cause)


LONG = [
    [tag for _ in range(6) for tag in rng.choice([["O", "O"], ["B-PER", "I-PER"]])]
    for rng in map(random.Random, range(30))
]


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ([tags[:8] + ["O"] * 4 for tags in LONG], "only 'O' after token 8"),
        ([[tag.replace("I-", "B-") for tag in tags] for tags in LONG], "never has I-"),
    ],
)
def test_spans_that_were_cut_short(output, cause):
    result = ne.report("spans", LONG, output)
    assert is_held_back(result)
    assert cause in result.warnings[0]


def test_a_run_that_is_shallower_than_k():
    qrels = {f"q{n}": {f"d{n}": 1, f"e{n}": 1} for n in range(30)}
    run = {f"q{n}": {f"d{n}": 3, "x": 2, "y": 1} for n in range(30)}
    result = ne.report("rankings", qrels, run)
    assert is_held_back(result)
    assert "pass k=3" in result.warnings[0]
    assert is_claimed(ne.report("rankings", qrels, run, k=3))


def test_rows_that_were_written_twice_are_not_stock_phrases():
    rows = {"text": sentences(120), "label": STARS, "prediction": RATED}
    result = ne.report("labels", {name: cells + cells[:40] for name, cells in rows.items()})
    assert is_held_back(result)
    assert result.warnings[0].startswith("40 items come twice")
    assert is_claimed(ne.report("labels", rows | {"text": sentences(8) * 15}))


def test_one_column_on_two_scales():
    scores = [random.Random(n).uniform(0.4, 0.9) for n in range(60)]
    assert is_held_back(ne.report("scores", scores[:40] + [100 * x for x in scores[40:]]))
    assert is_claimed(ne.report("scores", [1.1**n for n in range(-30, 50)]))


def test_answers_that_run_on_are_not_told_to_lose_their_start():
    gold = sentences(30, words=2)
    said = [x if n % 3 else f"{x}\n\nQuestion: {GOLD[n]}" for n, x in enumerate(gold)]
    result = ne.report("answers", gold, said)
    assert is_held_back(result)
    assert "text after a line break" in result.warnings[0]
    assert "start with" not in " ".join(result.warnings)


def test_notes_that_only_the_references_have():
    noted = [x.replace(" ", " [noise] ", n % 2) for n, x in enumerate(GOLD)]
    assert is_held_back(ne.report("transcripts", noted, HEARD))


def test_a_few_lines_that_were_left_untranslated():
    sources = sentences(30, seed=5)
    table = {"source": sources, "reference": GOLD, "output": sources[:4] + HEARD[4:]}
    assert "4 of 30 lines" in ne.report("translations", table).warnings[0]


def test_numbers_that_only_one_side_spells_out():
    gold, output = ([x.replace(" ", word, 1) for x in GOLD] for word in (" six ", " 6 "))
    result = ne.report("transcripts", gold, output[:10] + gold[10:], normalize=ne.fold)
    assert is_held_back(result)
    assert "Only system has digits, which count as errors. Write both" in " ".join(result.warnings)


def test_a_dash_that_marks_items_with_no_gold_label():
    gold = [str(x) if n % 20 else "-" for n, x in enumerate(STARS)]
    assert is_held_back(ne.report("labels", gold, list(map(str, RATED))))
    assert is_claimed(ne.report("labels", gold, noisy(gold)))
    assert is_claimed(ne.report("labels", ["+", "-"] * 20, ["+"] * 40))


def test_a_run_that_counts_its_documents_from_0():
    qrels = {f"q{n}": {str(7 * n + 1): 1} for n in range(30)}
    run = {f"q{n}": {str(7 * n + 7 * rank): 10 - rank for rank in range(10)} for n in range(30)}
    run["q0"]["8"] = 0
    result = ne.report("rankings", qrels, run)
    assert is_held_back(result)
    assert "numbered alike" in result.warnings[0]


def test_a_preamble_on_a_fifth_of_the_lines():
    output = [x if n % 5 else f"Here is the translation: {x}" for n, x in enumerate(HEARD)]
    result = ne.report("translations", GOLD, output)
    assert is_held_back(result)
    assert "6 lines of system have a sentence" in result.warnings[0]


def test_queries_that_all_give_their_relevant_document_one_name():
    qrels = {f"q{n}": {"c0": 1} for n in range(30)}
    run = {f"q{n}": {f"c{x}": -x for x in range(1, 10)} | {"c0": 0.5 - n % 3} for n in range(30)}
    assert is_claimed(ne.report("rankings", qrels, run))


@pytest.mark.parametrize("name", ["{}.txt", "docs/{}", "{}#2"])
def test_a_run_that_names_a_third_of_its_documents_differently(name):
    qrels = {f"q{n}": {f"d{n}x{rank}": rank % 2 for rank in range(10)} for n in range(20)}
    run = {
        query: {
            (x if at % 3 else name.format(x)): grade - at / 20
            for at, (x, grade) in enumerate(own.items())
        }
        for query, own in qrels.items()
    }
    result = ne.report("rankings", qrels, run)
    assert is_held_back(result)
    assert f"{name.format('d0x0')!r} where the qrels have 'd0x0'" in result.warnings[0]


def test_remarks_in_ever_new_words():
    gold, output = ([f"{line}." for line in side] for side in (GOLD, HEARD))
    remarks = ["I hope this helps!", "Let me know!", "(Put into English)", "Need anything more?"]
    for at, remark in enumerate(remarks):
        output[5 * at] += f" {remark}"
    result = ne.report("translations", gold, output)
    assert result.held_back == {"system"}
    assert "4 lines of system have a sentence that gold lacks" in result.warnings[0]
    split = [line.replace(" ", ". ", 1) if at % 3 else line for at, line in enumerate(gold)]
    assert is_claimed(ne.report("translations", gold, split))


def test_annotators_who_write_plus_and_minus():
    first = ["+", "-", "-"] * 10
    assert is_claimed(ne.report("annotators", {"ann": first, "bo": ["-", *first[1:]]}))


def test_a_common_opening_that_a_weak_system_never_gets_right():
    gold = [x if n % 6 else f"can you help {x}" for n, x in enumerate(GOLD)]
    heard = [x if n % 6 else f"can who help {x}" for n, x in enumerate(HEARD)]
    assert is_claimed(ne.report("transcripts", gold, heard))


def test_an_error_message_for_a_sixth_of_the_answers():
    gold = [line.split()[0] + str(n) for n, line in enumerate(GOLD)]
    failed = [x if n % 6 else "Error 429: the rate limit was reached" for n, x in enumerate(gold)]
    assert is_held_back(ne.report("answers", gold, failed))


def test_training_rows_among_the_test_rows():
    table = {"gold": RATED, "prediction": noisy(RATED)}
    assert is_held_back(ne.report("labels", table | {"Split": ["train"] * 90 + ["test"] * 30}))
    assert is_claimed(ne.report("labels", table | {"Split": ["test"] * 120}))


def test_a_resumed_job_that_repeats_its_ids_in_one_table():
    table = {"id": list(range(120)), "gold": RATED, "prediction": noisy(RATED)}
    result = ne.report("labels", {name: [*cells, *cells[-30:]] for name, cells in table.items()})
    assert is_held_back(result)
    assert "30 items come twice" in result.warnings[0]
