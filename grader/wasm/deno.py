"""Deno as a tool, with the user's own registry and proxy settings."""

import importlib.metadata
import os
import re
import shutil
import sys
import sysconfig
import urllib.parse
import urllib.request
from pathlib import Path

from grader.engine.texts import Unusable
from grader.wasm.store import cache_folder, kept, run_tool

QUIET = {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
_WITH_A_WHEEL = ("win-amd64", "linux-x86_64", "linux-aarch64")
_PINS = ("package.json", "deno.lock")


def executable() -> str:
    try:
        from deno import find_deno_bin

        return find_deno_bin()
    except (ImportError, FileNotFoundError):
        platform = sysconfig.get_platform()
        if platform in _WITH_A_WHEEL or platform.startswith("macosx"):
            raise Unusable("wasm.no_deno", python=sys.executable) from None
        raise Unusable("wasm.no_deno_wheel", platform=platform) from None


def run(*arguments: str | Path, folder: Path, failure: str = "wasm.deno_failed") -> bytes:
    # A school's proxy has its certificate in the system's store.
    defaults = {"DENO_DIR": str(cache_folder() / "deno"), "DENO_TLS_CA_STORE": "mozilla,system"}
    return run_tool([executable(), *arguments], folder, failure, {**defaults, **_proxies(), **os.environ, **QUIET})


def _proxies() -> dict[str, str]:
    """Deno reads only environment variables, so it is told the proxy that pip would find in the system's settings."""
    own_registry = urllib.parse.urlsplit(os.environ.get("NPM_CONFIG_REGISTRY", "")).netloc
    if own_registry and urllib.request.proxy_bypass(own_registry):
        return {}
    found = urllib.request.getproxies()
    return {f"{scheme.upper()}_PROXY": found[scheme] for scheme in ("http", "https") if scheme in found}


def v8_flags() -> set[str]:
    """The flags that this Deno's JavaScript engine takes."""

    def ask(folder: Path) -> None:
        (folder / "help.txt").write_bytes(run("run", "--v8-flags=--help", folder=folder))

    folder = kept("v8-flags", [importlib.metadata.version("deno").encode()], ask)
    return set(re.findall(r"^ +(--[\w-]+)", (folder / "help.txt").read_text(encoding="utf-8"), re.MULTILINE))


def npm_packages(pins: Path) -> Path:
    """A folder with `node_modules`, installed once from the package.json and deno.lock in `pins`."""

    def install(folder: Path) -> None:
        for name in _PINS:
            shutil.copyfile(pins / name, folder / name)
        run("--version", folder=folder)  # a Deno that cannot start is no fault of the connection
        run("install", "--frozen", "--quiet", folder=folder, failure="wasm.not_fetched")

    return kept("npm", [(pins / name).read_bytes() for name in _PINS], install)
