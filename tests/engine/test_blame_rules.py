"""Each rule of the line finder, with the smallest program that it decides."""

from dataclasses import replace

import numpy as np
import pytest

from grader.engine import blame
from grader.engine.calls import Call
from grader.engine.compare import close
from grader.engine.session import WorkerHandle
from grader.engine.work import Work
from grader.sandbox.launch import launcher
from tests.helpers.programs import course

Y, FOLDS = np.array([3.0, 5, 9, 4, 12, 7, 6, 8, 10]), np.arange(9) % 3
CHANGED = np.where(np.arange(9) == 0, 50, Y)
PREDICTIONS = {"every_round": True}
PROGRAMS = {  # the body of `run(y, folds)`, and what is known of the experiment
    "last_pick_of_exam_rows": ("""
        y = np.array(y)
        train = y[folds >= 0]  # here
        level = train.mean()
        return [level] * 9""", {"rows_passed_on": True}),
    "targets_among_inputs": ("""
        X = np.column_stack([np.ones(9), y])  # here
        return [X[row, 1] + y[folds != folds[row]].mean() for row in range(9)]""", {"own_row_only": True}),
    "table_overwritten_in_a_round": ("""
        guesses, shift = np.zeros(9), np.zeros(9)
        for fold in (1, 0, 2):
            level = y[folds != fold].mean()
            shift = np.maximum(shift, level)  # here
            guesses[folds == fold] = shift[0] + level
        return guesses""", {}),
    "source_of_the_leak_alone": ("""
        top = y.max()  # here
        return [y[folds != fold].mean() / top for fold in folds]""", {}),
    "learnt_from_every_row": ("""
        top = y.max()  # here
        total = y.sum()
        return [y[folds != fold].mean() / top + total for fold in folds]""", PREDICTIONS),
    "carried_between_rounds": ("""
        guesses, total = np.zeros(9), 0
        for fold in (1, 0, 2):
            level = y[folds != fold].mean()
            total += level  # here
            guesses[folds == fold] = total
        return guesses""", PREDICTIONS),
    "first_computed_from_targets": ("""
        y = np.array(y)
        return [y.mean()] * 9  # here""", {}),
    "row_stopped_counting": ("""
        squares = (y - 1) ** 2
        kept = sorted(squares)[:-1]  # here
        total = sum(kept)
        return [total]""", {"nudged": True}),
    "last_to_pass_targets_on": ("""
        answers = np.array(y)
        guesses = list(answers)  # here
        return guesses""", {}),
}


def call(y, folds=FOLDS):
    return Call("run", {"y": y, "folds": folds})


def experiment(session, nudged=False, **known):
    """Row 0's prediction must stay; or, `nudged`, its target must still count in the one number that comes back."""
    old = session.run([call(Y)])[0].value
    plain = blame.Experiment(
        [call(Y)], [call(CHANGED)], lambda forced: not forced[0].fault and close(forced[0].value[0], old[0]),
        [(3, 50)], call(Y, np.sort(FOLDS)), **known,
    )
    if not nudged:
        return plain
    before, after = ([call(y), call(y + (np.arange(9) == 0) / 16)] for y in (Y, CHANGED))
    return replace(plain, before=before, after=after, cleared=lambda forced: False)


def test_every_rule_has_a_program():
    assert [rule.__name__ for rule in blame.RULES] == list(PROGRAMS)


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_rule_decides_its_program(name):
    body, known = PROGRAMS[name]
    work = Work.from_python(f"import numpy as np\ndef run(y, folds):{body}")
    with WorkerHandle(work, launcher(), course().limits, ["run"]) as session:
        search = blame.Search(session, [experiment(session, **known)])
        rule, suspect = next((rule, found) for rule in blame.RULES if (found := rule(search)))
    assert (rule.__name__, work.line(suspect.line)[-6:]) == (name, "# here")
