"""Puts a student's attempts and the teacher's marks together into one mark.

Late work counts only under its penalty. So a mark is worked out from the work that came on time, and again with each
later hand-in and its penalty, and the highest one stands.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC

from grader.engine.results import Result, Written
from grader.gradebook.marks.standing import Attempt, Standing
from grader.gradebook.marks.totals import Mark, add_up, score_blanks
from grader.gradebook.store.records import Decision, File, fingerprint
from grader.marking.answers import Draft, answer_key, answer_keys, different_answers, first_guesses
from grader.marking.attempts import Entrant, choose


@dataclass
class Ask:
    """Answers to one question, for the teacher to give one mark."""

    question: str
    out_of: float
    answers: list[str]  # the likeliest last one first
    attempts: list[Attempt]  # those that the answers come from
    given: Decision | None
    late: list[str] = field(default_factory=list)  # those of the answers that came only under a penalty
    within_days: int | None = None  # set if later answers are left out, to find what was earned without them

    @property
    def is_changed(self) -> bool:
        """Whether the teacher's mark is for other answers than these."""
        if self.given is None or self.given.points is None:
            return False
        return answer_keys(self.given.seen) != answer_keys(self.answers)

    @property
    def is_open(self) -> bool:
        """Whether it waits for the teacher. A blank answer scores 0 by itself."""
        is_unmarked = self.given is None or self.given.points is None
        return self.is_changed or (is_unmarked and bool(self.answers))


@dataclass
class Weighed:
    mark: Mark
    counted: Attempt  # whose code counts
    asks: list[Ask]
    ceiling: float = 0  # the most points that it may come to, once all of it is marked


def weigh(standing: Standing, result_of: Callable[[File], Result]) -> Weighed:
    drafts = {
        attempt: Draft(result_of(attempt.file), attempt.file.path, attempt.arrival, _saved(attempt.file))
        for attempt in standing.attempts
    }
    penalties = sorted({attempt.penalty for attempt in _tried(standing)})
    whole = _up_to(penalties[-1], standing, drafts, None)
    earlier = [_up_to(penalty, standing, drafts, whole) for penalty in penalties[:-1]]
    best = max([*earlier, whole], key=lambda weighed: weighed.ceiling)
    # The teacher is asked about the earlier answers alone only where they matter, or have been marked already.
    extra = {(ask.question, ask.within_days): ask for weighed in earlier for ask in weighed.asks
             if ask.within_days is not None and (ask.given or weighed is best)}
    best.asks = [*whole.asks, *extra.values()]
    best.mark.result.guesses = first_guesses(drafts.values())
    if given := [mark for mark in standing.marks if mark.kind == "whole"]:
        result = best.mark.result
        result.teacher_mark, result.teacher_comment = given[-1].points, given[-1].comment
        result.teacher_mark_waits = given[-1].seen != standing.digests
    return best


def counted_attempt(standing: Standing, result_of: Callable[[File], Result]) -> Attempt:
    """It reads no result unless a penalty makes the written answers matter."""
    if len({attempt.penalty for attempt in _tried(standing)}) > 1:
        return weigh(standing, result_of).counted
    return _best_code(standing.attempts, standing)


def code_of(result: Result, file: File) -> str:
    return fingerprint(result.source_without_guesses or file.digest)


def _up_to(penalty: float, standing: Standing, drafts: dict[Attempt, Draft], whole: Weighed | None) -> Weighed:
    """From the work that costs no more than this penalty. `whole` is from all the work, unless this is."""
    attempts = [attempt for attempt in standing.attempts if attempt.penalty <= penalty]
    counted = _best_code(attempts, standing)
    stored, file = drafts[counted].result, counted.file
    result = replace(
        stored, student=standing.person.label, file=file.path, batch=file.arrival.name, digest=file.digest,
        late_penalty=penalty, steps=list(map(replace, stored.steps)), written=list(map(replace, stored.written)),
    )
    left_out = {attempt.file.id for attempt in standing.attempts if attempt not in attempts}
    rechecks = _set_steps(result, file, [mark for mark in standing.marks if not left_out.intersection(mark.files)])
    everything = {ask.question: ask for ask in whole.asks} if whole else {}
    asks, ceiling = [], 0.0
    for written in result.written:
        full = everything.get(written.question)
        asks.append(_ask(written, standing, {attempt: drafts[attempt] for attempt in attempts}, counted, full))
        ceiling += _fill(written, asks[-1], full)
    score_blanks(result)
    ceiling += sum(step.score if result.is_marked(step) else step.max_score for step in result.steps)
    if not result.is_read:
        ceiling += sum(written.max_score for written in result.written if written.score is None and not written.answer)
    partners = [person for person in counted.owners if person is not standing.person]
    ceiling = max(0, round(ceiling - penalty, 6))
    return Weighed(Mark(standing.person, result, rechecks, partners=partners), counted, asks, ceiling)


def _set_steps(result: Result, file: File, marks: list[Decision]) -> list[int]:
    """Returns the steps whose mark was given for other code."""
    given = {mark.step: mark for mark in marks if mark.kind == "step"}
    decided = [step for step in result.steps if step.step in given]
    for step in decided:
        step.score, step.comment = given[step.step].scaled(step.max_score) or 0, given[step.step].comment
    add_up(result, decided)
    return [step.step for step in decided if given[step.step].seen != [code_of(result, file)]]


def _ask(written: Written, standing: Standing, drafts: dict[Attempt, Draft], counted: Attempt, full: Ask | None) -> Ask:
    question = written.question
    answers = different_answers(list(drafts.values()), question)
    sources = [attempt for attempt, draft in drafts.items() if draft.answer(question)]
    own = answer_keys(answers)
    later = answer_keys(full.answers) - own if full else set()
    # A mark that was given with a later answer in view says nothing about the earlier ones.
    marks = [mark for mark in standing.marks if mark.question == question and not later & answer_keys(mark.seen)]
    exact = [mark for mark in marks if answer_keys(mark.seen) == own]
    on_time = answer_keys(drafts[attempt].answer(question) for attempt in sources if not attempt.penalty)
    ask = Ask(question, written.max_score, answers, sources or [counted], (exact or marks)[-1] if marks else None,
              late=[answer for answer in answers if answer_key(answer) not in on_time])
    if later and answers and full and full.given and full.given.points and not full.is_changed:
        ask.within_days = max(attempt.days_late for attempt in drafts)
    return ask


def _fill(written: Written, ask: Ask, full: Ask | None) -> float:
    """Returns the most points that the question may come to."""
    written.answer, *others = ask.answers or [""]
    later = [answer for answer in full.answers if answer_key(answer) not in answer_keys(ask.answers)] if full else []
    written.others, written.late = [*later, *others], bool(later)
    if ask.given:
        written.score, written.comment = ask.given.scaled(ask.out_of), ask.given.comment
        written.changed = ask.is_changed
    if written.score is not None and not written.changed:
        return written.score
    if not ask.answers and written.score is None:
        return 0
    # The mark for all the answers is for the best of them, so a part of them earns no more.
    most = full.given.scaled(ask.out_of) if full and full.given and not full.is_changed else None
    if most == 0:
        written.score, written.changed = 0, False
    return ask.out_of if most is None else most


def _tried(standing: Standing) -> list[Attempt]:
    """An untouched stub is no hand-in, on time or late."""
    return [attempt for attempt in standing.attempts if not attempt.outcome.is_untouched] or standing.attempts[:1]


def _best_code(attempts: list[Attempt], standing: Standing) -> Attempt:
    latest = standing.counts_latest
    entrants = [Entrant(each.outcome, each.last_arrival if latest else each.arrival) for each in attempts]
    return attempts[choose(entrants, latest)]


def _saved(file: File) -> str:
    """In UTC, as its stamp says, or else the place that it was handed in at."""
    if file.entry.stamp:
        return file.entry.stamp.saved
    sent = file.arrival.submissions.get(file.path.rpartition("/")[0])
    return f"{sent.handed_in.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if sent and sent.handed_in else ""
