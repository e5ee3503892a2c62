"""The words in the name of a file or folder, and the name that they make where there is no class list to ask."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from grader.intake.classes import class_named
from grader.intake.workshops import WorkshopNames
from grader.tables.names import plain, spelling

_ENDING = re.compile(r"(\.(py|ipynb|zip|txt|json))+$", re.IGNORECASE)
_COPY = re.compile(
    r"^copy[ _]of[ _]|([\s_]*\(\d\d?\)|([ _]-)?[ _](copy|kopya)|([ _]adl[ıi][ _].*)?[ _]kopyas[ıi]|-copy\d+)+$",
    re.IGNORECASE,
)
_DAY = r"20\d\d[-._]\d\d?[-._]\d\d?|20\d\d[01]\d[0-3]\d|\d\d?(?:[-._]\d\d?[-._]|[ _][^\W\d_]{3,9}[ _])20\d\d"
_TIME = r"(?:[ _T-]|,? (?:at|saat) |, )\d\d?(?:[-.:_]?\d\d){1,2}(?: [AP]M)?"
_DATE = re.compile(rf"\([^()]*\d[^()]*[ ,]20\d\d\b[^()]*\)|\(?(?<!\d)(?:{_DAY})(?:{_TIME})?(?!\d)\)?")
# With a class list, a name is found among any other words. Without one, only these words show that `ödev son.py`
# or `week 1/` is nobody. With one, they only help to judge a bare number or a name that the teacher has tied.
_THE_WORK = r"odev\w*|homework|proje|project|exercises|handout|teslim\w*|submissions?(?: \d+)?"
_NOBODY = re.compile(
    rf"(?:(?:{_THE_WORK}|late|gec|week|hafta|son|hali|final|draft|v|copy|of|kopyasi|checkpoint|ipynb|untitled|adsiz"
    r"|main|doc wa \d+|yeni metin belgesi|new text document|\d\d?) )*"
)
# The same few names come back in every batch, and each is read several times.
remembered = lru_cache(maxsize=20_000)


@remembered
def stem(file: str) -> str:
    """Without what programs add to a name: its ending, a date, the sign of a copy."""
    return _COPY.sub("", _DATE.sub(" ", _ENDING.sub("", file)).strip())


def _spaced(text: str) -> str:
    """`1042AyseIsik` gives `1042 Ayse Isik`."""
    text = unicodedata.normalize("NFKC", text).replace("i\u0307", "i")
    pieces = []
    for before, letter, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        starts_word = letter.isupper() and (before.islower() or (before.isupper() and after.islower()))
        if starts_word or (before.isalnum() and letter.isalnum() and before.isdigit() != letter.isdigit()):
            pieces.append(" ")
        pieces.append(letter)
    return "".join(pieces)


@remembered
def words_in(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", _spaced(text)))


@remembered
def plain_words(text: str) -> tuple[str, ...]:
    """Without letter case and accents."""
    return tuple(map(plain, words_in(text)))


@remembered
def is_nobody(text: str) -> bool:
    return bool(_NOBODY.fullmatch("".join(f"{word} " for word in plain_words(text))))


def own_words(name: str) -> frozenset[str]:
    """Those that may be a person's: of `Ali ödev 2`, only ali."""
    words = plain_words(name)
    return frozenset(word for word in words if not is_nobody(word)) or frozenset(words)


def looks_like_a_name(words: Sequence[str]) -> bool:
    """Whether two words in a row start with capitals, as a whole name does."""
    fit = [word[0].isupper() and not is_nobody(word) for word in words]
    return any(first and second for first, second in pairwise(fit))


def other_names(folder: str, names: Iterable[str]) -> set[str]:
    """The different names in a folder that have no word in common with its own. One letter is no name."""
    others = [name for name in names if (len(name) > 1 or name.isdigit()) and not own_words(name) & own_words(folder)]
    return {spelling(" ".join(word for word in words_in(name) if not is_nobody(word)) or name) for name in others}


def is_nested(one: frozenset[str], other: frozenset[str]) -> bool:
    """As the words of `Ali` and `Ali Can` are, which may be one person's."""
    return one <= other or other <= one


class Namer:
    def __init__(self, workshops: WorkshopNames) -> None:
        self._around = cache(workshops.around)
        self.name_of, self.class_of = cache(self._name_of), cache(self._class_of)

    def _name_of(self, part: str, is_folder: bool) -> str:
        """Whom one part of a path names, if anybody. A folder's name is taken whole."""
        pieces = self._around(stem(part))
        # A short number counts copies, as in five_folds_2.py, unless the name starts with it.
        is_number = pieces[0].strip(" _-.").isdigit()
        if not is_number and is_nobody(" ".join(pieces)):
            return ""
        if is_folder and not part.lower().endswith(".zip"):
            return part.strip()
        own = [pieces[0]] if is_number else []
        for piece in pieces[len(own):]:
            own += [each for each in piece.split(" - ") if not is_nobody(each)]
        return re.sub(r"([ _-])[ _-]+", r"\1", "_".join(own)).strip(" _-.")

    def student_of(self, folder: str) -> str:
        """For the folder of one student's files, which may be called anything but after the work itself."""
        words = " ".join(plain_words(folder))
        is_the_works = len(self._around(folder)) > 1 or re.search(rf"\b(?:{_THE_WORK})\b", words)
        is_as_named = is_the_works or folder.lower().endswith(".zip") or not stem(folder)
        return self.name_of(folder, True) if is_as_named else folder.strip()

    def _class_of(self, folder: str) -> str:
        """`9-A` and `9A_five_folds_odev.zip` both give 9A."""
        words = re.findall(r"[^\W_]+", " ".join(self._around(stem(folder))))
        starts = (class_named(" ".join(words[:end])) for end in (4, 3, 2, 1) if is_nobody(" ".join(words[end:])))
        return next(filter(None, starts), "")

    def without_workshops(self, part: str) -> str:
        """A line break stands where a workshop's name stood."""
        return "\n".join(self._around(stem(part)))
