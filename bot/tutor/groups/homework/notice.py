"""A homework's message in the group, its count and its one reminder."""

from datetime import timedelta

from sqlalchemy import select

from bot.locales import Words
from bot.store.groups import Group, Homework, history
from bot.text import Text, paragraphs
from bot.tutor.buttons import keyboard
from bot.tutor.groups.turn import GroupTurn, chat_of, zone_of
from bot.tutor.notes import Note
from bot.tutor.replies import Button, DeepLink, Edit, Keyboard, Show
from bot.tutor.routes import Routes
from bot.tutor.zones import clock

routes: Routes[GroupTurn] = Routes()

_REMINDER_BEFORE = timedelta(hours=30)  # six in the evening of the day before


class HomeworkChanged(Note):
    lesson_id: str


class HomeworkDueSoon(Note):
    lesson_id: str


def find(turn: GroupTurn, lesson_id: str) -> Homework | None:
    ours = Homework.group_id == turn.group.id, Homework.lesson_id == lesson_id
    return turn.session.scalar(select(Homework).where(*ours))


def due_text(homework: Homework, group: Group, words: Words) -> Text:
    zone = zone_of(group)
    due = homework.due_at.astimezone(clock(zone))
    day = due.strftime(words.plain("homework-date-format"))
    return words(f"group-day-{due.weekday()}") + f", {day} {due:%H:%M} ({zone})"


def post(turn: GroupTurn, homework: Homework) -> None:
    turn.batch.send(Show(turn.chat, *_view(turn, homework, "homework"), _screen(homework)))
    at = homework.due_at - _REMINDER_BEFORE
    if at - turn.now < timedelta(hours=6):  # short notice
        at = turn.now + (homework.due_at - turn.now) / 2
    reminder = HomeworkDueSoon(lesson_id=homework.lesson_id)
    turn.set_timer(f"homework-due:{homework.id}", at, reminder, background=True)


def _current(turn: GroupTurn, lesson_id: str) -> Homework | None:
    return find(turn, lesson_id) if turn.group.present and lesson_id in turn.course else None


def recount(turn: GroupTurn, lesson_id: str) -> None:
    if homework := _current(turn, lesson_id):
        chat = chat_of(turn.group, homework.topic)
        turn.batch.send(Edit(chat, _screen(homework), *_view(turn, homework, "homework")))


@routes.on(HomeworkChanged)
def follow_change(turn: GroupTurn, news: HomeworkChanged) -> None:
    recount(turn, news.lesson_id)


@routes.on(HomeworkDueSoon)
def remind(turn: GroupTurn, news: HomeworkDueSoon) -> None:
    if (homework := _current(turn, news.lesson_id)) and turn.now < homework.due_at:
        turn.batch.send(Show(turn.chat, *_view(turn, homework, "homework-reminder")))


def _view(turn: GroupTurn, homework: Homework, heading: str) -> tuple[Text, Keyboard]:
    words, title = turn.words, turn.title(homework.lesson_id)
    finished, started = history.homework_counts(turn.session, homework)
    text = paragraphs(
        words(heading, title=title, due=due_text(homework, turn.group, words)),
        words("homework-count", finished=finished, started=started),
    )
    start = Button(turn.label("homework-start"), DeepLink(f"hw_{homework.token}"), primary=True)
    return text, keyboard(start)


def _screen(homework: Homework) -> str:
    return f"homework-{homework.lesson_id}"
