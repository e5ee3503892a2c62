"""Knows a file again that lies where it lay, so that marking a folder twice hands nothing in twice."""

import os

from grader.gradebook.store.records import fingerprint
from grader.intake.records import Arrival, Entry

_ID_LENGTH = 10


def identify(arrival: Arrival, class_name: str, earlier: list[Arrival]) -> None:
    """Gives each entry its id, and the class that the teacher gave for it."""
    last_at: dict[str, Entry] = {}
    for other in earlier:
        last_at |= {other.place_of(entry.path): entry for entry in other.entries}
    before = _last_look(arrival, earlier)
    if before and before.source != arrival.source:
        last_at |= {arrival.place_of(entry.path): entry for entry in before.entries}
    has_another_class = bool(class_name and before and {entry.class_name for entry in before.work} - {"", class_name})
    is_correction = bool(before and _work(before) == _work(arrival))
    is_reused = bool(has_another_class and before and not _work(before) <= _work(arrival))
    for entry in arrival.entries:
        place = arrival.place_of(entry.path)
        known = last_at.get(place)
        if known and known.digest == entry.digest and not is_reused:
            # Only the very same files, given another class, say that the first class was a slip.
            entry.id = known.id
            entry.class_name = (class_name or known.class_name) if is_correction else (known.class_name or class_name)
        else:
            entry.id = fingerprint([place, entry.digest, known.id if known else ""])[:_ID_LENGTH]
            entry.class_name = class_name


def is_news(arrival: Arrival, earlier: list[Arrival]) -> bool:
    before = _last_look(arrival, earlier)
    if not before or (before.source, before.entries) != (arrival.source, arrival.entries):
        return True
    return before.submissions != arrival.submissions or arrival.handed_in not in (None, before.handed_in)


def _last_look(arrival: Arrival, earlier: list[Arrival]) -> Arrival | None:
    """At this place or, failing that, at the very same files in a folder that has since been copied or renamed."""
    here = [other for other in earlier if other.source == arrival.source]
    copies = [other for other in earlier
              if _work(other) == _work(arrival) and (other.name == arrival.name or not os.path.exists(other.source))]
    # One file under one name says too little: two students may send the same `five_folds.py`.
    found = here or (copies if len(_work(arrival)) > 1 else [])
    return found[-1] if found else None


def _work(arrival: Arrival) -> set[tuple[str, str]]:
    return {(entry.path, entry.digest) for entry in arrival.entries if entry.digest}
