"""seccomp: the system calls that a run may make. Any other fails with EPERM.

The list is strict enough to cover all that Landlock's first version leaves open.
"""

import ctypes
import errno
import fcntl
import mmap
import os
import struct
import termios

from bot.sandbox.confine import libc

_ALLOWED = """
    read readv pread64 write writev lseek close close_range dup dup2 dup3
    fstat stat lstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd
    brk munmap mremap mprotect
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall alarm setitimer pause
    clock_gettime clock_getres gettimeofday time times getrusage nanosleep clock_nanosleep
    poll ppoll select pselect6 sched_yield
    getpid gettid getuid geteuid getgid getegid getrandom uname
    exit exit_group
"""
_CHANGES_A_FILE = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_WHOLE = 2**64 - 1
_MAP_TYPE, _MAP_HUGETLB = 0xF, 0x40000
_FUTEX_WAIT_PRIVATE, _FUTEX_WAKE_PRIVATE, _FUTEX_WAIT_BITSET_PRIVATE = 128, 129, 137
_FUTEX_COMMAND = 0xFF
# call: (which argument, which of its bits, the values that they may have)
_ALLOWED_IF = {
    "open": (1, _CHANGES_A_FILE, [os.O_RDONLY]),
    "openat": (2, _CHANGES_A_FILE, [os.O_RDONLY]),
    # Shared memory would escape the count of a run's private pages.
    "mmap": (3, _MAP_TYPE | _MAP_HUGETLB, [mmap.MAP_PRIVATE]),
    "madvise": (2, _WHOLE, [mmap.MADV_DONTNEED]),
    "futex": (
        1,
        _FUTEX_COMMAND,
        [_FUTEX_WAIT_PRIVATE, _FUTEX_WAKE_PRIVATE, _FUTEX_WAIT_BITSET_PRIVATE],
    ),
    "fcntl": (1, _WHOLE, [fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC]),
    "ioctl": (1, _WHOLE, [termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX]),
    "sched_getaffinity": (0, _WHOLE, [0]),
}
_PR_SET_SECCOMP, _MODE_FILTER = 22, 2
_INSTRUCTION_BYTES = 8


class Filter:
    """Compiled once; each child then needs a single call to enforce it."""

    def __init__(self) -> None:
        program = _compile()
        self._program = ctypes.create_string_buffer(program)
        self._header = struct.pack(
            "HP", len(program) // _INSTRUCTION_BYTES, ctypes.addressof(self._program)
        )

    def enforce(self) -> None:
        libc.prctl(_PR_SET_SECCOMP, _MODE_FILTER, self._header)


def _compile() -> bytes:
    import pyseccomp  # fails if the system lacks libseccomp, which the caller reports

    refuse = pyseccomp.ERRNO(errno.EPERM)
    rules = pyseccomp.SyscallFilter(refuse)
    rules.set_attr(pyseccomp.Attr.ACT_BADARCH, refuse)
    for name in _ALLOWED.split():
        rules.add_rule(pyseccomp.ALLOW, name)
    for name, (position, mask, values) in _ALLOWED_IF.items():
        for value in values:
            condition = pyseccomp.Arg(position, pyseccomp.MASKED_EQ, mask, value)
            rules.add_rule(pyseccomp.ALLOW, name, condition)
    own_process, no_new_limit = pyseccomp.Arg(0, pyseccomp.EQ, 0), pyseccomp.Arg(2, pyseccomp.EQ, 0)
    rules.add_rule(pyseccomp.ALLOW, "prlimit64", own_process, no_new_limit)
    with os.fdopen(os.memfd_create("filter"), "w+b") as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
