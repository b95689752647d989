"""The layers of the sandbox, and what an operator can do about one that is missing."""

from collections.abc import Mapping
from enum import StrEnum

from bot.sandbox.job import NoSandboxError


class Layer(StrEnum):
    LINUX = "linux"
    LANDLOCK = "landlock"
    SECCOMP = "seccomp"
    PRIVILEGES = "privileges"
    LIMITS = "limits"
    SECRETS = "secrets"
    LIBRARIES = "libraries"


REMEDIES = {
    Layer.LINUX: "Code runs only on Linux. On macOS or Windows, use docker compose.",
    Layer.LANDLOCK: "Use Linux 5.13 or later with landlock in /sys/kernel/security/lsm (the lsm= "
    "boot option). In a container, use Docker 23 or later.",
    Layer.SECCOMP: "Install libseccomp (apt install libseccomp2) and use a kernel built with "
    "CONFIG_SECCOMP_FILTER.",
    Layer.PRIVILEGES: "Mount /proc, and let the service call capset and prctl.",
    Layer.LIMITS: "Let the service call setrlimit, and give it no hard limits below the runner's.",
    Layer.SECRETS: "Keep the database and the lessons outside Python's library folders.",
    Layer.LIBRARIES: "Reinstall the requirements, readable by the user that runs Fidan, and give "
    "it a writable temporary folder.",
}


class MissingLayersError(NoSandboxError):
    def __init__(self, faults: Mapping[Layer, str]) -> None:
        self.faults = faults
        super().__init__(
            " ".join(f"{layer}: {fault}. {REMEDIES[layer]}" for layer, fault in faults.items())
        )
