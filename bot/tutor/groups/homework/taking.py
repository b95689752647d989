"""Taking homework, in a member's private chat."""

from sqlalchemy import select

from bot.store.groups import Group, GroupRecords, Homework, Taker
from bot.tutor.buttons import link
from bot.tutor.groups.homework.notice import HomeworkChanged, due_text
from bot.tutor.groups.turn import chat_of
from bot.tutor.private import reading
from bot.tutor.private.news import LessonFinished
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.deep_link("hw")
def take(turn: LearnerTurn, token: str) -> None:
    session, words = turn.records.session, turn.words
    query = select(Homework, Group).join(Group).where(Homework.token == token)
    found = session.execute(query).first()
    if not found or found.Homework.lesson_id not in turn.course:
        turn.show(words("group-link-dead"), turn.way_on())
        return
    homework, group = found
    GroupRecords.of(session).member(group.id, turn.learner.id)
    if not session.get(Taker, (homework.id, turn.learner.id)):
        session.add(Taker(homework_id=homework.id, learner_id=turn.learner.id))
        _recount(turn, homework, group)
    turn.show(
        words("homework-taken", group=group.title, due=due_text(homework, group, words)),
        link(turn.label("group-real-name"), "realname", group.token),
    )
    progress = turn.progress(homework.lesson_id)
    if progress.finished:
        turn.show(words("homework-done-before"), turn.way_on())
    else:
        reading.open_lesson(turn, homework.lesson_id, progress.section_id)


@routes.on(LessonFinished)
def hand_in(turn: LearnerTurn, news: LessonFinished) -> None:
    query = select(Homework, Group).join_from(Taker, Homework).join(Group)
    query = query.where(Taker.learner_id == turn.learner.id, Homework.lesson_id == news.lesson_id)
    for homework, group in turn.records.session.execute(query):
        _recount(turn, homework, group)


def _recount(turn: LearnerTurn, homework: Homework, group: Group) -> None:
    changed, chat = HomeworkChanged(lesson_id=homework.lesson_id), chat_of(group, homework.topic)
    turn.set_timer(f"homework:{homework.id}", turn.now, changed, chat=chat)
