"""Finding Deno, and letting it reach the network as pip does. The only listener is the test's own, on loopback."""

import os
import socket
import sys
import sysconfig
import tomllib
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
from packaging.requirements import Requirement

from grader.course.config import SHIPPED
from grader.engine.texts import Texts, Unusable
from grader.wasm import deno
from tests.helpers.made_up_results import beskat


@pytest.fixture
def system_proxy(monkeypatch):
    """Windows and macOS keep the proxy in their settings, and not in the environment."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy") or name == "NPM_CONFIG_REGISTRY"]:
        monkeypatch.delenv(name)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        monkeypatch.setattr(urllib.request, "getproxies", lambda: {"http": address, "https": address})
        listener.settimeout(30)
        yield listener


def test_deno_uses_the_systems_proxy(system_proxy, tmp_path):
    with socket.socket() as closed, ThreadPoolExecutor() as pool:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/file"
        fetched = pool.submit(deno.run, "eval", f"console.log(await (await fetch('{url}')).text())", folder=tmp_path)
        with system_proxy.accept()[0] as connection:
            assert connection.recv(1000).startswith(f"GET {url} ".encode())
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello")
        assert fetched.result() == b"hello\n"


def test_a_schools_own_registry_keeps_its_exception_from_the_proxy(system_proxy, tmp_path, monkeypatch):
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "http://127.0.0.1:1/")
    monkeypatch.setattr(urllib.request, "proxy_bypass", lambda host: host == "127.0.0.1:1")
    assert deno.run("eval", "console.log(Deno.env.has('HTTP_PROXY'))", folder=tmp_path) == b"false\n"


@pytest.mark.parametrize(("system", "machine", "by_default", "with_extras"), [
    ("win32", "AMD64", True, True), ("darwin", "arm64", True, True), ("darwin", "x86_64", True, True),
    ("linux", "x86_64", False, True), ("linux", "aarch64", False, True),
    ("win32", "ARM64", False, False), ("win32", "x86", False, False), ("linux", "armv7l", False, False),
    ("freebsd14", "amd64", False, False),
])
def test_deno_is_required_only_where_it_has_a_wheel(system, machine, by_default, with_extras):
    def has_deno(lines):
        environment = {"sys_platform": system, "platform_machine": machine}
        return any(each.name == "deno" and each.marker.evaluate(environment) for each in map(Requirement, lines))

    project = tomllib.loads((SHIPPED / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    assert (has_deno(project["dependencies"]), has_deno(project["dependencies"] + extras)) == (by_default, with_extras)


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize(("platform", "advice"), [("win-amd64", "pip install"), ("win-arm64", "64-bit")])
def test_a_missing_deno_gets_advice_that_fits_the_system(platform, advice, language, monkeypatch):
    monkeypatch.setitem(sys.modules, "deno", None)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
    with pytest.raises(Unusable) as refusal:
        deno.executable()
    assert advice in Texts(language)(refusal.value.key, **refusal.value.facts)


def test_without_deno_all_that_does_not_need_it_works(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "deno", None)
    monkeypatch.setenv("BESKAT_SANDBOX", "wasm")
    monkeypatch.chdir(tmp_path)
    beskat("handout", "handout", "--workshop", "one_split")
    beskat("poster", "--out", "poster.html")
    beskat("worksheet", "--out", "sheet.html")
    assert "Deno" in beskat("grade", "handout/exercises/one_split.py", "--out", "marks", status=2)
    monkeypatch.setenv("BESKAT_SANDBOX", "hooks")
    beskat("grade", "handout/exercises/one_split.py", "--out", "marks")
    beskat("report", "marks")
