"""The lessons' optional exercises on the public corpora run, and their prose is true."""

import pytest

from nlpeval_lite.data import public
from tests.course.claims import TOOLS, holds
from tests.course.lesson import LESSONS, cells_of, code_blocks, run

WITH_A_DOWNLOAD = [path for path in LESSONS if "import public" in path.read_text(encoding="utf-8")]


@pytest.mark.parametrize("lesson", WITH_A_DOWNLOAD, ids=lambda path: path.name[:2])
def test_the_optional_exercise(lesson, downloaded, monkeypatch):
    [cell] = [cell for cell in cells_of(lesson) if cell.kind == "download"]
    code, names = code_blocks(cell.source), cell.names | TOOLS
    for name, loader in list(vars(public).items()):
        if f"public.{name}()" in code:
            data = downloaded(loader)
            monkeypatch.setattr(public, name, lambda data=data: data)
    run(code, names)
    claims = cell.node.metadata["claims"].items()
    values = [(text, eval(expression, names)) for text, some in claims for expression in some]
    false = [f"{text} is really {value}" for text, value in values if not holds(text, value)]
    assert not false, "; ".join(false)
