"""A student's guesses. They are comments, such as `# guess seed_packets: no B`, so none can break code."""

import re
from dataclasses import dataclass

GUESS_LINE = re.compile(r"^[ \t]*#[ \t]*(?:guess|tahmin)[ \t]+(\w+)[ \t]*:(.*)$", re.MULTILINE | re.IGNORECASE)

_YES, _NO = {"yes", "evet", "true"}, {"no", "hayır", "hayir", "false"}


def guesses_in(source: str) -> dict[str, str]:
    """The first answer that was typed for each question."""
    guesses: dict[str, str] = {}
    for question, answer in GUESS_LINE.findall(source):
        if answer.strip():
            guesses.setdefault(question, answer.strip())
    return guesses


@dataclass(frozen=True)
class Opinion:
    """What somebody makes of a study."""

    believes: bool | None  # None if the words do not say
    lines: list[str]  # the letters of the lines that are blamed

    @classmethod
    def read(cls, answer: str) -> "Opinion":
        words = re.findall(r"[^\W\d_]+", answer.lower())
        if _YES.intersection(words):
            return cls(None if _NO.intersection(words) else True, [])
        lines = [word.upper() for word in words if len(word) == 1 and word.isascii()]
        return cls(False if lines or _NO.intersection(words) else None, lines)
