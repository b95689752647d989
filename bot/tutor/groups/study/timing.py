"""When a step ends without the host, and when a session counts as abandoned."""

from datetime import datetime, timedelta

from bot.store.groups import Phase, Study
from bot.tutor.groups.study.sitting import VOTING, Sitting
from bot.tutor.groups.turn import GroupTurn

SECONDS: dict[str, int] = {
    Phase.LOBBY: 600,
    Phase.CODING: 1200,
    Phase.VOTE: 60,
    Phase.REVOTE: 90,
    Phase.REVEAL: 45,
}
_EACH_MESSAGE = timedelta(seconds=3)
_USUALLY_QUEUED = 2  # edits, which a post passes
_LAST_CALL = timedelta(seconds=2)  # for newcomers, whom nobody knows to wait for
_AFTER_LAST_PASS = timedelta(minutes=1)
_SILENCE = timedelta(minutes=10)
_ABANDONED = timedelta(minutes=30)
_ABANDONED_IN_PAUSE = timedelta(hours=3)


def shown_at(turn: GroupTurn) -> datetime:
    """When a step posted now will be seen: a group takes 20 messages a minute."""
    return turn.now + _EACH_MESSAGE * max(0, turn.batch.unsent(turn.chat.id) - _USUALLY_QUEUED)


def extra_seconds(study: Study) -> int:
    return 30 if study.phase in VOTING else 300


def step_ends_at(sitting: Sitting) -> datetime | None:
    study = sitting.study
    if study.paused_at:
        return None
    limit = study.shown_at + timedelta(seconds=study.seconds) if study.seconds else None
    return min(filter(None, (limit, _early_end(sitting))), default=None)


def _early_end(sitting: Sitting) -> datetime | None:
    study, active = sitting.study, sitting.active
    if study.phase in VOTING:
        voters = sitting.voters
        all_in = voters and all(seat.learner_id in voters for seat in active)
        return study.active_at + _LAST_CALL if all_in else None
    if study.phase == Phase.CODING:
        all_passed = active and all(seat.passed for seat in active)
        return study.active_at + _AFTER_LAST_PASS if all_passed else None
    if study.phase == Phase.LOBBY or not (ready := sitting.ready):
        return None
    return (
        study.active_at if most_are_ready(len(ready), len(active)) else study.active_at + _SILENCE
    )


def most_are_ready(ready: int, active: int) -> bool:
    return 2 * ready > active


def abandoned_at(study: Study) -> datetime:
    """Time that was allowed for a step is never cut short."""
    if study.paused_at:
        return study.active_at + _ABANDONED_IN_PAUSE
    if study.seconds:
        return study.shown_at + timedelta(seconds=study.seconds) + _ABANDONED
    return max(study.active_at, study.shown_at) + _ABANDONED
