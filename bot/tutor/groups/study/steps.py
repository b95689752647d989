"""Putting a session's current step on screen."""

from collections.abc import Callable

from bot.store.groups import Phase
from bot.tutor.buttons import View
from bot.tutor.groups.study import code_view, footer, lobby_view, question_view
from bot.tutor.groups.study.sitting import Sitting
from bot.tutor.lesson_text import section_text, show_figure


def _section_index(sitting: Sitting) -> int:
    return [section.id for section in sitting.lesson.sections].index(sitting.stop.id)


def _section(sitting: Sitting) -> View:
    return footer.to_be_read(sitting, section_text(sitting.lesson, _section_index(sitting)))


_OPEN: dict[str, Callable[[Sitting], View]] = {
    Phase.LOBBY: lobby_view.lobby,
    Phase.SECTION: _section,
    Phase.CODING: code_view.board,
    Phase.DEBRIEF: code_view.debrief,
    Phase.VOTE: question_view.asking,
    Phase.REVOTE: question_view.asking,
    Phase.REVEAL: question_view.reveal,
}
# The other steps are left as they are: an edit costs as much of a group's allowance as a post.
_CLOSED: dict[str, Callable[[Sitting], View]] = {
    Phase.LOBBY: lobby_view.closed_lobby,
    Phase.CODING: code_view.closed_board,
    Phase.VOTE: question_view.closed,
    Phase.REVOTE: question_view.closed,
}


def show(sitting: Sitting) -> None:
    study = sitting.study
    cancel_redraw(sitting)
    if study.phase == Phase.SECTION:
        show_figure(sitting.turn, sitting.lesson.sections[_section_index(sitting)])
    elif study.phase == Phase.CODING:
        sitting.post(code_view.task(sitting))
    sitting.post(_OPEN[study.phase](sitting), screen=study.phase)


def redraw(sitting: Sitting) -> None:
    """Once, after the batch's last event."""
    sitting.turn.batch.afterwards[_key(sitting)] = lambda: sitting.edit(
        _OPEN[sitting.study.phase](sitting)
    )


def close(sitting: Sitting) -> None:
    cancel_redraw(sitting)
    if sitting.study.edition == sitting.edition and (view := _CLOSED.get(sitting.study.phase)):
        sitting.edit(view(sitting))


def cancel_redraw(sitting: Sitting) -> None:
    sitting.turn.batch.afterwards.pop(_key(sitting), None)


def _key(sitting: Sitting) -> str:
    return f"redraw:{sitting.study.id}"
