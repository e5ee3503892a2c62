"""`group_folds` and the step that uses it: any valid folds pass, and broken ones are explained."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.model_selection import GroupKFold

from grader.course.references import Reference
from grader.engine.tasks import Case, Wrong
from grader.workshops.in_the_field.grouping import group_labels
from tests.helpers.programs import at_home, course, failed_steps, faults, marked, solved

FIELD = "in_the_field"
reference = Reference(course(), FIELD).names["group_folds"]


def group_folds(body):
    return "import random\nimport numpy as np\ndef group_folds(groups, k):\n    " + body.replace("\n", "\n    ") + "\n"


@st.composite
def groups_and_k(draw):
    names = draw(st.sampled_from([st.integers(-3, 9), st.sampled_from(["Van", "Muş", "İzmir", "Kars", "10", "9"])]))
    groups = draw(st.lists(names, min_size=2, max_size=25).filter(lambda groups: len(set(groups)) > 1))
    return np.array(groups), draw(st.integers(2, len(set(groups))))


def accepted(labels, groups, k):
    try:
        return group_labels(np.asarray(labels).tolist(), Case({"groups": groups, "k": k})) is not None
    except Wrong:
        return False


def has_the_properties(folds, groups, k):
    """GroupKFold's: k exams, and each group is examined exactly once."""
    examined = [group for fold in set(folds) for group in set(groups[folds == fold])]
    return len(set(folds)) == k and sorted(examined) == sorted(set(groups))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(groups_and_k(), st.integers(0, 99))
def test_the_reference_and_the_judge_agree_with_scikit_learn(drawn, seed):
    groups, k = drawn
    theirs = np.empty(len(groups), int)
    for fold, (_, exam) in enumerate(GroupKFold(k).split(groups, groups=groups)):
        theirs[exam] = fold
    for folds in (theirs, reference(groups, k)):
        assert has_the_properties(folds, groups, k) and accepted(folds, groups, k)
    rng = np.random.default_rng(seed)
    theirs[rng.integers(len(groups))] = rng.integers(k + 1)
    assert accepted(theirs, groups, k) == has_the_properties(theirs, groups, k)


VALID = {
    "list in order of appearance": "seen = list(dict.fromkeys(groups))\nreturn [seen.index(g) % k for g in groups]",
    "labels from one": "return np.unique(groups, return_inverse=True)[1] % k + 1",
    "letters": "return tuple('ABCDEFGHIJ'[sorted(set(groups)).index(g) % k] for g in groups)",
    "floats and one huge fold": "return np.minimum(np.unique(groups, return_inverse=True)[1], k - 1) * 1.0",
    "unseeded shuffle": (
        "names = list(np.random.default_rng().permutation(np.unique(groups)))\n"
        "return [names.index(g) % k for g in groups]"
    ),
    "scikit-learn": (
        "from sklearn.model_selection import GroupKFold\nfolds = np.zeros(len(groups), int)\n"
        "for fold, (_, exam) in enumerate(GroupKFold(k).split(groups, groups=groups)):\n    folds[exam] = fold\n"
        "return folds"
    ),
}


@pytest.mark.parametrize("body", VALID.values(), ids=VALID)
def test_any_valid_folds_pass_and_so_do_the_later_steps(body):
    result = marked(solved(FIELD, group_folds=group_folds(body)), FIELD)
    assert (failed_steps(result), result.score) == ([], result.max_score)


def test_a_file_with_only_this_function_gets_it_marked():
    result = marked(group_folds(VALID["labels from one"]), FIELD)
    assert [step.status for step in result.steps] == ["passed"] + ["todo"] * 6
    assert result.score == result.steps[0].max_score and not result.notes and not result.problem


INDEX = "index = np.unique(groups, return_inverse=True)[1]\n"
BROKEN = [
    ("return np.arange(len(groups)) % k", "rows_dealt_in_turn", "Province Siirt sat on both sides: row 1 is in fold 1"),
    ("return np.arange(len(groups)) * k // len(groups)", "group_on_both_sides", "Province Sivas sat"),
    ("return [random.randrange(k) for g in groups]", "group_on_both_sides", "Province Siirt sat"),
    ("return np.arange(len(groups)) // 5 % k", "group_on_both_sides", "Province Sivas sat"),
    ("return np.cumsum([0, *(groups[1:] != groups[:-1])]) % k", "groups_not_adjacent", "Accident 6 sat"),
    (INDEX + "return index % k if groups.dtype.kind == 'i' else np.arange(len(groups)) % k",
     "rows_dealt_in_turn", "Province Siirt sat"),
    ("return groups % k", "empty_fold", "Folds 0 and 2 are empty"),
    ("return [0] * len(groups)", "empty_fold", "Folds 1, 2 and 3 are empty"),
    (INDEX + "return index // -(-len(set(groups)) // k)", "empty_fold", "Fold 3 is empty"),
    (INDEX + "return index // (len(set(groups)) // k)", "too_many_folds", "rows are in 6"),
    (INDEX + "return index % 5", "fold_for_each_group", "we asked for 4"),
    ("return groups", "fold_for_each_group", "makes 5 folds"),
    ("return {g: i % k for i, g in enumerate(set(groups))}", "label_for_each_group", "5 rows"),
    ("return np.arange(len(set(groups))) % k", "label_for_each_group", "9 rows"),
    (INDEX + "return [np.flatnonzero(index % k == fold) for fold in range(k)]", "lists_for_labels", "flat list"),
    (INDEX + "return [i % k if i < 10 else None for i in index]", "row_without_fold", "Row 50"),
    (INDEX + "return np.sort(index % k)", "group_on_both_sides", "Province Sivas"),
]


@pytest.mark.parametrize(("body", "code", "told"), BROKEN)
def test_broken_folds_are_mistakes_that_name_the_group_or_the_fold(body, code, told):
    (finding,) = faults(at_home(group_folds(body), FIELD))
    assert (finding.kind, finding.code) == ("mistake", code)
    assert told in finding.message


def test_the_group_is_named_in_turkish_too():
    (finding,) = faults(marked(group_folds(BROKEN[5][0]), FIELD, "tr"))
    assert finding.message.startswith("Siirt ili iki tarafta birden yer aldı")


@pytest.mark.parametrize(("returned", "code", "told"), [
    ("cross_predict(X, y, np.arange(len(y)) % k, model)", "siblings_in_training", "Siirt sat on both sides"),
    ("cross_predict(X, y, np.random.randint(k, size=len(y)), model)", "siblings_in_training", "Sivas sat"),
    ("cross_predict(X, y, groups, model)", "not_k_rounds", "5 rounds"),
    ("cross_predict(X, y, group_folds(groups, 5), model)", "not_k_rounds", "5 rounds"),
    ("cross_predict(X, y, folds, nearest)", "not_the_models_predictions", "`model`"),
    ("cross_predict(X, y[::-1], folds, model)", "targets_apart", "same mask"),
    ("cross_predict(X, y, folds, model)[np.argsort(folds)]", "predictions_out_of_order", "row order"),
    ("cross_predict(X, y, folds, model).astype(int)", "whole_numbers", "decimals"),
    ("cross_predict(X, y, folds, model) * (folds > 0)", "rows_unexamined", "rows 2 and 3"),
    ("model(X, y, X)", "leak_trained_on", "seen the answer"),
])
def test_new_groups_must_really_be_new(returned, code, told):
    step = f"def predict_new_groups(X, y, groups, k, model):\n    folds = group_folds(groups, k)\n    return {returned}"
    (finding,) = faults(at_home(solved(FIELD, predict_new_groups=step), FIELD))
    assert (finding.function, finding.code) == ("predict_new_groups", code)
    assert told in finding.message
