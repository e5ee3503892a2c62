"""What the class believed: its guesses in the lesson, on a new situation afterwards, and about each study."""

from collections import Counter
from dataclasses import dataclass

from grader.course.references import Reference
from grader.course.studies import Study, studies_of
from grader.engine.course import Course
from grader.engine.guesses import AFTERWARDS, Opinion, letter_of
from grader.engine.texts import Unusable
from grader.gradebook.marks.questions import texts_for
from grader.lesson import Question, questions_of


@dataclass
class Poll:
    question: Question
    votes: Counter[str]  # by letter
    unclear: int  # answers that name no option


@dataclass
class Jury:
    step: int
    title: str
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

    def __init__(self, course: Course, workshop: str) -> None:
        self._questions: dict[str, Question] = {}
        self._studies: dict[str, tuple[int, Study]] = {}
        try:
            self._questions = questions_of(course, workshop)
            studies = studies_of(course, workshop, Reference(course, workshop))
        except Unusable:  # `check-course` tells of a faulty lesson, which must not hold up the marks.
            return
        self._titles = dict(enumerate(texts_for(workshop, course, course.language).each("workshop.steps"), 1))
        for step, functions in enumerate(course.workshops[workshop].steps, 1):
            self._studies |= {name: (step, studies[name]) for name in functions if name in studies}

    def polls(self, guesses: list[dict[str, str]]) -> dict[str, Poll | Jury]:
        """Those that somebody has answered, by name. `guesses` has one entry for each student."""
        answers = _by_question(guesses)
        found: dict[str, Poll | Jury] = {
            name: _poll(question, answers[name]) for name, question in self._questions.items() if name in answers}
        for name, (step, study) in self._studies.items():
            if name in answers:
                found[name] = _jury(step, self._titles.get(step, ""), study, answers[name])
        return found

    def beliefs(self, guesses: list[dict[str, str]]) -> Beliefs | None:
        """None if none of these students guessed."""
        if not (answered := self.polls(guesses)):
            return None
        answers = _by_question(guesses)
        polls = {name: _poll(question, answers.get(name, [])) for name, question in self._questions.items()}
        afterwards = polls.pop(AFTERWARDS, None)
        before = polls.pop(afterwards.question.follows, None) if afterwards else None
        juries = [each for each in answered.values() if isinstance(each, Jury)]
        return Beliefs(before, afterwards, [poll for name, poll in polls.items() if name in answers], juries)


def _by_question(guesses: list[dict[str, str]]) -> dict[str, list[str]]:
    answers: dict[str, list[str]] = {}
    for own in guesses:
        for name, answer in own.items():
            answers.setdefault(name, []).append(answer)
    return answers


def _poll(question: Question, answers: list[str]) -> Poll:
    votes = Counter(letter for letter in map(letter_of, answers) if letter in question.options)
    return Poll(question, votes, len(answers) - votes.total())


def _jury(step: int, title: str, study: Study, answers: list[str]) -> Jury:
    opinions = list(map(Opinion.read, answers))
    verdicts = Counter(opinion.believes for opinion in opinions)
    blamed = Counter(letter for opinion in opinions for letter in study.lines if letter in opinion.lines)
    return Jury(step, title, study, verdicts[True], verdicts[False], verdicts[None], blamed)
