"""The form shows a report or a message, and never a stale report or a traceback."""

from datetime import UTC, datetime

import pytest

from nlpeval_lite.explorers import report_form as module
from nlpeval_lite.explorers.explorer import WIDGET_VIEW
from nlpeval_lite.explorers.report_form import DOWNLOAD, PATHS, UPLOADS, report_form
from nlpeval_lite.reports import TASKS


@pytest.fixture
def form():
    return report_form()


def fill(form, **values):
    for name, value in values.items():
        form.controls[name].value = value


def uploads(**files):
    when = datetime(2025, 1, 1, tzinfo=UTC)
    return [
        {
            "name": name.replace("_", "."),
            "type": "",
            "size": len(data),
            "content": memoryview(data),
            "last_modified": when,
        }
        for name, data in files.items()
    ]


def test_one_output_that_reads_without_a_kernel(form):
    bundle = form._repr_mimebundle_()
    assert set(bundle) == {WIDGET_VIEW, "text/html", "text/plain"}
    assert bundle["text/html"] == form.view.value
    assert bundle["text/plain"].startswith("accuracy: word tagger 0.")


def test_each_task_shows_its_course_report_at_once(form):
    fill(form, main="informedness", human="0.9")
    for task in TASKS[1:]:
        fill(form, task=task)
        assert form.report.title.startswith(task.capitalize())
        assert "human" not in form.report.anchor.landmarks
        assert form.latex.value == form.report.latex()


def test_only_a_click_downloads(form, monkeypatch):
    asked = []
    monkeypatch.setattr(module, "public_report", lambda task, **_: asked.append(task))
    fill(form, source=DOWNLOAD, task="spans")
    assert (asked, form.report, form.view.value) == ([], None, "")
    form.make.click()
    assert asked == ["spans"]


def test_uploads(form):
    fill(form, source=UPLOADS, task="translations", system_upload=uploads(a_txt=b"we go up now"))
    fill(form, gold_upload=uploads(a_txt=b"we go down now", b_txt=b"we go up now"))
    form.make.click()
    assert form.report.scores["a"]["BLEU"] == 1
    fill(form, system_upload=uploads(a_xlsx=b"PK\x03\x04"))
    assert form.report is None
    form.make.click()
    assert "No report. system" in form.message.value
    assert "a.xlsx is a spreadsheet" in form.message.value
    form.clear.click()
    form.make.click()
    assert "Give one gold file" in form.message.value


def test_paths_columns_and_messages(form, tmp_path):
    table = tmp_path / "all.csv"
    table.write_text("truth,<b>,crf\nN,N,V\nV,N,V\n")
    fill(form, source=PATHS)
    for values, message in [
        ({}, "Give one gold file"),
        ({"gold_path": f'"{table}"', "system_path": str(tmp_path / "absent")}, "There is no"),
        ({"system_path": str(table)}, "&lt;b&gt;"),
        ({"column": "truth, crf", "human": "high"}, "Human score must be a number"),
    ]:
        fill(form, **values)
        form.make.click()
        assert message in form.message.value
    fill(form, human="")
    form.make.click()
    assert (form.report.scores["crf"]["accuracy"], form.message.value) == (0.5, "")


def test_saving_keeps_an_existing_file(form, tmp_path):
    form.file_name.value = str(tmp_path / "report.html")
    form.save.click()
    first = (tmp_path / "report.html").read_bytes()
    assert form.report.title.encode() in first
    fill(form, task="spans")
    form.save.click()
    assert "exists already" in form.saved.value
    assert (tmp_path / "report.html").read_bytes() == first


@pytest.mark.parametrize(
    ("task", "content", "advice"),
    [
        ("labels", "é\né\n".encode() + b"\xc3\n", "under More options"),
        ("labels", b"we saw N\nit ran V\n", "in the Columns box: -1 is the last"),
        ("translations", "今日は良い天気ですね\n".encode(), "tokeniser to char"),
        ("transcripts", "今日は良い天気ですね\n".encode(), "a space after each character"),
    ],
)
def test_advice_names_the_forms_boxes_and_not_pythons_options(form, task, content, advice):
    files = uploads(a_txt=content)
    fill(form, source=UPLOADS, task=task, gold_upload=files, system_upload=files)
    form.make.click()
    assert advice in form.message.value
