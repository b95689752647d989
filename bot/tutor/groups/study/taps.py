"""Who may press a session's buttons, and when."""

from collections.abc import Callable
from functools import wraps

from bot.store.groups import Seat
from bot.tutor.events import Message, Tap
from bot.tutor.groups.admins import by_admin
from bot.tutor.groups.study import flow
from bot.tutor.groups.study.sitting import Sitting, sitting_numbered
from bot.tutor.groups.turn import GroupTurn


def in_step(handler: Callable[..., None]) -> Callable[..., None]:
    """`handler(sitting, seat, *args)` answers a button of the current step. Any tap joins in."""

    @wraps(handler)
    def guarded(turn: GroupTurn, study_id: str, *args: str) -> None:
        tap = turn.event
        assert isinstance(tap, Tap)
        if not (sitting := sitting_numbered(turn, int(study_id))):
            turn.toast("study-toast-over")
            return
        seat = sitting.admit(tap.sender)
        if flow.mend(sitting) and tap.action and tap.action.step == sitting.study.step:
            flow.watch(sitting)
            handler(sitting, seat, *args)
        elif sitting.study.ended_at:
            turn.toast("study-toast-over")
        else:
            turn.toast("study-toast-moved-on")
            flow.watch(sitting)
            flow.bring_back(sitting)

    return guarded


def for_host(handler: Callable[..., None]) -> Callable[..., None]:
    """`handler(sitting, *args)` answers a button that is for the host and admins."""

    @in_step
    @wraps(handler)
    def guarded(sitting: Sitting, _seat: Seat, *args: str) -> None:
        if may_lead(sitting):
            handler(sitting, *args)

    return guarded


def may_lead(sitting: Sitting) -> bool:
    """Whoever leads a session that has no host becomes its host."""
    turn, study, host = sitting.turn, sitting.study, sitting.host
    assert isinstance(turn.event, Message | Tap)
    sender = turn.event.sender
    is_host = host is not None and host.learner_id == sender.id
    if not (is_host or study.vacant or by_admin(turn, "study-host-only")):
        return False
    if not host and isinstance(turn.event, Tap):
        sitting.admit(sender).hosts, study.vacant = True, False
        turn.toast("study-toast-you-host")
    return True
