"""From bytes to text."""

import reprlib
import warnings

ENOUGH_TO_TELL = 5  # accented letters, below which no code page can be told from another
NAME_THE_ENCODING = "Save it as UTF-8, or name its encoding, as in encoding='cp1250'."


class GuessedEncoding(UserWarning):
    """A file does not say which code page it is in."""


def decode(data: bytes, encoding: str | None, name: str, advice: str = NAME_THE_ENCODING) -> str:
    """chardet names the encoding. It is not asked about UTF-8, which its version 5 can misread."""
    codec = encoding or "utf-8"
    if not encoding and _is_other_than_utf8(data):
        import chardet

        codec = chardet.detect(data[:200_000])["encoding"] or codec
    try:
        text = data.decode(codec)
    except LookupError:
        raise ValueError(f"There is no encoding {codec!r}. {advice}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ValueError(
            f"{name}, line {line}: this is not valid {codec}. The file may be binary or cut off, "
            f"mix two encodings, or be too short to tell its own. {advice}"
        ) from None
    if not encoding and not codec.lower().startswith(("utf", "ascii")):
        words = reprlib.repr([word for word in text[:200_000].split() if not word.isascii()])
        message = f"{name} is not UTF-8. It was read as {codec}, which gives {words}."
        warnings.warn(f"{message} Is that wrong? {advice}", GuessedEncoding, 4)
    return text


def _is_other_than_utf8(data: bytes) -> bool:
    """UTF-16 has zero bytes. A code page has letters that are not UTF-8, and few that are."""
    text = data.decode(errors="replace")
    broken = text.count("\ufffd")
    if broken < ENOUGH_TO_TELL:
        return "\0" in text
    return "\0" in text or 3 * broken > 2 * (len(text) - len(text.encode("ascii", "ignore")))
