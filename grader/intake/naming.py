"""Whose file is it, and for which workshop?"""

import re
from collections import Counter
from collections.abc import Iterable

from grader.engine.course import Course
from grader.engine.words import LANGUAGES, Words
from grader.intake.listing import Parts
from grader.tables.names import plain

_MOODLE = re.compile(r"(.+)_(\d+)_assignsubmission_[a-z]+_?.*")
_CANVAS = re.compile(r"([^_]+)_(?:LATE_|late_)?(\d+)_\d+_.+")
_ENDING = re.compile(r"(\.(py|ipynb|zip|txt|json))+$", re.IGNORECASE)
_COPY = re.compile(r"(\s*\(\d+\)|\s+-\s+(copy|kopya)|\s+(copy|kopyası)|-copy\d+)+$", re.IGNORECASE)
_DEFINED = re.compile(rb"(?:def\s+|^|\\n|\")(\w+)\s*[(=]", re.MULTILINE)


class Namer:
    def __init__(self, course: Course) -> None:
        self._functions = {name: set(workshop.points) for name, workshop in course.workshops.items()}
        # Not from inside a word: "Malik Fold" is no k_fold.
        self._patterns = {
            name: re.compile(r"(?<![^\W\d_])" + r"[\W_]*".join(name.split("_")) + r"s?(?![^\W\d_])", re.IGNORECASE)
            for name in course.workshops
        }
        self._titles = {
            plain(Words(language, workshop)("workshop.title")): name
            for name, workshop in course.workshops.items() for language in LANGUAGES
        }

    def named_workshop(self, file: str) -> str | None:
        found = (name for name, pattern in self._patterns.items() if pattern.search(file))
        return next(found, None) or self._titles.get(plain(_stem(file)))

    def workshop(self, file: str, content: bytes | None) -> str | None:
        """The one that it is named after, unless it has none of that one's functions and some of another's."""
        defined = {name.decode() for name in _DEFINED.findall((content or b"").replace(b"\0", b""))}
        counts = Counter({name: len(functions & defined) for name, functions in self._functions.items()})
        named, (likeliest, count) = self.named_workshop(file), counts.most_common(1)[0]
        return named if not count or (named and counts[named]) else likeliest

    def owner(self, parts: Parts) -> tuple[str, str]:
        """The name that a path starts with, and the number that Moodle or Canvas gave it. Empty if it names nobody."""
        first, is_folder = parts[0], len(parts) > 1 and not parts[0].lower().endswith(".zip")
        if found := _MOODLE.fullmatch(first) or (not is_folder and _CANVAS.fullmatch(first)):
            return found[1].strip(), found[2]
        if is_folder:
            return "" if first == "exercises" else first.strip(), ""
        name = "" if plain(_stem(first)) in self._titles else _stem(first)
        for pattern in self._patterns.values():
            name = pattern.sub("", name)
        return name.strip(" _-."), ""

    def wrappers(self, paths: Iterable[Parts], source: str, is_zip: bool) -> int:
        """How many leading folders merely wrap the class, as zipping and unzipping leave them."""
        paths, depth = list(paths), 0
        while paths and len({parts[depth] for parts in paths}) == 1 and all(len(p) > depth + 1 for p in paths):
            folder, inside = paths[0][depth], {self.owner(parts[depth + 1 :]) for parts in paths}
            is_class = len(inside) >= (2 if is_zip else 3) or folder == source or any(number for _, number in inside)
            if ("", "") in inside or _MOODLE.fullmatch(folder) or not is_class:
                break
            depth += 1
        return depth


def _stem(file: str) -> str:
    return _COPY.sub("", _ENDING.sub("", file))
