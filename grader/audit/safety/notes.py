"""What a worker refused or did otherwise than the code asked, and at which of the user's lines."""

import os
import sys
import traceback
from dataclasses import dataclass

from grader.audit.code import where
from grader.audit.function.reach import is_own
from grader.audit.function.sources import cell_name
from grader.audit.script.records import Script
from grader.engine.texts import Texts
from grader.worker.source.pieces import FILENAME
from grader.worker.wire import text


@dataclass
class Note:
    key: str  # under `audit_safety.notes` in the texts
    address: str
    found: str = ""  # the file that was read in its place
    file: str = FILENAME
    line: int = 0

    @classmethod
    def here(cls, key: str, address: str, found: str = "") -> "Note":
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(sys._getframe())]
        return cls(key, address, found, *next((place for place in places if is_own(place[0])), (FILENAME, 0)))

    def worded(self, script: Script, texts: Texts) -> str:
        if self.file == FILENAME:
            place = where(script.work, self.line, texts) if self.line else texts("audit_safety.library")
        elif cell := cell_name(self.file):
            place = texts("student.cell_line", cell=cell, line=self.line)
        else:
            place = f"{os.path.basename(self.file)}, {texts('student.line', line=self.line)}"
        facts = {"where": place, "address": self.address[:200], "found": self.found, "confined": script.confined}
        return text(texts(f"audit_safety.notes.{self.key}", **facts), 1000)
