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
    "from 0": ([x - 1 for x in RATED], "mostly has 0 where the gold data have 1"),
    "reversed": ([6 - x for x in RATED], "Are labels swapped"),
    "shifted": (RATED[1:] + RATED[:1], "fits the next gold label"),
    "shifted half-way": (RATED[:60] + RATED[59:-1], "fits the previous gold label"),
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
    assert [x[:12] for x in result.warnings if "mostly" in x] == ["c mostly has"]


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
    result = ne.report("transcripts", GOLD, [f"{x.title()}." for x in HEARD])
    assert "most errors are only in case or punctuation" in result.warnings[0]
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
    ("style", "restyle"), [("in lower case", str.lower), ("tokenised", lambda x: f"{x[:-1]} .")]
)
def test_translations_in_another_style_than_their_references(style, restyle):
    gold, output = ([f"{line.capitalize()}." for line in side] for side in (GOLD, HEARD))
    result = ne.report("translations", gold, list(map(restyle, output)))
    assert is_held_back(result)
    assert result.warnings[0].startswith(f"Only system is {style}")
    both = (list(map(restyle, side)) for side in (gold, output))
    assert is_claimed(ne.report("translations", *both))


def test_one_odd_annotator_in_a_crowd_is_only_mentioned():
    crowd = {f"w{n}": noisy(STARS, seed=n + 2) for n in range(20)}
    result = ne.report("annotators", crowd | {"odd": [6 - x for x in STARS]})
    assert is_claimed(result)
    assert result.warnings[0].startswith("odd mostly has")
