"""What the exports and Moodle's worksheets say about their accounts: who is behind each, and which are two people."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace

from grader.gradebook.people.evidence import Evidence
from grader.gradebook.people.exports import is_anonymous, moodle_name
from grader.gradebook.people.names import is_nested, plain_words
from grader.intake.records import ClassList, Entry, Who
from grader.tables.names import spelling


@dataclass
class _History:
    """What came under one of Moodle's numbers."""

    downloads: set[Hashable] = field(default_factory=set)
    digests: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by workshop


class Accounts:
    def __init__(self, evidence: Iterable[Evidence], lists: list[ClassList], workshops: list[str],
                 worked_on: Callable[[Entry], list[str]]) -> None:
        uploads = [one for one in evidence if one.upload and one.upload.senders[0].system == "moodle"]
        worksheets = [each for each in lists if each.worksheet]
        self._order = {name: at for at, name in enumerate(workshops)}
        self._named: dict[str, list[Who]] = defaultdict(list)
        self._rows: dict[str, list[Who]] = defaultdict(list)
        for row in (row for each in reversed(worksheets) for row in each.pupils):
            self._rows[row.account].append(row)
        for who in [*(row for rows in self._rows.values() for row in rows), *(one.senders[0] for one in uploads)]:
            if not is_anonymous(who):
                self._named[who.account].append(who)
        self._histories: dict[Hashable, _History] = defaultdict(_History)
        for one in uploads:
            history = self._histories[self.key(one.senders[0])]
            history.downloads.add((one.arrival.time, one.upload and one.upload.download))
            for workshop in worked_on(one.entry):
                history.digests[workshop].add(one.entry.digest)
        for worksheet in worksheets:
            for row in worksheet.pupils:
                self._histories[self.key(row)].downloads.add(worksheet.time)
        self.worksheet_rows = [self.in_full(row) for each in worksheets for row in each.pupils]

    def in_full(self, who: Who) -> Who:
        """With the name that blind marking hid, and the number and login that a worksheet gives."""
        if who.system != "moodle":
            return who
        named = self._named.get(who.account, [])
        if is_anonymous(who) and len({spelling(other.name) for other in named}) == 1:
            who = replace(who, name=named[0].name)
        for row in self._rows.get(who.account, []):
            if is_anonymous(row) or _is_one_name(row.name, who.name):
                name = who.name if is_anonymous(row) else row.name
                who = replace(row, name=name, class_name=who.class_name or row.class_name)
                break
        return who if who.name else moodle_name(replace(who, name="Participant"))

    def key(self, who: Who) -> Hashable:
        """Another site counts from 1 again, so an id is one account only under one name."""
        who = self.in_full(who)
        return who.system, who.account, "" if is_anonymous(who) else spelling(who.name)

    def workshop_of(self, who: Who) -> str:
        """What one of Moodle's numbers was for. A whole handout brings the earlier workshops along."""
        return max(self._history(who).digests, key=lambda name: self._order.get(name, -1), default="")

    def are_surely_two(self, one: Who, other: Who) -> bool:
        if one.login and other.login:
            return one.login.lower() != other.login.lower()
        if not (one.account and other.account) or one.system != other.system or one.account == other.account:
            return False
        # Moodle numbers its students afresh in each assignment, so its numbers prove this only within one.
        return one.system != "moodle" or bool(self._history(one).downloads & self._history(other).downloads)

    def are_two(self, one: Who, other: Who) -> bool:
        """Also if Moodle has had different work on one workshop under two numbers, as from two courses."""
        if self.are_surely_two(one, other):
            return True
        if (one.login and other.login) or not one.system == other.system == "moodle" or one.account == other.account:
            return False
        first, second = (set().union(*self._history(who).digests.values()) for who in (one, other))
        return bool(first) and self.workshop_of(one) == self.workshop_of(other) and not first & second

    def _history(self, who: Who) -> _History:
        return self._histories.get(self.key(who), _History())


def _is_one_name(one: str, other: str) -> bool:
    """Moodle cleans a name for its folders, and a student may add a middle name between two downloads."""
    first, second = plain_words(one), plain_words(other)
    return "".join(first) == "".join(second) or (bool(second) and is_nested(frozenset(first), frozenset(second)))
