"""Which workshop is a file for?"""

import re
from collections import Counter
from collections.abc import Mapping

from grader.engine.course import PROJECT_FILE, Workshop
from grader.engine.texts import LANGUAGES, Texts
from grader.tables.names import plain

_NEVER_WORK = re.compile(r"(conftest|grader|numpy|sitecustomize|__init__|test_.*)\.py", re.IGNORECASE)
_DEFINED = re.compile(rb"(?:def\s+|^|\\n|\")(\w+)\s*[(=]", re.MULTILINE)


class WorkshopNames:
    def __init__(self, workshops: Mapping[str, Workshop]) -> None:
        self._functions = {name: set(workshop.points) for name, workshop in workshops.items()}
        self._patterns = {name: _pattern(workshop) for name, workshop in workshops.items()}
        self._with_marks = [name for name, workshop in workshops.items() if workshop.has_marks]

    def of_file(self, file: str, content: bytes | None) -> list[str]:
        """The workshops with marks that it is an attempt at."""
        found = self._among(self._with_marks, file, content)
        if not self.is_for_no_marks(file, content):
            return found
        # Work that was typed into the wrong file still counts. A project's own `accuracy` is no such work.
        own = _functions_in(content)
        return [name for name in found if self._patterns[name].search(file)
                or len(self._functions[name] & own) >= (2 if _is_project(file, content) else 1)]

    def is_for_no_marks(self, file: str, content: bytes | None) -> bool:
        """Whether it is practice, or the student's own project."""
        if _is_project(file, content):
            return True
        found = self._among(list(self._functions), file, content)
        return bool(found) and not set(found).intersection(self._with_marks)

    def _among(self, workshops: list[str], file: str, content: bytes | None) -> list[str]:
        """The one that it is named after, unless it holds only another's functions; and any that it holds most of."""
        if _NEVER_WORK.fullmatch(file) or not workshops:
            return []
        defined = {name.decode() for name in _DEFINED.findall((content or b"").replace(b"\0", b""))}
        counts = Counter({name: len(self._functions[name] & defined) for name in workshops})
        named = next((name for name in workshops if self._patterns[name].search(file)), None)
        likeliest, count = counts.most_common(1)[0]
        first = named if not count or (named and counts[named]) else likeliest
        others = [name for name, held in counts.items() if name != first and 2 * held > len(self._functions[name])]
        return [first, *others] if first else []

    def around(self, text: str) -> list[str]:
        """The pieces of a text that stand before, between and after the workshops' names."""
        for pattern in self._patterns.values():
            text = pattern.sub("\n", text)
        return text.split("\n")


def _is_project(file: str, content: bytes | None) -> bool:
    return file == PROJECT_FILE or f"beskat audit {PROJECT_FILE}".encode() in (content or b"")


def _functions_in(content: bytes | None) -> set[str]:
    return {name.decode() for name in re.findall(rb"def\s+(\w+)", (content or b"").replace(b"\0", b""))}


def _pattern(workshop: Workshop) -> re.Pattern[str]:
    """Its name or title, with or without accents, but not from inside a word: "Malik Fold" is no k_fold."""
    titles = [Texts(language, workshop).raw("workshop.title") or workshop.name for language in LANGUAGES]
    spellings = {workshop.name, *titles, *map(plain, titles)}
    choices = [r"[\W_]*".join(re.findall(r"[^\W_]+", spelling)) for spelling in sorted(spellings, reverse=True)]
    return re.compile(rf"(?<![^\W\d_])(?:{'|'.join(filter(None, choices))})s?(?![^\W\d_])", re.IGNORECASE)
