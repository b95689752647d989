"""What goes into a sandboxed run and what comes out of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol, TypeAlias

# None, bool, int, float, str, bytes, list, tuple, set, dict, numpy array, Table, Column or Opaque.
Value: TypeAlias = Any


@dataclass(frozen=True)
class Column:
    """A pandas Series on the far side of the sandbox's wall."""

    name: Value
    index: list[Value]
    values: list[Value]


@dataclass(frozen=True)
class Table:
    """A pandas DataFrame on the far side of the sandbox's wall."""

    index: list[Value]
    columns: dict[Value, list[Value]]
    dtypes: dict[Value, str] = field(default_factory=dict, compare=False)  # inferred if absent


@dataclass(frozen=True)
class Opaque:
    """An object that is not plain data, such as a model: only its description leaves."""

    type_name: str
    description: str


@dataclass(frozen=True)
class Ask:
    """A method to call on a returned object, or with `args=None` a dotted attribute to read."""

    name: str
    args: tuple[Value, ...] | None = None


@dataclass(frozen=True)
class Call:
    """A call to a top-level function of the program. It gets its own copy of the arguments."""

    function: str
    args: tuple[Value, ...] = ()
    asks: tuple[Ask, ...] = ()


@dataclass(frozen=True)
class Job:
    """Run the first of `sources` that compiles as `__main__`, then make the `calls`."""

    sources: tuple[str, ...]
    prelude: str = ""  # runs first in the same namespace; its output and figures are dropped
    data: Mapping[str, Value] = field(default_factory=dict)  # global variables of the program
    calls: tuple[Call, ...] = ()
    forbidden: tuple[str, ...] = ()  # names to report if the source imports or mentions them
    notebook: bool = False  # report the last expression's value and the open figures
    strict: bool = False  # warnings are errors


@dataclass(frozen=True)
class Frame:
    line: int
    function: str
    code: str


@dataclass(frozen=True)
class Raised:
    """An exception, with only those frames that lie in the job's own source."""

    type_name: str
    message: str
    frames: tuple[Frame, ...] = ()


@dataclass(frozen=True)
class Returned:
    value: Value = None
    answers: tuple[Value, ...] = ()  # one for each ask
    output: str = ""
    error: Raised | None = None


class Stop(StrEnum):
    """Why a run was cut short, or what it was refused."""

    CPU = "cpu"
    WALL = "wall"
    MEMORY = "memory"
    CODE_SIZE = "code-size"
    OUTPUT_SIZE = "output-size"
    RESULT_SIZE = "result-size"
    INPUT = "input"
    FILE_WRITE = "file-write"
    FILE_READ = "file-read"
    NETWORK = "network"
    DOWNLOAD = "download"  # scikit-learn's fetch_* data sets
    PROCESS = "process"
    PACKAGE = "package"
    EXITED = "exited"  # left before the calls were made
    CRASHED = "crashed"  # a fatal signal, or a report that makes no sense


@dataclass(frozen=True)
class Outcome:
    """What a run reported. The program can forge all of it but `stop`'s limits."""

    source_index: int | None = None  # None: no source compiled, and `error` is the first one's
    output: str = ""  # the top level's stdout and stderr, in order
    error: Raised | None = None  # raised at the top level
    stop: Stop | None = None
    returns: tuple[Returned, ...] = ()  # one for each call that ended, in order
    functions: tuple[str, ...] = ()  # the top-level functions that the program defined
    forbidden_used: tuple[str, ...] = ()
    last_value: str | None = None
    figures: tuple[bytes, ...] = ()  # PNG
    seconds: float = 0.0


@dataclass(frozen=True)
class Limits:
    cpu_seconds: int = 5
    wall_seconds: float = 10
    memory_mb: int = 512
    total_memory_mb: int = 1024
    code_bytes: int = 64 * 1024
    output_bytes: int = 256 * 1024
    result_bytes: int = 8 * 1024 * 1024
    slots: int = 32
    queue: int = 512


DEFAULT_LIMITS = Limits()


class RunnerDownError(Exception):
    """The runner cannot take this job now. It is not the code's fault: try again later."""


class NoSandboxError(Exception):
    """This machine cannot confine code, so none is run. The message names what is missing."""


class Runner(Protocol):
    @property
    def limits(self) -> Limits: ...

    async def ready(self) -> None:
        """Return once jobs can run. Raises `NoSandboxError` or `RunnerDownError`."""

    async def run(self, job: Job) -> Outcome:
        """Run a job, waiting for the warm-up if need be. Raises as `ready` does."""
