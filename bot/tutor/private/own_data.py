"""`/export` and `/forget`."""

import json
from datetime import datetime

from bot.store import personal_data
from bot.tutor.buttons import link
from bot.tutor.events import Message
from bot.tutor.private.news import Forgetting
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import SendFile
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.command("export")
def export(turn: LearnerTurn, _message: Message) -> None:
    held = personal_data.collect(turn.records.session, turn.learner.id)
    held["learners"][0]["place"] = turn.place.model_dump(mode="json")
    content = json.dumps(held, ensure_ascii=False, indent=2, default=_as_json).encode()
    turn.batch.send(SendFile(turn.chat, "fidan.json", content, turn.words("export-caption")))


def _as_json(value: object) -> str:
    return value.isoformat() if isinstance(value, datetime) else str(value)


@routes.command("forget")
def confirm_forgetting(turn: LearnerTurn, _message: Message) -> None:
    turn.show(
        turn.words("forget-sure"),
        turn.button(turn.label("forget"), "forget"),
        link(turn.label("keep"), "keep"),
    )


@routes.tap("keep")
def keep(turn: LearnerTurn) -> None:
    turn.next_step()
    turn.redraw(turn.words("forget-cancelled"), turn.way_on())


@routes.tap("forget")
def forget(turn: LearnerTurn) -> None:
    turn.announce(Forgetting())
    turn.redraw(turn.words("forget-done"))
    personal_data.drop_queued(turn.records.session, turn.learner.id)
    turn.batch.effects.drop_pending(turn.learner.id)
    turn.records.erase(turn.learner.id)
