"""Makes each whole look at a folder from an old arrival, which listed only its new files and everyone's names."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import PureWindowsPath

from grader.engine.stamp import read_stamp
from grader.gradebook.migrations.format1 import OldArrival, OldFile, Sender
from grader.gradebook.store.records import fingerprint
from grader.intake.records import Arrival, Entry


class Looks:
    """It takes the arrivals in their order, so that no look depends on what came later."""

    def __init__(self, content_of: Callable[[str], bytes | None]) -> None:
        self._stamp_of = cache(lambda digest: read_stamp(content_of(digest) or b""))
        self._lying: dict[str, OldFile] = {}  # the last file at each place on the disk
        self._last: dict[str, Arrival] = {}  # the last look at each source
        self._classes: dict[str, str] = {}  # by the file's id, where the teacher has corrected it
        self._with_work: set[Sender] = set()
        self.senders: dict[str, Sender] = {}  # by the entry's id

    def add(self, old: OldArrival) -> Arrival:
        is_late = bool(old.files) and all(file.is_late for file in old.files)  # If only some are, Canvas said so.
        look = Arrival(_posix(old.source) or old.batch, is_late=is_late)
        new_paths = {file.path for file in old.files} | {skipped.file for skipped, _ in old.skipped}
        named_now = self._named_now(old, look)
        still_there = [file for file in self._still_there(old, look) if file.path not in new_paths]
        for file in [*still_there, *named_now, *old.files]:
            self._lying[look.place_of(file.path)] = file
            self._with_work.add(file.sender)
            self.senders[file.id] = file.sender
            reason = file.digest.removeprefix("refused-") if file.digest.startswith("refused-") else ""
            look.entries.append(Entry(file.path, file.id, file.digest, file.workshops, self._stamp_of(file.digest),
                                      reason=reason))
        others = [(Entry(each.file, reason=each.reason, message=each.message), sender) for each, sender in old.skipped]
        shown = self._with_work | {sender for _, sender in others}
        others += [(Entry(_empty_folder(sender)), sender) for sender in old.senders if sender not in shown]
        for entry, sender in others:
            entry.id = fingerprint([look.place_of(entry.path), "", ""])[:10]
            self.senders[entry.id] = sender
            look.entries.append(entry)
        look.entries = self._with_classes(look.entries)
        self._last[look.source] = look
        return look

    def correct(self, classes: dict[str, str]) -> list[Arrival]:
        """Today a corrected class is another look at the same files."""
        self._classes = classes
        again = [Arrival(look.source, self._with_classes(look.entries)) for look in self._last.values()]
        changed = [look for look in again if look.entries != self._last[look.source].entries]
        self._last |= {look.source: look for look in changed}
        return changed

    def _still_there(self, old: OldArrival, look: Arrival) -> list[OldFile]:
        """The known files of those who are still in the folder, each with its path from there."""
        if not old.source:
            return []
        named, digests = set(old.senders), {file.digest for file in old.files}
        found = []
        for path, file in self._within(look.source).items():
            if file.sender in named or (not file.sender.is_named and file.digest not in digests):
                found.append(replace(file, path=path))
            elif file.digest in digests:  # It has been renamed.
                del self._lying[look.place_of(path)]
        # A folder keeps its name on a stick or at home, and there its files were known by their senders.
        missing = named - {file.sender for file in [*found, *old.files]}
        copies = [other.source for other in self._last.values() if other.name == look.name]
        in_copy = self._within(copies[-1]) if copies and missing else {}
        return found + [replace(file, path=path) for path, file in in_copy.items() if file.sender in missing]

    def _named_now(self, old: OldArrival, look: Arrival) -> list[OldFile]:
        """A held file was stored again once a look from further out told whose it is. Today that look settles it."""
        if not old.source or look.source in self._last:
            return []
        found = []
        for file in old.files:
            known = self._lying.get(look.place_of(file.path))
            if known and known.digest == file.digest and not known.sender.is_named:
                found.append(replace(known, path=file.path, sender=file.sender))
        return found

    def _within(self, source: str) -> dict[str, OldFile]:
        if source in self._lying:
            return {source.rpartition("/")[2]: self._lying[source]}
        start = f"{source}/"
        return {place.removeprefix(start): file for place, file in self._lying.items() if place.startswith(start)}

    def _with_classes(self, entries: list[Entry]) -> list[Entry]:
        """A student's notes go to the class that their work was moved to."""
        moved = {self.senders[file_id]: name for file_id, name in self._classes.items() if file_id in self.senders}
        found = []
        for entry in entries:
            sender = self.senders[entry.id]
            corrected = self._classes.get(entry.id) if entry.workshops else moved.get(sender)
            found.append(replace(entry, class_name=corrected or sender.class_name))
        return found


def _posix(source: str) -> str:
    return PureWindowsPath(source).as_posix() if re.match(r"[A-Za-z]:\\|\\\\", source) else source


def _empty_folder(sender: Sender) -> str:
    """Of a student who had nothing to mark, only the name was kept."""
    if sender.system == "moodle":
        return f"{sender.name}_{sender.number}_assignsubmission_file/"
    return f"{sender.name}/"
