"""The resolver on its own, for made-up paths."""

import unicodedata

from grader.gradebook.people.resolver import People
from grader.intake.records import Arrival, ClassList, Entry
from tests.helpers.made_up_results import COURSE


def batch(paths, source="class", time="1"):
    paths = [unicodedata.normalize("NFC", path) for path in paths]
    return Arrival(f"/school/{source}", [Entry(path, f"{source}/{path}", path, ["five_folds"]) for path in paths],
                   time=time)


def resolved(paths, pupils=()):
    return People([batch(paths)], [ClassList(list(pupils))] if pupils else [], [], COURSE.workshops)


def verdict(path, pupils):
    (found,) = resolved([path], pupils).verdicts.values()
    return found
