"""How many days late each file is. Times come from the teacher or an export, never from a file or its stamp."""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping
from datetime import datetime, timedelta

from grader.course.dates import local_moment
from grader.engine.course import Course
from grader.gradebook.people.person import Person
from grader.gradebook.people.resolver import People
from grader.gradebook.store.records import Decision, File
from grader.intake.classes import class_title
from grader.intake.records import Arrival, ClassList
from grader.intake.roster import days_late_on

_DAY = timedelta(days=1)


class Lateness:
    def __init__(self, arrivals: list[Arrival], lists: list[ClassList], decisions: list[Decision], people: People,
                 courses: Mapping[str, Course]) -> None:
        self._people, self._courses = people, courses
        self._extensions = {(people.person_of(decision.who[0]), decision.workshop): decision
                            for decision in decisions if decision.kind == "extend"}
        self._times = _teachers_times(arrivals)
        self._moodles = _moodles_word(people, [each for each in lists if each.worksheet])

    def days(self, file: File, person: Person, said: Decision | None) -> int:
        """`said` is the teacher's latest `late` or `excuse` for this file."""
        due, extension = self.due(file.workshop, person.class_name), self.extension(person, file.workshop)
        if said and not (extension and extension.time > said.time):
            return said.days
        upload = self._people.evidence[file.id].upload
        handed_in = None if said else self.handed_in(file)
        days = said.days if said else self._moodles.get(file.id, 0)
        if handed_in and due:
            days = days_between(due, handed_in)
        if not extension:
            return max(days, 1) if file.arrival.is_late or (upload and upload.is_late) else days
        # Where it is not known how late the work is, an extension gets the benefit of the doubt.
        if not extension.until:
            return max(0, days - extension.days)
        if handed_in:
            return days_between(extension.until, handed_in)
        return max(0, days - days_between(due, extension.until)) if due else 0

    def extension(self, person: Person, workshop: str) -> Decision | None:
        return self._extensions.get((person, workshop))

    def handed_in(self, file: File) -> datetime | None:
        """As its export says, or else the teacher."""
        upload = self._people.evidence[file.id].upload
        return (upload.handed_in if upload else None) or self._times.get(file.id)

    def is_timed(self, file: File) -> bool:
        """Whether its export says if it came in time."""
        upload = self._people.evidence[file.id].upload
        return file.id in self._moodles or bool(upload and (upload.handed_in or upload.attachment))

    def due(self, workshop: str, class_name: str) -> datetime | None:
        course = self._courses.get(workshop)
        dates = {class_title(name): text for name, text in course.due.get(workshop, {}).items()} if course else {}
        text = dates.get(class_name, dates.get(""))
        return local_moment(text) if text else None


def days_between(earlier: datetime, later: datetime) -> int:
    """A day that has begun counts."""
    return max(0, math.ceil((later - earlier) / _DAY))


def _teachers_times(arrivals: list[Arrival]) -> dict[str, datetime]:
    """By file id. A time is for the new files. With none, it may put earlier those of the last look that are here."""
    times: dict[str, datetime] = {}
    seen, last_new = set[str](), dict[str, set[str]]()
    for arrival in arrivals:
        here = {entry.id for entry in arrival.work}
        if new := here - seen:
            seen, last_new[arrival.source] = seen | new, new
        for file_id in here & last_new.get(arrival.source, set()):
            if arrival.handed_in and (new or (file_id in times and arrival.handed_in < times[file_id])):
                times[file_id] = arrival.handed_in
    return times


def _moodles_word(people: People, worksheets: list[ClassList]) -> dict[str, int]:
    """By the file's id. A worksheet speaks of each student's newest upload when it was given, or else of the first."""
    accounts = people.accounts
    first_seen: dict[Hashable, dict[str, str]] = defaultdict(dict)  # by account: when each digest first came
    uploads = [(accounts.key(one.senders[0]), one) for one in people.evidence.values()
               if worksheets and one.senders and one.entry.workshops]
    for account, one in uploads:
        first_seen[account].setdefault(one.entry.digest, one.time)
    days: dict[Hashable, dict[str, int]] = defaultdict(dict)  # by account and time
    for at, worksheet in enumerate(worksheets):
        said = {} if worksheet in worksheets[at + 1:] else days_late_on(worksheet)
        for row in worksheet.pupils:
            if said and (times := first_seen[accounts.key(row)].values()):
                newest = max((time for time in times if time < worksheet.time), default=min(times))
                days[accounts.key(row)][newest] = said[row.account]
    found = {}
    for account, one in uploads:
        came = first_seen[account][one.entry.digest]
        spoken_of = max((time for time in days[account] if time <= came), default=None)
        # An upload that came after a late one is at least as late.
        if spoken_of and (spoken_of == came or days[account][spoken_of]):
            found[one.entry.id] = days[account][spoken_of]
    return found
