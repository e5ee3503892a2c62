"""What one file has that another could share, each with how unlikely that is by chance."""

import re
import zlib
from collections.abc import Iterator

from grader.course.references import Reference
from grader.course.studies import studies_of
from grader.engine.course import Course, Workshop
from grader.engine.results import Result
from grader.engine.texts import LANGUAGES, Texts
from grader.similarity.shapes import Function, own_functions
from grader.tables.names import plain

# "kind:step or question:which", and its weight. The kinds are code, mistake, name, comment and answer.
Traits = dict[str, float]

_NATURAL_SIZE = 5  # of a statement: anyone writes `total = 0`
_RUN = 4  # words in a row
_FEWEST_COMMENT_WORDS = 3


class Material:
    """What a workshop's students all start from, and the reference that they should not have."""

    def __init__(self, course: Course, name: str) -> None:
        reference, workshop = Reference(course, name), course.workshops[name]
        # Everyone gets a study's code and its leak, and few mends are possible, so nothing in one is evidence.
        self.steps = workshop.points.keys() - studies_of(course, name, reference).keys()
        self.given = set(reference.functions)
        self.functions = own_functions(reference.source, self.steps, self.given)
        self.wording = _wording(workshop)
        self.traits = {key: w for step, own in self.functions.items() for key, w in _code_traits(step, own).items()}
        self.model_runs = {
            trait for question in workshop.written for language in LANGUAGES
            for trait in _runs(question, _model(workshop, question, language), "")
        }

    def functions_of(self, result: Result) -> dict[str, list[Function]]:
        return own_functions(result.source, self.steps, self.given)


def traits_of(result: Result, material: Material) -> Traits:
    traits: Traits = {}
    wrong = {finding.function for step in result.steps for finding in step.faults}
    for step, functions in material.functions_of(result).items():
        traits |= _code_traits(step, functions)
        if step in wrong:
            traits[f"mistake:{step}:{hash(tuple(s.shape for f in functions for s in f.statements))}"] = 1
        for comment in (words for function in functions for words in map(_words, function.comments)):
            if len(comment) >= _FEWEST_COMMENT_WORDS and " ".join(comment) not in material.wording:
                traits[f"comment:{step}:{_digest(comment)}"] = len(comment)
    for written in result.written:
        for answer in [written.answer, *written.others]:
            traits |= dict.fromkeys(_runs(written.question, answer, material.wording), 1)
    return traits


def _code_traits(step: str, functions: list[Function]) -> Traits:
    found = (statement for function in functions for statement in function.statements)
    code = {f"code:{step}:{each.shape}": each.size - _NATURAL_SIZE for each in found if each.size > _NATURAL_SIZE}
    if len(shapes := tuple(each.shape for function in functions for each in function.statements)) > 3:
        code[f"code:{step}:{hash(shapes)}"] = 2 * len(shapes)  # even plain lines seldom come in the very same order
    names = (name for function in functions for name in function.variables if len(name) > 2)
    return {**code, **{f"name:{step}:{name}": 1 for name in names}}


def _runs(question: str, answer: str, wording: str) -> Iterator[str]:
    """The answer's runs of words, but for those that it takes from the course's own text."""
    words = _words(answer)[:300]
    runs = (words[at : at + _RUN] for at in range(len(words) - _RUN + 1))
    return (f"answer:{question}:{_digest(run)}" for run in runs if " ".join(run) not in wording)


def _model(workshop: Workshop, question: str, language: str) -> str:
    texts, key = Texts(language, workshop), f"workshop.written.{question}.model"
    return texts(key) if texts.raw(key) else ""


def _wording(workshop: Workshop) -> str:
    """The tasks, hints and questions, which students may quote."""
    parts = []
    for texts in (Texts(language, workshop) for language in LANGUAGES):
        questions = (texts(f"workshop.written.{question}.question") for question in workshop.written)
        parts += [texts.raw("workshop.functions"), texts("student.code_here"), *questions]
    return " ".join(_words(str(parts).replace("\\n", " ")))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text))


def _digest(words: list[str]) -> int:
    return zlib.crc32(" ".join(words).encode("utf-8", "replace"))
