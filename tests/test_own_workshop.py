"""The tiny workshop of docs/adding-a-workshop.md, taken from that page into a teacher's own course folder."""

import json
import re
import subprocess
import sys
from pathlib import Path

GUIDE = Path(__file__).parent.parent / "docs" / "adding-a-workshop.md"
ANSWERS = {
    "right": "max(height) - min(height)",
    "slip": "height[-1] - height[0]",
    "learned_by_heart": "{14: 18, 12.5: 21}.get(height[0], 0)",
}


def run(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, encoding="utf-8")


def beskat(folder, *arguments):
    done = run(folder, "-c", "from grader.commands import main; main()", *arguments)
    assert done.returncode == 0, done.stderr


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_the_guides_workshop_is_handed_out_and_marked(tmp_path):
    for path, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL):
        write(tmp_path / path, text)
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
