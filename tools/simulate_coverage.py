"""Check `interval`, `compare` and `leaderboard` on simulated test sets, and print the tables.

    python tools/simulate_coverage.py [--trials 1000] [--only WER]

Exits with 1 if a case breaks a promise.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # a script sees only its own folder

from tools.simulation import cases  # noqa: E402
from tools.simulation.trials import coverage, differences, leaderboard_alarms  # noqa: E402

COVERAGE, ALARMS, POWER = 0.92, 0.07, 0.8
RESAMPLES = 499  # a quarter of the default, to save time; the power is at the default
MISSES = [(0.3, 0.3), (0.3, 0.02), (0.13, 0.2), (0.02, 0.4), (0.05, 0.05), (0.01, 0.01)]
GROUPED, TEXT, MILD = (
    ["accuracy", "F1, rare class", "informedness"],
    ["WER", "BLEU"],
    ["even", "skewed"],
)


def grid(make: Callable, *choices: list) -> list[partial]:
    return [partial(make, *chosen) for chosen in product(*choices)]


LEVELS = {
    "Two classes": [
        *grid(cases.two_classes, list(cases.TABLE_MEASURES), [50], MISSES),
        *grid(cases.two_classes, list(cases.TABLE_MEASURES), [200], [(0.1, 0.02)]),
        *grid(cases.two_classes, GROUPED, [100], [(0.1, 0.1), (0.02, 0.02)], MILD),
        *grid(cases.two_classes, ["accuracy"], [100], [(0.1, 0.1)], ["bursty", "extreme"]),
    ],
    "Texts": [
        *grid(cases.from_text, TEXT, [100], [0.3, 0.1, 0.02, 0.003], MILD),
        *grid(cases.from_text, TEXT, [100], [0.1, 0.02], ["bursty"]),
        *grid(cases.from_text, TEXT, [100], [0.1], ["extreme"]),
    ],
    "Few units": [
        *grid(cases.from_text, TEXT, [5, 10, 25], [0.1], MILD),
        *grid(cases.documents, [6, 10, 15, 30], [0.1], MILD),
        *grid(cases.documents, [10, 15, 20], [0.1], ["bursty"]),
        partial(cases.documents, 20, 0.05, "bursty"),
        *grid(cases.means, [8, 22, 100], list(cases.NOISES)),
        *grid(cases.right_or_wrong, [15, 30], [0.6, 0.9], [2, 4]),
    ],
    "Many classes": [
        *grid(cases.many_classes, [100], [3, 17], [0.15], ["Zipf's"]),
        *grid(cases.many_classes, [1_000], [17, 77], [0.15], ["Zipf's"]),
        *grid(cases.many_classes, [770], [77], [0.15, 0.4], ["equal"]),
        *grid(cases.many_classes, [900, 3_000], [300], [0.3], ["equal"]),
        *grid(cases.many_classes, [3_000], [77, 300], [0.3], ["Zipf's"]),
        partial(cases.many_classes, 6_250, 250, 0.3, "equal"),
    ],
}
# Each gap is about the smallest that the permutation test finds 90% of the time.
GAPS = [
    partial(cases.documents, 8, 0.1, "even", 0.15),
    partial(cases.documents, 15, 0.1, "even", 0.097),
    partial(cases.documents, 30, 0.1, "even", 0.062),
    partial(cases.documents, 8, 0.1, "skewed", 0.3),
    partial(cases.documents, 15, 0.1, "skewed", 0.2),
    partial(cases.documents, 30, 0.1, "skewed", 0.14),
    partial(cases.documents, 12, 0.05, "skewed", 0.18),
    partial(cases.documents, 15, 0.1, "bursty", 0.4),
    partial(cases.documents, 12, 0.01, "even", 0.052),
    partial(cases.documents, 20, 0.05, "even", 0.107, cases.SENTENCE),
    partial(cases.documents, 30, 0.01, "even", 0.05, cases.SENTENCE),
    partial(cases.translations, 8, 0.1, "even", 0.255),
    partial(cases.means, 8, "normal", 1.97),
    partial(cases.means, 30, "normal", 0.91),
    partial(cases.means, 10, "skewed", 1.75),
    partial(cases.means, 15, "heavy-tailed", 2.15),
    partial(cases.means, 22, "five-point", 0.93),
    partial(cases.right_or_wrong, 8, 0.97, 2, 0.87),
    partial(cases.right_or_wrong, 15, 0.95, 2, 0.59),
    partial(cases.right_or_wrong, 15, 0.95, 4, 0.59),
    partial(cases.right_or_wrong, 30, 0.9, 2, 0.41),
]
BOARDS = [("accuracy", 50), ("accuracy", 300), ("normal", 20), ("skewed", 20), ("even", 100)]


def level_row(make: partial, trials: int) -> tuple[str, list[float], bool]:
    case = make()
    covered, rough = coverage(case, trials, resamples=RESAMPLES)
    alarms = [differences(case, trials, other, resamples=RESAMPLES) for other in ("twin", "rival")]
    return case.name, [covered, rough, *alarms], covered >= COVERAGE and max(alarms) <= ALARMS


def power_row(make: partial, trials: int) -> tuple[str, list[float], bool]:
    case = make()
    rates = [differences(case, trials, "twin", method=m) for m in ("permutation", "bootstrap")]
    return f"{case.name}, gap {make.args[3 - (make.func is cases.means)]}", rates, rates[1] >= POWER


def alarm_row(make: partial, trials: int) -> tuple[str, list[float], bool]:
    alarms = differences(case := make(), trials, "twin", resamples=RESAMPLES)
    return case.name, [alarms], alarms <= ALARMS


def board_row(draw: partial, trials: int) -> tuple[str, list[float], bool]:
    alarms = leaderboard_alarms(draw, trials)
    return "ten systems | {1} units, {0} | –".format(*draw.args), [alarms], alarms <= ALARMS


TABLES = [
    *(
        (title, "Covered | Rough | Alarms, twin | Alarms, rival", level_row, makers)
        for title, makers in LEVELS.items()
    ),
    ("Stray labels", "Alarms", alarm_row, grid(cases.stray_labels, [300], [2, 5], [1, 2, 8])),
    ("Power", "Permutation | Bootstrap", power_row, GAPS),
    ("Leaderboards", "Alarms", board_row, [partial(cases.equal_systems, *b) for b in BOARDS]),
]


def main() -> int:
    parser = argparse.ArgumentParser(description="Simulate coverage, false alarms and power.")
    parser.add_argument("--trials", type=int, default=1_000)
    parser.add_argument("--only", default="", help="run the tables or cases that mention this")
    options, broken = parser.parse_args(), False
    for title, columns, row, makers in TABLES:
        if chosen := [make for make in makers if options.only in f"{title} {make.args}"]:
            print(f"\n{title}, in percent\n\n| Measure | Test set | Error rate | {columns} |")
            print("|---" * 3 + "|--:" * (columns.count("|") + 1) + "|")
        for make in chosen:
            name, rates, kept = row(make, options.trials)
            cells = " | ".join(f"{100 * rate:.1f}" for rate in rates)
            print(f"| {name} | {cells} |{'' if kept else ' (missed)'}", flush=True)
            broken |= not kept
    return broken


if __name__ == "__main__":
    sys.exit(main())
