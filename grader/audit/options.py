"""What the user asked of an audit."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    target: str | None = None
    group: str | None = None
    time: str | None = None
    runs: int | None = None
    timeout: float = 600.0  # seconds for one run
    budget: float = 300.0  # seconds for the whole audit of one file
    arguments: tuple[str, ...] = ()  # for the script
    allow_network: bool = False
    confined: bool = False
    progress: bool = False
    root: Path | None = None  # the project's own folder, which is all that a confined run may read
