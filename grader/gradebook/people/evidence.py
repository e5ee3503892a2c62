"""Gathers all that is known about where each file came from."""

from collections import defaultdict
from dataclasses import dataclass, replace

from grader.gradebook.people.exports import Parts, Upload, uploads_in
from grader.gradebook.people.layout import Layout, Place
from grader.gradebook.people.names import Namer
from grader.intake.classes import class_title
from grader.intake.records import Arrival, Entry, Who


@dataclass(eq=False)
class Evidence:
    entry: Entry
    arrival: Arrival
    place: Place
    upload: Upload | None
    parts: Parts  # of its path, as far as a teacher or a student named them
    time: str  # when it first came

    @property
    def class_name(self) -> str:
        return self.place.class_name

    @property
    def senders(self) -> list[Who]:
        """Whom the export names."""
        return [replace(who, class_name=self.class_name) for who in self.upload.senders] if self.upload else []

    @property
    def signers(self) -> list[Who]:
        """Whom the stamp names: the student, and then any partner."""
        if not (stamp := self.entry.stamp):
            return []
        signers = [Who(stamp.name, class_title(stamp.class_name), stamp.number, system="stamp")]
        if stamp.partner or stamp.partner_number:
            signers.append(Who(stamp.partner, "", stamp.partner_number, system="stamp"))
        return signers


def gather(arrivals: list[Arrival], namer: Namer) -> dict[str, Evidence]:
    """By the file's id, in the order in which the files came."""
    sightings: dict[str, list[Evidence]] = defaultdict(list)
    for arrival in arrivals:
        uploads = uploads_in(arrival)
        layout = Layout(arrival, uploads, namer)
        for entry in arrival.entries:
            upload = uploads.get(entry.path)
            place, parts = layout.place(entry, upload), upload.inner if upload else entry.parts
            sightings[entry.id].append(Evidence(entry, arrival, place, upload, parts, arrival.time))
    return {file_id: _together(seen) for file_id, seen in sightings.items()}


def _together(seen: list[Evidence]) -> Evidence:
    """One file may be reached from several folders. From further out, a whole class can pass for one student."""
    if len(seen) == 1:
        return seen[0]

    def clearness(one: Evidence) -> tuple[bool, bool, int]:
        return bool(one.upload), bool(one.place.name and not one.place.is_crowded), len(one.arrival.source)

    best = max(reversed(seen), key=clearness)
    class_name = next((one.class_name for one in reversed(seen) if one.class_name), "")
    parts = best.parts if best.upload else max((one.parts for one in seen), key=len)
    return replace(best, place=best.place._replace(class_name=class_name), parts=parts, time=seen[0].time)
