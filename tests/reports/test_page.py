import re
import shutil
import subprocess

import pytest

from grader.engine.results import Skipped
from grader.engine.texts import Texts
from tests.helpers.made_up_results import WORKSHOP, enter, fault, report, result, save

HOSTILE = '"><img src=x onerror=alert(1)></script><script>document.title="hacked"</script>{{ 7*7 }}'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    leak, slip = fault("leak", "median of all", "middle = np.median(height)"), fault("mistake", "one sided", HOSTILE)
    save(folder,
         result("Işık", {3: fault("leak", "median of all", "m = median(h)"), 7: fault("intended_leak", "asked for")}),
         result("İpek", {3: leak, 2: slip}, answer=HOSTILE),
         result("Çağrı", {3: leak, 5: "unmarked"}, problem="Traceback\n  x"),
         result("Cem", answer="Pot 7."), result(HOSTILE, {9: "todo"}),
         result("Zehra", dict.fromkeys(range(1, 10), "todo"), problem="It is a picture.", file="Zehra/a.py", source=""),
         skipped=[Skipped("<b>notes.docx", "unmatched", "Not a workshop.")])
    (folder / "list.csv").write_text("No,Ad\n9,Zehra\n10,İpek\n200,Işık\n31,Çağrı\n4,Cem\n5,Deniz\n", "utf-8")
    report(folder)
    enter(folder, "Cem", mark=2, comment=HOSTILE)
    report(folder, "--roster", folder / "list.csv")
    return folder


@pytest.fixture
def opened(page, folder):
    page.goto((folder / "report.html").as_uri())
    return page


def names(page):
    return [name.replace(HOSTILE, "?") for name in page.locator(".grid tbody tr:visible .name").all_inner_texts()]


def test_what_waits_comes_first_and_then_what_to_reteach(opened):
    assert opened.locator("h2, h3").all_inner_texts()[:3] == ["Needs your attention", "Five folds", "What to re-teach"]
    first, second = opened.locator(".topic").all_inner_texts()
    assert all(part in first for part in ("median of all", "3 students", "İpek, Işık, Çağrı", "np.median(height)"))
    assert "one sided" in second
    assert opened.locator(".pipeline b").all_inner_texts() == ["0", "0", "▲ 3", *"000000"]
    assert opened.locator(".rates .soft").all_inner_texts()[:5] == ["5 of 5", "4 of 5", "2 of 5", "5 of 5", "4 of 4"]
    assert opened.locator(".bands b").all_inner_texts() == [*[""] * 7, "1", "3", "1"]
    assert opened.inner_text("#absent .nothing") == "Handed in nothing: Deniz"
    problems = opened.inner_text("#problems")
    assert all(part in problems for part in ("It is a picture.", "Step 5 could not be marked", "<b>notes.docx"))
    assert "Traceback" not in problems and "Traceback" in opened.text_content("#problems")
    written = opened.inner_text("#written")
    assert "2 answers, 1 unmarked" in written and "Cem 2 / 2" in written and "İpek unmarked" in written
    assert Texts("en", WORKSHOP)("workshop.written.gap_explanation.model").replace("`", "") in written


def test_sorting(opened):
    def sort_by(heading):
        opened.locator(".grid thead").get_by_role("button", name=heading).click()
        return names(opened)

    assert names(opened) == ["Zehra", "İpek", "Işık", "Çağrı", "Cem", "Deniz", "?"]
    assert sort_by("Student") == ["?", "Cem", "Çağrı", "Deniz", "Işık", "İpek", "Zehra"]
    assert sort_by("Number") == ["Cem", "Deniz", "Zehra", "İpek", "Çağrı", "Işık", "?"]
    assert sort_by("Mark") == ["Çağrı", "İpek", "Işık", "?", "Cem", "Zehra", "Deniz"]
    assert sort_by("Mark") == ["Cem", "Işık", "?", "İpek", "Çağrı", "Zehra", "Deniz"]
    assert sort_by("Step 2")[0] == "İpek"


def test_filtering_and_the_link_to_a_students_page(opened):
    opened.select_option("[name=status]", "leak")
    assert names(opened) == ["İpek", "Işık", "Çağrı"]
    opened.select_option("[name=status]", "failed")
    opened.select_option("[name=step]", label="Step 2")
    assert names(opened) == ["İpek"]
    opened.fill("[name=text]", "ISIK")
    assert names(opened) == [] and opened.is_visible(".nobody")
    opened.select_option("[name=status]", "")
    assert names(opened) == ["Işık"] and opened.inner_text("output") == "1 / 7"
    opened.click(".grid tr:visible a")
    assert "Işık" in opened.inner_text("h1, header") and "İpek" not in opened.content()


def test_hostile_text_stays_text(opened):
    assert opened.title() != "hacked"
    assert (opened.locator("img").count(), opened.locator("script").count()) == (0, 1)
    for place in (".topic pre", ".grid", "#doubts", "blockquote", ".comment"):
        assert any(HOSTILE in text for text in opened.locator(place).all_inner_texts()), place


@pytest.mark.parametrize(("media", "width"), [("screen", 360), ("print", 688)])
def test_it_fits_a_phone_and_a4(opened, media, width):
    opened.emulate_media(media=media)
    opened.set_viewport_size({"width": width, "height": 700})
    assert opened.evaluate("document.documentElement.scrollWidth") <= width


@pytest.fixture(scope="module")
def two_classes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    first = [result(f"9A/s{number}", {2: fault("mistake", f"slip {number % 7}")}) for number in range(90)]
    save(folder, *first, result("9B/Ece", {3: fault("leak", "median")}, answer="Mine."), result("9B/Can"))
    report(folder)
    return (folder / "report.html").as_uri()


def test_the_class_filter_reaches_the_whole_report_and_is_kept_after_back(page, two_classes):
    page.goto(two_classes)
    page.select_option("[name=class]", label="9B")
    assert (page.inner_text("h1"), names(page)) == ("Class report: 9B", ["Can", "Ece"])
    assert page.locator(".topic:visible h4").all_inner_texts() == ["median"]
    assert "2 of 2 students" in page.inner_text("header") and "s1" not in page.inner_text("#written")
    page.select_option("[name=status]", "leak")
    page.click(".grid tr:visible a")
    page.go_back()
    assert (page.inner_text("h1"), names(page)) == ("Class report: 9B", ["Ece"])


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler's pdftotext")
def test_it_prints_whole_and_names_its_filter(page, two_classes):
    def printed():
        return subprocess.run(["pdftotext", "-layout", "-", "-"], input=page.pdf(), capture_output=True).stdout.decode()

    page.goto(two_classes)
    whole = printed()
    assert all(f"slip {number}" in whole for number in range(7)) and "Only these" not in whole
    with_rows = [sheet for sheet in whole.split("\f") if re.search(r"9A +s\d+ +81.8", sheet)]
    assert len(with_rows) > 1 and all("/100" in sheet for sheet in with_rows)
    page.select_option("[name=class]", label="9B")
    page.select_option("[name=status]", "leak")
    assert "Only these are shown: 9B · ▲ leak (1 / 92)" in printed()
