"""A study is a step that is handed out as somebody else's finished code, to be judged and perhaps mended."""

import re

from grader.engine.session import WorkerSession

_NOT_CODE = re.compile(r'""".*?"""|#[^\n]*|\s', re.DOTALL)


def is_unopened(function: str, handed_out: str, session: WorkerSession) -> bool:
    """Whether the student has neither guessed nor changed its code."""
    definition, source = session.outline.definitions[function], session.work.source
    if definition.replaces or function in session.work.guesses:
        return False
    own = "\n".join(source.split("\n")[definition.line - 1 : definition.end])
    return _NOT_CODE.sub("", own) == _NOT_CODE.sub("", handed_out)
