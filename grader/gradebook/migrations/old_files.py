"""The files of release 0.1.0: their backup, and its import files, whose empty cells erase grades."""

import csv
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from grader.files import write_atomically, zip_bytes
from grader.gradebook.sheet.editions import SHEET
from grader.gradebook.store.copies import BACKUPS
from grader.gradebook.store.database import Store
from grader.gradebook.store.records import fingerprint
from grader.gradebook.views.results_file import RESULTS

_REPORTS = ("grades.xlsx", "grades.csv", "report.html")
_IMPORTS = ("moodle.csv", "canvas.csv")
_MOODLE_TITLES = [[user, "Full name"] for user in ("ID number", "Email address", "Username")]
_CANVAS_TITLES = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


def back_up_files(folder: Path) -> Path:
    """It is named by its content, so that a second try after a kill cannot replace it with one that holds less."""
    paths = [folder / name for name in (RESULTS, SHEET, *_REPORTS, *_IMPORTS)]
    content = zip_bytes({path.name: path.read_bytes() for path in paths if path.is_file()})
    backup = folder / BACKUPS / f"before-upgrade-{fingerprint(content)[:8]}.zip"
    write_atomically(backup, content)
    return backup


def retire_files(folder: Path, store: Store, workshops: set[str]) -> list[str]:
    """Only files that a backup holds count as ours. Returns the import files that could not be removed."""
    stuck = []
    for name, content in _backed_up(folder):
        path = folder / name
        if name in _IMPORTS and not _is_our_import(name, content, workshops):
            continue
        store.add_known_file("written", name, fingerprint(content))  # So the next report removes one that is stuck.
        try:
            if name in _IMPORTS and path.is_file() and path.read_bytes() == content:
                path.unlink()
        except PermissionError:
            stuck.append(name)
    return stuck


def _backed_up(folder: Path) -> list[tuple[str, bytes]]:
    found = []
    for backup in sorted((folder / BACKUPS).glob("before-upgrade-*.zip")):
        with suppress(zipfile.BadZipFile, zlib.error), zipfile.ZipFile(backup) as archive:
            found += [(name, archive.read(name)) for name in archive.namelist() if name in (*_REPORTS, *_IMPORTS)]
    return list(dict.fromkeys(found))


def _is_our_import(name: str, content: bytes, workshops: set[str]) -> bool:
    """Ours had these very titles, and then one for each workshop."""
    first_line = content.decode(errors="replace").splitlines()[:1]
    titles = next(csv.reader(line[:10_000] for line in first_line), [])
    for start in _MOODLE_TITLES if name == "moodle.csv" else [_CANVAS_TITLES]:
        if titles[:len(start)] == start and (rest := set(titles[len(start):])):
            return rest <= workshops
    return False
