"""Did a step look at the target? Make exam pots taller, and see whether one's prediction or seat goes with them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from grader.engine.blame import Experiment, Replies, blame, choosing_line, scoring_line
from grader.engine.calls import Call, Tool
from grader.engine.compare import close
from grader.engine.probes import Args, Change, Effect, Probe, Trial
from grader.engine.seats import NUDGE, Seat, nudged, read_seat
from grader.worker.messages import Reply
from grader.workshops.one_split.tables import Table

# Generated, and with no odd pot, so that code which drops hard pots starts with a full exam.
_POTS = Table(
    [130, 105, 90, 145, 120, 100, 135, 115, 125, 110], [16.5, 15, 14, 17, 15.5, 14.5, 16, 15, 16, 14.5], [], []
).columns
_APART, _NEIGHBOURS, _ELSEWHERE = [0, 2, 4], [3, 4, 5, 9], [1, 6, 7, 8]


def _change(exam: list[int], watched: int, rows: list[int], cm: float) -> Change:
    facts = {"pots": [row + 1 for row in rows], "cm": cm, "pot": watched + 1}
    return Change({**_POTS, "exam": exam}, "height", rows, cm, facts, exam, {"exam": _ELSEWHERE[: len(exam)]})


_CHANGES = [
    _change(_APART, 0, [0], 40), _change(_APART, 0, [2, 4], 40), _change(_APART, 0, [0], -14),
    *(_change(_NEIGHBOURS, row, [row], 40) for row in _NEIGHBOURS[1:]),
]
_TRAINING_POTS = [_change(_APART, row, [row], 40) for row in range(10) if row not in _APART]


@dataclass(frozen=True)
class Watched:
    """How a function is asked about one split, and where its answer has that split's errors."""

    arguments: Callable[[Args, Tool], Args]
    result: int | None = None  # which of several results is the split's

    def calls(self, function: str, args: Args, change: Change, lines_from: Args | None = None) -> list[Call]:
        """The watched pot is nudged up and down. `lines_for` has its own heights, so no nudge moves its lines."""
        heights = nudged(args["height"], change.facts["pot"] - 1)
        lines_for = Tool("lines_for", args["water"].tolist(), (lines_from or args)["height"].tolist(), {})
        return [Call(function, self.arguments({**args, "height": height}, lines_for)) for height in heights]

    def error(self, reply: Reply, line: int) -> Any:
        """The error of the flat (0) or the sloped (1) line."""
        value = reply.value
        if self.result is not None and isinstance(value, list) and value:
            value = value[self.result]
        return value[line] if isinstance(value, list) and len(value) == 2 else value

    def seat(self, row: int, line: int, replies: Replies, args: Args) -> Seat | None:
        return read_seat([self.error(reply, line) for reply in replies], args["height"][row])

    def exam_probe(self) -> Probe:
        def watch(trial: Trial) -> Effect | None:
            return _seat_moves(trial, self, 0) or _seat_moves(trial, self, 1)

        return Probe(_CHANGES, watch, self.calls, enough=3)  # the others look for wrong positions, which the cases show

    def training_probe(self) -> Probe:
        def watch(trial: Trial) -> Effect | None:
            return _training_pots_count(trial, self, 0) or _training_pots_count(trial, self, 1)

        return Probe(_TRAINING_POTS[:1], watch, self.calls, enough=0)  # Any case shows this leak.


def _single(args: Args, lines_for: Tool) -> Args:
    return {**args, "lines_for": lines_for}


def _several(order: int, args: Args, lines_for: Tool) -> Args:
    exams = [args["exam"], _ELSEWHERE][::order]
    return {"water": args["water"], "height": args["height"], "exams": exams, "lines_for": lines_for}


_ALONE, _FIRST, _LAST = Watched(_single), Watched(partial(_several, 1), 0), Watched(partial(_several, -1), -1)

EXAM_ERROR = Watched(lambda args, lines_for: {"line": (0.05, 9.5), **args}).exam_probe()
TRY_SPLIT = [_ALONE.exam_probe(), _ALONE.training_probe()]
TRY_SPLITS = [_LAST.exam_probe(), _FIRST.exam_probe(), _FIRST.training_probe()]


def _seat_moves(trial: Trial, watched: Watched, line: int) -> Effect | None:
    """The watched pot's exam under the flat (0) or the sloped (1) line."""
    change, row = trial.change, trial.change.facts["pot"] - 1
    full, seat = 1 / len(change.exam_rows), partial(watched.seat, row, line)
    old, new = seat(trial.old, change.args), seat(trial.new, change.changed)
    if not old or not new or not old.weight:
        return None

    def cleared(forced: Replies) -> bool:
        held = seat(forced, change.changed)
        # A line that reads the pot's own height flattens its parabola. Held still by the forcing, it no longer does.
        return bool(held and (held.same_prediction(old) or (held.weighs(full) and not old.weighs(full))))

    if not new.weight:
        return Effect("leak_escaped", cleared) if old.weighs(full) else None
    if not _follows(old, new, change):
        return None
    # `lines_for` is the cause only if the prediction still moves when nothing else knows of the change.
    calls = watched.calls(trial.function, change.args, change, lines_from=change.changed)
    through_lines = seat(trial.session.run(calls), change.args)
    requests = _requests(trial.old[0].log)[:: -1 if watched.result else 1]
    guilty = requests if through_lines and not through_lines.same_prediction(old) else []
    train, stack = next((request for request in guilty if set(change.rows) & set(request[0])), ([], []))
    is_shared = len(requests) < (1 if watched.result is None else 2)  # chosen rightly, but for another exam

    def locate(experiment: Experiment) -> int | None:
        session, unnudged = trial.session, experiment.before[0]
        return (
            (choosing_line(session, unnudged, train, change.exam_rows, 10) if train and not is_shared else None)
            or blame(session, [replace(experiment, before=[unnudged] * 3)])
            or session.outline.own_line(stack, trial.function, session.contract)
        )

    facts = {"exam_pots": [pot + 1 for pot in change.exam_rows if pot in train]}
    return Effect("leak_trained_on" if train else "leak_prediction", cleared, facts, locate=locate)


def _training_pots_count(trial: Trial, watched: Watched, line: int) -> Effect | None:
    """A training pot's prediction rightly follows its height, but then its miss must not count."""
    session, change, row = trial.session, trial.change, trial.change.rows[0]
    seat, error = partial(watched.seat, row, line), watched.error(trial.old[0], line)
    old, new = seat(trial.old, change.args), seat(trial.new, change.changed)
    if not (old and new and old.weight and _follows(old, new, change)):
        return None
    # Where only some of them count, positions have slipped, and that is a mistake.
    nudges = session.run([watched.calls(trial.function, change.args, other)[1] for other in _TRAINING_POTS])
    if any(close(watched.error(reply, line), error) for reply in nudges):
        return None
    # The code may make up for a slip in its own `exam_error`, and so score the training pots only with ours.
    as_written = seat(session.using({}).run(watched.calls(trial.function, change.args, change)), change.args)
    if as_written and not as_written.weight:
        return None

    def is_unmoved(forced: Replies) -> bool:
        return close(watched.error(forced[0], line), error)

    def locate(experiment: Experiment) -> int | None:
        height = float(change.args["height"][row])
        plain, higher, _ = experiment.before
        return scoring_line(session, Experiment([plain], [higher], is_unmoved, [(height, height + NUDGE)]))

    return Effect("leak_scored_on_training", is_unmoved, locate=locate)


def _follows(old: Seat, new: Seat, change: Change) -> bool:
    """Other ways to sum up the misses bend the parabola, or push its lowest point away from the change."""
    return (new.prediction - old.prediction) * math.copysign(1, change.facts["cm"]) >= 0.01 and new.weighs(old.weight)


def _requests(log: Any) -> list[list[list[int]]]:
    """Each time that lines were asked for: the training pots, and the student's lines that asked."""
    return [
        note for note in (log if isinstance(log, list) else []) if isinstance(note, list) and len(note) == 2
        and all(isinstance(part, list) and set(map(type, part)) <= {int} for part in note)
    ]
