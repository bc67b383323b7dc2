"""One side of an evaluation, with whatever its file or table says about each item."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from nlpeval_lite.inputs import as_list, has_parts

# What a column holds, by its name in lower case and without spaces or signs.
ROLES = {
    "document": "doc(ument)?(id|no|name)?",
    "sentence": "sent(ence)?(id|no|idx|number)|sent",
    "id": "(item|row|token|word|utt|utterance|segment|tweet|text|example|sample|u|gu)?id"
    "|item|idx|index",
    "row number": "unnamed0|column1",  # the index that pandas writes
    "text": "words?|tokens?|form|text|sentence|tweet|review|source",
}
GOLD_NAMES = "(gold|true)(label|tags?)?|labels?|tags?|class|truth|ytrue|ref(erence)?"
SYSTEM_NAMES = "(system|pred|predicted)(label|tags?)?|predictions?|ypred|output|hyp(othesis)?"


@dataclass
class Items:
    """`keys` has the other columns, with a value for each item. Those of ROLES go by their role."""

    name: str  # for messages: never a whole path
    values: list[Any]
    keys: dict[str, list[Any]] = field(default_factory=dict)
    column: str = ""

    @property
    def nested(self) -> bool:
        return all(map(has_parts, self.values))

    def picked(self, positions: Iterable[int]) -> "Items":
        order = list(positions)
        keys = {name: [column[at] for at in order] for name, column in self.keys.items()}
        return Items(self.name, [self.values[at] for at in order], keys, self.column)

    def flattened(self) -> "Items":
        """An item for each token, which remembers its sentence."""
        if not self.nested:
            return self
        owners = [at for at, sentence in enumerate(self.values) for _ in sentence]
        flat = self.picked(owners)
        flat.values = [label for sentence in self.values for label in sentence]
        flat.keys["sentence"] = [f"sentence {at + 1}" for at in owners]
        flat.keys.pop("id", None)  # it names the sentence, not the token
        if flat.keys.pop("text", None) and not isinstance(self.keys["text"][0], str):
            flat.keys["text"] = [word for words in self.keys["text"] for word in words]
        return flat


def plain(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name).lower())


def from_list(data: Any, name: str) -> Items:
    """Sentences from the package's readers bring their words, ids and documents with them."""
    values = as_list(data, name)
    if not values:
        raise ValueError(f"{name} is empty. Give at least one item.")
    keys = {
        role: [getattr(value, attribute, None) for value in values]
        for role, attribute in [("id", "id"), ("document", "document"), ("text", "words")]
    }
    if keys["text"][0] is None and isinstance(values[0], list) and hasattr(values[0], "id"):
        keys["text"] = [[word.form for word in sentence] for sentence in values]
        values = [[word.upos for word in sentence] for sentence in values]
    if len(set(keys["document"])) > 1:  # text before the first heading is a document too
        keys["document"] = list(map(str, keys["document"]))
    if keys["text"][0] is not None and keys["text"] == values:  # a file of tags alone
        del keys["text"]
    return Items(name, values, {role: found for role, found in keys.items() if None not in found})


def columns_of(table: Any, name: str) -> dict[str, list[Any]]:
    columns = {str(title): as_list(table[title], f"{name}[{title!r}]") for title in table}
    if len(set(map(len, columns.values()))) != 1 or not all(columns.values()):
        raise ValueError(f"The columns of {name} must be equally long, and not empty.")
    return columns


def keys_of(columns: Mapping[str, list[Any]]) -> dict[str, str]:
    """The name of the column that plays each role."""
    found: dict[str, str] = {}
    last = ("sentence", "index")  # a word beats its sentence as the text, and an id beats an index
    for title in sorted(columns, key=lambda title: plain(title) in last):
        role = next((role for role in ROLES if re.fullmatch(ROLES[role], plain(title))), None)
        if plain(title) == "sentence" and "text" in found:
            role = "sentence"
        if role:
            found.setdefault(role, title)
    return found


def unknown(columns: Iterable[str]) -> list[str]:
    """The columns whose names give them no role."""
    return [title for title in columns if not re.fullmatch("|".join(ROLES.values()), plain(title))]


def from_table(table: Any, name: str, column: Any, *, is_gold: bool, is_text: bool) -> Items:
    """Take one column as the answers. Guess which only if its name leaves no doubt."""
    columns = columns_of(table, name)
    if column is None:
        choices = unknown(columns)
        if is_text:
            choices += [title for title in columns if plain(title) in ("text", "sentence")]
        if len(choices) > 1:
            usual = GOLD_NAMES if is_gold else SYSTEM_NAMES
            choices = [title for title in choices if re.fullmatch(usual, plain(title))]
        if len(choices) != 1:
            raise ValueError(
                f"Which column of {name} holds the {'gold' if is_gold else 'system'} answers? "
                f"Its first row names {list(columns)}. Choose with column=, or add a row of names."
            )
        [column] = choices
    column = str(column)
    if column not in columns:
        raise ValueError(f"{name} has no column {column!r}. Choose from {list(columns)}.")
    values = columns.pop(column)
    if any(isinstance(value, str) and value == column for value in values):
        raise ValueError(f"In {name}, {column!r} is also an answer. Add a row of column names.")
    return Items(name, values, other_columns(columns), column)


def other_columns(columns: Mapping[str, list[Any]]) -> dict[str, list[Any]]:
    titles = keys_of(columns) | {plain(title): title for title in unknown(columns)}
    return {key: columns[title] for key, title in titles.items()}
