"""Old class lists, and the students whom old decisions name, in today's records."""

from dataclasses import replace

from grader.gradebook.migrations.format1 import OldList, Sender
from grader.intake.records import ClassList, Who


def class_list_of(old: OldList) -> ClassList:
    return ClassList(list(map(_line, old.pupils)), old.worksheet, old.assignments)


def who_of(sender: Sender, lists: list[OldList]) -> Who:
    if sender.system != "list":
        return Who(sender.name, sender.class_name, system=sender.system, account=sender.number)
    lines = [_line(pupil) for each in lists if not each.worksheet for pupil in each.pupils]
    fitting = [line for line in lines
               if (line.number or line.login) == sender.number and line.name in ("", sender.name)]
    if not fitting:
        return Who(sender.name, sender.class_name, sender.number)
    line = next((line for line in fitting if line.class_name == sender.class_name), fitting[0])
    # Without a number, only the class from which their work came tells namesakes apart.
    return line if line.class_name or sender.number else replace(line, class_name=sender.class_name)


def _line(pupil: dict[str, str]) -> Who:
    line = Who(pupil["name"], pupil["class_name"], pupil["number"], pupil["login"])
    for system in ("moodle", "canvas"):
        if pupil[system]:
            return replace(line, system=system, account=pupil[system])
    return line
