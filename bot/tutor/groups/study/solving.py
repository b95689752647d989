"""A member's side of the code round, in their private chat."""

from sqlalchemy import select

from bot.store.groups import Group, GroupRecords, Pass, Phase, Seat, Study
from bot.tutor.groups.study.code_round import BoardChanged
from bot.tutor.groups.study.scoring import PASS_POINTS
from bot.tutor.groups.turn import chat_of
from bot.tutor.private.news import Attempted, Forgetting
from bot.tutor.private.place import Solving
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.deep_link("code")
def open_exercise(turn: LearnerTurn, token: str) -> None:
    session = turn.records.session
    found = session.execute(select(Study, Group).join(Group).where(Study.token == token)).first()
    if not found or found.Study.lesson_id not in turn.course:
        turn.show(turn.words("group-link-dead"), turn.way_on())
        return
    study, group = found
    if study.phase == Phase.CODING and not study.ended_at:
        groups = GroupRecords.of(session)
        groups.member(group.id, turn.learner.id)
        groups.seat(study, turn.learner.id).missed = 0
        study.active_at = turn.now
        turn.show(turn.words("study-solving", group=group.title))
    else:
        turn.show(turn.words("study-solving-late"))
    # The quiz is for the group to take together.
    after = turn.place.last_message_id
    turn.go(Solving(lesson_id=study.lesson_id, quiz_follows=False, opened_after=after))


def _live_seats(turn: LearnerTurn) -> list[tuple[Seat, Study, Group]]:
    return GroupRecords.of(turn.records.session).live_seats(
        turn.learner.id, turn.records.loaded_ids
    )


@routes.on(Attempted)
def record_attempt(turn: LearnerTurn, news: Attempted) -> None:
    attempt = news.submission
    for seat, study, group in _live_seats(turn):
        if study.phase != Phase.CODING or study.lesson_id != attempt.lesson_id or seat.passed:
            continue
        seat.missed, study.active_at = 0, turn.now
        if attempt.cause.startswith("mistake:"):
            seat.mistake = seat.mistake or attempt.cause.removeprefix("mistake:")
        if attempt.passed:
            seat.passed, seat.passed_at = Pass.of(attempt), turn.now
            seen_at = turn.progress(attempt.lesson_id).solution_seen_at
            if not (attempt.solution_seen and seen_at and seen_at >= study.opened_at):
                seat.points += PASS_POINTS[Pass.of(attempt)]
            changed, chat = BoardChanged(study_id=study.id), chat_of(group, study.topic)
            turn.set_timer(f"board:{study.id}", turn.now, changed, chat=chat)


@routes.on(Forgetting)
def give_up_seats(turn: LearnerTurn, _news: Forgetting) -> None:
    for seat, study, _ in _live_seats(turn):
        study.vacant = study.vacant or seat.hosts
    GroupRecords.of(turn.records.session).reload()
