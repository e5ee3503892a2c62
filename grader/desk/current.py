"""The desk that this request is for: the teacher's own, or the made-up class's."""

from flask import g

from grader.desk.desk import Desk
from grader.desk.open_class import OpenClass
from grader.engine.texts import Unusable


def desk() -> Desk:
    found: Desk = g.desk
    return found


def open_class() -> OpenClass:
    """The made-up class has no students to let in."""
    if desk().is_made_up:
        raise Unusable("classroom.made_up")
    found: OpenClass = g.open_class
    return found
