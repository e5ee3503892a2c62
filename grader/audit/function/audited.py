"""The user's function, open for experiments. It answers the same requests in a worker and in the caller's process."""

import contextlib
import time
import traceback
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from grader.audit.data import Data
from grader.audit.function.reach import Reach
from grader.audit.function.sources import Sources
from grader.audit.runner import Place
from grader.audit.safety.quiet import Overdue, deadline, quietly
from grader.worker.messages import Fault, Force, PackedCall, Reply, Request, Run, Trace
from grader.worker.running.streams import seeded, steady
from grader.worker.tracing.instrument import HOOK
from grader.worker.tracing.snapshot import as_number
from grader.worker.tracing.tracer import Plain, Tracing
from grader.worker.wire import pack, text, unpack

_TRACING_SLOWS = 10


class AuditedFunction:
    def __init__(self, function: Callable[..., Any], data: Data, sources: Sources) -> None:
        self._data, self.sources, self.reach = data, sources, Reach(function)

    def answer(self, request: Request[Any]) -> Any:
        if isinstance(request, Place):
            return self.sources.place(request.line)
        if isinstance(request, Run):
            return [self.call(call) for call in request.calls]
        assert isinstance(request, Trace | Force)
        if isinstance(request, Trace) and request.first:
            self._tracer = _Tracer(self)
        with self._tracer.installed():
            if isinstance(request, Trace):
                return self._tracer.trace(request, pack)
            return self._tracer.force(request, pack)

    def call(self, call: PackedCall, patience: float = 1) -> Reply:
        y, folds, order, inputs, form, seconds = unpack(call.args, dict)
        try:
            X, y = self._data.arguments(y, form, order, inputs)
            with self.reach.copied() as function, quietly(), seeded(), deadline(seconds and seconds * patience):
                started = time.perf_counter()
                with steady(self.reach.owns) if call.steady else contextlib.nullcontext():
                    returned = function(X, y, folds)
                return Reply({**self._predictions(returned), "seconds": time.perf_counter() - started})
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return Reply(fault=self._fault(error))

    def _predictions(self, returned: Any) -> dict[str, Any]:
        """One row of numbers for each prediction; a class's name is its position among the classes."""
        with contextlib.suppress(TypeError, ValueError):
            if np.ma.isMaskedArray(returned):
                returned = np.where(np.ma.getmaskarray(returned), np.nan, np.asarray(returned, dtype=object))
            array = np.asarray(list(returned) if isinstance(returned, Iterator) else returned)
            if array.ndim in (1, 2) and array.size:
                named = array.dtype.kind not in "biuf" and any(isinstance(item, str) for item in array.flat)
                values = array.astype(float) if array.dtype.kind in "biuf" else self._as_numbers(array)
                return {"predictions": pack(values.reshape(len(array), -1)), "text": named}
        return {"instead": type(returned).__name__}

    def _as_numbers(self, array: np.ndarray) -> np.ndarray:
        labels = [] if self._data.labels is None else self._data.labels.tolist()
        known: dict[str, float] = dict.fromkeys(("", "nan", "None", "<NA>"), np.nan)
        known |= {str(label): at for at, label in enumerate(labels)}

        def number(item: Any) -> float:
            if isinstance(item, str):
                return known.get(item, as_number(item))
            return np.nan if item is None or str(item) == "<NA>" else float(item)

        return np.array([number(item) for item in array.ravel().tolist()], dtype=float)

    def _fault(self, error: BaseException) -> Fault:
        lines = [
            self.sources.number(frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if line and self.reach.owns(frame.f_code.co_filename)
        ]
        name, why = text(type(error).__name__, 40), text(str(error).strip(), 300)
        return Fault("timeout" if isinstance(error, Overdue) else "exception", [lines[-40:]], name, why)


class _Tracer(Tracing):
    """Gives the user's living functions instrumented code for a while, so closures and notebook cells work too."""

    def __init__(self, audited: AuditedFunction) -> None:
        super().__init__()
        self._audited = audited
        self._codes = audited.sources.instrumented(audited.reach.functions, self.instrument)

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        originals = {function: function.__code__ for function in self._codes}
        try:
            for function, code in self._codes.items():
                function.__code__, function.__globals__[HOOK] = code, self._recorder
            yield
        finally:
            for function, code in originals.items():
                function.__code__ = code
                function.__globals__.pop(HOOK, None)

    def _reload(self) -> None:
        """Every run has its own copies already."""

    def _call(self, call: PackedCall, plain: Plain) -> Reply:
        return self._audited.call(call, _TRACING_SLOWS)
