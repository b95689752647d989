"""Answering a quiz by its buttons, as a learner who knows the lesson would."""

from bot.tutor.events import Action


def question_on_screen(lesson, text):
    """Prompts may change below their first line as blanks are filled."""
    return next(q for q in lesson.questions if q.prompt.plain.partition("\n")[0] in text)


def right_picks(question, picks=()):
    """Search the options for the taps that the question accepts."""
    if picks and (question.needs_check or question.is_complete(picks)):
        if question.judge(picks).right:
            return picks
        if not question.needs_check:
            return None
    for option in question.board(picks, 0).options:
        if question.needs_check and picks and option.index <= picks[-1]:
            continue
        if found := right_picks(question, question.pick(picks, option.index)):
            return found
    return None


def option_button(bubble, index):
    wanted = Action("pick", (str(index), "0"), bubble.buttons[0].target.step)
    return next(button for button in bubble.buttons if button.target == wanted)


async def answer_rightly(learner, question):
    picks = right_picks(question)
    if picks is None:
        await learner.say(question.answer.plain)
        return
    for index in picks:
        await learner.tap(option_button(learner.last, index).label)
    if question.needs_check:
        await learner.tap(learner.last.buttons[-1].label)


async def finish_quiz(learner, lesson):
    while "❓" in learner.last.text.split("\n")[1] or "🔁" in learner.last.text:
        await answer_rightly(learner, question_on_screen(lesson, learner.last.text))
        await learner.tap()
