"""The shadow folder under the rules of other systems."""

import subprocess
import sys

# From Python 3.12, Windows answers these three itself, and never calls `os.stat`.
AS_ON_WINDOWS = """
import os, stat, sys
from pathlib import Path
from grader.audit.safety.files import Files
from grader.audit.safety.shadow import Shadow

def test_of(is_kind, real_stat=os.stat):
    def test(path):
        try:
            return is_kind(real_stat(path).st_mode)
        except OSError:
            return False
    return test

os.path.exists, os.path.isfile, os.path.isdir = test_of(bool), test_of(stat.S_ISREG), test_of(stat.S_ISDIR)
scratch, project = sys.argv[1:]
shadow = Shadow(scratch)
Files(shadow, print)
shadow.open(Path(project), [])
shadow.reset()
open("made.txt", "w").close()
table = os.path.join("data", "beans.csv")
print(os.path.exists(table), os.path.isfile(table), os.path.isdir("data"), os.path.isfile(f"{project}/made.txt"))
print(os.path.exists("other.csv"), os.path.isdir(table))
"""


def test_a_script_finds_its_data_where_os_path_does_not_call_os_stat(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    (data := tmp_path / "project" / "data").mkdir(parents=True)
    (data / "beans.csv").touch()
    said = subprocess.check_output([sys.executable, "-c", AS_ON_WINDOWS, scratch, data.parent], text=True)
    assert said.splitlines() == ["True True True True", "False False"]
