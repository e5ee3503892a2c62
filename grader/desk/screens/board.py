"""The open class's live board, and what goes on the projector."""

import time
from typing import Any

import segno
from flask import Blueprint, Response, request
from markupsafe import Markup

from grader.classroom import board
from grader.classroom.addresses import class_addresses
from grader.classroom.listener import Listener
from grader.classroom.roll import cards_of, on_the_list
from grader.desk.current import open_class
from grader.desk.door import RUNS_STUDENTS_CODE
from grader.desk.pages import found_or_404, framed, with_folder
from grader.desk.titles import workshop_texts
from grader.engine.texts import Unusable
from grader.gradebook.live import Live

routes = Blueprint("board", __name__, url_prefix="/class")
_LONGEST_ADDRESS = 200


def board_facts(live: Live, listener: Listener) -> dict[str, Any]:
    """Of the workshop that the teacher has chosen, or else of the one that most students are in."""
    opening, now = listener.opening, time.time()
    present, chosen = board.here_now(listener.present(), now), request.args.get("workshop")
    workshop = chosen if chosen in opening.workshops else board.busiest(present, opening.workshops)
    with open_class().store() as classroom:
        cards = cards_of(live.term, classroom)
        own = {person: cards.get(person) for person in on_the_list(live.term, opening.class_name)}
        rows = board.rows_of(classroom, own, present, workshop, now)
    texts = workshop_texts(workshop)
    return {
        "class_name": opening.class_name, "chosen": chosen, "workshops": opening.workshops, "workshop": workshop,
        "rows": rows, "step_titles": texts.each("workshop.steps"), "faults": board.shared_faults(rows, texts),
        "polls": open_class().asked(workshop).polls([row.guesses for row in rows]), "marking": open_class().marking,
    }


def _listener() -> Listener:
    if not (listener := open_class().listener):
        raise Unusable("classroom.is_closed")
    return listener


@routes.get("/board")
@with_folder
def board_alone(live: Live) -> str:
    """The open screen fetches it again every few seconds."""
    return framed("class_board", **board_facts(live, _listener()))


@routes.get("/projector")
def address() -> str:
    """The teacher may choose another of this computer's addresses, or type that of the school's proxy."""
    addresses = class_addresses(open_class().host, _listener().port)
    shown = request.args.get("address", "").strip()[:_LONGEST_ADDRESS] or next(iter(addresses))
    picture = Markup(segno.make_qr(shown).svg_inline(omitsize=True, light="#fff"))
    return framed("projector_address", shown=shown, picture=picture, addresses=addresses)


@routes.get("/projector/poll/<name>")
@with_folder
def poll(live: Live, name: str) -> str:
    return framed("projector_poll", poll=found_or_404(board_facts(live, _listener())["polls"].get(name)))


@routes.get("/projector/leak/<int(min=1):step>/<code>")
@with_folder
def leak(live: Live, step: int, code: str) -> Response:
    """The students' own page, showing one step's drag experiment and nothing else."""
    listener = _listener()
    facts = board_facts(live, listener)
    if not (shown := board.leak_to_show(facts["rows"], step, code)):
        raise Unusable("classroom.leak_is_gone")
    html = listener.page.html(projected=shown | {"workshop": facts["workshop"]})
    return Response(html, headers=RUNS_STUDENTS_CODE)
