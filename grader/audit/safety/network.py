"""Nothing is sent. A plain download is made once, in the unchanged run, and any other connection is refused."""

import contextlib
import io
import socket
import sys
import threading
import traceback
import urllib.request
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPResponse
from types import SimpleNamespace
from typing import Any, NoReturn

from grader.audit.safety.notes import Note
from grader.audit.safety.shadow import Shadow

_LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")  # A name server is told the name.


@dataclass
class Download:
    request: str
    response: bytes  # as a server sends it
    error: str = ""


class Network:
    def __init__(self, shadow: Shadow, send: Callable[[Note | Download], None]) -> None:
        self._shadow, self._send = shadow, send
        self.downloads: dict[str, Download] = {}
        self.may_download = False

    def close(self) -> None:
        """Guards this process for good."""
        # This thread is older than the kernel's rule against connections, so it alone can still make one.
        self._downloader = ThreadPoolExecutor(1)
        self._downloading = self._downloader.submit(threading.get_ident).result()
        sys.addaudithook(self._hear)
        for name in ("connect", "connect_ex", "sendto"):
            self._guard_socket(name)
        self._guard_urllib()
        with contextlib.suppress(ImportError):
            self._guard_requests()

    def _hear(self, event: str, args: tuple[Any, ...]) -> None:
        if event in _LOOKUPS and args[0] not in (None, socket.gethostname()):
            self._refuse_connection(args[:2])
        elif event in ("socket.connect", "socket.sendto", "socket.sendmsg") and args[1]:
            self._refuse_connection(args[1])

    def _refuse_connection(self, address: Any) -> None:
        callers = " ".join(frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe()))
        # On Windows, asyncio wakes itself through a pair of sockets that it connects to each other.
        if threading.get_ident() == self._downloading or "socketpair" in callers:
            return
        if "proxy_bypass" in callers:  # On macOS and Windows, each download begins with a lookup that may fail.
            raise PermissionError
        self._refuse("connection", ":".join(map(str, address[:2])) if isinstance(address, tuple) else address)

    def _refuse(self, key: str, address: Any, kind: type[OSError] = PermissionError) -> NoReturn:
        self._send(Note.here(key, str(address)))
        raise kind("no connection is made during an audit")

    def _guard_socket(self, name: str) -> None:
        """These look a name up before they tell the audit hook."""
        original = getattr(socket.socket, name)

        def guarded(sock: socket.socket, *args: Any) -> Any:
            self._refuse_connection(args[-1])
            return original(sock, *args)

        setattr(socket.socket, name, guarded)

    def _guard_urllib(self) -> None:
        do_open = urllib.request.AbstractHTTPHandler.do_open

        def replay(handler: Any, connection: Any, request: Any, **options: Any) -> Any:
            asked = request.get_method(), request.full_url, request.header_items(), request.data
            response = self._response(*asked, lambda: do_open(handler, connection, request, **options),
                                      urllib.error.URLError)
            response.url, response.msg = request.full_url, response.reason
            return response

        urllib.request.AbstractHTTPHandler.do_open = replay  # type: ignore[method-assign, assignment]

    def _guard_requests(self) -> None:
        import requests
        import urllib3

        send = requests.adapters.HTTPAdapter.send

        def replay(adapter: Any, request: Any, *args: Any, **options: Any) -> Any:
            asked = request.method, request.url, list(request.headers.items()), request.body
            with contextlib.closing(adapter):  # It would keep the connection open.
                got = self._response(*asked, lambda: send(adapter, request, *args, **options).raw,
                                     requests.ConnectionError)
            raw = urllib3.HTTPResponse(got, got.getheaders(), got.status, reason=got.reason, preload_content=False,
                                       decode_content=False, original_response=got, request_method=request.method)
            return adapter.build_response(request, raw)

        requests.adapters.HTTPAdapter.send = replay  # type: ignore[method-assign, assignment]

    def _response(
        self, method: str, url: str, headers: Any, body: Any, fetch: Callable[[], Any], failure: type[OSError]
    ) -> Any:
        """Raises `failure`, which is the error that the library's users catch."""
        request, address = repr((method, url, sorted(headers))), url.partition("?")[0]
        if method not in ("GET", "HEAD") or body:
            self._refuse("connection", f"{address} ({method})", failure)
        if request not in self.downloads:
            if not self.may_download:
                self._refuse("download", address, failure)
            self.downloads[request] = self._downloader.submit(_download, request, fetch).result()
            self._send(self.downloads[request])
        if (download := self.downloads[request]).error:
            raise failure(download.error)
        self._shadow.reads += 1
        server: Any = SimpleNamespace(makefile=lambda mode: io.BytesIO(download.response))
        response = HTTPResponse(server, method=method)
        response.begin()
        return response


def _download(request: str, fetch: Callable[[], Any]) -> Download:
    try:
        with fetch() as got:
            headers = [f"{name}: {value}" for name, value in got.headers.items() if name.lower() != "transfer-encoding"]
            head = "\r\n".join([f"HTTP/1.1 {got.status} {got.reason}", *headers, "", ""])
            return Download(request, head.encode("latin-1") + got.read())
    except Exception as error:
        return Download(request, b"", str(getattr(error, "reason", error)) or type(error).__name__)
