"""Cuts the solutions out for `generate_assignment`. A study's cell gets the study's own code, not an empty stub."""

from typing import Any

from nbgrader.converters import GenerateAssignment
from nbgrader.preprocessors import ClearSolutions

from grader.handout.notebook import HANDED_OUT


class HandOut(ClearSolutions):
    def preprocess_cell(self, cell: Any, resources: Any, cell_index: int) -> tuple[Any, Any]:
        cell, resources = super().preprocess_cell(cell, resources, cell_index)
        cell.source = cell.metadata.pop(HANDED_OUT, cell.source)
        return cell, resources


def preprocessors() -> list[str]:
    """nbgrader's own, by name, with `HandOut` in the place of `ClearSolutions`."""
    kinds = [HandOut if kind is ClearSolutions else kind for kind in GenerateAssignment.preprocessors.default()]
    return [f"{kind.__module__}.{kind.__name__}" for kind in kinds]
