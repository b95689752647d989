"""What a lobby can offer: a lesson, the rest of one, or a quiz round."""

from random import Random
from typing import NamedTuple

from bot.store.groups import Phase, history
from bot.tutor.groups import choosing
from bot.tutor.groups.study import agenda
from bot.tutor.groups.turn import GroupTurn

_QUIZ_QUESTIONS = 8
_QUIZ_LESSONS = 4


class Plan(NamedTuple):
    lesson_id: str | None
    agenda: str
    position: int = 0


def whole_lesson(turn: GroupTurn, lesson_id: str) -> Plan:
    return Plan(lesson_id, agenda.write(agenda.stops_of(turn.lesson(lesson_id))))


def suggestion(turn: GroupTurn) -> Plan:
    """The rest of the lesson that the group last broke off, or else its next lesson."""
    latest = history.latest_studies(turn.session, turn.group.id)
    last = next(reversed(latest.values()), None)
    if last and last.ended_at and not last.finished and last.lesson_id in turn.course:
        return Plan(last.lesson_id, last.agenda, last.position)
    return whole_lesson(turn, choosing.next_lesson(turn, last.lesson_id if last else None))


def quiz_round(turn: GroupTurn) -> Plan | None:
    """Questions on the latest lesson covered and on a few earlier ones."""
    if not (covered := choosing.covered(turn, due_by=turn.now)):
        return None
    random = Random(f"{turn.group.id} {turn.now}")
    *earlier, latest = covered
    lessons = [latest, *random.sample(earlier, min(len(earlier), _QUIZ_LESSONS - 1))]
    stops = (stop for lesson_id in lessons for stop in agenda.stops_of(turn.lesson(lesson_id)))
    questions = [stop for stop in stops if stop.phase == Phase.VOTE]
    random.shuffle(questions)
    return Plan(None, agenda.write(questions[:_QUIZ_QUESTIONS])) if questions else None
