"""All that students can ask for. No route names a student: the cards in the request say whose work it is."""

import io
import zlib
from typing import NoReturn

from flask import Flask, Response, abort, jsonify, request, send_file
from flask.typing import ResponseReturnValue
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from grader.classroom.cards import as_code
from grader.classroom.pace import Guessing, Pace
from grader.classroom.roll import Pupil
from grader.classroom.room import Room, receipt
from grader.classroom.store import Seat
from grader.classroom.work import MOST_BYTES, HandingIn, Join, Place, Save, Version
from grader.web.served import Site

_MOST_CARDS = 2
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_FOR_A_YEAR = "public, max-age=31536000, immutable"


def create_app(room: Room, site: Site) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    guessing, pace = Guessing(), Pace(burst=60, seconds=0.25)

    def seat_of(cards: dict[str, Pupil], given: list[str]) -> Seat:
        if not 1 <= len(given) <= _MOST_CARDS or not all(each in cards for each in given):
            _refuse("card_not_valid", 403)
        if not all(map(pace.take, given)):
            _refuse("too_fast", 429)
        return tuple(sorted({cards[each].card.pupil for each in given}))

    def key_holders() -> Seat:
        return seat_of(room.by_key, request.headers.get("Card-Keys", "").split())

    def reader() -> Seat:
        seat = key_holders()
        return _refuse("parted", 409) if room.has_parted(seat) else seat

    def sender() -> Seat:
        """If one of a pair has had a new card since, their unsent work still reaches the other."""
        tickets = request.headers.get("Card-Tickets", "").split()
        return seat_of(room.by_ticket, [ticket for ticket in tickets if ticket in room.by_ticket])

    def known(workshop: str) -> str:
        """An earlier lesson's page may have work to send for a workshop that today's page lacks."""
        return workshop if workshop in room.stubs else abort(404)

    @app.get("/")
    def page() -> Response:
        is_gzipped = "gzip" in request.accept_encodings
        content, tag = (site.gzipped_page, f"{site.edition}-gzip") if is_gzipped else (site.page, site.edition)
        response = send_file(io.BytesIO(content), "text/html", etag=tag)
        response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})
        if is_gzipped:
            response.content_encoding = "gzip"
        return response

    @app.get("/runtime/<name>")
    def runtime(name: str) -> Response:
        """The page unpacks these itself. Each is named by its hash, so a browser fetches it once."""
        response = send_file(io.BytesIO(site.runtime.get(name) or abort(404)), "application/octet-stream")
        response.headers["Cache-Control"] = _FOR_A_YEAR
        return response

    @app.post("/join")
    def join() -> ResponseReturnValue:
        address, code = request.remote_addr or "", as_code(Join.model_validate_json(request.data).code)
        if guessing.must_wait(address, code):
            _refuse("too_many_tries", 429)
        if not (pupil := room.by_code.get(code)):
            guessing.note_wrong(address, code)
            if guessing.must_wait(address, code):
                _refuse("too_many_tries", 429)
            _refuse("wrong_code", 403)
        card = pupil.card
        room.sit_down((card.pupil,))
        return jsonify(id=card.pupil, name=pupil.name, number=pupil.number, className=pupil.class_name,
                       code=card.code, key=card.key, ticket=card.ticket, edition=site.edition)

    @app.post("/pair")
    def pair() -> ResponseReturnValue:
        room.sit_down(key_holders())
        return jsonify(None)

    @app.post("/here")
    def here() -> ResponseReturnValue:
        room.arrive(seat := reader(), Place.model_validate_json(request.data))
        return jsonify(**room.news(seat), edition=site.edition)

    @app.post("/leave")
    def leave() -> ResponseReturnValue:
        room.leave(reader())
        return jsonify(None)

    @app.get("/work/<workshop>")
    def work(workshop: str) -> ResponseReturnValue:
        return jsonify(room.work(reader(), known(workshop)))

    @app.put("/work/<workshop>")
    def save(workshop: str) -> ResponseReturnValue:
        seat, sent = sender(), Save.model_validate_json(request.data)
        return jsonify(digest=sent.work.digest, hasClashed=room.save(seat, known(workshop), sent))

    @app.get("/versions/<workshop>")
    def versions(workshop: str) -> ResponseReturnValue:
        return jsonify(room.versions(reader(), known(workshop)))

    @app.post("/versions/<workshop>")
    def keep(workshop: str) -> ResponseReturnValue:
        room.keep(sender(), known(workshop), Version.model_validate_json(request.data))
        return jsonify(None)

    @app.post("/hand-in/<workshop>")
    def hand_in(workshop: str) -> ResponseReturnValue:
        made = room.hand_in(reader(), known(workshop), HandingIn.model_validate_json(request.data).digest)
        return _refuse(made, 409) if isinstance(made, str) else jsonify(receipt(made))

    @app.get("/feedback/<workshop>")
    def feedback(workshop: str) -> Response:
        released = room.feedback(reader()).get(workshop) or _refuse("no_feedback", 404)
        return jsonify(zlib.decompress(released.page).decode())

    @app.errorhandler(ValidationError)
    def not_understood(error: ValidationError) -> ResponseReturnValue:
        return jsonify(refused="our_fault"), 400

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> ResponseReturnValue:
        return jsonify(refused="too_much_text" if error.code == 413 else "not_stored"), error.code or 500

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")  # The next student has the same browser.
        return response

    return app


def _refuse(why: str, status: int) -> NoReturn:
    """`why` is the key of its words in the page."""
    response = jsonify(refused=why)
    response.status_code = status
    abort(response)
