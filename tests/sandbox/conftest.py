import socket
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.sandbox import Call, Job


@pytest.fixture
def run(runner):
    return lambda source, **fields: runner.run(Job((source,), **fields))


@pytest.fixture
def evaluate(run):
    """The value of an expression, as it comes out of the sandbox."""

    async def value_of(expression, *args, setup=""):
        source = f"import numpy as np\n{setup}\ndef f(*args): return {expression}"
        outcome = await run(source, calls=(Call("f", args),))
        [returned] = outcome.returns
        assert (outcome.error, outcome.stop, returned.error) == (None, None, None)
        return returned.value

    return value_of


@pytest.fixture
def open_folder():
    """Open to every user, so that only the sandbox can be what refuses."""
    with TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name)


@pytest.fixture
def canary(open_folder):
    path = open_folder / ".env"
    path.write_text("TOKEN=canary")
    path.chmod(0o666)
    return path


@pytest.fixture
def port():
    """A listening port; the test fails if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener.getsockname()[1]
        with pytest.raises(BlockingIOError):
            listener.accept()
