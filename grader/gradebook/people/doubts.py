"""Finds the students who may be one person. Only the teacher can say."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations

from grader.gradebook.people.accounts import Accounts
from grader.gradebook.people.finder import Finder, split_classes
from grader.gradebook.people.names import is_nobody, plain_words
from grader.gradebook.people.person import Person
from grader.intake.records import Who
from grader.tables.names import plain

_MOST_WORDS = 6


def note_alike(people: list[Person], finder: Finder, accounts: Accounts) -> None:
    """Of two names that are alike, the later one gets the question."""
    unlisted = [person for person in people if person.place is None and person.claims]
    keys = {person: _keys(person.claims[0]) for person in unlisted}
    order, holders = {person: at for at, person in enumerate(unlisted)}, defaultdict(list)
    for person in unlisted:
        for key in keys[person][1]:
            holders[key].append(person)
    for person in unlisted:
        for other in (other for key in keys[person][0] for other in holders[key]):
            if _may_be_one(person, other, accounts):
                first, later = sorted([person, other], key=order.__getitem__)
                later.alike.append(first)
        if person.is_unlisted:
            person.alike += finder.likely(set(plain_words(person.name)), person.class_name)
        else:  # A namesake in another class who has no work may be this student, under another name for the class.
            person.alike += [other for fit in finder.of(Who(person.name)).fits for other in fit if not other.claims]


def _keys(who: Who) -> tuple[set[Hashable], set[Hashable]]:
    """What a name is, and what it holds. Two names are alike if one is something that the other holds."""
    typed = [plain(word) for word in split_classes(who.name)[0]]
    words = [word for word in typed if word.isdigit() or not is_nobody(word)][:_MOST_WORDS]
    own: set[Hashable] = {frozenset(words), "".join(words)}
    if len(words) > 2 and all(map(str.isalpha, words)):
        own.add(tuple(words[:2]))
    return own, own | set(_parts_of(words))


def _parts_of(words: list[str]) -> Iterator[Hashable]:
    for size in range(1, len(words)):
        yield from map(frozenset, combinations(words, size))
        yield "".join(words[size:] + words[:size])


def _may_be_one(one: Person, other: Person, accounts: Accounts) -> bool:
    """The class on a stamp is only what a student typed, and one who was parted off is known to be somebody else."""
    claims = [*one.claims, *other.claims]
    if one is other or any(who.system == "parted" for who in claims):
        return False
    if len({who.class_name for who in claims if who.system != "stamp"} - {""}) > 1:
        return False
    return not any(accounts.are_surely_two(first, second) for first in one.claims for second in other.claims)
