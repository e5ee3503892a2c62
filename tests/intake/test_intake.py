"""What teachers really collect, recorded as paths, bytes and workshops."""

import io
import json
import zipfile

import pytest

from grader.engine.texts import Unusable
from grader.handout.folder import handout_files
from grader.intake.collect import collect
from grader.marking.submission import mark_submission
from tests.helpers.programs import course, failed_steps, faults, solved

WORK = solved().encode()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def collected(tmp_path, files, as_zip=False, **limits):
    source = tmp_path / ("class.zip" if as_zip else "class")
    for name, data in {"": zipped(files)}.items() if as_zip else files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(data)
    (tmp_path / "spool").mkdir()
    return collect(source, course(**limits), tmp_path / "spool").arrival


def reasons(arrival):
    return {entry.path: entry.reason for entry in arrival.entries if not entry.workshops}


def handed_in(arrival):
    return [(entry.path, workshop) for entry in arrival.entries for workshop in entry.workshops]


@pytest.mark.parametrize("as_zip", [False, True])
def test_whole_handouts_zipped_or_not(tmp_path, as_zip):
    handout = {**handout_files(course(), ["five_folds"]), "exercises/five_folds.py": WORK, "__pycache__/x.pyc": b""}
    files = {f"ali/{path}": data for path, data in handout.items()}
    files["ece.zip"] = files["Can Ak_7_assignsubmission_file/ödev.zip"] = zipped(
        {f"h/{p}": d for p, d in handout.items()}
    )
    collection = collected(tmp_path, files, as_zip)
    assert [entry.parts[0] for entry in collection.work] == ["Can Ak_7_assignsubmission_file", "ali", "ece.zip"]
    assert reasons(collection) == {}


def test_two_workshops_in_one_file_are_both_marked(tmp_path):
    collection = collected(tmp_path, {"ali/work.py": WORK + solved("k_fold").encode()})
    assert handed_in(collection) == [("ali/work.py", "five_folds"), ("ali/work.py", "k_fold")]


def test_a_link_is_not_followed(tmp_path):
    (tmp_path / "reference.py").write_bytes(WORK)
    (tmp_path / "class" / "ali").mkdir(parents=True)
    (tmp_path / "class" / "ali" / "five_folds.py").symlink_to(tmp_path / "reference.py")
    (entry,) = collected(tmp_path, {}).work
    assert (entry.reason, entry.digest) == ("link", "refused-link")


def test_zip_paths_that_point_outside_are_refused(tmp_path):
    outside = ["../evil/five_folds.py", "/abs/five_folds.py", "C:/x/five_folds.py", "ece/../../five_folds.py"]
    collection = collected(tmp_path, dict.fromkeys(["ali/five_folds.py", *outside], WORK), as_zip=True)
    assert reasons(collection) == dict.fromkeys(outside, "outside")
    assert handed_in(collection) == [("ali/five_folds.py", "five_folds")]


def test_one_oversized_file_is_refused_alone(tmp_path):
    files = {
        "ali/five_folds.py": WORK,
        "ece/five_folds.py": bytes(2**21),
        "can.zip": zipped(dict.fromkeys("ab", b"") | {f"{n}.py": bytes(2**19) for n in range(3)}),
    }
    collection = collected(tmp_path, files, as_zip=True, submission_mb=1, zip_mb=10)
    assert [entry.reason for entry in collection.work] == ["", "too_large"]
    assert reasons(collection) == {"can.zip": "zip_too_large"}


def test_a_zip_that_unpacks_too_large_is_refused(tmp_path):
    with pytest.raises(Unusable, match="larger than 1 MB"):
        collected(tmp_path, {f"s{n}/five_folds.py": bytes(2**19) for n in range(3)}, as_zip=True, zip_mb=1)


@pytest.mark.parametrize("encoding", ["cp857", "utf-8"])
def test_names_in_zips_that_do_not_state_their_encoding(tmp_path, encoding):
    name = "Çağrı Şişman".encode(encoding)
    (source := tmp_path / "class.zip").write_bytes(
        zipped({"x" * len(name) + "/five_folds.py": WORK}).replace(b"x" * len(name), name)
    )
    assert collect(source, course(), tmp_path).arrival.work[0].path == "Çağrı Şişman/five_folds.py"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_however_it_was_saved(encoding, newline):
    source = solved(
        make_folds="def make_folds(n, k=5):\n    sıra = np.arange(n)  # ±°\n    return sıra % k",
        gap_explanation="def gap_explanation():\n    return 'Saksı kaçtı.'",
    )
    result = mark_submission(source.replace("\n", newline).encode(encoding), False, "five_folds", course())
    assert (result.score, result.written[0].answer) == (20, "Saksı kaçtı.")


def notebook(*cells):
    made = [{"cell_type": "code", "metadata": {}, "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"nbformat": 4, "cells": [{"cell_type": "markdown", "source": "# Hi"}, *made]}).encode()


def test_the_content_outranks_the_ending():
    assert mark_submission(notebook(solved()), False, "five_folds", course()).score == 20
    assert mark_submission(WORK, True, "five_folds", course()).score == 20


def test_what_only_a_notebook_allows():
    indented = "  def make_folds(n, k=5):\n      display(n)\n      return np.arange(n) % k"
    assert mark_submission(notebook(solved(make_folds=""), indented), True, "five_folds", course()).score == 20


def test_a_notebook_with_magics_scratch_cells_and_a_broken_one():
    content = notebook(
        "%matplotlib inline\n!pip install numpy", "%%bash\nls -l", "%%time\n" + solved(make_folds="", escaped_pots=""),
        "np.median?", "def make_folds(n, k=5):\n    %time x = 1\n    return (np.arange(n)\n%k)",
        "cv_error(1, 2)", "this is not python", "def escaped_pots(height):\n    return [1,", "x = 1",
    )
    result = mark_submission(content, True, "five_folds", course())
    assert failed_steps(result) == [8]
    assert [(fault.code, fault.cell) for fault in faults(result)] == [("syntax", (9, 2))]
    assert [note.cell for note in result.notes] == [(7, 1), (8, 1)]


@pytest.mark.parametrize(("content", "is_notebook", "problem"), [
    (b"", False, "empty"), (b"PK\x03\x04\x00\x00", False, "Not a text file"), (b'{"cells": [', True, "Not a readable"),
    (b'{"cells": 3}', True, "Not a readable"), (b"x = 1\n" * 200_000, False, "longer than"),
], ids=["empty", "binary", "cut short", "no cells", "long"])
def test_an_unreadable_file_gets_a_record(content, is_notebook, problem):
    result = mark_submission(content, is_notebook, "five_folds", course())
    assert (result.score, result.max_score, len(result.steps)) == (0, 20, 9)
    assert problem in result.problem
