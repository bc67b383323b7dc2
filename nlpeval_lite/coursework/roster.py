"""Class lists: a CSV with an `id` column, or as Canvas or Moodle export it."""

import json
import re
import unicodedata
import warnings
from dataclasses import asdict, dataclass
from pathlib import Path

from nlpeval_lite.coursework.folder import Course, write
from nlpeval_lite.data.readers import read_table
from nlpeval_lite.data.readers.cells import without_point_zero

# A student's id is the first of these that is filled in. Canvas has "ID"; the rest are Moodle's.
ID_COLUMNS = ["id", "id number", "username", "email address", "identifier"]
OTHER_IDS = ["sis user id", "sis login id", "email"]
NAME_COLUMNS = ["name", "full name", "student"]
CANVAS_EXTRAS = {"Points Possible", "Student, Test", "Test Student"}
FOLDER_NAME = re.compile(r"\w([\w.@+' -]{0,98}\w)?")


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    aliases: list[str]  # other ids that a file may be named for


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def read_roster(path: Path) -> list[Student]:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*this row has gaps")  # gaps are dealt with below
        table = read_table(path)
    columns = [" ".join(name.lower().replace("_", " ").split()) for name in table]
    if not set(columns) & set(ID_COLUMNS):
        raise ValueError(f"{path} has the columns {list(table)}. Name the students' column `id`.")
    students: dict[str, Student] = {}
    for cells in zip(*table.values(), strict=True):
        tidy = (without_point_zero(cell.replace("\xa0", " ")) for cell in cells)
        row = dict(zip(columns, tidy, strict=True))
        parts = (row.get(column, "") for column in ("first name", "last name", "surname"))
        name = next(filter(None, map(row.get, NAME_COLUMNS)), " ".join(filter(None, parts)))
        ids = [unicodedata.normalize("NFC", row[key]) for key in ID_COLUMNS if row.get(key)]
        if row.get("student") in CANVAS_EXTRAS or (row.get("student") == "" and not ids):
            continue
        if not ids or not FOLDER_NAME.fullmatch(ids[0]):
            raise ValueError(
                f"{path}: the row {list(cells)} needs an id that can name a folder: up to 100 "
                "letters and digits, with . @ + ' _ - or spaces between them."
            )
        if folded(ids[0]) in students:
            raise ValueError(f"{path} has the id {ids[0]!r} twice. Give each student one row.")
        aliases = ids[1:] + [row[key] for key in OTHER_IDS if row.get(key)]
        students[folded(ids[0])] = Student(ids[0], name, aliases)
    if not students:
        raise ValueError(f"{path} has no students. Add a row for each.")
    return list(students.values())


def enrolled(course: Course, assignment: str) -> list[Student]:
    path = course.root / "rosters" / f"{assignment}.json"
    return [Student(**row) for row in json.loads(path.read_bytes())] if path.exists() else []


def enrol(course: Course, assignment: str, roster: list[Student]) -> list[Student]:
    """Add a roster to the class. Whoever is there already keeps their id, and so their data."""
    students = {folded(student.id): student for student in enrolled(course, assignment)}
    absent = students.keys() - {folded(student.id) for student in roster}
    for new in roster:
        # Moodle may have gained an ID number for someone who was known by their address.
        key = next((key for key in map(folded, new.aliases) if key in absent), folded(new.id))
        old = students.get(key, new)
        aliases = sorted({new.id, *new.aliases, *old.aliases} - {old.id})
        students[key] = Student(old.id, new.name or old.name, aliases)
    rows = [asdict(student) for student in students.values()]
    write(course.root / "rosters" / f"{assignment}.json", json.dumps(rows, indent=1))
    return list(students.values())
