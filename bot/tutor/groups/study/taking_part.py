"""Every member's buttons: joining, being ready and voting."""

from bot.store.groups import Phase, Seat, Vote
from bot.tutor.groups.study import flow, steps
from bot.tutor.groups.study.sitting import Sitting
from bot.tutor.groups.study.taps import in_step, may_lead
from bot.tutor.groups.turn import GroupTurn
from bot.tutor.options import button_labels
from bot.tutor.routes import Routes

routes: Routes[GroupTurn] = Routes()


@routes.tap("join")
@in_step
def join(sitting: Sitting, seat: Seat) -> None:
    _mark_ready(sitting, seat)


@routes.tap("next")
@in_step
def go_on(sitting: Sitting, seat: Seat) -> None:
    # An anonymous admin who opened the lobby taps under their own name.
    hostless_lobby = sitting.study.phase == Phase.LOBBY and not sitting.host
    if seat.hosts or (hostless_lobby and may_lead(sitting)):
        flow.move_on(sitting)
    else:
        _mark_ready(sitting, seat)


def _mark_ready(sitting: Sitting, seat: Seat) -> None:
    study = sitting.study
    sitting.turn.toast("study-toast-in" if study.phase == Phase.LOBBY else "study-toast-ready")
    if seat.ready_step != study.step:
        seat.ready_step = study.step
        steps.redraw(sitting)


@routes.tap("vote")
@in_step
def vote(sitting: Sitting, seat: Seat, index: str) -> None:
    turn, again = sitting.turn, sitting.study.phase == Phase.REVOTE
    ballot = sitting.votes.get(seat.learner_id) or _new_ballot(sitting, seat)
    labels = button_labels(sitting.poll.answers)
    if (earlier := ballot.second if again else ballot.first) is not None:
        turn.toast("study-toast-voted-before", answer=labels[earlier])
        return
    if again:
        ballot.second = int(index)
    else:
        ballot.first = int(index)
    turn.toast("study-toast-voted", answer=labels[int(index)])
    steps.redraw(sitting)


def _new_ballot(sitting: Sitting, seat: Seat) -> Vote:
    turn, study, stop = sitting.turn, sitting.study, sitting.stop
    ballot = sitting.votes[seat.learner_id] = Vote(
        study_id=study.id,
        position=study.position,
        learner_id=seat.learner_id,
        lesson_id=stop.lesson_id,
        question_id=stop.id,
        seconds=max(0, int(((study.paused_at or turn.now) - study.shown_at).total_seconds())),
    )
    turn.session.add(ballot)
    return ballot
