"""The judge gives the same verdicts whichever worker is behind the seam."""

import builtins
import json
import sys

import pytest

from grader.course.suites import suite_for
from grader.engine.connection import SameInterpreter
from grader.engine.marking import mark_work
from grader.engine.work import Work
from grader.worker.messages import Fault, Message, PackedCall, Reply, Run, Stop
from grader.worker.wire import decode
from tests.helpers.programs import (
    EXAMPLES,
    at_home,
    course,
    failed_steps,
    faults,
    for_teacher,
    read_example,
    solved,
    starting_with,
)
from tests.helpers.sampling import sampled


def in_this_interpreter(source, teacher=False, **limits):
    suite = suite_for(course(**limits), "five_folds")
    return mark_work(Work.from_python(source), suite if teacher else suite.for_home(), SameInterpreter, pictures=False)


def verdicts(result):
    return [(step.status, [(found.code, found.line) for found in step.findings]) for step in result.steps]


@pytest.mark.parametrize("name", ["correct_dataclasses", "leak_whole_table_median", "mistake_forgot_return"])
def test_the_same_interpreter_gives_a_process_s_verdicts(name):
    source = read_example(EXAMPLES / "five_folds" / f"{name}.py").source
    assert verdicts(in_this_interpreter(source)) == verdicts(at_home(source))
    assert verdicts(in_this_interpreter(source, teacher=True)) == verdicts(for_teacher(source))


@pytest.mark.parametrize("loop", sampled([
    "while True:\n    for n in range(9): pass",
    "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass",
    "import itertools\nsum(n for n in itertools.count())",
], every=3))
def test_an_endless_loop_ends_without_a_thread_and_costs_its_step_alone(loop):
    ours = sys.stdout, builtins.input, builtins.print
    result = in_this_interpreter(solved(escaped_pots=starting_with("escaped_pots", loop)), seconds=1.5)
    (fault,) = faults(result)
    assert (failed_steps(result), fault.code) == ([8], "timeout")
    assert fault.source in ("while True:", "while True: pass", "sum(n for n in itertools.count())")
    assert (sys.stdout, builtins.input, builtins.print) == ours


def test_calls_arrive_whole_though_their_defaults_are_not_sent():
    calls = [PackedCall("f", []), PackedCall('g"', [0, ""], 1, {"fit": {"$": "tool"}}, True, True)]
    for _ in range(2):  # The second time, their text is remembered.
        arrived = Message.opened(json.loads(Run(calls, ["f"]).encoded()))
        assert (list(map(vars, arrived.calls)), arrived.proven) == (list(map(vars, calls)), ["f"])


def test_a_workers_text_is_cut_and_made_harmless():
    fault = {"code": "exception", "stacks": [[3]], "type": "E", "why": "\x1b[2J" + "x" * 999}
    assert decode(Reply, {"fault": fault}).fault == Fault("exception", [[3]], "E", " [2J" + "x" * 296)


@pytest.mark.parametrize("fields", [
    {"fault": {"code": "passed"}, "position": 0, "printed": ""},
    {"fault": {"code": "crash", "stacks": [["a"]]}, "position": 0, "printed": ""},
    {"fault": {"code": "crash"}, "position": 0, "printed": "", "score": 20},
    {"fault": None},
])
def test_a_malformed_message_is_refused(fields):
    with pytest.raises((LookupError, TypeError, ValueError, AttributeError)):
        Message.opened([Stop.__name__, fields])
