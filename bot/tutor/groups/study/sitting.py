"""A live study session, as seen from a turn."""

from bot.course import Lesson
from bot.course.questions import Poll, Question
from bot.locales import language_of
from bot.store.groups import Phase, Seat, Study, Vote
from bot.tutor.buttons import View, keyboard
from bot.tutor.events import Action, Person
from bot.tutor.groups.study import agenda
from bot.tutor.groups.study.agenda import Stop
from bot.tutor.groups.turn import GroupTurn, chat_of
from bot.tutor.replies import Button, Edit, Show

AWAY = 2  # after missing this many questions in a row, a member is no longer waited for
VOTING = (Phase.VOTE, Phase.REVOTE)


class Sitting:
    def __init__(self, turn: GroupTurn, study: Study) -> None:
        self.turn = turn
        self.study = study

    @property
    def stops(self) -> list[Stop]:
        return agenda.read(self.study.agenda)

    @property
    def stop(self) -> Stop:
        return self.stops[self.study.position]

    @property
    def lesson(self) -> Lesson:
        return self.turn.lesson(self.stop.lesson_id)

    @property
    def question(self) -> Question:
        question = self.lesson.question(self.stop.id)
        assert question is not None
        return question

    @property
    def poll(self) -> Poll:
        return self.question.poll(seed=self.study.id)

    @property
    def edition(self) -> str:
        """Empty if the lesson has left the course."""
        if self.stop.lesson_id not in self.turn.course:
            return ""
        return f"{self.turn.words.language}:{self.lesson.digest[:12]}"

    @property
    def seats(self) -> dict[int, Seat]:
        return self.turn.groups.seats(self.study)

    @property
    def active(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.missed < AWAY]

    @property
    def ready(self) -> list[Seat]:
        return [seat for seat in self.active if seat.ready_step == self.study.step]

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.hosts), None)

    @property
    def votes(self) -> dict[int, Vote]:
        return self.turn.groups.votes(self.study)

    @property
    def voters(self) -> set[int]:
        """Those who have answered in this round of voting."""
        again = self.study.phase == Phase.REVOTE
        return {id_ for id_, vote in self.votes.items() if not again or vote.second is not None}

    def admit(self, person: Person) -> Seat:
        """Count someone as taking part, now."""
        turn = self.turn
        turn.records.enrol(person.id, person.name, language_of(person.locale))
        turn.groups.member(turn.group.id, person.id).present = True
        seat = turn.groups.seat(self.study, person.id)
        seat.missed, self.study.active_at = 0, turn.now
        return seat

    def button(self, label: str, name: str, *args: object, primary: bool = False) -> Button:
        """A button that works during the current step only."""
        action = Action(name, tuple(map(str, (self.study.id, *args))), self.study.step)
        return Button(label, action, primary)

    def post(self, view: View, screen: str = "") -> None:
        chat = chat_of(self.turn.group, self.study.topic)
        self.turn.batch.send(Show(chat, view[0], keyboard(*view[1:]), screen))

    def edit(self, view: View) -> None:
        """Each phase has its own screen, so that the next post need not wait for this edit."""
        chat = chat_of(self.turn.group, self.study.topic)
        self.turn.batch.send(Edit(chat, self.study.phase, view[0], keyboard(*view[1:])))


def sittings(turn: GroupTurn) -> list[Sitting]:
    return [Sitting(turn, study) for study in turn.groups.live_studies(turn.group.id)]


def sitting_here(turn: GroupTurn) -> Sitting | None:
    return next((s for s in sittings(turn) if s.study.topic == turn.chat.topic), None)


def sitting_numbered(turn: GroupTurn, study_id: int) -> Sitting | None:
    return next((s for s in sittings(turn) if s.study.id == study_id), None)
