"""The names of school classes, however they are typed."""

import re

from grader.tables.names import plain

_CLASS = re.compile(
    r"(?:(?:class|sinif)[ _-]*)?([1-9]|1[0-3])[ ._/-]*(?:sinif[ ._/-]*)?"
    r"(?:(fen|sosyal|dil|say|soz|ea|tm|mf|ts)[ ._/-]+)?([^\W\d_])(?:[ _-]*(?:subesi|sinifi))?"
)
# Among other words only a high school's year is a class, and `Week 9b` is none.
_CLASS_WITHIN = re.compile(
    r"(?<![^\W_])(?<!week.)(?<!hafta.)(?<!lesson.)(?<!ders.)(?:9|1[0-2])[ ./_-]?[^\W\d_](?![^\W_])", re.IGNORECASE
)


def class_named(text: str) -> str:
    """`9-a` and `9. Sınıf / A Şubesi` give 9A, and what is no class's name gives nothing."""
    found = _CLASS.fullmatch(plain(text))
    if not found:
        return ""
    letter = " ".join(text.split())[found.start(3)]  # as typed, since 9C and 9Ç are two classes
    return found[1] + (f" {found[2].upper()} " if found[2] else "") + ("İ" if letter == "i" else letter.upper())


def class_within(text: str) -> tuple[str, str]:
    """The one class that stands among other words, as in `Biyoloji 9-A`, and those words."""
    found = set(map(class_named, _CLASS_WITHIN.findall(text)))
    return (found.pop(), _CLASS_WITHIN.sub(" ", text).strip(" _-")) if len(found) == 1 else ("", text)


def class_title(text: str) -> str:
    """A class as the teacher typed it, which may be any name."""
    return class_named(text) or " ".join(text.split())
