"""The command menus and the bot's descriptions, in each language."""

from collections.abc import Iterator

from bot.locales import LANGUAGES, Words
from bot.telegram.api import Json

_MENUS = {
    "all_private_chats": (
        "menu-private",
        "start lessons exercise quiz hint solution run review progress settings help export forget",
    ),
    "all_group_chats": ("menu-group", "study stop assign leaderboard report run settings help"),
}


def menu_calls() -> Iterator[tuple[str, Json]]:
    for language in LANGUAGES:
        words = Words(language)
        # English is for every language that has no menu of its own.
        audience = {"language_code": None if language == "en" else language}
        for scope, (prefix, names) in _MENUS.items():
            commands = [
                {"command": name, "description": words.plain(f"{prefix}-{name}")}
                for name in names.split()
            ]
            yield "setMyCommands", {"commands": commands, "scope": {"type": scope}, **audience}
        yield "setMyDescription", {"description": words.plain("menu-description"), **audience}
        yield "setMyShortDescription", {"short_description": words.plain("menu-about"), **audience}
