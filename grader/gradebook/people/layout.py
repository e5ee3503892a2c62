"""Tells the folders that hold several students from those that are one student's."""

from collections import defaultdict
from typing import Literal, NamedTuple

from grader.gradebook.people.exports import Parts, Upload
from grader.gradebook.people.names import Namer, other_names
from grader.intake.classes import class_within
from grader.intake.records import Arrival, Entry

Work = dict[Parts, list[str]]  # each file's workshops, by its path within a folder
Kind = Literal["student", "group", "many", "crowded"]


class Place(NamedTuple):
    """What a file's path says, if there is no class list to find a name on."""

    own: Parts  # the path below the folders that hold several students
    name: str  # of the first of those parts, unless an export has said who sent the file
    inner: str  # the first name further in
    class_name: str
    title: str  # of its group, if that stands beside other groups and so may be a class by another name
    is_crowded: bool = False  # Its folder has several names in it, so it may not be one student's.


class Layout:
    def __init__(self, arrival: Arrival, uploads: dict[str, Upload], namer: Namer) -> None:
        self._namer, self._wrapper = namer, arrival.name.removesuffix(".zip")
        self._downloads = {upload.download[1:end] for upload in uploads.values()
                           for end in range(2, len(upload.download) + 1)}
        self._groups: dict[Parts, str] = dict.fromkeys(self._downloads, "")  # each with its title
        self._crowded: set[Parts] = set()
        work = {entry.parts: entry.workshops for entry in arrival.work if entry.path not in uploads}
        self._sort((), work)
        self._class_name = namer.class_of(arrival.name)
        is_one_file = [entry.path for entry in arrival.entries] == [arrival.name]
        if not self._class_name and (is_one_file or not namer.name_of(arrival.name, True)):
            self._class_name = namer.class_of(arrival.source.split("/")[-2:][0])
        if not self._class_name and (uploads or len(set(map(self._first_name, work))) > 1):
            self._class_name = class_within(arrival.name)[0]

    def place(self, entry: Entry, upload: Upload | None) -> Place:
        parts = entry.parts
        groups = [parts[:end] for end in range(1, len(parts)) if parts[:end] in self._groups]
        classes = [self._namer.class_of(group[-1]) or class_within(group[-1])[0] for group in groups]
        class_name = next(filter(None, reversed(classes)), entry.class_name or self._class_name)
        title = next(filter(None, (self._groups[group] for group in reversed(groups))), "")
        if upload:
            return Place(upload.inner, "", self._first_name(upload.inner), class_name, title)
        own = parts[len(groups):]
        name = self._namer.student_of(own[0]) if len(own) > 1 else self._namer.name_of(own[0], False)
        is_crowded = parts[:len(groups) + 1] in self._crowded
        return Place(own, name, self._first_name(own[1:]), class_name, title, is_crowded)

    def _sort(self, above: Parts, work: Work) -> None:
        """Finds the groups among the folders that lie side by side, and then the groups within those."""
        folders = _by_folder(work)
        loose = [parts for parts in work if len(parts) == 1 and self._first_name(parts)]
        is_alone = len(folders) == 1 and not loose
        kinds = {folder: self._kind((*above, folder), held, is_alone) for folder, held in folders.items()}
        # Among single students, a folder with many names in it may be one more student with many drafts.
        is_among_students = bool(loose) or "student" in kinds.values()
        many = [folder for folder, kind in kinds.items() if kind == "many"]
        for folder, kind in kinds.items():
            if kind == "group" or (kind == "many" and not is_among_students):
                self._groups[(*above, folder)] = folder.removesuffix(".zip") if kind == "many" and len(many) > 1 else ""
                self._sort((*above, folder), folders[folder])
            elif kind != "student":
                self._crowded.add((*above, folder))

    def _kind(self, folder: Parts, held: Work, is_alone: bool) -> Kind:
        namer, name = self._namer, folder[-1]
        names = [self._first_name(parts) for parts in held]
        is_nobodys = not namer.name_of(name, True) or namer.class_of(name) or (is_alone and name == self._wrapper)
        has_classes = any(namer.class_of(parts[0]) and self._first_name(parts[1:]) for parts in held if len(parts) > 1)
        if folder in self._downloads or has_classes or (is_nobodys and any(names)):
            return "group"
        count = self._count_students(name, held)
        if count > 2:
            return "many"
        # The plain five_folds.py with a few drafts beside it is how students' folders look.
        return "student" if count < 2 or not (all(names) or is_alone) else "crowded"

    def _count_students(self, folder: str, held: Work) -> int:
        """The most that any one workshop seems to have."""
        names = defaultdict(list)
        for parts, workshops in held.items():
            names[workshops[0]].append(self._first_name(parts))
        return max(len(other_names(folder, own)) for own in names.values())

    def _first_name(self, parts: Parts) -> str:
        names = (self._namer.name_of(part, at < len(parts) - 1) for at, part in enumerate(parts))
        return next(filter(None, names), "")


def _by_folder(work: Work) -> dict[str, Work]:
    folders: dict[str, Work] = defaultdict(dict)
    for parts, workshops in work.items():
        if len(parts) > 1:
            folders[parts[0]][parts[1:]] = workshops
    return folders
