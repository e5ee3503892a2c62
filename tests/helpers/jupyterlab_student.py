"""A real JupyterLab on this machine's loopback, and a student's hands on it."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager

SETTINGS = {  # nothing may save behind a test's back, or ask the network for news
    "docmanager-extension/plugin": {"autosave": False},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
PANEL = "jupyterapp.shell.currentWidget"
CELL = f"{PANEL}.content.widgets.find(cell => cell.model.id === id)"


@contextmanager
def jupyterlab(root, home):
    """Yields the address of a notebook under `root`, as a function of its path."""
    for name, settings in SETTINGS.items():
        path = home / "config/lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(settings))
    places = {f"JUPYTER_{name.upper()}_DIR": str(home / name) for name in ("config", "data", "runtime")}
    environment = {**os.environ, **places, "IPYTHONDIR": str(home / "ipython"), "JUPYTER_TOKEN": secrets.token_hex()}
    command = [
        sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--core-mode",
        "--expose-app-in-browser", "--LabApp.extension_manager=readonly", "--ServerApp.log_level=ERROR",
    ]
    server = subprocess.Popen(command, cwd=root, env=environment)
    try:
        while not list((home / "runtime").glob("jpserver-*-open.html")):  # written after the server's details
            assert server.poll() is None
            time.sleep(0.1)
        about = json.loads(next((home / "runtime").glob("jpserver-*.json")).read_text())
        yield lambda path: f"{about['url']}lab/tree/{path}?token={about['token']}"
    finally:
        server.terminate()
        server.wait()


class Student:
    def __init__(self, page, address):
        self.page = page
        page.set_default_timeout(120_000)
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave this page? Changes may not be saved."
        page.goto(address)
        self._wait_for_kernel()

    def _wait_for_kernel(self):
        self.page.wait_for_function(f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status === 'idle'")

    def command(self, name, cell=None):
        if cell:
            self.page.evaluate(f"id => {{ const notebook = {PANEL}.content; notebook.deselectAll();"
                               f"notebook.activeCellIndex = notebook.widgets.indexOf({CELL}) }}", cell)
        self.page.evaluate("name => jupyterapp.commands.execute(name).then(() => null)", name)
        return self.page.evaluate(f"{PANEL}.content.activeCell.model.id")

    def type(self, cell, source):
        self.page.evaluate(f"([id, source]) => {CELL}.model.sharedModel.setSource(source)", [cell, source])

    def source(self, cell):
        return self.page.evaluate(f"id => {CELL}.model.sharedModel.getSource()", cell)

    def output(self, cell):
        return self.page.evaluate_handle(f"id => {CELL}.outputArea.node", cell).as_element()

    def run(self, cell, source=None):
        """What the student then sees under the cell."""
        if source is not None:
            self.type(cell, source)
        self.command("notebook:run-cell", cell)
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        return self.output(cell).inner_text()

    def save(self):
        self.page.evaluate(f"{PANEL}.context.save()")

    def reload_from_disk(self):
        self.page.evaluate(f"{PANEL}.context.revert()")

    def restart(self):
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        self._wait_for_kernel()

    def reload(self):
        self.page.reload()
        self._wait_for_kernel()
