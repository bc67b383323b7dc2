"""The program inside the sandbox: it reads one cell at a time, runs it, and says how it went.

A Jupyter kernel would need a socket or a folder shared with the outside. This needs two pipes.
"""

import io
import json
import numbers
import os
import sys
import traceback
from contextlib import nullcontext, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

MAX_OUTPUT = 10_000  # characters kept from one cell
TRUE_NAMES = ("_SEED", "make_data")


class Output(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(MAX_OUTPUT - self.tell(), 0)])
        return len(text)


class Shell(InteractiveShell):
    def enable_gui(self, gui: Any = None) -> None:
        """Lets `%matplotlib inline` pass."""

    def _tee(self, channel: str) -> Any:
        return nullcontext()  # IPython would keep a copy of all the output, without limit

    def showtraceback(self, *args: Any, **options: Any) -> None:
        """The reply has the traceback."""


def run(
    shell: Shell, source: str, role: str, watched: bool, private: dict[str, Any]
) -> dict[str, Any]:
    # `testing.without` reads this. Importing it here would slow the assignments that never use it.
    os.environ["NLPEVAL_LITE_WATCHING"] = "on" if watched else "off"
    if role == "test":
        shell.push({name: private[name] for name in TRUE_NAMES if name in private})
    with redirect_stdout(Output()) as output, redirect_stderr(output):
        result = shell.run_cell(source)
        error = result.error_before_exec or result.error_in_exec
        if role == "data" and not error:  # again, where a student cannot rebind its helpers
            exec(shell.transform_cell(source), private)
    reply: dict[str, Any] = {"output": output.getvalue()}
    if error is not None:
        reply["error"], reply["name"] = _kind(error)
        reply["traceback"] = "".join(traceback.format_exception(error)[2:])[-MAX_OUTPUT:]
        frames = traceback.extract_tb(error.__traceback__)  # IPython's, and then the cell's
        reply["line"] = frames[1].lineno if len(frames) > 1 else 0
    elif role == "test" and result.result is not True and isinstance(result.result, numbers.Real):
        reply["credit"] = float(result.result)
    return reply


def _kind(error: BaseException) -> tuple[str, str]:
    """The kind of error, and the name that was missing, if one was."""
    name = str(getattr(error, "name", "") or "")
    if type(error).__module__ == "nlpeval_lite.coursework.testing" or isinstance(error, UsageError):
        return type(error).__name__, ""
    if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
        return "NotInModule", f"{error.obj.__name__}.{name}"
    if isinstance(error, OSError):
        name = str(error.filename or "")
    return next(k for k in type(error).__mro__ if k.__module__ == "builtins").__name__, name


def main(memory: int) -> None:
    if sys.platform == "linux":
        import resource

        # The grader watches the memory in use. This stops what is too sudden for it.
        resource.setrlimit(resource.RLIMIT_AS, (2 * memory, 2 * memory))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "w")  # noqa: SIM115
    shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}), cache_size=0)
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    process, private = os.getpid(), {"__name__": "__main__"}
    for line in requests:
        reply = run(shell, **json.loads(line), private=private)
        if os.getpid() != process:  # the cell forked, and only one process may answer
            os._exit(0)
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
