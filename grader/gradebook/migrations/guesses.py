"""What format 1 made of each sender: which name counted, and in which class."""

from collections import Counter, defaultdict

from grader.gradebook.migrations.format1 import OldTerm, Sender, standing
from grader.gradebook.people.resolver import People
from grader.tables.names import spelling


def guessed_senders(old: OldTerm, senders: dict[str, Sender], people: People) -> dict[str, Sender]:
    """The entries that had an owner by their name, and not by a decision, each with that name."""
    told = {file_id for each in standing(old.decisions, "assign", "part", "withdraw") for file_id in each.files}
    parted = {senders[file_id]: each.after for each in standing(old.decisions, "part") for file_id in each.files}
    for arrival in old.arrivals:  # Whatever came under a name after it was parted had been held.
        told.update(file.id for file in arrival.files if arrival.number > parted.get(file.sender, arrival.number))
    with_work = {file.sender for file in old.files}
    known = {spelling(sender.name) for sender in senders.values() if sender.is_named}
    known |= {spelling(text) for person in people.everyone if person.lines for text in (person.name, person.number)}
    found = {}
    for entry_id, sender in senders.items():
        entry = people.evidence[entry_id].entry
        if sender.folder:
            is_draft = sender.name.isdigit() and len(sender.name) < 3  # 1.py may be one, whoever has that number.
            names = [sender.folder] if is_draft else [sender.folder, sender.name]
            names = [name for name in names if name and spelling(name) in known]
            sender = Sender(names[0], sender.class_name) if len(names) == 1 else Sender()
        if sender.name and entry_id not in told and (entry.workshops or sender not in with_work):
            found[entry_id] = sender
    return found


def classes_of(old: OldTerm, senders: dict[str, Sender], people: People) -> dict[Sender, str]:
    """Each sender's class, as the teacher corrected it. An account's class held for all that came through it."""
    classes = {sender: sender.class_name for sender in senders.values() if sender.class_name}
    classes |= {senders[file_id]: move.part for move in standing(old.decisions, "class") for file_id in move.files}
    renamed = _listed_under(classes, people)
    classes = {sender: renamed.get(name, name) for sender, name in classes.items()}
    by_account = {sender._replace(class_name=""): name for sender, name in classes.items() if sender.system}
    return by_account | classes


def _listed_under(classes: dict[Sender, str], people: People) -> dict[str, str]:
    """A list from whose class no work came stood for the class that had most of its names, whatever that was called."""
    sizes = Counter(person.class_name for person in people.everyone if person.place is not None)
    names = defaultdict(set)
    for sender, class_name in classes.items():
        names[class_name].add(sender.name)
    found = {}
    for class_name in names.keys() - sizes.keys():
        fitting = Counter(one.class_name for name in names[class_name] for one in people.named(name) if one.lines)
        for listed, count in fitting.most_common(1):
            if listed and listed not in names and 2 * count > max(len(names[class_name]), sizes[listed], 2):
                found[class_name] = listed
    return found
