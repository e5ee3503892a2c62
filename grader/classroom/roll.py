"""Who has which card, and all else that the listener is told about the students."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from grader.classroom.cards import Card, new_card
from grader.classroom.store import Classroom
from grader.gradebook.marks.term import Term
from grader.gradebook.people.person import Person
from grader.gradebook.store.records import fingerprint


@dataclass(frozen=True)
class Feedback:
    title: str
    page: bytes  # compressed with zlib


@dataclass
class Pupil:
    card: Card
    name: str
    number: str
    class_name: str
    due: dict[str, list[datetime]]  # by workshop: the class's time, and any extension
    feedback: dict[str, Feedback] = field(default_factory=dict)  # by workshop, once it is released


Roll = dict[str, Pupil]  # by the pupil's id


def on_the_list(term: Term, class_name: str) -> list[Person]:
    return [person for person in term.people.everyone if _is_here(person) and person.class_name == class_name]


def listed_classes(term: Term) -> list[str]:
    return list(dict.fromkeys(person.class_name for person in term.people.everyone if _is_here(person)))


def holders(term: Term, classroom: Classroom) -> dict[Card, Person]:
    """A card follows its student through later class lists, as a decision does.

    A student has two if the teacher has said that two names are one person. Both go on working.
    """
    found = {card: term.people.person_of(card.who) for card in classroom.cards().values()}
    return {card: person for card, person in found.items() if person and _is_here(person)}


def cards_of(term: Term, classroom: Classroom) -> dict[Person, Card]:
    """The ones to print."""
    return {person: card for card, person in holders(term, classroom).items()}


def issue_cards(term: Term, classroom: Classroom, class_name: str) -> None:
    """To those who have none. Two students whom the list does not tell apart get none, since a mark could go astray."""
    with classroom.transaction():
        cards = cards_of(term, classroom)
        for person in on_the_list(term, class_name):
            if person not in cards and term.people.person_of(person.who) is person:
                classroom.add_card(new_card(fingerprint(person.who), person.who))


def replace_card(term: Term, classroom: Classroom, person: Person) -> None:
    for lost, holder in holders(term, classroom).items():
        if holder is person:
            classroom.add_card(new_card(lost.pupil, person.who, replaces=lost))


def roll_of(term: Term, cards: dict[Card, Person]) -> Roll:
    return {
        card.pupil: Pupil(card, person.name, person.number, person.class_name,
                          {workshop: _due_times(term, person, workshop) for workshop in term.with_marks})
        for card, person in cards.items()
    }


def _is_here(person: Person) -> bool:
    return person.place is not None and not person.has_left


def _due_times(term: Term, person: Person, workshop: str) -> list[datetime]:
    due, extension = term.lateness.due(workshop, person.class_name), term.lateness.extension(person, workshop)
    times = [due]
    if extension:
        times.append(extension.until or (due and due + timedelta(days=extension.days)))
    return [time for time in times if time]
