"""The course of a script's audit: survey it, find each evaluation's target, check it, and add the notes."""

import contextlib
import os
import re
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from grader.audit.answers import Answer
from grader.audit.code import read_file
from grader.audit.options import Options
from grader.audit.pool import Pool
from grader.audit.runner import BudgetedRunner, OutOfRuns
from grader.audit.script.checks import cases_of, check
from grader.audit.script.evaluations import Evaluation, evaluations_in
from grader.audit.script.records import Drew, Failure, Plan, Score, Script, Searched, Split
from grader.audit.script.report import ScriptAudit, report
from grader.audit.script.runs import Outcome, Runs
from grader.audit.script.target import Source, Targets
from grader.engine.texts import Texts, Unusable
from grader.worker.messages import Request, Run

_USUAL_RUNS = 30
_SHORTEST_PATIENCE = 30.0
_MOST_GUESSES = 4
_SEVERAL = 3
_SEARCHES_PER_BUDGET = 10
_FILE_NAME = re.compile(r"""["']([^"'\n]{1,200}\.\w{2,7})["']""")


def audit_script(path: Path, texts: Texts, options: Options | None = None, pool: Pool | None = None) -> ScriptAudit:
    work, options = read_file(path), options or Options()
    folder = _folder_for(path.resolve(), work.source, options.root)
    script = Script(path.resolve(), folder, work, options.arguments, options.allow_network, options.confined,
                    options.root)
    with contextlib.ExitStack() as stack:
        pool = pool or stack.enter_context(contextlib.closing(Pool()))
        send = partial(_send_until, time.monotonic() + options.budget, pool)
        label = texts("audit_script.progress") if options.progress else None
        runner = stack.enter_context(contextlib.closing(BudgetedRunner(send, options.runs, label, usual=_USUAL_RUNS)))
        pool.open(script, min(options.timeout, options.budget))
        runs = Runs(runner, Plan(search_seconds=options.budget / _SEARCHES_PER_BUDGET))
        [survey] = runs.outcomes([runs.call()])
        pool.patience = min(pool.patience, max(_SHORTEST_PATIENCE, 30 * pool.last_seconds))
        examination = _Examination(runs, survey, options)
        examination.conduct()
    audit = report(script, examination.evaluations, examination.survey, runner, texts)
    audit.notes += pool.notes(texts)
    if any(each.tried < each.count for each in survey.all(Searched)):
        audit.notes.append(texts("audit_script.notes.long_search"))
    return audit


def _send_until(deadline: float, pool: Pool, request: Request[Any]) -> Any:
    """Slow runs go a few at a time, so that the clock is looked at between them."""
    if time.monotonic() > deadline:
        raise OutOfRuns
    if isinstance(request, Run) and len(request.calls) > pool.size and pool.last_seconds > 1:
        first, rest = Run(request.calls[: pool.size]), Run(request.calls[pool.size :])
        return _send_until(deadline, pool, first) + _send_until(deadline, pool, rest)
    return pool.send(request)


class _Examination:
    def __init__(self, runs: Runs, survey: Outcome, options: Options) -> None:
        self._runs, self._options = runs, options
        self.survey, self.evaluations = survey, evaluations_in(survey)
        self._done: set[Evaluation] = set()

    def conduct(self) -> None:
        with contextlib.suppress(OutOfRuns):
            self._narrow_searches()
            for stage in filter(None, self._stages()):
                self._check_all(stage, self._find_targets(stage))
        if self._options.target and not self.evaluations and self.survey.scores:
            raise Unusable("audit_script.refused.not_scored", name=self._options.target)
        for evaluation in self.evaluations:
            if evaluation not in self._done and not evaluation.is_settled:
                evaluation.give_up("out_of_runs")
        self.evaluations = [each for each in self.evaluations if _is_a_score(each, each is self.evaluations[-1])]
        for at, evaluation in enumerate(self.evaluations):
            self._note_best_of_several(evaluation)
            self._excuse_validation(evaluation, self.evaluations[at + 1 :])
            if failures := self.survey.spoilt(evaluation.scores[-1].key):  # What we ran is not what its owner runs.
                fault, evaluation.score, evaluation.findings = failures[0].fault, None, []
                evaluation.give_up("after_error", failures[0].start, type=fault.type, why=fault.why)

    def _narrow_searches(self) -> None:
        """From now on each search tries only a few of its candidates, unless the script needs them all."""
        if self.evaluations and (searches := {each.key: each for each in self.survey.all(Searched)}):
            [narrowed] = self._runs.outcomes([self._runs.call(searches=searches)])
            if _outline(narrowed) == _outline(self.survey):
                self.survey, self.evaluations = narrowed, evaluations_in(narrowed)
                self._runs.plan = Plan(searches=searches)

    def _stages(self) -> list[list[Evaluation]]:
        """If all the scores may not fit in the time, the early ones go first, in runs that end with them."""
        seconds = {evaluation: evaluation.scores[-1].seconds for evaluation in self.evaluations}
        first = min((seconds[each] for each in seconds if not each.is_guess), default=0)
        quick = max(self._options.budget / (2 * _USUAL_RUNS), 1.2 * first)
        if max(seconds.values(), default=0) <= 2 * quick:
            return [self.evaluations]
        return [[each for each in seconds if (seconds[each] <= quick) == is_quick] for is_quick in (True, False)]

    def _settle_plan(self, stage: list[Evaluation]) -> Outcome:
        """Later runs end with the last score, and leave out the pictures if that changes no score."""
        runs, scores = self._runs, [score for evaluation in stage for score in evaluation.scores]
        plan = partial(
            Plan, frozenset(score.key for score in scores), max(score.key[0][0] for score in scores),
            frozenset(score.site for score in scores if score.site),
            splits={split.key: split for split in self.survey.all(Split)}, searches=runs.plan.searches,
        )
        for skipped in (frozenset(drew.start for drew in self.survey.all(Drew)), frozenset()):
            runs.plan = plan(skipped=skipped)
            [base] = runs.outcomes([runs.call()])
            if all(_equal(score, base.scores.get(score.key)) for score in scores):
                break
        return base

    def _find_targets(self, stage: list[Evaluation]) -> Targets:
        targets = Targets(self._runs, self.survey, self._settle_plan(stage), stage, self._options.target)
        self.evaluations = [each for each in self.evaluations if each not in stage or targets.is_wanted(each)]
        stage = [each for each in stage if each in self.evaluations]
        guesses = [evaluation for evaluation in stage if evaluation.is_guess]
        for evaluation in stage:
            if evaluation not in guesses:
                targets.find(evaluation)
        known = [evaluation.source for evaluation in self.evaluations if evaluation.source]
        for at, evaluation in enumerate(reversed(guesses)):
            targets.find(evaluation, known if known or at >= _MOST_GUESSES else None)
            known += [evaluation.source] if evaluation.source else []
        for evaluation in stage:
            if not evaluation.source:
                evaluation.give_up("rows_unknown" if evaluation.unsteady else "no_target")
        return targets

    def _check_all(self, stage: list[Evaluation], targets: Targets) -> None:
        """The last scores go first, since they are the ones that people report."""
        while waiting := [each for each in stage if each.source and each not in self._done]:
            source = waiting[-1].source
            assert source
            group = [evaluation for evaluation in waiting if _same_source(evaluation.source, source)]
            for evaluation in group:
                evaluation.source = source
            cases = {case.evaluation: case for case in cases_of(self._runs, self.survey, targets, source, group)}
            self._done |= {each for each in group if each not in cases and each.source is source}
            for evaluation, case in reversed(cases.items()):
                check(case, self._options)
                self._done |= {evaluation} if evaluation.source is source else set()

    def _excuse_validation(self, evaluation: Evaluation, later: list[Evaluation]) -> None:
        """Rows that chose a model, which then sat an exam on others, were a validation set."""
        choices = [found for found in evaluation.findings if found.facts.get("advice") in ("tuned", "no_line")]
        if any(_is_held_out_from(each, evaluation) for each in later):
            others = (found for found in evaluation.findings if found not in choices)
            evaluation.findings = [found for found in others if found.code != "best_of"]
        elif choices and any(not each.rows and each.findings[0].code == "out_of_runs" for each in later):
            evaluation.findings = [evaluation.doubt("out_of_runs")]

    def _note_best_of_several(self, evaluation: Evaluation) -> None:
        alike = defaultdict(set)
        for score in evaluation.scores if evaluation.held_out and not evaluation.findings else ():
            alike[evaluation.rows[score.key].tobytes()].add(score.sides[1 - evaluation.truth].tobytes())
        if max(map(len, alike.values()), default=0) >= (2 if evaluation.kind == "search" else _SEVERAL):
            evaluation.note("best_of")


def _is_held_out_from(later: Evaluation, earlier: Evaluation) -> bool:
    if not (later.held_out and later.rows and earlier.rows):
        return False
    used = np.concatenate(list(earlier.rows.values()))
    is_elsewhere = later.source and earlier.source and later.source.column is not earlier.source.column
    return bool(is_elsewhere) or not any(np.isin(rows, used).any() for rows in later.rows.values())


def _is_a_score(evaluation: Evaluation, is_last: bool) -> bool:
    """A comparison by hand counts only once it has behaved like a score."""
    codes = {finding.code for finding in evaluation.findings}
    if evaluation.kind == "by_hand" and evaluation.scores[0].exact is None and not (codes or is_last):
        return False  # It may only make an input for a later score, and to list it as clean would mislead.
    if evaluation.is_guess:
        return not codes & {"no_target", "not_trained", "rows_unknown", "training_score"}
    return evaluation.kind != "by_hand" or not codes & {"no_target", "not_trained"}


def _outline(run: Outcome) -> tuple[list[Any], list[int]]:
    scores = [key for key, score in run.scores.items() if score.kind != "search"]
    return scores, [failure.start for failure in run.all(Failure) if failure.spoils or failure.scores]


def _same_source(one: Source | None, other: Source) -> bool:
    return bool(one and (one.column, one.steady, one.late) == (other.column, other.steady, other.late))


def _equal(score: Score, other: Score | None) -> bool:
    return bool(other and all(Answer(score.sides[at]).same(Answer(other.sides[at])) for at in (0, 1)))


def _folder_for(path: Path, code: str, root: Path | None) -> Path:
    """The script's own, unless its files are found from an outer one, as with `python src/train.py`."""
    names = _FILE_NAME.findall(code)
    return max((path.parent, root or Path.cwd()), key=lambda at: sum(os.path.exists(at / name) for name in names))
