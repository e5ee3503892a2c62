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
        """None at all unless every round's training rows can be told for certain."""
        answer = self._answer(self._noting)
        if not self._columns or not 0 < len(self._uses) <= _MOST_ROUNDS:
            return []
        rounds = []
        for handed, _ in self._uses:
            if (train := self._rows(handed[:2])) is None:
                return []
            rounds.append(Round(train, self._rows(handed[2:]) if handed[2:] else None))
        if answer is not None and all(len(handed) < 3 for handed, _ in self._uses):
            inputs, *_, targets = [*self._columns] * 2
            for column in (None, inputs) if len(answer) == len(self._columns[inputs]) else (targets,):
                exams = list(zip(rounds, self._exams(len(answer), column), strict=True))
                if any(exam for _, exam in exams) and all(set(exam).isdisjoint(one.train) for one, exam in exams):
                    return [Round(one.train, exam) for one, exam in exams]
        return [one for at, one in enumerate(rounds) if one not in rounds[:at]]  # each of several models has the same

    def _answer(self, wrap: Callable[[Any], Any], nudged: tuple[int, int] | None = None) -> np.ndarray | None:
        """With the last function among the arguments wrapped, and with one column's row a little larger."""

        def prepare(arguments: list[Any]) -> None:
            arrays = {at: given for at, given in enumerate(arguments) if isinstance(given, np.ndarray)}
            size = len(next(iter(arrays.values()), []))
            table = [at for at, given in arrays.items() if len(given) == size <= _MOST_ROWS][:2]
            self._columns = {at: arrays[at].copy() for at in table}
            if nudged:
                arguments[nudged[0]][nudged[1]] += _NUDGE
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
        """For a model that only gives a line. We replay with one steep line in every round, and then with round 2's
        twice as steep, and so on. A row's item of the answer, or else what a nudge to its value in `column` does to
        the answer, grows by the number of its round.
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
        """The rows that hold these values, in some of their columns. One list alone holds positions."""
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
    try:
        array = np.array(value, dtype=float)
    except (TypeError, ValueError, OverflowError):
        return None
    return None if value is None else array.ravel() if flat else array
