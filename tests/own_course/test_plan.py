"""Reading plan.txt, and what each lesson needs."""

import re

import nbformat
import pytest

from nlpeval_instructor.own_course.plan import (
    lessons_in,
    needs_of,
    parse_plan,
    read_plan,
    unmet_needs,
)
from nlpeval_instructor.own_course.signposts import deck
from nlpeval_lite import contingency
from nlpeval_lite.cli import main
from nlpeval_lite.exercises import outline
from tests.course.lesson import ROOT
from tests.own_course.manual import PAGE, example

LESSONS = outline.lessons()
NEEDS = {n: needs_of(nbformat.read(path, 4).cells[0].source) for n, path in LESSONS.items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_plan_as_people_type_and_save_it(tmp_path, encoding):
    lines = ["# spring", "Title: NLP: měření #1 ", "", "Week 1 – Basics: a start: 0, 2, 1"]
    lines += ["week 2:\t05 – 06 ,8,", "WEEK 4, Project:"]
    (tmp_path / "plan.txt").write_bytes("\r\n".join(lines).encode(encoding))
    plan = read_plan(tmp_path)
    assert (plan.title, plan.lessons) == ("NLP: měření #1", "00 02 01 05 06 08".split())
    assert [week[:2] for week in plan.weeks] == [
        ("Week 1", "Basics: a start"),
        ("Week 2", ""),
        ("Week 4", "Project"),
    ]


def test_a_plan_in_an_unknown_encoding_gets_advice_that_can_be_followed(tmp_path):
    (tmp_path / "plan.txt").write_bytes("title: Mine\nlecturer: Renée".encode("cp1252"))
    with pytest.raises(ValueError, match=r"line 2: .*Save it as UTF-8\.$"):
        read_plan(tmp_path)


def test_so_does_a_plan_whose_encoding_is_guessed(tmp_path):
    (tmp_path / "plan.txt").write_bytes("title: Il a été très déçu à Noël".encode("cp1252"))
    with pytest.warns(UserWarning, match=r"Is that wrong\? Save it as UTF-8\.$"):
        assert read_plan(tmp_path).title == "Il a été très déçu à Noël"


@pytest.mark.parametrize("command", [["starter"], ["site"], ["quiz", "final"]])
def test_a_mistake_names_its_line_and_changes_nothing(tmp_path, capsys, command):
    (tmp_path / "plan.txt").write_text("title: Mine\n\nweek 1: 01, 47\n")
    assert main([*command, "--course", str(tmp_path)]) == 1
    assert "plan.txt, line 3: there is no lesson 47" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["plan.txt"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("titel: Mine", "expected `title"),
        ("title:", "expected `title"),
        ("week 3 05-08", "expected `title"),
        ("week 3: 05 to 08", "but got 'to'"),
        ("week 3: 02-05", "lesson 02 is given twice"),
        ("week 2: 05", "week 2 is given twice"),
        ("week 1: 05", "week 1 stands after week 2"),
    ],
)
def test_other_mistakes(line, message):
    with pytest.raises(ValueError, match=f"line 2: .*{message}"):
        parse_plan(f"week 2: 01-02\n{line}", LESSONS)


def test_needs_are_the_links_of_one_sentence():
    opening = """[It](21_a.ipynb). You need ([lesson 01](01_a.ipynb) to [lesson 03](03_a.ipynb))
    and y ([lesson 08](08_a.ipynb#Part)). By the end you can read [lesson 09](09_a.ipynb)."""
    assert needs_of(opening) == ["01", "02", "03", "08"]


def test_the_lessons_in_their_own_order_need_only_earlier_ones():
    assert "05" in NEEDS["06"]
    assert list(unmet_needs(list(LESSONS), NEEDS)) == []


def column(heading, place):
    """The lessons in one column of the table under a heading, from top to bottom."""
    rows = re.search(rf"(?s)## {heading}\n.*?---\|\n(.*?)\n\n", PAGE)[1].splitlines()
    cells = [re.match(r"[\d–, ]*", row.split("|")[place].strip())[0] for row in rows]
    return lessons_in(",".join(cells))


@pytest.mark.parametrize(
    "order",
    [
        column("Six to eight weeks", 3),
        column("Two weeks, or one", 2) + column("Two weeks, or one", 3),
        column("Two weeks, or one", 4),
        *map(lessons_in, re.findall(r"For a single \w+, teach lessons ([\d–, ]+)", PAGE)),
    ],
)
def test_the_manuals_plans_skip_no_need(order):
    assert len(order) >= 3
    assert list(unmet_needs(order, NEEDS)) == []


def test_the_manuals_hidden_test_tells_a_right_answer_from_a_wrong_or_borrowed_one():
    def mark(answer):
        data = {"make_data": lambda _: ["NOUN"] * 9 + ["VERB"], "_SEED": 0}
        exec(example("BEGIN HIDDEN TESTS"), data | {"lazy_f1": answer})

    mark(lambda gold: 2 * gold.count("NOUN") / (gold.count("NOUN") + len(gold)))
    with pytest.raises(AssertionError, match="Expected"):
        mark(lambda gold: gold.count("NOUN") / len(gold))
    with pytest.raises(AssertionError, match="Write this yourself"):
        mark(lambda gold: float(contingency(gold, ["NOUN"] * len(gold))["NOUN"].f1))


def test_every_decks_title_page_follows_the_plan():
    plan = parse_plan(example("title: "), LESSONS)
    pages = [deck(p.read_text("utf-8"), plan) for p in sorted(ROOT.glob("slides/week_*.md"))]
    pages = [page.partition("\n## ")[0] for page in pages]
    assert all("Measuring Language Technology · Dr Ada Byron" in page for page in pages)
    assert "\nWeek 3 · lesson 13; Week 4 · lessons 14, 15; Optional · lesson 12\n" in pages[3]
