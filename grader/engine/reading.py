"""The one reader: a file's bytes as a student's work, at home, at marking and in an audit."""

import sys
from collections.abc import Callable

from grader.engine.course import PACKAGE
from grader.engine.work import Unreadable, Work

LIBRARIES = PACKAGE / "libraries"  # A handout carries charset_normalizer here, so students need not install it.
if LIBRARIES.is_dir():
    sys.path.insert(0, str(LIBRARIES))


def decode(content: bytes, *others: str) -> str | None:
    """Reads the bytes as UTF-8 if that is possible, however unlikely the text looks, or else as one of `others`."""
    import charset_normalizer

    readings = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", *others], threshold=1000)
    reading = min(readings, key=lambda found: "utf_8" not in found.could_be_from_charset, default=None)
    return None if reading is None else str(reading).removeprefix("\ufeff")


def read_text(content: bytes) -> str:
    """Also reads the encodings in which Turkish Windows programs save text. Raises Unreadable."""
    text = decode(content, "utf_16", "cp1254")
    if text is None or "\0" in text:
        raise Unreadable("not_text")
    return text


def read_work(
    content: bytes, named_notebook: bool = False, from_notebook: Callable[[str], Work] = Work.from_notebook
) -> Work:
    """Students rename files, so the content outranks the ending. Raises Unreadable."""
    text = read_text(content)
    is_notebook = text.lstrip().startswith("{") or (named_notebook and text.strip() and "\ndef " not in text)
    return from_notebook(text) if is_notebook else Work.from_python(text)
