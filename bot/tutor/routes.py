"""Which function answers what. Each feature has its own table, and a conversation merges them."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, Generic, Protocol, TypeVar

from bot.tutor.events import Message, Signal
from bot.tutor.notes import Note
from bot.tutor.tools import Tools

TurnT = TypeVar("TurnT")
HandlerT = TypeVar("HandlerT", bound=Callable[..., Any])
MessageHandler = Callable[[TurnT, Message], None]


class Register(Protocol):
    def __call__(self, handler: HandlerT, /) -> HandlerT: ...


class Routes(Generic[TurnT]):
    def __init__(self, *features: "Routes[Any]") -> None:
        self.commands: dict[str, MessageHandler[TurnT]] = {}
        self.prompts: dict[str, MessageHandler[TurnT]] = {}
        self.deep_links: dict[str, Callable[[TurnT, str], None]] = {}
        self.taps: dict[str, Callable[..., None]] = {}
        self._listeners: defaultdict[str, list[Callable[[TurnT, Any], None]]] = defaultdict(list)
        self._jobs: dict[str, Callable[[Any, Tools], Awaitable[Note]]] = {}
        self._types: dict[str, type] = {}
        for feature in features:
            for mine, theirs in zip(self._tables(), feature._tables(), strict=True):
                for name, entry in theirs.items():
                    _claim(mine, name, entry)
            for name, listeners in feature._listeners.items():
                self._listeners[name] += listeners

    def _tables(self) -> tuple[dict[str, Any], ...]:
        return self.commands, self.prompts, self.deep_links, self.taps, self._jobs, self._types

    def command(self, name: str) -> Register:
        """`handler(turn, message)` answers `/name`."""
        return lambda handler: _claim(self.commands, name, handler)

    def prompt(self, name: str) -> Register:
        """`handler(turn, message)` gets the message that follows a question of this name."""
        return lambda handler: _claim(self.prompts, name, handler)

    def deep_link(self, prefix: str) -> Register:
        """`handler(turn, rest)` answers `/start prefix_rest`."""
        return lambda handler: _claim(self.deep_links, prefix, handler)

    def tap(self, name: str) -> Register:
        """`handler(turn, *args)` answers a button with this action."""
        return lambda handler: _claim(self.taps, name, handler)

    def on(self, kind: type) -> Register:
        """`handler(turn, news)` hears news of this type: announced in a turn, or a stored note."""

        def register(handler: HandlerT) -> HandlerT:
            _claim(self._types, kind.__name__, kind)
            self._listeners[kind.__name__].append(handler)
            return handler

        return register

    def job(self, kind: type[Note]) -> Register:
        """`await handler(job, tools)` does slow work; the note it returns comes back as news."""
        _claim(self._types, kind.__name__, kind)
        return lambda handler: _claim(self._jobs, kind.__name__, handler)

    def announce(self, turn: TurnT, news: object) -> None:
        for listener in self._listeners.get(type(news).__name__, ()):
            listener(turn, news)

    def read(self, signal: Signal) -> Note:
        kind = self._types[signal.name]
        assert issubclass(kind, Note)
        return kind.model_validate_json(signal.payload)

    async def perform(self, job: Signal, tools: Tools) -> Signal:
        result = await self._jobs[job.name](self.read(job), tools)
        return result.addressed(job.chat, job.sender)


def _claim(table: dict[str, Any], name: str, entry: HandlerT) -> HandlerT:
    if table.setdefault(name, entry) is not entry:
        raise ValueError(f"two routes are named {name}")
    return entry
