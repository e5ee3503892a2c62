"""Every labelled program gets its verdict, and every leak a marked line."""

import json

import pytest

from grader.engine.texts import LANGUAGES
from tests.helpers.audited import audited
from tests.helpers.programs import EXAMPLES, read_example
from tests.helpers.sampling import sampled

PROGRAMS = sorted(EXAMPLES.glob("audit*/*.py"))
SAW_INPUTS = {"clean_scaler_pca": "StandardScaler", "clean_probability_matrix": "SimpleImputer"}
ESCAPES = ("_filter", "undersampling_first", "drops_rare_classes", "fixed_price_limit")
REASONS = {
    "unrepeatable": ("unseeded", "random"),
    "own_folds": ("own_folds", "overwrites_folds", "leave_one_out", "counts_folds_only"),
    "other_folds": ("shuffles_without_folds",),
    "wrong_order": ("order", "sorted"),
    "wrong_length": ("returns_scores",),
    "rounding": ("scaled_target_tree",),
}


@pytest.mark.parametrize("path", sampled(PROGRAMS, every=20), ids=lambda path: path.stem)
def test_example(path, tmp_path):
    example = read_example(path)
    language = LANGUAGES[PROGRAMS.index(path) % 2]
    # To save time, honest scikit-learn programs stop after two of the five turns through every kind of probe.
    slow = example.labels["expect"] == "clean" and "sklearn" in example.source and example.name not in SAW_INPUTS
    result = audited(example.source, tmp_path, example.labels["table"], lang=language, runs=50 if slow else None)
    assert result.verdict in example.labels["expect"].split(" or "), str(result)
    json.dumps(result.to_data(), allow_nan=False)
    if result.verdict == "clean":
        notes = [finding.source for finding in result.findings]
        assert len(notes) == (example.name in SAW_INPUTS) and all(SAW_INPUTS[example.name] in note for note in notes)
        return
    (finding,) = result.findings
    if result.verdict == "leak":
        assert finding.line in example.marked_lines, str(result)
        assert finding.source == example.source.split("\n")[finding.line - 1].strip()
        assert finding.code.startswith("escaped") == example.name.endswith(ESCAPES)
    else:
        assert any(word in example.name for word in REASONS[finding.code]), str(result)
