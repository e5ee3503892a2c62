"""A student's guesses. They are comments, such as `# guess seed_packets: no B`, so none can break code."""

import re
from collections.abc import Collection
from dataclasses import dataclass

GUESS_LINE = re.compile(r"^[ \t]*#[ \t]*(?:guess|tahmin)[ \t]+(\w+)[ \t]*:(.*)$", re.MULTILINE | re.IGNORECASE)

AFTERWARDS = "afterwards"  # names the question that follows the last step

_LESSON_QUESTION = re.compile(rf"lesson_[0-9]{{1,2}}|{AFTERWARDS}")
_LONGEST_GUESS = 100  # characters
# The lone letters in "I don't see a leak" name no line.
_NO_LINE = re.compile(r"\bI['’]\w+|(?<=\w)['’]\w+|\b[Ia] (?!and |or |ve )(?=[a-z]{2})")
_YES, _NO = {"yes", "evet", "true"}, {"no", "hayır", "hayir", "false"}


def guesses_in(source: str) -> dict[str, str]:
    """The first answer that was typed for each question."""
    guesses: dict[str, str] = {}
    for question, answer in GUESS_LINE.findall(source):
        if answer.strip():
            guesses.setdefault(question, answer.strip())
    return guesses


def screen_question(screen: int) -> str:
    """The name of the question on that screen of the lesson, counted from 1."""
    return f"lesson_{screen}"


def is_asked(question: str, functions: Collection[str] = ()) -> bool:
    """Tells a lesson's question, or one of these functions, from a remark such as `# guess height: the mean`."""
    return question in functions or bool(_LESSON_QUESTION.fullmatch(question))


def only_asked(guesses: dict[str, str], functions: Collection[str] = ()) -> dict[str, str]:
    return {question: answer[:_LONGEST_GUESS] for question, answer in guesses.items() if is_asked(question, functions)}


def is_guess(line: str, functions: Collection[str] = ()) -> bool:
    found = GUESS_LINE.match(line)
    return bool(found and is_asked(found[1], functions))


def without_closing_guesses(source: str) -> str:
    """The lesson's guesses that end a file go with their lines, so that no syntax error can be put down to one."""
    lines, empty = source.split("\n"), []
    while lines and (is_guess(lines[-1]) or not lines[-1].strip()):
        if not is_guess(line := lines.pop()):
            empty.append(line)
    return "\n".join([*lines, *reversed(empty)])


def letter_of(answer: str) -> str:
    """The option that an answer such as `b` or `(B) because...` names, or nothing."""
    found = re.match(r"[\W_]*([A-Za-z])\s*(?:$|[^\w\s'’])", answer)
    return found[1].upper() if found else ""


@dataclass(frozen=True)
class Opinion:
    """What somebody makes of a study."""

    believes: bool | None  # None if the words do not say
    lines: list[str]  # the letters of the lines that are blamed

    @classmethod
    def read(cls, answer: str) -> "Opinion":
        words = re.findall(r"[^\W\d_]+", _NO_LINE.sub("", answer).lower())
        if _YES.intersection(words):
            return cls(None if _NO.intersection(words) else True, [])
        lines = [word.upper() for word in words if len(word) == 1 and word.isascii()]
        return cls(False if lines or _NO.intersection(words) else None, lines)
