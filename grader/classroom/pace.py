"""How often a card may ask, and how often an address may guess."""

import time
from collections import OrderedDict
from collections.abc import Hashable

from grader.classroom.cards import GROUP_LENGTH

_MOST_REMEMBERED = 100_000


class Pace:
    """Allows each asker `burst` requests at once, and then one every `seconds`."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._burst, self._seconds = burst, seconds
        self._rested_at: OrderedDict[Hashable, float] = OrderedDict()  # when each asker has its whole burst again

    def allows(self, asker: Hashable) -> bool:
        return self._rested_at.get(asker, 0) - time.monotonic() <= (self._burst - 1) * self._seconds

    def take(self, asker: Hashable) -> bool:
        """Counts one request, if it is allowed."""
        if not self.allows(asker):
            return False
        self._rested_at[asker] = max(self._rested_at.pop(asker, 0), time.monotonic()) + self._seconds
        if len(self._rested_at) > _MOST_REMEMBERED:
            self._rested_at.popitem(last=False)
        return True


class Guessing:
    """After ten wrong codes, an address has one try in five seconds at all the codes that begin alike.

    A whole room may share an address, so one guesser must not shut out every code.
    """

    def __init__(self) -> None:
        self._addresses, self._beginnings = Pace(burst=10, seconds=5), Pace(burst=1, seconds=5)

    def must_wait(self, address: str, code: str) -> bool:
        return not self._beginnings.allows((address, code[:GROUP_LENGTH]))

    def note_wrong(self, address: str, code: str) -> None:
        if not self._addresses.take(address):
            self._beginnings.take((address, code[:GROUP_LENGTH]))
