"""Messages between the supervisor and the warm process. None carries anything of a job.

The warm process speaks first, with a JSON object of the layers that it could not set up.
"""

import struct
from enum import IntEnum

MESSAGE = struct.Struct("!BQ")  # an order or an ending, and the number of the child


class Order(IntEnum):
    FORK = 1  # comes with the child's two sockets
    START = 2  # the child has been given a job: start its clock
    START_PROTECTED = 3  # and when memory is short, end the others first
    DISMISS = 4


class Ending(IntEnum):
    EXITED = 1
    CRASHED = 2
    CPU = 3
    WALL = 4
    MEMORY = 5
    EVICTED = 6  # all runs together passed the memory budget
    LOST = 7  # ended from outside, through no fault of its own
