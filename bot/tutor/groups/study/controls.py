"""What the host and admins can do."""

from bot.tutor.events import Message
from bot.tutor.groups.study import flow, steps, timing
from bot.tutor.groups.study.sitting import Sitting, sitting_here
from bot.tutor.groups.study.taps import for_host, may_lead
from bot.tutor.groups.turn import GroupTurn
from bot.tutor.routes import Routes

routes: Routes[GroupTurn] = Routes()


@routes.tap("pause")
@for_host
def pause(sitting: Sitting) -> None:
    sitting.study.paused_at = sitting.study.paused_at or sitting.turn.now
    _confirm(sitting, "study-paused")


@routes.tap("play")
@for_host
def play(sitting: Sitting) -> None:
    study = sitting.study
    if study.paused_at:
        study.shown_at += sitting.turn.now - study.paused_at
        study.paused_at = None
    _confirm(sitting, "study-toast-playing")


@routes.tap("more")
@for_host
def add_time(sitting: Sitting) -> None:
    study = sitting.study
    study.seconds = (study.seconds or 0) + timing.extra_seconds(study)
    _confirm(sitting, "study-toast-more-time")


def _confirm(sitting: Sitting, toast: str) -> None:
    sitting.turn.toast(toast)
    steps.redraw(sitting)


@routes.tap("close")
@for_host
def close_now(sitting: Sitting) -> None:
    flow.conclude(sitting, may_discuss=False)


@routes.tap("skip")
@for_host
def skip(sitting: Sitting) -> None:
    flow.move_on(sitting)


@routes.command("stop")
def stop(turn: GroupTurn, _message: Message) -> None:
    if sitting := sitting_here(turn):
        if may_lead(sitting):
            flow.stop(sitting, "study-stopped")
    else:
        turn.reply(turn.words("study-none"))
