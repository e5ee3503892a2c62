"""Which of an evaluation's rows sat an exam together, and whether they were meant to be held out."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from grader.audit.answers import Answer
from grader.audit.script.evaluations import Evaluation
from grader.audit.script.records import Column, Key, Score, Split
from grader.audit.script.runs import Outcome
from grader.audit.script.target import Source, Vector, changes_in

Rows = frozenset[int]


class Role(IntEnum):
    TRAINED = 0  # the model was fitted on them, and they were never set aside
    TRAINING_SIDE = 1  # of a split: if their targets steer them, it is a training score
    UNKNOWN = 2
    HELD_OUT = 3
    EXAM_TRAINED = 4  # set aside, and handed to the model's training all the same


@dataclass(eq=False)
class Exam:
    rows: np.ndarray
    role: Role
    may_be_future: bool  # its rows may all come after the training rows, as in a time series
    is_inferred: bool  # from the last rounds of training, which may not be those that made these predictions
    trained: Rows | None  # the rows that its model was given, if they are known
    places: dict[Key, np.ndarray] = field(default_factory=dict)  # their positions in each score that has them

    @property
    def last_score(self) -> Key:
        return list(self.places)[-1]


class Exams:
    def __init__(
        self, source: Source, base: Outcome, coded: list[Outcome], splits: list[Split], family: list[Column]
    ) -> None:
        self._source, self._base, self._coded = source, base, coded
        self._splits = [split for split in splits if split.size > 0]
        self._witnessed = {key: rows for key in base.witnesses if (rows := self._rows_of(key)) is not None}
        # For each column that the targets pass through, the source's row at each of its places.
        self.lineage = {column: found for column in family if (found := self._rows_in(column)) is not None}
        self._held = {rows for key, rows in self._witnessed.items() if base.witnesses[key].held_out}
        self._fitted = {rows for key, rows in self._witnessed.items() if not base.witnesses[key].held_out}
        self._rounds = [(len(train), len(exam)) for split in self._splits for train, exam in split.rounds]
        self._mixed = {len(exam) for split in self._splits for train, exam in split.rounds if train.max() > exam.min()}

    def find_rows(self, evaluation: Evaluation) -> bool:
        for key in (score.key for score in evaluation.scores):
            truths = [run.side(key, evaluation.truth) for run in (self._base, *self._coded)]
            if (rows := self._source.rows(truths[0], truths[1:])) is None:
                return False
            evaluation.rows[key] = rows
        return True

    def of(self, evaluation: Evaluation, everyone: list[Evaluation], lengths: set[int]) -> list[Exam]:
        """`lengths` are those of the variables that hold some of the targets."""
        exams: dict[tuple[Rows, Role], Exam] = {}
        for key, rows in evaluation.rows.items():
            score, scored = self._base.scores[key], frozenset(rows.tolist())
            parts = self._parts(score, scored)
            role = Role.HELD_OUT if len(parts) > 1 else self._role(score, rows, bool(parts), everyone, lengths)
            is_inferred = len(parts) > 1 and score.exact is None
            for part in parts if len(parts) > 1 else [scored]:
                places = np.flatnonzero(np.isin(rows, list(part)))
                may_be_future = role != Role.EXAM_TRAINED and len(places) not in self._mixed
                trained = self._witnessed.get(score.fit) if score.fit and len(parts) < 2 else None
                exam = exams.setdefault((part, role), Exam(rows[places], role, may_be_future, is_inferred, trained))
                exam.places[key] = places
        return list(exams.values())

    def _role(self, score: Score, rows: np.ndarray, apart: bool, everyone: list[Evaluation], lengths: set[int]) -> Role:
        if score.kind in ("folds", "search"):
            return Role.HELD_OUT
        scored = frozenset(rows.tolist())
        trained = self._witnessed.get(score.fit) if score.fit and not score.rounds else None
        set_aside = self._was_set_aside(rows, scored, lengths)
        if trained and (both := len(scored & trained)):
            by_mistake = set_aside or (2 * both < len(scored) and not trained <= scored)
            # A validation set that was then trained on, or a test set by another name, has a real exam beside it.
            has_exam = scored <= trained and any(
                other.scores[at].fit == score.fit and trained.isdisjoint(others.tolist())
                for other in everyone for at, others in enumerate(other.rows.values())
            )
            is_split_again = scored == trained and any(split.size == len(rows) for split in self._splits)
            return Role.EXAM_TRAINED if by_mistake and not (has_exam or is_split_again) else Role.TRAINED
        if set_aside:
            return Role.HELD_OUT
        if scored in self._fitted or any(len(rows) == train for train, _ in self._rounds):
            return Role.TRAINING_SIDE
        # Scaled targets do not tell their rows, but their number may leave room for this exam.
        size = len(self._base.witnesses[score.fit].values) if score.fit in self._base.witnesses else len(rows)
        has_room = size != len(rows) and size + len(rows) <= len(self._source.data.y)
        return Role.HELD_OUT if apart or trained is not None or has_room else Role.UNKNOWN

    def _was_set_aside(self, rows: np.ndarray, scored: Rows, lengths: set[int]) -> bool:
        if any(len(held) == len(scored) for held in self._held):
            return scored in self._held
        if any(len(rows) == train for train, _ in self._rounds):
            return False
        rest = len(self._source.data.y) - len(rows)
        by_hand = rest > len(rows) and rest in lengths and scored not in self._fitted
        return by_hand or any(len(rows) == exam for _, exam in self._rounds)

    def _parts(self, score: Score, scored: Rows) -> list[Rows]:
        """The rounds' exams, if they share out the scored rows: predictions from all the folds, scored at once."""
        families: dict[tuple[int, ...], set[Rows | None]] = defaultdict(set)
        for key in score.rounds:
            rows = self._witnessed.get(key)
            families[key[0]].add(rows if rows is None or self._base.witnesses[key].held_out else scored - rows)
        for family in families.values():
            parts = [part for part in family if part]
            if len(parts) == len(family) and sum(map(len, parts)) == len(scored) and scored == set().union(*parts):
                return sorted(parts, key=min)
        return []

    def _rows_of(self, key: Key) -> Rows | None:
        base, *coded = (
            Answer(run.witnesses[key].values) if key in run.witnesses else None for run in (self._base, *self._coded)
        )
        if (changes := changes_in(base, coded)) and not np.any(changes):  # they come from another table
            return frozenset()
        rows = self._source.rows(base, coded)
        return None if rows is None else frozenset(rows.tolist())

    def _rows_in(self, column: Column) -> np.ndarray | None:
        if column is self._source.column and len(column.values) == len(self._source.data.y):
            return np.arange(len(column.values))
        seen = (run.seen.get(column.addresses[0]) for run in self._coded)
        coded = [Answer(each.values) if each else None for each in seen]
        return self._source.rows(Answer(Vector(column.values).numbers[:, None]), coded)
