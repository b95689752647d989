"""What a child is using, as the kernel counts it."""

import mmap
import os
import re
from dataclasses import dataclass
from pathlib import Path

_MEMORY_LINES = re.compile(rb"^(RssAnon|VmPTE):\s+(\d+) kB", re.MULTILINE)


@dataclass(frozen=True)
class Usage:
    cpu_seconds: float
    private_bytes: int
    wants_cpu: bool


def usage_of(pid: int) -> Usage:
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    kilobytes = dict(_MEMORY_LINES.findall(Path(f"/proc/{pid}/status").read_bytes()))
    resident, page_tables = (int(kilobytes.get(key, 0)) * 1024 for key in (b"RssAnon", b"VmPTE"))
    # Resident memory includes what is still shared with the warm process, and the exact figure
    # is hidden for a process that cannot be dumped. But every private page cost one fault.
    faulted = (int(fields[7]) + int(fields[9])) * mmap.PAGESIZE
    return Usage(
        cpu_seconds=(int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"),
        private_bytes=min(resident, faulted) + page_tables,
        wants_cpu=fields[0] == b"R",
    )


def own_address_space() -> int:
    return int(Path("/proc/self/statm").read_bytes().split()[0]) * mmap.PAGESIZE
