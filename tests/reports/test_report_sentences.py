"""How a report writes its figures, and which tests it names."""

import base64
import random
import re
from itertools import product

import nlpeval_lite as ne

WORDS = ["".join(letters) for letters in product("bdkmt", "aeiou", "lnrs", "aeiou")]
SAID = [" ".join(random.Random(n).sample(WORDS, 10)) for n in range(40)]


def garbled(every):
    """Each so many sentences lose their last three words."""
    return [text.rsplit(" ", 3)[0] if n % every == 0 else text for n, text in enumerate(SAID)]


def test_bleu_is_out_of_100_in_the_table_the_claims_and_the_pictures():
    result = ne.report("translations", SAID, *map(garbled, [2, 3, 5]), names=["a", "b", "c"])
    bleu = f"{100 * ne.bleu(SAID, garbled(2)):.1f}"
    assert result.tables[0].rows[1][1].startswith(f"{bleu} (")
    assert f"You can report BLEU {bleu} (" in result.claims[0]
    pictures = re.findall(r"base64,([^\"]+)", result._repr_html_())
    assert [f">{bleu}<" in base64.b64decode(one).decode() for one in pictures] == [True, True]
    assert not any("beats the trivial baseline" in claim for claim in result.claims)


def test_a_column_has_equal_decimals_and_at_least_two():
    looping = [SAID[0] + " la" * 22, *SAID[1:]]  # 0.055, with an interval that justifies only 0.1
    for outputs in [looping], [looping, garbled(2), garbled(40)]:
        _, *rows = ne.report("transcripts", SAID, *outputs).tables[0].rows
        [places] = {len(digits) for row in rows for digits in re.findall(r"\.(\d+)", row[1])}
        assert places >= 2


def test_a_standard_test_stands_beside_ours():
    gold = ["N", "V"] * 50
    a, b = [*gold[:7], "N", *gold[8:]], [*gold[1:8], *gold[7:]]  # right alone on 7 items, and on 1
    result = ne.report("labels", gold, a, b)
    heading, accuracy, informedness, _ = result.tables[-1].rows
    assert heading[2:] == ["widened bootstrap", "better", "standard test"]
    assert accuracy[2:] == ["p = 0.070", "not shown", "exact McNemar test, p = 0.070"]
    assert informedness[-1].startswith("paired permutation test, p = ")
    assert "(widened bootstrap, p < 0.003; exact McNemar test, p < 0.001)" in result.claims[2]
