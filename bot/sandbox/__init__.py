"""Runs untrusted Python, confined. See docs/sandbox.md."""

from bot.sandbox.doctor import LayerState, inspect_layers
from bot.sandbox.job import (
    Ask,
    Call,
    Column,
    Frame,
    Job,
    Limits,
    NoSandboxError,
    Opaque,
    Outcome,
    Raised,
    Returned,
    Runner,
    RunnerDownError,
    Stop,
    Table,
    Value,
)
from bot.sandbox.local import LocalRunner

__all__ = [
    "Ask",
    "Call",
    "Column",
    "Frame",
    "Job",
    "LayerState",
    "Limits",
    "LocalRunner",
    "NoSandboxError",
    "Opaque",
    "Outcome",
    "Raised",
    "Returned",
    "Runner",
    "RunnerDownError",
    "Stop",
    "Table",
    "Value",
    "inspect_layers",
]
