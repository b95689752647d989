"""The Bot API's methods. Each takes the stand-in and the call's parameters."""

import re
import time
from functools import partial

from tests.botapi.checks import checked_keyboard, checked_photo_size, checked_text, units
from tests.botapi.messages import File
from tests.botapi.refusals import require

_ANSWER_SECONDS = 15
_REPLACED = {
    "text": ("text", "entities", "reply_markup"),
    "caption": ("caption", "caption_entities", "reply_markup"),
    None: ("reply_markup",),
}


def _chat(api, parameters):
    chat = api.chats.get(int(parameters.get("chat_id", 0)))
    require(chat, "chat not found")
    chat.check_open()
    return chat


def _post(api, parameters, fields, file=None):
    chat = _chat(api, parameters)
    quote = parameters.get("reply_parameters", {})
    quoted = chat.messages.get(quote.get("message_id"))
    may_go = quoted or not quote or quote.get("allow_sending_without_reply")
    require(may_go, "message to be replied not found")
    topic = int(parameters.get("message_thread_id", 0))
    message = chat.compose(api.bot, fields | checked_keyboard(parameters), file, topic, quoted)
    api.count_against_limits(chat)
    return chat.add(message).json


def _send_message(api, parameters):
    return _post(api, parameters, checked_text(parameters, "text"))


def _send_file(kind, api, parameters):
    given = parameters.get(kind)
    require(given, f"there is no {kind} in the request")
    file = api.keep_file(given.name, given.content) if type(given) is File else api.files.get(given)
    require(file, "wrong file identifier/HTTP URL specified")
    require(file.content, "file must be non-empty")
    if kind == "photo":
        media = [file.json | checked_photo_size(file.content)]
    else:
        media = file.json | {"file_name": file.name}
    return _post(api, parameters, {kind: media, **checked_text(parameters, "caption")}, file)


def _edit(field, api, parameters):
    chat = _chat(api, parameters)
    fields = checked_keyboard(parameters) | (checked_text(parameters, field) if field else {})
    message = chat.messages.get(int(parameters.get("message_id", 0)))
    require(message, "message to edit not found")
    require(message.from_bot, "message can't be edited")
    fits = field is None or ("text" in message.json) == (field == "text")
    require(fits, f"there is no {field} in the message to edit")
    api.count_against_limits(chat)
    differs = any(fields.get(key) != message.json.get(key) for key in _REPLACED[field])
    require(differs, "message is not modified: specified new message content is the same")
    return chat.revise(message, fields, _REPLACED[field]).json


def _delete_message(api, parameters):
    chat = _chat(api, parameters)
    require(chat.messages.pop(int(parameters["message_id"]), None), "message to delete not found")
    return True


def _answer_callback_query(api, parameters):
    text = parameters.get("text", "")
    require(len(units(text)) <= 2 * 200, "MESSAGE_TOO_LONG")
    tap = api.taps.pop(parameters.get("callback_query_id"), None)
    in_time = tap and time.monotonic() - tap.at < _ANSWER_SECONDS
    require(in_time, "query is too old and response timeout expired or query ID is invalid")
    tap.answer(text)
    return True


def _send_chat_action(api, parameters):
    _chat(api, parameters)
    actions = "typing", "upload_photo", "upload_document"
    require(parameters.get("action") in actions, "wrong parameter action in request")
    return True


def _get_file(api, parameters):
    file = api.files.get(parameters.get("file_id"))
    require(file, "invalid file_id")
    require(len(file.content) <= 20 << 20, "file is too big")
    return file.json | {"file_path": f"documents/{file.id}"}


def _get_chat_administrators(api, parameters):
    chat = _chat(api, parameters)
    require(chat.id < 0, "there are no administrators in the private chat")
    return [chat.standing(admin) for admin in chat.admins]


def _get_chat_member(api, parameters):
    chat, user = _chat(api, parameters), api.users.get(int(parameters["user_id"]))
    require(user and chat.id < 0, "member not found")
    return chat.standing(user)


def _set_my_commands(api, parameters):
    commands = {entry["command"]: entry["description"] for entry in parameters["commands"]}
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for name, description in commands.items():
        require(re.fullmatch("[a-z0-9_]{1,32}", name), "BOT_COMMAND_INVALID")
        require(1 <= len(description) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
    scope = parameters.get("scope", {}).get("type", "default")
    api.profile[scope, parameters.get("language_code", "")] = commands
    return True


def _describe(field, limit, api, parameters):
    require(len(parameters.get(field, "")) <= limit, f"{field} is too long")
    api.profile[field, parameters.get("language_code", "")] = parameters.get(field, "")
    return True


def _set_webhook(api, parameters):
    secret = parameters.get("secret_token", "")
    require(re.fullmatch(r"[\w-]{0,256}", secret, re.ASCII), "secret token is invalid")
    return api.updates.set_webhook(parameters)


METHODS = {
    "getMe": lambda api, parameters: api.bot,
    "setWebhook": _set_webhook,
    "deleteWebhook": _set_webhook,
    "sendMessage": _send_message,
    "sendPhoto": partial(_send_file, "photo"),
    "sendDocument": partial(_send_file, "document"),
    "editMessageText": partial(_edit, "text"),
    "editMessageCaption": partial(_edit, "caption"),
    "editMessageReplyMarkup": partial(_edit, None),
    "deleteMessage": _delete_message,
    "answerCallbackQuery": _answer_callback_query,
    "sendChatAction": _send_chat_action,
    "getFile": _get_file,
    "getChatAdministrators": _get_chat_administrators,
    "getChatMember": _get_chat_member,
    "setMyCommands": _set_my_commands,
    "setMyDescription": partial(_describe, "description", 512),
    "setMyShortDescription": partial(_describe, "short_description", 120),
}
