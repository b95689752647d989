"""What a child is using, as the kernel counts it."""

import mmap
import os
import re
from dataclasses import dataclass
from pathlib import Path

_MEMORY_LINES = re.compile(rb"^(RssAnon|VmPTE):\s+(\d+) kB", re.MULTILINE)
_SMALL_BYTES = 8 * 2**20  # not worth reading a second file for


@dataclass(frozen=True)
class Usage:
    cpu_seconds: float
    private_bytes: int
    wants_cpu: bool


def usage_of(pid: int) -> Usage:
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    faulted = (int(fields[7]) + int(fields[9])) * mmap.PAGESIZE
    return Usage(
        cpu_seconds=(int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"),
        private_bytes=faulted if faulted < _SMALL_BYTES else _private_bytes(pid, faulted),
        wants_cpu=fields[0] == b"R",
    )


def _private_bytes(pid: int, faulted: int) -> int:
    """An upper bound: the exact figure is hidden for a process that cannot be dumped.

    Resident memory includes the warm process's pages, but each private page cost a fault.
    """
    kilobytes = dict(_MEMORY_LINES.findall(Path(f"/proc/{pid}/status").read_bytes()))
    resident, page_tables = (int(kilobytes.get(key, 0)) * 1024 for key in (b"RssAnon", b"VmPTE"))
    return min(resident, faulted) + page_tables


def own_address_space() -> int:
    return int(Path("/proc/self/statm").read_bytes().split()[0]) * mmap.PAGESIZE
