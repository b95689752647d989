"""Recover the program that a learner typed from what a chat app made of it.

Learner code is compiled only in the sandbox, so this package offers readings, the likeliest
first, and the sandbox runs the first that compiles.
"""

from bot.recovery.chatter import looks_like_code
from bot.recovery.reading import Reading
from bot.recovery.recover import UnreadableFileError, file_readings, readings
from bot.recovery.seams import may_continue

__all__ = [
    "Reading",
    "UnreadableFileError",
    "file_readings",
    "looks_like_code",
    "may_continue",
    "readings",
]
