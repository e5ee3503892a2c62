"""Work follows the card, and no text is lost between computers or partners."""

import random
import shutil

import pytest

from grader.classroom.store import MOST_VERSIONS, STORE
from tests.helpers.classes import STUB, as_work
from tests.helpers.terms import work


def test_work_follows_the_card_and_outlives_the_desk(lesson):
    lesson.tab("Ali Can").save("one", hints={"make_folds": 2})
    lesson.restart()
    lesson.open()
    ali = lesson.tab("Ali Can")
    assert ali.fetch() == "one" and ali.call("GET", "/work/five_folds")["work"]["hints"] == {"make_folds": 2}
    assert ali.save("two") is False and ali.versions() == [] and lesson.tab("Ece Ak").fetch() is None


@pytest.mark.parametrize(("age", "stays", "kept"), [(0, "second", "first"), (3600, "first", "second")])
def test_when_two_computers_disagree_the_text_typed_last_goes_on_and_both_are_kept(lesson, age, stays, kept):
    first, second = lesson.tab("Ali Can"), lesson.tab("Ali Can")
    first.save("common")
    second.fetch()
    first.save("first")
    assert second.save("second", age=age) is True
    assert first.fetch() == stays and first.versions() == [("other_computer", kept)]
    assert "five_folds" in first.here()["clashes"]


def test_a_computer_that_is_behind_and_typed_nothing_adds_only_its_guesses(lesson):
    first, second = lesson.tab("Ali Can"), lesson.tab("Ali Can")
    first.save("code", guesses={"lesson_2": "A"})
    assert second.save(STUB, guesses={"lesson_2": "B", "lesson_4": "C"}) is False
    assert first.fetch() == "code" and first.versions() == []
    assert first.call("GET", "/work/five_folds")["work"]["guesses"] == {"lesson_2": "A", "lesson_4": "C"}


def test_a_save_whose_answer_was_lost_is_no_clash_and_a_delayed_one_undoes_nothing(lesson):
    ali = lesson.tab("Ali Can")
    delayed = ali.next_save("one")
    ali.call("PUT", "/work/five_folds", delayed)
    assert ali.save("two") is False
    ali.call("PUT", "/work/five_folds", delayed)
    assert ali.fetch() == "two" and ali.versions() == []


def test_a_delayed_save_undoes_nothing_that_another_computer_did_since(lesson):
    first, second = lesson.tab("Ali Can"), lesson.tab("Ali Can")
    first.save("one")
    second.fetch()
    lesson.late_by = 60
    second.save("two")
    first.call("PUT", "/work/five_folds", first.next_save("one", age=60))
    assert first.fetch() == "two"


def test_a_pair_goes_on_from_the_last_text_and_each_takes_it_along(lesson):
    lesson.tab("Ece Ak").save("hers")
    lesson.tab("Ali Can").save("his")
    pair = lesson.tab("Ece Ak", "Ali Can")
    assert pair.fetch() == "his" and pair.versions() == [("other_seat", "hers")]
    assert pair.save("theirs") is False
    ali, ece = lesson.tab("Ali Can"), lesson.tab("Ece Ak")
    assert ali.fetch() == ece.fetch() == "theirs"
    ali.save("his again")
    assert ece.fetch() == "theirs" and ece.versions() == [("other_seat", "hers")]
    assert ali.versions() == [] and ali.fetch() == "his again"


def test_looking_at_a_partners_own_work_does_not_give_it_away(lesson):
    lesson.tab("Ali Can").save("his")
    pair = lesson.tab("Ali Can", "Ece Ak")
    pair.save(pair.fetch(), hints={"make_folds": 1}, guesses={"afterwards": "A"})
    pair.call("POST", "/versions/five_folds", as_work("his", why="checked"))
    assert lesson.tab("Ece Ak").fetch() is None and lesson.tab("Ece Ak").versions() == []


@pytest.mark.parametrize("seat", [["Ali Can"], ["Ali Can", "Naz Su"]])
def test_later_notes_do_not_reach_an_earlier_partner(lesson, seat):
    lesson.tab("Ali Can", "Ece Ak").save("theirs")
    ali = lesson.tab(*seat)
    ali.save(ali.fetch(), boxes={"1": "private"})
    assert b"private" in ali.request("GET", "/work/five_folds").content
    assert b"private" not in lesson.tab("Ece Ak").request("GET", "/work/five_folds").content


@pytest.mark.parametrize("way", ["signs in", "types where she is still signed in", "joins another"])
def test_a_pair_ends_when_one_goes_on_elsewhere_and_its_tab_no_longer_reaches_her_work(lesson, way):
    ece = lesson.tab("Ece Ak")
    pair = lesson.tab("Ali Can", "Ece Ak")
    pair.save("theirs")
    ece.save(ece.fetch(), hints={"make_folds": 1})
    assert pair.fetch() == "theirs"
    if not way.startswith("types"):
        ece = lesson.tab("Ece Ak", *(["Naz Su"] if way == "joins another" else []))
    ece.fetch()
    ece.save("hers")
    lesson.restart()
    lesson.open()
    for method, path in [("POST", "/here"), ("GET", "/work/five_folds"), ("GET", "/versions/five_folds")]:
        assert pair.call(method, path, {}, 409) == {"refused": "parted"}
    pair.save("his")
    pair.call("POST", "/versions/five_folds", as_work("his too", why="replaced"))
    assert (ece.fetch(), ece.versions(), lesson.tab("Ali Can").fetch()) == ("hers", [], "his")


def test_each_of_a_pair_keeps_the_guesses_made_before(lesson):
    lesson.tab("Ece Ak").save(STUB, guesses={"lesson_2": "A", "lesson_4": "C"})
    lesson.tab("Ali Can", "Ece Ak").save("theirs", guesses={"lesson_2": "B", "lesson_6": "D"})
    guesses = lesson.tab("Ece Ak").call("GET", "/work/five_folds")["work"]["guesses"]
    assert guesses == {"lesson_2": "A", "lesson_4": "C", "lesson_6": "D"}


@pytest.mark.parametrize("seed", range(8))
def test_the_last_text_of_every_tab_is_kept_unless_somebody_went_on_from_it(lesson, seed):
    dice, seats = random.Random(seed), [["Ali Can"], ["Ali Can"], ["Ece Ak"], ["Ali Can", "Ece Ak"]]
    tabs, on_screen, typed_over = [lesson.tab(*seat) for seat in seats], {}, set()
    for turn in range(10):
        tab = dice.choice(tabs)
        if dice.random() < 0.4:
            tab.call("POST", "/pair")
            on_screen[tab] = tab.fetch()
        typed_over.add(on_screen.get(tab))
        on_screen[tab] = str(turn)
        tab.save(str(turn), age=dice.choice([0, 100]))
    alone = [lesson.tab(name) for name in ("Ali Can", "Ece Ak")]
    kept = {text for tab in alone for text in [tab.fetch(), *(text for _, text in tab.versions())]}
    assert set(map(str, range(10))) <= typed_over | kept


def test_only_a_few_earlier_versions_of_each_kind_are_kept(lesson):
    ali = lesson.tab("Ali Can")
    ali.call("POST", "/versions/five_folds", as_work("replaced", why="replaced"))
    for at in range(9):
        ali.call("POST", "/versions/five_folds", as_work(str(at), why="checked"))
    newest = [("checked", str(at)) for at in range(9 - MOST_VERSIONS, 9)]
    assert ali.versions() == [*newest, ("replaced", "replaced")]


@pytest.mark.parametrize("mishap", ["older copy", "deleted", "conflicted copy"])
def test_work_and_cards_come_back_from_a_backup_or_a_sync_tools_copy(lesson, tmp_path, mishap):
    store, ali = lesson.folder / STORE, lesson.tab("Ali Can")
    ali.save("monday")
    shutil.copy(store, tmp_path / "older")
    ali.save("tuesday")
    lesson.close()
    if mishap == "conflicted copy":
        shutil.rmtree(lesson.folder / "backups")
        store.rename(lesson.folder / "classroom (conflicted copy).sqlite")
    store.unlink(missing_ok=True)
    if mishap != "deleted":
        shutil.copy(tmp_path / "older", store)
    lesson.open()
    assert ali.fetch() == "tuesday"


def test_of_two_copies_that_went_apart_the_last_text_goes_on_and_the_other_still_counts(lesson, tmp_path):
    store, ali = lesson.folder / STORE, lesson.tab("Ali Can")
    ali.save(work(4))
    shutil.copy(store, tmp_path / "laptop")
    ali.save(work(20))
    lesson.listener.close()
    store.rename(tmp_path / "classroom (conflicted copy).sqlite")
    shutil.copy(tmp_path / "laptop", store)
    lesson.open()
    later = lesson.tab("Ali Can")
    later.fetch()
    later.save(work(13))
    shutil.move(tmp_path / "classroom (conflicted copy).sqlite", lesson.folder)
    own = lesson.school.write("marks/my classroom.sqlite", "")
    lesson.open()
    assert later.fetch() == work(13) and ("other_computer", work(20)) in later.versions()
    assert lesson.scores() == {"Ali Can": 20} and own.read_bytes() == b""
