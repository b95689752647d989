"""`/settings`: anyone may look, and admins may change them."""

from bot.text import Text
from bot.tutor.buttons import in_rows, link
from bot.tutor.events import Message
from bot.tutor.groups import weekly
from bot.tutor.groups.admins import by_admin, for_admins
from bot.tutor.groups.study.flow import mend
from bot.tutor.groups.study.sitting import sittings
from bot.tutor.groups.turn import GroupTurn, zone_of
from bot.tutor.replies import Button
from bot.tutor.routes import Routes
from bot.tutor.zones import COMMON_ZONES, find_zone

routes: Routes[GroupTurn] = Routes()

_HOURS = range(7, 23)


@routes.command("settings")
def open_settings(turn: GroupTurn, message: Message) -> None:
    if not (typed := message.content.text.plain.strip()):
        show_settings(turn)
    elif not (zone := find_zone(typed)):
        turn.reply(turn.words("group-zone-unknown"))
    elif by_admin(turn):
        set_zone(turn, zone)


@routes.tap("settings")
@for_admins
def return_to_settings(turn: GroupTurn) -> None:
    show_settings(turn)


def show_settings(turn: GroupTurn) -> None:
    group, words = turn.group, turn.words
    speed = words("group-on" if group.speed_points else "group-off")
    other = "en" if words.language == "tr" else "tr"
    turn.redraw(
        words("group-settings", zone=zone_of(group), speed=speed, weekly=_weekly_time(turn)),
        [
            link(turn.label("other-language"), "lang", other),
            link(turn.label("group-zone"), "zones"),
        ],
        [
            link(turn.label("group-speed"), "speed", int(not group.speed_points)),
            link(turn.label("group-weekly"), "days"),
        ],
    )


def _weekly_time(turn: GroupTurn) -> Text:
    day, hour = turn.group.weekly_day, turn.group.weekly_hour
    if day is None:
        return turn.words("group-off")
    return turn.words(f"group-day-{day}") + f" {hour:02}:00"


def _back(turn: GroupTurn) -> Button:
    return link(turn.label("back"), "settings")


@routes.tap("lang")
@for_admins
def set_language(turn: GroupTurn, language: str) -> None:
    turn.group.language = language
    weekly.schedule(turn)  # the zone may follow the language
    show_settings(turn)
    for sitting in sittings(turn):
        mend(sitting)


@routes.tap("speed")
@for_admins
def set_speed_points(turn: GroupTurn, wanted: str) -> None:
    turn.group.speed_points = wanted == "1"
    show_settings(turn)


@routes.tap("zones")
@for_admins
def offer_zones(turn: GroupTurn) -> None:
    zones = [link(zone.split("/")[-1].replace("_", " "), "zone", zone) for zone in COMMON_ZONES]
    turn.redraw(turn.words("group-zone-ask"), *in_rows(zones, 2), _back(turn))


@routes.tap("zone")
@for_admins
def set_zone(turn: GroupTurn, zone: str) -> None:
    turn.group.zone = zone
    weekly.schedule(turn)
    show_settings(turn)


@routes.tap("days")
@for_admins
def offer_days(turn: GroupTurn) -> None:
    days = [link(turn.words.plain(f"group-day-{day}"), "hours", day) for day in range(7)]
    never = link(turn.label("group-weekly-off"), "weekly")
    turn.redraw(turn.words("group-weekly-day"), *in_rows([*days, never], 2), _back(turn))


@routes.tap("hours")
@for_admins
def offer_hours(turn: GroupTurn, day: str) -> None:
    hours = [link(f"{hour:02}:00", "weekly", day, hour) for hour in _HOURS]
    question = turn.words("group-weekly-hour", zone=zone_of(turn.group))
    turn.redraw(question, *in_rows(hours, 4), _back(turn))


@routes.tap("weekly")
@for_admins
def set_weekly_round(turn: GroupTurn, *when: str) -> None:
    group = turn.group
    group.weekly_day, group.weekly_hour = map(int, when) if when else (None, None)
    group.weekly_topic = turn.chat.topic
    weekly.schedule(turn)
    show_settings(turn)
