"""A desk and its open class within this process, with no socket. Marking is made up, as in `helpers/terms.py`."""

import gzip
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from grader.classroom import room
from grader.classroom.routes import create_app
from grader.classroom.store import open_classroom
from grader.classroom.work import digest_of
from grader.desk import open_class
from grader.web.served import Site
from tests.helpers.classes import STUB, Tab, codes_in
from tests.helpers.desks import Inside, upload
from tests.helpers.terms import school  # noqa: F401

LIST = "Number,Name,Class\n1,Ali Can,9A\n2,Ece Ak,9A\n3,Naz Su,9A\n4,Efe Er,9B\n"


class NoSocket:
    """Stands in for the listener's process."""

    port, is_alive = 8555, True
    page = SimpleNamespace(html=lambda **content: repr(content))

    def __init__(self, opening, roll):
        self.opening, self._stack = opening, ExitStack()
        stubs = dict.fromkeys(opening.course.workshops, {digest_of(STUB), digest_of(STUB + " in Turkish")})
        classroom = self._stack.enter_context(open_classroom(opening.folder))
        self.room = room.Room(classroom, opening.class_name, stubs, opening.course)
        self.app = create_app(self.room, Site(b"the page", gzip.compress(b"the page"), "1", {"x": b"python"}))
        self.tell, self.present, self.close = self.room.follow, self.room.present.copy, self._stack.close
        self.tell(roll)


class Lesson:
    def __init__(self, term):
        self.school, self.folder, self.late_by = term, term.out, 0
        self.desk = Inside(self.folder)

    def restart(self):
        """As if the desk had been killed."""
        if self.listener:
            self.listener.close()
        self.desk.desks.open_class.listener, self.desk = None, Inside(self.folder)

    @property
    def listener(self):
        return self.desk.desks.open_class.listener

    def add_list(self, text):
        self.desk.post("/lists", {"files": upload({"list.csv": text})})
        self.keep_up()

    def open(self, class_name="9A"):
        self.desk.post("/class/open", {"class": class_name, "workshop": ["warm_up", "five_folds"], "port": "8555"})
        self.codes = codes_in(self.folder, class_name or "Class")

    def close(self):
        self.desk.post("/class/close")

    def keep_up(self):
        self.desk.desks.open_class.keep_up(at_once=True)

    def ask(self, method, path, headers, body, address="127.0.0.1"):
        answer = self.listener.app.test_client().open(
            path, method=method, headers=headers, data=body, environ_base={"REMOTE_ADDR": address})
        return answer.status_code, answer.data

    def tab(self, *names):
        return Tab(self.ask, *(self.codes[name] for name in names))

    def scores(self):
        """After the class has closed, as the command gives them."""
        self.school.report()
        return self.school.scores()


@pytest.fixture
def empty_lesson(school, monkeypatch):  # noqa: F811
    """`late_by` moves the listener's clock, in seconds."""
    monkeypatch.setattr(open_class, "Listener", NoSocket)
    monkeypatch.setattr(open_class.OpenClass, "_mark", lambda self: None)
    made = Lesson(school)
    monkeypatch.setattr(room, "time", SimpleNamespace(time=lambda: time.time() + made.late_by))
    yield made
    made.desk.close()


@pytest.fixture
def lesson(empty_lesson):
    """9A is open."""
    empty_lesson.add_list(LIST)
    empty_lesson.open()
    return empty_lesson
