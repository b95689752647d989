"""`/assign [LESSON] [DUE]`."""

from datetime import date, datetime, time, timedelta

from bot.store.groups import Homework
from bot.store.groups.records import new_token
from bot.tutor.buttons import link
from bot.tutor.events import Message, Tap
from bot.tutor.groups import choosing
from bot.tutor.groups.admins import for_admins
from bot.tutor.groups.homework import notice
from bot.tutor.groups.homework.due_dates import read_date
from bot.tutor.groups.turn import GroupTurn, zone_of
from bot.tutor.naming import find_lesson
from bot.tutor.routes import Routes
from bot.tutor.zones import clock

routes: Routes[GroupTurn] = Routes()

_USUAL_DAYS = 7
_OFFERED_DAYS = (1, 3, _USUAL_DAYS)
_MOST_DAYS = 366
_END_OF_DAY = time(23, 59)


@routes.command("assign")
@for_admins
def assign_named(turn: GroupTurn, message: Message) -> None:
    typed = message.content.text.plain.split()
    if not typed:
        _offer(turn)
        return
    # The lesson is the longest beginning that names one, and the date is up to two words more.
    for cut in range(len(typed), max(len(typed) - 3, -1), -1):
        name, due = " ".join(typed[:cut]), " ".join(typed[cut:]) or str(_USUAL_DAYS)
        if lesson_id := find_lesson(turn.course, name, turn.words.language):
            _assign(turn, lesson_id, read_date(due, _today(turn)))
            return
        if not name and (day := read_date(due, _today(turn))):
            _assign(turn, choosing.next_lesson(turn), day)
            return
    choosing.offer_similar(turn, " ".join(typed), "assign")


def _offer(turn: GroupTurn) -> None:
    lesson_id = choosing.next_lesson(turn)
    turn.reply(
        turn.words("homework-offer", title=turn.title(lesson_id), example=f"/assign {lesson_id} 5"),
        [link(turn.label("homework-days", days=n), "assign", lesson_id, n) for n in _OFFERED_DAYS],
    )


@routes.tap("assign")
@for_admins
def assign_offered(turn: GroupTurn, lesson_id: str, days: str = str(_USUAL_DAYS)) -> None:
    if lesson_id in turn.course:
        _assign(turn, lesson_id, _today(turn) + timedelta(int(days)))
    else:
        turn.reply(turn.words("lesson-gone"))


def _today(turn: GroupTurn) -> date:
    return turn.now.astimezone(clock(zone_of(turn.group))).date()


def _assign(turn: GroupTurn, lesson_id: str, day: date | None) -> None:
    """Setting a lesson again moves its due date."""
    if day is None:
        turn.reply(turn.words("homework-date-unreadable"))
        return
    if not 0 <= (day - _today(turn)).days <= _MOST_DAYS:
        turn.reply(turn.words("homework-date-out-of-range"))
        return
    due_at = datetime.combine(day, _END_OF_DAY, clock(zone_of(turn.group)))
    homework = notice.find(turn, lesson_id)
    if homework and homework.due_at == due_at and isinstance(turn.event, Tap):
        return  # tapped twice
    homework = homework or Homework(group_id=turn.group.id, lesson_id=lesson_id, token=new_token())
    homework.topic, homework.due_at = turn.chat.topic, due_at
    turn.session.add(homework)
    turn.session.flush()
    notice.post(turn, homework)
