import math

import numpy as np
import pytest

import nlpeval_lite as ne


@pytest.mark.parametrize(
    ("gold", "prediction", "exact", "f1"),
    [
        ("The Blue Nile", "blue  nile!", 1, 1),
        (["1969", "20 July 1969"], "July 1969", 0, 0.8),
        ("new york new york", "new york", 0, 2 / 3),
        ("north-west", "north west", 0, 0),
        ("theatre", "atre", 0, 0),
        ("café", "cafe\u0301", 1, 1),
        ("Oslo", "", 0, 0),
        ([], "", 1, 1),
        ([], "Oslo", 0, 0),
        (["the", "Oslo"], "", 0, 0),
    ],
)
def test_the_rules_of_squad(gold, prediction, exact, f1):
    assert ne.exact_match([gold], [prediction]) == exact
    assert ne.token_f1([gold], [prediction]) == pytest.approx(f1)


def test_every_question_has_one_vote():
    gold, said = ["one two three four", "five"], ["one two three four", "six"]
    assert ne.token_f1(gold, said) == ne.exact_match(gold, said) == 0.5


def test_a_gold_answer_that_is_only_an_article_is_pointed_out():
    assert "no gold word in 1 question" in repr(ne.exact_match(["A", "B"], ["C", "B"]))


def test_perplexity_pools_tokens_and_does_not_average_sentences():
    assert ne.perplexity([np.log([0.5] * 3), [], [math.log(1 / 32)]]) == pytest.approx(4)
    assert ne.perplexity([[-1, -math.inf]]) == math.inf
    assert "there are no tokens" in repr(ne.perplexity([[]]))


@pytest.mark.parametrize(
    "logs", [[[0.5]], [[2.3]], [[None, -1]], [[math.nan]], [["-1"]], [-1], [], [[-100]]]
)
def test_what_is_no_log_probability_is_refused(logs):
    with pytest.raises((TypeError, ValueError), match="log_probabilities"):
        ne.perplexity(logs)


def test_zeros_that_pad_a_batch_are_not_taken_for_certain_tokens():
    with pytest.raises(ValueError, match="padding"):
        ne.perplexity(np.array([[-1, -2, -3], [-1, 0, 0]]))
    assert ne.perplexity([[-1], [-3, 0, 0]]) == pytest.approx(math.e)


def test_padding_of_minus_100_is_skipped_unless_a_token_could_be_as_unlikely():
    score = ne.perplexity(np.array([[-100, -1, -2], [-3, -100, -100]]))
    assert score == pytest.approx(math.exp(2))
    assert "skipped as padding: 3 places" in repr(score)
    with pytest.raises(ValueError, match="If it is padding"):
        ne.perplexity([[-1, -80, -100]])


def test_perplexities_over_different_tokens_are_not_compared():
    with pytest.raises(ValueError, match="same items"):
        ne.compare(ne.perplexity([[-1, -1], [-2]]), ne.perplexity([[-2], [-2]]))
