"""The script that a student leaves with."""

import numpy as np
import pandas as pd
import pytest

from grader.audit.options import Options
from grader.audit.script.run import audit_script
from grader.course.references import apply_edits
from grader.engine.texts import Texts
from grader.handout.project import project_script

OWN_TABLE = 'TABLE = "" => TABLE = "beans.csv" && ["sepal length (cm)", "sepal width (cm)"] => ["su", "ışık", "toprak"]'
LEAK = 'X["usual"] = y.groupby(table["sepal width (cm)"]).transform("mean")'


def audited(folder, code, pool):
    (folder / "my_project.py").write_text(code, encoding="utf-8")
    return audit_script(folder / "my_project.py", Texts("en"), Options(), pool)


@pytest.mark.parametrize("language", ["en", "tr"])
def test_it_is_clean_as_it_stands(tmp_path, pool, language):
    assert audited(tmp_path, project_script(language), pool).verdict == "clean"


@pytest.mark.parametrize("edits", [
    '"petal length (cm)" => "boy" && GROUP = "" => GROUP = "bitki"',
    '"petal length (cm)" => "tür" && CLASS = False => CLASS = True',
], ids=["an amount, by plant", "a class"])
def test_it_is_clean_on_a_turkish_spreadsheet_with_gaps_and_words(tmp_path, pool, edits):
    chance = np.random.default_rng(0)
    table = pd.DataFrame({"su": chance.normal(100, 20, 60), "ışık": chance.normal(6, 1, 60), "bitki": range(60)})
    table["toprak"], table["boy"] = chance.choice(["kum", "kil"], 60), table["su"] / 10 + chance.normal(0, 2, 60)
    table["tür"] = np.where(table["su"] + chance.normal(0, 20, 60) > 100, "sırık", "bodur")
    table.loc[3, "su"] = table.loc[7, "boy"] = np.nan
    table.to_csv(tmp_path / "beans.csv", sep=";", decimal=",", index=False, encoding="utf-8-sig")
    audit = audited(tmp_path, apply_edits(project_script("tr"), f"{OWN_TABLE} && {edits}"), pool)
    assert audit.verdict == "clean", str(audit)


def test_a_leaking_edit_is_caught_at_its_line(tmp_path, pool):
    code = apply_edits(project_script("en"), f"groups = table => {LEAK}\ngroups = table")
    audit = audited(tmp_path, code, pool)
    assert audit.verdict == "leak" and LEAK in str(audit)
