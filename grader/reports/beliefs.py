"""What the class believed: its guesses in the lesson, on a new situation afterwards, and about each study."""

from collections import Counter
from dataclasses import dataclass

from grader.course.references import Reference
from grader.course.studies import Study, studies_of
from grader.engine.course import Course
from grader.engine.guesses import AFTERWARDS, Opinion, letter_of
from grader.engine.texts import Unusable
from grader.lesson import Question, questions_of
from grader.reports.register import Step, Student, Unit


@dataclass
class Poll:
    question: Question
    votes: Counter[str]  # by letter
    unclear: int  # answers that name no option


@dataclass
class Jury:
    step: Step
    study: Study
    believed: int
    doubted: int
    unclear: int
    blamed: Counter[str]  # by the line's letter


@dataclass
class Beliefs:
    before: Poll | None  # the guess that tests the same belief as `afterwards`
    afterwards: Poll | None
    others: list[Poll]
    juries: list[Jury]


class Asked:
    """The questions and studies of one workshop."""

    def __init__(self, unit: Unit, course: Course, students: list[Student]) -> None:
        self._workshop = unit.name
        self._questions: dict[str, Question] = {}
        self._studies: dict[str, tuple[Step, Study]] = {}
        if unit.name not in course.workshops or not any(student.guesses.get(unit.name) for student in students):
            return
        try:
            self._questions = questions_of(course, unit.name)
            studies = studies_of(course, unit.name, Reference(course, unit.name))
        except Unusable:  # `check-course` tells of a faulty lesson, which must not hold up the marks.
            return
        for step, functions in zip(unit.steps, course.workshops[unit.name].steps, strict=False):
            self._studies |= {name: (step, studies[name]) for name in functions if name in studies}

    def beliefs(self, students: list[Student]) -> Beliefs | None:
        """None if none of these students guessed."""
        answers: dict[str, list[str]] = {}
        for student in students:
            for name, answer in student.guesses.get(self._workshop, {}).items():
                answers.setdefault(name, []).append(answer)
        juries = [_jury(step, study, answers[name]) for name, (step, study) in self._studies.items() if name in answers]
        if not juries and answers.keys().isdisjoint(self._questions):
            return None
        polls = {name: _poll(question, answers.get(name, [])) for name, question in self._questions.items()}
        afterwards = polls.pop(AFTERWARDS, None)
        before = polls.pop(afterwards.question.follows, None) if afterwards else None
        return Beliefs(before, afterwards, [poll for name, poll in polls.items() if name in answers], juries)


def _poll(question: Question, answers: list[str]) -> Poll:
    votes = Counter(letter for letter in map(letter_of, answers) if letter in question.options)
    return Poll(question, votes, len(answers) - votes.total())


def _jury(step: Step, study: Study, answers: list[str]) -> Jury:
    opinions = list(map(Opinion.read, answers))
    verdicts = Counter(opinion.believes for opinion in opinions)
    blamed = Counter(letter for opinion in opinions for letter in study.lines if letter in opinion.lines)
    return Jury(step, study, verdicts[True], verdicts[False], verdicts[None], blamed)
