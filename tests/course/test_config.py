"""`course.yml`: a mistake is named by its key."""

import errno

import click
import pytest
from click.testing import CliRunner

from grader.commands import main
from grader.commands._options import with_course
from grader.course.config import SHIPPED, load_course
from grader.engine.work import Work
from grader.marking.submission import mark
from tests.helpers.programs import solved

TEXT = (SHIPPED / "course.yml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("language: en", "language: fr", "language"),
        ("language: en", "langauge: en", "langauge: there is no such key"),
        ("language: en", "language: en\nlanguage: tr", "`language`"),
        ("language: en", "language: [en", "line"),
        ("late_penalty: 0 ", "late_penalty: %10 ", "write a share as 10%"),
        ("late_penalty: 0 ", "late_penalty: 2 points ", "late_penalty: give points, such as 2,"),
        ("seconds: 5", "seconds: -1", "limits.seconds"),
        ("{cross_predict: 3}", "{cross_predict: three}", "workshops.five_folds.steps.5.cross_predict"),
        ("{cross_predict: 3}", "{cross_predikt: 3}", "workshops.five_folds.steps.cross_predikt"),
        ("{training_set: 1, fit_flat: 1}", "{training_set: 1}", "`fit_flat` is missing"),
        ("{training_set: 1, fit_flat: 1}", "{training_set: 1, fit_flat: 1, make_folds: 1}", "steps.make_folds"),
        (
            "      - {make_folds: 2}\n      - {keep_for_training: 2}",
            "      - {make_folds: 2, keep_for_training: 2}",
            "five_folds.steps",
        ),
        ("{points: 2, step: 8}", "{points: 2, step: 80}", "written.gap_explanation.step"),
        ('      median_all: "15.5"\n', "", "figures.median_all"),
        ("  five_folds:", "  five_fold:", "workshops.five_fold"),
    ],
)
def test_a_mistake_names_its_key(tmp_path, monkeypatch, old, new, named):
    assert old in TEXT
    monkeypatch.chdir(tmp_path)
    (tmp_path / "course.yml").write_text(TEXT.replace(old, new), encoding="utf-8")
    done = CliRunner().invoke(main, ["handout", "out"])
    assert done.exit_code == 2
    assert named in done.output


def test_a_short_file_keeps_the_shipped_workshops(tmp_path):
    (tmp_path / "course.yml").write_bytes("\ufefflanguage: TR\r\nlimits: {seconds: 9}\r\n".encode())
    course = load_course(tmp_path / "course.yml")
    assert (course.language, course.limits.seconds, course.limits.memory_mb) == ("tr", 9, 1024)
    assert "five_folds" in course.workshops
    assert load_course(tmp_path / "course.yml", "en").language == "en"


@pytest.mark.parametrize("encoding", ["cp1254", "utf-16"])
def test_a_file_with_a_turkish_comment_as_notepad_saves_it(tmp_path, encoding):
    (tmp_path / "course.yml").write_bytes("late_penalty: 1,5  # geç teslim kesintisi\r\n".encode(encoding))
    assert load_course(tmp_path / "course.yml").penalty(26, days_late=1) == 1.5


def test_points_come_from_the_file(tmp_path):
    (tmp_path / "course.yml").write_text(TEXT.replace("{make_folds: 2}", "{make_folds: 7.5}"), encoding="utf-8")
    result = mark(Work.from_python(solved(escaped_pots="")), "five_folds", load_course(tmp_path / "course.yml"))
    assert (result.score, result.max_score) == (24.5, 25.5)


def test_a_closed_pipe_is_not_reported_as_a_bad_file():
    @click.command()
    @with_course
    def command(course):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    assert CliRunner().invoke(command).output == ""
