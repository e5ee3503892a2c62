"""The audit as one Python call. The function runs in the caller's process, since it may exist nowhere else."""

import os
from collections.abc import Callable
from typing import Any

from grader.audit.bench import Bench
from grader.audit.conduct import conduct
from grader.audit.data import Task, prepare
from grader.audit.sources import Sources
from grader.audit.subject import Subject
from grader.audit.verdict import Audit
from grader.engine.words import LANGUAGES, Unusable, Words


def audit(
    function: Callable[..., Any], X: Any, y: Any, *, task: Task | None = None, folds: Any = None, groups: Any = None,
    runs: int | None = None, lang: str = "en", progress: bool = True,
) -> Audit:
    """Probe `function(X, y, folds)`, which returns one held-out prediction per row, for a look at the target.

    The answer is true only when it is clean, so `assert audit(predict, X, y)` is a test.

    task: "regression" or "classes". By default text, or a few whole numbers, are classes.
    folds: your own fold for each row. By default five are dealt.
    groups: each row's group, such as its patient. With `folds`, the answer says whether they split a group.
    runs: the most times that the function is run. By default 200, or fewer if it is slow.
    lang: "en" or "tr".
    """
    if lang not in LANGUAGES:
        raise Unusable("audit.refused.language", language=lang)
    if not callable(function):
        raise Unusable("audit.refused.not_callable", type=type(function).__name__)
    words, data = Words(lang), prepare(X, y, task, folds, groups)
    bench = Bench(Subject(function, data, Sources()).answer, runs, words("audit.progress") if progress else None)
    name = getattr(getattr(function, "func", function), "__name__", type(function).__name__)
    result = conduct(name, bench, data, words)
    if not result and "PYTEST_CURRENT_TEST" in os.environ:
        print(result)  # pytest shows this, whole, with the failed test
    return result
