"""A student's card, and its code."""

import secrets
import time
from dataclasses import dataclass

from grader.intake.records import Who

_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # It leaves out those that look alike: 0 and O, and 1, I and L.
_GROUPS = 3
GROUP_LENGTH = 4


@dataclass(frozen=True)
class Card:
    pupil: str  # Work is kept under this id, which a new card takes over.
    who: Who  # as the class list gave the student
    code: str
    key: str  # A browser gets it for the code. It opens the student's work.
    ticket: str  # It only sends work, so it may stay on a computer with what is not sent yet.
    issued: float

    @property
    def printed(self) -> str:
        return "-".join(self.code[at:at + GROUP_LENGTH] for at in range(0, len(self.code), GROUP_LENGTH))


def new_card(pupil: str, who: Who, replaces: Card | None = None) -> Card:
    code = "".join(secrets.choice(_SIGNS) for _ in range(_GROUPS * GROUP_LENGTH))
    # The newest card counts, so it must be the newest even if the clock has been put back.
    issued = max(time.time(), replaces.issued + 1) if replaces else time.time()
    return Card(pupil, who, code, secrets.token_urlsafe(18), secrets.token_urlsafe(18), issued)


def as_code(typed: str) -> str:
    """Letter case, spaces and dashes do not matter."""
    return "".join(filter(str.isalnum, typed)).upper()
