"""Steps 2 to 7 of `in_the_field`: right code in other styles, leaks on their lines, and one fault costing once."""

import textwrap

import pytest

from grader.handout.stubs import stub_file
from grader.student.page import feedback_page, pictures
from tests.helpers.programs import at_home, course, failed_steps, faults, for_teacher, marked, solved, starting_with

FIELD = "in_the_field"
HEADS = {
    "cross_predict": "X, y, folds, model",
    "exam_error": "y, predicted",
    "leaky_predict": "X, y, folds, select, model",
    "honest_predict": "X, y, folds, select, model",
    "choose_model": "X, y, folds, models",
    "final_exam": "X, y, folds, models, X_test, y_test",
}


def program(**bodies):
    return solved(FIELD, **{
        name: f"def {name}({HEADS[name]}):\n" + textwrap.indent(textwrap.dedent(body).strip(), "    ")
        for name, body in bodies.items()
    })


def rounds(*lines, before=""):
    """A loop over the folds, in which `exam` and `train` are masks."""
    loop = ["exam, train = folds == fold, folds != fold", *lines]
    return f"{before}\nout = np.zeros(len(y))\nfor fold in set(folds):\n    " + "\n    ".join(loop) + "\nreturn out"


PREDICT = "out[exam] = model(X[train][:, columns], y[train], X[exam][:, columns])"

RIGHT = {
    "plain lists, row by row": {
        "cross_predict": """
            return [
                model([list(X[j]) for j in range(len(y)) if folds[j] != folds[i]],
                      [y[j] for j in range(len(y)) if folds[j] != folds[i]], [X[i]])[0]
                for i in range(len(y))
            ]""",
        "exam_error": "return sum((a - b) ** 2 for a, b in zip(y, predicted)) / len(y)",
        "choose_model": """
            best, least = None, float("inf")
            for name in sorted(models):
                error = exam_error(y, cross_predict(X, y, folds, models[name]))
                if error <= least:
                    best, least = name, error
            return best""",
    },
    "a pipeline, and empty rounds": {
        "cross_predict": """
            out = np.zeros_like(y)
            for fold in range(max(folds) + 1):
                out[folds == fold] = model(X[folds != fold][::-1], y[folds != fold][::-1], X[folds == fold])
            return out""",
        "honest_predict": """
            def both(X_train, y_train, X_new):
                columns = sorted(select(X_train, y_train))
                return model(X_train[:, columns], y_train, X_new[:, columns])
            return cross_predict(X, y, folds, both)""",
    },
    "looks, but lets nothing steer": {
        "cross_predict": rounds("out[exam] = model(X[train], y[train], X)[exam]", before="print(model(X, y, X))"),
        "honest_predict": rounds("columns = select(X[train], y[train])", PREDICT, before="print(select(X, y))")
        + ".astype(int)",
        "final_exam": """
            tested = {name: exam_error(y_test, model(X, y, X_test)) for name, model in models.items()}
            name = choose_model(X, y, folds, models)
            for_use = models[name](np.vstack([X, X_test]), np.append(y, y_test), X_test)
            return [name, tested[name]]""",
        "choose_model": """
            def score(name):
                squares = (y - cross_predict(X, y, folds, models[name])) ** 2
                return np.mean([squares[folds == fold].mean() for fold in set(folds)])
            return np.array(list(models))[np.argmin([score(name) for name in models])]""",
    },
}


@pytest.mark.parametrize("bodies", RIGHT.values(), ids=RIGHT)
def test_right_code_in_other_styles_passes(bodies):
    result = marked(program(**bodies), FIELD)
    assert (faults(result), failed_steps(result)) == ([], [])


CHOOSE = "name = choose_model(X, y, folds, models)\n"
REFIT = "\nreturn name, exam_error(y_test, models[name](X, y, X_test))"
LEAKS = [
    ("cross_predict", "leak_trained_on", "return model(X, y, X)  # here"),
    ("cross_predict", "leak_trained_on", rounds("out[exam] = model(X, y, X[exam])  # here")),
    ("cross_predict", "leak_trained_on", rounds("out[exam] = model(X[exam], y[exam], X[exam])  # here")),
    ("cross_predict", "leak_wrong_round", rounds("out[train] = model(X[train], y[train], X[train])  # here")),
    ("cross_predict", "leak_prediction", rounds(
        "out[exam] = model(X[train], np.minimum(y, cap)[train], X[exam])", before="cap = y.mean() + y.std()  # here")),
    ("cross_predict", "leak_escaped", rounds(
        "out[exam] = model(X[train], y[train], X[exam])", "out[exam & (y > 500)] = np.nan  # here")),
    ("leaky_predict", "leak_trained_on", "narrow = X[:, select(X, y)]\nreturn model(narrow, y, narrow)  # here"),
    ("honest_predict", "leak_selection_once", "return leaky_predict(X, y, folds, select, model)  # here"),
    ("honest_predict", "leak_selection_once", rounds(PREDICT, before="columns = select(X, y)  # here")),
    ("honest_predict", "leak_selection_once", rounds("columns = select(X, y)  # here", PREDICT)),
    ("honest_predict", "leak_selection", rounds("columns = select(X[exam], y[exam])  # here", PREDICT)),
    ("honest_predict", "leak_selection_once", rounds(
        PREDICT, before="first = folds != folds[0]\ncolumns = select(X[first], y[first])  # here")),
    ("honest_predict", "leak_selection_once", """
        def both(X_train, y_train, X_new):
            columns = select(X, y)  # here
            return model(X_train[:, columns], y_train, X_new[:, columns])
        return cross_predict(X, y, folds, both)"""),
    ("honest_predict", "leak_selection_shared", """
        picks = []
        for fold in set(folds):
            picks += list(select(X[folds != fold], y[folds != fold]))
        columns = np.argsort(-np.bincount(picks), kind="stable")[:3]  # here
        return cross_predict(X[:, columns], y, folds, model)"""),
    ("honest_predict", "leak_selection", rounds(
        "columns = select(X[train], y[train])", PREDICT,
        before="shortlist = np.argsort((y - y.mean()) @ X)[-4:]  # here\nX = X[:, shortlist]")),
    ("honest_predict", "leak_trained_on", rounds(
        "columns = select(X[train], y[train])", "out[exam] = model(X[:, columns], y, X[exam][:, columns])  # here")),
    ("choose_model", "leak_chosen_on_training", """
        errors = {}
        for name, model in models.items():
            errors[name] = exam_error(y, model(X, y, X))  # here
        return min(errors, key=errors.get)"""),
    ("final_exam", "leak_chosen_on_test",
     "name = min(models, key=lambda name: exam_error(y_test, models[name](X, y, X_test)))  # here" + REFIT),
    ("final_exam", "leak_chosen_on_test", """
        best, least = None, float("inf")
        for name, model in models.items():
            error = exam_error(y_test, model(X, y, X_test))  # here
            if error < least:  # here
                best, least = name, error
        return best, least"""),
    ("final_exam", "leak_chosen_on_test",
     "name = choose_model(X_test, y_test, np.arange(len(y_test)) % 2, models)  # here" + REFIT),
    ("final_exam", "leak_chosen_on_test",
     "X_all, y_all = np.vstack([X, X_test]), np.append(y, y_test)  # here\n"
     "name = choose_model(X_all, y_all, np.append(folds, folds[:len(y_test)]), models)  # here" + REFIT),
    ("final_exam", "leak_chosen_on_test",
     "two = sorted(models, key=lambda name: exam_error(y, cross_predict(X, y, folds, models[name])))[:2]\n"
     "name = min(two, key=lambda name: exam_error(y_test, models[name](X, y, X_test)))  # here" + REFIT),
    ("final_exam", "leak_chosen_on_training",
     "name = min(models, key=lambda name: exam_error(y, models[name](X, y, X)))  # here" + REFIT),
    ("final_exam", "leak_trained_on_test", """
        name = choose_model(X, y, folds, models)
        predicted = models[name](np.vstack([X, X_test]), np.append(y, y_test), X_test)  # here
        return name, exam_error(y_test, predicted)"""),
    ("final_exam", "leak_trained_on_test", """
        name = choose_model(X, y, folds, models)
        predicted = cross_predict(X_test, y_test, np.arange(len(y_test)), models[name])  # here
        return name, exam_error(y_test, predicted)"""),
    ("final_exam", "leak_scored_on_training", CHOOSE + "return name, exam_error(y, models[name](X, y, X))  # here"),
    ("final_exam", "leak_best_test_error", """
        errors = [exam_error(y_test, model(X, y, X_test)) for model in models.values()]  # here
        return choose_model(X, y, folds, models), min(errors)  # here"""),
]


@pytest.mark.parametrize(("function", "code", "body"), LEAKS, ids=[f"{leak[0]}-{n}" for n, leak in enumerate(LEAKS)])
def test_a_leak_is_found_on_its_line(function, code, body):
    (finding,) = faults(at_home(program(**{function: body}), FIELD))
    assert (finding.kind, finding.function) == ("leak", function) and finding.code == code
    assert finding.source.endswith("# here")


@pytest.mark.parametrize(("function", "body"), [
    ("cross_predict", "return np.hstack([model(X[folds != f], y[folds != f], X[folds == f]) for f in set(folds)])"),
    ("cross_predict", rounds("out[exam] = model(X[train], y[train], X[exam])", before="folds = np.arange(len(y)) % 2")),
    ("honest_predict", rounds("columns = select(X[train], y[train])", PREDICT) + "[::-1]"),
    ("honest_predict", rounds(  # its own folds move with the labels
        "columns = select(X[train], y[train])", PREDICT, before="folds = y.argsort(kind='stable').argsort() % 3")),
    ("honest_predict", rounds("columns = np.argsort(X.std(axis=0))[:3]", PREDICT)),
    ("choose_model", "return list(models)[np.random.default_rng().integers(len(models))]"),
    ("final_exam", CHOOSE + "return name, abs(y_test - models[name](X, y, X_test)).sum()"),
    ("final_exam", CHOOSE + "return name, exam_error(y_test, sum(m(X, y, X_test) for m in models.values()) / 3)"),
])
def test_wrong_but_honest_code_is_not_accused(function, body):
    (finding,) = faults(at_home(program(**{function: body}), FIELD))
    assert finding.function == function and finding.kind in ("mistake", "wrong_value")


@pytest.mark.parametrize(("function", "step"), [
    ("group_folds", 1), ("cross_predict", 2), ("exam_error", 2), ("leaky_predict", 4), ("choose_model", 6),
])
def test_one_fault_fails_one_step(function, step):
    source = solved(FIELD, **{function: starting_with(function, "return 0", FIELD)})
    assert failed_steps(marked(source, FIELD)) == [step]


def test_a_leak_in_the_selection_is_priced_on_the_noise_whatever_exam_error_does():
    _, leak = faults(for_teacher(program(honest_predict=LEAKS[8][2], exam_error="return 0"), FIELD))
    assert "On the first table of pure noise, 4% of your code's answers are wrong" in leak.message


def test_no_cost_is_quoted_from_code_that_a_reference_would_have_to_mend():
    selects_first = "return cross_predict(X[:, select(X, y)], y, folds, model)"
    source = program(cross_predict="return np.zeros(len(y))", honest_predict=selects_first)
    _, leak = faults(for_teacher(source, FIELD))
    assert leak.kind == "leak" and leak.facts["cost"] is None and "noise" not in leak.message


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_solved_workshop_shows_its_intended_leak_and_its_pictures(language):
    result, workshop = marked(solved(FIELD), FIELD, language), course().workshops[FIELD]
    (remark,) = result.steps[3].findings
    assert (remark.kind, remark.source) == ("intended_leak", "columns = select(X, y)")
    assert feedback_page(result, workshop, language).count("<figure") == 9
    by_step = [pictures(result, workshop, language, step).count("<figure") for step in range(1, 8)]
    assert by_step == [1, 1, 2, 1, 2, 1, 4]


def test_changed_given_code_costs_pictures_but_no_marks():
    damage = "BOX_LOTS = 'x'\nMODELS = 3\nJUNE_Y = None\naverage_demo = lambda: [[1], ['<b>']]\ndel chance\n"
    result = marked(solved(FIELD) + damage, FIELD)
    assert result.score == result.max_score
    assert feedback_page(result, course().workshops[FIELD], "en").count("<figure") == 1
    assert "has been changed or removed" in pictures(result, course().workshops[FIELD], "en", 1)


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_file_runs_on_its_own_before_and_after_it_is_solved(language, capsys):
    stub = stub_file(course(language), FIELD)
    for source, lines in ((stub, 1), (solved(FIELD) + stub[stub.index("if __name__") :], 10)):
        exec(source, {"__name__": "__main__"})
        assert len(capsys.readouterr().out.splitlines()) == lines
