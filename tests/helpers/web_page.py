"""A student at the browser page, for the tests and the benchmark."""

import ast
import base64
import gzip
import io
import re
import zipfile
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from grader.engine.texts import Texts
from grader.engine.wording import heading
from grader.student.terminal import state_of
from grader.web.page import web_page
from tests.helpers.programs import course

PATIENCE = 120_000  # ms; no test waits on a clock, but Python starts slowly on a busy machine
expect.set_options(timeout=PATIENCE)
_IDLE_WORKER = '<script type="text/plain" id="worker"></script>'


class Visitor:
    def __init__(self, page, file):
        self.page, self.address = page, Path(file).as_uri()
        page.set_default_timeout(PATIENCE)
        page.goto(self.address, wait_until="commit")

    def sign_in(self, name, number="", class_name=""):
        self.fill(name=name, number=number, className=class_name)
        self.page.keyboard.press("Enter")
        self.page.locator("#my-work, .choices").wait_for()
        return self

    def fill(self, **fields):
        for field, text in fields.items():
            self.page.locator(f'input[name="{field.replace("_", "-")}"]').fill(text)

    def sign_out(self):
        self.page.locator("#my-work").click()
        self.page.locator("#sign-out").click()

    def wait_for_python(self):
        self.page.locator("#python.ready").wait_for(state="attached")

    def go(self, workshop, page):
        self.page.evaluate("address => location.hash = address", f"#/{workshop}/{page}")
        self.page.locator(f'.rail [aria-current][href="#/{workshop}/{page}"]').wait_for()

    @property
    def editor(self):
        return self.page.locator("#code > .editor .cm-content").last

    def write(self, code, editor=None):
        (editor or self.editor).focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def saved(self):
        self.page.locator("#saving.saved").wait_for()

    def result_of(self, action):
        """Does it, and waits for what Python says."""
        result = self.page.locator("#result")
        before = int(result.get_attribute("data-requests"))
        action()
        self.page.locator(f'#result[data-requests="{before + 1}"][aria-busy="false"]').wait_for(state="attached")
        return result

    def check(self):
        return self.result_of(self.page.locator("#check").click)

    def run(self):
        return self.result_of(self.page.locator("#run").click)

    def choose_file(self, content, name="work.py"):
        self.page.locator("#my-work").click()
        self.page.locator("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def open_file(self, source, name="work.py"):
        """Ends on the first step that is not right, with its feedback."""
        self.choose_file(source if isinstance(source, bytes) else source.encode(), name)
        self.page.locator("dialog").wait_for(state="detached")
        self.page.locator('#result[aria-busy="false"] .findings').wait_for(state="attached")

    def download(self, folder):
        self.page.locator("#my-work").click()
        with self.page.expect_download() as coming:
            self.page.locator("dialog .primary").click()
        self.page.keyboard.press("Escape")
        coming.value.save_as(path := folder / coming.value.suggested_filename)
        return path

    def restore(self, version):
        """Restores the newest of the earlier versions whose row has this text."""
        self.page.locator("#my-work").click()
        self.page.locator(".versions summary", has_text=version).first.click()
        self.page.get_by_role("button", name="Restore").click()

    def states(self):
        return self.page.locator(".rail a:not(.word)").evaluate_all("links => links.map(link => link.className)")

    def findings(self):
        """The heading and the words of each card."""
        return [" ".join(text.split()) for text in self.page.locator("#result .card").all_inner_texts()]

    def marked_lines(self, kind="marked"):
        return [line.strip() for line in self.page.locator(f".cm-line.{kind}").all_text_contents()]

    def drag_by_keys(self, *keys):
        handle = self.page.get_by_role("slider")
        for key in keys:
            handle.press(key)
        return self.effect()

    def effect(self):
        """The experiment's sentence, once it is about the pot's present height."""
        height = self.page.get_by_role("slider").get_attribute("aria-valuenow")
        return self.page.locator(f'#effect[data-height="{height}"]').inner_text()


def without_notes(function):
    """A reference function as a student would type it."""
    (node,) = ast.parse(function).body
    node.body = node.body[1:] if ast.get_docstring(node) else node.body
    return ast.unparse(node)


def without_python(html):
    """The page as it is while Python loads, for what must work then. It opens in a moment."""
    return re.sub(r'<script type="text/plain" id="worker">.*', _IDLE_WORKER, html, flags=re.DOTALL)


def carried_files(html):
    """What the page gives its Python besides Pyodide and numpy."""
    (content,) = re.findall(r'data-file="course.zip">(.*?)<', html)
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(base64.b64decode(content)))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@cache
def built(language="en", **limits):
    return web_page(course(language, **limits), list(course().workshops))


def differences(visitor, result):
    """What `result`, from a real process, says and the page with the same work open does not."""
    states = list(map(state_of, result.steps))
    missing = [] if visitor.states() == states else [(states, visitor.states())]
    for step in (step for step in result.steps if step.findings):
        visitor.go(result.workshop, step.step)
        visitor.page.locator("#verdict").wait_for()
        cards = " ".join(visitor.findings())
        for finding in step.findings:
            # Python's own error messages come later, and differ by version.
            opening = finding.message.replace("`", "").partition(". ")[0]
            said = (heading(step.step, finding, Texts("en")), finding.quote, opening)
            missing += [(text, cards) for text in said if " ".join(text.split()) not in cards]
    return missing
