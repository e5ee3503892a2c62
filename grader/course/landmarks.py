"""Runs the reference to find its landmarks, which `worker/editing/astray.py` compares with a student's values."""

import ast
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any

from grader.course.references import Reference
from grader.engine.tasks import Case, Task
from grader.worker.editing.landmarks import Notes
from grader.worker.running.program import Program
from grader.worker.wire import Plain


def landmarks_of(reference: Reference, tools: dict[str, Any], task: Task, cases: list[Case]) -> Callable[[int], str]:
    """Gives the landmarks of each case, by its position. Right code never needs them, so they are found when asked."""

    @cache
    def noting() -> tuple[Program, Notes]:
        program, notes = Program([], tools), Notes()
        program.names = reference.run()
        functions = [node for node in ast.parse(reference.source).body if isinstance(node, ast.FunctionDef)]
        notes.define(functions, program.names)
        return program, notes

    @cache
    def landmarks(index: int) -> str:
        program, notes = noting()
        notes.values.clear()
        with warnings.catch_warnings(action="ignore"):
            program.call(task.call(cases[index]).packed, Plain())
            return notes.landmarks()

    return landmarks
