"""Starts a runner on a machine that lacks something, and prints what came of it.

Each argument is `syscall=errno`; errno 0 makes the call claim success and do nothing.
"""

import asyncio
import sys

import pyseccomp

from bot.sandbox import Job, NoSandboxError
from bot.sandbox.local import LocalRunner

_PR_SET_SECCOMP = 22


async def main():
    async with LocalRunner() as runner:
        try:
            print((await runner.run(Job(("import os; print('ran as', os.getuid())",)))).output)
        except NoSandboxError as error:
            print(error)


if __name__ == "__main__":
    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    for name, number in (argument.split("=") for argument in sys.argv[1:]):
        only = {
            "prctl": [pyseccomp.Arg(0, pyseccomp.EQ, _PR_SET_SECCOMP)],
            "prlimit64": [pyseccomp.Arg(2, pyseccomp.NE, 0)],
        }
        rules.add_rule(pyseccomp.ERRNO(int(number)), name, *only.get(name, ()))
    rules.load()
    asyncio.run(main())
