"""What the tutor writes down for later: a job to do, its result, or a timer's message."""

from pydantic import BaseModel, ConfigDict

from bot.tutor.events import Chat, Person, Signal


class Note(BaseModel):
    """Stored under its class's name, so renaming one needs a migration."""

    model_config = ConfigDict(
        frozen=True, defer_build=True, ser_json_bytes="base64", val_json_bytes="base64"
    )

    def addressed(self, chat: Chat, sender: Person | None) -> Signal:
        return Signal(chat, sender, type(self).__name__, self.model_dump_json())
