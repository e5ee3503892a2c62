"""The names that are on no class list but are known all the same, and those that the teacher has tied together."""

from collections import defaultdict

from grader.gradebook.people.finder import Clue, Finder
from grader.gradebook.people.names import is_nobody, own_words, plain_words
from grader.gradebook.people.person import Person
from grader.gradebook.people.unlisted import Unlisted
from grader.intake.records import Who
from grader.tables.names import spelling


class Ties:
    def __init__(self, finder: Finder, unlisted: Unlisted) -> None:
        self._finder, self._unlisted = finder, unlisted
        self._joined: dict[Person, Person] = {}
        self._tied_at: dict[str, str] = {}  # by a name's spelling
        self._by_name: dict[str, list[Who]] = defaultdict(list)
        for who in unlisted.candidates:
            if who.system != "parted":
                self._by_name[spelling(who.name)].append(who)

    def join(self, people: list[Person], names: list[Who], time: str) -> None:
        """One who is on a class list takes in the others."""
        kept = min(people, key=lambda person: person.place is None)
        self._joined |= {person: kept for person in people if person is not kept}
        self._tied_at |= {spelling(who.name): time for who in names}

    def kept(self, person: Person) -> Person:
        while person in self._joined:
            person = self._joined[person]
        return person

    def is_tied(self, who: Who) -> bool:
        return spelling(who.name) in self._tied_at

    def is_ones_own(self, name: str, person: Person) -> bool:
        """Whether nobody else is likely to put this name on a file, as they would `ödev` or a shared first name."""
        words = own_words(name)
        others = (other for other in self._finder.people if self.kept(other) is not person)
        return not is_nobody(name) and not any(words <= self._finder.words_of(other) for other in others)

    def is_short_for(self, name: str, person: Person) -> bool:
        """As `Ayşe Işık` is for Ayşe Nur Işık, if it is for nobody else."""
        words = set(plain_words(name))
        return len(words) > 1 and words <= self._finder.words_of(person) and self.is_ones_own(name, person)

    def widened(self, clue: Clue, who: Who, time: str) -> Clue:
        """A clue from the class lists, with those who are known by this very name."""
        is_contested = bool(clue.fits) and not self.is_tied(who)  # Somebody on a list has this name as well.
        known = {
            self.kept(person)
            for other in self._by_name.get(spelling(who.name), []) if not self._unlisted.are_two((who,), (other,))
            for person in self._unlisted.candidates[other]
            if is_contested or self._stands_for(who, other, self.kept(person), time)
        }
        fits = [set(map(self.kept, fit)) for fit in clue.fits]
        if not known or len(fits) > 1:
            return Clue(fits, set(map(self.kept, clue.barred)), clue.rest, clue.typed)
        return Clue([known if self.is_tied(who) else known.union(*fits)], typed=who.name)

    def _stands_for(self, who: Who, known: Who, person: Person, time: str) -> bool:
        is_same_account = bool(who.account) and (who.system, who.account) == (known.system, known.account)
        came_before = time < self._tied_at.get(spelling(who.name), "")
        is_a_namesake = not self._finder.covers(known.class_name) and bool(known.class_name)
        return is_same_account or came_before or is_a_namesake or self.is_ones_own(who.name, person)
