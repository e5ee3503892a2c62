"""The real command and the real listener, on 127.0.0.1."""

import http.client
import json
import socket
from contextlib import closing

import psutil
import pytest

from tests.helpers.classes import Tab, close_the_desk, codes_in, free_port, open_at, over_http, with_class
from tests.helpers.made_up_results import beskat
from tests.helpers.programs import solved


def listening(desk):
    ours = [psutil.Process(desk.process.pid), *psutil.Process(desk.process.pid).children(recursive=True)]
    return {each.laddr for process in ours for each in process.net_connections() if each.status == "LISTEN"}


def test_the_class_opens_at_the_start_and_closing_the_desk_marks_its_drafts(tmp_path):
    folder, port = with_class(tmp_path / "marks", ["Ayşe Işık", "Can Er"], workshops=["k_fold"]), free_port()
    with open_at(folder, port) as desk:
        desk_port = int(desk.origin.rpartition(":")[2])
        assert listening(desk) == {("127.0.0.1", port), ("127.0.0.1", desk_port)}
        assert f"http://127.0.0.1:{port}/" in desk.process.stdout.readline()
        ayse = Tab(over_http(port), codes_in(folder)["Ayşe Işık"])
        ayse.save(solved("k_fold", top="import numpy as np"), "k_fold")
        page = ayse.request("GET", "/").content.decode()
        assert "Ayşe" not in page and "BEGIN SOLUTION" not in page

        # Too much is refused before it is read.
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request("PUT", "/work/k_fold", headers={"Content-Length": str(10**9)})
            assert connection.getresponse().status == 413

        # A computer that asks for much and reads none of it holds up nobody.
        with socket.create_connection(("127.0.0.1", port)) as slow:
            slow.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n" * 50)
            assert slow.recv(4) == b"HTTP" and ayse.fetch("k_fold")

        assert close_the_desk(desk) == 0
    (result,) = json.loads((folder / "results.json").read_bytes())["submissions"]
    assert (result["student"], result["score"]) == ("Ayşe Işık", result["max_score"])
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


@pytest.mark.slow
def test_a_port_that_is_taken_is_named(tmp_path):
    folder = with_class(tmp_path / "marks", ["Can Er"])
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        options = ["--no-browser", "--open", "9A", "--class-host", "127.0.0.1", "--class-port", port]
        assert f"port {port}" in beskat("desk", folder, *options, status=2)
