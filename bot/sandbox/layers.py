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
    Layer.LIMITS: "Give the service no hard rlimits below the runner's, and a /proc that shows it "
    "its own children (no hidepid, no ProtectProc=).",
    Layer.SECRETS: "Keep the database and the lessons outside Python's library folders.",
    Layer.LIBRARIES: "Reinstall the requirements, readable by the user that runs Fidan, and give "
    "it a writable temporary folder.",
}


class MissingLayersError(NoSandboxError):
    def __init__(self, faults: Mapping[Layer, str], *, all_checked: bool = False) -> None:
        self.faults, self.all_checked = faults, all_checked
        super().__init__(
            " ".join(f"{layer}: {fault}. {REMEDIES[layer]}" for layer, fault in faults.items())
        )
