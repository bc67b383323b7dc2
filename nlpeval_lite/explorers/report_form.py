"""Lesson 19: a form that makes a report from the course corpus, a public one, or your own files."""

import os
import tempfile
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets

from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import Control, choice, switch, textbox
from nlpeval_lite.explorers.explorer import WIDGET_VIEW
from nlpeval_lite.measures.text import fold
from nlpeval_lite.reports import TASKS, Report, report
from nlpeval_lite.reports.examples import PUBLIC, course_report, public_report

COURSE, DOWNLOAD, PATHS, UPLOADS = SOURCES = (
    "the course corpus",
    "a public corpus",
    "my files, by path",
    "my files, by upload",
)
SIDES = {"gold": "Gold", "system": "System", "other": "Second system (optional)"}
LANDMARKS = {"best_published": "Best published", "human": "Human", "oracle": "Oracle"}
FORMATS = {
    "labels": "A label on each line, CoNLL-U, or a CSV or TSV table with column names.",
    "spans": "CoNLL columns: a token and its BIO tag on each line, a blank line after a sentence.",
    "annotators": "One CSV or TSV table, with a column for each annotator.",
    "rankings": "TREC files: qrels as the gold file, and a run for each system.",
    "transcripts": "An utterance on each line.",
    "translations": "A sentence on each line. For several references, upload them together, "
    "or put a semicolon between their paths.",
}
# The package's messages name Python options. Here those are boxes in the form.
FORM_WORDS = {
    "ne.contingency(gold, predicted)": "the task “labels”",
    "pass check_words=False": "untick its box under More options",
    "with column=": "in the Columns box",
    "such as column=-1": "in the Columns box: -1 is the last",
    "Leave out column=": "Empty the Columns box",
    "as in encoding='cp1250'": "such as cp1250, under More options",
    'Use tokenize="char"': "Set BLEU's tokeniser to char",
    "count characters with normalize=' '.join": "put a space after each character",
}


class ReportForm:
    """`report` is the one on display, or None. `controls` has every control by name."""

    def __init__(self) -> None:
        self.options = {
            "main": textbox("Main measure", ""),
            **{name: textbox(f"{label} score", "") for name, label in LANDMARKS.items()},
            "names": textbox("Names of the systems", ""),
            "encoding": textbox("Encoding", ""),
            "check_words": switch("Refuse files whose words differ", True),
        }
        self.controls: dict[str, Control] = {
            "task": choice("Task", TASKS),
            "source": choice("Data", SOURCES),
            **{f"{side}_path": textbox(label, "") for side, label in SIDES.items()},
            **{f"{side}_upload": _upload(label) for side, label in SIDES.items()},
            "column": textbox("Columns (if asked for)", ""),
            "k": textbox("Depth k", "10"),
            "fold": switch("Ignore case and punctuation", True),
            "tokenize": choice("BLEU's tokeniser", ["13a", "char", "none"]),
            **self.options,
        }
        self.controls["column"].placeholder = "one for all files, or one each: gold, bert, crf"
        self.controls["main"].placeholder = "the first of the table, unless you name another"
        self.controls["names"].placeholder = "mine, theirs"
        self.controls["best_published"].placeholder = "of the main measure, as a fraction: 0.97"
        self.hint, self.message, self.view, self.saved = (ipywidgets.HTML() for _ in range(4))
        self.make = _button("Make report", self._make)
        self.clear = _button("Clear uploads", self._clear)
        self.file_name, self.save = textbox("Save as", "report.html"), _button("Save", self._save)
        self.file_name.layout.width = "560px"
        box = {"rows": 12, "layout": {"width": "98%"}}
        self.markdown, self.latex = ipywidgets.Textarea(**box), ipywidgets.Textarea(**box)
        copies = ipywidgets.Accordion(
            [self.markdown, self.latex], titles=["Copy as Markdown", "Copy as LaTeX"]
        )
        self.export = ipywidgets.VBox(
            [ipywidgets.HBox([self.file_name, self.save]), self.saved, copies]
        )
        more = ipywidgets.Accordion(
            [ipywidgets.VBox([*self.options.values()])], titles=["More options"]
        )
        usual = [control for name, control in self.controls.items() if name not in self.options]
        self.widget = ipywidgets.VBox(
            [
                *usual,
                more,
                self.hint,
                ipywidgets.HBox([self.make, self.clear]),
                self.message,
                self.export,
                self.view,
            ],
            layout={"max_width": "840px"},
        )
        self.controls["task"].observe(self._forget_measure, names="value")
        for control in self.controls.values():
            control.observe(self._changed, names="value")
        self._changed(None)
        self.default = self.report

    def _forget_measure(self, _change: object) -> None:
        """A published accuracy is no landmark for BLEU."""
        for name in ("main", *LANDMARKS):
            self.controls[name].value = ""

    def _clear(self) -> None:
        for side in SIDES:
            self.controls[f"{side}_upload"].value = ()

    def _changed(self, change: Any) -> None:
        """Show the controls that apply, and never a report that they no longer describe."""
        task, source = self.controls["task"].value, self.controls["source"].value
        own, sides = source in (PATHS, UPLOADS), ["gold"] if task == "annotators" else SIDES
        applies = {
            **{f"{side}_path": source == PATHS and side in sides for side in SIDES},
            **{f"{side}_upload": source == UPLOADS and side in sides for side in SIDES},
            **dict.fromkeys(["names", "encoding", "check_words"], own),
            "column": own and task != "rankings",
            "k": task == "rankings",
            "fold": task == "transcripts",
            "tokenize": task == "translations",
        }
        for name, is_shown in applies.items():
            self.controls[name].layout.display = None if is_shown else "none"
        for side, label in SIDES.items():
            upload = self.controls[f"{side}_upload"]
            names = ", ".join(one["name"] for one in upload.value)
            upload.description = f"{label}: {names}" if names else label
        hints = {
            COURSE: "",
            DOWNLOAD: f"{PUBLIC[task]}. It is downloaded once, when you click.",
            PATHS: FORMATS[task],
            UPLOADS: f"{FORMATS[task]} Give files of over 10 MB by path.",
        }
        self.hint.value = escape(hints[source])
        self.clear.layout.display = None if source == UPLOADS else "none"
        self.make.description = "Download and make report" if source == DOWNLOAD else "Make report"
        self._show(None)
        if source == COURSE and not (change and isinstance(change.owner, ipywidgets.Text)):
            self._make()

    def _make(self) -> None:
        self._show(None)
        self.message.value = style.card("Working…")
        with tempfile.TemporaryDirectory() as folder:
            try:
                self._show(self._report(Path(folder)))
            except Exception as error:  # JupyterLab would hide it in a log that nobody opens
                self.message.value = style.alert(f"No report. {_explained(error)}")

    def _report(self, folder: Path) -> Report:
        values = {name: control.value for name, control in self.controls.items()}
        task, source = values["task"], values["source"]
        options: dict[str, Any] = {"main": values["main"].strip() or None}
        for name, label in LANDMARKS.items():
            options[name] = _number(values[name], float, f"{label} score", "0.97")
        if task == "rankings":
            options["k"] = _number(values["k"], int, "Depth k", "10")
        if task == "transcripts":
            options["normalize"] = fold if values["fold"] else None
        if task == "translations":
            options["tokenize"] = values["tokenize"]
        if source in (COURSE, DOWNLOAD):
            return (course_report if source == COURSE else public_report)(task, **options)

        files = []
        for side in ["gold"] if task == "annotators" else SIDES:
            paths = [Path(path.strip("\"'")) for path in _listed(values[f"{side}_path"], ";")]
            if source == UPLOADS:
                paths = [_stored(one, folder / side) for one in values[f"{side}_upload"]]
            if (not paths and side != "other") or (paths[1:] and side != "gold"):
                raise ValueError(f"Give one {'gold' if side == 'gold' else 'system'} file.")
            files.append(paths if paths[1:] else next(iter(paths), None))
        columns: list[Any] = [] if task == "rankings" else _listed(values["column"], ",")
        if task in ("spans", "labels"):  # CoNLL columns have numbers
            columns = [int(one) if one.removeprefix("-").isdecimal() else one for one in columns]
        is_single = len(columns) == 1 and task != "annotators"
        options["column"] = columns[0] if is_single else columns or None
        options["names"] = _listed(values["names"], ",") or None
        options["encoding"] = values["encoding"].strip() or None
        try:
            return report(task, *files, check_words=values["check_words"], **options)
        except ValueError as error:  # the temporary folder would mean nothing to the reader
            raise ValueError(str(error).replace(f"{folder}{os.sep}", "")) from None

    def _show(self, result: Report | None) -> None:
        self.report = result
        self.message.value = self.saved.value = ""
        self.view.value = result._repr_html_() if result else ""
        self.markdown.value = result.markdown() if result else ""
        self.latex.value = result.latex() if result else ""
        self.export.layout.display = None if result else "none"

    def _save(self) -> None:
        name = self.file_name.value.strip()
        try:
            if self.report:
                self.report.save(name)
                self.saved.value = style.card(
                    escape(f"Saved as {Path(name).expanduser().resolve()}")
                )
        except FileExistsError:
            self.saved.value = style.alert(
                f"Not saved. {name} exists already: choose another name."
            )
        except (OSError, ValueError) as error:
            self.saved.value = style.alert(f"Not saved. {_explained(error)}")

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """One output with three faces: the live form, the first report, and its key numbers."""
        assert self.default
        main = self.default.main
        numbers = (f"{name} {scores[main]:.3f}" for name, scores in self.default.scores.items())
        return {
            WIDGET_VIEW: self.widget._repr_mimebundle_()[WIDGET_VIEW],
            "text/html": self.default._repr_html_(),
            "text/plain": f"{main}: {', '.join(numbers)}",
        }


def report_form() -> ReportForm:
    """The form, showing the report on the course corpus."""
    return ReportForm()


def _button(label: str, action: Callable[[], None]) -> Control:
    button = ipywidgets.Button(description=label, button_style="primary", layout={"width": "220px"})
    button.on_click(lambda _: action())
    return button


def _upload(label: str) -> Control:
    layout = {"width": "560px", "max_width": "70%", "margin": "2px 0 2px 240px"}
    return ipywidgets.FileUpload(multiple=label == "Gold", layout=layout)


def _stored(upload: Any, folder: Path) -> Path:
    """The readers take paths. A folder for each side keeps files of one name apart."""
    folder.mkdir(exist_ok=True)
    path = folder / Path(upload["name"]).name
    path.write_bytes(upload["content"])
    return path


def _listed(text: str, separator: str) -> list[str]:
    return [part.strip() for part in text.split(separator) if part.strip()]


def _number(text: str, kind: type, label: str, example: str) -> Any:
    try:
        return kind(text) if text.strip() else None
    except ValueError:
        raise ValueError(f"{label} must be a number such as {example}, not {text!r}.") from None


def _explained(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return (
            f"There is no {error.filename}. Paths start from the notebook's folder, {Path.cwd()}."
        )
    if not isinstance(error, ValueError | TypeError | OSError):
        return repr(error)
    text = str(error)
    for in_python, in_the_form in FORM_WORDS.items():
        text = text.replace(in_python, in_the_form)
    return text
