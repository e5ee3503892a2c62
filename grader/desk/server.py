"""Starts the desk on this computer alone, and runs it until the teacher closes it."""

import logging
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import Timeout
from waitress import wasyncore
from waitress.server import create_server

from grader.classroom.addresses import class_addresses
from grader.desk.app import create_app
from grader.desk.desks import Desks
from grader.desk.door import Door
from grader.desk.uploads import most_bytes
from grader.engine.texts import Texts, Unusable
from grader.gradebook.book import OWN
from grader.gradebook.folder import desk_lock, is_nbgraders
from grader.gradebook.store.courses import Asked

_WAKE_EVERY = 0.5  # On Windows, Ctrl-C does not end a wait, so none lasts more seconds than this.


@dataclass(frozen=True)
class ClassOptions:
    name: str | None  # of the class to open at the start
    host: str
    port: int | None


def serve(folder: Path, asked: Asked, port: int, of_class: ClassOptions,
          on_start: Callable[[str, list[str], Texts], None]) -> None:
    """`on_start` gets the address with its key, and the open class's. With port 0, the system chooses a free one."""
    if is_nbgraders(folder):
        raise Unusable("teacher.amend.nbgrader", folder=folder)
    with _listener(port) as listener:
        (folder / OWN).mkdir(parents=True, exist_ok=True)
        try:
            lock = desk_lock(folder).acquire(timeout=1)  # A command may be asking whether there is a desk.
        except Timeout:
            raise Unusable("desk.refused.second_desk", folder=folder) from None
        with lock, closing(Desks(folder, asked, of_class.host, of_class.port)) as desks:
            for_students = [] if of_class.name is None else _open_class(desks, of_class.name)
            door = Door(create_app(desks), listener.getsockname()[1])
            with _serving(door, listener, most_bytes(desks.own.course.limits)), suppress(KeyboardInterrupt):
                on_start(door.address, for_students, desks.own.texts)
                while not desks.is_closed.wait(_WAKE_EVERY):
                    desks.keep_files_current()


def _open_class(desks: Desks, class_name: str) -> list[str]:
    with desks.own.open() as live:
        workshops, port = desks.own.chosen_workshops, desks.open_class.port(live)
    listener = desks.open_class.open(class_name, workshops, port)
    return list(class_addresses(desks.open_class.host, listener.port))


@contextmanager
def _serving(door: Door, listener: socket.socket, most: int) -> Iterator[None]:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A busy moment is no news to a teacher.
    channels: dict[int, Any] = {}
    server: Any = create_server(door, channels, sockets=[listener], threads=6, max_request_body_size=most)
    is_over = threading.Event()

    def poll() -> None:
        while not is_over.is_set():
            wasyncore.loop(_WAKE_EVERY, map=channels, count=1)

    thread = threading.Thread(target=poll, daemon=True)
    thread.start()
    try:
        yield
    finally:  # The sockets are closed last, when no thread uses them.
        server.task_dispatcher.shutdown()
        is_over.set()
        thread.join()
        wasyncore.close_all(channels)


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise Unusable("desk.refused.port", port=port, why=error.strerror) from None
