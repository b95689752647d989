"""What a process gives up besides files and system calls: identity, capabilities, resources."""

import ctypes
import os
import re
import resource
import signal
import struct
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from stat import S_IROTH, S_IXOTH

from bot.sandbox.confine import libc
from bot.sandbox.job import Limits

_NOBODY = 65534
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_NO_NEW_PRIVS, _PR_SET_THP_DISABLE = 1, 4, 38, 41
_CAPABILITY_VERSION = 0x20080522
_OPEN_FILES = 64


def drop_privileges(needed: Iterable[Path]) -> None:
    """For the warm process, whose children inherit it. `needed` must stay readable."""
    Path("/proc/self/oom_score_adj").write_text("1000")
    if os.geteuid() == 0 and all(map(_is_public, needed)):
        with suppress(OSError):  # a container's root may lack the right to become anyone else
            os.setgroups([])
            os.setresgid(_NOBODY, _NOBODY, _NOBODY)
            os.setresuid(_NOBODY, _NOBODY, _NOBODY)
    header = ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITY_VERSION, 0))
    libc.call("capset", header, bytes(24))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    seal()
    if not re.search(rb"^CapPrm:\s+0+$", Path("/proc/self/status").read_bytes(), re.MULTILINE):
        raise PermissionError("the capabilities were not cleared")


def seal() -> None:
    """No gaining privileges, which Landlock and seccomp require, and no being looked into."""
    libc.prctl(_PR_SET_NO_NEW_PRIVS, 1)
    libc.prctl(_PR_SET_DUMPABLE, 0)


def limit_resources(limits: Limits, inherited_bytes: int) -> None:
    address_space = inherited_bytes + limits.memory_mb * 2**20
    resource.setrlimit(resource.RLIMIT_AS, (address_space, address_space))
    # The warm process ends a run on time. This is for when it cannot.
    resource.setrlimit(resource.RLIMIT_CPU, (limits.cpu_seconds + 1, limits.cpu_seconds + 2))
    resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, _OPEN_FILES))
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))
    # With small pages only, the count of page faults bounds a run's private memory.
    libc.prctl(_PR_SET_THP_DISABLE, 1)


def die_with(parent: int) -> None:
    libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        raise ProcessLookupError(parent)


def _is_public(path: Path) -> bool:
    reachable = all(folder.stat().st_mode & S_IXOTH for folder in path.parents)
    return reachable and bool(path.stat().st_mode & S_IROTH)
