"""Which rows trained and which sat the exam, each time that a function used the model that it was handed."""

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.worker.messages import PackedCall, Round
from grader.worker.running.program import Program
from grader.worker.wire import Plain

_MOST_ROUNDS = 12
_MOST_ROWS = 40
_NUDGE, _STEEP = 2**-10, 10_000.0


class Rounds:
    def __init__(self, program: Program, call: PackedCall) -> None:
        self._program, self._call = program, call
        self._uses: list[tuple[list[Any], Any]] = []  # the model's arguments, and what it gave
        self._columns: dict[int, np.ndarray] = {}  # the table, by position among the function's arguments

    def read(self) -> list[Round]:
        """The rounds, or an empty list unless every round's training rows can be told for certain."""
        answer = self._answer(self._noting)
        if not self._columns or not 0 < len(self._uses) <= _MOST_ROUNDS:
            return []
        rounds = []
        for handed, _ in self._uses:
            trained_on, asked_about = handed[:2], handed[2:]
            if (train := self._rows(trained_on)) is None:
                return []
            rounds.append(Round(train, self._rows(asked_about) if asked_about else None))
        is_never_told_the_exam = all(len(handed) < 3 for handed, _ in self._uses)
        if answer is not None and is_never_told_the_exam and (completed := self._with_exams(rounds, len(answer))):
            return completed
        # Several models may be given the same rounds, and each round is listed once.
        return [one for at, one in enumerate(rounds) if one not in rounds[:at]]

    def _with_exams(self, rounds: list[Round], answers: int) -> list[Round] | None:
        """The rounds with their exam rows, if replaying the call shows them and none of them also trains."""
        positions = list(self._columns)
        inputs, targets = positions[0], positions[-1]
        has_answer_per_row = answers == len(self._columns[inputs])
        columns_to_nudge = (None, inputs) if has_answer_per_row else (targets,)
        for column in columns_to_nudge:
            exams = list(zip(rounds, self._exams(answers, column), strict=True))
            if any(exam for _, exam in exams) and all(set(exam).isdisjoint(one.train) for one, exam in exams):
                return [Round(one.train, exam) for one, exam in exams]
        return None

    def _answer(self, wrap: Callable[[Any], Any], nudged: tuple[int, int] | None = None) -> np.ndarray | None:
        """Runs the call with its last function argument wrapped. The (column, row) in `nudged` is a little larger."""

        def prepare(arguments: list[Any]) -> None:
            arrays = {at: given for at, given in enumerate(arguments) if isinstance(given, np.ndarray)}
            size = len(next(iter(arrays.values()), []))
            table = [at for at, given in arrays.items() if len(given) == size <= _MOST_ROWS][:2]
            self._columns = {at: arrays[at].copy() for at in table}
            if nudged:
                column, row = nudged
                arguments[column][row] += _NUDGE
            for at, given in reversed(list(enumerate(arguments))):
                if callable(given) or isinstance(given, dict):
                    arguments[at] = wrap(given) if callable(given) else {k: wrap(f) for k, f in given.items()}
                    break

        self._program.forget_globals()
        return _numbers(self._program.call(self._call, Plain(2**20), prepare=prepare).value, flat=True)

    def _noting(self, model: Callable[..., Any]) -> Callable[..., Any]:
        def noted(*arguments: Any, **named: Any) -> Any:
            handed = [_numbers(given) for given in (*arguments, *named.values())]
            self._uses.append((handed, model(*arguments, **named)))
            return self._uses[-1][1]

        return noted

    def _exams(self, answers: int, column: int | None) -> list[list[int]]:
        """Finds each round's exam rows, where the model only gives a line and is never told them.

        The call is replayed with the same steep line in every round, and then with round 2's twice as steep, and so
        on. That multiplies a row's effect by the number of its round. A row's effect is its own item of the answer,
        or, if a `column` is given, how far the answer moves when the row's value there is nudged.
        """
        rows = range(len(next(iter(self._columns.values()))))

        def replayed(step: int, nudged: tuple[int, int] | None = None) -> np.ndarray:
            lines = (np.full(np.shape(line), _STEEP * (1 + step * at)) for at, (_, line) in enumerate(self._uses))
            answer = self._answer(lambda model: lambda *arguments, **named: next(lines), nudged)
            return answer if answer is not None and len(answer) == answers else np.zeros(answers)

        def by_row(step: int) -> np.ndarray:
            plain = replayed(step)
            return plain if column is None else np.array([np.sum(replayed(step, (column, r)) - plain) for r in rows])

        numbers = np.nan_to_num(by_row(1) / by_row(0))
        if not np.allclose(numbers, np.rint(numbers), atol=0.01) or numbers.max() > len(self._uses) + 0.5:
            return [[] for _ in self._uses]
        return [np.flatnonzero(np.rint(numbers) == at + 1).tolist() for at in range(len(self._uses))]

    def _rows(self, handed: list[np.ndarray | None]) -> list[int] | None:
        """Finds the table's rows that hold these values. A model that takes one argument is handed row numbers."""
        columns = [column.reshape(len(column), -1) for column in self._columns.values()]
        table = [set(row) for row in np.hstack(columns).tolist()]
        parts = [part for part in handed if part is not None and part.ndim]
        if len(parts) < len(handed) or len({len(part) for part in parts}) != 1:
            return None
        if len(self._uses[0][0]) == 1:
            return sorted(map(int, parts[0].ravel()))
        items = np.hstack([part.reshape(len(part), part[:1].size) for part in parts]).tolist()
        found = [[row for row, values in enumerate(table) if values.issuperset(item)] for item in items]
        return sorted(rows[0] for rows in found) if all(len(rows) == 1 for rows in found) else None


def _numbers(value: Any, flat: bool = False) -> np.ndarray | None:
    if value is None:
        return None
    try:
        array = np.array(value, dtype=float)
    except (TypeError, ValueError, OverflowError):
        return None
    return array.ravel() if flat else array
