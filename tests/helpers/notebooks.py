"""Made-up students' notebooks: the released one, filled in and then damaged."""

import copy
import json
import re

from grader.handout import notebook as lesson
from tests.helpers.programs import course

LEAKY_STEP_3 = """\
def training_set(water, height, folds, fold):
    middle = np.median(height)
    keep = (folds != fold) & (np.abs(height - middle) <= 8)
    return water[keep], height[keep]


def fit_flat(water, height):
    return 0.0, np.mean(height)"""


def untouched(workshop="five_folds", language="en"):
    return copy.deepcopy(lesson.released_cells(course(language), workshop))


def filled(cells=None, workshop="five_folds", **sources):
    """With every step right and every question answered, except for `sources`, by cell."""
    cells = copy.deepcopy(cells) if cells else untouched(workshop)
    solved = {cell["id"]: cell["source"] for cell in lesson.source_cells(course(), workshop)}
    for cell in cells:
        if lesson.marks_of(cell).get("solution"):
            code = re.sub(r" *# (BEGIN|END) SOLUTION\n?", "", solved[cell["id"]])
            cell["source"] = code if cell["cell_type"] == "code" else f"My answer to {cell['id']}."
        cell["source"] = sources.get(cell["id"], cell["source"])
    return cells


def named(cells, name):
    return next(cell for cell in cells if cell.get("id") == name)


def without(cells, *names):
    return [cell for cell in cells if cell["id"] not in names]


def after(cells, name, *new):
    position = cells.index(named(cells, name)) + 1
    return [*cells[:position], *new, *cells[position:]]


def own(source, kind="code"):
    return lesson.new_cell(kind, f"own{abs(hash(source))}", source)


def pasted(cells, name, **changes):
    """Jupyter's copy and paste keeps the label and gives a new id."""
    return {**copy.deepcopy(named(cells, name)), "id": f"copy_of_{name}", **changes}


def bare(cells):
    """No labels and no ids, as after a trip through another editor."""
    return [{**{key: value for key, value in cell.items() if key != "id"}, "metadata": {}} for cell in cells]


def as_text(cells):
    return json.dumps({**lesson.notebook(cells), "nbformat_minor": 5 if all("id" in cell for cell in cells) else 4})
