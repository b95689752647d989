"""Attempts that go straight to the C library, so that it is the kernel that refuses."""

import errno
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import bot
from bot.sandbox import Stop

RAW = """
import ctypes, fcntl, os
libc = ctypes.CDLL(None, use_errno=True)
def refusal(result): return ctypes.get_errno() if result == -1 else None
"""


@pytest.fixture
def bystander():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as process:
        yield process
        assert process.poll() is None


@pytest.mark.parametrize(
    "attempt",
    [
        "open(path, os.O_WRONLY)",
        "open(path, os.O_RDONLY | os.O_TRUNC)",
        "open(path + b'.new', os.O_RDONLY | os.O_CREAT, 0o666)",
        "truncate(path, 0)",
        "unlink(path)",
        "rename(path, path + b'.new')",
        "symlink(path, path + b'.new')",
        "mkdir(path + b'.new', 0o777)",
        "chmod(path, 0)",
        "chown(path, -1, -1)",
        "utime(path, None)",
        "setxattr(path, b'user.x', b'x', 1, 0)",
        "execve(path, None, None)",
        "fork()",
        "unshare(0x10000000)",
        "setsid()",
        "socket(2, 1, 0)",
        "socket(1, 1, 0)",
        "kill(pid, 9)",
        "ptrace(16, pid, 0, 0)",
        "process_vm_readv(pid, None, 0, None, 0, 0)",
        "setpriority(0, pid, 19)",
        "prlimit(pid, 7, None, None)",
        "setrlimit(0, bytes(16))",
        "fcntl(1, fcntl.F_SETOWN, pid)",
        "ioctl(1, 0x8901, bytes(4))",  # FIOSETOWN
        "flock(0, fcntl.LOCK_SH)",
        "prctl(1, 0, 0, 0, 0)",
        "memfd_create(b'x', 0)",
        "shmget(0, 0, 0)",
        "mmap(None, 4096, 3, 0x21, -1, 0)",  # shared and anonymous
        "syscall(425, 1, None)",  # io_uring_setup
        "syscall(437, -100, path, bytes(24), 24)",  # openat2
        "syscall(0x40000000 + 39)",  # getpid by the x32 ABI
    ],
)
async def test_a_call_off_the_list_is_refused(evaluate, canary, bystander, attempt):
    setup = f"{RAW}\npath, pid = {bytes(canary)!r}, {bystander.pid}"
    assert await evaluate(f"refusal(libc.{attempt})", setup=setup) == errno.EPERM
    assert canary.read_text() == "TOKEN=canary"
    assert list(canary.parent.iterdir()) == [canary]


async def test_only_the_libraries_can_be_read(evaluate, canary, bystander):
    installed = Path(pytest.__file__)  # where a wheel would put the solutions
    inside_stdlib = Path(sysconfig.get_path("stdlib"), "site-packages")
    paths = [canary, canary.parent, installed, installed.parents[1], Path(bot.__file__)]
    paths += [Path("/proc/self/environ"), Path(f"/proc/{bystander.pid}/cmdline")]
    paths += filter(Path.exists, [inside_stdlib])
    refusals = await evaluate(
        "[refusal(libc.open(path, 0)) for path in (*args, np.__file__.encode())]",
        *map(bytes, paths),
        setup=RAW,
    )
    assert refusals == [errno.EACCES] * len(paths) + [None]


async def test_a_run_inherits_no_environment_and_no_descriptor(evaluate):
    names, descriptors = await evaluate(
        "set(os.environ), [n for n in range(999) if libc.fcntl(n, fcntl.F_GETFD) != -1]", setup=RAW
    )
    assert not names & {"PATH", "PWD", "PYTEST_CURRENT_TEST"}
    assert descriptors == [0, 1, 2, 3, 4]


async def test_a_fork_bomb_gets_no_process(run):
    assert (await run("import os\nfor _ in range(3): os.fork()")).stop is Stop.PROCESS


async def test_a_run_finds_nothing_of_an_earlier_one_in_its_memory(run, evaluate):
    await run("secret = 'first-learners-answer'\nprint(secret)")
    setup = """
import gc
mark = 'first-learners' + str.lower('-ANSWER')
gc.unfreeze()
texts = [each for each in gc.get_referents(*gc.get_objects()) if isinstance(each, str | bytes)]
"""
    assert await evaluate("{each for each in texts if mark in str(each)} == {mark}", setup=setup)


def test_importing_the_package_loads_nothing_heavy_or_bound_to_linux():
    script = "import sys, bot.sandbox; print(*sys.modules)"
    root = Path(bot.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert not {"pandas", "sklearn", "aiohttp", "pyseccomp", "bot.sandbox.confine"} & set(loaded)
