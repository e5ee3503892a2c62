"""A workshop's studies, as students get them.

A step is a study if its solution holds the right guess about it, such as `# guess seed_packets: no B`.
`solutions/studies/<workshop>.py` has each one that leaks as it was before the mend. An honest one is its solution.
"""

import ast
from dataclasses import dataclass
from string import ascii_uppercase

from grader.course.faults import reading
from grader.course.references import Reference, solutions_file
from grader.engine.course import Course
from grader.engine.guesses import Opinion, guesses_in
from grader.engine.reading import read_work
from grader.engine.texts import Unusable


@dataclass(frozen=True)
class Study:
    head: str  # its `def` line, without annotations
    lines: dict[str, str]  # its indented lines of code, each under the letter by which a guess names it
    truth: Opinion

    @property
    def code(self) -> str:
        return "\n".join([self.head, *self.lines.values()])


def studies_of(course: Course, workshop: str, reference: Reference) -> dict[str, Study]:
    file = solutions_file(course, f"studies/{workshop}.py")
    truths = {name: Opinion.read(guess) for name, guess in guesses_in(reference.source).items()}
    if not truths:
        return {}
    with reading(file):
        unmended = read_work(file.read_bytes()).source if file.is_file() else ""
        ast.parse(unmended)
    studies = {}
    for name in filter(truths.__contains__, reference.functions):
        source = reference.source if truths[name].believes else unmended
        nodes = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef) and node.name == name]
        if not nodes:
            raise Unusable("studies.missing", file=file, function=name)
        studies[name] = _study(nodes[0], source, truths[name])
    return studies


def _study(node: ast.FunctionDef, source: str, truth: Opinion) -> Study:
    body = source.split("\n")[node.body[0].lineno - 1 : node.end_lineno]
    code = [line for line in body if line.strip() and not line.lstrip().startswith("#")]
    parameters = ", ".join(argument.arg for argument in node.args.args)
    return Study(f"def {node.name}({parameters}):", dict(zip(ascii_uppercase, code, strict=False)), truth)
