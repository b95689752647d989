"""One try at one parcel is one call, so that the pacing counts every call."""

from telegram import InputFile
from telegram.error import BadRequest

from bot.telegram.api import Api, Json
from bot.telegram.buttons import keyboard_markup
from bot.telegram.entities import write_text
from bot.telegram.handles import Handles, picture_key, screen_key
from bot.telegram.identity import Identity
from bot.telegram.parcel import Detour, Parcel
from bot.text import MESSAGE_LIMIT, Text
from bot.tutor.replies import Edit, SendFile, Show, ShowPicture

_CAPTION_LIMIT = 1024
_NO_PREVIEW = {"is_disabled": True}  # `df.info` looks like an address
_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")


class Courier:
    def __init__(self, api: Api, me: Identity, handles: Handles) -> None:
        self._api = api
        self._me = me
        self._handles = handles

    async def send(self, parcel: Parcel) -> bool:
        """False means that the parcel was given a detour and needs another try."""
        reply = parcel.reply
        try:
            match reply:
                case Show():
                    await self._post(parcel, reply.text, reply.screen, reply.reply_to)
                case Edit():
                    await self._edit(parcel, reply)
                case ShowPicture() if Detour.AS_TEXT in parcel.detours:
                    if reply.caption or reply.keyboard:
                        await self._post(parcel, reply.caption, screen="")
                case ShowPicture():
                    await self._show_picture(parcel, reply)
                case SendFile():
                    file = InputFile(reply.content, reply.name)
                    await self._upload(parcel, "document", file, reply.caption)
        except BadRequest as error:
            reason = error.message.lower()
            if "not modified" in reason:
                return True
            detour = await self._way_round(parcel, reason)
            if detour is None or detour in parcel.detours:
                raise
            parcel.detours |= {detour}
            return False
        return True

    async def _way_round(self, parcel: Parcel, reason: str) -> Detour | None:
        reply = parcel.reply
        if "thread not found" in reason or "topic_deleted" in reason:
            return Detour.NO_TOPIC
        if isinstance(reply, Edit) and "no text in the message" in reason:
            return Detour.AS_CAPTION if reply.text.size <= _CAPTION_LIMIT else Detour.AS_NEW
        if isinstance(reply, Edit) and any(words in reason for words in _GONE):
            return Detour.AS_NEW
        if isinstance(reply, ShowPicture) and "chat not found" not in reason:
            if await self._file_id(parcel, reply):
                return Detour.AS_UPLOAD
            return Detour.AS_TEXT if Detour.AS_DOCUMENT in parcel.detours else Detour.AS_DOCUMENT
        return None

    async def _post(self, parcel: Parcel, text: Text, screen: str, reply_to: int = 0) -> None:
        request = self._new_message(parcel) | _text(text)
        if reply_to:
            quote = {"message_id": reply_to, "allow_sending_without_reply": True}
            request["reply_parameters"] = quote
        sent = await self._api.call("sendMessage", request)
        if screen:
            self._handles.remember(screen_key(parcel.reply.chat, screen), str(sent["message_id"]))

    async def _edit(self, parcel: Parcel, edit: Edit) -> None:
        screen = edit.target if isinstance(edit.target, str) else ""
        found = await self._handles.recall(screen_key(edit.chat, screen)) if screen else edit.target
        if not found or Detour.AS_NEW in parcel.detours:
            await self._post(parcel, edit.text, screen)
            return
        request = self._envelope(parcel) | {"message_id": int(found)}
        if Detour.AS_CAPTION in parcel.detours:
            await self._api.call("editMessageCaption", request | _caption(edit.text))
        else:
            await self._api.call("editMessageText", request | _text(edit.text))

    async def _show_picture(self, parcel: Parcel, picture: ShowPicture) -> None:
        file_id = await self._file_id(parcel, picture)
        kind = "document" if Detour.AS_DOCUMENT in parcel.detours else "photo"
        file = file_id or InputFile(picture.png, "figure.png")
        sent = await self._upload(parcel, kind, file, picture.caption)
        if picture.reusable and kind == "photo" and not file_id:
            self._handles.remember(picture_key(picture.png), sent["photo"][-1]["file_id"])

    async def _file_id(self, parcel: Parcel, picture: ShowPicture) -> str:
        if not picture.reusable or parcel.detours & {Detour.AS_UPLOAD, Detour.AS_DOCUMENT}:
            return ""
        return await self._handles.recall(picture_key(picture.png))

    async def _upload(self, parcel: Parcel, kind: str, file: InputFile | str, text: Text) -> Json:
        request = self._new_message(parcel) | _caption(text) | {kind: file}
        sent: Json = await self._api.call(f"send{kind.title()}", request)
        return sent

    def _new_message(self, parcel: Parcel) -> Json:
        topic = 0 if Detour.NO_TOPIC in parcel.detours else parcel.reply.chat.topic
        return self._envelope(parcel) | {"message_thread_id": topic or None}

    def _envelope(self, parcel: Parcel) -> Json:
        reply = parcel.reply
        keyboard = () if isinstance(reply, SendFile) else reply.keyboard
        markup = keyboard_markup(keyboard, reply.chat.id, self._me)
        return {"chat_id": reply.chat.id, "reply_markup": markup}


def _text(text: Text) -> Json:
    plain, entities = write_text(text, MESSAGE_LIMIT)
    return {"text": plain or "…", "entities": entities or None, "link_preview_options": _NO_PREVIEW}


def _caption(text: Text) -> Json:
    plain, entities = write_text(text, _CAPTION_LIMIT)
    return {"caption": plain or None, "caption_entities": entities or None}
