"""What each study claims, beside what it gives on new pots. The figures come from the file's own `try_study`."""

from collections.abc import Iterator

from grader.engine.calls import Call, Own
from grader.engine.costs import Figure
from grader.engine.exhibits import Facts, Picture, PictureSession, numbers
from grader.engine.session import WorkerSession
from grader.workshops.find_the_leak.probes import PROBES
from grader.workshops.find_the_leak.suspects import suspects
from grader.workshops.find_the_leak.tables import TABLES


def exhibit(session: PictureSession) -> Facts:
    pictures = [Picture("errors", study, _errors) for study in PROBES]
    return {"pictures": session.draw([*pictures, Picture("verdicts", "looks_at_target", _verdicts)])}


def cost(study: str, session: WorkerSession) -> Iterator[Figure]:
    claimed, real = numbers(session.value("try_study", study=Own(study)), 2)
    yield Figure("claimed", claimed, facts={"real": real})


def _errors(session: PictureSession, study: str) -> Facts:
    claimed, real = numbers(session.answer("try_study", study=Own(study)), 2, low=0)
    return {"claimed": claimed, "real": real}


def _verdicts(session: PictureSession, function: str) -> Facts:
    """For the honest suspects and for the leaking ones, whether the student's experiment got each right."""
    cases = list(suspects(TABLES[0]))
    replies = session.replies([Call(function, case.args) for case in cases])
    right: dict[str, list[bool]] = {"honest": [], "leaking": []}
    for case, reply in zip(cases, replies, strict=True):
        right["leaking" if case.leak else "honest"].append(reply.value == bool(case.leak))
    return right
