"""Reads what a run sends, within the limits, and makes an `Outcome` of it."""

from dataclasses import replace

from bot.sandbox.job import Limits, Outcome, Returned, Stop
from bot.sandbox.wire.decode import MalformedError, decode
from bot.sandbox.wire.stream import LENGTH, MARK, MAX_FIGURES

_HEADER = len(MARK) + LENGTH.size
_COMPILED, _TOP_LEVEL_ENDED, _FINISHED = 1, 2, 3
_MEASURED_OUTSIDE = {Stop.CPU, Stop.WALL, Stop.CODE_SIZE, Stop.OUTPUT_SIZE}
# Decoded, an empty list takes twenty times its bytes, so each container is charged extra.
_CONTAINER_BYTES = 24
_SLOW_BYTES = 128 * 1024
_PNG = b"\x89PNG\r\n\x1a\n"


class Report:
    def __init__(self, limits: Limits, *, sources: int, calls: int) -> None:
        self._sources, self._calls = sources, calls
        self._output_left, self._result_left = limits.output_bytes, limits.result_bytes
        self._unread = bytearray()
        self._printed = bytearray()
        self._stage = 0
        self._outcome = Outcome()
        self._returns: list[Returned] = []
        self._stop: Stop | None = None

    @property
    def complete(self) -> bool:
        return self._stage == _FINISHED or self._stop is not None

    @property
    def slow_to_feed(self) -> bool:
        """A large report is on its way, and decoding it would hold up an event loop."""
        return len(self._unread) > _SLOW_BYTES

    def feed(self, data: bytes) -> None:
        self._unread += data
        while not self.complete and self._read_one():
            pass

    def outcome(self, seconds: float, cut_short_by: Stop | None = None) -> Outcome:
        """What an unfinished call printed is added to the top level's output."""
        if not self.complete and not self._unread.startswith(MARK):
            self._print(len(self._unread))
        return replace(
            self._outcome,
            output=self._outcome.output + self._printed.decode(errors="replace"),
            returns=tuple(self._returns),
            stop=self._stop or cut_short_by or self._outcome.stop,
            seconds=seconds,
        )

    def _read_one(self) -> bool:
        start = self._unread.find(MARK)
        if start:
            # The last few bytes may be the beginning of a mark.
            self._print(start if start > 0 else max(0, len(self._unread) - len(MARK) + 1))
            return start > 0
        if len(self._unread) < _HEADER:
            return False
        [size] = LENGTH.unpack_from(self._unread, len(MARK))
        if size > self._result_left:
            self._stop = Stop.RESULT_SIZE
        elif len(self._unread) >= _HEADER + size:
            payload = bytes(self._unread[_HEADER : _HEADER + size])
            del self._unread[: _HEADER + size]
            self._receive(payload)
            return True
        return False

    def _print(self, size: int) -> None:
        self._printed += self._unread[: min(size, self._output_left)]
        del self._unread[:size]
        self._output_left -= size
        if self._output_left < 0:
            self._stop = Stop.OUTPUT_SIZE

    def _receive(self, payload: bytes) -> None:
        containers = payload.count(b"[") + payload.count(b"{")
        self._result_left -= len(payload) + containers * _CONTAINER_BYTES
        if self._result_left < 0:
            self._stop = Stop.RESULT_SIZE
            return
        try:
            self._accept(decode(payload), self._printed.decode(errors="replace"))
        except MalformedError:
            self._stop = Stop.CRASHED
        else:
            self._printed.clear()

    def _accept(self, message: object, printed: str) -> None:
        awaits_call = self._stage == _TOP_LEVEL_ENDED and len(self._returns) < self._calls
        if isinstance(message, Returned) and awaits_call:
            self._returns.append(replace(message, output=printed) if printed else message)
        elif isinstance(message, Outcome) and self._is_plausible(message, awaits_call):
            self._stage += 1
            output = "" if self._stage == _COMPILED else self._outcome.output + printed
            self._outcome = replace(message, output=output)
        else:
            raise MalformedError

    def _is_plausible(self, outcome: Outcome, awaits_call: bool) -> bool:
        """Callers may rely on this: calls go unanswered only for a reason that they can see."""
        if outcome.stop in _MEASURED_OUTSIDE or len(outcome.figures) > MAX_FIGURES:
            return False
        if not all(figure.startswith(_PNG) for figure in outcome.figures):
            return False
        if outcome.source_index is None:
            return outcome.error is not None
        skips_calls = awaits_call and outcome.stop is None
        return outcome.source_index in range(self._sources) and not skips_calls
