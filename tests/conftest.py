import os
import shutil

import pytest


def pytest_configure(config):
    """Gives each of xdist's processes a core, since a judge and its worker are much quicker on one than across two.

    The slow tests keep every core, so that marking on several is tested too.
    """
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker and config.option.markexpr == "not slow" and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [cores[int(worker.removeprefix("gw")) % len(cores)]])


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium: the one on PATH, else (in CI) the one that `playwright install` fetched."""
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not found and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def page(browser):
    """A fresh tab. Our pages work offline, so a script error or a request to the network fails the test."""
    context = browser.new_context(offline=True)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda request: request.url.startswith("http") and faults.append(request.url))
    yield context.new_page()
    context.close()
    assert not faults
