"""Runs untrusted Python, confined. See docs/sandbox.md.

Only the contract is imported here: the warm process loads this file, and forks all that it loads.
"""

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

__all__ = [
    "Ask",
    "Call",
    "Column",
    "Frame",
    "Job",
    "Limits",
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
]
