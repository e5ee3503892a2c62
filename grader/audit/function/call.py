"""The audit as one Python call. The function runs in the caller's process, since it may exist nowhere else."""

import os
from collections.abc import Callable
from typing import Any

from grader.audit.data import Task, prepare
from grader.audit.function.audited import AuditedFunction
from grader.audit.function.run import run_audit
from grader.audit.function.sources import Sources
from grader.audit.runner import BudgetedRunner
from grader.audit.verdict import Audit
from grader.engine.texts import LANGUAGES, Texts, Unusable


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
    texts, data = Texts(lang), prepare(X, y, task, folds, groups)
    audited = AuditedFunction(function, data, Sources())
    runner = BudgetedRunner(audited.answer, runs, texts("audit.progress") if progress else None)
    name = getattr(getattr(function, "func", function), "__name__", type(function).__name__)
    result = run_audit(name, runner, data, texts)
    if not result and "PYTEST_CURRENT_TEST" in os.environ:
        print(result)  # pytest shows this, whole, with the failed test
    return result
