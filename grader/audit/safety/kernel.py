"""What Linux refuses, even to a compiled library. A rule binds the calling thread and those that it starts later."""

import contextlib
import ctypes
import errno
import fcntl
import os
import signal
from pathlib import Path

from py_landlock import AccessFs, Landlock

from grader.sandbox import policy

try:
    import pyseccomp as seccomp  # It starts a program to find its library, so it must come before any rule.
except (OSError, RuntimeError):
    seccomp = None

_PR_SET_PDEATHSIG = 1


def close_writes(scratch: str) -> None:
    with contextlib.suppress(Exception):  # An older kernel has no Landlock.
        rules = Landlock(strict=False).allow_all_network().allow_all_scope().allow_read("/")
        rules.add_path_rule(scratch, access=AccessFs.REFER).allow_read_write(scratch, "/dev").apply()


def close_connections() -> None:
    """Sockets can still be made, so that Python gets as far as saying which address was wanted."""
    if seccomp:
        rules, refusal = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.ENETDOWN)
        for name in ("connect", "listen", "sendmsg", "sendmmsg"):
            rules.add_rule(refusal, name)
        rules.add_rule(refusal, "sendto", seccomp.Arg(4, seccomp.NE, 0))  # Its fifth argument is an address.
        with contextlib.suppress(OSError):  # An emulated kernel may have no seccomp.
            rules.load()


def confine(scratch: str, project: Path) -> None:
    """For other people's programs: the rules for marking, with the project readable. Raises if the kernel cannot."""
    from grader.sandbox.kernel import close_files, syscall_filter

    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    rules, own = syscall_filter(), [str(project), f"/proc/{os.getpid()}"]
    for command in (fcntl.F_GETLK, fcntl.F_SETLK):  # SQLite locks its files.
        rules.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, command))
    # Landlock cannot keep modes and times to the scratch folder, so these calls succeed and do nothing.
    for name in ("chmod", "fchmod", "fchmodat", "utimensat", "listxattr", "fdatasync"):
        rules.add_rule(seccomp.ERRNO(0), name)
    listable = [str(root) for root in policy.library_roots() if root.is_dir()]
    close_files([*own, *map(str, policy.readable_paths())], [*own, *listable], scratch)
    rules.load()
