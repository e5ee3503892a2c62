"""Linux: Landlock for files, seccomp for everything else, and resource limits."""

import contextlib
import ctypes
import errno
import os
import resource
import signal
from collections.abc import Callable
from typing import Any

import pyseccomp as seccomp
from py_landlock import AccessFs, Landlock

from grader.worker.guards import limit_memory
from grader.worker.messages import Start

# Whatever is not here fails, so there are no sockets, no programs, no signals to others and no changes of
# ownership, mode or limits. Landlock decides which files the file calls may reach.
_SYSCALLS = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 poll ppoll select pselect6 fsync
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat getdents64 getcwd
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate chdir umask
    mmap munmap mremap mprotect madvise brk mbind futex membarrier rseq set_robust_list sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage getrlimit getrandom
    getpid getppid gettid getuid geteuid getgid getegid getcpu uname sysinfo
"""
_CLONE_THREAD = 0x10000
_PLAIN_FCNTL = (0, 1, 2, 3, 4, 1030)  # duplicate a descriptor, get and set its flags
_FIOCLEX = 0x5451
_PR_SET_PDEATHSIG = 1


def close_files(readable: list[str], listable: list[str], scratch: str) -> None:
    """For this process and every child."""
    rules = Landlock(strict=False)
    rules.add_path_rule(*listable, access=AccessFs.READ_DIR)
    rules.add_path_rule(*readable, access=AccessFs.READ_FILE)
    rules.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE)
    rules.allow_read_write(scratch).apply()


def prepare(mapped: int) -> Callable[[Start], None]:
    """Returns what each worker calls before it takes a student's code."""
    syscalls, libc = syscall_filter(), ctypes.CDLL(None)

    def confine(limits: Start) -> None:
        libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        limit_memory(limits, mapped)
        sizes = {resource.RLIMIT_FSIZE: int(limits.file_size), resource.RLIMIT_CORE: 0, resource.RLIMIT_NOFILE: 128}
        for kind, most in sizes.items():
            resource.setrlimit(kind, (most, most))
        syscalls.load()

    return confine


def syscall_filter() -> Any:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: Any) -> None:
        with contextlib.suppress(OSError):  # this processor has no such call
            rules.add_rule(seccomp.ALLOW, name, *conditions)

    for name in _SYSCALLS.split():
        allow(name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Landlock before kernel 6.2 would let a read-only open empty the file.
        allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_ACCMODE, mode))
    for command in _PLAIN_FCNTL:
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    allow("ioctl", seccomp.Arg(1, seccomp.EQ, _FIOCLEX))
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # its flags cannot be checked; libc falls back on clone
    return rules
