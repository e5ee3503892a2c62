"""Builds a workshop's checks by running its reference on the public and the hidden tables."""

import ast
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any

from grader.course.config import SHIPPED, load_course
from grader.course.faults import reading
from grader.course.landmarks import landmarks_of
from grader.course.references import Reference, Variant, solutions_file
from grader.course.shipped import module_at
from grader.course.studies import studies_of
from grader.engine.course import Course, Workshop
from grader.engine.examples import show_call
from grader.engine.suite import CaseSet, CheckSuite, Slip, public_cases
from grader.engine.tasks import Case, Task, Wrong, load_checks, tools_source
from grader.engine.texts import Texts, Unusable
from grader.worker.running.program import Program
from grader.worker.source.outline import unread_parameters
from grader.worker.wire import Plain, encode

_suites: dict[tuple[str, str], CheckSuite] = {}


def suite_for(course: Course, name: str) -> CheckSuite:
    """Built once for each course and process."""
    key = (repr(course), name)
    if key not in _suites:
        workshop = check_workshop(course, name)
        with reading(workshop.folder / "checks.py"):
            _suites[key] = _build(course, workshop)
    return _suites[key]


def check_workshop(course: Course, name: str) -> Workshop:
    """The course's entry, once it is known to fit the workshop's files."""
    if name not in course.workshops:
        raise Unusable("teacher.course.not_in_course", workshop=name, known=list(course.workshops))
    workshop = course.workshops[name]
    for needed in (workshop.folder / "checks.py", solutions_file(course, f"{name}.py")):
        if not needed.is_file():
            raise Unusable("teacher.course.unknown_workshop", workshop=name, missing=needed)
    with reading(workshop.folder / "checks.py"):
        checked = [task.function for task in load_checks(workshop.folder).TASKS]
    listed = [function for step in workshop.steps for function in step]
    reference = Reference(course, name)
    defined = reference.functions
    shipped = _shipped_course().workshops.get(name)
    texts = _required_texts(course, workshop)
    titles = texts.raw("workshop.steps")
    problems = {
        "unknown_function": [f"steps.{f}" for f in listed if f not in checked]
        + [f"written.{f}" for f in workshop.written if not texts.raw(f"workshop.written.{f}") or f in checked],
        "repeated_function": [f"steps.{f}" for f in listed if listed.count(f) > 1],
        "missing_function": [f for f in checked if f not in listed],
        "step_count": [str(len(titles))] * (len(titles) != len(workshop.steps)),
        "unknown_step": [f for f, question in workshop.written.items() if (question.step or 0) > len(workshop.steps)],
        "missing_figure": [figure for figure in (shipped.figures if shipped else ()) if figure not in workshop.figures],
    }
    for problem, keys in problems.items():
        if keys:
            raise Unusable(f"teacher.course.{problem}", workshop=name, key=keys[0])
    for function in listed:
        if "# BEGIN SOLUTION\n" not in (source := defined.get(function, "")):
            problem = "no_marks" if source else "no_solution"
            raise Unusable(f"coursecheck.{problem}", file=reference.file, function=function)
    return workshop


def _required_texts(course: Course, workshop: Workshop) -> Texts:
    texts, files = Texts(course.language, workshop), sorted(workshop.folder.glob("texts.*.yml"))
    file = workshop.folder / f"texts.{course.language}.yml"
    file = file if file in files or not files else files[0]
    known = {task.function for task in load_checks(workshop.folder).TASKS}
    for key in ("title", "story", "steps", *(f"functions.{name}.task" for name in workshop.points if name in known)):
        with reading(file):
            if not texts.raw(f"workshop.{key}"):
                raise Unusable("coursecheck.missing_text", file=file, key=key)
    return texts


@cache
def _shipped_course() -> Course:
    return load_course(SHIPPED / "course.yml")


def _build(course: Course, workshop: Workshop) -> CheckSuite:
    reference, checks = Reference(course, workshop.name), load_checks(workshop.folder)
    hidden_file = solutions_file(course, f"hidden/{workshop.name}.py")
    hidden_tables = module_at(hidden_file).TABLES if hidden_file.is_file() else []
    tools: dict[str, Any] = {}
    exec(tools_source(workshop.folder), tools)

    def failure(task: Task, case: Case, why: str) -> Unusable:
        call = show_call(task.call(case)).split("\n")[-1]
        return Unusable("coursecheck.reference_fails", file=reference.file, function=task.function, call=call, why=why)

    def answerer(task: Task, cases: list[Case], variant: Variant | None = None) -> Callable[[int], Any]:
        @cache
        def program() -> Program:
            loaded = Program([], tools)
            loaded.names = reference.run(variant)
            return loaded

        @cache
        def answer(index: int) -> Any:
            with warnings.catch_warnings(action="ignore"):
                reply = program().call(task.call(cases[index]).packed, Plain())
            if reply.fault and not variant:
                raise failure(task, cases[index], f"{reply.fault.type}: {reply.fault.why}")
            return reply.value

        return answer

    def case_set(task: Task, cases: list[Case], public: bool) -> CaseSet:
        if not cases:
            raise Unusable("coursecheck.no_cases", file=workshop.folder / "checks.py", function=task.function)
        with reading(reference.mistakes_file):
            variants = [variant for variant in reference.variants(task.function) if reference.edited(variant)]
        slips = [Slip(v.code, v.near, v.probe_first, answerer(task, cases, v), v.undone_by) for v in variants]
        answers = list(map(answerer(task, cases), range(len(cases))))
        for case, answer in zip(cases, answers, strict=True):
            try:
                task.read(answer, case)
            except Wrong as wrong:
                raise failure(task, case, wrong.code) from None
        spare = unread_parameters(ast.parse(reference.functions[task.function]).body[0])
        return CaseSet(task, cases, answers, slips, public, spare, landmarks_of(reference, tools, task, cases))

    public = {task.function: case_set(task, public_cases(task, checks.TABLES), True) for task in checks.TASKS}
    for function, study in studies_of(course, workshop.name, reference).items():
        public[function].study = study.code
    hidden = {}
    for task in checks.TASKS:
        known = {encode(call.packed.args) for call in public[task.function].calls}  # their answers are in the handout
        cases = [case for case in task.cases_for(hidden_tables) if encode(task.call(case).packed.args) not in known]
        if cases:
            hidden[task.function] = case_set(task, cases, False)
    stand_ins, with_lists = ({f: reference.stand_in(f, lists) for f in workshop.points} for lists in (False, True))
    return CheckSuite(course, workshop, public, hidden, stand_ins, with_lists)
