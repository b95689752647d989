"""How a session moves from step to step, and how it ends."""

from datetime import timedelta
from functools import partial

from bot.store.groups import Phase
from bot.tutor.groups.homework import notice
from bot.tutor.groups.study import ending, scoring, steps, timing
from bot.tutor.groups.study.sitting import AWAY, VOTING, Sitting, sitting_numbered
from bot.tutor.groups.turn import GroupTurn, chat_of
from bot.tutor.notes import Note
from bot.tutor.routes import Routes

routes: Routes[GroupTurn] = Routes()

_BURIED_AFTER = timedelta(seconds=30)


class StudyTick(Note):
    study_id: int


def enter(sitting: Sitting, phase: str) -> None:
    study = sitting.study
    study.phase, study.step, study.edition = phase, study.step + 1, sitting.edition
    study.shown_at, study.paused_at, study.brought_back = timing.shown_at(sitting.turn), None, False
    # A room that has stopped answering is not taken through the rest of the questions.
    deserted = phase == Phase.REVEAL and not sitting.votes
    study.seconds = None if deserted else timing.SECONDS.get(phase)
    steps.show(sitting)
    watch(sitting)


def conclude(sitting: Sitting, *, may_discuss: bool = True) -> None:
    """End this step as it is meant to end."""
    phase = sitting.study.phase
    if phase == Phase.CODING:
        steps.close(sitting)
        scoring.note_solution_shown(sitting)
        enter(sitting, Phase.DEBRIEF)
    elif phase == Phase.VOTE and may_discuss and scoring.is_split(sitting):
        steps.close(sitting)
        enter(sitting, Phase.REVOTE)
    elif phase in VOTING:
        steps.close(sitting)
        scoring.settle_question(sitting)
        enter(sitting, Phase.REVEAL)
    else:
        move_on(sitting)


def move_on(sitting: Sitting) -> None:
    study = sitting.study
    steps.close(sitting)
    _go_to(sitting, study.position + (study.phase != Phase.LOBBY))


def _go_to(sitting: Sitting, position: int) -> None:
    """Go to the first stop from there on that is still in the course."""
    turn, study, stops = sitting.turn, sitting.study, sitting.stops
    study.began_at = study.began_at or turn.now
    for at, stop in enumerate(stops[position:], position):
        if stop.lesson_id in turn.course and stop.is_in(turn.lesson(stop.lesson_id)):
            study.position = at
            enter(sitting, stop.phase)
            return
    if study.lesson_id and study.lesson_id not in turn.course:
        _end(sitting, "lesson-gone")
    else:
        _finish(sitting)


def mend(sitting: Sitting) -> bool:
    """Whether the lesson is as it was. Votes are by position, so an edit asks the question anew."""
    study = sitting.study
    if study.edition == sitting.edition:
        return True
    if study.phase == Phase.LOBBY and sitting.edition:
        enter(sitting, Phase.LOBBY)
        return False
    if study.phase in VOTING:
        sitting.turn.groups.drop_votes(study)
    _go_to(sitting, study.position + _is_done(sitting))
    return False


def _is_done(sitting: Sitting) -> bool:
    return sitting.study.phase in (Phase.DEBRIEF, Phase.REVEAL)


def bring_back(sitting: Sitting) -> bool:
    """Post the current step again, once, if talk may have buried it."""
    study = sitting.study
    if study.brought_back or sitting.turn.now - study.shown_at < _BURIED_AFTER:
        return False
    study.brought_back = True
    steps.show(sitting)
    return True


def stop(sitting: Sitting, reason: str) -> None:
    study = sitting.study
    steps.close(sitting)
    if _is_done(sitting) and study.position + 1 == len(sitting.stops):
        _finish(sitting)
    else:
        _end(sitting, reason)


def _finish(sitting: Sitting) -> None:
    lesson_id = sitting.study.lesson_id
    sitting.study.finished = True
    _end(sitting, "study-finished" if lesson_id else "study-quiz-finished")
    if lesson_id and lesson_id in sitting.turn.course:
        scoring.credit_quiz(sitting, lesson_id)
        notice.recount(sitting.turn, lesson_id)


def _end(sitting: Sitting, reason: str) -> None:
    shut(sitting)
    sitting.post(ending.farewell(sitting, reason))


def shut(sitting: Sitting) -> None:
    """End a session without a word."""
    study = sitting.study
    study.ended_at = sitting.turn.now
    study.position = min(study.position + _is_done(sitting), len(sitting.stops) - 1)
    steps.cancel_redraw(sitting)
    sitting.turn.cancel_timer(_key(sitting))


def watch(sitting: Sitting) -> None:
    """See whether the step is over, once all of the batch's votes are in."""
    sitting.turn.batch.afterwards[_key(sitting)] = partial(_review, sitting)


@routes.on(StudyTick)
def tick(turn: GroupTurn, news: StudyTick) -> None:
    if (sitting := sitting_numbered(turn, news.study_id)) and mend(sitting):
        watch(sitting)


def _review(sitting: Sitting) -> None:
    turn, study = sitting.turn, sitting.study
    if study.ended_at:
        return
    ends_at, abandoned_at = timing.step_ends_at(sitting), timing.abandoned_at(study)
    if ends_at and ends_at <= turn.now:
        _time_up(sitting)
    elif abandoned_at <= turn.now:
        stop(sitting, "study-abandoned")
    else:
        chat = chat_of(turn.group, study.topic)
        turn.set_timer(
            _key(sitting), ends_at or abandoned_at, StudyTick(study_id=study.id), chat=chat
        )


def _time_up(sitting: Sitting) -> None:
    study, ready, active = sitting.study, sitting.ready, sitting.active
    if study.phase == Phase.LOBBY and all(seat.hosts for seat in active):
        stop(sitting, "study-nobody-came")
        return
    if ready and not study.seconds and not timing.most_are_ready(len(ready), len(active)):
        for seat in set(active) - set(ready):  # they kept the others waiting in silence
            seat.missed = AWAY
    conclude(sitting)


def _key(sitting: Sitting) -> str:
    return f"study:{sitting.study.id}"
