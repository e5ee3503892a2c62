"""The course of a script's audit: survey it, find each evaluation's target and rows, probe them, and add the notes."""

import contextlib
import itertools
import os
import re
from collections import defaultdict
from functools import cache, partial
from pathlib import Path

import numpy as np

from grader.audit.answers import Answer
from grader.audit.code import read_file
from grader.audit.options import Options
from grader.audit.runner import FEWEST_RUNS, BudgetedRunner, OutOfRuns
from grader.audit.script.causes import Causes
from grader.audit.script.chosen_rows import Passage, chosen_rows, may_become
from grader.audit.script.evaluations import Evaluation, evaluations_in
from grader.audit.script.exams import Role
from grader.audit.script.pool import Pool
from grader.audit.script.records import Drew, Plan, Score, Script, Split
from grader.audit.script.report import ScriptAudit, report
from grader.audit.script.runs import Runs
from grader.audit.script.search import ScriptSearch
from grader.audit.script.target import Source, Targets
from grader.engine.texts import Texts, Unusable

_USUAL_RUNS = 30
_SHORTEST_PATIENCE = 30.0
_MOST_GUESSES = 4
_SEVERAL = 3
_FILE_NAME = re.compile(r"""["']([^"'\n]{1,200}\.\w{2,7})["']""")


def audit_script(
    path: Path, texts: Texts, options: Options = Options(), pool: Pool | None = None,  # noqa: B008  (It is frozen.)
) -> ScriptAudit:
    target, runs, progress = options.target, options.runs, options.progress
    seconds = min(options.timeout, options.budget)
    if runs is not None and runs < FEWEST_RUNS:
        raise Unusable("audit.refused.runs", fewest=FEWEST_RUNS)
    work = read_file(path)
    script = Script(path.resolve(), _folder_for(path.resolve(), work.source), work)
    with contextlib.ExitStack() as stack:
        pool = pool or stack.enter_context(contextlib.closing(Pool()))
        label = texts("audit_script.progress") if progress else None
        runner = BudgetedRunner(pool.send, runs, label, usual=_USUAL_RUNS)
        stack.callback(runner.close)
        pool.open(script, seconds)
        course = _Course(Runs(runner), work.source)
        if course.evaluations:
            course.settle_plan()
            runner.settle(pool.last_seconds / pool.size, fewest=2 * _USUAL_RUNS)
            pool.patience = min(seconds, max(_SHORTEST_PATIENCE, 30 * pool.last_seconds))
            course.examine(target)
    return report(script, course.evaluations, course.survey, runner, texts)


class _Course:
    def __init__(self, runs: Runs, code: str) -> None:
        self._runs, self._code = runs, code
        [self.survey] = runs.outcomes([runs.call()])
        self.evaluations = evaluations_in(self.survey, code)
        self._chosen_rows = cache(partial(chosen_rows, runs))

    def settle_plan(self) -> None:
        """Later runs end with the last score, and leave out the pictures if that changes no score."""
        runs, scores = self._runs, [score for evaluation in self.evaluations for score in evaluation.scores]
        plan = partial(
            Plan, frozenset(score.key for score in scores), max(score.key[0][0] for score in scores),
            frozenset(score.site for score in scores if score.site),
            splits={split.key: split for split in self.survey.all(Split)},
        )
        for skipped in (frozenset(drew.start for drew in self.survey.all(Drew)), frozenset()):
            runs.plan = plan(skipped=skipped)
            [self._base] = runs.outcomes([runs.call()])
            if all(_equal(score, self._base.scores.get(score.key)) for score in scores):
                return

    def examine(self, named: str | None) -> None:
        targets = Targets(self._runs, self.survey, self._base, named)
        self.evaluations = list(filter(targets.is_wanted, self.evaluations))
        if not self.evaluations:
            raise Unusable("audit_script.refused.not_scored", name=named)
        waiting = list(self.evaluations)
        with contextlib.suppress(OutOfRuns):
            self._find_targets(targets)
            waiting = [evaluation for evaluation in self.evaluations if evaluation.source]
            while waiting:
                source = waiting[0].source
                assert source
                group = [evaluation for evaluation in waiting if _same_source(evaluation.source, source)]
                for evaluation in group:
                    evaluation.source = source
                self._examine(targets, source, group)
                waiting = [evaluation for evaluation in waiting if evaluation.source is not source]
        for evaluation in waiting:
            if not evaluation.is_settled and (evaluation.held_out or not evaluation.findings):
                evaluation.give_up("out_of_runs")
        self.evaluations = list(filter(_is_a_score, self.evaluations))
        for evaluation in self.evaluations:
            self._excuse_validation(evaluation)
            self._doubt_if_spoilt(evaluation)
        self._note_best_of_several()

    def _find_targets(self, targets: Targets) -> None:
        guesses = [evaluation for evaluation in self.evaluations if evaluation.is_guess]
        for evaluation in self.evaluations:
            if evaluation not in guesses:
                targets.find(evaluation)
        known = [evaluation.source for evaluation in self.evaluations if evaluation.source]
        for at, evaluation in enumerate(reversed(guesses)):
            targets.find(evaluation, known if known or at >= _MOST_GUESSES else None)
            known += [evaluation.source] if evaluation.source else []
        for evaluation in self.evaluations:
            if not evaluation.source:
                evaluation.give_up("rows_unknown" if evaluation.unsteady else "no_target")

    def _examine(self, targets: Targets, source: Source, group: list[Evaluation]) -> None:
        search = ScriptSearch(self._runs, Causes(self._code, self.survey, targets, source, group))
        exams = search.find_exams()
        for evaluation, its in exams.items():
            if its[0].role >= Role.HELD_OUT:
                self._ask_who_chose_the_rows(evaluation, source, targets.as_split(source, evaluation))
        search.probe_parents(exams)
        search.probe(exams)
        for evaluation in group:
            search.make_sure(evaluation)

    def _ask_who_chose_the_rows(self, evaluation: Evaluation, source: Source, as_split: Source) -> None:
        is_the_exam = all(len(rows) == len(source.data.y) for rows in evaluation.rows.values())
        is_the_exam &= not any(self._base.scores[key].rounds[1:] for key in evaluation.rows)
        unscaled = [each for each in evaluation.unsteady if len(each.data.y) == len(source.data.y)][:1]
        asked = (
            self._chosen_rows(passage) for later in (source, as_split, *unscaled)
            if (passage := _passage_to(later, evaluation, is_the_exam))
        )
        if found := next(filter(None, asked), None):
            evaluation.findings.append(found)
        elif is_the_exam and self._was_split_off(source, evaluation.descends):
            evaluation.give_up("found_too_late", source.column.line)  # a leak would lie before it

    def _was_split_off(self, source: Source, by_hand: bool) -> bool:
        """Or else the exam has a table of its own."""
        splits, size = self.survey.all(Split), len(source.data.y)
        if source.column.loaded:
            return any(source.column.line in split.key[0] for split in splits)
        return by_hand or any(len(exam) == size for split in splits for _, exam in split.rounds)

    def _excuse_validation(self, evaluation: Evaluation) -> None:
        """Rows that tuned a model, which then sat a clean exam on others, were a validation set."""
        fit = evaluation.scores[0].fit
        if fit and any(
            other.scores[0].fit == fit and not other.is_settled and _is_held_out_from(other, evaluation)
            for other in self.evaluations[self.evaluations.index(evaluation) + 1 :]
        ):
            evaluation.findings = [found for found in evaluation.findings if found.facts.get("advice") != "learnt"]

    def _doubt_if_spoilt(self, evaluation: Evaluation) -> None:
        """What we ran is not what its owner runs."""
        if failures := self.survey.spoilt(evaluation.scores[-1].key):
            fault = failures[0].fault
            evaluation.findings.clear()
            evaluation.give_up("after_error", failures[0].start, type=fault.type, why=fault.why)

    def _note_best_of_several(self) -> None:
        for at, evaluation in enumerate(self.evaluations):
            alike = defaultdict(set)
            for score in evaluation.scores if evaluation.held_out and not evaluation.findings else ():
                alike[evaluation.rows[score.key].tobytes()].add(score.sides[1 - evaluation.truth].tobytes())
            if max(map(len, alike.values()), default=0) >= (2 if evaluation.kind == "search" else _SEVERAL):
                evaluation.note("best_of")
            if any(_is_held_out_from(later, evaluation) for later in self.evaluations[at + 1 :]):
                evaluation.findings = [finding for finding in evaluation.findings if finding.code != "best_of"]


def _is_held_out_from(later: Evaluation, earlier: Evaluation) -> bool:
    if not (later.held_out and later.rows and earlier.rows):
        return False
    used = np.concatenate(list(earlier.rows.values()))
    is_elsewhere = later.source and earlier.source and later.source.column is not earlier.source.column
    return bool(is_elsewhere) or not any(np.isin(rows, used).any() for rows in later.rows.values())


def _passage_to(later: Source, evaluation: Evaluation, is_the_exam: bool) -> Passage | None:
    before = list(itertools.takewhile(lambda source: source is not later, evaluation.unsteady))
    earlier = next((source for source in reversed(before) if may_become(source, later)), None)
    made = [address for address in later.column.addresses if address[0][0] <= evaluation.lines[0]]
    arrival = max(made, key=lambda address: address[0][0], default=later.column.addresses[0])
    predictions = evaluation.scores[0].sides[1 - evaluation.truth]
    is_regression = predictions.shape[1] == 1 and bool((predictions % 1).any())
    return Passage(earlier, later, arrival, is_the_exam, is_regression) if earlier else None


def _is_a_score(evaluation: Evaluation) -> bool:
    """A comparison by hand counts only once it has behaved like a score."""
    codes = {finding.code for finding in evaluation.findings}
    if evaluation.is_guess:
        return not codes & {"no_target", "not_trained", "rows_unknown", "training_score"}
    return evaluation.kind != "by_hand" or not codes & {"no_target", "not_trained"}


def _same_source(one: Source | None, other: Source) -> bool:
    return bool(one and (one.column, one.steady, one.late) == (other.column, other.steady, other.late))


def _equal(score: Score, other: Score | None) -> bool:
    return bool(other and all(Answer(score.sides[at]).same(Answer(other.sides[at])) for at in (0, 1)))


def _folder_for(path: Path, code: str) -> Path:
    """The script's own, unless its files are found from the current folder, as with `python src/train.py`."""
    names = _FILE_NAME.findall(code)
    return max((path.parent, Path.cwd()), key=lambda folder: sum(os.path.exists(folder / name) for name in names))
