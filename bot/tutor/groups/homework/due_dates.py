"""Due dates as an admin types them."""

import re
from contextlib import suppress
from datetime import date, timedelta

from bot.locales import LANGUAGES, Words
from bot.tutor.naming import fold

_DAYS = re.compile(r"(\d{1,3}) ?(?:d|days?|g|gun)?")
_YEAR_FIRST = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)")
# Not 3/10, which is March to some and October to others.
_DAY_FIRST = re.compile(r"(\d\d?)\.(\d\d?)(?:\.(\d{4}))?")


def read_date(typed: str, today: date) -> date | None:
    """From a number of days, a day's name, 2027-03-10, 10.03.2027 or 10.03."""
    typed = fold(typed)
    if days := _DAYS.fullmatch(typed):
        return today + timedelta(int(days[1]))
    with suppress(ValueError):  # there is no such day
        if found := _YEAR_FIRST.fullmatch(typed):
            return date(*map(int, found.groups()))
        if found := _DAY_FIRST.fullmatch(typed):
            day, month = int(found[1]), int(found[2])
            year = found[3] or today.year + ((month, day) < (today.month, today.day))
            return date(int(year), month, day)
    return _named_days(today).get(typed)


def _named_days(today: date) -> dict[str, date]:
    week = (today + timedelta(ahead) for ahead in range(1, 8))
    days = {f"group-day-{day.weekday()}": day for day in week}
    days |= {"homework-today": today, "homework-tomorrow": today + timedelta(1)}
    return {fold(Words(lang).plain(key)): day for key, day in days.items() for lang in LANGUAGES}
