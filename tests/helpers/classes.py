"""An open class to test, always on 127.0.0.1: its cards, a student's requests, and a student in a browser."""

import csv
import http.client
import json
import secrets
import shutil
import socket
from contextlib import closing, contextmanager
from types import SimpleNamespace

from grader.gradebook.folder import opened
from grader.gradebook.store.courses import Asked
from grader.intake.records import ClassList, Who
from tests.helpers.desks import Running
from tests.helpers.made_up_results import COURSE
from tests.helpers.web_page import PATIENCE, Visitor

STUB = "# the untouched file"
SCHOOL = "teacher.school.test"  # Unlike 127.0.0.1, a name over plain HTTP is no secure context.


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def with_class(folder, names, class_name="9A", workshops=("five_folds",), course=COURSE):
    """A folder of marks with one more list of made-up students, numbered from 101."""
    with opened(folder, Asked(course, language=course.language), create=True) as book:
        book.store.add_class_list(ClassList([Who(name, class_name, str(at)) for at, name in enumerate(names, 101)]))
        book.store.put_setting("desk", {"workshops": list(workshops)})
    return folder


def codes_in(folder, class_name="9A"):
    """By name."""
    text = (folder / "cards" / f"{class_name}.csv").read_text(encoding="utf-8-sig")
    _, *rows = csv.reader(text.splitlines(), delimiter=";" if ";" in text.partition("\n")[0] else ",")
    return {name: code for _, name, code in rows}


def over_http(port):
    """Like a browser, it keeps one connection open, and asks again if that turns out to have been closed."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)

    def ask(method, path, headers, body):
        is_reused = connection.sock is not None
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()
        except (OSError, http.client.HTTPException):
            connection.close()
            if not is_reused:
                raise
        return ask(method, path, headers, body)

    return ask


def as_work(source, **notes):
    cell = {"kind": "rest", "step": None, "question": "", "text": source, "answer": ""}
    return {"cells": [cell], "layout": "", "boxes": {}, "hints": {}, **notes}


class Tab:
    """Does what the page's scripts do. `ask` takes a method, a path, headers and a body."""

    def __init__(self, ask, *codes):
        self._ask, self.cards, self.writer, self.count, self.bases = ask, [], secrets.token_hex(8), 0, {}
        self.cards = [self.call("POST", "/join", {"code": code}) for code in codes]
        if len(codes) > 1:
            self.call("POST", "/pair")

    def request(self, method, path, body=None):
        headers = {"Card-Keys": " ".join(card["key"] for card in self.cards),
                   "Card-Tickets": " ".join(card["ticket"] for card in self.cards)}
        status, content = self._ask(method, path, headers, None if body is None else json.dumps(body).encode())
        return SimpleNamespace(status=status, content=content)

    def call(self, method, path, body=None, status=200):
        answer = self.request(method, path, body)
        assert answer.status == status, (method, path, answer)
        return json.loads(answer.content)

    def next_save(self, source, workshop="five_folds", age=0, **notes):
        self.count += 1
        return {"work": as_work(source, **notes), "base": self.bases.get(workshop, ""), "writer": self.writer,
                "count": self.count, "age": age}

    def save(self, source, workshop="five_folds", age=0, **notes):
        """Returns whether it clashed with another text."""
        saved = self.call("PUT", f"/work/{workshop}", self.next_save(source, workshop, age, **notes))
        self.bases[workshop] = saved["digest"]
        return saved["hasClashed"]

    def fetch(self, workshop="five_folds"):
        """The teacher's text, which this tab then goes on from."""
        if held := self.call("GET", f"/work/{workshop}"):
            self.bases[workshop] = held["digest"]
            return _text(held["work"])
        return None

    def versions(self, workshop="five_folds"):
        return sorted((each["why"], _text(each)) for each in self.call("GET", f"/versions/{workshop}"))

    def hand_in(self, workshop="five_folds", status=200):
        return self.call("POST", f"/hand-in/{workshop}", {"digest": self.bases.get(workshop, "")}, status)

    def here(self, **place):
        return self.call("POST", "/here", place)


def _text(work):
    return "\n".join(cell["text"] for cell in work["cells"])


@contextmanager
def school_browser(browser):
    """A Chromium to which the school's name means 127.0.0.1, and every other name nothing."""
    rules = f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    with closing(browser.browser_type.launch(executable_path=found, args=[rules, "--no-proxy-server"])) as launched:
        yield launched


def close_the_desk(desk):
    """As its button does. Returns the exit status, once all is marked and backed up."""
    port = int(desk.origin.rpartition(":")[2])
    over_http(port)("POST", "/close", {"Cookie": f"beskat-desk-{port}={desk.address.partition('key=')[2]}"}, b"")
    return desk.process.wait(600)


def open_at(folder, port):
    return closing(Running(folder, "--open", "9-a", "--class-port", port))


class Computer(Visitor):
    """One in the computer room, with a browser store of its own."""

    def __init__(self, browser, port, size=(1280, 800)):
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]})
        self.faults, self.address = [], f"http://{SCHOOL}:{port}/"
        self.context.on("weberror", lambda error: self.faults.append(error.error))
        self.context.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.page.goto(self.address)

    def type_code(self, code):
        self.page.get_by_role("textbox").fill(code)
        self.page.keyboard.press("Enter")

    def sign_in(self, code):
        self.type_code(code)
        self.page.locator("#my-work").wait_for()
        return self

    def add_partner(self, code):
        self.page.locator("#my-work").click()
        self.page.locator("#partner-card").fill(code)
        self.page.keyboard.press("Enter")
        self.page.locator("dialog").wait_for(state="detached")
        self.page.locator("#my-work").wait_for()

    def hand_in(self, workshop="five_folds"):
        """Returns the receipt's code."""
        self.go(workshop, "finish")
        with self.page.expect_response("**/hand-in/*") as answer:
            self.page.locator("#send-in").click()
        receipt = answer.value.json()["id"]
        self.page.locator("#receipt", has_text=receipt).wait_for()
        return receipt

    def stored(self):
        """All that the browser keeps for this address, as text."""
        return self.page.evaluate("""async () => {
            const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
            const table = (await done(indexedDB.open("beskat"))).transaction("work").objectStore("work");
            const all = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
            return JSON.stringify([all, {...localStorage}, {...sessionStorage}, document.cookie]);
        }""")
