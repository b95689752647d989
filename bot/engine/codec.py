"""Events and replies as the JSON that is stored."""

from functools import cache
from typing import Annotated

from pydantic import ConfigDict, Field, TypeAdapter

from bot.tutor.events import Event
from bot.tutor.replies import Reply


@cache
def _events() -> TypeAdapter[Event]:
    return TypeAdapter(Annotated[Event, Field(discriminator="kind")])


@cache
def _replies() -> TypeAdapter[Reply]:
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    return TypeAdapter(Annotated[Reply, Field(discriminator="kind")], config=config)


def dump_event(event: Event) -> str:
    return _events().dump_json(event).decode()


def load_event(body: str) -> Event:
    return _events().validate_json(body)


def dump_reply(reply: Reply) -> str:
    return _replies().dump_json(reply).decode()


def load_reply(body: str) -> Reply:
    return _replies().validate_json(body)
