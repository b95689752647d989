"""A lesson's questions with their answers. Looking earns nothing and keeps the learner's place."""

from bot.text import MESSAGE_LIMIT, SPAN_LIMIT, Text, bold, paragraphs
from bot.tutor.buttons import link
from bot.tutor.lesson_text import answer_text
from bot.tutor.private.choosing import if_lesson_exists
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.tap("browse")
@if_lesson_exists
def browse(turn: LearnerTurn, lesson_id: str) -> None:
    lesson, words = turn.lesson(lesson_id), turn.words
    turn.progress(lesson_id).answers_seen_at = turn.now
    page: Text = words("browse-heading", title=lesson.title)
    for number, question in enumerate(lesson.questions, 1):
        entry = paragraphs(bold(f"{number}. ") + question.prompt, answer_text(question, words))
        longer = paragraphs(page, "⸻", entry)
        if longer.size > MESSAGE_LIMIT or len(longer.spans) > SPAN_LIMIT:
            turn.show(page)
            longer = entry
        page = longer
    turn.show(page, link(turn.label("solve"), "read", lesson_id), turn.way_on())
