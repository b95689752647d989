"""Landlock: a process may read the given paths and do nothing else with any file."""

import os
import struct
from collections.abc import Iterable
from pathlib import Path

from bot.sandbox.confine import libc

# These calls have the same numbers on every architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = 1
_PATH_BENEATH = 1
_READ_FILE, _READ_DIRECTORY = 1 << 2, 1 << 3
_FILE_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}
_ALL_FILE_RIGHTS = 16
_TCP_ABI, _BIND_AND_CONNECT = 4, 0b11
_SCOPE_ABI, _SOCKETS_AND_SIGNALS = 6, 0b11


def kernel_abi() -> int:
    return libc.call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)


class Ruleset:
    """Built once; each child then needs a single call to enforce it."""

    def __init__(self, readable: Iterable[Path], abi: int) -> None:
        denied = struct.pack(
            "QQQ",
            (1 << _FILE_RIGHTS_BY_ABI.get(abi, _ALL_FILE_RIGHTS)) - 1,
            _BIND_AND_CONNECT if abi >= _TCP_ABI else 0,
            _SOCKETS_AND_SIGNALS if abi >= _SCOPE_ABI else 0,
        )
        self._descriptor = libc.call("syscall", _CREATE_RULESET, denied, len(denied), 0)
        for path in readable:
            self._allow_reading(path)

    def enforce(self) -> None:
        libc.call("syscall", _RESTRICT_SELF, self._descriptor, 0)

    def _allow_reading(self, path: Path) -> None:
        rights = _READ_FILE | _READ_DIRECTORY if path.is_dir() else _READ_FILE
        target = os.open(path, os.O_PATH)
        try:
            rule = struct.pack("=Qi", rights, target)
            libc.call("syscall", _ADD_RULE, self._descriptor, _PATH_BENEATH, rule, 0)
        finally:
            os.close(target)
