"""The end of a lesson, and the next step."""

from bot.text import lines, paragraphs
from bot.tutor.buttons import link
from bot.tutor.private.choosing import next_lesson
from bot.tutor.private.news import Summarising
from bot.tutor.private.place import Summing
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.on(Summing)
def show_summary(turn: LearnerTurn, summing: Summing) -> None:
    words, lesson = turn.words, turn.lesson(summing.lesson_id)
    progress, level = turn.progress(lesson.id), turn.course.level_of(lesson.id)
    following = next_lesson(turn, after=lesson.id)
    right, count = summing.score or (0, 0)
    extras = Summarising(progress.finished)
    turn.announce(extras)
    text = paragraphs(
        words("summary-finished" if progress.finished else "summary-nearly", title=lesson.title),
        lesson.summary,
        lines(
            words("summary-passed" if progress.passed_at else "summary-exercise-waits"),
            words("summary-score", right=right, count=count) if count else None,
        ),
        words("summary-course-done") if progress.finished and not following else None,
        *extras.remarks,
    )
    ends_level = lesson.id == level.lesson_ids[-1] and len(level.lesson_ids) > 1
    turn.show(
        text,
        None if progress.passed_at else link(turn.label("exercise-now"), "task", lesson.id),
        link(turn.label("checkpoint"), "mixed", level.id) if ends_level else None,
        link(turn.label("next-lesson", title=turn.title(following)), "read", following)
        if following
        else None,
        [
            link(turn.label("browse"), "browse", lesson.id),
            link(turn.label("level"), "level", lesson.id),
        ],
        *extras.buttons,
    )
