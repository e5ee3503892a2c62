"""Makes students of the names that no class list covers. Only one spelling, or an export's id, is one person."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import combinations

from grader.gradebook.people.accounts import Accounts
from grader.gradebook.people.person import Person
from grader.intake.records import Who
from grader.intake.roster import bare_number
from grader.tables.names import spelling

Sure = tuple[Who, ...]  # claims that share an identifier, and so are surely one person's


class Unlisted:
    def __init__(self, claims: Iterable[Who], accounts: Accounts) -> None:
        self._accounts = accounts
        self.people: list[Person] = []
        self.candidates: dict[Who, list[Person]] = {}  # A claim that fits several is nobody's.
        sure: dict[Hashable, list[Who]] = defaultdict(list)
        for who in dict.fromkeys(claims):
            sure[who.login.lower() or (accounts.key(who) if who.account else who)].append(who)
        by_name: dict[Hashable, list[Sure]] = defaultdict(list)
        for own in sure.values():
            by_name[own[0] if own[0].system == "parted" else spelling(own[0].name)].append(tuple(own))
        for namesakes in by_name.values():
            self._share_out(namesakes)

    def _share_out(self, namesakes: list[Sure]) -> None:
        fitting = {one: tuple(other for other in namesakes if other is one or not self.are_two(one, other))
                   for one in namesakes}
        # A bare "Ali" fits Ali of 9A and Ali of 9B, who do not fit each other.
        unclear = [one for one in namesakes if any(b not in fitting[a] for a, b in combinations(fitting[one], 2))]
        people: dict[Hashable, Person] = {}
        for one in namesakes:
            if one not in unclear or one[0].account:
                person = people.setdefault(one if one in unclear else fitting[one], Person())
                self.candidates |= {who: [person] for who in one}
        self.people += people.values()
        settled = {one: self.candidates[one[0]][0] for one in namesakes if one[0] in self.candidates}
        for one in unclear:
            others = list(dict.fromkeys(settled[other] for other in fitting[one] if other != one and other in settled))
            if one in settled:
                settled[one].alike += others
            else:
                self.candidates |= dict.fromkeys(one, others)

    def are_two(self, one: Sure, other: Sure) -> bool:
        return any(
            _differ(first.class_name, second.class_name)
            or _differ(bare_number(first.number), bare_number(second.number))
            or self._accounts.are_two(first, second)
            for first in one for second in other
        )


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)
