"""The group's side of the code round."""

from bot.recovery import looks_like_code
from bot.store.groups import Phase
from bot.tutor.groups.study import code_view, flow, steps
from bot.tutor.groups.study.sitting import sitting_here, sitting_numbered
from bot.tutor.groups.turn import Addressed, GroupTurn
from bot.tutor.notes import Note
from bot.tutor.routes import Routes

routes: Routes[GroupTurn] = Routes()


class BoardChanged(Note):
    study_id: int


@routes.on(BoardChanged)
def redraw_board(turn: GroupTurn, news: BoardChanged) -> None:
    if (sitting := sitting_numbered(turn, news.study_id)) and flow.mend(sitting):
        flow.watch(sitting)
        if sitting.study.phase == Phase.CODING:
            steps.redraw(sitting)


@routes.on(Addressed)
def send_code_to_private(turn: GroupTurn, news: Addressed) -> None:
    content, sitting = news.message.content, sitting_here(turn)
    in_round = sitting and sitting.study.phase == Phase.CODING
    if sitting and in_round and (content.document or looks_like_code(content.text)):
        turn.reply(turn.words("study-code-in-private"), code_view.solve_button(sitting))
