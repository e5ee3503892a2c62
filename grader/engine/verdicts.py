"""Decides each function's share of its points: follow-through and hidden tables at marking, waiting at home."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from grader.engine.case_run import CaseRun
from grader.engine.diagnosis import Diagnosis, broken_finding, diagnose, diagnose_hidden
from grader.engine.pinpoint import pinpoint
from grader.engine.results import Finding, Status
from grader.engine.session import StandIns, WorkerHandle, WorkerSession
from grader.engine.studies import is_unopened
from grader.engine.suite import CheckSuite


@dataclass
class Verdict:
    status: Status
    share: float = 0
    diagnosis: Diagnosis | None = None
    waiting_for: str | None = None  # an earlier function
    stand_ins: StandIns = field(default_factory=dict)  # the references that it was judged with
    printed: str = ""
    remark: Finding | None = None
    gave_list: bool = False  # some of its answers were not numpy arrays

    @property
    def is_leak(self) -> bool:
        return bool(self.diagnosis and self.diagnosis.finding.kind == "leak")

    @property
    def is_costly(self) -> bool:
        return bool(self.diagnosis and self.diagnosis.is_costly)


class Judge:
    """Takes the functions in the order of the steps, and remembers how the earlier ones did."""

    def __init__(self, suite: CheckSuite, session: WorkerSession, hidden_worker: WorkerHandle | None) -> None:
        """Without a `hidden_worker`, the hidden tables are taken to agree until `deferred_checks_pass` is asked."""
        self._suite, self._hidden_worker = suite, hidden_worker
        self._deferred: list[Callable[[], bool]] = []
        self._worked_around: set[str] = set()  # wrong functions whose fault a later one makes up for
        self.session = session  # It knows the verdicts so far.
        self.verdicts: dict[str, Verdict] = {}

    def record(self, function: str, verdict: Verdict) -> None:
        self.verdicts[function], session = verdict, self.session
        if verdict.status != "passed":
            self.session = replace(session, faulty=session.faulty | {function})
            if verdict.status == "failed":  # It may have damaged the file's tables.
                session.reload_next_time()
        elif self._suite.references and not session.outline.reach(function) & session.faulty:
            self.session = replace(session, proven={**session.proven, function: self._suite.references[function]})

    def judge(self, function: str) -> Verdict:
        outline = self.session.outline
        if not self._is_written(function):
            return Verdict("todo")
        if not self._is_begun(function):
            return self._left_alone(function)
        if broken := outline.definitions[function].broken:
            return Verdict("failed", diagnosis=Diagnosis(broken_finding(broken)))
        reach = outline.reach(function) & self.session.faulty
        used = [name for name in self.verdicts if name in reach]
        return self._with_follow_through(function, used) if self._suite.references else self._at_home(function, used)

    def explain(self) -> None:
        """Looks for each fault's line, once every verdict is in. A helper that a right step uses is not suspected."""
        outline = self.session.outline
        cleared = set(self.session.contract).union(
            *(outline.reach(name) for name, verdict in self.verdicts.items() if verdict.status == "passed")
        )
        for function, verdict in self.verdicts.items():
            if verdict.diagnosis and not verdict.is_costly:
                with contextlib.suppress(Exception):  # The line is an extra, and must not cost the marks.
                    helpers = sorted(outline.reach(function) - cleared - set(self._suite.public[function].task.given))
                    pinpoint(verdict.diagnosis, self.session.using(verdict.stand_ins), helpers)
                self.session.reload_next_time()

    def deferred_checks_pass(self) -> bool:
        """Shows hidden tables to the public worker, so nothing that it says afterwards may reach the student."""
        return all(check() for check in self._deferred)

    def _is_written(self, function: str) -> bool:
        return not (self.session.outline.is_todo(function) or function in self.session.worker.top_level.variables)

    def _is_begun(self, function: str) -> bool:
        study = self._suite.public[function].study
        return self._is_written(function) and not (study and is_unopened(function, study, self.session))

    def _left_alone(self, study: str) -> Verdict:
        """To leave an honest study and go on to a later step is a right answer, with or without a guess."""
        functions = list(self._suite.public)
        has_gone_on = any(map(self._is_begun, functions[functions.index(study) + 1 :]))
        # At home, a tick would tell a student who has only jumped ahead which studies are honest.
        may_tell = self._suite.references or all(verdict.status != "todo" for verdict in self.verdicts.values())
        if has_gone_on and may_tell:
            verdict = self._attempt(study, {}, explain=False)
            if verdict.status == "passed":
                return verdict
        return Verdict("todo")

    def _at_home(self, function: str, used: list[str]) -> Verdict:
        if not any(self.verdicts[name].is_costly for name in used):
            verdict = self._attempt(function, {}, explain=not used)
            if verdict.status == "passed" or not used:
                return verdict
        return Verdict("failed", waiting_for=used[0])

    def _with_follow_through(self, function: str, used: list[str]) -> Verdict:
        faulty = sorted(self.session.faulty)
        best = self._attempt(function, {name: self._suite.references[name] for name in faulty})
        if best.status == "passed" or best.is_leak or best.is_costly or not used:
            return best
        for stand_ins in self._second_chances(faulty, used):
            verdict = self._attempt(function, stand_ins, explain=False)
            if verdict.status == "passed":
                self._worked_around.update(set(used) - set(stand_ins))
                return verdict
        # Code that was written for lists may break on a reference's arrays before it shows its real fault.
        if best.diagnosis and best.diagnosis.finding.code == "exception":
            verdict = self._attempt(function, {name: self._suite.list_references[name] for name in faulty})
            if verdict.diagnosis and verdict.diagnosis.finding.code != "exception":
                return verdict
        return best

    def _second_chances(self, faulty: list[str], used: list[str]) -> Iterator[StandIns]:
        """Other stand-ins to try: references that give lists, and then the student's own wrong functions left in."""
        yield {name: self._suite.list_references[name] for name in faulty}
        runnable = {name for name in used if self.verdicts[name].status != "todo" and not self.verdicts[name].is_costly}
        for own in dict.fromkeys([frozenset(runnable & self._worked_around), frozenset(runnable)]):
            if own:
                yield {name: self._suite.references[name] for name in faulty if name not in own}

    def _attempt(self, function: str, stand_ins: StandIns, explain: bool = True) -> Verdict:
        session = replace(self.session.using(stand_ins), given=self._suite.public[function].task.given)
        run = CaseRun(self._suite.public[function], session, self._suite.course.tolerance)
        if not (explain or run.flawless):
            return Verdict("failed")
        diagnosis = diagnose(run, session)
        printed = run.answers[0].reply.printed if run.answers else ""
        if diagnosis:
            verdict = Verdict("failed", 0.5 if diagnosis.near else 0, diagnosis, stand_ins=stand_ins, printed=printed)
        else:
            verdict = Verdict("passed", 1, stand_ins=stand_ins, printed=printed)
        verdict.gave_list = not all(answer.reply.is_array for answer in run.answers)
        may_earn = verdict.share > 0 or (run.lesson_right and not verdict.is_leak)
        return self._with_hidden_tables(function, verdict, session) if may_earn else verdict

    def _with_hidden_tables(self, function: str, verdict: Verdict, session: WorkerSession) -> Verdict:
        """Every share of a mark rests on the hidden tables, since the public answers can be learnt by heart."""
        if not (hidden := self._suite.hidden.get(function)):
            return verdict
        diagnosis, tolerance = verdict.diagnosis, self._suite.course.tolerance
        slip = diagnosis.finding.code if diagnosis else None  # It is read now, because `explain` may rename it.

        def bears_out(run: CaseRun) -> bool:
            return run.has_only_slip(slip) if slip else run.flawless

        def changes_nothing() -> bool:
            run = CaseRun(hidden, session, tolerance)
            return bears_out(run) if verdict.share else not run.mostly_right

        if not self._hidden_worker:
            self._deferred.append(changes_nothing)
            return verdict
        run = CaseRun(hidden, replace(session, worker=self._hidden_worker), tolerance)
        if verdict.share and bears_out(run):
            return verdict
        diagnosis = diagnosis or diagnose_hidden(run, session)
        return replace(verdict, status="failed", share=0.5 if run.mostly_right else 0, diagnosis=diagnosis)
