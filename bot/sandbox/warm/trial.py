"""Tries a step of confinement in a throwaway child, so that a failure can be named."""

import errno
import os
from collections.abc import Callable

from bot.sandbox.confine.privileges import seal
from bot.sandbox.warm.usage import usage_of


def try_in_child(step: Callable[[], object]) -> None:
    """Raises the `OSError` that the step raised."""
    pid = os.fork()
    if pid == 0:
        status = errno.EINVAL
        try:
            seal()
            step()
            status = 0
        except OSError as error:
            status = error.errno or status
        finally:
            os._exit(status)
    if status := os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]):
        raise OSError(status, os.strerror(status))


def watch_a_child() -> None:
    """Fails where /proc hides the processes that cannot be dumped."""
    pid = os.fork()
    if pid == 0:
        os._exit(0)
    try:
        usage_of(pid)
    finally:
        os.waitpid(pid, 0)
