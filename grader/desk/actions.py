"""Each form that decides something, turned into the request that `beskat amend` makes."""

import time
from collections.abc import Callable, Iterator
from datetime import datetime

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from grader.course.dates import local_moment
from grader.desk.current import desk
from grader.desk.desk import Message
from grader.desk.pages import classes_in, found_or_404, go_back, own_address, preferences, with_folder
from grader.desk.titles import text_of, title_of
from grader.engine.texts import Unusable
from grader.gradebook.amend import marks, people, rules, undoing, work
from grader.gradebook.amend.lookup import find_person, typed_number
from grader.gradebook.live import Live, Moved
from grader.gradebook.marks.term import Term
from grader.gradebook.people.labels import short_id
from grader.gradebook.store.records import Decision
from grader.intake.classes import class_title

routes = Blueprint("actions", __name__)

Form = MultiDict[str, str]
Decisions = Iterator[Decision | None]
Action = Callable[[Term, Form], Decisions]
_ACTIONS: dict[str, Action] = {}
_MOST_NAMED = 3


@routes.post("/do/<name>")
@with_folder
def do(live: Live, name: str) -> ResponseReturnValue:
    chosen: Action = found_or_404(_ACTIONS.get(name))

    def decide(term: Term) -> Decisions:
        if "held" in request.form and all(file.id != request.form["held"] for file in term.held):
            raise Unusable("teacher.amend.no_file")  # It was settled since this page was shown.
        return chosen(term, request.form)

    decisions, moved = live.decide(decide)
    desk().last_decision = time.monotonic()
    numbers = [decision.number for decision in decisions if decision.kind != "undo"]
    here = own_address(request.form.get("here", ""))
    desk().messages.append(Message(_told(live.term, decisions, moved), numbers, here))
    return go_back()


def _told(term: Term, decisions: list[Decision], moved: list[Moved]) -> list[str]:
    texts = desk().texts
    if not decisions:
        return [texts("desk.saved.nothing")]
    is_undo = decisions[0].kind == "undo"
    key = "desk.saved.undone" if is_undo else "desk.saved.done"
    subjects = [term.by_id[each.replaces] for each in decisions] if is_undo else decisions
    # Names may be hidden while answers are marked.
    is_marking = request.form.get("here", "").startswith(url_for("answers.index"))
    if is_marking and subjects[0].kind == "answer":
        return [texts(key, what=texts("desk.saved.answer", d=subjects[0], count=len(subjects)))]
    what = "; ".join(map(text_of, subjects))
    line = texts(key, what=what if len(subjects) <= _MOST_NAMED else texts("desk.saved.many", count=len(subjects)))
    return [line, *moved_lines(moved, hides_names=is_marking and bool(preferences().get("hides_names")))]


def moved_lines(moved: list[Moved], hides_names: bool = False) -> list[str]:
    texts = desk().texts
    if len(moved) > _MOST_NAMED or (moved and hides_names):
        return [texts("desk.saved.many_marks", count=len(moved))]
    return [texts("desk.saved.mark", name=each.person.unique_name, workshop=title_of(each.workshop), m=each)
            for each in moved]


def _action(function: Action) -> Action:
    _ACTIONS[function.__name__] = function
    return function


def moment_in(form: Form, name: str) -> datetime | None:
    """From a date's field and its time's."""
    date, clock = form.get(f"{name} date", ""), form.get(f"{name} time", "")
    if clock and not date:
        raise Unusable("desk.refused.no_date")
    return local_moment(f"{date} {clock}") if date else None


def _days(form: Form) -> int:
    days = form.get("days", "").strip()
    if days and not (days.isdecimal() and 1 <= int(days) <= 1000):
        raise Unusable("desk.refused.days")
    return int(days or 0)


@_action
def parts(term: Term, form: Form) -> Decisions:
    """The rows of marks that the teacher has changed, or whose mark they keep for changed work."""
    student, workshop = form["student"], form["workshop"]
    for key in form.getlist("part"):
        typed, comment = form[f"points {key}"].strip(), form[f"comment {key}"].strip()
        if f"{typed}|{comment}" == form[f"was {key}"] and f"keep {key}" not in form:
            continue
        if not typed:
            raise Unusable("desk.refused.no_points")
        match key.split():
            case ["whole"]:
                yield marks.whole(term, student, workshop, typed_number(typed), comment)
            case ["step", number] if number.isdecimal():
                yield marks.step(term, student, workshop, int(number), typed_number(typed), comment)
            case ["answer", question]:
                yield marks.answer(term, student, workshop, question, typed_number(typed), comment)
            case ["answer", question, days] if days.isdecimal():
                yield marks.answer(term, student, workshop, question, typed_number(typed), comment, (), int(days))


@_action
def equal_answers(term: Term, form: Form) -> Decisions:
    """A key or button gives one item alone, or no points. Otherwise the ticked items count, or the typed points."""
    workshop, question = form["workshop"], form["question"]
    pile = desk().live.overview.piles.get((workshop, question))
    if not pile or form["group"] not in pile.groups or pile.state(form["group"]) != form["state"]:
        raise Unusable("desk.refused.answers_changed")
    items = list(filter(None, form.getlist("only" if "only" in form else "item")))
    if not (items or "only" in form or form["points"].strip()):
        raise Unusable("desk.refused.no_mark")
    points = 0 if items or "only" in form else typed_number(form["points"])
    for person, ask in pile.to_mark(form["group"]).items():
        yield marks.answer(term, short_id(person), workshop, question, points, form["comment"].strip(), items,
                           ask.within_days)


@_action
def rubric(term: Term, form: Form) -> Decisions:
    """The items that the teacher has changed or removed. The row for a new one has no id."""
    for item_id in form.getlist("item"):
        where = (term, form["workshop"], form["question"], item_id)
        text, typed = form[f"text {item_id}"].strip(), form[f"points {item_id}"].strip()
        if item_id == form.get("remove"):
            yield rules.remove_item(*where)
        elif f"{typed}|{text}" != form[f"was {item_id}"]:
            yield rules.set_item(*where, text, typed_number(typed))


@_action
def assign(term: Term, form: Form) -> Decisions:
    """A slip of the finger must not make a new student, so that takes a tick."""
    students = [name.strip() for name in form.getlist("student") if name.strip()] or [""]
    if "is_new" not in form:
        students = [short_id(find_person(term, name)) for name in students]
    yield people.assign(term, form["file"], students)


@_action
def part(term: Term, form: Form) -> Decisions:
    yield people.part(term, form["file"], form["name"].strip(), class_title(form["class"]))


@_action
def same(term: Term, form: Form) -> Decisions:
    yield people.same(term, form["one"], form["student"].strip())


@_action
def apart(term: Term, form: Form) -> Decisions:
    yield people.apart(term, form["one"], form["student"])


@_action
def left(term: Term, form: Form) -> Decisions:
    yield people.left(term, form["student"])


@_action
def unlist(term: Term, form: Form) -> Decisions:
    yield people.unlist(term, form["list"])


@_action
def withdraw(term: Term, form: Form) -> Decisions:
    yield work.withdraw(term, form["file"])


@_action
def late(term: Term, form: Form) -> Decisions:
    yield work.late(term, form["file"], _days(form) or None)


@_action
def excuse(term: Term, form: Form) -> Decisions:
    yield work.excuse(term, form["student"], form["workshop"])


@_action
def extend(term: Term, form: Form) -> Decisions:
    yield work.extend(term, form["student"], form["workshop"], _days(form), moment_in(form, "until"))


@_action
def lateness(term: Term, form: Form) -> Decisions:
    """Only what the teacher has changed counts, since the page may be old, and shows a date only to the minute."""
    for workshop in desk().course.with_marks:
        for class_name in ["", *filter(None, classes_in(term))]:
            name = f"due {workshop} {class_name}"
            typed = f"{form.get(f'{name} date', '')} {form.get(f'{name} time', '')}".strip()
            if typed != form.get(f"{name} was", typed):
                yield rules.due(term, workshop, class_name, moment_in(form, name))
    yield rules.penalty(term, _changed_amount(form, "once"), _changed_amount(form, "per_day"))


def _changed_amount(form: Form, name: str) -> str | None:
    typed, unit = form[name].strip(), form[f"{name} unit"]
    if f"{typed}|{unit}" == form[f"{name} was"]:
        return None
    return typed if "%" in typed or not typed else typed + unit


@_action
def weights(term: Term, form: Form) -> Decisions:
    given = {name: typed_number(form.get(f"weight {name}") or "0") for name in term.with_marks}
    yield rules.weights(term, form["class"], given)


@_action
def undo(term: Term, form: Form) -> Decisions:
    for number in form.getlist("number", int):
        yield undoing.undo(term, number)
