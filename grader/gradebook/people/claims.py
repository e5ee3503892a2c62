"""Reads the names under which each file came, where there is no class list to find them on."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace

from grader.gradebook.people.accounts import Accounts
from grader.gradebook.people.evidence import Evidence
from grader.gradebook.people.exports import is_anonymous
from grader.gradebook.people.layout import Place
from grader.gradebook.people.names import is_nested, looks_like_a_name, other_names, own_words, words_in
from grader.gradebook.people.person import Why
from grader.intake.records import Who
from grader.tables.names import spelling


class Claims:
    def __init__(self, evidence: list[Evidence], accounts: Accounts) -> None:
        self._accounts = accounts
        # A folder's name may come again in a later batch, with another student's file in it.
        inside: dict[Hashable, list[str]] = defaultdict(list)
        in_folders = [one for one in evidence if one.entry.workshops and _is_in_a_folder(one)]
        for one in in_folders:
            inside[_folder(one)].append(one.place.inner)
        self._crowded = {
            one for one in in_folders if one.place.is_crowded
            or (all(names := inside[_folder(one)]) and len(other_names(one.place.name, names)) > 1)
        }
        clear = [one for one in evidence if _is_a_students(one) and one not in self._crowded]
        self._known = {spelling(who.name) for one in clear for who in one.senders or one.signers[:1]}
        self._known |= {spelling(one.place.name) for one in clear if one.place.name and not one.signers}
        self._known |= {spelling(row.name) for row in accounts.worksheet_rows}
        self._works: dict[Hashable, set[str]] = defaultdict(set)
        for one in evidence:
            if (stamp := one.entry.stamp) and not (one.upload or _is_in_a_folder(one)):
                self._works[self._signature(one)].add(stamp.work)

    def of(self, evidence: Evidence) -> tuple[list[Who], Why]:
        """With a reason if the file must be held. The names are then those that it may be from."""
        if not _is_a_students(evidence):
            return [], "nameless"
        place, class_name = evidence.place, evidence.class_name or evidence.place.title
        signers = [replace(who, class_name=class_name or evidence.signers[0].class_name) for who in evidence.signers]
        named = list(map(self._accounts.in_full, evidence.senders))
        if evidence in self._crowded or place.is_crowded:
            return (signers, "") if signers else self._in_crowded_folder(place, class_name)
        if not named and place.name:
            named = [Who(place.name, class_name)]
        if not named and not signers:
            return [], "nameless"
        if any(map(is_anonymous, named)):
            return named, ""
        if signers:
            return self._signed(evidence, named, signers)
        inner = Who(place.inner, class_name)
        is_another = self._is_known(inner.name) and not any(_is_related(inner, who) for who in named)
        return ([*named, inner], "conflict") if is_another else (named, "")

    def _signed(self, evidence: Evidence, named: list[Who], signers: list[Who]) -> tuple[list[Who], Why]:
        """A student's folder or account gives the name, and the stamp any partner. A loose file goes by its stamp."""
        is_placed = bool(evidence.upload) or _is_in_a_folder(evidence)
        partners = [who for who in signers if not any(_is_related(who, other) for other in named)]
        if partners == signers:
            if any(self._is_a_name(who, is_placed) for who in named):
                return [*named, *signers], "conflict"
            partners = signers[1:]
        if any(len(own_words(who.name)) < 2 and not (who.number or self._is_known(who.name)) for who in signers[1:]):
            return named if is_placed else signers[:1], "partner"
        if is_placed:
            return [*named, *partners], ""
        # Two pieces of work under one first name are as likely two students' as one's.
        is_shared = len(own_words(signers[0].name)) < 2 and len(self._works[self._signature(evidence)]) > 1
        return signers, "several" if is_shared else ""

    def _in_crowded_folder(self, place: Place, class_name: str) -> tuple[list[Who], Why]:
        """Other work may show which of the two is a student."""
        known = [Who(name, class_name) for name in (place.name, place.inner) if self._is_known(name)]
        return known, "" if len(known) == 1 else "folder"

    def _is_known(self, name: str) -> bool:
        """1.py may well be a draft, whoever has that number."""
        return spelling(name) in self._known and not (name.isdigit() and len(name) < 3)

    def _is_a_name(self, who: Who, is_placed: bool) -> bool:
        """Whether a path names somebody, and is not just a renamed file, a code or a user name."""
        if is_placed:
            return who.system != "github" and not any(map(str.isdigit, who.name))
        return self._is_known(who.name) or looks_like_a_name(words_in(who.name))

    @staticmethod
    def _signature(evidence: Evidence) -> Hashable:
        signer = evidence.signers[0]
        return spelling(signer.name), signer.number, evidence.class_name or signer.class_name, *evidence.entry.workshops


def _is_a_students(evidence: Evidence) -> bool:
    """A loose file that is no attempt, such as the teacher's notes, shows no student."""
    return bool(evidence.entry.workshops or evidence.upload or len(evidence.place.own) > 1)


def _is_in_a_folder(evidence: Evidence) -> bool:
    return bool(evidence.place.name) and len(evidence.place.own) > 1


def _folder(evidence: Evidence) -> Hashable:
    return spelling(evidence.place.name), evidence.class_name, evidence.entry.workshops[0]


def _is_related(signer: Who, named: Who) -> bool:
    """Canvas runs a name's words together."""
    words, others = own_words(signer.name), own_words(named.name)
    is_run_together = all(word in "".join(others) for word in words)
    return is_nested(words, others) or is_run_together or (bool(signer.number) and signer.number in others)
