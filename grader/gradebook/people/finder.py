"""Finds the class list's names and numbers in any text, so the other words around them need no rules."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from grader.gradebook.people.names import is_nobody, looks_like_a_name, plain_words, words_in
from grader.gradebook.people.person import Person
from grader.gradebook.people.roll import Roll
from grader.intake.classes import class_named
from grader.intake.records import Who
from grader.intake.roster import bare_number
from grader.tables.names import plain, turkish_lower

_LONGEST_NAME = 6  # words
_MOST_LIKELY = 3
_LAST_DAY = 31
_YEARS = range(2020, 2040)


@dataclass
class Clue:
    """What one text says about the class list."""

    fits: list[set[Person]] = field(default_factory=list)  # for each student whom it names, those who fit
    barred: set[Person] = field(default_factory=set)  # named, but in another class or with another number
    rest: set[str] = field(default_factory=set)  # its other words, without case or accents
    typed: str = ""  # the name and number as they were written


class Finder:
    def __init__(self, roll: Roll) -> None:
        self._replaced = roll.replaced
        self.people: list[Person] = []
        self.classes: set[str] = set()  # that have a list; "" stands for a list that gives none
        self._by_name: dict[str, list[tuple[Person, Who]]] = defaultdict(list)
        self._by_number: dict[str, list[tuple[Person, Who]]] = defaultdict(list)
        self._by_id: dict[tuple[str, str], set[Person]] = defaultdict(set)
        self._by_word: dict[str, set[Person]] = defaultdict(set)
        self._words: dict[Person, set[str]] = defaultdict(set)
        self._number_lengths: set[int] = set()
        for person in roll.people:
            for line in person.lines:
                self.add(person, line)

    def add(self, person: Person, line: Who) -> None:
        if person not in self._words:
            self.people.append(person)
        if person.place is not None:
            self.classes.add(person.class_name)
        words = plain_words(line.name)
        self._words[person].update(words)
        for word in words:
            self._by_word[word].add(person)
        # The surname may come first, and the spaces may be left out.
        for name in {"".join(words[start:] + words[:start]) for start in range(len(words))}:
            self._by_name[name].append((person, line))
        if line.number.isdecimal():
            self._by_number[bare_number(line.number)].append((person, line))
            self._number_lengths.add(len(bare_number(line.number)))
        elif line.number:
            self._by_name["".join(plain_words(line.number))].append((person, line))
        for key in _ids(line):
            self._by_id[key].add(person)
        if "@" in line.login:
            self._by_id["login", plain(line.login).partition("@")[0]].add(person)

    def covers(self, class_name: str) -> bool:
        """Whether a file from that class should be on a list."""
        return bool(self.classes & {"", class_name} if class_name else self.classes)

    def words_of(self, person: Person) -> set[str]:
        return self._words[person]

    def is_name_word(self, word: str) -> bool:
        return len(word) > 1 and word in self._by_word and not word.isdigit()

    def of(self, who: Who, time: str = "", class_name: str = "") -> Clue:
        """For a source that gives a student's name and number, and nothing else. `class_name` is its file's."""
        for key in _ids(who):
            if len(found := self._by_id.get(key, ())) == 1:
                return Clue([set(found)], typed=who.name)
        clue = self.in_text(who.name, {who.class_name, class_name}, time, is_first=True, number=who.number)
        if who.system == "stamp" and who.number and not self._numbered(who.number, time):
            _bar(clue, lambda person: bool(person.number))
        if who.system in ("canvas", "github"):  # There, one who is known by another account is somebody else.
            _bar(clue, lambda person: bool(set(person.accounts(who.system)) - {"", who.account}))
        words = set(plain_words(who.name))
        has_number = any(self._numbered(number, time) for number in [who.number, *words])
        # `Ali Can Yılmaz` is not Ali Can, and a number fits only with some part of its student's name.
        if clue.rest and not (has_number and all(words & self._words[one] for fit in clue.fits for one in fit)):
            return Clue([], clue.barred.union(*clue.fits), words, who.name)
        clue.typed = who.name or who.number
        return clue

    def in_text(self, text: str, classes: set[str], time: str, is_first: bool = False, number: str = "") -> Clue:
        """The student must be in all the `classes`. A short number is taken only from the text that `is_first`."""
        found = self._by_id.get(("login", plain(text)), set())
        if found and self._by_word.get(plain(text), found) <= found:  # The login `ece` must not take every Ece's file.
            return Clue([set(found)], typed=text)
        words, own_classes = split_classes(text)
        if not (words or number):
            return Clue()
        names, used = self._names_in(words)
        others = {at: plain(word) for at, word in enumerate(words) if at not in used}
        numbers = {at: word for at, word in others.items() if word.isdecimal()}
        rest = {word for word in others.values() if not word.isdecimal()}
        numbered = [found] if (found := self._numbered(number, time)) else []
        is_alone = is_first and len(words) == 1 and not text.lstrip(" _-").startswith("\n")
        for at in self._school_numbers(numbers, words, text, time, is_alone, set().union(*names)):
            numbered.append(self._numbered(numbers[at], time))
            used.add(at)
        certain = {person for named in names for found in numbered for person in named & found}
        clue = Clue(rest=rest, typed=" ".join(words[at] for at in sorted(used)))
        wanted = (classes | own_classes) - {""}
        for fit in merged([*names, *numbered]):
            if kept := {person for person in fit if person in certain or _is_in(person, wanted)}:
                clue.fits.append(kept)
            else:
                clue.barred |= fit
        if not numbered and any(self._looks_like_a_number(digits) for digits in numbers.values()):
            _bar(clue, lambda person: bool(person.number))  # With a number that is on no list, it may be a namesake's.
        return clue

    def likely(self, words: set[str], class_name: str) -> list[Person]:
        """Those who share the most words with a text, allowing for slips and for words that are run together."""
        counts: Counter[Person] = Counter()
        for word in words:
            known = [word] if word in self._by_word else [
                *get_close_matches(word, self._by_word, cutoff=0.8),
                *(part for part in self._by_word
                  if min(len(part), len(word)) > 2 and (part in word or part.startswith(word))),
            ]
            counts.update(person for part in set(known) for person in self._by_word[part])
            counts.update(person for person, _ in self._by_number.get(word, ()))
        most = max(counts.values(), default=0)
        found = [person for person in self.people if most and counts[person] == most]
        return sorted(found, key=lambda person: not _is_in(person, {class_name} - {""}))[:_MOST_LIKELY]

    def _names_in(self, words: list[str]) -> tuple[list[set[Person]], set[int]]:
        """Each whole name, and the positions of their words. `Ali Can` does not count within `Ali Can Er`."""
        names, used, reach = [], set[int](), 0
        for start in range(len(words)):
            for end in range(min(start + _LONGEST_NAME, len(words)), max(start, reach), -1):
                typed = "".join(words[start:end])
                found = _spelt(typed, self._by_name.get(plain(typed), []))
                if end == start + 1 and not self._by_word.get(plain(typed), found) & found:
                    continue  # `Caner` is not Can Er, where somebody is called Caner.
                if found:
                    names.append(found)
                    used.update(range(start, end))
                    reach = end
                    break
        return names, used

    def _numbered(self, number: str, time: str) -> set[Person]:
        """A number that a later list gave to somebody else still counts for the work that came before that list."""
        lines = self._by_number if number.isdecimal() else self._by_name
        key = bare_number(number) if number.isdecimal() else "".join(plain_words(number))
        return {person for person, line in lines.get(key, ())
                if person.lines[0] is line or line not in self._replaced or "" < time < self._replaced[line]}

    def _school_numbers(
        self, numbers: dict[int, str], words: list[str], text: str, time: str, is_alone: bool, named: set[Person]
    ) -> Iterator[int]:
        """Their positions. Names of files are full of other numbers, which count drafts, weeks, days and minutes."""
        typed = set(map(plain, words))
        has_a_name = looks_like_a_name(words)
        has_small = any(int(digits) <= _LAST_DAY for digits in numbers.values())
        for at, digits in numbers.items():
            if not (found := self._numbered(digits, time)):
                continue
            is_run_in = not re.search(rf"(?<![^\W_]){digits}(?![^\W_])", text)
            if found & named or any(self._words[person] & typed for person in found):
                is_clear = at == 0 or len(digits) > 1
            elif int(digits) <= _LAST_DAY or int(digits) in _YEARS:
                is_clear = is_alone
            elif digits.startswith("0"):  # Phones count their files as IMG_0057.
                is_clear = at == 0 and not has_a_name
            elif is_run_in:  # `odev1042` has a school number, and `Python101` has none.
                is_clear = len(digits) > 2 and all(word.isdecimal() or is_nobody(word) for word in words)
            else:
                is_clear = not has_a_name and (len(digits) > 2 or not has_small)
            if is_clear:
                yield at

    def _looks_like_a_number(self, digits: str) -> bool:
        length = len(bare_number(digits))
        return length > 2 and length in self._number_lengths and int(digits) not in _YEARS


def split_classes(text: str) -> tuple[list[str], set[str]]:
    """A text's words, and apart from them its class, as in `9-A Ali`. A text with two classes gives none."""
    words: list[str] = []
    classes = set()
    for word in words_in(text):
        if words and words[-1] in ("9", "10", "11", "12") and len(word) == 1 and word.isalpha() and word not in "vV":
            classes.add(class_named(words.pop() + word))
        else:
            words.append(word)
    return words, classes if len(classes) == 1 else set()


def merged(fits: list[set[Person]]) -> list[set[Person]]:
    """Two mentions that may be of one student are of that student."""
    found: list[set[Person]] = []
    for fit in sorted(fits, key=len):
        if shared := next((other for other in found if other & fit), None):
            shared &= fit
        else:
            found.append(set(fit))
    return found


def _ids(who: Who) -> list[tuple[str, str]]:
    """What settles who it is by itself, the surest first."""
    ids = [(who.system, who.account)] if who.account and who.system != "moodle" else []
    if who.name and who.number:
        ids.append((who.number, who.name))
    return [*ids, ("login", plain(who.login))] if who.login else ids


def _is_in(person: Person, classes: set[str]) -> bool:
    own = {line.class_name.replace(" ", "") for line in person.lines} - {""}
    return not own or {name.replace(" ", "") for name in classes} <= own


def _spelt(typed: str, lines: list[tuple[Person, Who]]) -> set[Person]:
    """A name may lack its accents, but not add any, so `Ilgın` is not İlgin. A list may lack them too."""
    accents = set(turkish_lower("".join(letter for letter in typed if not letter.isascii())))
    with_them = {person for person, line in lines if accents <= set(turkish_lower(line.name))}
    return with_them or {person for person, line in lines if line.name.isascii()}


def _bar(clue: Clue, is_barred: Callable[[Person], bool]) -> None:
    clue.barred |= {person for fit in clue.fits for person in fit if is_barred(person)}
    clue.fits = [kept for fit in clue.fits if (kept := fit - clue.barred)]
