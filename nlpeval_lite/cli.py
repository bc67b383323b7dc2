"""The `nlpeval-lite` command: `init` and `report` for students, and the rest for instructors."""

import argparse
import io
import sys
from importlib.util import find_spec

from nlpeval_lite import lessons
from nlpeval_lite.reports import command as report

FOR_INSTRUCTORS = ("starter", "site", "release", "grade", "quiz")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("nlpeval-lite", description="A course on evaluation in NLP.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    init = commands.add_parser("init", help="copy the lessons into a folder")
    init.add_argument("folder", metavar="DIR", help="your own work in it is never overwritten")
    init.set_defaults(run=lessons.init)
    reporting = commands.add_parser("report", help="evaluate and compare systems")
    report.add_arguments(reporting)
    reporting.set_defaults(run=report.run)
    if find_spec("nlpeval_instructor"):
        from nlpeval_instructor.commands import add_commands

        add_commands(commands)
    return parser


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] in FOR_INSTRUCTORS and not find_spec("nlpeval_instructor"):
        print(
            f"nlpeval-lite: {arguments[0]} is for instructors, and is not in this copy. "
            'In a clone of the repository, run: pip install -e ".[instructor]"',
            file=sys.stderr,
        )
        return 1
    options = vars(_parser().parse_args(arguments))
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may lie outside the terminal's alphabet
        sys.stdout.reconfigure(errors="replace")
    try:
        return options.pop("run")(**options) or 0
    except (ValueError, OSError) as error:
        print(f"nlpeval-lite: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. Run the same command again to carry on.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
