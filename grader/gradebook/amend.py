"""Turns what the teacher asks for into a decision, or says why it cannot be one."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from grader.engine.texts import Unusable
from grader.gradebook.book import Gradebook
from grader.gradebook.marks.standing import Standing
from grader.gradebook.marks.term import Term
from grader.gradebook.marks.weighing import code_of
from grader.gradebook.people.person import Person
from grader.gradebook.store.records import Decision, File
from grader.gradebook.views.history import describe
from grader.intake.records import Who
from grader.tables.names import spelling


class Amender:
    """Each request gives None if things already stand that way."""

    def __init__(self, book: Gradebook, term: Term) -> None:
        self.book, self.term = book, term

    def mark(self, student: str, workshop: str, number: int, points: float, comment: str) -> Decision | None:
        standing = self.standing(student, workshop)
        weighed = self.term.weigh(standing)
        result, counted = weighed.mark.result, weighed.counted
        step = next((step for step in result.steps if step.step == number), None)
        if not step:
            raise Unusable("teacher.amend.no_step", workshop=workshop, most=len(result.steps))
        if not 0 <= points <= step.max_score:
            raise Unusable("teacher.amend.points", step=number, most=step.max_score)
        decision = Decision(
            "step", [counted.file.id], self.term.which_owner([counted], standing.person), workshop, step=number,
            points=points, out_of=step.max_score, comment=comment, seen=[code_of(result, counted.file)],
        )
        return None if [mark for mark in standing.marks if mark.step == number][-1:] == [decision] else decision

    def assign(self, name: str, students: Iterable[str], class_name: str) -> Decision | None:
        """A name that we do not know yet is a new student's."""
        file, people = self.file(name), self.term.people
        who, owners = [], set[Person | None]()
        for student in students:
            if not student.strip():
                raise Unusable("teacher.amend.no_student", student=student)
            found = [person for person in people.named(student) if class_name in ("", person.class_name)]
            owner = self._only(found, student) if found else None
            who.append(owner.who if owner else Who(student, class_name or people.evidence[file.id].class_name))
            owners.add(owner)
        is_news = owners != set(self.term.verdict(file).owners)
        return Decision("assign", [file.id], list(dict.fromkeys(who))) if is_news else None

    def same(self, one: str, other: str) -> Decision | None:
        """Either may be the name on files that are held."""
        people = self.term.people
        names = [self._held_name(student) or self.person(student).who for student in (one, other)]
        first, second = map(people.person_of, names)
        return None if first and first is second else Decision("same", who=names)

    def apart(self, one: str, other: str) -> Decision | None:
        first, second = self.person(one), self.person(other)
        if first is second:
            raise Unusable("teacher.amend.one_person", student=first.label)
        is_asked = first in second.alike or second in first.alike
        return Decision("apart", who=[first.who, second.who]) if is_asked else None

    def part(self, name: str, student: str, class_name: str) -> Decision | None:
        """The file goes to a new person, with all that came with it under its name."""
        file, term = self.file(name), self.term
        names = list(term.verdict(file).names)
        if not names:
            raise Unusable("teacher.amend.nameless", file=file.path)
        ids = sorted({other.id for other in term.files
                      if other.arrival is file.arrival and list(term.verdict(other).names) == names})
        who = Who(student or names[0].name, class_name or names[0].class_name, system="parted", account=ids[0][:4])
        is_done = any(who in owner.claims for owner in term.verdict(file).owners)
        return None if is_done else Decision("part", ids, [who])

    def withdraw(self, name: str) -> Decision | None:
        file = self.file(name)
        return None if self.term.is_withdrawn(file) else Decision("withdraw", [file.id])

    def excuse(self, student: str, workshop: str) -> Decision | None:
        standing = self.standing(student, workshop)
        late = [attempt for attempt in standing.attempts if attempt.days_late]
        who = self.term.which_owner(late, standing.person)
        return Decision("excuse", [attempt.file.id for attempt in late], who, workshop) if late else None

    def extend(self, student: str, workshop: str, days: int, until: datetime | None) -> Decision | None:
        person = self.person(student)
        if workshop not in self.book.courses.by_workshop:
            known = list(self.book.courses.by_workshop)
            raise Unusable("teacher.course.not_in_course", workshop=workshop, known=known)
        decision = Decision("extend", who=[person.who], workshop=workshop, days=days, until=until)
        earlier = [each for each in self.term.in_force if (each.kind, each.workshop) == ("extend", workshop)
                   and self.term.people.person_of(each.who[0]) is person]
        return None if earlier[-1:] == [decision] else decision

    def late(self, name: str, days: int | None) -> Decision | None:
        """Without `days` it is one day late, unless more is known."""
        file = self.file(name)
        known = {self.term.days_late(file, owner) for owner in self.term.verdict(file).owners or [Person()]}
        is_done = known == {days} if days else 0 not in known
        return None if is_done else Decision("late", [file.id], days=days or 1)

    def undo(self, number: int) -> Decision | None:
        found = [decision for decision in self.term.decisions if decision.number == number and decision.kind != "undo"]
        if not found:
            raise Unusable("teacher.amend.no_decision", number=number)
        is_in_force = any(decision.number == number for decision in self.term.in_force)
        return Decision("undo", replaces=found[0].id) if is_in_force else None

    def person(self, student: str) -> Person:
        return self._only(self.term.people.named(student), student)

    def standing(self, student: str, workshop: str) -> Standing:
        person = self.person(student)
        if (person, workshop) not in self.term.standings:
            known = [name for owner, name in self.term.standings if owner is person]
            raise Unusable("teacher.amend.no_work", student=person.label, workshop=workshop, known=known)
        return self.term.standings[person, workshop]

    def file(self, name: str) -> File:
        """By its id or its path: on the disk, as we show it, or its end. Of several, the one that is held."""
        term, typed = self.term, name.replace("\\", "/").removeprefix("./")
        on_disk = Path(name).resolve().as_posix()
        ways = (
            lambda file: file.id == name,
            lambda file: on_disk in (file.arrival.place_of(file.path), file.arrival.source),
            lambda file: file.path == typed,
            lambda file: f"/{file.arrival.name}/{file.path}".endswith(f"/{typed}"),
        )
        found = next(filter(None, ({file.id: file for file in term.files if fits(file)} for fits in ways)), {})
        held = {file.id: file for file in term.held if file.id in found}
        # Copies of one student's file are one attempt, so any of them will do.
        attempts = {(file.digest, *term.verdict(file).owners): file for file in reversed(found.values())}
        if len(files := list((held or attempts).values())) != 1:
            lines = [f"{file.id}  {describe(file)}" for file in files[:20]]
            raise Unusable("teacher.amend.several_files" if files else "teacher.amend.no_file", file=name, lines=lines)
        return files[0]

    def _held_name(self, student: str) -> Who | None:
        if self.term.people.named(student):
            return None
        names = (who for file in self.term.held for who in self.term.verdict(file).names)
        return next((who for who in names if spelling(who.name) == spelling(student)), None)

    def _only(self, found: list[Person], student: str) -> Person:
        if len(found) != 1:
            key = "teacher.amend.several_students" if found else "teacher.amend.no_student"
            raise Unusable(key, student=student, names=[person.label for person in found])
        return found[0]
