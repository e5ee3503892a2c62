"""The students' listener. It has a process of its own, so the desk's work slows no save, and no route leads there."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import psutil
from waitress.server import create_server

from grader.classroom.roll import Roll
from grader.classroom.room import Presence, Room
from grader.classroom.routes import create_app
from grader.classroom.store import open_classroom
from grader.classroom.work import MOST_BYTES, digest_of
from grader.engine.course import Course
from grader.engine.texts import LANGUAGES, Unusable
from grader.files import refusal
from grader.handout.stubs import stub_file
from grader.web.page import Page, build_page
from grader.web.served import site_of

EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8555  # It stays the same, since a browser keeps its cache and any unsent work by the address.
_SPAWN = multiprocessing.get_context("spawn")  # A fork of a server with threads may hang.
_MOST_CONNECTIONS = 500  # Windows can wait on no more than 512.
_IDLE = 20  # seconds until a silent connection is closed


@dataclass(frozen=True)
class Opening:
    folder: Path
    course: Course
    class_name: str
    workshops: list[str]
    host: str
    port: int


class Listener:
    """The desk's end. Once it is made, the class is open."""

    port: int
    page: Page

    def __init__(self, opening: Opening, roll: Roll) -> None:
        self.opening, self._lock = opening, threading.Lock()
        self._pipe, theirs = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_listen, args=(theirs, opening))
        with theirs:
            self._process.start()
        try:
            is_open, *facts = self._pipe.recv()
            if not is_open:
                raise Unusable(facts[0], **facts[1])
            self.port, self.page = facts
            self._ask("roll", roll)
        except BaseException as problem:
            self.close()
            if isinstance(problem, EOFError):
                raise Unusable("classroom.died") from None
            raise

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def tell(self, roll: Roll) -> None:
        with suppress(EOFError, OSError):  # The desk notices by itself that the class has closed.
            self._ask("roll", roll)

    def present(self) -> dict[str, Presence]:
        with suppress(EOFError, OSError):
            return dict(self._ask("present", None))
        return {}

    def close(self) -> None:
        """A save is answered only once it is on the disk, so the process may end at any moment."""
        self._process.kill()
        self._process.join()
        with self._lock:
            self._pipe.close()

    def _ask(self, *message: Any) -> Any:
        with self._lock:
            self._pipe.send(message)
            return self._pipe.recv()


def _listen(desk: Connection, opening: Opening) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The desk decides what Ctrl-C stops.
    multiprocessing.set_start_method(None, force=True)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A busy moment is no news to a teacher.
    if sys.platform == "win32":  # Elsewhere only root may do this, so the desk's jobs are lowered instead.
        psutil.Process().nice(psutil.ABOVE_NORMAL_PRIORITY_CLASS)
    try:
        page = build_page(opening.course, opening.workshops)
        stubs = {name: _stub_digests(opening.course, name) for name in opening.course.workshops}
        listener = _bound(opening)
    except (Unusable, OSError) as problem:
        refused = refusal(problem)
        desk.send((False, refused.key, refused.facts))
        return
    with open_classroom(opening.folder) as classroom, suppress(EOFError, OSError):
        room = Room(classroom, opening.class_name, stubs, opening.course)
        # One thread answers, since saves must take turns anyway. It must never wait for a slow computer to read.
        server: Any = create_server(
            create_app(room, site_of(page, MOST_BYTES)), sockets=[listener], threads=1, outbuf_high_watermark=2**40,
            max_request_body_size=MOST_BYTES, max_request_header_size=20_000, connection_limit=_MOST_CONNECTIONS,
            channel_timeout=_IDLE, cleanup_interval=5, ident=None,
        )
        desk.send((True, listener.getsockname()[1], page))
        _answer(desk, room)  # The first message is the roll, without which every card would be refused.
        threading.Thread(target=_follow_the_desk, args=(desk, room), daemon=True).start()
        server.run()


def _follow_the_desk(desk: Connection, room: Room) -> None:
    try:
        while True:
            _answer(desk, room)
    finally:
        os._exit(0)  # The desk has gone, and the class closes with it.


def _answer(desk: Connection, room: Room) -> None:
    kind, roll = desk.recv()
    if kind == "roll":
        room.follow(roll)
    desk.send(room.present.copy() if kind == "present" else None)


def _stub_digests(course: Course, workshop: str) -> set[str]:
    """A student's page may be from before the teacher changed the language."""
    return {digest_of(stub_file(replace(course, language=language), workshop)) for language in LANGUAGES}


def _bound(opening: Opening) -> socket.socket:
    family = socket.AF_INET6 if ":" in opening.host else socket.AF_INET
    try:
        return socket.create_server((opening.host, opening.port), family=family, backlog=_MOST_CONNECTIONS)
    except OSError as error:
        why = str(error.strerror).partition(" (while")[0]  # Python repeats the address after it.
        raise Unusable("classroom.no_port", host=opening.host, port=opening.port, why=why) from None
