"""`audit(function, X, y)` on living functions."""

import functools
import importlib
import random
import time

import numpy as np
import pandas as pd
import pytest

from grader.audit import audit, runner
from grader.audit.function.reach import is_own
from grader.engine.texts import LANGUAGES, Texts, Unusable
from tests.helpers.audited import audited, saved, table

X, Y = table()


def honest(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        out[folds == k] = X[folds == k] @ np.linalg.lstsq(X[folds != k], y[folds != k], rcond=None)[0]
    return out


def leaky(X, y, folds, count=3):
    best = np.argsort(-np.abs((y - y.mean()) @ X))[:count]
    return honest(X[:, best], y, folds)


def codes(result):
    return [finding.code for finding in result.findings]


def test_only_clean_passes_as_an_assertion(capsys):
    assert audit(honest, X, Y)
    assert not capsys.readouterr().out
    assert not audit(lambda X, y, folds: honest(X, y, np.arange(len(y)) % 3), X, Y)
    with pytest.raises(AssertionError, match=r"leak \| .*test_call.py, leaky, line \d+: best = np.argsort"):
        assert audit(leaky, X, Y)
    assert "We changed the targets of" in capsys.readouterr().out


def test_a_closure_a_method_and_a_partial_are_traced():
    def maker(weight):
        def predict(X, y, folds):
            shift = weight * np.median(y)
            return honest(X, y, folds) + shift

        return predict

    class Study:
        def run(self, X, y, folds):
            self.level = y.mean()
            return honest(X, y, folds) + self.level

    study = Study()
    sources = [audit(f, X, Y).findings[0].source for f in (maker(2), study.run, functools.partial(leaky, count=2))]
    assert [source.split(" = ")[0] for source in sources] == ["shift", "self.level", "best"]
    assert not vars(study)


def test_a_leak_with_no_statement_to_force_is_still_a_leak():
    (finding,) = audit(lambda X, y, folds: honest(X, y, folds) + y.mean(), X, Y).findings[:1]
    assert finding.kind == "leak" and finding.source == "" and "No single line" in finding.message


def test_an_object_that_runs_its_own_code_when_it_is_copied_can_be_traced():
    class Model:
        def __getstate__(self):
            state = self.describe()
            return state

        def describe(self):
            return dict(vars(self))

    def predict(X, y, folds):
        model = Model()
        model.level = y.mean()
        return honest(X, y, folds) + model.level

    assert audit(predict, X, Y).findings[0].source == "model.level = y.mean()"


def test_a_library_installed_outside_site_packages_is_not_the_users_code(tmp_path, monkeypatch):
    (tmp_path / "models-1.0.dist-info").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    assert not is_own(str(tmp_path / "models" / "linear.py")) and is_own(str(tmp_path / "cv.py"))


SEEN = []


def test_the_callers_data_variables_code_and_random_state_are_left_alone():
    rng, inputs, targets = np.random.default_rng(1), X.copy(), Y.copy()

    def vandal(X, y, folds):
        global NEW_NAME
        NEW_NAME = SEEN.append(rng.random() + np.random.rand() + random.random())
        X *= 2
        y -= y.max()
        return honest(X, y, folds)

    before = np.random.get_state()[1].tolist(), random.getstate(), rng.bit_generator.state, vandal.__code__
    names = set(globals())
    assert audit(vandal, inputs, targets).findings[0].source == "y -= y.max()"
    assert (np.random.get_state()[1].tolist(), random.getstate(), rng.bit_generator.state, vandal.__code__) == before
    assert (inputs == X).all() and (targets == Y).all() and not SEEN and set(globals()) == names


def test_a_cache_cannot_answer_in_place_of_the_code():
    kept = {}

    def predict(X, y, folds):
        kept.setdefault("level", y.mean())
        return honest(X, y, folds) + kept["level"]

    assert audit(predict, X, Y).verdict == "leak"


def test_data_frames_reach_code_written_for_them_and_code_written_for_arrays():
    frame = pd.DataFrame(X, index=range(200, 140, -1)).add_prefix("x").assign(town=["a", "b", "c"] * 20)
    target = pd.Series(Y, index=frame.index, name="price")

    def by_name(X, y, folds):
        means = y.groupby(X["town"]).transform("mean")
        return pd.Series(honest(np.c_[means, X["x1"]], y.to_numpy(), folds), index=X.index)

    def scales(X, y, folds):
        scaled = X[["x1", "x2"]] / X[["x1", "x2"]].std()
        return honest(scaled.to_numpy() ** 2 + 1, y.to_numpy(), folds)

    assert audit(by_name, frame, target).findings[0].source.startswith("means =")
    assert audit(leaky, frame, target.to_frame()).findings[0].line == audit(leaky, X, Y).findings[0].line
    assert codes(audit(scales, frame, target, runs=200)) == ["inputs_seen"]


def test_a_cell_of_a_notebook_is_named_and_the_answer_is_rich(tmp_path, monkeypatch):
    from IPython.core.interactiveshell import InteractiveShell

    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setitem(__import__("sys").modules, "__main__", __import__("__main__"))  # the shell replaces it
    shell = InteractiveShell.instance()
    try:
        shell.push({"honest": honest, "np": np})
        shell.run_cell("def level(y, folds):\n    # <b>\n    return y[(folds >= 0) & (y < 1e9)].mean()", True)
        shell.run_cell("def predict(X, y, folds):\n    return honest(X, y, folds) + level(y, folds)", True)
        result = audit(shell.user_ns["predict"], X, Y)
    finally:
        InteractiveShell.clear_instance()
    assert result.findings[0].cell == ("In[1]", 3)
    assert "level, cell In[1], line 3" in result._repr_html_() and "(y &lt; 1e9)" in result._repr_html_()


@pytest.mark.slow
def test_the_number_of_runs_does_not_grow_with_the_table():
    def runs(rows):
        rng = np.random.default_rng(0)
        X = rng.normal(size=(rows, 2))
        return audit(quick, X, X[:, 0] + rng.normal(size=rows), progress=False).runs

    def quick(X, y, folds):
        return X[:, 0] * np.array([y[folds != k] @ X[folds != k, 0] / len(y) for k in range(5)])[folds]

    assert runs(100_000) <= runs(1000)


def test_the_cost_is_the_error_as_written_and_with_the_answers_hidden():
    def with_its_target(X, y, folds):
        return honest(np.c_[X, y], y, folds)

    cost = audit(with_its_target, X, Y).findings[0].facts["cost"]
    mended = np.mean((honest(np.c_[X, np.ones(60)], Y, np.arange(60) % 5) - Y) ** 2)
    assert (cost["measure"], cost["written"]) == ("mse", pytest.approx(0, abs=1e-9))
    assert mended / 2 < cost["without"] < 2 * mended


def test_a_budget_is_kept_and_told():
    result = audit(honest, X, Y, runs=30)
    assert result and result.runs <= 30 and "the budget was 30 runs" in result.tried and "in 5 folds:" in result.tried
    result = audit(leaky, X, Y, runs=30)
    assert result.findings[0].source.startswith("best =") and result.runs <= 30


@pytest.mark.slow
def test_a_probe_that_never_ends_is_given_up_and_is_no_leak(monkeypatch):
    monkeypatch.setattr(runner, "_SHORTEST_PATIENCE", 1.0)

    def predict(X, y, folds):
        while y.max() > 1e5:
            time.sleep(0.01)
        return honest(X, y, folds)

    result = audit(predict, X, Y)
    assert result and "failed under 1 of these" in result.tried


def crashes(X, y, folds):
    return pd.DataFrame(X)["price"]


def wants_these_targets(X, y, folds):
    assert (y == Y).all()
    return honest(X, y, folds)


@pytest.mark.parametrize(("function", "code"), [
    (crashes, "crash"),
    (wants_these_targets, "fragile"),
    (lambda X, y: y, "crash"),
    (lambda X, y, folds: None, "no_predictions"),
    (lambda X, y, folds: (honest(X, y, folds), 0.5), "no_predictions"),
    (lambda X, y, folds: np.mean((honest(X, y, folds) - y) ** 2), "no_predictions"),
    (lambda X, y, folds: honest(X, y, folds)[1:], "wrong_length"),
    (lambda X, y, folds: y * np.nan, "all_absent"),
    (lambda X, y, folds: honest(X, Y, folds), "ignores_targets"),
])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_undecided_with_the_reason(function, code, lang):
    result = audit(function, X, Y, lang=lang)
    assert (result.verdict, codes(result)) == ("undecided", [code])


def test_a_crash_is_shown_at_the_users_line_and_not_the_librarys():
    (finding,) = audit(crashes, X, Y).findings
    assert finding.source == 'return pd.DataFrame(X)["price"]' and "KeyError: 'price'" in finding.message


def test_a_few_whole_numbers_are_classes_unless_told():
    marks = np.arange(60) % 4 + 1.0
    assert "as 4 classes" in audit(honest, X, marks, runs=30).tried
    assert "as a number" in audit(honest, X, marks, task="regression", runs=30).tried
    assert "as 20 classes" in audit(honest, X, np.arange(60) % 20, task="classes", runs=30).tried


def test_classes_reach_the_function_in_a_form_that_it_can_use():
    def rounds_if_given_integers(X, y, folds):
        out = np.zeros_like(y)
        out[:] = leaky(X, (y == 1) / 2, folds)
        return out

    X, y = table("classes.csv")
    assert audit(rounds_if_given_integers, X, y).verdict == "leak"
    named = audit(rounds_if_given_integers, X, np.where(y, "yes", "no"))
    assert named.verdict == "leak" and "given them as 0, 1, 2" in named.notes[0]
    assert audit(lambda X, y, folds: honest(X, np.array([-1.0, 1.0])[y], folds), X, y)


def test_folds_that_split_a_group():
    groups = np.arange(60) // 3
    result = audit(honest, X, Y, folds=np.array(list("ABCDE") * 12), groups=groups)
    assert (result.verdict, codes(result)) == ("leak", ["split_groups"])
    assert "20 of the 20 groups" in result.findings[0].message and "folds A, B and C" in result.findings[0].message
    whole = audit(honest, X, Y, folds=groups % 12, groups=groups)
    assert whole and "Your folds split no group." in whole.notes
    assert codes(audit(leaky, X, Y, folds=np.arange(60) % 2, groups=groups)) == ["saw_answer", "split_groups"]


def test_with_groups_alone_our_folds_keep_them_whole():
    groups = np.arange(60) // 3

    def predict(X, y, folds):
        assert all(len(set(folds[groups == group].tolist())) == 1 for group in range(20))
        return honest(X, y, folds)

    assert audit(predict, X, Y, groups=groups)


def test_rows_without_a_target_and_a_twin_of_it_are_told():
    result = audit(honest, np.c_[X, 2 * Y], np.where(np.arange(60) == 7, np.nan, Y), runs=30)
    assert "no target: row 7." in result.notes[0] and "“12” is a copy of the target" in result.notes[1]


@pytest.mark.parametrize(("arguments", "options", "said"), [
    ((X, Y[1:]), {}, "59 values, but X has 60 rows"),
    ((X[:3], Y[:3]), {}, "at least 6 rows"),
    ((X, np.ones(60)), {}, "same target"),
    ((X, np.c_[Y, Y]), {}, "one column"),
    ((X, [f"id{n}" for n in range(60)]), {}, "class of its own"),
    ((X, ["a", "b"] * 30), {"task": "regression"}, "holds text"),
    ((X, Y), {"folds": [0] * 60}, "one fold"),
    ((X, Y), {"groups": [None] * 60}, "Row 0 has no value in groups"),
    ((X, Y), {"runs": 5}, "at least 30 runs"),
    ((X, Y), {"lang": "de"}, "not “de”"),
])
def test_unusable_input_is_refused_with_the_cause(arguments, options, said):
    with pytest.raises(Unusable, match=said):
        audit(honest, *arguments, **options)


def test_both_languages_have_every_text():
    def keys(entry):
        return {key: keys(value) for key, value in entry.items()} if isinstance(entry, dict) else None

    assert keys(Texts("en").raw("audit")) == keys(Texts("tr").raw("audit"))


def test_counting_an_exams_positives_is_not_called_learning_from_every_row(tmp_path):
    [finding] = audited("""
        import numpy as np
        def predict(X, y, folds):
            out = np.zeros(len(y))
            for k in np.unique(folds):
                exam = np.flatnonzero(folds == k)
                how_many = int(y[exam].sum())
                out[exam[np.argsort(-X[exam, 0])[:how_many]]] = 1
            return out
    """, tmp_path, "classes.csv").findings
    assert finding.source == "how_many = int(y[exam].sum())"
    assert "reads the exam's own targets" in finding.message and "every row's target" not in finding.message


def test_one_prediction_for_every_row_has_no_order_to_lose(tmp_path):
    [finding] = audited("""
        import numpy as np
        def predict(X, y, folds):
            guesses = np.zeros(len(y))
            for fold in set(folds):
                guesses[folds == fold] = y[folds >= 0].mean()
            return guesses
    """, tmp_path).findings
    assert (finding.kind, finding.source) == ("leak", "guesses[folds == fold] = y[folds >= 0].mean()")


def test_the_users_modules_come_as_they_are_now_and_are_left_so(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    settings = importlib.import_module(saved("""
        import functools
        from numpy.random import rand
        from random import random
        weight, level = 0, None

        @functools.cache
        def noise():
            return rand() + random()

        def learn(y):
            global level
            level = weight * y.mean()
    """, tmp_path, "audited_settings.py").stem)

    def predict(X, y, folds):
        settings.learn(y)
        return honest(X, y, folds) + settings.level + settings.noise()

    assert audit(predict, X, Y, runs=30)
    settings.weight = 1
    assert audit(predict, X, Y).findings[0].source == "settings.learn(y)"
    assert settings.level is None and not settings.noise.cache_info().currsize
