"""A card reaches only its own work, and too much is refused."""

import json
import re
from types import SimpleNamespace

import pytest

from grader.classroom import pace
from grader.classroom.work import MOST_BYTES
from grader.desk.app import create_app
from tests.helpers.classes import Tab, as_work, codes_in
from tests.helpers.terms import work

SECRET = "Only Ali wrote this"


def every_request(lesson, ali):
    """Each of the class's routes and of the desk's, with all that could name Ali in the path, query and body."""
    named = ["five_folds", ali["id"], "1", "Ali Can", "../marks.sqlite", "..%2Fcards%2F9A.csv"]
    about = dict.fromkeys(["id", "pupil", "seat", "student", "card"], ali["id"])
    apps = (lesson.listener.app, create_app(lesson.desk.desks).app)
    for rule in (rule for app in apps for rule in app.url_map.iter_rules()):
        for path in {re.sub(r"<[^>]*>", name, rule.rule) for name in named}:
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                body = {**about, "code": ali["id"], "digest": "", "work": as_work("other"), "base": "",
                        "writer": "w", "count": 1, "age": 0, **as_work("other"), "why": "checked"}
                yield method, f"{path}?student={ali['id']}&seat={ali['id']}", json.dumps(body).encode()


@pytest.mark.parametrize("holder", ["nobody", "classmate", "his ticket as a key", "his id", "his code", "half a pair"])
def test_no_route_gives_or_changes_another_students_work(lesson, monkeypatch, holder):
    monkeypatch.setattr(pace.Pace, "allows", lambda *_: True)  # A refusal for speed would prove nothing.
    ali = lesson.tab("Ali Can")
    ali.save(source := work(13, SECRET))
    ali.call("POST", "/versions/five_folds", as_work(SECRET, why="checked"))
    receipt = ali.hand_in()["id"]
    lesson.school.report()
    lesson.desk.post("/class/release", {"class": "9A", "workshop": "five_folds", "released": "yes"})
    assert SECRET in ali.call("GET", "/feedback/five_folds")

    (his,), (hers,) = ali.cards, lesson.tab("Ece Ak").cards
    keys, tickets = {
        "nobody": ("", ""), "classmate": (hers["key"], hers["ticket"]), "his ticket as a key": (his["ticket"], ""),
        "his id": (his["id"], his["id"]), "his code": (his["code"], his["code"]),
        "half a pair": (f"{hers['key']} {his['id']}", f"{hers['ticket']} {his['id']}"),
    }[holder]
    answered = set()
    for method, path, body in every_request(lesson, his):
        status, content = lesson.ask(method, path, {"Card-Keys": keys, "Card-Tickets": tickets}, body)
        assert status < 500, path
        for private in (SECRET, "Ali", "Naz", receipt, his["key"], his["code"], "BEGIN SOLUTION"):
            assert private.encode() not in content, (method, path)
        if status == 200:
            answered.add(path.partition("?")[0])
    sending = {"/work/five_folds", "/versions/five_folds"}
    her_own = {"classmate": {"/pair", "/here", "/leave", *sending}, "half a pair": sending}
    assert answered == {"/", *her_own.get(holder, ())}
    assert ali.fetch() == source and ali.versions() == [("checked", SECRET)]


def test_a_class_is_closed_until_it_is_opened(empty_lesson):
    empty_lesson.add_list("Number,Name,Class\n1,Ali Can,9A\n")
    assert "9A is closed" in empty_lesson.desk.words("/class")
    assert empty_lesson.listener is None and not (empty_lesson.folder / "cards").exists()


def test_a_card_opens_only_its_own_class_but_its_unsent_work_is_taken(lesson):
    ali, code = lesson.tab("Ali Can"), lesson.codes["Ali Can"]
    lesson.open("9B")
    assert Tab(lesson.ask).call("POST", "/join", {"code": code}, 403) == {"refused": "wrong_code"}
    ali.call("GET", "/work/five_folds", status=403)
    ali.save("left over")
    lesson.open("9A")
    assert ali.fetch() == "left over"


def test_a_lost_card_stops_at_once_and_its_work_stays(lesson):
    old = lesson.tab("Ali Can")
    old.save("mine")
    lost = lesson.codes["Ali Can"]
    page = lesson.desk.words(lesson.desk.post("/class/new-card", {"student": lesson.desk.id_of("Ali Can")}))
    before, lesson.codes = lesson.codes, codes_in(lesson.folder)
    assert lesson.codes["Ali Can"] in page and lesson.codes["Ece Ak"] not in page
    assert [name for name in before if before[name] != lesson.codes[name]] == ["Ali Can"]
    old.call("GET", "/work/five_folds", status=403)
    old.call("PUT", "/work/five_folds", old.next_save("spoilt"), 403)
    old.call("POST", "/join", {"code": lost}, 403)
    assert lesson.tab("Ali Can").fetch() == "mine"


def test_a_pairs_unsent_work_reaches_one_though_the_other_has_a_new_card(lesson):
    pair = lesson.tab("Ali Can", "Ece Ak")
    lesson.desk.post("/class/new-card", {"student": lesson.desk.id_of("Ali Can")})
    pair.save("theirs")
    assert lesson.tab("Ece Ak").fetch() == "theirs"


def test_a_student_who_has_left_gets_in_no_more(lesson):
    ali = lesson.tab("Ali Can")
    lesson.desk.do("left", student=lesson.desk.id_of("Ali Can"))
    lesson.keep_up()
    ali.call("GET", "/work/five_folds", status=403)


def test_guessed_codes_are_slowed_and_hold_up_nobody_else(lesson, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 1000)
    monkeypatch.setattr(pace, "time", clock)
    naz, (ali, ece) = lesson.tab("Naz Su"), (lesson.codes[name] for name in ("Ali Can", "Ece Ak"))

    def join(code, address="127.0.0.1"):
        return lesson.ask("POST", "/join", {}, json.dumps({"code": code}), address)[0]

    assert [join(f"{ali[:4]}-0000-{at:04}") for at in range(50)] == [403] * 10 + [429] * 40
    assert (join(ali), join(ali, "127.0.0.2"), join(ece)) == (429, 200, 200)
    assert naz.save("at work") is False
    clock.monotonic = lambda: 1005
    assert join(ali) == 200


def test_saves_that_come_too_fast_are_refused_for_that_card_alone(lesson, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 1000)
    monkeypatch.setattr(pace, "time", clock)
    ali = lesson.tab("Ali Can")
    statuses = [ali.request("PUT", "/work/five_folds", ali.next_save(str(at))).status for at in range(70)]
    assert statuses == [200] * 60 + [429] * 10 and ali.fetch() == "59"
    lesson.tab("Ece Ak").save("hers")
    clock.monotonic = lambda: 1001
    ali.save("later")


@pytest.mark.parametrize(("change", "status"), [
    ({"work": as_work("x" * MOST_BYTES)}, 413), ({"work": {"cells": "x"}}, 400), ({"age": -1}, 400),
    ({"count": 10**30}, 400), ({"work": as_work("\ud83d")}, 400), ({"writer": None}, 400),
])
def test_a_save_that_is_too_large_or_no_save_changes_nothing(lesson, change, status):
    ali = lesson.tab("Ali Can")
    ali.save("mine")
    ali.call("PUT", "/work/five_folds", ali.next_save("other") | change, status)
    ali.call("PUT", "/work/no_such", ali.next_save("other"), 404)
    assert ali.fetch() == "mine"


def test_only_the_page_and_its_python_may_be_cached(lesson):
    client, key = lesson.listener.app.test_client(), lesson.tab("Ali Can").cards[0]["key"]
    assert client.get("/", headers={"If-None-Match": client.get("/").headers["ETag"]}).status_code == 304
    assert "immutable" in client.get("/runtime/x").headers["Cache-Control"]
    assert client.get("/work/five_folds", headers={"Card-Keys": key}).headers["Cache-Control"] == "no-store"
