"""plan.txt in the course folder: the title, the lecturer, and the lessons of each week."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from nlpeval_lite.data.readers.decoding import decode
from nlpeval_lite.exercises import outline

FILE = "plan.txt"
OWN_LESSONS = "lessons"  # a folder beside it
START = "00"  # every course begins with it
NUMBERED = re.compile(r"\d\d_\w+\.ipynb")
WEEK = re.compile(r"(?i)(week|day) *(\d+)(?: *[,·–-] *(.+))?")
SPAN = re.compile(r"(\d\d?)(?:[-–](\d\d?))?")
FORMS = "`title: …`, `lecturer: …`, `week 1: 01-04` or `week 1, Its subject: 01-04, 08`"
NEEDS = re.compile(r"(?s)You need (.*?)(?:By the end|\n\n|$)")
LESSON_LINKS = re.compile(r"\]\((\d\d)_[^)]*\)(?: to \[[^]]*\]\((\d\d)_)?")


class Week(NamedTuple):
    name: str  # "Week 2"
    subject: str
    lessons: list[str]


@dataclass
class Plan:
    title: str = outline.USUAL_TITLE
    lecturer: str = ""
    weeks: list[Week] = field(default_factory=list)

    @property
    def lessons(self) -> list[str]:
        """In the order in which they are taken. With no weeks, none is chosen or left out."""
        listed = [lesson for week in self.weeks for lesson in week.lessons]
        return list(dict.fromkeys([START, *listed])) if listed else []


def read_plan(course: Path) -> Plan | None:
    path = course / FILE
    if not path.exists():
        return None
    # A plan has no option for its encoding, so the usual advice to name one would not help.
    text = decode(path.read_bytes(), None, str(path), advice="Save it as UTF-8.")
    return parse_plan(text, known_lessons(course), str(path))


def known_lessons(course: Path) -> set[str]:
    own = [file.name for file in course.glob(f"{OWN_LESSONS}/*") if NUMBERED.fullmatch(file.name)]
    return {*outline.lessons(), *(name[:2] for name in own)}


def parse_plan(text: str, known: Collection[str], name: str = FILE) -> Plan:
    plan, seen = Plan(), set[str]()
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        try:
            for thing in _add(plan, " ".join(line.split()), known):
                if thing in seen:
                    raise ValueError(f"{thing} is given twice")
                seen.add(thing)
        except ValueError as error:
            raise ValueError(f"{name}, line {number}: {error}. Nothing was changed.") from None
    return plan


def lessons_in(text: str) -> list[str]:
    """The numbers that a list names, in its order.

    >>> lessons_in("8, 05-07")
    ['08', '05', '06', '07']
    """
    numbers = []
    for part in re.findall(r"[^,\s]+", re.sub(r" *([-–]) *", r"\1", text)):
        span = SPAN.fullmatch(part)
        if not span:
            raise ValueError(f"expected lessons such as 05-08, 11, but got {part!r}")
        first, last = sorted([int(span[1]), int(span[2] or span[1])])
        numbers += [f"{number:02}" for number in range(first, last + 1)]
    return numbers


def needs_of(opening: str) -> list[str]:
    """A lesson declares what it needs by the links in its first cell's "You need" sentence."""
    sentence = NEEDS.search(opening)
    spans = LESSON_LINKS.findall(sentence[1]) if sentence else []
    return sorted({n for first, last in spans for n in lessons_in(f"{first}-{last or first}")})


def unmet_needs(order: list[str], needs: Mapping[str, list[str]]) -> Iterator[tuple[str, str]]:
    """Each lesson, with a lesson that it needs and that does not come before it."""
    for place, lesson in enumerate(order):
        yield from ((lesson, need) for need in needs[lesson] if need not in order[:place])


def _add(plan: Plan, line: str, known: Collection[str]) -> list[str]:
    """Gives the names of what the line sets, none of which may be set again."""
    key, colon, value = (part.strip() for part in line.partition(":"))
    if key.lower() in ("title", "lecturer") and value:
        setattr(plan, key.lower(), value)
        return [f"the {key.lower()}"]
    key, colon, value = (part.strip() for part in line.rpartition(":"))  # a subject may have one
    if not (colon and (found := WEEK.fullmatch(key))):
        raise ValueError(f"expected {FORMS}")
    week = Week(f"{found[1].title()} {int(found[2])}", found[3] or "", lessons_in(value))
    if plan.weeks and int(found[2]) < int(plan.weeks[-1].name.split()[1]):
        raise ValueError(f"{week.name.lower()} stands after {plan.weeks[-1].name.lower()}")
    if unknown := [lesson for lesson in week.lessons if lesson not in known]:
        raise ValueError(f"there is no lesson {unknown[0]}")
    plan.weeks.append(week)
    return [week.name.lower(), *(f"lesson {lesson}" for lesson in week.lessons)]
