"""Each panel of "The same in scikit-learn" does what the reference does."""

import pytest
import yaml

from grader.course.config import SHIPPED, load_course
from grader.course.references import Reference

COURSE = load_course(SHIPPED / "course.yml")
PANELS = [
    pytest.param(name, function, panel, id=f"{name}-{function}")
    for name, workshop in COURSE.workshops.items()
    for file in workshop.folder.glob("scikit_learn.yml")
    for function, panel in yaml.safe_load(file.read_bytes()).items()
]


@pytest.mark.parametrize(("name", "function", "panel"), PANELS)
def test_a_panel_agrees_with_the_reference(name, function, panel):
    assert function in COURSE.workshops[name].points
    assert set(panel) == {"en", "tr", "code", "check"}
    assert "sklearn" in panel["code"] and "assert " in panel["check"]
    lines = panel["code"].strip().split("\n")
    assert len(lines) <= 8 and max(map(len, lines)) <= 104
    names = Reference(COURSE, name).run()
    exec(panel["code"], names)
    exec(panel["check"], names)
