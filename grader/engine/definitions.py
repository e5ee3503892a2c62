"""Findings about a function or an import that never came to be defined, so that no step could use it."""

import re

from grader.engine.diagnosis import fault_finding, syntax_finding
from grader.engine.results import Finding
from grader.engine.session import WorkerSession
from grader.worker.messages import Broken

_UNKNOWN_NAME = re.compile(r"name '(\w+)' is not defined")


def broken_finding(broken: Broken) -> Finding:
    if broken.sign in ("misnamed", "indented"):
        return Finding("mistake", broken.sign, broken.name or "", broken.line, {"found": broken.why})
    return syntax_finding(broken)


def failed_definition(finding: Finding, session: WorkerSession) -> Finding | None:
    """If a name is unknown because the statement that defines it stopped with an error, that error is the fault."""
    if finding.facts.get("type") != "NameError" or not (unknown := _UNKNOWN_NAME.match(finding.facts["why"])):
        return None
    definitions = session.outline.definitions
    definition = definitions.get(unknown[1]) or definitions.get("*")
    for line, fault in session.worker.top_level.raised or []:
        if definition and definition.line == line:
            found = fault_finding(fault, session, None)
            found.line = found.line or line
            return found
    return None
