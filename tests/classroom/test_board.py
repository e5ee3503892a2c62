"""The teacher's side: the board, the projector and the cards."""

import re
import socket
from types import SimpleNamespace

import pytest

from grader.classroom import addresses
from tests.helpers.classes import STUB

MARKUP = '"><img src=x onerror=alert(1)>{{ 7*7 }}'
LEAK = "middle = np.median(height)"


def checked(line, code="leak_steered_training", **more):
    fault = {"kind": "leak", "code": code, "line": line, "can_drag": True} | more
    steps = [{"state": "done"}, {"state": "done"}, {"state": "needs_work", "faults": [fault]}]
    return {"code": f"code with {line}", "steps": steps}


def test_the_board_shows_who_is_where_and_who_has_been_stuck_for_long(lesson):
    lesson.late_by = -15 * 60
    pair, naz = lesson.tab("Ali Can", "Ece Ak"), lesson.tab("Naz Su")
    for tab in (pair, naz):
        tab.here(workshop="five_folds", page=2, done=1)
    lesson.late_by = 0
    pair.here(workshop="five_folds", page=3, done=1)
    naz.here(workshop="five_folds", page=3, done=2)
    words = lesson.desk.words("/class")
    assert "Here now: 3 of 3" in words and "Ali Can with Ece Ak Step 3 stuck for 15 min" in words
    assert words.count("stuck for") == 2
    naz.call("POST", "/leave")
    assert "Naz Su not here" in lesson.desk.words("/class")


def test_a_shared_fault_has_its_commonest_line_and_goes_on_the_projector_with_no_name(lesson):
    lines = {"Ali Can": "other = height", "Ece Ak": f"{LEAK}  # by Ece", "Naz Su": LEAK}
    for name, line in lines.items():
        lesson.tab(name).save("code", checked=checked(line))
    words = lesson.desk.words("/class?workshop=five_folds")
    assert f"Step 3 · Ali Can, Ece Ak, Naz Su {LEAK} For the board:" in words
    page = lesson.desk.get("/class/projector/leak/3/leak_steered_training?workshop=five_folds")
    assert LEAK in page.text and "Ece Ak" not in page.text
    assert page.headers["Content-Security-Policy"].startswith("sandbox allow-scripts;")
    assert "sandbox" not in lesson.desk.get("/class").headers["Content-Security-Policy"]
    lesson.desk.get("/class/projector/leak/2/leak_steered_training?workshop=five_folds", 400)


def test_guesses_are_a_poll_with_no_names(lesson):
    for name, letter in {"Ali Can": "A", "Ece Ak": "B", "Naz Su": "B"}.items():
        lesson.tab(name).save(STUB, guesses={"afterwards": letter})
    page = lesson.desk.get("/class/projector/poll/afterwards?workshop=five_folds").text
    assert re.findall(r'class="number">(\d)', page)[:2] == ["1", "2"] and "Ali" not in page


@pytest.mark.parametrize("claim", [
    checked(MARKUP), checked("x", code="made_up"), checked("x", code="a.b"), checked("x", kind=MARKUP), [MARKUP], None,
    {"steps": [{"state": MARKUP}]}, {"steps": [{"state": "done"}] * 99}, checked("x", code="title"),
])
def test_whatever_a_browser_says_the_board_opens_and_it_stays_text(lesson, claim):
    ali = lesson.tab("Ali Can")
    ali.save("code", checked=claim, guesses={MARKUP: MARKUP, "lesson_99": "Z", "afterwards": MARKUP})
    ali.here(workshop=MARKUP, page=10**9)
    for path in ("/class?workshop=five_folds", "/class/board?workshop=five_folds"):
        assert "<img" not in lesson.desk.get(path).text


def test_the_cards_are_written_once_and_differ(lesson):
    table = (lesson.folder / "cards" / "9A.csv").read_text("utf-8-sig").splitlines()
    assert table[:2] == ["Number,Name,Code", f"1,Ali Can,{lesson.codes['Ali Can']}"]
    assert len(set(lesson.codes.values())) == 3
    for code in lesson.codes.values():
        assert re.fullmatch(r"(-[2-9A-HJKMNP-Z]{4}){3}", f"-{code}")
        assert code in (lesson.folder / "cards" / "9A.html").read_text("utf-8")
    before = lesson.codes
    lesson.restart()
    lesson.open()
    assert lesson.codes == before and not (lesson.folder / "cards" / "9B.csv").exists()
    assert "Efe Er" in lesson.desk.words(lesson.desk.post("/class/cards", {"class": "9B"}))


@pytest.mark.parametrize(("change", "words"), [
    ({"class": "9C"}, "They have 9A and 9B."), ({"port": "99999"}, "whole number"), ({"workshop": []}, "workshop"),
])
def test_a_refusal_to_open_another_class_leaves_this_one_open(lesson, change, words):
    assert words in lesson.desk.post("/class/open", {"class": "9B", "workshop": "k_fold", "port": "1"} | change, 400)
    assert lesson.tab("Ali Can").fetch() is None


def test_the_made_up_class_cannot_be_opened(lesson):
    assert "made-up" in lesson.desk.post("/made-up/class/open", {"class": "9A", "workshop": "k_fold", "port": "1"}, 400)


def test_the_likeliest_of_this_computers_addresses_comes_first(monkeypatch):
    cards = {"lo": "127.0.0.1", "virtual": "192.168.56.1", "unplugged": "169.254.3.4", "off": "10.0.0.9",
             "Wi-Fi": "10.1.2.30"}
    monkeypatch.setattr(addresses, "psutil", SimpleNamespace(
        net_if_addrs=lambda: {name: [SimpleNamespace(family=socket.AF_INET, address=each)]
                              for name, each in cards.items()},
        net_if_stats=lambda: {name: SimpleNamespace(isup=name != "off") for name in cards}))
    assert list(addresses.class_addresses("0.0.0.0", 8555).values()) == ["Wi-Fi", "virtual", "unplugged"]
    assert addresses.class_addresses("127.0.0.1", 80) == {"http://127.0.0.1/": ""}
