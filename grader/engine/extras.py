"""What a result shows beside its verdicts: remarks, the cost of a leak, and the facts for the pictures."""

from typing import Any

from grader.engine.costs import OwnCode, cost_of
from grader.engine.exhibits import PictureSession
from grader.engine.results import Finding
from grader.engine.session import WorkerSession
from grader.engine.suite import CheckSuite
from grader.engine.tasks import load_checks
from grader.engine.verdicts import Verdict


def explain_further(function: str, verdicts: dict[str, Verdict], suite: CheckSuite, session: WorkerSession) -> None:
    task, verdict = suite.public[function].task, verdicts[function]
    if verdict.status == "passed" and task.remark:
        verdict.remark = task.remark(session.using(verdict.stand_ins))
    elif verdict.status == "passed" and verdict.gave_list:
        if users := [name for name in task.array_for if name in verdicts and _may_trip_on_a_list(verdicts[name])]:
            line = session.outline.definitions[function].answers_at
            verdict.remark = Finding("advice", "gives_list", line=line, facts={"users": users})
    elif verdict.diagnosis and verdict.is_leak and task.cost:
        facts = verdict.diagnosis.finding.facts
        measured: Any = task.cost(OwnCode.of(session, function))
        if isinstance(measured, dict):  # A teacher's own workshop may give its message's facts itself.
            facts.update(measured)
        else:
            facts["cost"] = cost_of(measured, function, suite, session)


def _may_trip_on_a_list(verdict: Verdict) -> bool:
    cause = verdict.diagnosis.finding.facts.get("cause") if verdict.diagnosis else None
    return verdict.status == "todo" or bool(cause and cause["code"] == "list_for_array")


def exhibit_of(suite: CheckSuite, verdicts: dict[str, Verdict], session: WorkerSession) -> dict[str, object]:
    exhibit = getattr(load_checks(suite.workshop.folder), "exhibit", None)
    if not exhibit or all(verdict.status == "todo" for verdict in verdicts.values()):
        return {}
    return exhibit(PictureSession(session.worker, faulty=session.faulty, verdicts=verdicts)) or {}
