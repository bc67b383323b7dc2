"""Prose cannot drift from what the code computes."""

import pytest

from nlpeval_lite.explorers.explorer import Explorer
from tests.course.claims import TOOLS, holds, numbers_in
from tests.course.lesson import cells_of


def prose(lesson):
    return [cell for cell in cells_of(lesson) if cell.node.cell_type == "markdown"]


def test_every_number_is_accounted_for(lesson):
    loose = []
    for cell in prose(lesson):
        declared = [*cell.node.metadata.get("claims", {}), *cell.node.metadata.get("given", [])]
        assert [text for text in declared if text not in cell.source] == []
        if numbers := numbers_in(cell.source) - numbers_in(" ; ".join(declared)):
            loose.append(f"{sorted(numbers)} in {cell.source[:50]!r}")
    assert not loose, "\n".join(loose)


def test_every_claim_holds(lesson):
    """A claim may use the lesson's variables, and `shown(...)`: the last explorer's key numbers."""
    cells, false, tools = cells_of(lesson), [], dict(TOOLS)
    for cell in cells:
        if cell.kind == "download":
            continue  # these need the public corpora, and have a test of their own
        if isinstance(cell.value, Explorer):
            tools["shown"] = lambda _last=cell.value, **values: _last.render(**values).summary
        for text, expressions in cell.node.metadata.get("claims", {}).items():
            for expression in expressions:
                value = eval(expression, tools | cells[-1].names | cell.names)
                if not holds(text, value):
                    false.append(f"the prose says {text!r}, but {expression} gives {value!r}")
    assert not false, "\n".join(false)


def test_the_number_finder():
    text = "## 2 · F1\nIn lesson 08, 12 of 1,000 (1.2%) got $2 \\cdot 0.25$, `x[30]` and −0.5."
    assert numbers_in(text) == {"12", "1,000", "1.2%", "0.25", "0.5"}


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("0.86", 0.8649, 0.8651),
        ("95%", 0.947, 0.944),
        ("−0.10", -0.101, 0.101),
        ("1,200", 1200, 1201),
        ("three", 3, 4),
        ("wins", True, False),
        ("0.9", "F1 0.9, MCC 0.2", "F1 0.95, MCC −0.9"),
    ],
)
def test_a_claim_can_fail(text, right, wrong):
    assert holds(text, right)
    assert not holds(text, wrong)
