"""Who the bot is, and the secrets that every replica derives alike from its token."""

import hmac
import re
from dataclasses import dataclass, field
from typing import Self

from bot.errors import SetupError

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)


def check_token(token: str) -> None:
    if not _TOKEN.fullmatch(token):
        raise SetupError("FIDAN_TOKEN is not a bot token; @BotFather's look like 123456:ABC…")


@dataclass(frozen=True)
class Identity:
    id: int
    username: str
    button_key: bytes = field(repr=False)
    webhook_secret: str = field(repr=False)

    @classmethod
    def derive(cls, token: str, bot_id: int, username: str) -> Self:
        def key(purpose: bytes) -> bytes:
            return hmac.digest(token.encode(), purpose, "sha256")

        return cls(bot_id, username, key(b"buttons"), key(b"webhook").hex())
