"""`beskat web`: what the page carries, and what it must not."""

import base64
import html
import json
import re
import subprocess

import pytest
from click.testing import CliRunner

from grader.commands import main
from grader.course.config import SHIPPED
from grader.engine.texts import LANGUAGES, Texts
from grader.handout.stubs import parts
from grader.wasm import deno
from grader.web.bundle import FRONT
from tests.helpers.programs import course
from tests.helpers.sampling import sampled
from tests.helpers.web_page import built, carried_files


def secrets(language):
    """Lines of the solutions that are given nowhere else, and the hidden tables, rubrics and model answers."""
    for name, workshop in course(language).workshops.items():
        texts, pieces = Texts(language, workshop), parts(course(language), name)
        for part in pieces:
            if part.kind == "function":
                yield re.search(r"# BEGIN SOLUTION\n(.*?)# END", part.solution, re.DOTALL)[1]
        for question in workshop.written:
            yield texts.raw(f"workshop.written.{question}.model")
            yield from texts.raw(f"workshop.written.{question}.rubric")
        for hidden in SHIPPED.glob(f"solutions/hidden/{name}.py"):
            yield from re.findall(r"\[[\d., ]{30,}\]", hidden.read_text("utf-8"))


@pytest.mark.parametrize("language", sampled(LANGUAGES, every=2))
def test_the_page_holds_no_solution_hidden_table_or_rubric(language):
    page = built(language)
    files = {name: content for name, content in carried_files(page).items() if name.startswith("grader/")}
    (content,) = re.findall(r'id="course">(.*?)</script>', page)
    readable = [content.decode() for content in files.values()]
    readable.append(html.unescape(json.dumps(json.loads(content), ensure_ascii=False).replace("\\n", " ")))
    everything, kept_back = " ".join(" ".join(readable).split()), [" ".join(text.split()) for text in secrets(language)]
    assert len(kept_back) > 60 and "def make_folds(n, k=5)" in everything
    assert [text for text in kept_back if text in everything] == []
    assert not [name for name in files if re.search("solutions|hidden|mistakes|course/", name)]


def test_the_page_is_small_and_names_its_parts_licences():
    page = built("en")
    assert len(page.encode()) < 25e6
    licences = dict(re.findall(r"<summary>([^< ]+)[^<]*</summary><pre lang=\"en\">(.*?)</pre>", page, re.DOTALL))
    bundled = json.loads((FRONT / "deno.json").read_bytes())["imports"]
    python = ["Pyodide", "Python", "NumPy", "Jinja2", "MarkupSafe", "PyYAML", "charset-normalizer"]
    assert {*python, *bundled} <= set(licences)
    assert all(re.search("licen[cs]e|copyright", text, re.IGNORECASE) for text in licences.values())


def test_each_workshop_has_its_summary_and_a_picture_in_the_shared_frame():
    workshops = json.loads(re.search(r'id="course">(.*?)</script>', built("en"))[1])["workshops"]
    assert workshops[1]["summary"].startswith("Let every pot sit the exam once.")
    assert all(workshop["summary"] for workshop in workshops)
    pictures = [base64.b64decode(workshop["picture"].partition(",")[2]) for workshop in workshops]
    assert len({re.match(rb"<svg .*?>", picture)[0] for picture in pictures}) == 1


def test_a_failed_download_is_explained_and_leaves_the_old_page(tmp_path, monkeypatch):
    monkeypatch.setenv("BESKAT_CACHE", str(tmp_path / "cache"))

    def offline(command, **options):
        return subprocess.CompletedProcess(command, int("--version" not in command), b"", b"error: dns error")

    monkeypatch.setattr("grader.wasm.store.subprocess.run", offline)
    (out := tmp_path / "beskat.html").write_text("last week's")
    done = CliRunner().invoke(main, ["web", "--out", str(out), "--workshop", "five_folds"])
    assert (done.exit_code, out.read_text()) == (2, "last week's")
    assert "dns error" in done.output and "internet connection" in done.output


def test_an_unknown_workshop_is_refused(tmp_path):
    done = CliRunner().invoke(main, ["web", "--out", str(tmp_path / "page.html"), "--workshop", "six_folds"])
    assert done.exit_code == 2 and "five_folds" in done.output


@pytest.mark.slow
def test_the_front_end_is_typed_linted_and_formatted():
    for command in (["check", "--frozen", "main.tsx", "python/worker.ts"], ["lint"], ["fmt", "--check"]):
        deno.run(*command, folder=FRONT)
    assert "//" not in re.sub(r"sha512-\S+", "", (FRONT / "deno.lock").read_text())


def test_both_languages_have_the_words_that_the_scripts_ask_for():
    source = "".join(path.read_text(encoding="utf-8") for path in FRONT.rglob("*.ts*"))
    english, turkish = (
        {key: set(re.findall(r"\{\w+\}", text)) for key, text in Texts(language).raw("web.page").items()}
        for language in LANGUAGES
    )
    assert english == turkish
    assert set(re.findall(r'say\("(\w+)"', source)) <= set(english)
