"""What befalls a session from outside: people leave, the chat moves, the tutor is removed."""

from bot.tutor.events import Departure
from bot.tutor.groups.study import flow, steps
from bot.tutor.groups.study.sitting import AWAY, sittings
from bot.tutor.groups.turn import GroupTurn, Moved, Removed
from bot.tutor.routes import Routes

routes: Routes[GroupTurn] = Routes()


@routes.on(Departure)
def go_on_without(turn: GroupTurn, departure: Departure) -> None:
    for sitting in sittings(turn):
        if not (seat := sitting.seats.get(departure.sender.id)):
            continue
        seat.missed = AWAY
        if seat.hosts:
            seat.hosts, sitting.study.vacant = False, True
            sitting.post((turn.words("study-host-left"),))
        if flow.mend(sitting):
            flow.watch(sitting)
            steps.redraw(sitting)


@routes.on(Moved)
def show_again(turn: GroupTurn, _news: Moved) -> None:
    for sitting in sittings(turn):
        if flow.mend(sitting):
            steps.show(sitting)


@routes.on(Removed)
def shut_all(turn: GroupTurn, _news: Removed) -> None:
    for sitting in sittings(turn):
        flow.shut(sitting)
