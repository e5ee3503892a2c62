"""The tiny workshop of docs/adding-a-workshop.md, taken from that page into a teacher's own course folder."""

import json

from grader.course.config import load_course
from grader.engine.work import Work
from grader.marking.submission import mark
from tests.helpers.own_course import beskat, run, write, write_guide
from tests.helpers.programs import faults

ANSWERS = {
    "right": "max(height) - min(height)",
    "slip": "height[-1] - height[0]",
    "learned_by_heart": "{14: 18, 12.5: 21}.get(height[0], 0)",
}


def test_the_guides_workshop_is_handed_out_and_marked(tmp_path):
    write_guide(tmp_path)
    beskat(tmp_path, "handout", "handout")
    exercise = tmp_path / "handout" / "exercises" / "spread.py"
    stub = exercise.read_text(encoding="utf-8")
    assert "tallest plant" in stub and "height.max()" not in stub
    for student, answer in ANSWERS.items():
        work = stub.replace("raise NotImplementedError", f"return {answer}")
        write(tmp_path / "submissions" / student / "spread.py", work)

    for student, status, says in (("slip", 1, "not sorted"), ("right", 0, "1 of 1")):
        exercise.write_bytes((tmp_path / "submissions" / student / "spread.py").read_bytes())
        at_home = run(tmp_path / "handout", "-m", "pytest")
        assert at_home.returncode == status and says in at_home.stdout

    beskat(tmp_path, "grade", "submissions", "--out", "marks")
    marks = json.loads((tmp_path / "marks" / "results.json").read_bytes())["submissions"]
    assert {m["student"]: (m["score"], [f["code"] for f in m["steps"][0]["findings"]]) for m in marks} == {
        "right": (2, []), "slip": (0, ["ends_of_the_list"]), "learned_by_heart": (0, ["hidden_value"]),
    }


GUESS = """import numpy as np
def guess(height: np.ndarray, folds: np.ndarray):
    # BEGIN SOLUTION
    guesses = np.zeros(len(height))
    rng = np.random.default_rng(0)
    for fold in np.unique(folds):
        known = height[folds != fold]
        guesses[folds == fold] = known.mean()
    return guesses
    # END SOLUTION
"""
GUESSES = {
    "right": ("", "", None),
    "trains on all": ("height[folds != fold]", "height[folds >= 0]", "known = height[folds >= 0]"),
    "clips at the whole table's median": (
        "    for fold", "    height = np.minimum(height, np.median(height))\n    for fold",
        "height = np.minimum(height, np.median(height))",
    ),
    "wrong order": ("return guesses", "return guesses[np.argsort(folds, kind='stable')]", None),
    "own folds": ("    for fold", "    folds = np.arange(len(height)) % 2\n    for fold", None),
    "chance": ("known.mean()", "known.mean() + np.random.default_rng().random()", None),
    "shifted stream": ("known.mean()", "known.mean() + rng.random(int(abs(known.sum())) % 7 + 1)[0]", None),
}


def test_the_guides_probe_finds_leaks_and_spares_the_innocent(tmp_path):
    write_guide(tmp_path)
    write(tmp_path / "course.yml", "workshops: {others: {steps: [{guess: 2}]}}")
    write(tmp_path / "solutions" / "others.py", GUESS)
    write(tmp_path / "workshops/others/texts.en.yml", "{title: A, story: B, steps: [C], functions: {guess: {task: D}}}")
    course, found = load_course(tmp_path / "course.yml"), {}
    for name, (old, new, _) in GUESSES.items():
        result = mark(Work.from_python(GUESS.replace(old, new)), "others", course)
        assert (result.score == 2) == (name == "right"), name
        leaks = [finding for finding in faults(result) if finding.kind == "leak"]
        assert all("and changed nothing else" in leak.message for leak in leaks)
        found[name] = leaks[0].source if leaks else None
    assert found == {name: line for name, (_, _, line) in GUESSES.items()}
