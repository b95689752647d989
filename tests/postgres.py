"""A throwaway PostgreSQL server from Debian's package, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import asyncpg


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _programs():
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    assert found[-1], "The tests need PostgreSQL's server programs: apt-get install postgresql"
    return Path(found[-1]).parent


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="fidan-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._names = (f"fidan{number}" for number in count())

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._call("initdb", "--auth=trust", "-U", "fidan", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -c fsync=off"
        self._call("pg_ctl", "start", "-o", options, "-l", self._folder / "log")

    def stop(self):
        self._call("pg_ctl", "stop", "-m", "immediate")

    async def new_database(self, template="template1"):
        name, server = next(self._names), f"fidan@127.0.0.1:{self.port}"
        connection = await asyncpg.connect(f"postgresql://{server}/postgres")
        await connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        await connection.close()
        return f"postgresql+asyncpg://{server}/{name}"

    def _call(self, program, *arguments):
        command = [_programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, capture_output=True)
