"""Earlier formats of a folder of marks. No other part of the program knows them."""

from pathlib import Path

from grader.gradebook.store.courses import Asked
from grader.gradebook.store.database import Store


def upgrade_results(folder: Path, store: Store, asked: Asked) -> list[str]:
    raise NotImplementedError


def upgrade_store(path: Path, asked: Asked) -> list[str]:
    raise NotImplementedError


def convert_store(old: Path, new: Path) -> None:
    raise NotImplementedError
