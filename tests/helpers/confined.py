"""Runs snippets in the sandbox that `BESKAT_SANDBOX` names."""

from grader.engine.calls import Call
from grader.engine.session import WorkerHandle
from grader.engine.work import Work
from grader.sandbox.launch import launcher
from tests.helpers.programs import course


def attempt(*snippets):
    """The reply to each snippet, run as a function's body in one confined worker."""
    source = "import os, sys\n" + "".join(
        f"def f{number}():\n" + "".join(f"    {line}\n" for line in snippet.split("\n"))
        for number, snippet in enumerate(snippets)
    )
    with WorkerHandle(Work.from_python(source), launcher(), course().limits) as session:
        return [session.run([Call(f"f{number}", {})])[0] for number in range(len(snippets))]
