import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import bot
from bot.sandbox import Job, NoSandboxError
from bot.sandbox.doctor import inspect_layers
from bot.sandbox.local import LocalRunner

NOBODY = 65534
ROOT = Path(bot.__file__).parents[1]
MACHINE = Path(__file__).with_name("machine.py")


def python(*arguments, interpreter=sys.executable, root=ROOT, **options):
    environment = {"PYTHONPATH": f"{root}:{Path(np.__file__).parents[1]}", "OMP_NUM_THREADS": "1"}
    command = [interpreter, *arguments]
    return subprocess.check_output(command, env=environment, cwd="/", text=True, **options)


@pytest.mark.parametrize(
    ("broken", "layer"),
    [
        (f"landlock_create_ruleset={errno.ENOSYS}", "landlock"),
        ("landlock_restrict_self=0", "landlock"),
        (f"prctl={errno.EINVAL}", "seccomp"),
        ("prctl=0", "seccomp"),
        (f"capset={errno.EPERM}", "privileges"),
        ("prlimit64=0", "limits"),
    ],
)
def test_no_code_runs_when_a_layer_is_missing_or_only_pretends(broken, layer):
    assert python(MACHINE, broken).startswith(f"{layer}: ")


@pytest.mark.skipif(os.geteuid() != 0, reason="the whole suite is running as an ordinary user")
@pytest.mark.parametrize("user", [NOBODY, 0])
def test_an_installed_copy_runs_code_as_nobody_without_user_namespaces(open_folder, user):
    interpreter = shutil.which(f"python3.{sys.version_info.minor}", path="/usr/local/bin:/usr/bin")
    public = all(folder.stat().st_mode & 1 for folder in Path(np.__file__).parents)
    if not (interpreter and public):
        pytest.skip("an ordinary user can read no Python with these packages")
    shutil.copytree(ROOT / "bot" / "sandbox", open_folder / "bot" / "sandbox")
    (open_folder / "bot" / "__init__.py").touch()
    script = shutil.copy(MACHINE, open_folder)
    options = {"interpreter": interpreter, "root": open_folder, "user": user, "group": user}
    assert python(script, f"unshare={errno.EPERM}", **options).startswith(f"ran as {NOBODY}")


def test_landlocks_first_version_is_enough_beside_seccomp(canary):
    script = f"""
import ctypes
from pathlib import Path
from bot.sandbox.confine import landlock, privileges, readable, seccomp
from bot.sandbox.kits import Kit
from bot.sandbox.self_check import call_probes, file_probes, probe_job

canary = Path({str(canary)!r})
probes = [*file_probes(canary, []), *call_probes(canary)]
exec(probe_job(probes).sources[0])
layers = landlock.Ruleset(readable.readable_paths(Kit.NUMPY), abi=1), seccomp.Filter()
privileges.seal()
for layer in layers:
    layer.enforce()
print({{errno_of(*probe.call.args) in probe.expected for probe in probes}})
"""
    assert python("-c", script) == "{True}\n"


async def test_a_secret_among_the_libraries_is_reported_with_a_remedy():
    layers = await inspect_layers(secrets=[Path(np.__file__)])
    [fault] = [layer for layer in layers if layer.state != "ok"]
    assert (fault.name, fault.state) == ("secrets", "missing")
    assert "numpy" in fault.detail
    assert fault.remedy


async def test_another_system_is_pointed_to_docker_compose(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    async with LocalRunner() as runner:
        with pytest.raises(NoSandboxError, match="docker compose"):
            await runner.run(Job(("1",)))
    states = [layer.state for layer in await inspect_layers()]
    assert (states[0], set(states[1:])) == ("missing", {"unchecked"})
