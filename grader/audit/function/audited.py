"""The user's function in a worker, open for experiments."""

import builtins
import contextlib
import time
import traceback
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

import numpy as np

from grader.audit.function.loading import Function, load
from grader.audit.function.reach import is_own
from grader.audit.safety.quiet import quietly
from grader.audit.safety.shadow import Shadow
from grader.worker.messages import Fault, Load, PackedCall, Reply, Trace, Traced
from grader.worker.running.streams import seed_everything, steady
from grader.worker.tracing.instrument import HOOK
from grader.worker.tracing.snapshot import as_number
from grader.worker.tracing.tracer import Plain, Tracing
from grader.worker.wire import pack, text, unpack


class AuditedFunction(Tracing):
    def __init__(self, function: Function, shadow: Shadow) -> None:
        self._function, self._shadow, self.sources = function, shadow, function.sources

    def play(self, call: PackedCall, emit: Callable[[Any], None]) -> None:
        if call.function != Load.__name__:
            return emit(self._run(call, {}))
        try:
            self._copy = load(self._function, call.args, self._shadow, emit)
            self._data, _ = self._function.data.fresh()
            emit(Reply(self._copy is not None))
        except Exception as error:
            emit(Reply(fault=self._fault(error)))

    def trace(self, experiment: Trace, plain: Plain) -> Traced:
        if experiment.first and self._copy:
            super().__init__()
            self._codes = self.sources.instrumented(self._copy.fresh()[1], self.instrument)
            setattr(builtins, HOOK, self._recorder)
        return super().trace(experiment, plain)

    def _reload(self) -> None:
        """Every run has its own copies already."""

    def _call(self, call: PackedCall, plain: Plain) -> Reply:
        return self._run(call, self._codes)

    def _run(self, call: PackedCall, codes: dict[int, CodeType]) -> Reply:
        y, folds, order, inputs, form, _ = unpack(call.args, dict)
        try:
            assert self._copy
            self._shadow.reset()
            X, y = self._data.arguments(y, form, order, inputs)
            with quietly():
                predict, functions = self._copy.fresh()
                for position, code in codes.items():
                    functions[position].__code__ = code
                seed_everything(0)
                started = time.perf_counter()
                with steady(is_own) if call.steady else contextlib.nullcontext():
                    returned = predict(X, y, folds)
                return Reply({**self._predictions(returned), "seconds": time.perf_counter() - started})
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
            if line and is_own(frame.f_code.co_filename)
        ]
        name, why = text(type(error).__name__, 40), text(str(error).strip(), 300)
        return Fault("exception", [lines[-40:]], name, why)
