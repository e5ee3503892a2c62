"""The made-up class shows each kind of fault, and one copy."""

from grader.handout.demo import write_class
from grader.similarity import find_similar
from tests.helpers.agreement import assert_agreement
from tests.helpers.programs import course, faults, marked


def test_each_student_has_the_intended_faults_and_only_the_copy_is_flagged(tmp_path):
    write_class(tmp_path, course())
    results = []
    for file in sorted(tmp_path.glob("*/*.py")):
        results.append(marked(file.read_text(encoding="utf-8")))
        results[-1].student = file.parent.name
        assert_agreement(results[-1])
    median_and_zero = [("training_set", "leak"), ("escaped_pots", "mistake")]
    assert {result.student: [(fault.function, fault.kind) for fault in faults(result)] for result in results} == {
        "Ada": [], "Baran": [("training_set", "leak")], "Cem": median_and_zero, "Defne": [("cv_error", "leak")],
        "Ece": [("cross_predict", "leak")], "Fırat": [("cv_error", "mistake")],
        "Gökçe": [("keep_for_training", "mistake")], "Hakan": median_and_zero, "Işıl": [("fit_sloped", "error")],
        "İpek": [("better_line", "mistake"), ("escaped_pots", "mistake")], "Kerem": [("leaky_cv_error", "mistake")],
        "Leyla": [], "Mina": [],
    }
    assert results[0].guesses["afterwards"] == "C" and len(results[0].guesses) == 7
    assert [similar.students for similar in find_similar(results, course())] == [["Cem", "Hakan"]]
