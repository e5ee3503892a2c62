"""How each function of `find_the_leak` is checked."""

from collections.abc import Callable
from functools import partial
from typing import Any

from grader.engine.calls import Call, Tool
from grader.engine.compare import close
from grader.engine.session import WorkerSession
from grader.engine.tasks import Case, Task, Wrong
from grader.workshops.find_the_leak.exhibit import cost, exhibit
from grader.workshops.find_the_leak.probes import FIRST_DAY, PROBES
from grader.workshops.find_the_leak.suspects import suspects, verdict
from grader.workshops.find_the_leak.tables import TABLES, Table
from grader.workshops.shared.readers import one_per_row
from grader.workshops.shared.rounds import inspected_rounds

__all__ = ["TABLES", "TASKS", "exhibit"]

GIVEN = ("rounds", "run_rounds", "packet_means", "best_model", "straight", "nearest", "two_nearest")


def forecasts(value: Any, case: Case) -> list[float]:
    """The first days get no forecast, so whatever stands there is no matter."""
    return one_per_row(value, case)[FIRST_DAY:]


def inspected_visits(table: Table) -> list[Case]:
    return [Case(table.arguments("three_visits", Tool("inspector", table.X, table.y, table.plant)))]


def plants_together(value: Any, case: Case) -> list[float]:
    return inspected_rounds(value, case.args["plant"].tolist())


def uses_the_model(session: WorkerSession) -> None:
    """The inspector's reports could be typed in, so another model must give other answers."""
    table = TABLES[0]
    [reply] = session.run([Call("three_visits", table.arguments("three_visits", Tool("level", 17.25)))])
    if not close(reply.value, [17.25] * len(table.y)):
        raise Wrong("not_the_models_predictions")


def study(
    name: str,
    read: Callable[[Any, Case], Any] = one_per_row,
    cases: Callable[[Table], list[Case]] | None = None,
    **more: Any,
) -> Task:
    def with_test_model(table: Table) -> list[Case]:
        """Some models are shifted, so that predictions which are held within the heights' range do not pass."""
        shift = (-25, 0, 25)[table.seed % 3]
        return [Case(table.arguments(name, Tool("test_model", 4 + table.seed % 5, shift)))]

    return Task(name, cases or with_test_model, read, probe=PROBES[name], cost=partial(cost, name), given=GIVEN, **more)


TASKS = [
    study("seed_packets"),
    study("halfway"),
    study("more_pots"),
    study("three_visits", plants_together, inspected_visits, by_properties=True, check=uses_the_model),
    study("diary", forecasts),
    study("square_roots"),
    study("stakes"),
    study("best_of_eight"),
    Task("looks_at_target", suspects, verdict, by_properties=True),
]
