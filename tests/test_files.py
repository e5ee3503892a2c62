"""Windows can neither replace nor delete a file while a virus scanner or OneDrive has it open."""

import os
import time
from pathlib import Path

import pytest

from grader.files import write_atomically
from grader.gradebook.views.results_file import read_marks
from tests.helpers.made_up_results import beskat
from tests.helpers.programs import solved


@pytest.fixture
def held_open(monkeypatch):
    """Makes each file refuse to be replaced this many times."""

    def hold(times):
        replace, refused = Path.replace, []

        def refusing(draft, target):
            if refused.count(target) < times:
                refused.append(target)
                raise PermissionError(13, "Access is denied", str(target))
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", refusing)
        monkeypatch.setattr(time, "sleep", lambda seconds: None)

    return hold


def test_a_file_that_stays_open_is_left_as_it_was(held_open, tmp_path):
    (file := tmp_path / "grades.csv").write_text("old")
    held_open(times=1000)
    with pytest.raises(PermissionError):
        write_atomically(file, "new")
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")


def test_marking_outlasts_a_scanner(held_open, tmp_path, monkeypatch):
    (file := tmp_path / "ada_five_folds.py").write_text(solved(), encoding="utf-8")
    unlink = os.unlink

    def unlink_unless_spooled(path, **options):
        if len(os.path.basename(path)) == 64:  # The spool names its copies by their SHA-256.
            raise OSError(32, "The file is being used by another process")
        unlink(path, **options)

    held_open(times=2)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", unlink_unless_spooled)
        beskat("grade", file, "--out", tmp_path / "marks")
    (result,) = read_marks(tmp_path / "marks").submissions
    assert result.score == 20 and (tmp_path / "marks" / result.page).is_file()
