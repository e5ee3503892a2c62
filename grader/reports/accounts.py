"""The ways back to Moodle and Canvas: each student's own accounts, and the worksheets to fill in."""

from collections import Counter

from grader.gradebook.people.person import Person
from grader.gradebook.people.resolver import People
from grader.gradebook.store.records import File
from grader.intake.records import ClassList
from grader.reports.register import Sent, Worksheet


def sent_by(person: Person, files: list[File], people: People) -> list[Sent]:
    """A partner's account is left out, since a page that went there would be shown to somebody else."""
    uploads = [upload for file in files if (upload := people.evidence[file.id].upload)]
    return [Sent(sender, upload.attachment, people.accounts.workshop_of(sender))
            for upload in uploads for sender in upload.senders if people.sender_of(sender) is person]


def worksheets(lists: list[ClassList], people: People) -> list[Worksheet]:
    """The latest of each assignment. Moodle does not name it, so it is for the workshop that most of its work is on."""
    found, seen = [], set[object]()
    for each in reversed([each for each in lists if each.worksheet]):
        accounts = set(map(people.accounts.key, each.pupils))
        workshops = Counter(filter(None, map(people.accounts.workshop_of, each.pupils)))
        if workshops and not accounts <= seen:
            found.append(Worksheet(each, workshops.most_common(1)[0][0], list(map(people.sender_of, each.pupils))))
        seen |= accounts
    return found[::-1]
