"""CoNLL-U, the format of the Universal Dependencies treebanks."""

import re
from sys import intern
from typing import NamedTuple

from nlpeval_lite.data.readers.text_file import FilePath, problem, read_lines
from nlpeval_lite.inputs.messages import plural

COMMENT = re.compile(r"#\s*(sent_id|text|newdoc)(?:\s+id)?\s*(?:=\s*(.*))?")
RANGE_OR_EMPTY_NODE = re.compile(r"\d+[-.]\d+")
HEAD = re.compile(r"_|\d{1,9}")


class Word(NamedTuple):
    """One word. `head` counts words from 1; it is 0 for the root and None if not annotated."""

    form: str
    upos: str
    head: int | None
    deprel: str


class Sentence(list[Word]):
    """A list of words, with the `id`, `text` and `document` that the file gives, or None."""

    id: str | None = None
    text: str | None = None
    document: str | None = None


def read_conllu(path: FilePath, *, encoding: str | None = None) -> list[Sentence]:
    """The sentences of a CoNLL-U file. Multiword ranges and empty nodes are skipped.

    A sentence starts at word 1, so a missing or a stray blank line changes nothing.
    """
    sentences: list[Sentence] = []
    first_lines: list[int] = []
    comments: dict[str, str | None] = {}
    documents = 0
    for number, line in enumerate(read_lines(path, encoding=encoding), 1):
        if comment := COMMENT.fullmatch(line):
            comments[comment[1]] = comment[2]
            if comment[1] == "newdoc":
                documents += 1
                comments["newdoc"] = comment[2] or f"document {documents}"
        if not line or line.startswith("#"):
            continue
        position, form, _, upos, _, _, head, deprel, _, _ = _columns(line, path, number)
        if RANGE_OR_EMPTY_NODE.fullmatch(position):
            continue
        if position == "1":
            sentence = Sentence()
            sentence.id, sentence.text = comments.pop("sent_id", None), comments.pop("text", None)
            sentence.document = comments.get("newdoc")
            sentences.append(sentence)
            first_lines.append(number)
        expected = len(sentences[-1]) + 1 if sentences else 1
        if position != str(expected):
            message = f"expected word {expected} but found {position!r}."
            raise problem(path, number, f"{message} Number each sentence's words 1, 2, 3, ...")
        if not HEAD.fullmatch(head):
            raise problem(path, number, f"the head is {head!r}. Give a word's number, 0 or _.")
        form, upos, deprel = map(intern, (form, upos, deprel))  # one copy of each in memory
        sentences[-1].append(Word(form, upos, None if head == "_" else int(head), deprel))

    if not sentences:
        raise ValueError(f"{path} has no words. Expected a CoNLL-U file.")
    for number, sentence in zip(first_lines, sentences, strict=True):
        if (furthest := max(word.head or 0 for word in sentence)) > len(sentence):
            message = f"this sentence has {plural(len(sentence), 'word')} but a head {furthest}."
            raise problem(path, number, f"{message} Mend the head, or see if the file is cut off.")
    return sentences


def _columns(line: str, path: FilePath, number: int) -> list[str]:
    columns = line.split("\t")
    if " " in line:  # stray spaces, or an editor has turned the tabs into spaces
        columns = [column.strip(" ") for column in columns] if "\t" in line else line.split()
    if len(columns) != 10 or "" in columns:
        raise problem(
            path,
            number,
            f"found {plural(sum(map(bool, columns)), 'filled column')}, but CoNLL-U has 10, "
            "separated by tabs. Write _ in an empty column and # before a title or a comment.",
        )
    return columns
