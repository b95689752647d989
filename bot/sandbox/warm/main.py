"""Starts the warm process: prepare the layers, load the libraries, then serve."""

import gc
import json
import os
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.sandbox.confine import landlock, seccomp
from bot.sandbox.confine.privileges import drop_privileges, limit_resources
from bot.sandbox.confine.readable import readable_paths
from bot.sandbox.inside.imports import narrow_imports
from bot.sandbox.inside.rehearsal import rehearse
from bot.sandbox.job import Limits
from bot.sandbox.kits import Kit
from bot.sandbox.layers import Layer
from bot.sandbox.warm.libraries import load_libraries
from bot.sandbox.warm.nursery import Nursery
from bot.sandbox.warm.trial import try_in_child, watch_a_child
from bot.sandbox.warm.usage import own_address_space

# Python rewrites a function's bytecode over its first calls, which in a child would copy pages.
_REHEARSALS = 10


def main(control_descriptor: str, kit: str, limits_json: str) -> None:
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    control = socket.socket(fileno=int(control_descriptor))
    with suppress(ConnectionError):  # the supervisor has gone
        _serve(control, Kit(kit), Limits(**json.loads(limits_json)))
    os._exit(0)


def _serve(control: socket.socket, kit: Kit, limits: Limits) -> None:
    faults: dict[Layer, str] = {}
    readable = readable_paths(kit)
    with _noting(faults, Layer.LANDLOCK):
        ruleset = landlock.Ruleset(readable, landlock.kernel_abi())
        try_in_child(ruleset.enforce)
    with _noting(faults, Layer.SECCOMP):
        call_filter = seccomp.Filter()
        try_in_child(call_filter.enforce)
    with _noting(faults, Layer.LIMITS):
        try_in_child(lambda: limit_resources(limits, 0))
    if not faults:
        with _noting(faults, Layer.LIBRARIES):
            load_libraries(kit)
    if faults:
        control.send(json.dumps(faults).encode())
        return

    for _ in range(_REHEARSALS):
        rehearse(kit)
    narrow_imports(kit)
    with _noting(faults, Layer.PRIVILEGES):
        drop_privileges(readable)
    with _noting(faults, Layer.LIMITS):
        watch_a_child()
    # A collection in a child would otherwise write to every object, and so copy every page.
    gc.freeze()
    gc.enable()
    inherited_bytes = own_address_space()

    def confine() -> None:
        limit_resources(limits, inherited_bytes)
        ruleset.enforce()
        call_filter.enforce()

    control.send(json.dumps(faults).encode())
    if not faults:
        Nursery(control, kit, limits, confine).serve()


@contextmanager
def _noting(faults: dict[Layer, str], layer: Layer) -> Iterator[None]:
    try:
        yield
    except (OSError, ImportError, RuntimeError) as error:
        faults[layer] = str(error)
