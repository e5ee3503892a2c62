"""An open class of 120 made-up students: how long a save takes, what kills lose, and how the store grows.

Run: python -m benchmarks.open_class

The desk runs as the real command, on 127.0.0.1. Each student types without a pause, and saves as the page would.
They also say where they are every five seconds, check every 15 and hand in every 30, and the teacher's board is open.
The students are threads of this program, on the same cores as the desk and its marking.
"""

import http.client
import json
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.desk import Teacher
from benchmarks.made_up_class import EXAMPLES
from grader.classroom.store import STORE
from grader.handout.stubs import stub_file
from tests.helpers.classes import Tab, as_work, close_the_desk, codes_in, free_port, open_at, over_http, with_class
from tests.helpers.made_up_results import COURSE

NAMES = [f"Made Up{number}" for number in range(120)]
BETWEEN_SAVES = 1.5  # seconds, as in the page
ALONE, TOGETHER = 90, 90  # seconds that each is timed for
KILLS = 10
LESSONS = 10
# The page also sends the tasks' words, which a student's file keeps.
PADDING = "".join(f"# {line}\n" for line in stub_file(COURSE, "five_folds").splitlines())
GONE = (OSError, http.client.HTTPException)


class Student:
    def __init__(self, number: int, port: int, code: str) -> None:
        self.tab, self._dice = Tab(over_http(port), code), random.Random(number)
        self._program = EXAMPLES[8 * number % len(EXAMPLES)].read_text(encoding="utf-8")
        self._number, self._turn = number, self._dice.randrange(20)
        self.acknowledged, self.receipts = 0, set[str]()
        self.saves: list[tuple[float, float]] = []  # when each began, and how long it took

    def take_a_turn(self) -> None:
        self._turn += 1
        source = f"{self._program}\n{PADDING}STUDENT = {self._number}\nTURN = {self._turn}\n"
        checked = {"code": source, "steps": [{"state": "done", "code": part} for part in source.split("\ndef ")]}
        body = self.tab.next_save(source, checked=checked)
        start = time.perf_counter()
        saved = self.tab.call("PUT", "/work/five_folds", body)
        self.saves.append((start, time.perf_counter() - start))
        self.tab.bases["five_folds"], self.acknowledged = saved["digest"], self._turn
        if self._turn % 3 == 0:
            self.tab.here(workshop="five_folds", page=3)
        if self._turn % 10 == 0:
            self.tab.call("POST", "/versions/five_folds", as_work(source, why="checked"))
        if self._turn % 20 == 0:
            self.receipts.add(self.tab.hand_in()["id"])

    def work_until(self, is_over: threading.Event) -> None:
        is_over.wait(self._dice.random() * BETWEEN_SAVES)
        while not is_over.is_set():
            with suppress(*GONE):
                self.take_a_turn()
            is_over.wait(BETWEEN_SAVES)

    def has_lost_a_save(self) -> bool:
        return int((self.tab.fetch() or "= 0").rpartition("= ")[2]) < self.acknowledged


@contextmanager
def at_work(*workers: Callable[[threading.Event], None]) -> Iterator[None]:
    is_over = threading.Event()
    with ThreadPoolExecutor(len(workers)) as pool:
        running = [pool.submit(worker, is_over) for worker in workers]
        try:
            yield
        finally:
            is_over.set()
        for each in running:
            each.result()


def seated(folder: Path, port: int) -> list[Student]:
    return [Student(number, port, code) for number, code in enumerate(codes_in(folder).values())]


def time_saves(folder: Path, port: int) -> None:
    with open_at(folder, port) as desk:
        students, teacher, marking = seated(folder, port), Teacher(desk.address), set[int]()
        alone = Student(0, port, codes_in(folder)[NAMES[0]])
        alone.tab.hand_in = lambda: {"id": ""}  # Nothing is marked while one student is timed.
        with at_work(alone.work_until):
            time.sleep(ALONE)
        students[0].tab.fetch()

        def watch_the_board(is_over: threading.Event) -> None:
            while not is_over.wait(3):
                teacher.get("/class/board")

        def note_marking(is_over: threading.Event) -> None:
            """Only a marking job has processes of its own."""
            while not is_over.wait(0.5):
                with suppress(psutil.Error):
                    if any(child.children() for child in psutil.Process(desk.process.pid).children()):
                        marking.add(int(time.perf_counter()))

        with at_work(watch_the_board, note_marking, *(student.work_until for student in students)):
            time.sleep(TOGETHER)
    saves = [each for student in students for each in student.saves]
    groups = {"one student alone": alone.saves, "120 students": saves,
              "120, while marking runs": [each for each in saves if int(each[0]) in marking]}
    print(f"{'a save':26}{'count':>7}{'median':>10}{'95th':>10}    ratio")
    base = statistics.quantiles([took for _, took in alone.saves], n=20)[-1]
    for name, own in groups.items():
        cuts = statistics.quantiles([took for _, took in own], n=20)
        print(f"{name:26}{len(own):7}{cuts[9] * 1000:8.1f}ms{cuts[-1] * 1000:8.1f}ms{cuts[-1] / base:9.2f}")


def kill_at_random(folder: Path, port: int) -> None:
    dice, students, lost = random.Random(0), list[Student](), 0
    for _ in range(KILLS):
        with open_at(folder, port) as desk:
            students = students or seated(folder, port)
            lost += sum(student.has_lost_a_save() for student in students)
            with at_work(*(student.work_until for student in students)):
                time.sleep(dice.uniform(1, 10))
                for process in [*psutil.Process(desk.process.pid).children(), desk.process]:
                    with suppress(psutil.Error):
                        process.kill()
    with open_at(folder, port) as desk:
        lost += sum(student.has_lost_a_save() for student in students)
        close_the_desk(desk)
    marks = (folder / "marks.sqlite").read_bytes()
    receipts = [receipt for student in students for receipt in student.receipts]
    marked = len(json.loads((folder / "results.json").read_bytes())["submissions"])
    print(f"\n{KILLS} kills: {lost} of {sum(len(each.saves) for each in students)} acknowledged saves lost, and "
          f"{sum(receipt.encode() not in marks for receipt in receipts)} of {len(receipts)} receipts; "
          f"{marked} students have a mark")


def weigh_the_store(folder: Path, port: int) -> None:
    """In a lesson, each student saves 20 times, checks twice, hands in once, and leaves a last draft."""
    students, sizes = list[Student](), []
    for _ in range(LESSONS):
        with open_at(folder, port) as desk:
            students = students or seated(folder, port)
            assert not any(student.has_lost_a_save() for student in students)
            for student in students * 20:
                student.take_a_turn()
            close_the_desk(desk)
        sizes.append([(folder / name).stat().st_size / 1e6 for name in (STORE, "marks.sqlite")])
    print(f"\n{'lessons':26}{1:9}{LESSONS:10}    ratio")
    for name, first, last in zip((STORE, "marks.sqlite"), sizes[0], sizes[-1], strict=True):
        print(f"{name:26}{first:7.1f}MB{last:8.1f}MB{last / first:9.2f}")


def main() -> None:
    for measure in (time_saves, kill_at_random, weigh_the_store):
        with tempfile.TemporaryDirectory() as scratch:
            measure(with_class(Path(scratch), NAMES), free_port())


if __name__ == "__main__":
    main()
