"""How the lobby looks."""

from bot.text import Text, lines, paragraphs
from bot.tutor.buttons import Row, View, keyboard
from bot.tutor.groups import choosing
from bot.tutor.groups.names import name_of, roll
from bot.tutor.groups.study import footer
from bot.tutor.groups.study.sitting import Sitting

QUIZ = "*"  # in a button, where a lesson's id would be


def lobby(sitting: Sitting) -> View:
    turn, study, host = sitting.turn, sitting.study, sitting.host
    words = turn.words
    if host:
        how = words("study-lobby-hosted", host=name_of(turn, host.learner_id))
    else:
        how = words("study-lobby-vacant" if study.vacant else "study-lobby-hostless")
    about = sitting.lesson.summary if study.lesson_id else None
    text = paragraphs(_heading(sitting), about, how, lines(_present(sitting), _clock(sitting)))
    join = sitting.button(turn.label("study-join"), "join")
    start = sitting.button(turn.label("study-start"), "next", primary=True)
    rows = [[join]] if study.scheduled else [[start, join], *_other_plans(sitting)]
    return text, *keyboard(*rows, footer.controls(sitting))


def closed_lobby(sitting: Sitting) -> View:
    return (lines(_heading(sitting), _present(sitting)),)


def _heading(sitting: Sitting) -> Text:
    study, words, count = sitting.study, sitting.turn.words, len(sitting.stops)
    if not study.lesson_id:
        return words("study-lobby-weekly" if study.scheduled else "study-lobby-quiz", count=count)
    resumed = words("study-lobby-resumed", step=study.position + 1, count=count)
    return lines(
        words("study-lobby", title=sitting.lesson.title), resumed if study.position else None
    )


def _present(sitting: Sitting) -> Text | None:
    present = sorted(seat.learner_id for seat in sitting.active)
    return "✋ " + roll(sitting.turn, present) if present else None


def _clock(sitting: Sitting) -> Text:
    study, words = sitting.study, sitting.turn.words
    minutes = (study.seconds or 0) // 60
    return words("study-paused") if study.paused_at else words("study-starts-in", minutes=minutes)


def _other_plans(sitting: Sitting) -> list[Row]:
    turn, study = sitting.turn, sitting.study
    following = choosing.next_lesson(turn, after=study.lesson_id)
    offers: list[Row] = []
    if study.position:
        offers.append(sitting.button(turn.label("study-restart"), "plan", study.lesson_id))
        label = turn.label("study-instead", title=turn.title(following))
        offers.append(sitting.button(label, "plan", following))
    if study.lesson_id and choosing.covered(turn, due_by=turn.now):
        offers.append(sitting.button(turn.label("study-quiz"), "plan", QUIZ))
    return offers
