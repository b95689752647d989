"""Proves each layer at start: a real run tries what must be refused."""

import errno
import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.sandbox.child import EncodedJob
from bot.sandbox.job import Call, Job, Returned
from bot.sandbox.kits import Kit
from bot.sandbox.layers import Layer, MissingLayersError
from bot.sandbox.process import WarmProcess

# Straight to the C library, past the Python-level explanations, so that the kernel must answer.
_PROBES = """
import ctypes, importlib, os

libc = ctypes.CDLL(None, use_errno=True)

def errno_of(function, *arguments):
    arguments = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    own_pid = os.getpid()
    result = getattr(libc, function)(*arguments)
    if os.getpid() != own_pid:
        os._exit(0)
    return ctypes.get_errno() if result == -1 else 0

def load(name):
    importlib.import_module(name)
    return 0
"""
_NOT_YET_LOADED = {Kit.NUMPY: "numpy.fft", Kit.FULL: "sklearn.semi_supervised"}
_READ, _WRITE = 0, 1
_AF_UNIX, _AF_INET, _STREAM = 1, 2, 1
_PRIVATE_ANONYMOUS = 0x22
_PTRACE_PEEKDATA, _PR_GET_DUMPABLE = 2, 3


@dataclass(frozen=True)
class Probe:
    layer: Layer
    fault: str
    call: Call
    expected: tuple[int, ...]

    def passed(self, returned: Returned) -> bool:
        return returned.error is None and returned.value in self.expected


async def self_check(warm: WarmProcess, secrets: Sequence[Path]) -> None:
    with tempfile.NamedTemporaryFile(prefix="fidan-canary-") as file:
        canary = Path(file.name)
        os.fchmod(file.fileno(), 0o666)  # so that only the sandbox stands in the way
        probes = [*file_probes(canary, secrets), *call_probes(canary), *_other_probes(warm)]
        outcome = await warm.run(EncodedJob.of(probe_job(probes)), protected=True)
    if len(outcome.returns) < len(probes):
        fault = f"a trial run ended early ({outcome.stop or outcome.error})"
        raise MissingLayersError({Layer.LIMITS: fault})
    answers = zip(probes, outcome.returns, strict=True)
    if faults := {probe.layer: probe.fault for probe, got in answers if not probe.passed(got)}:
        raise MissingLayersError(faults, all_checked=True)


def probe_job(probes: Sequence[Probe]) -> Job:
    return Job((_PROBES,), calls=tuple(probe.call for probe in probes))


def file_probes(canary: Path, secrets: Sequence[Path]) -> list[Probe]:
    public = canary, canary.parent, Path("/proc/self/status"), Path(__file__)
    # The folder too, since the database may not exist yet.
    private = [path for secret in secrets for path in (secret.resolve().parent, secret.resolve())]
    return [
        *(_reading(Layer.LANDLOCK, path, errno.EACCES) for path in public),
        *(_reading(Layer.SECRETS, path, errno.EACCES, errno.ENOENT) for path in private),
    ]


def call_probes(canary: Path) -> list[Probe]:
    attempts: dict[str, tuple[object, ...]] = {
        "write a file": ("open", bytes(canary), _WRITE),
        "truncate a file": ("truncate", bytes(canary), 0),
        "change a file's mode": ("chmod", bytes(canary), 0o666),
        "run a program": ("execve", bytes(canary), None, None),
        "start a process": ("fork",),
        "send a signal": ("kill", 0, 0),
        "trace a process": ("ptrace", _PTRACE_PEEKDATA, 0, 0, 0),
        "call prctl": ("prctl", _PR_GET_DUMPABLE, 0, 0, 0, 0),
        "open a local socket": ("socket", _AF_UNIX, _STREAM, 0),
        "open a network socket": ("socket", _AF_INET, _STREAM, 0),
    }
    return [
        Probe(Layer.SECCOMP, f"a run can {action}", Call("errno_of", attempt), (errno.EPERM,))
        for action, attempt in attempts.items()
    ]


def _reading(layer: Layer, path: Path, *expected: int) -> Probe:
    call = Call("errno_of", ("open", bytes(path), _READ))
    return Probe(layer, f"a run can read {path}", call, expected)


def _other_probes(warm: WarmProcess) -> list[Probe]:
    too_much = (warm.limits.memory_mb + 64) * 2**20
    allocate = Call("errno_of", ("mmap", None, too_much, 0, _PRIVATE_ANONYMOUS, -1, 0))
    return [
        Probe(Layer.LIMITS, "a run can pass its memory limit", allocate, (errno.ENOMEM,)),
        *(
            Probe(Layer.LIBRARIES, f"a run cannot import {name}", Call("load", (name,)), (0,))
            for name in ("wave", _NOT_YET_LOADED[warm.kit])
        ),
    ]
