"""Only Telegram knows who is an admin, so what needs one waits for a job and is then replayed."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from bot.tutor.events import Message, Tap
from bot.tutor.groups.turn import GroupTurn
from bot.tutor.notes import Note
from bot.tutor.routes import Routes
from bot.tutor.tools import Tools

routes: Routes[GroupTurn] = Routes()

P = ParamSpec("P")
Handler = Callable[Concatenate[GroupTurn, P], None]


class CheckAdmin(Note):
    chat_id: int
    event: Message | Tap
    refusal: str


class AdminChecked(Note):
    event: Message | Tap
    refusal: str
    is_admin: bool


def by_admin(turn: GroupTurn, refusal: str = "group-admins-only") -> bool:
    """If this is not known yet, the event comes round again should its sender prove to be one."""
    event, batch = turn.event, turn.batch
    assert isinstance(event, Message | Tap)
    if turn.vouched or event.sender.mask == "admin":
        return True
    turn.toast(f"{refusal}-toast")
    if batch.load.waiting_jobs[event.sender.id] < batch.policy.waiting_jobs_each:
        turn.start(CheckAdmin(chat_id=turn.chat.id, event=event, refusal=refusal))
    return False


def for_admins(handler: Handler[P]) -> Handler[P]:
    @wraps(handler)
    def guarded(turn: GroupTurn, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if by_admin(turn):
            handler(turn, *args, **kwargs)

    return guarded


@routes.job(CheckAdmin)
async def check(job: CheckAdmin, tools: Tools) -> Note:
    is_admin = await tools.messenger.is_admin(job.chat_id, job.event.sender.id)
    return AdminChecked(event=job.event, refusal=job.refusal, is_admin=is_admin)
