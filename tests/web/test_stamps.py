"""Whose work it is, in Chromium: signing in, the stamp on a download, and work that an earlier release saved."""

import ast
import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from grader.engine.reading import read_work
from grader.engine.stamp import Stamp, read_stamp
from grader.handout.stubs import stub_file
from tests.helpers.accessibility import violations
from tests.helpers.programs import course, solved
from tests.helpers.web_page import Visitor, built, without_python

pytestmark = pytest.mark.slow

# Every key and value in Chromium's store, after two students had used the page of release 91d99d4.
OLD_STORE = json.loads(Path(__file__).with_name("saved_by_91d99d4.json").read_bytes())
FILL_STORE = """(records) => new Promise((resolve) => indexedDB.open("beskat").onsuccess = ({target}) => {
    const transaction = target.result.transaction("work", "readwrite");
    for (const [key, value] of records) transaction.objectStore("work").put(value, key);
    transaction.oncomplete = () => resolve();
})"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("web") / "beskat.html"
    path.write_text(without_python(built("en")), encoding="utf-8")
    return path


@pytest.fixture
def visitor(page, file):
    return Visitor(page, file)


@pytest.fixture
def download(tmp_path):
    def download(visitor, workshop="five_folds"):
        visitor.go(workshop, 1)
        return visitor.download(tmp_path).read_bytes()

    return download


def press(visitor, button):
    visitor.page.get_by_role("button", name=button).click()


def change_details(visitor, **fields):
    visitor.page.locator("#my-work").click()
    press(visitor, "Change")
    visitor.fill(**fields)
    press(visitor, "Save")


def name_partner(visitor, name, number=""):
    visitor.go("five_folds", "finish")
    visitor.fill(partner_name=name, partner_number=number)
    visitor.saved()


def test_a_download_says_whose_it_is_and_the_page_remembers(visitor, download, tmp_path):
    name_partner(visitor.sign_in("Ayşe Işık", "1042", "9-Ç"), "Çağrı Öz", "7")
    first = download(visitor)
    stamp = read_stamp(first)
    assert replace(stamp, work="", saved="") == Stamp("Ayşe Işık", "1042", "9-Ç", "Çağrı Öz", "7")
    assert abs(datetime.now(UTC) - datetime.fromisoformat(stamp.saved)) < timedelta(minutes=5)
    assert "Ayşe Işık" in first.decode().splitlines()[-1] and (tmp_path / "Ayşe Işık_five_folds.py").exists()
    assert read_work(first).source == stub_file(course(), "five_folds")
    visitor.saved()
    visitor.sign_out()
    visitor.page.reload()
    press(visitor.sign_in("ayse isik"), "Continue as Ayşe Işık (no. 1042, 9-Ç)")
    assert replace(read_stamp(download(visitor)), saved=stamp.saved) == stamp
    other = read_stamp(download(visitor, "k_fold"))
    assert other.partner == "" and other.work not in ("", stamp.work)


def test_nothing_typed_breaks_out_of_the_stamp(visitor, download):
    name = 'A", "number": "1"} \\ """ \u2028x=1\x85\u202e y'
    name_partner(visitor.sign_in(name), "# beskat-stamp: {} \\")
    content, stub = download(visitor), stub_file(course(), "five_folds")
    stamp = read_stamp(content)
    assert (stamp.name, stamp.number) == ('A", "number": "1"} \\ """ x=1 y', "")
    assert stamp.partner == "# beskat-stamp: {} \\"
    assert ast.dump(ast.parse(content)) == ast.dump(ast.parse(stub)) and read_work(content).source == stub


def test_a_stamp_that_was_pasted_into_the_editor_is_not_downloaded(visitor, download):
    visitor.sign_in("Can Er").go("five_folds", 1)
    visitor.write('# beskat-stamp: {"name": "Ece Su"}')
    assert download(visitor).count(b"beskat-stamp") == 1


def test_a_first_name_alone_is_warned_of_until_a_surname_is_added(visitor, download):
    page = visitor.page
    visitor.fill(name="Ayşe 9-A")
    expect(page.locator("form")).to_contain_text("may not be enough")
    visitor.sign_in("Ayşe").go("five_folds", 1)
    visitor.write("# mine")
    visitor.go("five_folds", "finish")
    expect(page.locator("#hand-in")).to_contain_text("may not be enough")
    visitor.go("five_folds", 1)
    change_details(visitor, name="Ayşe Işık", number="1042")
    expect(page.locator("dialog .signature")).to_contain_text("Ayşe Işık (no. 1042)")
    expect(page.locator("dialog")).not_to_contain_text("may not be enough")
    page.reload()
    content = download(visitor)
    assert b"# mine" in content and (read_stamp(content).name, read_stamp(content).number) == ("Ayşe Işık", "1042")


@pytest.mark.parametrize("can_store", [True, False])
def test_namesakes_with_different_numbers_are_kept_apart(page, file, download, can_store):
    if not can_store:
        page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('denied'); }")
    visitor = Visitor(page, file)
    for number in ("1042", "2077"):
        visitor.sign_in("Ayşe Işık", number)
        assert ("If you mistyped yours" in page.locator(".banners").inner_text()) == (number == "2077")
        visitor.go("five_folds", 1)
        expect(visitor.editor).to_contain_text("NotImplementedError")
        visitor.write(f"# of {number}")
        visitor.sign_out()
    visitor.sign_in("Ayşe Işık")
    expect(page.get_by_role("button", name="Continue as")).to_have_count(2)
    press(visitor, "I am someone else")
    expect(page.locator("form")).to_contain_text("tells you apart")
    press(visitor.sign_in("Ayşe Işık", "01042"), "Continue as")
    change_details(visitor, number="2077")
    expect(page.locator("dialog")).to_contain_text("Check your name and school number")
    page.keyboard.press("Escape")
    content = download(visitor)
    assert b"# of 1042" in content and read_stamp(content).number == "1042"


def test_a_corrected_number_keeps_its_work_and_frees_the_old_number(visitor, download):
    visitor.sign_in("Can Er", "12").go("five_folds", 1)
    visitor.write("# the first's")
    change_details(visitor, number="21")
    expect(visitor.page.locator("dialog .signature")).to_contain_text("no. 21")
    press(visitor, "Sign out")
    assert b"the first's" not in download(visitor.sign_in("Can Er", "12"))
    visitor.sign_out()
    press(visitor.sign_in("Can Er", "21"), "Continue as")
    assert b"the first's" in download(visitor)


def test_a_second_tab_stamps_the_changed_details(visitor, file, download):
    visitor.sign_in("Can Er").go("five_folds", "finish")
    second = Visitor(visitor.page.context.new_page(), file)
    press(second.sign_in("Can Er", "12"), "Continue as")
    expect(visitor.page.locator("#hand-in")).to_contain_text("Can Er (no. 12)")
    assert read_stamp(download(visitor)).number == "12"


@pytest.mark.parametrize("tab_was_open", [True, False])
def test_work_saved_by_release_91d99d4_opens_whole(visitor, download, tab_was_open):
    page = visitor.page
    page.locator("#name").wait_for()
    page.evaluate(FILL_STORE, OLD_STORE)
    if tab_was_open:
        page.evaluate("sessionStorage['beskat-student'] = JSON.stringify(['Ayşe Işık', Date.now()])")
        page.reload()
        page.locator("#my-work").wait_for()
    else:
        press(visitor.sign_in("Ayşe Işık", "1042"), "Continue as Ayşe Işık")
    (work,) = (value for key, value in OLD_STORE if key == ["work", "ayse isik", "five_folds"])
    content = download(visitor)
    assert read_work(content).source == "\n".join(cell["text"] for cell in work["cells"])
    assert read_stamp(content).number == ("" if tab_was_open else "1042")
    assert (visitor.states()[0], page.locator(".hints li").count()) == ("done", 1)
    visitor.go("five_folds", "finish")
    expect(page.locator(".panel.code")).to_contain_text("print('kutu')")
    page.locator("#my-work").click()
    expect(page.locator(".versions li")).to_have_count(1)
    press(visitor, "Sign out")
    press(visitor.sign_in("Can"), "Continue as Can")
    assert b"# Can's" in download(visitor)


def test_an_opened_file_gets_one_fresh_stamp_and_somebody_elses_is_remarked_on(page, tmp_path, download):
    def open_stamped(**fields):
        visitor.open_file(f"{source}\n# beskat-stamp: {json.dumps(fields)}\n")
        return page.locator(".banners").inner_text()

    (file := tmp_path / "beskat.html").write_text(built("en"), encoding="utf-8")
    visitor, source = Visitor(page, file).sign_in("Ayşe Işık", "1042"), solved()
    assert "not yours" not in open_stamped(name="AYŞE IŞIK", partner="Can Er", work="from-home", saved="2020-01-01T00Z")
    assert "not yours" not in open_stamped(name="Can Er", work="the partner's")
    assert "Ece Su, not yours" in open_stamped(name="Ece Su", work="a friend's")
    assert "Ayşe Işık (no. 2077), not yours" in open_stamped(name="Ayşe Işık", number="2077", work="a namesake's")
    assert "named you as partner" in open_stamped(name="Ece Su", partner="Ayşe Işık", work="another partner's")
    content = download(visitor)
    stamp = read_stamp(content)
    assert content.count(b"beskat-stamp") == 1 and read_work(content).source == source and stamp.saved > "2021"
    assert replace(stamp, saved="") == Stamp("Ayşe Işık", "1042", partner="Can Er", work="from-home")


def test_the_forms_fit_a_phone_and_pass_axe(visitor):
    page = visitor.page
    page.set_viewport_size({"width": 360, "height": 700})
    name_partner(visitor.sign_in("W" * 60, "1" * 20, "9" * 20), "W" * 60)
    press(visitor, "Change")
    assert (violations(page), page.evaluate("document.documentElement.scrollWidth")) == ({}, 360)
    page.locator("#my-work").click()
    assert page.locator("dialog").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    press(visitor, "Sign out")
    visitor.sign_in("W" * 60)
    expect(page.get_by_role("button", name="I am someone else")).to_be_in_viewport()
    assert (violations(page), page.evaluate("document.documentElement.scrollWidth")) == ({}, 360)
