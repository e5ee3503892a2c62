"""How each study looks in the page's drag experiment."""

from grader.workshops.find_the_leak.probes import FIRST_DAY
from grader.workshops.shared.dragging import Axis, Drag

_MILLILITRES = range(60, 181, 30)
_WATER = Axis("water", "X", _MILLILITRES)

STUDIES = {
    "seed_packets": Drag(Axis("packet", "packet", range(1, 16), is_label=True)),
    "halfway": Drag(_WATER),
    "more_pots": Drag(_WATER),
    # By leaf length, a plant's three visits would hide each other.
    "three_visits": Drag(Axis("plant", "plant", range(1, 11), is_label=True), exam="plant"),
    "diary": Drag(Axis("day", "X", (1, 5, 10, 15, 20, 25, 30)), exam="days", first_predicted=FIRST_DAY),
    "square_roots": Drag(_WATER),
    "stakes": Drag(Axis("water", "water", _MILLILITRES), follower="stake"),
    "best_of_eight": Drag(Axis("soil", "X", (-1, -0.5, 0, 0.5, 1))),
}
