"""The last message of a session: the podium and the hardest question."""

from bot.store.groups import Study, history
from bot.store.groups.history import Tally
from bot.text import Text, lines, paragraphs
from bot.tutor.buttons import View, link
from bot.tutor.groups.names import ranking
from bot.tutor.groups.study.sitting import Sitting
from bot.tutor.groups.turn import GroupTurn
from bot.tutor.lesson_text import labelled

_PODIUM = 3
_MOST_ON_PODIUM = 10  # with ties


def farewell(sitting: Sitting, reason: str) -> View:
    turn, study = sitting.turn, sitting.study
    words, this = turn.words, Study.id == study.id
    standings = history.standings(turn.session, this)
    lowest = min((standing.points for standing in standings[:_PODIUM]), default=0)
    on_podium = sum(standing.points >= lowest for standing in standings)
    resumable = study.began_at and not study.finished and study.lesson_id in turn.course
    text = paragraphs(
        lines(words(reason), words("study-resume-later") if resumable else None),
        ranking(words, standings, min(on_podium, _MOST_ON_PODIUM)),
        *(_hardest(turn, tally) for tally in history.hardest(turn.session, this)[:1]),
    )
    return text, link(turn.label("group-study-next"), "study") if study.finished else None


def _hardest(turn: GroupTurn, tally: Tally) -> Text | None:
    if tally.lesson_id not in turn.course:
        return None
    question = turn.lesson(tally.lesson_id).question(tally.question_id)
    if question is None:
        return None
    return lines(
        turn.words("study-hardest", right=tally.right, count=tally.answered),
        question.prompt,
        labelled(turn.words("quiz-answer"), question.answer),
    )
