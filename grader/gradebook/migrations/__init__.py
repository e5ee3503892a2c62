"""Earlier formats of a folder of marks. No other part of the program knows them.

Each function imports its own code, since that needs openpyxl, which is slow to import, and few commands get here.
"""

from pathlib import Path

from grader.gradebook.store.courses import Asked
from grader.gradebook.store.database import Store


def upgrade_results(folder: Path, store: Store, asked: Asked) -> list[str]:
    """Fills a new store from release 0.1.0's `results.json`, and returns what the teacher should be told."""
    from grader.gradebook.migrations.upgrade import from_results

    return from_results(folder, store, asked)


def upgrade_store(path: Path, asked: Asked) -> list[str]:
    """Replaces a store of format 1, and returns what the teacher should be told."""
    from grader.gradebook.migrations.upgrade import from_store

    return from_store(path, asked)


def convert_store(old: Path, new: Path) -> None:
    """Writes a copy of a store of format 1 in today's format, with only what its own rows say."""
    from grader.gradebook.migrations.upgrade import from_copy

    from_copy(old, new)
