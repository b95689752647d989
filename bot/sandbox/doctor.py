"""The state of each layer on this machine, for operators."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from bot.sandbox.job import DEFAULT_LIMITS, Limits
from bot.sandbox.layers import REMEDIES, Layer, MissingLayersError
from bot.sandbox.local import LocalRunner


@dataclass(frozen=True)
class LayerState:
    name: Layer
    state: Literal["ok", "missing", "unchecked"]  # unchecked: another fault came first
    detail: str = ""
    remedy: str = ""


async def inspect_layers(
    limits: Limits = DEFAULT_LIMITS, secrets: Sequence[Path] = ()
) -> list[LayerState]:
    """Starts a runner of its own. Raises `RunnerDownError` if that dies without saying why."""
    faults: Mapping[Layer, str] = {}
    checked = set(Layer)
    try:
        async with LocalRunner(limits, secrets) as runner:
            await runner.ready()
    except MissingLayersError as error:
        faults = error.faults
        checked = set(Layer) if error.all_checked else {Layer.LINUX}
    return [
        LayerState(layer, "missing", faults[layer], REMEDIES[layer])
        if layer in faults
        else LayerState(layer, "ok" if layer in checked else "unchecked")
        for layer in Layer
    ]
