"""What holds for every reader: encodings, line ends, and files given by mistake."""

import gzip
import warnings

import chardet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlpeval_lite import bleu, wer
from nlpeval_lite.data import readers
from nlpeval_lite.data.readers import read_lines
from nlpeval_lite.data.readers.text_file import MAX_FILE_BYTES, MAX_LINES

SAMPLES = {
    "read_lines": "Žlutý kůň\n\npije vodu\n",
    "read_conllu": "# sent_id = 1\n1\tkůň\t_\tNOUN\t_\t_\t0\troot\t_\t_\n",
    "read_bio": "Plzeň B-LOC\nleží O\n\ntam O\n",
    "read_qrels": "q 0 kůň 1\nq 0 pes 0\n",
    "read_run": "q Q0 kůň 1 2.5 mine\nq Q0 pes 2 1.5 mine\n",
    "read_table": "word,gold\nkůň,N\nběží,V\n",
}
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "bom on later lines": lambda text: text.replace("\n", "\n\ufeff").encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "crlf twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text[:-1].encode(),
    "stray spaces": lambda text: (" " + text[:-1].replace("\n", " \n") + " \n").encode(),
    "stray tabs": lambda text: text.replace("\n", "\t\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-32": lambda text: text.encode("utf-32"),
}
NEW_CHARDET = pytest.mark.skipif(chardet.__version__ < "6", reason="it knows no cp1250")
every_reader = pytest.mark.parametrize("name", SAMPLES)
pytestmark = pytest.mark.filterwarnings("error")


def saved(folder, data, name="file.txt"):
    (folder / name).write_bytes(data)
    return folder / name


@every_reader
@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_clean_result(tmp_path, name, way):
    read, text = getattr(readers, name), SAMPLES[name]
    clean = read(saved(tmp_path, text.encode()))
    result = read(str(saved(tmp_path, SAVED[way](text))))
    assert result == clean


@every_reader
def test_any_reader_takes_gzip(tmp_path, name):
    read, data = getattr(readers, name), SAMPLES[name].encode()
    assert read(saved(tmp_path, gzip.compress(data), "file.txt.GZ")) == read(saved(tmp_path, data))
    with pytest.raises(ValueError, match="file.gz is cut off"):
        read(saved(tmp_path, gzip.compress(data)[:-9], "file.gz"))


@every_reader
def test_a_named_encoding_is_used_without_a_warning(tmp_path, name):
    read, text = getattr(readers, name), SAMPLES[name]
    clean = read(saved(tmp_path, text.encode()))
    assert read(saved(tmp_path, text.encode("iso8859-2")), encoding="iso8859-2") == clean


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Il a été très déçu à Noël", "cp1252"),
        ("Die Straße war früher schöner, größer", "cp1252"),
        ("it’s “fine” – €5", "cp1252"),
        pytest.param("Příliš žluťoučký kůň úpěl ďábelské ódy", "cp1250", marks=NEW_CHARDET),
        ("Её брат живёт в городе", "cp1251"),
    ],
)
def test_a_code_page_is_read_and_the_guess_is_shown(tmp_path, text, encoding):
    lines = text.split("\n")
    with pytest.warns(UserWarning, match="file.txt is not UTF-8") as shown:
        assert read_lines(saved(tmp_path, text.encode(encoding))) == lines
    assert next(word for word in text.split() if not word.isascii()) in str(shown[0].message)


@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\n\ufeff")), min_size=1)
)
def test_valid_utf8_is_never_misread(tmp_path_factory, lines):
    path = saved(tmp_path_factory.getbasetemp(), "".join(f"{line}\n" for line in lines).encode())
    assert read_lines(path) == [line.strip(" \t\xa0") for line in lines]


def test_only_newlines_end_a_line_and_blank_lines_keep_their_place(tmp_path):
    lines = ["", "a\fb\u2028c\x85d\x1ce", "\f", "+AGE- ~{ab~} \x1b$B Ã©", ""]
    assert read_lines(saved(tmp_path, "\n".join([*lines, ""]).encode())) == lines


def test_a_bom_and_crlf_do_not_change_a_score(tmp_path):
    text = "the ferry leaves at six today"
    references = read_lines(saved(tmp_path, f"\ufeff{text}\r\n".encode()))
    hypotheses = read_lines(saved(tmp_path, f"{text}\n".encode()))
    assert float(wer(references, hypotheses)) == 0
    assert float(bleu(references, hypotheses)) == pytest.approx(1)


@every_reader
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf", "is empty"),
        (b"PK\x03\x04\x14\x00", "spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "spreadsheet"),
        (gzip.compress(b"a b\n", mtime=0), "gzip"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
        ("kůň\n".encode("cp1250"), "line 1: .* too short to tell"),
        ("kůň\nběží\n".encode() + "café\n".encode("cp1252"), "line 3: .* mix two encodings"),
        (b"".join(map("žluťoučký kůň\n".encode, ["utf-8", "cp1250"])), "line 2: .* mix two"),
        ("kůň\nběží".encode()[:-1], "line 2: .* cut off"),
    ],
    ids=["empty", "bom", "xlsx", "xls", "gzip", "png", "short", "mixed", "joined", "cut"],
)
def test_a_file_that_is_not_sound_text_is_refused(tmp_path, name, data, cause):
    with pytest.raises(ValueError, match=rf"file\.txt.*{cause}"):
        getattr(readers, name)(saved(tmp_path, data))


@pytest.mark.parametrize("name", list(SAMPLES)[1:])
def test_blank_lines_alone_are_refused(tmp_path, name):
    with pytest.raises(ValueError, match=r"file\.txt has no"):
        getattr(readers, name)(saved(tmp_path, b"\n \n"))


@every_reader
@given(text=st.text('1a#=_-.,;" \t\n', max_size=40))
def test_any_text_is_read_or_refused_by_name(tmp_path_factory, name, text):
    path, message = saved(tmp_path_factory.getbasetemp(), text.encode()), ""
    try:
        with warnings.catch_warnings(action="ignore"):
            assert getattr(readers, name)(path)
    except ValueError as error:
        message = str(error)
    assert not message or str(path) in message


def test_wrong_paths_and_encodings_are_refused(tmp_path):
    with pytest.raises(ValueError, match="is a folder"):
        read_lines(tmp_path)
    with pytest.raises(FileNotFoundError, match="absent"):
        read_lines(tmp_path / "absent")
    with pytest.raises(TypeError, match="name of one file, but got list"):
        read_lines(["a.txt"])
    with pytest.raises(ValueError, match="no encoding 'czech'"):
        read_lines(saved(tmp_path, b"a"), encoding="czech")
    with pytest.raises(ValueError, match="line 2: this is not valid utf-8"):
        read_lines(saved(tmp_path, b"a\r\ncaf\xe9"), encoding="utf-8")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(ValueError, match="the limit is 200,000,000"):
        read_lines(tmp_path / "big")
    with pytest.raises(ValueError, match="the limit is 5,000,000 lines"):
        read_lines(saved(tmp_path, b"\n" * (MAX_LINES + 1)))
