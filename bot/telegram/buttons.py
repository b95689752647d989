"""Inline keyboards. A client can send any callback data, so ours is signed for its chat."""

import hmac
import logging
from base64 import urlsafe_b64encode
from hashlib import blake2s

from bot.telegram.api import Json
from bot.telegram.identity import Identity
from bot.text import printable
from bot.tutor.events import Action
from bot.tutor.replies import Button, DeepLink, Keyboard

log = logging.getLogger(__name__)

_DATA_BYTES = 64
_SIGNATURE_BYTES = 8
_SEPARATOR = "|"
_MOST_IN_A_ROW = 8
_MOST_BUTTONS = 100


def keyboard_markup(keyboard: Keyboard, chat_id: int, me: Identity) -> Json | None:
    rows: list[list[Json]] = []
    room = _MOST_BUTTONS
    for row in keyboard:
        buttons = [made for button in row if (made := _button(button, chat_id, me))][:room]
        room -= len(buttons)
        rows += (buttons[at : at + _MOST_IN_A_ROW] for at in range(0, len(buttons), _MOST_IN_A_ROW))
    return {"inline_keyboard": rows} if rows else None


def read_action(data: str, chat_id: int, me: Identity) -> Action | None:
    signature, body = data[:_SIGNATURE_BYTES], data[_SIGNATURE_BYTES:]
    if not (data.isascii() and hmac.compare_digest(signature, _sign(body, chat_id, me))):
        return None
    name, step, *args = body.split(_SEPARATOR)
    return Action(name, tuple(args), int(step))


def _button(button: Button, chat_id: int, me: Identity) -> Json | None:
    made = {"text": printable(button.label).strip() or "…"}
    if button.primary:
        made["style"] = "primary"
    target = button.target
    if isinstance(target, DeepLink):
        verb = "startgroup" if target.to_group else "start"
        return made | {"url": f"https://t.me/{me.username}?{verb}={target.payload}"}
    parts = (target.name, str(target.step), *target.args)
    body = _SEPARATOR.join(parts)
    data = _sign(body, chat_id, me) + body
    if len(data) > _DATA_BYTES or not data.isascii() or body.count(_SEPARATOR) >= len(parts):
        log.error("Left out a %r button: its action does not fit in callback data", target.name)
        return None
    return made | {"callback_data": data}


def _sign(body: str, chat_id: int, me: Identity) -> str:
    digest = blake2s(f"{chat_id} {body}".encode(), key=me.button_key).digest()
    return urlsafe_b64encode(digest)[:_SIGNATURE_BYTES].decode()
