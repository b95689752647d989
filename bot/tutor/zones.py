"""Time zones as people name them, and the next time that a local clock shows an hour."""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.locales import Language
from bot.tutor.naming import fold

COMMON_ZONES = (
    "Europe/Istanbul",
    "Europe/Berlin",
    "Europe/London",
    "America/New_York",
    "America/Los_Angeles",
    "Asia/Kolkata",
    "Asia/Singapore",
    "UTC",
)

# Places that people type and the IANA names lack, or spell only in English.
_OTHER_NAMES = {
    "Europe/Istanbul": "istanbul turkiye ankara izmir bursa antalya adana konya",
    "Europe/London": "londra",
    "Europe/Vienna": "viyana",
    "Europe/Moscow": "moskova",
    "Europe/Rome": "roma",
    "Asia/Nicosia": "lefkosa",
    "Asia/Kolkata": "india delhi mumbai bangalore",
    "Asia/Shanghai": "beijing pekin",
    "America/Los_Angeles": "sanfrancisco seattle",
    "UTC": "utc gmt",
}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?::?([0-5]\d))?")
_WIDEST_OFFSET = timedelta(hours=14)


def default_zone(language: Language) -> str:
    return "Europe/Istanbul" if language == "tr" else "UTC"


def find_zone(typed: str) -> str | None:
    """The zone meant by an IANA name, a city or an offset such as `UTC+3`."""
    folded = _fold(typed)
    offset = _offset(folded)
    return _names().get(folded) if offset is None else str(offset)


def clock(zone: str) -> tzinfo:
    """The clock of a zone that `find_zone` has named."""
    return _offset(_fold(zone)) or ZoneInfo(zone)


def next_local_time(zone: str, hour: int, after: datetime, weekday: int | None = None) -> datetime:
    """The first moment after `after` at that hour, in UTC. Monday is weekday 0."""
    local = clock(zone)
    day = after.astimezone(local).date()
    while True:
        moment = datetime.combine(day, time(hour), local).astimezone(UTC)
        if moment > after and weekday in (None, day.weekday()):
            return moment
        day += timedelta(days=1)


def _fold(name: str) -> str:
    return re.sub(r"[\s_]", "", fold(name)).replace("\N{MINUS SIGN}", "-")


def _offset(folded: str) -> timezone | None:
    if not (match := _OFFSET.fullmatch(folded)):
        return None
    size = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
    return timezone(size if match[1] == "+" else -size) if size <= _WIDEST_OFFSET else None


@cache
def _names() -> dict[str, str]:
    # Etc/GMT+3 is three hours behind, and names without a region are mostly obsolete.
    zones = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    return {
        **{_fold(zone.rpartition("/")[2]): zone for zone in reversed(zones)},
        **{_fold(zone): zone for zone in zones},
        **{name: zone for zone, names in _OTHER_NAMES.items() for name in names.split()},
    }
