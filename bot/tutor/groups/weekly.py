"""The weekly quiz round."""

from bot.tutor.groups.study import lobby, plans
from bot.tutor.groups.study.sitting import sitting_here
from bot.tutor.groups.turn import Arrived, GroupTurn, chat_of, zone_of
from bot.tutor.notes import Note
from bot.tutor.routes import Routes
from bot.tutor.zones import next_local_time

routes: Routes[GroupTurn] = Routes()


class WeeklyRoundDue(Note):
    pass


@routes.on(Arrived)
def schedule(turn: GroupTurn, _news: Arrived | None = None) -> None:
    group, key = turn.group, f"weekly:{turn.group.id}"
    if group.weekly_hour is None:
        turn.cancel_timer(key)
        return
    at = next_local_time(zone_of(group), group.weekly_hour, turn.now, group.weekly_day)
    turn.set_timer(key, at, WeeklyRoundDue(), chat=chat_of(group, group.weekly_topic or 0))


@routes.on(WeeklyRoundDue)
def open_round(turn: GroupTurn, _news: WeeklyRoundDue) -> None:
    if not turn.group.present:
        return
    schedule(turn)
    if not sitting_here(turn) and (plan := plans.quiz_round(turn)):
        lobby.open_lobby(turn, plan, scheduled=True)
