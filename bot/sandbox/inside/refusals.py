"""Names what a program was refused. The kernel does the refusing; this only explains it."""

import errno
import io
import os
import sys
import traceback
from typing import Any, NoReturn

from bot.sandbox.job import Stop

_EVENTS = {
    Stop.INPUT: "builtins.input builtins.breakpoint",
    Stop.NETWORK: "socket.__new__ socket.getaddrinfo socket.gethostbyname urllib.Request",
    Stop.PROCESS: "os.system os.fork os.forkpty os.exec os.posix_spawn os.kill os.killpg",
    Stop.FILE_WRITE: "os.mkdir os.remove os.rename os.rmdir os.link os.symlink os.truncate "
    "os.chmod os.chown os.utime",
}
_STOP_BY_EVENT = {event: stop for stop, events in _EVENTS.items() for event in events.split()}
# These fail in ways of their own, before they come to an audited call.
_STOP_BY_MODULE = {
    "subprocess": Stop.PROCESS,
    "multiprocessing": Stop.PROCESS,
    "threading": Stop.PROCESS,
    "tempfile": Stop.FILE_WRITE,
}


class _NoInput(io.TextIOBase):
    def read(self, size: int | None = -1, /) -> NoReturn:
        raise _refusal(Stop.INPUT, "sys.stdin")

    readline = read


def explain_refusals() -> None:
    sys.stdin = _NoInput()
    sys.addaudithook(_audit)


def stop_for(error: BaseException) -> Stop | None:
    if isinstance(error, MemoryError):
        return Stop.MEMORY
    if isinstance(error, ModuleNotFoundError):
        # A misspelt part of a package that we do have is an ordinary mistake.
        return None if "." in (error.name or "") else Stop.PACKAGE
    if isinstance(error, OSError | RuntimeError) and (stop := _stop_by_origin(error)):
        return stop
    if isinstance(refused := getattr(error, "refused", None), Stop):
        return refused
    if isinstance(error, PermissionError) and error.errno == errno.EPERM:  # seccomp's answer
        return Stop.PROCESS
    if isinstance(error, FileNotFoundError | PermissionError):
        return Stop.FILE_READ
    return None


def _stop_by_origin(error: BaseException) -> Stop | None:
    for frame, _ in traceback.walk_tb(error.__traceback__):
        module = str(frame.f_globals.get("__name__"))
        if module.startswith("sklearn.datasets") and frame.f_code.co_name.startswith("fetch_"):
            return Stop.DOWNLOAD
        if stop := _STOP_BY_MODULE.get(module.partition(".")[0]):
            return stop
    return None


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _STOP_BY_EVENT:
        raise _refusal(_STOP_BY_EVENT[event], event)
    if event == "open" and arguments[2] & os.O_ACCMODE and not isinstance(arguments[0], int):
        raise _refusal(Stop.FILE_WRITE, f"writing to {arguments[0]!r}")


def _refusal(stop: Stop, what: str) -> PermissionError:
    error = PermissionError(f"{what} is not available in the sandbox")
    error.refused = stop  # type: ignore[attr-defined]
    return error
