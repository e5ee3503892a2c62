"""Keeps the students whom the old folder showed, except where it had guessed wrong whose a file was."""

from collections import defaultdict
from dataclasses import replace

from grader.gradebook.book import Gradebook
from grader.gradebook.migrations.convert import just_after
from grader.gradebook.migrations.format1 import OldTerm, Sender, standing
from grader.gradebook.migrations.guesses import classes_of, guessed_senders
from grader.gradebook.migrations.lists import who_of
from grader.gradebook.people.evidence import Evidence
from grader.gradebook.people.finder import split_classes
from grader.gradebook.people.names import Namer, is_nobody, plain_words
from grader.gradebook.people.person import Person
from grader.gradebook.store.records import Decision, fingerprint
from grader.intake.classes import class_named
from grader.intake.records import Who
from grader.intake.workshops import WorkshopNames
from grader.tables.names import spelling


class Owners:
    """`senders` are the old guesses, by the entry's id."""

    def __init__(self, book: Gradebook, old: OldTerm, senders: dict[str, Sender]) -> None:
        self._book, self._old = book, old
        workshops = {name: course.workshops[name] for name, course in book.courses.by_workshop.items()}
        self._namer, self._people = Namer(WorkshopNames(workshops)), book.term().people
        self._arrivals = {file.id: arrival.number for arrival in reversed(old.arrivals) for file in arrival.files}
        self._joins = standing(old.decisions, "same")
        self._senders = guessed_senders(old, senders, self._people)
        self._classes = classes_of(old, senders, self._people)
        self._sent: dict[Sender, list[Evidence]] = defaultdict(list)
        for file_id, sender in self._senders.items():
            self._sent[sender].append(self._people.evidence[file_id])
        self._namesakes: dict[str, list[Sender]] = defaultdict(list)
        for sender in self._sent:
            self._namesakes[spelling(sender.name)].append(sender)
        self.kept: list[Decision] = []

    def keep(self) -> None:
        """Adds `assign` decisions. A name that they make known may fit other files, so it looks again after them."""
        assigned: set[str] = set()
        while wanted := self._wanted(assigned):
            for (time, who), ids in wanted.items():
                self.kept.append(Decision("assign", ids, [who], id=fingerprint(["kept", ids, who]),
                                          time=just_after(time, len(self.kept) + 1)))
                self._book.store.add(self.kept[-1])
                assigned.update(ids)
            self._people = self._book.term().people

    def unsure(self) -> dict[str, str]:
        """By id, the name under which each file stood that is now held or somebody else's."""
        assigned = {file_id for decision in self.kept for file_id in decision.files}
        return {file_id: sender.name for file_id, sender in self._senders.items()
                if file_id not in assigned and not self._is_with(file_id, self._who(sender))}

    def shared(self) -> list[str]:
        """The names that several students may have used, though `same` still gives all their files to one."""
        return list(dict.fromkeys(
            sender.name for sender, sent in self._sent.items()
            if not sender.system and self._is_tied(sender) and len(self._bearers(sender)) > 1
            and _has_rival_files([one for one in sent if self._people.verdicts[one.entry.id].owners])
        ))

    def _wanted(self, assigned: set[str]) -> dict[tuple[str, Who], list[str]]:
        wanted = defaultdict(list)
        for file_id, sender in self._senders.items():
            evidence = self._people.evidence[file_id]
            if file_id not in assigned and (who := self._owner_to_keep(evidence, sender)):
                wanted[evidence.time, who].append(file_id)
        return wanted

    def _owner_to_keep(self, evidence: Evidence, sender: Sender) -> Who | None:
        """None if the file is with its old owner already, or if the evidence is better than the old guess."""
        file_id, who = evidence.entry.id, self._who(sender)
        verdict, person = self._people.verdicts[file_id], self._people.person_of(who)
        if not self._is_tied(sender) and self._has_namesake(sender, person):
            return replace(who, number="", login="", system="parted", account=sender.number or sender.class_name)
        if self._is_with(file_id, who):
            return None
        if sender.system == "canvas" and not evidence.upload:  # `ali_9_1042_five_folds.py` only looks like Canvas's.
            return None if verdict.owners else Who(sender.name, evidence.class_name)
        if verdict.owners and evidence.class_name and class_named(sender.name) == evidence.class_name:
            return None  # Release 0.1.0 took a class's folder for one student's.
        if verdict.why == "pair" or self._names_another(evidence, sender, person):
            return None
        if not sender.system and self._is_anybodys(sender):
            return who if self._was_tied_alone(file_id, sender) else None
        if self._is_tied(sender) or (person and person.lines and not any(one.lines for one in verdict.owners)):
            return who
        if verdict.owners:
            return None if self._is_better_read(evidence, sender, verdict.owners) else who
        was_held = verdict.why in ("several", "namesake") and not sender.system and not person
        return None if was_held else who

    def _who(self, sender: Sender) -> Who:
        """The line of the class list that `same` had tied the sender to, or else the sender."""
        tied = [other for join in self._joins if sender in join.who for other in join.who if other.system == "list"]
        return who_of(tied[0], self._old.lists) if tied else self._as_sent(sender)

    def _as_sent(self, sender: Sender) -> Who:
        who = who_of(sender, self._old.lists)
        return self._people.accounts.in_full(replace(who, class_name=self._classes.get(sender, who.class_name)))

    def _is_with(self, file_id: str, who: Who) -> bool:
        owners = self._people.verdicts[file_id].owners
        if person := self._people.person_of(who):
            return owners == [person]
        return any(spelling(claim.name) == spelling(who.name) and who.class_name in ("", owner.class_name)
                   for owner in owners if not owner.lines for claim in owner.claims)

    def _is_tied(self, sender: Sender) -> bool:
        return any(sender in join.who for join in self._joins)

    def _was_tied_alone(self, file_id: str, sender: Sender) -> bool:
        """`same proje Ali` spoke of the file that was there, and not of everybody's next `proje.py`."""
        last = max((join.after for join in self._joins if sender in join.who), default=0)
        before = [one for one in self._sent[sender] if self._arrivals.get(one.entry.id, last + 1) <= last]
        return any(one.entry.id == file_id for one in before) and not _has_rival_files(before)

    def _is_anybodys(self, sender: Sender) -> bool:
        """As `proje` is, or a first name that two on the list have, or under which two pieces of work came."""
        if not sender.name.isdigit() and is_nobody(self._namer.without_workshops(sender.name)):
            return True
        bearers = self._bearers(sender)
        return len(bearers) > 1 or (bool(bearers) and _has_rival_files(self._sent[sender]))

    def _bearers(self, sender: Sender) -> list[Person]:
        """Those on the lists who have this name as a part of theirs."""
        words = set(plain_words(sender.name))
        return [person for person in self._people.everyone if person.lines and words < set(plain_words(person.name))
                and (not sender.class_name or person.class_name in ("", sender.class_name))]

    def _has_namesake(self, sender: Sender, person: Person | None) -> bool:
        """Whether a name alone would now join two who stood apart, since the list could not say which is which."""
        who, people = self._as_sent(sender), self._people
        others = [self._as_sent(other) for other in self._namesakes[spelling(sender.name)] if other != sender]
        lines = person.lines if person else []
        is_linked = any((line.system, line.account) == (who.system, who.account) for line in lines if line.account)
        if not others or is_linked or who.number or who.login or any(map(str.isdigit, who.name)):
            return False
        listed = [one for one in people.named(who.name) if one.lines and who.class_name in ("", one.class_name)]
        if len(listed) > 1:
            return bool(who.account) and any(other.account not in ("", who.account) for other in others)
        rivals = [other for other in others if lines and people.person_of(other) is person]
        classes = {other.class_name for other in rivals if who.class_name} - {"", who.class_name}
        is_in_two_classes = bool(classes) and not any(line.class_name for line in lines)
        return is_in_two_classes or any(people.accounts.are_two(who, rival) for rival in rivals)

    def _names_another(self, evidence: Evidence, sender: Sender, person: Person | None) -> bool:
        """Whether the rest of the path has the whole name or the number of somebody else on the list."""
        words, own = set(plain_words(" ".join(evidence.parts))), set(plain_words(sender.name))
        others = [other for other in self._people.verdicts[evidence.entry.id].likely if other is not person]
        names = [set(plain_words(name)) for other in others if other.lines for name in (other.name, other.number)]
        return any(name <= words and not name <= own for name in names)

    def _is_better_read(self, evidence: Evidence, sender: Sender, owners: list[Person]) -> bool:
        """`Ayşe Işık - Beş Kat Ödevi` is Ayşe Işık, but `Ali Can Yılmaz` need not be Ali Can."""
        if evidence.entry.stamp or (evidence.upload and not sender.system):
            return True
        if len({self._as_sent(sender).class_name, owners[0].class_name} - {""}) > 1 and not evidence.class_name:
            return False
        words = set(plain_words(" ".join(split_classes(self._namer.without_workshops(sender.name))[0])))
        names = [set(plain_words(who.name)) for owner in owners for who in [*owner.lines, *owner.claims]]
        rests = [words - name for name in names if name and name <= words]
        is_reworded = spelling(owners[0].name) != spelling(sender.name)
        return (is_reworded or bool(owners[0].lines)) and any(all(map(is_nobody, rest)) for rest in rests)


def _has_rival_files(sent: list[Evidence]) -> bool:
    """Whether two different files are for one workshop."""
    work = {(workshop, one.entry.digest) for one in sent for workshop in one.entry.workshops}
    return len(work) > len({workshop for workshop, _ in work})
