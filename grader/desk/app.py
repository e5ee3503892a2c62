"""The web application: every screen, for the teacher's own folder and, under `/made-up`, for the made-up class."""

from wsgiref.types import WSGIApplication

from flask import Flask, Response, g, jsonify, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from grader.desk import actions, uploads
from grader.desk.current import desk
from grader.desk.desks import Desks
from grader.desk.pages import framed
from grader.desk.screens import (
    answers,
    board,
    classroom,
    decisions,
    hand_out,
    marks,
    progress,
    report,
    start,
    student,
    take_in,
    waiting,
)
from grader.engine.course import PACKAGE
from grader.engine.texts import Unusable

_PARTS = (
    start, hand_out, classroom, board, take_in, progress, waiting, answers, student, marks, report, decisions, actions,
)


def create_app(desks: Desks) -> WSGIApplication:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_FORM_PARTS"] = uploads.MOST_FILES + 100
    for part in _PARTS:
        app.register_blueprint(part.routes)

    @app.before_request
    def choose_desk() -> None:
        g.desk = desks.own  # A failure to open the other is told in its words.
        g.open_class = desks.open_class
        if request.script_root == start.MADE_UP:
            g.desk = desks.made_up()
        request.max_content_length = uploads.most_bytes(desk().course.limits)

    @app.get("/report.js")
    def report_script() -> Response:
        return send_file(PACKAGE / "templates" / "report.js", "text/javascript")

    @app.get("/static/<any(desk, drop, answers, live):name>.js", endpoint="script")
    def script(name: str) -> Response:
        """Its type is named, since on Windows the registry may call a script plain text."""
        return send_file(PACKAGE / "desk" / "static" / f"{name}.js", "text/javascript")

    @app.post("/close")
    def close() -> Response:
        response = Response(framed("closed"))
        response.call_on_close(desks.is_closed.set)
        return response

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> ResponseReturnValue:
        words, status = _explained(error)
        if status == 500:
            app.logger.error("A request failed.", exc_info=error)
        if request.accept_mimetypes.best == "application/json":
            return jsonify(refused=words), status
        return framed("refused", words=words), status

    return DispatcherMiddleware(app, {start.MADE_UP: app})


def _explained(error: Exception) -> tuple[str, int]:
    texts = desk().texts
    if isinstance(error, RequestEntityTooLarge):
        return texts.explain(uploads.too_large(desk().course.limits)), 413
    if isinstance(error, HTTPException):
        return texts("desk.refused.gone" if isinstance(error, NotFound) else "desk.refused.form"), error.code or 400
    if isinstance(error, Unusable | OSError):
        return texts.explain(error), 400
    return texts("desk.refused.our_fault", why=repr(error)), 500
