"""Lets in only the teacher's own browser, and tells it to run nothing but our scripts."""

import hmac
import secrets
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request, Response
from werkzeug.utils import redirect

from grader.engine.texts import LANGUAGES, Texts

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; form-action 'self'; base-uri 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # A school's computer is shared.
}
# A page with this policy has an origin of its own, so it gets no cookie and can reach neither the desk nor any network.
RUNS_STUDENTS_CODE = {
    "Content-Security-Policy": "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' "
    "data:; style-src 'unsafe-inline'; worker-src data:; connect-src data:; img-src data:; frame-ancestors 'none'; "
    "form-action 'none'; base-uri 'none'",
}


class Door:
    def __init__(self, app: WSGIApplication, port: int) -> None:
        self._app, self._key = app, secrets.token_urlsafe(24)
        self._host = "127.0.0.1" if port == 80 else f"127.0.0.1:{port}"
        self._cookie = f"beskat-desk-{port}"  # Browsers share cookies between ports.
        self.address = f"http://127.0.0.1:{port}/?key={self._key}"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def with_headers(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            others = [(name, value) for name, value in headers if name not in _HEADERS]
            ours = _HEADERS | RUNS_STUDENTS_CODE if RUNS_STUDENTS_CODE.items() <= set(headers) else _HEADERS
            return start_response(status, [*others, *ours.items()], error)

        return self._answerer(Request(environ))(environ, with_headers)

    def _answerer(self, request: Request) -> WSGIApplication:
        origin = f"http://{self._host}"
        if request.headers.get("Host") != self._host or request.headers.get("Origin", origin) != origin:
            return _refusal()
        if request.method == "GET" and self._is_key(request.args.get("key", "")):
            welcome = redirect("/", 303)
            welcome.set_cookie(self._cookie, self._key, httponly=True, samesite="Strict")
            return welcome
        return self._app if self._is_key(request.cookies.get(self._cookie, "")) else _refusal()

    def _is_key(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(), self._key.encode())


def _refusal() -> Response:
    """In both languages, since it may say nothing about the folder."""
    return Response("\n\n".join(Texts(language)("desk.refused.no_key") for language in LANGUAGES), 403)
