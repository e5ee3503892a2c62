"""Did the same row reach both the training and the exam?"""

import numpy as np

from grader.audit.cost import Marked, ranks
from grader.audit.script.case import Case
from grader.audit.script.dealing import dealt_again
from grader.audit.script.records import Step
from grader.audit.script.target import Vector
from grader.engine.results import Finding

_CLEARLY = 3  # standard errors
_FEW = 0.05  # A smaller share of copies can hardly move a score.


def copied_by_the_script(case: Case) -> Finding | None:
    """Blames the first column that holds a row twice, and from which the exam is drawn."""
    exam = np.concatenate([each.rows for each in case.exams])
    copying = (
        column for column, rows in case.lineage.items()
        if len(np.unique(rows)) < len(rows) and np.isin(exam, rows).all() and len(rows) > len(case.exams[0].rows)
        and column.line <= case.evaluation.lines[-1]
    )
    own_numbers = np.arange(len(case.source.data.y))
    if not (column := next(copying, None)) or not (has_twin := _has_twin(case, own_numbers)).any():
        return None
    again = dealt_again(case, own_numbers, "copies_apart")
    facts = {"count": int(has_twin.sum()), "exam": len(has_twin), **(again[1] if again else {})}
    return Finding("leak", "copied", line=column.line, facts=facts)


def copies_in_the_table(case: Case) -> Finding | None:
    """A leak where the rows that have no copy in training score clearly worse."""
    data = case.source.data
    columns = [Vector(column.values).numbers[data.rows] for column in case.targets.table(case.source)]
    columns = [values for values in columns if not (np.diff(np.sort(values)) == 1).all()]  # That only numbers the rows.
    if not columns:
        return None
    inputs = _numbered(columns)
    is_alike = _has_twin(case, inputs, other_rows_only=True)
    targets_of = np.bincount(inputs[np.unique(_numbered([inputs, data.y]), return_index=True)[1]])
    is_copy = is_alike & (targets_of[inputs[np.concatenate([exam.rows for exam in case.exams])]] == 1)
    is_simulated = case.targets.is_made_up(case.source) and any(step.drew for step in case.survey.all(Step))
    if not is_copy.any() or is_simulated:
        return None
    parts = case.marked(case.base, whole=False)
    truth, predictions = np.vstack([part.truth for part in parts]), np.vstack([part.predictions for part in parts])
    marked = Marked(truth, predictions, parts[0].classes)
    facts = {"count": int(is_copy.sum()), "exam": len(is_copy)}
    are_most = 2 * is_copy.sum() > len(is_copy)
    # Rows that are alike by chance, as in a table of a few kinds, disagree about as often as a model errs.
    errs = 1 if are_most or not marked.names_classes else marked.losses[~is_alike].sum() / max((~is_alike).sum(), 1)
    if 10 * (is_alike & ~is_copy).sum() > errs * is_alike.sum():
        return None
    if are_most and (again := dealt_again(case, inputs, "copies_apart")) and again[0] > 1:
        return Finding("leak", "twins", line=case.split_line(), facts=facts | again[1])
    if _worse_by(~is_alike, marked.losses) > _CLEARLY:
        facts |= case.cost([marked.take(~is_alike)], "others")
        return Finding("leak", "twins", line=case.split_line(), facts=facts)
    might_matter = is_copy.mean() > _FEW and _worse_by(~is_alike, marked.losses) > 0
    return case.evaluation.doubt("some_twins", case.split_line(), **facts) if are_most or might_matter else None


def _has_twin(case: Case, identities: np.ndarray, other_rows_only: bool = False) -> np.ndarray:
    """For each row of each exam."""
    trained = case.trained() or [np.empty(0, dtype=int)] * len(case.exams)
    pairs = list(zip(case.exams, trained, strict=True))
    if other_rows_only:
        pairs = [(exam, np.setdiff1d(rows, exam.rows)) for exam, rows in pairs]
    return np.concatenate([np.isin(identities[exam.rows], identities[rows]) for exam, rows in pairs])


def _numbered(columns: list[np.ndarray]) -> np.ndarray:
    """Equal rows get the same number."""
    return np.unique(np.nan_to_num(columns, nan=np.inf).T, axis=0, return_inverse=True)[1].ravel()


def _worse_by(rows: np.ndarray, losses: np.ndarray) -> float:
    """In standard errors. It goes by the losses' ranks, so that one wild error cannot decide it."""
    if rows.all() or not rows.any() or not np.ptp(losses):
        return 0
    rank = ranks(losses)
    return (rank[rows].mean() - rank[~rows].mean()) / (rank.std() * np.sqrt(1 / rows.sum() + 1 / (~rows).sum()))
