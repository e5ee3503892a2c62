"""The pool of judges, under rules of Windows and macOS."""

import _thread
import multiprocessing
import os
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from grader.engine.course import MB
from grader.marking import jobs, pool
from tests.helpers.programs import course


def test_spawned_judges_do_not_set_memory_aside_for_every_core(monkeypatch):
    spawning = multiprocessing.get_context("spawn")
    monkeypatch.setattr(pool, "ProcessPoolExecutor", partial(ProcessPoolExecutor, mp_context=spawning))
    monkeypatch.setattr(multiprocessing, "SimpleQueue", spawning.SimpleQueue)
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    with pool.process_pool(1) as judges:
        assert judges.submit(os.getenv, "OPENBLAS_NUM_THREADS").result() == "1"
    assert "OPENBLAS_NUM_THREADS" not in os.environ


@pytest.mark.parametrize(("free_mb", "count"), [(100, 1), (2000, 5), (64_000, 16)])
def test_no_more_jobs_start_than_fit_in_memory(free_mb, count, monkeypatch):
    monkeypatch.setattr(pool, "core_count", lambda: 16)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=free_mb * MB))
    assert pool.default_jobs() == count


@pytest.mark.skipif(sys.platform != "linux", reason="the patch reaches only forked processes")
def test_ctrl_c_is_noticed_though_it_ends_no_wait(tmp_path, monkeypatch):
    """`interrupt_main` only sets a flag, which is all that Ctrl-C does on Windows."""
    begun, ended = tmp_path / "begun", tmp_path / "ended"

    def long_marking(*arguments):
        begun.touch()
        time.sleep(30)
        ended.touch()

    def press_ctrl_c():
        for _ in range(600):
            time.sleep(0.1)
            if begun.exists():
                return _thread.interrupt_main()

    monkeypatch.setattr(jobs, "mark_submission", long_marking)
    (file := tmp_path / "work.py").touch()
    threading.Thread(target=press_ctrl_c, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        jobs.mark_all([jobs.Job("key", file, False, "one_split", course())], keep=print)
    assert not ended.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="the patches reach only forked processes")
def test_a_file_that_ends_its_process_during_the_trial_costs_only_itself(tmp_path, monkeypatch):
    def marking(content, *arguments):
        return os._exit(1) if content == b"fatal" else SimpleNamespace(problem="")

    monkeypatch.setattr(jobs, "mark_submission", marking)
    monkeypatch.setattr(jobs, "try_a_worker", slow_trial)
    wanted, problems = [], {}
    for name in ("fatal", "first", "second"):
        (file := tmp_path / name).write_text(name)
        wanted.append(jobs.Job(name, file, False, "one_split", course()))
    jobs.mark_all(wanted, lambda job, result: problems.update({job.key: result.problem}), at_once=2)
    assert problems == {"fatal": "the marking process died", "first": "", "second": ""}


def slow_trial(course):
    time.sleep(0.3)
