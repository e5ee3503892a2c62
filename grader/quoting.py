"""Names as words in a command that someone will paste."""

import re
from pathlib import Path

_PLAIN = re.compile(r"[\w(\[{][\w ./():;+,'’&#@=~\[\]{}-]*")  # means nothing to any shell between double quotes


def quoted(text: str, otherwise: str = "…") -> str:
    """Students choose the names of their files."""
    return text if re.fullmatch(r"\w[\w./:-]*", text) else f'"{text}"' if _PLAIN.fullmatch(text) else otherwise


def quoted_folder(folder: Path) -> str:
    """The teacher's own, so any path will do."""
    return quoted(str(folder), f'"{folder}"')
