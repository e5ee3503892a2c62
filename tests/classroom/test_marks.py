"""What is handed in becomes the right student's mark, at the right time."""

import shutil
from datetime import datetime, timedelta

import pytest

from grader.classroom.store import STORE
from grader.gradebook.folder import desk_lock
from tests.helpers.classes import STUB
from tests.helpers.programs import EXAMPLES
from tests.helpers.terms import work

HOUR = 3600


def due_in(lesson, seconds):
    when = datetime.now() + timedelta(seconds=seconds)
    lesson.school.amend("due", "five_folds", f"{when:%Y-%m-%d %H:%M}")
    lesson.school.amend("penalty", "--once", "5")
    lesson.keep_up()


def test_a_draft_is_no_attempt_until_it_is_handed_in_or_the_class_closes(lesson):
    ali, ece, naz = map(lesson.tab, ["Ali Can", "Ece Ak", "Naz Su"])
    ali.save(work(13))
    ece.save(work(16))
    naz.save(STUB, guesses={"lesson_2": "A"})
    naz.save(STUB + " in Turkish", hints={"make_folds": 1})
    naz.save(work(20), "warm_up")
    receipt = ali.hand_in()
    assert ali.hand_in() == receipt == ali.here()["receipts"]["five_folds"]
    assert naz.hand_in(status=409) == naz.hand_in("warm_up", 409) == {"refused": "nothing_to_hand_in"}
    with desk_lock(lesson.folder):
        assert lesson.scores() == {"Ali Can": 13}
        lesson.close()
        assert lesson.scores() == lesson.scores() == {"Ali Can": 13, "Ece Ak": 16}
    assert len(lesson.desk.term.files) == 2 and receipt["id"] in lesson.school.amend("history", "1")


def test_the_drafts_that_a_killed_desk_left_are_handed_in(lesson):
    lesson.tab("Ali Can").save(work(13))
    lesson.restart()
    lesson.keep_up()
    with desk_lock(lesson.folder):
        assert lesson.scores() == {"Ali Can": 13}


def test_the_command_hands_them_in_too(lesson):
    lesson.tab("Ali Can").save(work(13))
    assert lesson.scores() == {"Ali Can": 13}


def test_what_a_browser_claims_is_no_mark_and_names_nobody(lesson):
    stamp = '# beskat-stamp: {"name": "Ece Ak", "number": "2", "partner": "Naz Su"}\n'
    lesson.tab("Ali Can").save(work(4) + stamp, checked={"steps": [{"state": "done"}] * 9}, score=20)
    assert lesson.scores() == {"Ali Can": 4}


def test_a_pair_gets_one_mark_each_and_keeps_any_better_work_of_their_own(lesson):
    lesson.tab("Ece Ak").save(work(18))
    pair = lesson.tab("Ali Can", "Ece Ak")
    pair.fetch()
    pair.save(work(13))
    assert lesson.scores() == {"Ali Can": 13, "Ece Ak": 18}


def test_a_partners_own_work_counts_for_both_only_if_they_hand_it_in(lesson):
    lesson.tab("Ali Can").save(work(18))
    pair = lesson.tab("Ali Can", "Ece Ak")
    pair.save(pair.fetch(), guesses={"afterwards": "A"})
    assert lesson.scores() == {"Ali Can": 18}
    pair.hand_in()
    assert lesson.scores() == {"Ali Can": 18, "Ece Ak": 18} and lesson.tab("Ece Ak").fetch() == work(18)


def test_a_draft_counts_though_a_pairs_text_and_then_her_own_take_its_place(lesson):
    lesson.tab("Ece Ak").save(work(18))
    for seat, score in [(["Ali Can", "Ece Ak"], 13), (["Ece Ak"], 4), (["Ali Can"], 4)]:
        tab = lesson.tab(*seat)
        tab.fetch()
        tab.save(work(score))
    assert lesson.scores() == {"Ali Can": 13, "Ece Ak": 18}


@pytest.mark.parametrize("seats", [(["Ece Ak"], ["Ali Can", "Ece Ak"]), (["Ali Can", "Ece Ak"], ["Ece Ak"])])
def test_closing_the_class_does_not_make_an_earlier_draft_the_latest(lesson, seats):
    lesson.tab(*seats[0]).save(work(4))
    tab = lesson.tab(*seats[1])
    tab.fetch()
    tab.save(work(20))
    tab.hand_in()
    with desk_lock(lesson.folder):
        lesson.school.report("--course", lesson.school.course(counts="latest"))
    assert lesson.scores()["Ece Ak"] == 20


@pytest.mark.parametrize(("delayed", "newer"), [
    (["Ali Can", "Ece Ak"], ["Ali Can"]), (["Ece Ak"], ["Ali Can", "Ece Ak"]),
])
def test_a_text_that_arrives_after_a_newer_one_from_other_company_still_counts(lesson, delayed, newer):
    offline = lesson.tab(*delayed)
    lesson.late_by = 600
    lesson.tab(*newer).save(work(4))
    assert offline.save(work(20), age=300) is True
    assert lesson.scores() == {"Ali Can": 4} | dict.fromkeys(delayed, 20)


def test_an_old_copys_draft_does_not_become_the_latest(lesson):
    lesson.school.report("--course", lesson.school.course(counts="latest"))
    ali = lesson.tab("Ali Can")
    ali.save(work(4))
    shutil.copy(lesson.folder / STORE, lesson.school.folder / "classroom (copy).sqlite")
    ali.save(work(20))
    assert lesson.scores() == {"Ali Can": 20}
    shutil.move(lesson.school.folder / "classroom (copy).sqlite", lesson.folder)
    assert lesson.scores() == {"Ali Can": 20}


def test_a_guess_hands_nothing_in_again(lesson):
    ali = lesson.tab("Ali Can")
    ali.save(work(13), guesses={"lesson_2": "B"})
    ali.hand_in()
    ali.save(work(13), guesses={"afterwards": "A"})
    lesson.close()
    assert lesson.scores() == {"Ali Can": 13} and len(lesson.desk.term.files) == 1


def test_changing_partners_is_no_copying(lesson):
    source = (EXAMPLES / "five_folds" / "correct_plain_loops.py").read_text(encoding="utf-8") + work(20)
    for seat in (["Ali Can", "Ece Ak"], ["Ali Can", "Naz Su"]):
        tab = lesson.tab(*seat)
        tab.fetch()
        tab.save(f"{source}# {len(source)} {seat[1]}")
    assert len(lesson.scores()) == 3 and lesson.school.results["similar"] == []
    lesson.open("9B")
    lesson.tab("Efe Er").save(source)
    assert len(lesson.scores()) == 4 and "Efe Er" in lesson.school.results["similar"][0]["students"]


@pytest.mark.parametrize("content", [None, b"not a store" * 99])
def test_the_report_takes_hand_ins_from_a_backup_and_is_not_stopped_by_a_damaged_store(lesson, content):
    lesson.tab("Ali Can").save(work(13))
    lesson.close()
    if content:
        lesson.school.report()
        (lesson.folder / STORE).write_bytes(content)
    else:
        (lesson.folder / STORE).unlink()
    assert ("classroom.sqlite" in lesson.school.report()) == bool(content)
    assert lesson.school.scores() == {"Ali Can": 13}


def test_a_small_canvas_id_holds_no_hand_in(empty_lesson):
    empty_lesson.add_list('Student,ID,SIS User ID,SIS Login ID,Section\n"Can, Ali",12,1,ali,9A\n')
    empty_lesson.open(empty_lesson.desk.term.people.everyone[0].class_name)
    empty_lesson.tab(*empty_lesson.codes).save(work(13))
    assert empty_lesson.desk.term.people.everyone[0].who.system == "canvas"
    assert list(empty_lesson.scores().values()) == [13]


def test_both_cards_work_once_two_names_are_one_student(empty_lesson):
    lesson, tabs = empty_lesson, []
    for name, score in [("Ali Cann", 13), ("Ali Can", 4)]:
        lesson.add_list(f"Name,Class\n{name},9A\nEce Ak,9A\n")
        lesson.open()
        tabs.append(lesson.tab(name))
        tabs[-1].save(work(score))
        lesson.school.report()
    lesson.school.amend("same", "Ali Cann", "Ali Can")
    lesson.keep_up()
    assert [tab.fetch() for tab in tabs] == [work(13), work(4)] and list(lesson.scores().values()) == [13]


def test_only_the_text_on_the_screen_is_handed_in(lesson):
    first, second = lesson.tab("Ali Can"), lesson.tab("Ali Can")
    first.save(work(13))
    second.save(work(4))
    assert first.hand_in(status=409) == {"refused": "changed_elsewhere"}


def test_a_draft_from_before_the_due_time_is_on_time_even_if_a_late_one_follows_at_once(lesson):
    due_in(lesson, HOUR)
    ali, ece = lesson.tab("Ali Can"), lesson.tab("Ece Ak")
    ali.save(work(13))
    lesson.late_by = 2 * HOUR
    ali.save(work(16))
    ece.save(work(16), age=10 * HOUR)
    assert ali.here()["receipts"]["five_folds"]["why"] == "due"
    assert lesson.scores() == {"Ali Can": 13, "Ece Ak": 16}
    assert lesson.school.field("late_penalty") == {"Ali Can": 0, "Ece Ak": 5}


def test_an_extension_has_its_own_due_time(lesson):
    due_in(lesson, -HOUR)
    lesson.school.amend("extend", "1", "five_folds", "--days", "1")
    lesson.keep_up()
    ali = lesson.tab("Ali Can")
    assert ali.here()["due"]["five_folds"] / 1000 == pytest.approx(datetime.now().timestamp() + 23 * HOUR, abs=600)
    ali.save(work(13))
    lesson.late_by = 30 * HOUR
    ali.save(work(16))
    assert lesson.scores() == {"Ali Can": 13} and lesson.school.field("late_penalty") == {"Ali Can": 0}


def test_a_draft_is_handed_in_when_it_falls_due_though_nobody_types(lesson):
    lesson.late_by = -2 * HOUR
    lesson.tab("Ali Can").save(work(13))
    due_in(lesson, -HOUR)
    with desk_lock(lesson.folder):
        assert lesson.scores() == {"Ali Can": 13} and lesson.school.field("late_penalty") == {"Ali Can": 0}


def test_the_latest_hand_in_is_the_latest_though_several_are_marked_together(lesson):
    ali = lesson.tab("Ali Can")
    for score, answer in [(13, "A long first answer."), (18, "A long first answer, longer."), (13, "Short.")]:
        lesson.late_by += 60
        ali.save(work(score, answer))
        ali.hand_in()
    lesson.school.report("--course", lesson.school.course(counts="latest"))
    assert lesson.school.scores() == {"Ali Can": 13}
    assert lesson.school.field("written")["Ali Can"][0]["answer"] == "Short."


def test_hand_in_can_be_pressed_twenty_times_a_day_and_the_last_draft_still_counts(lesson):
    ali = lesson.tab("Ali Can")
    for at in range(20):
        ali.save(work(4, note=str(at)))
        ali.hand_in()
    ali.save(work(20))
    assert ali.hand_in(status=409) == {"refused": "handed_in_too_often"}
    assert lesson.scores() == {"Ali Can": 20}


@pytest.mark.parametrize("rows", [
    ["Number,Name,Class", "1,Ali Can,9A", "2,Ali Can,9A"], ["Name,Class", "Ali Can,9A", "Ali Can Er,9A", "Ali Can,9B"],
    ["Number,Name,Class", "1,Ali Can,9A", "2,Ali,9A", "1,Ali Er,9B"], ["Name,Class", "Five Folds,9A", "Open Class,9A"],
    ["Number,Name,Class", "7,İlgin Su,9A", "8,Ilgın Su,9A"], ["Name", "Ali Can", "Can Ali Er"],
    ["Name,Class", "=Ali (1) <b>,Biyoloji Kulübü", "李 明,Biyoloji Kulübü"],
])
def test_each_card_is_its_own_students_whatever_the_list(empty_lesson, rows):
    lesson = empty_lesson
    lesson.add_list("\n".join(rows))
    lesson.open(class_name := lesson.desk.term.people.everyone[0].class_name)
    people = [person for person in lesson.desk.term.people.everyone if person.class_name == class_name]
    lesson.codes = dict(enumerate(pupil.card.code for pupil in lesson.listener.room.by_code.values()))
    for at in range(2):
        lesson.tab(at).save(work(10 + at))
    lesson.tab(0, 1).save(work(4))
    assert lesson.scores() == {people[0].label: 10, people[1].label: 11} and not lesson.school.held


def test_two_whom_the_list_does_not_tell_apart_get_no_card(empty_lesson):
    empty_lesson.add_list("Name,Class\nAli Can,9A\nAli Can,9A\nEce Ak,9A\n")
    empty_lesson.open()
    assert list(empty_lesson.codes) == ["Ece Ak"] and "Has no card" in empty_lesson.desk.words("/class")


def test_a_card_follows_a_corrected_name_and_a_move_and_a_newcomer_gets_one(lesson):
    ali, ece = lesson.tab("Ali Can"), lesson.tab("Ece Ak")
    ali.save(work(13))
    ece.save(work(16))
    ali.hand_in()
    lesson.add_list("Number,Name,Class\n1,Ali Can Er,9A\n5,Yeni Gelen,9A\n2,Ece Ak,9B\n")
    assert ali.fetch() == work(13) and "Yeni Gelen" in (lesson.folder / "cards" / "9A.csv").read_text("utf-8")
    lesson.open("9B")
    assert ece.fetch() == work(16)
    assert lesson.scores() == {"Ali Can Er": 13, "Ece Ak": 16}


def test_feedback_is_each_students_own_from_when_it_is_released(lesson):
    ali, ece = lesson.tab("Ali Can"), lesson.tab("Ece Ak")
    ali.save(work(13, "His answer."))
    lesson.school.report()
    lesson.keep_up()
    ali.call("GET", "/feedback/five_folds", status=404)
    release = {"class": "9A", "workshop": "five_folds", "released": "yes"}
    lesson.desk.post("/class/release", release)
    assert ali.here()["feedback"] == {"five_folds": "Five folds"} and ece.here()["feedback"] == {}
    lesson.tab("Ali Can", "Ece Ak").call("GET", "/feedback/five_folds", status=404)
    lesson.school.amend("mark", "1", "five_folds", "--step", "1", "--points", "0", "--comment", "See me.")
    lesson.keep_up()
    assert "See me." in ali.call("GET", "/feedback/five_folds")
    lesson.desk.post("/class/release", release | {"released": "no"})
    ali.call("GET", "/feedback/five_folds", status=404)
