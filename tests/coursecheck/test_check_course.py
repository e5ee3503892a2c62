"""`beskat check-course`, on the shipped course and on a teacher's own with one fault each."""

import itertools

import pytest
from click.testing import CliRunner

from grader.commands import main
from grader.course.config import SHIPPED
from grader.coursecheck import faults_of
from tests.helpers.own_course import write, write_guide
from tests.helpers.programs import course
from tests.helpers.sampling import sampled

CHECKS, TEXTS = "workshops/{}/checks.py", "workshops/{}/texts.en.yml"
SOLUTION, MISTAKES = "solutions/{}.py", "solutions/mistakes/{}.yml"
READER = "lambda value, case: shapes.number(value)"
FAULTS = {  # the file, an edit of it, and what must be said
    "misspelt code": (MISTAKES, "ends_of_the_list", "ends_of_list", "`ends_of_list` has no text"),
    "misspelt code in a check": (
        CHECKS, "TASKS =", "def later(value):\n    raise shapes.misshapen('not_a_numbr')\nTASKS =",
        "line 14: the code `not_a_numbr` has no text",
    ),
    "misspelt small slip": (MISTAKES, "slips:", "near: [ends]\nslips:", "`near` lists `ends`"),
    "misspelt function": (MISTAKES, "height_range:", "height_rang:", "`slips` has `height_rang`"),
    "variant that is right": (MISTAKES, "height[-1] - height[0]", "np.ptp(height)", "passes every public case"),
    "variant that is no Python": (MISTAKES, "height[0]", "height[0", "is not valid Python"),
    "mistakes that are no YAML": (MISTAKES, '"]', '"', "line 4: ParserError"),
    "edited reference": (SOLUTION, "height.max() - height.min()", "np.ptp(height)", "which is not in `height_range`"),
    "reference that stops": (SOLUTION, "height.min()", "height.min() + 1 / 0", "ZeroDivisionError"),
    "reference that is no Python": (SOLUTION, "-> float:", "-> float", "line 4: SyntaxError"),
    "reference of the wrong shape": (SOLUTION, "height.min()", "height.min(), 0", "(not_a_number)"),
    "no solution marks": (SOLUTION, "    # BEGIN SOLUTION\n", "", "students would get all of `height_range`"),
    "code outside the marks": (SOLUTION, "    # BEGIN", "    top = 1\n    # BEGIN", "counts as started"),
    "helper that is not given": (
        SOLUTION, "height.min()\n    # END SOLUTION", "height.min() + ZERO\n    # END SOLUTION\nZERO = 0",
        "fails step 1 when it is handed in",
    ),
    "checks that stop": (CHECKS, READER, "shapes.numbr", "line 13: AttributeError"),
    "one table": (CHECKS, ", [12.5, 9, 30, 11], [5, 5, 5]", "", "the same `height`"),
    "no task": (TEXTS, "task:", "tusk:", "`functions.height_range.task` is missing"),
    "no hints": (TEXTS, "hints:", "hint:", "`functions.height_range.hints` is missing"),
    "broken template": (TEXTS, "not sorted", "{{ sorted", "is not a valid Jinja2 template"),
    "unknown fact": (TEXTS, "not sorted", "{{ sorted }}", "'sorted' is undefined"),
    "half a translation": ("workshops/{}/texts.tr.yml", "", "title: Yayılım", "`story` is missing"),
    "broken picture": ("workshops/{}/pictures.html", "", "<p>{{ exhibit.tallest }}</p>", "UndefinedError"),
    "opening that is no picture": ("workshops/{}/opening.html", "", "<svg><g></svg>", "ParseError"),
}
_numbers = itertools.count()


def beskat(folder, *arguments):
    done = CliRunner().invoke(main, [*arguments, "--course", str(folder / "course.yml")], catch_exceptions=False)
    return done.exit_code, done.output


@pytest.mark.parametrize("name", sampled(course().workshops, every=4))
def test_the_shipped_course_has_no_fault(name):
    assert [str(fault) for fault in faults_of(course(), name)] == []


def test_the_guides_course_has_no_fault(tmp_path):
    write_guide(tmp_path, "sound")
    assert beskat(tmp_path, "check-course") == (0, "sound: no fault found.\n")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_with_its_file(fault, tmp_path):
    file, old, new, says = FAULTS[fault]
    write_guide(tmp_path, name := f"spread_{next(_numbers)}")
    path = tmp_path / file.format(name)
    write(path, path.read_text(encoding="utf-8").replace(old, new) if old else new)
    status, output = beskat(tmp_path, "check-course")
    assert status == 2 and any(says in line and str(path) in line for line in output.split("\n")), output
    assert str(path) in beskat(tmp_path, "check-course", "--lang", "tr")[1]


def test_an_edited_shipped_reference_stops_the_handout_with_the_way_on(tmp_path):
    source = (SHIPPED / "solutions" / "five_folds.py").read_text(encoding="utf-8")
    write(tmp_path / "solutions" / "five_folds.py", source.replace("np.arange(n) % k", "np.resize(np.arange(k), n)"))
    write(tmp_path / "course.yml", "language: en")
    command = ("handout", str(tmp_path / "handout"), "--workshop", "five_folds")
    status, output = beskat(tmp_path, *command)
    assert status == 2 and "In your own solutions/mistakes/five_folds.yml" in output
    write(tmp_path / "solutions" / "mistakes" / "five_folds.yml", "")
    assert beskat(tmp_path, *command)[0] == 0
