"""A teacher's own course folder, from the text of docs/adding-a-workshop.md."""

import re
import subprocess
import sys
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-workshop.md"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_guide(folder, name="spread"):
    """`name` is for tests in one process, which imports a workshop's checks only once."""
    for path, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL):
        write(folder / path.replace("spread", name), text.replace("spread", name))


def run(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, encoding="utf-8")


def beskat(folder, *arguments):
    done = run(folder, "-c", "from grader.commands import main; main()", *arguments)
    assert done.returncode == 0, done.stderr
