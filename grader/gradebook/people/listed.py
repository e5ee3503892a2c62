"""Weighs a file's evidence against the class lists."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from grader.gradebook.people.accounts import Accounts
from grader.gradebook.people.evidence import Evidence
from grader.gradebook.people.finder import Clue, Finder, merged, split_classes
from grader.gradebook.people.names import Namer, plain_words
from grader.gradebook.people.person import Person, Verdict, Why, in_order
from grader.gradebook.people.roll import roll_of
from grader.intake.records import ClassList, Who
from grader.tables.names import plain

Widen = Callable[[Clue, Who, str], Clue]


class Listed:
    def __init__(self, lists: list[ClassList], accounts: Accounts, namer: Namer) -> None:
        self._accounts, self._namer = accounts, namer
        lists = [each for each in lists if not each.worksheet]
        self.finder = Finder(roll_of([each for each in lists if not each.pupils[0].system]))
        for line in (line for each in lists if each.pupils[0].system for line in each.pupils):
            self._link(line)

    def person_of(self, who: Who) -> Person | None:
        clue = self.finder.of(who)
        return next(iter(clue.fits[0])) if [len(fit) for fit in clue.fits] == [1] else None

    def verdict(self, evidence: Evidence, widen: Widen = lambda clue, who, time: clue) -> Verdict:
        """All that names somebody must agree: the export, the stamp and the path."""
        finder, time = self.finder, evidence.time
        signers = [replace(who, class_name=self._class_of(who, evidence)) for who in evidence.signers]
        people = [*map(self._accounts.in_full, evidence.senders), *signers]
        said = {who: widen(finder.of(who, time, evidence.class_name), who, time) for who in people}
        path = self._in_path(evidence, widen)
        clues = [*said.values(), *path]
        fits = merged([fit for clue in clues for fit in clue.fits])
        named = in_order({person for fit in fits for person in fit})
        barred = in_order({person for clue in clues for person in clue.barred if person not in named})
        own_words = {word for person in named for word in finder.words_of(person)}
        odd_words = {word for clue in path for word in clue.rest - own_words if finder.is_name_word(word)}
        strangers = [who for who, clue in said.items() if not self._agrees(who, clue, named)]

        why: Why = ""
        if not fits:
            why = "conflict" if barred else "unknown" if people or evidence.place.name else "nameless"
        elif len(named) > len(fits):
            why = "several"
        elif len(named) > max(1, len(evidence.senders), len(signers)):
            why = "pair" if any(len(clue.fits) == len(named) for clue in path) else "conflict"
        elif strangers and strangers == signers[1:]:
            why = "partner"
        elif barred or strangers or odd_words:
            why = "conflict"
        owners = [] if why else named
        names = {who: _person_in(clue, named, owners) for who, clue in said.items()} or _typed(evidence, path, owners)
        if not why:
            return Verdict(owners, names=names)
        unexplained = [who.name for who in strangers] if fits else [who.name for who in names]
        words = odd_words.union(*map(plain_words, unexplained))
        likely = [] if barred else finder.likely(words, evidence.class_name)
        return Verdict([], why, list(dict.fromkeys([*named, *barred, *likely])), names)

    def _in_path(self, evidence: Evidence, widen: Widen) -> list[Clue]:
        texts = [self._namer.without_workshops(part) for part in evidence.parts]
        first, is_unsigned = len(texts) - len(evidence.place.own), not (evidence.upload or evidence.signers)
        classes = {evidence.class_name}.union(*(split_classes(text)[1] for text in texts[first:]))
        clues = []
        for at, text in enumerate(texts):
            clue = self.finder.in_text(text, classes, evidence.time, is_first=is_unsigned and at == first)
            if at < first and not any(map(str.isalpha, clue.typed)):
                clue = Clue()  # `Biology 101` holds a class, and is not pupil 101.
            name = {first: evidence.place.name, first + 1: evidence.place.inner}.get(at, "")
            clues.append(widen(clue, Who(name, evidence.class_name), evidence.time))
        # The folders above the first whole name may be called anything, such as "Gül Hoca".
        start = next((at for at, clue in enumerate(clues) if clue.fits or clue.barred), first)
        for clue in clues[:start]:
            clue.rest = set()
        return clues

    def _class_of(self, signer: Who, evidence: Evidence) -> str:
        """A student may type anything for a class, so it counts only where it is one that has a list."""
        is_known = bool(signer.class_name) and signer.class_name in self.finder.classes
        return signer.class_name if is_known else evidence.class_name

    def _agrees(self, who: Who, clue: Clue, owners: list[Person]) -> bool:
        """A part of an owner's name agrees, and a user name that no roster explains says nothing."""
        if clue.fits or (who.system == "github" and not clue.barred):
            return True
        words = set(plain_words(who.name))
        return bool(words) and any(words <= self.finder.words_of(person) for person in owners)

    def _link(self, line: Who) -> None:
        """Canvas's and GitHub's lists tie accounts to those on the school's list, and add whoever is not on it."""
        finder, clue = self.finder, self.finder.of(line)
        fitting = [person for fit in clue.fits for person in fit
                   if set(person.accounts(line.system)) <= {"", line.account}]
        words = set(plain_words(line.name))
        may_be_listed = any(words and words <= finder.words_of(person) and not person.lines[0].system
                            for person in finder.people)
        if len(fitting) == 1:
            (person,) = fitting
        elif fitting or may_be_listed or not (line.name or line.number or line.login):
            return  # Files under this account are then held, with the likeliest students.
        else:
            person = Person(place=len(finder.people), class_name=line.class_name)
        if line not in person.lines:
            person.lines.append(line)
            finder.add(person, line)


def _person_in(clue: Clue, named: list[Person], owners: list[Person]) -> Person | None:
    found = [person for person in named if any(person in fit for fit in clue.fits)] or owners
    return found[0] if len(found) == 1 else None


def _typed(evidence: Evidence, path: list[Clue], owners: list[Person]) -> dict[Who, Person | None]:
    """The name in a path, without the words that stood around it."""
    name = evidence.place.inner if evidence.place.is_crowded else evidence.place.name
    if not owners:
        return {Who(name, evidence.class_name): None} if name else {}
    found = next(clue.typed for clue in path if clue.fits)
    is_whole = sorted(map(plain, split_classes(name)[0])) == sorted(plain_words(found))
    return {Who(name if is_whole else found, evidence.class_name): owners[0]}


def with_their_classes(
    lists: list[ClassList], evidence: Iterable[Evidence], accounts: Accounts, namer: Namer
) -> list[ClassList]:
    """A list that gives no class takes the one from which its students' work came, if that is only one."""
    in_classes = [one for one in evidence if one.class_name and one.entry.workshops]
    found = []
    for class_list in lists:
        if in_classes and not class_list.worksheet and not any(line.class_name for line in class_list.pupils):
            class_name = _only_class(Listed([class_list], accounts, namer), in_classes)
            pupils = [replace(line, class_name=class_name) for line in class_list.pupils]
            class_list = replace(class_list, pupils=pupils)
        found.append(class_list)
    return found


def _only_class(listed: Listed, evidence: list[Evidence]) -> str:
    students: dict[str, set[Person]] = defaultdict(set)
    for one in evidence:
        students[one.class_name].update(listed.verdict(one).owners)
    # A single name proves little, since another class may have a namesake.
    classes = [name for name, own in students.items() if len(own) > 1] or [name for name in students if students[name]]
    return classes[0] if len(classes) == 1 else ""
