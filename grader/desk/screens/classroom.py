"""Opening and closing a class, its cards, and giving its feedback back."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from grader.classroom.addresses import class_addresses
from grader.classroom.copies import has_classroom
from grader.classroom.printing import cards_page
from grader.classroom.roll import cards_of, listed_classes, on_the_list, replace_card
from grader.desk.current import desk, open_class
from grader.desk.desk import Message
from grader.desk.pages import found_or_404, go, go_back, prefer, screen, ticked_workshops, with_folder
from grader.desk.screens.board import board_facts
from grader.engine.texts import Unusable
from grader.gradebook.amend.lookup import find_person
from grader.gradebook.live import Live

routes = Blueprint("classroom", __name__, url_prefix="/class")


@routes.get("")
@with_folder
def show(live: Live) -> str:
    classes, listener = listed_classes(live.term), open_class().listener
    if listener:
        return screen("class_open", **board_facts(live, listener), **_giving_back(live, listener.opening.class_name),
                      addresses=class_addresses(open_class().host, listener.port), running=[])
    class_name = request.args.get("of", "")
    class_name = class_name if class_name in classes or not classes else classes[0]
    return screen("class_closed", classes=classes, class_name=class_name, chosen=desk().chosen_workshops,
                  port=open_class().port(live), marking=open_class().marking, **_giving_back(live, class_name))


def _giving_back(live: Live, class_name: str) -> dict[str, object]:
    """For each workshop that the class has marks in: how many, and how many of those are provisional."""
    people, released, marked = on_the_list(live.term, class_name), set[str](), {}
    if has_classroom(desk().folder):
        with open_class().store() as classroom:
            released = classroom.released(class_name)
    for workshop in live.term.with_marks:
        totals = [total for person in people if (total := live.overview.total(person, workshop))]
        if totals or workshop in released:
            marked[workshop] = len(totals), sum(not total.final for total in totals)
    return {"marked": marked, "released": released, "people": people}


@routes.post("/open")
def begin() -> ResponseReturnValue:
    port, workshops = request.form.get("port", "").strip(), ticked_workshops()
    if not port.isdecimal() or int(port) > 65535:
        raise Unusable("classroom.not_a_port")
    open_class().open(request.form["class"], workshops, int(port))
    with desk().open():
        prefer(workshops=workshops, class_port=int(port))
    return go(url_for(".show"))


@routes.post("/close")
def end() -> ResponseReturnValue:
    class_name = open_class().class_name
    open_class().close()
    desk().messages.append(Message([desk().texts("classroom.closed")]))
    return go(url_for(".show", of=class_name))


@routes.post("/cards")
@with_folder
def make_cards(live: Live) -> ResponseReturnValue:
    open_class().make_cards(live, request.form["class"])
    return go(url_for(".cards", of=request.form["class"]))


@routes.get("/cards")
@with_folder
def cards(live: Live) -> str:
    """A whole class's, or one student's."""
    student = request.args.get("student")
    people = [find_person(live.term, student)] if student else on_the_list(live.term, request.args["of"])
    with open_class().store() as classroom:
        known = cards_of(live.term, classroom)
    own = found_or_404({person: known[person] for person in people if person in known})
    return cards_page(own, desk().texts, back=url_for(".show", of=people[0].class_name))


@routes.post("/new-card")
@with_folder
def new_card(live: Live) -> ResponseReturnValue:
    person = find_person(live.term, request.form["student"])
    with open_class().store() as classroom:
        replace_card(live.term, classroom, person)
    open_class().make_cards(live, person.class_name)
    open_class().tell_listener(live)
    return go(url_for(".cards", student=request.form["student"]))


@routes.post("/release")
@with_folder
def release(live: Live) -> ResponseReturnValue:
    with open_class().store() as classroom:
        classroom.release(request.form["class"], request.form["workshop"], request.form["released"] == "yes")
    open_class().tell_listener(live)
    return go_back()
