"""`/study`."""

from bot.locales import LANGUAGES, Words
from bot.store.groups import Phase, Study
from bot.store.groups.records import new_token
from bot.tutor.events import Message
from bot.tutor.groups import choosing
from bot.tutor.groups.study import flow, plans, steps
from bot.tutor.groups.study.lobby_view import QUIZ
from bot.tutor.groups.study.plans import Plan
from bot.tutor.groups.study.sitting import Sitting, sitting_here
from bot.tutor.groups.study.taps import for_host
from bot.tutor.groups.turn import GroupTurn
from bot.tutor.naming import find_lesson, slug
from bot.tutor.routes import Routes

routes: Routes[GroupTurn] = Routes()


@routes.command("study")
def study_named(turn: GroupTurn, message: Message) -> None:
    name = message.content.text.plain.strip()
    if not name:
        study(turn)
    elif lesson_id := find_lesson(turn.course, name, turn.words.language):
        study(turn, lesson_id)
    elif slug(name) in {slug(Words(language).plain("study-quiz-word")) for language in LANGUAGES}:
        study(turn, QUIZ)
    else:
        choosing.offer_similar(turn, name, "study")


@routes.tap("study")
def study(turn: GroupTurn, wanted: str = "") -> None:
    if sitting := sitting_here(turn):
        flow.mend(sitting)  # which ends it if its lesson has gone
    if sitting and not sitting.study.ended_at:
        _join(sitting, wanted)
    elif plan := _plan(turn, wanted):
        open_lobby(turn, plan)


def _plan(turn: GroupTurn, wanted: str) -> Plan | None:
    """Says why if there is none."""
    if not wanted:
        return plans.suggestion(turn)
    if wanted in turn.course:
        return plans.whole_lesson(turn, wanted)
    plan = plans.quiz_round(turn) if wanted == QUIZ else None
    if not plan:
        turn.reply(turn.words("study-nothing-covered" if wanted == QUIZ else "lesson-gone"))
    return plan


def open_lobby(turn: GroupTurn, plan: Plan, *, scheduled: bool = False) -> None:
    sender = turn.event.sender
    row = Study(
        **plan._asdict(),
        group_id=turn.group.id,
        topic=turn.chat.topic,
        token=new_token(),
        phase=Phase.LOBBY,
        step=0,
        edition="",
        brought_back=False,
        scheduled=scheduled,
        vacant=sender is not None and sender.mask == "channel",
        shown_at=turn.now,
        active_at=turn.now,
        opened_at=turn.now,
        finished=False,
    )
    turn.groups.add_study(row)
    sitting = Sitting(turn, row)
    if sender and not sender.mask:
        sitting.admit(sender).hosts = True
    flow.enter(sitting, Phase.LOBBY)


def _join(sitting: Sitting, wanted: str) -> None:
    """A topic has one session at a time, so a second `/study` joins it."""
    turn, sender = sitting.turn, sitting.turn.event.sender
    seat = sitting.admit(sender) if sender and not sender.mask else None
    flow.watch(sitting)
    turn.toast("study-toast-in")
    in_lobby = sitting.study.phase == Phase.LOBBY
    differs = wanted and wanted != (sitting.study.lesson_id or QUIZ)
    if in_lobby and differs and seat and seat.hosts:
        _change_plan(sitting, wanted)
        return
    if not flow.bring_back(sitting) and in_lobby:
        steps.redraw(sitting)
    if isinstance(turn.event, Message) and (differs or not in_lobby):
        turn.reply(turn.words("study-already"))


def _change_plan(sitting: Sitting, wanted: str) -> None:
    if plan := _plan(sitting.turn, wanted):
        row = sitting.study
        row.lesson_id, row.agenda, row.position = plan
        row.edition = sitting.edition
        steps.redraw(sitting)


routes.tap("plan")(for_host(_change_plan))
