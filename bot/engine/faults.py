"""How a fault of ours is logged."""

import logging
import traceback

MOST_TRIES = 3


def log_fault(log: logging.Logger, what: str, error: Exception) -> None:
    """Log the type and the place, but not the message: it may quote what a learner wrote."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, frames.rstrip())
