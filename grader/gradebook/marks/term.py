"""A whole term: whose each file is, and each person's work on each workshop."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from grader.engine.course import Course
from grader.gradebook.marks.lateness import Lateness
from grader.gradebook.marks.standing import Attempt, Standing
from grader.gradebook.marks.weighing import Weighed, counted_attempt, weigh
from grader.gradebook.people.person import Person, Verdict
from grader.gradebook.people.resolver import People
from grader.gradebook.store.database import Store
from grader.gradebook.store.records import Decision, File, files_in, in_force
from grader.intake.records import Arrival, Entry, Who
from grader.marking.attempts import Outcome


class Term:
    def __init__(self, store: Store, courses: Mapping[str, Course]) -> None:
        self._store, self._courses, self.marked = store, courses, store.marked()
        self.arrivals, lists, self.decisions = store.arrivals(), store.class_lists(), store.decisions()
        self.files, self.in_force = files_in(self.arrivals), in_force(self.decisions)
        self._about: dict[str, list[Decision]] = defaultdict(list)
        for decision in self.in_force:
            for file_id in decision.files:
                self._about[file_id].append(decision)
        touched = {(file.id, file.workshop) for file in self.files if not self.outcome(file).is_untouched}

        def worked_on(entry: Entry) -> list[str]:
            return [workshop for workshop in entry.workshops if (entry.id, workshop) in touched]

        workshops = {name: course.workshops[name] for name, course in courses.items()}
        kept = set(store.setting("kept names").get("files", ()))
        self.people = People(self.arrivals, lists, self.in_force, workshops, worked_on, kept=kept)
        self.lateness = Lateness(self.arrivals, lists, self.in_force, self.people, courses)
        self._counted: dict[Standing, Attempt] = {}
        self._places = {arrival.time: place for place, arrival in enumerate(self.arrivals)}
        self.owned: dict[tuple[Person, str], list[File]] = defaultdict(list)
        for file in self.files:
            for person in self.verdict(file).owners:
                self.owned[person, file.workshop].append(file)
        found = (self._standing(person, files) for (person, _), files in self.owned.items())
        self.standings = {(standing.person, standing.workshop): standing for standing in found if standing.attempts}

    @cached_property
    def held(self) -> list[File]:
        """Without stubs, and without a file that the teacher has since given a name that settles it."""
        settled: dict[str, list[File]] = defaultdict(list)
        for file in (file for file in self.files if self.verdict(file).owners):
            settled[file.digest].append(file)

        def is_renamed(file: File) -> bool:
            there = {entry.id for entry in self.last_looks[file.arrival.source].entries}
            return file.id not in there and any(
                twin.arrival.source == file.arrival.source and twin.arrival.time > file.arrival.time
                for twin in settled[file.digest])

        unowned = [file for file in self.files if not (self.verdict(file).owners or self.is_withdrawn(file))]
        return [file for file in unowned if not (self.outcome(file).is_untouched or is_renamed(file))]

    @cached_property
    def last_looks(self) -> dict[str, Arrival]:
        """At each folder or zip."""
        return {arrival.source: arrival for arrival in self.arrivals}

    def verdict(self, file: File) -> Verdict:
        return self.people.verdicts[file.id]

    def outcome(self, file: File) -> Outcome:
        return self.marked[file.result_key].outcome

    def weigh(self, standing: Standing) -> Weighed:
        return weigh(standing, self._store.result)

    def counted(self, standing: Standing) -> Attempt:
        if standing not in self._counted:  # With late work, finding it means reading every result.
            self._counted[standing] = counted_attempt(standing, self._store.result)
        return self._counted[standing]

    def is_withdrawn(self, file: File) -> bool:
        return any(decision.kind == "withdraw" for decision in self._about.get(file.id, ()))

    def days_late(self, file: File, person: Person, copies: Sequence[File] = ()) -> int:
        """Sending a file again makes it no later and no earlier, unless the teacher says otherwise of any copy."""
        said = self._said([file, *copies], person, "late", "excuse")
        return self.lateness.days(file, person, said[-1] if said else None)

    def which_owner(self, attempts: list[Attempt], person: Person) -> list[Who]:
        """For a decision's `who`, which is needed only where a pair shares a file."""
        return [person.who] if any(len(attempt.owners) > 1 for attempt in attempts) else []

    def _said(self, files: list[File], person: Person, *kinds: str) -> list[Decision]:
        """The teacher's decisions of these kinds on the person's files of one workshop, the oldest first."""
        found = {
            decision.id: decision for file in files for decision in self._about.get(file.id, ())
            if decision.kind in kinds and decision.workshop in ("", file.workshop)
            and (not decision.who or self.people.person_of(decision.who[0]) is person)
        }
        return sorted(found.values(), key=lambda decision: (decision.time, decision.id))

    def _standing(self, person: Person, files: list[File]) -> Standing:
        workshop, copies = files[0].workshop, defaultdict[str, list[File]](list)
        course = self._courses.get(workshop)
        for file in files:
            copies[file.digest].append(file)
        attempts = []
        for same in (same for same in copies.values() if not any(map(self.is_withdrawn, same))):
            first, *again = same
            outcome, days = self.outcome(first), self.days_late(first, person, again)
            attempts.append(Attempt(
                first, outcome, self._places[first.arrival.time], self._places[same[-1].arrival.time], days,
                course.penalty(outcome.out_of, days) if course else 0, self.verdict(first).owners,
            ))
        marks = self._said(files, person, "step", "answer")
        return Standing(person, workshop, attempts, marks, bool(course and course.counts == "latest"))
