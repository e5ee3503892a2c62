"""Whatever a function returns, it is the student's fault and not ours, and the record and the page can be written."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.student.page import feedback_page
from tests.helpers.programs import course, marked, solved
from tests.helpers.sampling import sampled

LEAVES = st.sampled_from([
    "None", "True", "0", "1", "-1", "2.5", "10**400", "1e308", "float('nan')", "float('inf')", "'A'", "'flat'", "''",
    "len", "{}", "{'$': 1}", "1j", "np.zeros((2, 2))", "np.arange(10)", "np.full(10, 1e200)", "[0] * 10", "[[0], [1]]",
])
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]"))


@pytest.mark.parametrize("name", sampled(course().workshops, every=4))
@settings(max_examples=6, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_any_answer_can_be_marked(name, data):
    workshop = course().workshops[name]
    strange = data.draw(st.dictionaries(st.sampled_from(list(workshop.points)), VALUES, min_size=3))
    result = marked(solved(name, **{f: f"def {f}(*args):\n    return {value}" for f, value in strange.items()}), name)
    assert result.problem == ""
    assert all(finding.message for step in result.steps for finding in step.findings)
    json.dumps(result.to_data(), allow_nan=False)
    assert "could not draw" not in feedback_page(result, workshop, "en")
