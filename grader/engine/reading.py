"""The one reader: a file's bytes as a student's work, at home, at marking and in an audit."""

import json
import re
import sys
from collections.abc import Callable
from typing import Any

from grader.engine.course import PACKAGE
from grader.engine.guesses import guesses_in, without_closing_guesses
from grader.engine.work import Unreadable, Work

LIBRARIES = PACKAGE / "libraries"  # A handout carries charset_normalizer here, so students need not install it.
if LIBRARIES.is_dir():
    sys.path.insert(0, str(LIBRARIES))

# The comment with which the browser page ends a download, whole or damaged. `stamp.py` reads what it says.
STAMP_LABEL = "beskat-stamp:"
STAMP_LINE = re.compile(rf"^[ \t]*+#[ \t#]*+{STAMP_LABEL}.*", re.MULTILINE)

# What comes of treating some other text as a notebook's JSON.
NOT_A_NOTEBOOK = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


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
    """Students rename files, so the content outranks the ending. A stamp is no part of the work. Raises Unreadable."""
    text = read_text(content)
    is_notebook = text.lstrip().startswith("{") or (named_notebook and text.strip() and "\ndef " not in text)
    if is_notebook:
        return from_notebook(_notebook_without_stamps(text))
    source = _without_stamps(Work.from_python(text).source)
    return Work(without_closing_guesses(source), guesses_as_read=guesses_in(source))


def cell_text(cell: dict[str, Any]) -> str:
    """What a notebook's cell holds, with plain line ends."""
    return Work.from_python("".join(cell.get("source") or "")).source


def _without_stamps(text: str) -> str:
    """A closing stamp goes with its line. Any other leaves an empty line, so the lines below keep their numbers."""
    pieces = STAMP_LINE.split(text)
    while len(pieces) > 1 and not pieces[-1].strip():
        pieces.pop()
        pieces[-1] = pieces[-1].removesuffix("\n")
    return "".join(pieces)


def _notebook_without_stamps(text: str) -> str:
    if STAMP_LABEL not in text:
        return text
    try:
        notebook = json.loads(text)
        for cell in notebook["cells"]:
            cell["source"] = _without_stamps(cell_text(cell))
        return json.dumps(notebook)
    except NOT_A_NOTEBOOK as error:
        raise Unreadable("not_a_notebook") from error
