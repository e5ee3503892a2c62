"""What this machine, and not the student, may have caused: a library that the sandbox lacks, or a full disk.

Code that passes in spite of it keeps its marks. Code that fails is unmarked.
"""

import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from grader.engine.channel import Channel
from grader.engine.connection import AnswerAsk
from grader.engine.course import MB, Limits
from grader.engine.process import Process
from grader.engine.results import Result
from grader.engine.texts import Texts
from grader.sandbox.webassembly.lacking import WIDE_INTEGERS, Lacked
from grader.sandbox.webassembly.process import libraries
from grader.worker.messages import Loaded, Message, Request, Run

T = TypeVar("T")


@dataclass
class Doubts:
    lacked: dict[str, str] = field(default_factory=dict)  # a function, and what it reached for
    full_disk: bool = False

    def spare(self, result: Result, texts: Texts) -> Result:
        """The result, with `unmarked` for each failed step that is in doubt."""
        if self.full_disk:
            result.notes = [note for note in result.notes if note.code == "syntax"]
        reasons = []
        for step in result.steps:
            lacked = sorted({self.lacked[name] for name in step.functions if name in self.lacked})
            if step.status == "failed" and (lacked or self.full_disk):
                step.status, step.findings, result.exhibit = "unmarked", [], {}
                reasons += lacked
        if self.full_disk and result.is_unmarked:
            result.problem = texts("sandbox.full_disk")
        elif reasons:
            result.problem = texts("sandbox.lacked", libraries=sorted(set(reasons)))
        return result


def disk_is_full(limits: Limits) -> bool:
    """Whether the code could not write all that it is allowed to."""
    return shutil.disk_usage(tempfile.gettempdir()).free < limits.file_mb * MB


class DoubtingChannel(Channel):
    def __init__(self, doubts: Doubts, start: Callable[[Limits], Process], limits: Limits, answer: AnswerAsk) -> None:
        self._doubts = doubts
        self._running: list[str] = []
        doubts.full_disk |= disk_is_full(limits)  # a library may give up on it with an error of any kind
        super().__init__(start, limits, answer)

    def request(self, request: Request[T]) -> T:
        self._running = [call.function for call in request.calls] if isinstance(request, Run) else []
        try:
            answer = super().request(request)
        finally:
            self._doubts.full_disk |= disk_is_full(self._limits)
        if isinstance(answer, Loaded):  # a quota shows in no figure; in a function, the judge sees this for itself
            self._doubts.full_disk |= any(fault.code == "disk_full" for _, fault in answer.raised)
        return answer

    def hear(self, news: Message) -> None:
        if not isinstance(news, Lacked):
            return super().hear(news)
        # Any other text is the student's own, and could spell out a hidden table.
        is_name = news.library in (*libraries(), *sys.stdlib_module_names, WIDE_INTEGERS)
        self._doubts.lacked |= dict.fromkeys(self._running, news.library if is_name else "…")
