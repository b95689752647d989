"""The log of a long-running command. It holds no secret and nothing that a learner wrote."""

import logging
import sys
import traceback
from collections.abc import Iterable
from typing import Any

from bot.settings import Settings

# A shorter one is likely to be a word of the log's own, such as "fidan".
_SHORTEST_SECRET = 8


class DiscreetFormatter(logging.Formatter):
    """Libraries log through it too, and they know neither rule."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        if record.name == "asyncio" and record.exc_info:
            # It lists the task below its first line, with the exception's message.
            line = line.partition("\n")[0] + "\n" + self.formatException(record.exc_info)
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return line

    def formatException(self, ei: Any) -> str:
        """The place and the type, but not the message."""
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + kind.__name__ if kind else ""


def start_logging(settings: Settings, passwords: Iterable[str] = ()) -> None:
    tokens = [each.get_secret_value() for each in (settings.token, settings.runner_token) if each]
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter([*tokens, *passwords]))
    logging.basicConfig(handlers=[handler])
    log = logging.getLogger("bot")
    log.setLevel(logging.INFO)
    sys.excepthook = lambda *fault: log.critical("Stopped by a fault", exc_info=fault)


class FaultCounter(logging.Handler):
    """Counts the errors that Fidan logs, from when it is made."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.count = 0
        logging.getLogger("bot").addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1
