"""`/leaderboard`."""

from datetime import timedelta

from bot.store.groups import Study, history
from bot.text import lines, paragraphs
from bot.tutor.events import Message
from bot.tutor.groups.names import ranking
from bot.tutor.groups.turn import GroupTurn, zone_of
from bot.tutor.routes import Routes
from bot.tutor.zones import clock

routes: Routes[GroupTurn] = Routes()

_PLACES = 10


@routes.command("leaderboard")
def show_leaderboard(turn: GroupTurn, _message: Message) -> None:
    words, ours = turn.words, Study.group_id == turn.group.id
    if not (ever := history.standings(turn.session, ours)):
        turn.show(words("group-no-scores"))
        return
    today = turn.now.astimezone(clock(zone_of(turn.group)))
    monday = today.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(today.weekday())
    week = history.standings(turn.session, ours, Study.active_at >= monday)
    turn.show(
        paragraphs(
            lines(words("group-week"), ranking(words, week, _PLACES) or words("group-week-empty")),
            lines(words("group-all-time"), ranking(words, ever, _PLACES)),
        )
    )
