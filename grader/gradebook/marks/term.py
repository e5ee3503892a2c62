"""A whole term: whose each file is, and each person's work on each workshop."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from grader.engine.course import Course
from grader.engine.results import Result
from grader.gradebook.marks.lateness import Lateness
from grader.gradebook.marks.no_file import empty_attempt, empty_result
from grader.gradebook.marks.questions import texts_for
from grader.gradebook.marks.rubric import Rubric
from grader.gradebook.marks.rules import Rules
from grader.gradebook.marks.standing import Attempt, Standing
from grader.gradebook.marks.weighing import Weighed, counted_attempt, weigh
from grader.gradebook.people.person import Person, Verdict
from grader.gradebook.people.resolver import People
from grader.gradebook.store.database import Store
from grader.gradebook.store.records import MARKS, Decision, File, files_in, fingerprint
from grader.intake.records import Arrival, Entry, Who
from grader.marking.attempts import Outcome

Key = tuple[Person, str]  # with a workshop
_ON_OWN_WORK = (*MARKS, "withdraw", "late", "excuse")  # These kinds of decision change nobody else's standing.


class Term:
    def __init__(self, store: Store, courses: Mapping[str, Course]) -> None:
        self.store, self.marked = store, store.marked()
        self.arrivals, self.decisions = store.arrivals(), store.decisions()
        self.lists, self.files = store.class_lists(self.decisions), files_in(self.arrivals)
        self.by_id = {decision.id: decision for decision in self.decisions}
        self.undone = {decision.replaces: decision for decision in self.decisions if decision.kind == "undo"}
        self.files_by_id: dict[str, list[File]] = {}
        for file in self.files:
            self.files_by_id.setdefault(file.id, []).append(file)
        touched = {(file.id, file.workshop) for file in self.files if not self.outcome(file).is_untouched}

        def worked_on(entry: Entry) -> list[str]:
            return [workshop for workshop in entry.workshops if (entry.id, workshop) in touched]

        in_force = list(filter(self.is_in_force, self.decisions))
        self.rules = Rules(in_force)
        self.courses = {name: self.rules.applied_to(course) for name, course in courses.items()}
        self.workshops = list(dict.fromkeys([*courses, *(file.workshop for file in self.files)]))
        workshops = {name: course.workshops[name] for name, course in courses.items()}
        self.with_marks = [name for name, workshop in workshops.items() if workshop.has_marks]
        self._practice = set(workshops) - set(self.with_marks)
        kept = set(store.setting("kept names").get("files", ()))
        self.people = People(self.arrivals, self.lists, in_force, workshops, worked_on, kept=kept)
        self.lateness = Lateness(self.arrivals, self.lists, in_force, self.people, self.courses)
        self._counted: dict[Standing, Attempt] = {}
        self._rubrics: dict[tuple[str, str], Rubric] = {}
        self._places = {arrival.time: place for place, arrival in enumerate(self.arrivals)}
        self._order = {file: place for place, file in enumerate(self.files)}

        # These two hold the decisions that were undone as well.
        self.about_file: dict[str, list[Decision]] = defaultdict(list)
        self.about_person: dict[Person | None, list[Decision]] = defaultdict(list)
        for decision in self.decisions:
            self._index(decision)
        self.owned: dict[Key, list[File]] = defaultdict(list)
        for file in self.files:
            for person in self.verdict(file).owners:
                self.owned[person, file.workshop].append(file)
        self._unowned = [file for file in self.files if not self.verdict(file).owners]
        self.standings: dict[Key, Standing] = {}
        for key in [*self.owned, *(key for each in in_force if not each.files for key in self._borne_on(each))]:
            self._work_out(key)

    def can_follow(self, decision: Decision) -> bool:
        """Whether a new decision bears on a few students alone, so that the term need not be worked out afresh."""
        if decision.kind == "assign":
            people = map(self.people.person_of, decision.who)
            is_held = not any(self.people.verdicts[file_id].owners for file_id in decision.files)
            return is_held and all(person and person.place is not None for person in people)
        subject = self._subject(decision)
        if decision.kind == "undo" and subject.kind in MARKS and not subject.files:
            person = self.people.person_of(subject.who[0])
            return bool(person and person.place is not None)  # Any other may be in the term only for this mark.
        return subject.kind in _ON_OWN_WORK

    def follow(self, decision: Decision) -> list[Key]:
        """Takes in a decision that has just been stored, if it `can_follow` it. Returns whose standings are new."""
        self.decisions.append(decision)
        self.by_id[decision.id], decision.number = decision, len(self.decisions)
        self._index(decision)
        if decision.kind == "undo":
            self.undone[decision.replaces] = decision
        keys = self._give_files(decision) if decision.kind == "assign" else self._borne_on(self._subject(decision))
        for key in keys:
            self._work_out(key)
        return keys

    @property
    def stamp(self) -> str:
        """Tells two states of one folder apart, since its records only grow. It is the same in every program."""
        return fingerprint([len(self.arrivals), len(self.lists), len(self.decisions), self._marking_stamp])

    @property
    def workshops_in_use(self) -> set[str]:
        return {file.workshop for file in self.files} | {workshop for _, workshop in self.standings}

    @property
    def held(self) -> list[File]:
        """Without stubs, and without a file that the teacher has since given a name that settles it."""
        waiting = (file for file in self._unowned if not (self.is_withdrawn(file) or self.outcome(file).is_untouched))
        return [file for file in waiting if file.workshop not in self._practice and not self._is_renamed(file)]

    @cached_property
    def last_looks(self) -> dict[str, Arrival]:
        """At each folder or zip."""
        return {arrival.source: arrival for arrival in self.arrivals}

    def verdict(self, file: File) -> Verdict:
        return self.people.verdicts[file.id]

    def outcome(self, file: File) -> Outcome:
        return self.marked[file.result_key].outcome

    def marking_of(self, file: File) -> str:
        """A fingerprint of its result."""
        return self.marked[file.result_key].stamp if file.id else fingerprint(self.result(file))

    def result(self, file: File) -> Result:
        return self.store.result(file) if file.id else empty_result(file.workshop, self.courses[file.workshop])

    def standing(self, person: Person, workshop: str) -> Standing:
        """An empty one, if the student has no work and no mark."""
        return self.standings.get((person, workshop)) or self._without_file(person, workshop)

    def rubric(self, workshop: str, question: str) -> Rubric:
        if (workshop, question) not in self._rubrics:
            course = self.courses[workshop]
            texts = texts_for(workshop, course, course.language)
            self._rubrics[workshop, question] = Rubric(self.store, workshop, question, texts, self.decisions)
        return self._rubrics[workshop, question]

    def weigh(self, standing: Standing) -> Weighed:
        return weigh(standing, self.result)

    def counted(self, standing: Standing) -> Attempt:
        if standing not in self._counted:  # With late work, finding it means reading every result.
            self._counted[standing] = counted_attempt(standing, self.result)
        return self._counted[standing]

    def is_in_force(self, decision: Decision) -> bool:
        return decision.kind != "undo" and decision.id not in self.undone

    def is_withdrawn(self, file: File) -> bool:
        return any(each.kind == "withdraw" and self.is_in_force(each) for each in self.about_file.get(file.id, ()))

    def days_late(self, file: File, person: Person, copies: Sequence[File] = ()) -> int:
        """Sending a file again makes it no later and no earlier, unless the teacher says otherwise of any copy."""
        said = self._said([file, *copies], person, "late", "excuse")
        return self.lateness.days(file, person, said[-1] if said else None)

    def which_owner(self, attempts: list[Attempt], person: Person) -> list[Who]:
        """For a decision's `who`, which is needed only where a pair shares a file."""
        return [person.who] if any(len(attempt.owners) > 1 for attempt in attempts) else []

    def _index(self, decision: Decision) -> None:
        for file_id in decision.files:
            self.about_file[file_id].append(decision)
        for who in decision.who:
            self.about_person[self.people.person_of(who)].append(decision)
        if decision.items and decision.workshop in self.courses:
            decision.points = self.rubric(decision.workshop, decision.question).points(decision.items, decision.out_of)

    def _subject(self, decision: Decision) -> Decision:
        """The decision itself, or the one that it undoes."""
        return self.by_id[decision.replaces] if decision.kind == "undo" else decision

    def _borne_on(self, decision: Decision) -> list[Key]:
        if decision.kind not in _ON_OWN_WORK:
            return []
        if not decision.files:  # Only those who are still in the term have a label.
            return [(person, decision.workshop) for person in map(self.people.person_of, decision.who)
                    if person and person.label]
        files = [file for file_id in decision.files for file in self.files_by_id.get(file_id, ())]
        return list(dict.fromkeys((person, file.workshop) for file in files for person in self.verdict(file).owners))

    def _give_files(self, decision: Decision) -> list[Key]:
        self.people.assign(decision)
        keys = []
        for file in (file for file_id in decision.files for file in self.files_by_id[file_id]):
            self._unowned.remove(file)
            for person in self.verdict(file).owners:
                keys.append((person, file.workshop))
                insort(self.owned[keys[-1]], file, key=self._order.__getitem__)
        return keys

    @cached_property
    def _marking_stamp(self) -> str:
        stamps = sorted(marked.stamp for marked in self.marked.values())
        return fingerprint([[course.to_data() for course in self.courses.values()], stamps])

    @cached_property
    def _by_digest(self) -> dict[str, list[File]]:
        found = defaultdict(list)
        for file in self.files:
            found[file.digest].append(file)
        return found

    def _is_renamed(self, file: File) -> bool:
        source = file.arrival.source
        has_settled_twin = any(
            twin.arrival.source == source and twin.arrival.time > file.arrival.time and self.verdict(twin).owners
            for twin in self._by_digest[file.digest])
        return has_settled_twin and all(entry.id != file.id for entry in self.last_looks[source].entries)

    def _said(self, files: list[File], person: Person, *kinds: str) -> list[Decision]:
        """The teacher's decisions of these kinds on the person's files of one workshop, the oldest first."""
        found = {
            decision.id: decision for file in files for decision in self.about_file.get(file.id, ())
            if decision.kind in kinds and decision.workshop in ("", file.workshop) and self.is_in_force(decision)
            and (not decision.who or self.people.person_of(decision.who[0]) is person)
        }
        return _oldest_first(found.values())

    def _own_marks(self, person: Person, workshop: str) -> list[Decision]:
        """Those that were given for no file."""
        return [each for each in self.about_person.get(person, ())
                if each.kind in MARKS and not each.files and each.workshop == workshop and self.is_in_force(each)]

    def _work_out(self, key: Key) -> None:
        person, workshop = key
        if workshop in self._practice:  # Its files came while it still had points, and count again if it gets any.
            return
        files, course = self.owned.get(key, []), self.courses.get(workshop)
        if attempts := self._attempts(person, files, course):
            marks = _oldest_first([*self._said(files, person, *MARKS), *self._own_marks(person, workshop)])
            counts_latest = bool(course and course.counts == "latest")
            self.standings[key] = Standing(person, workshop, attempts, marks, counts_latest)
        elif course and self._own_marks(person, workshop):
            self.standings[key] = self._without_file(person, workshop)
        else:
            self.standings.pop(key, None)

    def _without_file(self, person: Person, workshop: str) -> Standing:
        attempt = empty_attempt(person, workshop, self.courses[workshop])
        return Standing(person, workshop, [attempt], self._own_marks(person, workshop), counts_latest=False)

    def _attempts(self, person: Person, files: list[File], course: Course | None) -> list[Attempt]:
        copies = defaultdict[str, list[File]](list)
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
        return attempts


def _oldest_first(decisions: Iterable[Decision]) -> list[Decision]:
    return sorted(decisions, key=lambda decision: (decision.time, decision.id))
