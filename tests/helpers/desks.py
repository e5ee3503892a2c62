"""A desk to test: as the real command on 127.0.0.1, or within this process and with no socket."""

import re
import subprocess
import sys
from contextlib import closing, contextmanager
from html import unescape
from io import BytesIO
from urllib.parse import quote

import pytest
from werkzeug.test import Client

from grader.desk.app import create_app
from grader.desk.desks import Desks
from grader.desk.door import Door
from grader.gradebook.people.labels import short_id
from grader.gradebook.store.courses import Asked
from tests.helpers.made_up_results import COURSE

BESKAT = [sys.executable, "-c", "from grader.commands import main; main()"]
PATIENCE = 60_000  # ms
PORT = 8765  # Nothing listens on it. It is only the name that a desk within this process goes by.


class Running:
    def __init__(self, folder, *options):
        self.process = subprocess.Popen([*BESKAT, "desk", str(folder), "--no-browser", "--class-host", "127.0.0.1",
                                         *map(str, options)], stdout=subprocess.PIPE, encoding="utf-8")
        self.address = next(line.strip() for line in self.process.stdout if line.startswith("http://"))
        self.origin = self.address.partition("/?")[0]

    def close(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@contextmanager
def at_the_desk(browser, folder, *options, size=(1366, 680)):
    """A script error, a breach of the content security policy or a request to any other place fails the test."""
    with closing(Running(folder, *options)) as desk:
        context = browser.new_context(viewport={"width": size[0], "height": size[1]})
        context.set_default_timeout(PATIENCE)
        faults = []
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        context.on("request", lambda sent: sent.url.startswith(desk.origin) or faults.append(sent.url))
        context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page = context.new_page()
        page.goto(desk.address)
        try:
            yield Teacher(page, desk)
        except Exception as error:
            error.add_note(f"{faults} {page.url}\n{page.inner_text('body')}")
            raise
        finally:
            context.close()
        assert not faults


class Teacher:
    """Does only what a hand on the mouse or the keyboard can."""

    def __init__(self, page, desk):
        self.page, self.desk = page, desk

    def click(self, name, within=None, role="button"):
        with self.page.expect_navigation():
            (within or self.page).get_by_role(role, name=name).first.click()

    def press(self, key):
        with self.page.expect_navigation():
            self.page.keyboard.press(key)

    def open(self, screen):
        self.click(screen, self.page.locator("#desk nav"), "link")

    def open_student(self, name, marks="Marks"):
        self.open(marks)
        self.page.keyboard.press("s")
        self.page.keyboard.type(name)
        self.press("Enter")

    def submit(self, form, **fields):
        """Unfolds what the form stands in, types into it, and presses Enter."""
        found = self.page.locator(form)
        for fold in self.page.locator("details:not([open])", has=found).all():
            fold.locator("summary").first.click()
        for name, value in fields.items():
            found.locator(f'[name="{name}"]').first.fill(str(value))
        self.press("Enter")

    def choose(self, *paths):
        self.page.set_input_files("#folder" if paths[0].is_dir() else "#files", paths)

    def wait_for_the_job(self):
        self.page.locator("#outcome, #marks, #lists").wait_for()
        self.page.wait_for_load_state()

    @property
    def saved(self):
        return self.page.locator(".saved").inner_text()

    @property
    def trouble(self):
        self.page.locator("#trouble").wait_for()
        return self.page.locator("#trouble").inner_text()


class Inside:
    def __init__(self, folder, language="en"):
        self.desks = Desks(folder, Asked(COURSE, language=language), "127.0.0.1", 0)
        self.door = Door(create_app(self.desks), PORT)
        self.origin = f"http://127.0.0.1:{PORT}"
        self.client = Client(self.door)
        self.welcome = self.get(self.door.address.removeprefix(self.origin), 303)

    @property
    def term(self):
        with self.desks.own.open() as live:
            return live.term

    def id_of(self, name):
        return short_id(self.term.people.named(name)[0])

    def get(self, path, status=200, **options):
        response = self.client.get(path, base_url=self.origin, **options)
        assert response.status_code == status, response.text
        return response

    def post(self, path, data=None, status=200):
        response = self.client.post(path, base_url=self.origin, data=data or {},
                                    headers={"Accept": "application/json", "Origin": self.origin})
        assert response.status_code == status, response.text
        return response.json["go" if status == 200 else "refused"]

    def do(self, action, status=200, **fields):
        return self.post(f"/do/{action}", {"comment": "", **fields}, status)

    def words(self, path):
        """What a reader sees of the page."""
        body = self.get(path, follow_redirects=True).text.partition("</head>")[2]
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", body)).split())

    def group(self, answer, workshop="five_folds", question="gap_explanation"):
        """The fields of the form that marks everyone who gave this answer."""
        with self.desks.own.open() as live:
            pile = live.overview.piles[workshop, question]
        key = next(key for key, group in pile.groups.items() if next(iter(group.values())).answers[:1] == [answer])
        return {"workshop": workshop, "question": question, "group": key, "state": pile.state(key), "points": ""}

    def whole_row(self, student, workshop, points):
        """The fields of a student's form, with a mark for the whole workshop."""
        return {"student": student, "workshop": workshop, "part": "whole", "points whole": points,
                "comment whole": "", "was whole": "|"}

    def rubric_row(self, item, text, points):
        """The fields of the rubric's form, with one changed row."""
        return {"workshop": "five_folds", "question": "gap_explanation", "item": item, f"text {item}": text,
                f"points {item}": points, f"was {item}": "|"}

    def finished(self, address):
        """The words of a job's page, once the job is over."""
        self.desks.own.jobs.wait()
        return self.words(address)

    def close(self):
        """As if it were killed, so that it writes no last report."""
        self.desks.own.report_if_due = lambda: None
        self.desks.close()


def upload(files):
    """For a form's `files`, named as the page names them."""
    return [(BytesIO(content.encode() if isinstance(content, str) else content), quote(name, safe=""))
            for name, content in files.items()]


@pytest.fixture
def open_desk():
    opened = []

    def open_one(folder, language="en"):
        opened.append(Inside(folder, language))
        return opened[-1]

    yield open_one
    for desk in opened:
        desk.close()
