"""Makes the students' stubs from a reference solution and the workshop's texts.

Of the solution file they keep plain imports, what stands between `# BEGIN GIVEN` and `# END GIVEN`, and each function
without its type annotations and without what stands between `# BEGIN SOLUTION` and `# END SOLUTION`.
A study comes with its code. A written question comes from the texts alone.
"""

import ast
import math
import re
import textwrap
from dataclasses import dataclass
from typing import Literal

from grader.course.config import SHIPPED, load_course
from grader.course.references import Reference
from grader.course.studies import Study, studies_of
from grader.course.suites import check_workshop
from grader.engine.course import Course, Workshop
from grader.engine.texts import Texts
from grader.files import write_atomically
from grader.worker.source.given import FENCE, FETCH

_WIDTH = 100
_SHORT = 5  # lines of given code that may stay above the steps
_IMPORTS = re.compile(r"\A(?:import .*\n*)*")
_SOLUTION = re.compile(r"^( *)# BEGIN SOLUTION\n.*?^ *# END SOLUTION$", re.MULTILINE | re.DOTALL)


@dataclass
class Part:
    """One piece of a workshop, for the stub file or for a notebook's cell."""

    kind: Literal["given", "function", "written"]
    name: str
    step: int | None
    stub: str
    solution: str
    study: Study | None = None


def parts(course: Course, name: str) -> list[Part]:
    workshop = check_workshop(course, name)
    texts, reference = Texts(course.language, workshop), Reference(course, name)
    source, studies = reference.source, studies_of(course, name, reference)
    lines = source.split("\n")
    steps = {function: number for number, step in enumerate(workshop.steps, start=1) for function in step}
    given: list[str] = []
    found: list[Part] = []
    for node in ast.parse(source).body:
        text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
        marks = [line for line in lines[: node.lineno] if line in ("# BEGIN GIVEN", "# END GIVEN")]
        if isinstance(node, ast.FunctionDef) and node.name in steps:
            found.append(_function(node, lines, steps[node.name], studies.get(node.name), texts))
        elif isinstance(node, ast.Import):
            given.append(text + "\n")
        elif marks[-1:] == ["# BEGIN GIVEN"]:
            given.append(_given(node, lines, texts))
    code = re.sub(r"\n{4,}", "\n\n\n", "\n".join(given).strip())
    found += [_written(question, workshop, texts) for question in workshop.written]
    return [Part("given", "given", None, code, code), *sorted(found, key=lambda part: part.step or math.inf)]


def stub_file(course: Course, name: str) -> str:
    texts = Texts(course.language, course.workshops[name])
    given, *tasks = parts(course, name)
    story = "\n\n".join([texts("workshop.title"), texts("workshop.story"), texts("student.how_to_work", workshop=name)])
    above, below = _around_the_steps(given.stub, texts)
    blocks = [f'"""{_wrapped(story, "")}\n"""\n\n{above}'.strip()]
    titles, step = texts.each("workshop.steps"), None
    for part in tasks:
        if part.step != step:
            step = part.step
            title = f"{texts('student.step', step=step)}: {titles[step - 1]}" if step else texts("student.to_finish")
            blocks.append(_heading(title))
        blocks.append(part.stub)
    blocks += below
    if texts.raw("workshop.play"):
        play = f"# {texts('notebook.play.in_file', workshop=name)}\n{texts('workshop.play')}"
        blocks.append('if __name__ == "__main__":\n' + textwrap.indent(play, "    "))
    if texts.raw("workshop.farewell"):
        blocks.append(_wrapped(texts("workshop.farewell"), "# "))
    return "\n\n\n".join(blocks) + "\n"


def imports_and_rest(given: str) -> tuple[str, str]:
    """The given part's opening imports, which students should see, and the code that follows them."""
    imports = _IMPORTS.findall(given)[0]
    return imports.strip(), given.removeprefix(imports)


def is_long(given: str) -> bool:
    """Given code that would push step 1 off the screen goes below the steps."""
    return imports_and_rest(given)[1].count("\n") >= _SHORT


def _around_the_steps(given: str, texts: Texts) -> tuple[str, list[str]]:
    if not is_long(given):
        return given, []
    imports, rest = imports_and_rest(given)
    fence, about = FENCE.ljust(_WIDTH, "#"), _wrapped(texts("notebook.given.about"), "# ")
    above = f"{imports}\n\n# {texts('notebook.given.fetch')}\n{FETCH}".strip()
    return above, [_heading(texts("notebook.given.title")), f"{about}\n{fence}\n\n{rest}", fence]


def _heading(title: str) -> str:
    return f"# ---- {title} ".ljust(_WIDTH, "-")


def _function(node: ast.FunctionDef, lines: list[str], step: int, study: Study | None, texts: Texts) -> Part:
    head, body = _head(node, texts(f"workshop.functions.{node.name}.task")), _body(node, lines)
    stub, cuts = _SOLUTION.subn(lambda cut: f"{cut[1]}raise NotImplementedError  # {texts('student.code_here')}", body)
    if not cuts:
        raise ValueError(f"{node.name} has no BEGIN SOLUTION and END SOLUTION marks")
    if study:
        stub = _to_judge(node.name, study, texts)
    return Part("function", node.name, step, f"{head}\n{stub}", f"{head}\n{body}", study)


def _to_judge(function: str, study: Study, texts: Texts) -> str:
    """The place for the guess, and then the study's lines with their letters."""
    guess = [_wrapped(texts("studies.ask"), "    # "), f"    # {texts('studies.guess', function=function)}"]
    return "\n".join([*guess, *(f"{line}  # {letter}" for letter, line in study.lines.items())])


def _written(name: str, workshop: Workshop, texts: Texts) -> Part:
    question = texts(f"workshop.written.{name}.question")
    head = _documented(f"def {name}():", f"{question}\n\n{texts('student.teacher_marks_this')}")
    stub, solution = (
        f'{head}\n    return """\n{_wrapped(answer, "    ")}\n    """'
        for answer in (texts("student.answer_here"), texts(f"workshop.written.{name}.model"))
    )
    return Part("written", name, workshop.written[name].step, stub, solution)


def _given(node: ast.stmt, lines: list[str], texts: Texts) -> str:
    """With its explanation from the texts' `given.<name>`, if there is one."""
    name = node.name if isinstance(node, ast.FunctionDef) else ast.unparse(node).split(" ")[0].rstrip(",")
    about = texts(f"workshop.given.{name}") if texts.raw(f"workshop.given.{name}") else ""
    if isinstance(node, ast.FunctionDef):
        return f"\n\n{_head(node, about)}\n{_body(node, lines)}\n\n"
    code = "\n".join(lines[node.lineno - 1 : node.end_lineno])
    return f"{_wrapped(about, '# ')}\n{code}" if about else code


def _head(node: ast.FunctionDef, docstring: str) -> str:
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return _documented(f"def {node.name}({ast.unparse(node.args)}):", docstring)


def _documented(head: str, docstring: str) -> str:
    return f'{head}\n    """{_wrapped(docstring, "    ", opening=3).lstrip()}\n    """' if docstring else head


def _body(node: ast.FunctionDef, lines: list[str]) -> str:
    first = node.body[1 if ast.get_docstring(node) else 0].lineno - 1
    last = node.end_lineno or first
    while lines[first - 1].lstrip().startswith("#"):
        first -= 1
    while last < len(lines) and lines[last].startswith("    #"):
        last += 1
    return "\n".join(lines[first:last])


def _wrapped(text: str, indent: str, opening: int = 0) -> str:
    """Each line of `text` wrapped on its own, so that indented examples keep their shape."""
    wrapper = textwrap.TextWrapper(_WIDTH - opening, indent, indent, break_on_hyphens=False, break_long_words=False)
    return "\n".join(wrapper.fill(line) if line.strip() else indent.rstrip() for line in text.split("\n"))


if __name__ == "__main__":  # refreshes the repository's exercises/
    shipped = load_course(SHIPPED / "course.yml")
    for workshop_name in shipped.workshops:
        write_atomically(SHIPPED / "exercises" / f"{workshop_name}.py", stub_file(shipped, workshop_name))
