"""A student's attempts and the teacher's decisions, in words."""

from datetime import datetime

from grader.engine.texts import Texts
from grader.gradebook.marks.term import Term
from grader.gradebook.people.person import Person
from grader.gradebook.store.records import Decision, File


def history(term: Term, person: Person | None, texts: Texts) -> list[str]:
    """Without a person: every decision but the marks typed into the sheet."""
    if not person:
        return [decision_text(decision, term, texts) for decision in term.decisions if decision.kind != "answer"]
    owned = [file for (owner, _), files in term.owned.items() if owner is person for file in files]
    ids = {file.id for file in owned}
    ids.update(file_id for file_id, verdict in term.people.verdicts.items() if person in verdict.names.values())
    own = {decision.id for decision in term.decisions if ids.intersection(decision.files)
           or any(term.people.person_of(who) is person for who in decision.who)}
    decisions = [decision for decision in term.decisions if own & {decision.id, decision.replaces}]
    return [*(_attempt_text(file, person, term, texts) for file in owned),
            *(decision_text(decision, term, texts) for decision in decisions)]


def decision_text(decision: Decision, term: Term, texts: Texts) -> str:
    evidence = term.people.evidence
    paths = list(dict.fromkeys(evidence[file_id].entry.path for file_id in decision.files if file_id in evidence))
    names = [who.name or who.number or who.login for who in decision.who]
    undoes = next((other.number for other in term.decisions if other.id == decision.replaces), None)
    until = decision.until and _clock(decision.until)
    key = f"teacher.history.kinds.{decision.kind}"
    what = texts(key, d=decision, paths=paths, names=names, undoes=undoes, until=until)
    if decision.workshop and names:
        what = f"{names[0]}, {what}"
    is_undone = any(other.kind == "undo" and other.replaces == decision.id for other in term.decisions)
    time = _clock(datetime.fromisoformat(decision.time))
    return texts("teacher.history.decision", number=decision.number, time=time, what=what, undone=is_undone)


def describe(file: File) -> str:
    return f"{_clock(datetime.fromisoformat(file.arrival.time))}  {file.arrival.name}: {file.path}"


def _attempt_text(file: File, person: Person, term: Term, texts: Texts) -> str:
    standing, outcome = term.standings.get((person, file.workshop)), term.outcome(file)
    attempt = next((each for each in standing.attempts if each.file.digest == file.digest), None) if standing else None
    facts = {
        "counts": standing and term.counted(standing).file is file,
        "again": next(each for each in term.owned[person, file.workshop] if each.digest == file.digest) is not file,
        "late": attempt and attempt.file is file and attempt.days_late,
        "withdrawn": not attempt,
        "untouched": outcome.is_untouched,
    }
    notes = [texts(f"teacher.history.{fact}", value=value) for fact, value in facts.items() if value]
    return texts("teacher.history.attempt", file=file, where=describe(file), notes=notes, score=outcome.score)


def _clock(moment: datetime) -> str:
    return moment.astimezone().strftime("%Y-%m-%d %H:%M")
