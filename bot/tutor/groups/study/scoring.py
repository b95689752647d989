"""Points, and what a session adds to each member's own progress."""

from bot.store.groups import Pass, Vote, history
from bot.tutor.groups.study.sitting import Sitting

_RIGHT = 100
_RIGHT_AFTER_DISCUSSION = 50
_FOR_SPEED = 50  # at once; one less for each second
PASS_POINTS = {Pass.TYPED: 200, Pass.TAP_BUILT: 100, Pass.SOLUTION_SEEN: 50}
_SPLIT_PERCENT = 35, 70


def is_split(sitting: Sitting) -> bool:
    """Talk helps most when enough are right to persuade, and enough are wrong to need it."""
    key, votes = sitting.poll.right_index, sitting.votes.values()
    right, (low, high) = sum(vote.first == key for vote in votes), _SPLIT_PERCENT
    return bool(votes) and low * len(votes) <= 100 * right <= high * len(votes)


def settle_question(sitting: Sitting) -> None:
    """Only a member's first answer goes into their progress: the second may be someone else's."""
    turn, votes, key = sitting.turn, sitting.votes, sitting.poll.right_index
    _, lesson_id, question_id = sitting.stop
    since = sitting.study.opened_at
    turn.records.preload(votes)
    progress = turn.records.progress_of(votes, lesson_id)
    answered = history.answered_since(turn.session, votes, lesson_id, question_id, since)
    for learner_id, seat in sitting.seats.items():
        vote, learner = (
            votes.get(learner_id),
            learner_id in votes and turn.records.learner(learner_id),
        )
        if not vote or not learner:
            seat.missed += 1
            continue
        own = progress[learner_id]
        own.started_at = own.started_at or turn.now
        vote.right = (vote.second if vote.first is None else vote.first) == key
        turn.records.add_answer(learner, lesson_id, question_id, right=vote.right, setting="group")
        if learner_id not in answered and not (
            own.answers_seen_at and own.answers_seen_at >= since
        ):
            seat.points += _points(vote, key, speed=turn.group.speed_points)


def _points(vote: Vote, key: int, *, speed: bool) -> int:
    if vote.first == key:
        return _RIGHT + (max(0, _FOR_SPEED - vote.seconds) if speed else 0)
    return _RIGHT_AFTER_DISCUSSION if vote.second == key else 0


def note_solution_shown(sitting: Sitting) -> None:
    turn = sitting.turn
    unsolved = [seat.learner_id for seat in sitting.active if not seat.passed]
    for progress in turn.records.progress_of(unsolved, sitting.stop.lesson_id).values():
        progress.solution_seen_at = turn.now


def credit_quiz(sitting: Sitting, lesson_id: str) -> None:
    """The lesson's quiz is done for those who answered most of it with the group."""
    turn, count = sitting.turn, len(sitting.turn.lesson(lesson_id).questions)
    answered = history.questions_answered(turn.session, turn.group.id, lesson_id)
    done = [learner_id for learner_id, number in answered.items() if 2 * number > count]
    for progress in turn.records.progress_of(done, lesson_id).values():
        progress.quiz_done_at = progress.quiz_done_at or turn.now
