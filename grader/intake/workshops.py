"""Which workshop is a file for?"""

import re
from collections import Counter
from collections.abc import Mapping

from grader.engine.course import Workshop
from grader.engine.texts import LANGUAGES, Texts
from grader.tables.names import plain

_NEVER_WORK = re.compile(r"(conftest|grader|numpy|sitecustomize|__init__|test_.*)\.py", re.IGNORECASE)
_DEFINED = re.compile(rb"(?:def\s+|^|\\n|\")(\w+)\s*[(=]", re.MULTILINE)


class WorkshopNames:
    def __init__(self, workshops: Mapping[str, Workshop]) -> None:
        self._functions = {name: set(workshop.points) for name, workshop in workshops.items()}
        self._patterns = {name: _pattern(workshop) for name, workshop in workshops.items()}

    def of_file(self, file: str, content: bytes | None) -> list[str]:
        """The one that it is named after, unless it holds only another's functions; and any that it holds most of."""
        if _NEVER_WORK.fullmatch(file):
            return []
        defined = {name.decode() for name in _DEFINED.findall((content or b"").replace(b"\0", b""))}
        counts = Counter({name: len(functions & defined) for name, functions in self._functions.items()})
        named = next((name for name, pattern in self._patterns.items() if pattern.search(file)), None)
        likeliest, count = counts.most_common(1)[0]
        first = named if not count or (named and counts[named]) else likeliest
        others = [name for name, held in counts.items() if name != first and 2 * held > len(self._functions[name])]
        return [first, *others] if first else []

    def around(self, text: str) -> list[str]:
        """The pieces of a text that stand before, between and after the workshops' names."""
        for pattern in self._patterns.values():
            text = pattern.sub("\n", text)
        return text.split("\n")


def _pattern(workshop: Workshop) -> re.Pattern[str]:
    """Its name or title, with or without accents, but not from inside a word: "Malik Fold" is no k_fold."""
    titles = [Texts(language, workshop).raw("workshop.title") or workshop.name for language in LANGUAGES]
    spellings = {workshop.name, *titles, *map(plain, titles)}
    choices = [r"[\W_]*".join(re.findall(r"[^\W_]+", spelling)) for spelling in sorted(spellings, reverse=True)]
    return re.compile(rf"(?<![^\W\d_])(?:{'|'.join(filter(None, choices))})s?(?![^\W\d_])", re.IGNORECASE)
