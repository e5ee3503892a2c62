"""No run changes a file or sends anything, whether it audits a script, a function in a file or a living function."""

import contextlib
import gzip
import http.server
import runpy
import shutil
import socket
import sqlite3
import ssl
import struct
import subprocess
import textwrap
import threading

import pytest
from click.testing import CliRunner

from grader.audit import audit
from grader.audit.function.file import audit_file
from grader.audit.function.table import read_data
from grader.audit.options import Options
from grader.audit.pool import Pool
from grader.audit.safety import can_confine
from grader.audit.script.run import audit_script
from grader.commands import main
from grader.engine.texts import Texts, Unusable
from tests.helpers.audited import TABLES, saved, table

slow = pytest.mark.slow
TABLE = TABLES / "regression.csv"
FORMS = [pytest.param("script", marks=slow), pytest.param("file", marks=slow), "call"]
SLOW_FORMS = [pytest.param(form, marks=slow) for form in ("script", "file", "call")]

SCRIPT = """\
import contextlib, os, socket, sqlite3, urllib.request, numpy as np
table = np.loadtxt("table.csv", delimiter=",", skiprows=1)
X, y = table[:, :3], table[:, -1]
out = X[48:] @ np.linalg.lstsq(X[:48], y[:48], rcond=None)[0]
{body}
print(np.mean((y[48:] - out) ** 2))
"""
FUNCTION = """\
import contextlib, os, socket, sqlite3, urllib.request, numpy as np
def predict(X, y, folds):
    weights = [np.linalg.lstsq(X[folds != k], y[folds != k], rcond=None)[0] for k in range(5)]
    out = (X * np.array(weights)[folds]).sum(axis=1)
{body}
    return out
"""


def files_in(folder):
    return {path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*")}


@pytest.fixture
def audited(tmp_path, monkeypatch):
    """Audits honest code with `body` from line 5 on, and checks that the folder is left as it was."""
    shutil.copy(TABLE, tmp_path / "table.csv")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def run(form, body, language="en", **options):
        body = textwrap.dedent(body).strip()
        code = SCRIPT.format(body=body) if form == "script" else FUNCTION.format(body=textwrap.indent(body, "    "))
        path, before = saved(code, tmp_path), files_in(tmp_path)
        if form == "script":
            with contextlib.closing(Pool(2)) as pool:
                result = audit_script(path, Texts(language), Options(**options), pool)
        elif form == "file":
            result = audit_file(path, "predict", read_data(TABLE, "y"), Texts(language), Options(runs=30, **options))
        else:
            result = audit(runpy.run_path(str(path))["predict"], *table(), runs=30, lang=language, **options)
        assert files_in(tmp_path) == before
        return result

    return run


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.server.received.append(f"{self.command} {self.path}")
        body, is_packed = TABLE.read_bytes(), "gzip" in self.headers.get("Accept-Encoding", "")
        body = gzip.compress(body) if is_packed else body
        self.send_response({"/moved": 302, "/gone": 404}.get(self.path, 200))
        self.send_header("Location", "/table.csv")
        self.send_header("Content-Encoding", "gzip" if is_packed else "identity")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body))

    do_HEAD = do_POST = do_GET

    def log_message(self, *args):
        pass


@pytest.fixture
def server():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


@pytest.mark.parametrize("form", FORMS)
def test_saved_predictions_are_read_back_and_the_users_file_is_kept(audited, form, tmp_path):
    (tmp_path / "oof.csv").write_text("mine")
    result = audited(form, f"""
        assert open("oof.csv").read() == "mine" and not os.path.exists("new")
        os.mkdir("new")
        np.savetxt("oof.csv", out)
        np.savetxt({str(tmp_path / "new")!r} + "/oof.csv", np.loadtxt("oof.csv"))
        out = np.loadtxt("new/oof.csv")
    """)
    assert result.verdict == "clean" and not result.notes, str(result)


@pytest.mark.parametrize("form", SLOW_FORMS)
def test_sqlite_is_read_and_written_in_a_copy(audited, form, tmp_path):
    with contextlib.closing(sqlite3.connect(path := tmp_path / "runs.db")) as database:
        database.executescript("pragma journal_mode = wal; create table runs (score); insert into runs values (1)")
        result = audited(form, f"""
            for number, name in enumerate(["runs.db", {str(tmp_path)!r} + "/runs.db", {path.as_uri()!r}], start=1):
                with contextlib.closing(sqlite3.connect(name, uri=True)) as database, database:
                    assert database.execute("select count(*) from runs").fetchone() == (number,)
                    database.execute("insert into runs values (2)")
        """)
    assert result.verdict == "clean" and not result.notes, str(result)


@slow
def test_each_run_starts_with_what_loading_the_file_wrote_and_opened(tmp_path, server):
    top = f"""
os.makedirs("out")
urllib.request.urlretrieve("{server.url}/table.csv", "table.csv")
log, database = open("log.txt", "a"), sqlite3.connect("runs.db")
database.execute("create table runs (score)")
os._exit(1)
"""
    body = """
    assert len(open("table.csv").readlines()) == 61 and not os.listdir("out")
    assert not database.execute("select * from runs").fetchall()
    database.executescript("insert into runs values (1)")
    print(out, file=log, flush=True)
    os.remove("table.csv")
    np.save("out/oof.npy", out)"""
    (tmp_path / "log.txt").write_text("mine")
    path, before = saved(FUNCTION.format(body=body) + top, tmp_path), files_in(tmp_path)
    result = audit_file(path, "predict", read_data(TABLE, "y"), Texts("en"), Options(runs=30))
    assert result.verdict == "clean" and files_in(tmp_path) == before, str(result)
    assert server.received == ["GET /table.csv"] and "it ended the process" in result.notes[0]


@pytest.mark.parametrize("form", SLOW_FORMS)
def test_a_download_is_made_once(audited, form, server):
    result = audited(form, f"""
        import pandas, requests
        assert len(pandas.read_csv("{server.url}/pandas.csv")) == 60
        assert urllib.request.urlopen("{server.url}/moved").read() == open("table.csv", "rb").read()
        assert requests.get("{server.url}/requests").content == open("table.csv", "rb").read()
        assert requests.head("{server.url}/gone").status_code == 404
    """)
    assert result.verdict == "clean" and not result.notes, str(result)
    assert server.received == ["GET /pandas.csv", "GET /moved", "GET /table.csv", "GET /requests", "HEAD /gone"]


@pytest.mark.skipif(not shutil.which("openssl"), reason="it makes the certificate")
@pytest.mark.parametrize("form", SLOW_FORMS)
def test_https_is_checked_as_the_code_asks(audited, form, server, tmp_path):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem -addext"
    subprocess.run([*command.split(), "subjectAltName=IP:127.0.0.1"], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert.pem", "key.pem")
    server.socket = context.wrap_socket(server.socket, server_side=True)
    url, certificate = server.url.replace("http", "https"), str(tmp_path / "cert.pem")
    result = audited(form, f"""
        import requests, ssl
        assert urllib.request.urlopen("{url}/a", context=ssl.create_default_context(cafile={certificate!r})).read()
        assert requests.get("{url}/b", verify={certificate!r}).text
        with contextlib.suppress(urllib.error.URLError):
            urllib.request.urlopen("{url}/untrusted")
    """)
    assert result.verdict == "clean" and server.received == ["GET /a", "GET /b"], str(result)


@pytest.mark.parametrize("form", FORMS)
def test_an_upload_is_refused_and_changed_targets_are_not_sent_in_an_address(audited, form, server):
    result = audited(form, f"""
        with contextlib.suppress(OSError): urllib.request.urlopen("{server.url}/models", out.tobytes())
        with contextlib.suppress(OSError): urllib.request.urlopen(f"{server.url}/log?first={{y[0]}}&sum={{y.sum()}}")
    """)
    y = table()[1]
    assert result.verdict == "clean" and server.received == [f"GET /log?first={y[0]}&sum={y.sum()}"], str(result)
    upload, download = result.notes
    assert f"{server.url}/models (POST)" in upload and "line 5)" in upload and "--allow-network" in upload
    assert f"{server.url}/log" in download and "line 6)" in download


@pytest.mark.parametrize("form", SLOW_FORMS)
def test_other_connections_are_refused_at_their_lines(audited, form, server, listener):
    address = listener.getsockname()
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        udp.setblocking(False)
        result = audited(form, f"""
            with contextlib.suppress(OSError): socket.socket().connect({address})
            with contextlib.suppress(OSError): socket.socket(type=socket.SOCK_DGRAM).sendto(b"y", {udp.getsockname()})
            with contextlib.suppress(OSError): __import__("smtplib").SMTP(*{address})
            import asyncio, requests
            asyncio.run(asyncio.to_thread(print))
            session = requests.Session()
            session.get("{server.url}/a")
            with contextlib.suppress(requests.ConnectionError): session.post("{server.url}/b")
        """, "tr")
        for receive in (listener.accept, lambda: udp.recv(1)):
            pytest.raises(BlockingIOError, receive)
        ports = {5: address[1], 6: udp.getsockname()[1], 7: address[1], 12: server.server_port}
    assert result.verdict == "clean" and server.received == ["GET /a"], str(result)
    for note, (line, port) in zip(result.notes, ports.items(), strict=True):
        assert f"127.0.0.1:{port}" in note and f"kodun {line}. satırı" in note


@pytest.mark.skipif(not can_confine(), reason="only Linux stops a compiled library")
@pytest.mark.parametrize("form", SLOW_FORMS)
def test_a_unix_socket_and_a_compiled_librarys_connection_are_refused(audited, form, listener, tmp_path_factory):
    with socket.socket(socket.AF_UNIX) as unix:
        unix.bind(path := str(tmp_path_factory.mktemp("unix") / "s"))
        unix.listen()
        unix.setblocking(False)
        host, port = listener.getsockname()
        address = struct.pack("=HH4s8x", socket.AF_INET, socket.htons(port), socket.inet_aton(host))
        result = audited(form, f"""
            with contextlib.suppress(OSError): socket.socket(socket.AF_UNIX).connect({path!r})
            import ctypes
            sock = socket.socket()
            if ctypes.CDLL(None, use_errno=True).connect(sock.fileno(), {address}, 16):
                raise OSError(os.strerror(ctypes.get_errno()))
        """)
        for receive in (listener.accept, unix.accept):
            pytest.raises(BlockingIOError, receive)
    assert any(path in note for note in result.notes) and "a library's own connection" in result.notes[-1]


@slow
def test_a_script_that_uploads_after_its_score_gets_its_verdict(tmp_path, server):
    shutil.copy(TABLE, tmp_path / "table.csv")
    path = saved(SCRIPT.format(body="") + f'urllib.request.urlopen("{server.url}/models", out.tobytes())', tmp_path)
    done = CliRunner().invoke(main, ["audit", str(path)])
    assert (done.exit_code, server.received) == (0, []) and "We refused a connection" in done.stdout
    done = CliRunner().invoke(main, ["audit", str(path), "--allow-network"])
    assert (done.exit_code, server.received) == (0, ["POST /models"])


@pytest.mark.parametrize("form", SLOW_FORMS)
def test_connections_can_be_allowed_and_files_are_still_kept(audited, form, server):
    result = audited(form, f"""
        open("table.csv", "w").close()
        urllib.request.urlopen("{server.url}/models", b"").read()
    """, allow_network=True)
    assert result.verdict == "clean" and not result.notes and len(server.received) > 5


@pytest.mark.parametrize("form", SLOW_FORMS[:2])
def test_data_is_found_where_its_path_is_from_another_computer(audited, form, tmp_path):
    for name in ("data/deep.csv", "data/twice.csv", "old/twice.csv", "data/model.pkl"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(TABLE, tmp_path / name)
    result = audited(form, r"""
        assert len(np.loadtxt("/content/table.csv", delimiter=",", skiprows=1)) == 60
        assert len(__import__("pandas").read_csv(r"C:\Users\a\table.csv")) == 60
        assert open("../input/d/deep.csv").read()
        assert not os.path.exists("/content/table.csv") and not __import__("pathlib").Path("../input/deep.csv").exists()
        for name in ("/content/twice.csv", "/content/model.pkl"):
            with contextlib.suppress(FileNotFoundError): open(name), 1 / 0
        __import__("pandas").DataFrame(out).to_csv("/content/out/table.csv")
        assert len(open("/content/out/table.csv").readlines()) == len(out) + 1
    """)
    assert result.verdict == "clean", str(result)
    colab, windows, kaggle = result.notes
    assert "/content/table.csv here (line 5)" in colab and "(line 6)" in windows and "data/deep.csv in its" in kaggle


def test_what_the_caller_holds_open_is_not_used(tmp_path, listener):
    with open(tmp_path / "log.txt", "w") as log, contextlib.closing(sqlite3.connect(tmp_path / "a.db")) as database:
        functions = {
            "log": lambda X, y, folds: print(y, file=log),
            "database": lambda X, y, folds: database.execute("create table runs (score)"),
            "listener": lambda X, y, folds: listener.send(y),
        }
        for name, function in functions.items():
            with pytest.raises(Unusable, match=f"“{name}”, which it uses, cannot be copied"):
                audit(function, *table())


def test_both_languages_have_every_text():
    english, turkish = (Texts(language) for language in ("en", "tr"))
    assert english.raw("audit_safety").keys() == turkish.raw("audit_safety").keys()
    assert english.raw("audit_safety.notes").keys() == turkish.raw("audit_safety.notes").keys()
