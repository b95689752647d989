"""Deciding what free text needs: a word in return, or a search."""

from bot.text import paragraphs
from bot.tutor.buttons import link
from bot.tutor.index.ranking import LONGEST_QUESTION
from bot.tutor.private.exercise import help_button, open_exercise_of
from bot.tutor.private.news import Asked
from bot.tutor.private.place import Quizzing
from bot.tutor.private.quiz import question_on_screen
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes
from bot.tutor.search.lookup import LookUp
from bot.tutor.search.situation import awaits_number, reminder
from bot.tutor.search.small_talk import small_talk

routes: Routes[LearnerTurn] = Routes()

_MOST_WORDS_IN_AN_ANSWER = 2


@routes.on(Asked)
def hear(turn: LearnerTurn, asked: Asked) -> None:
    text, batch = asked.text.strip()[:LONGEST_QUESTION], turn.batch
    talk = small_talk(text)
    if talk == "stuck":
        _offer_help(turn)
    elif awaits_number(turn) and _may_be_an_answer(text):
        turn.show(turn.words("search-number-wanted"), turn.way_on())
    elif talk:
        turn.show(paragraphs(turn.words(f"search-{talk}"), reminder(turn)), turn.way_on())
    elif batch.load.waiting_jobs[turn.learner.id] >= batch.policy.waiting_jobs_each:
        turn.show(turn.words("search-busy"), turn.way_on())
    else:
        turn.start(LookUp(language=turn.words.language, question=text))


def _may_be_an_answer(text: str) -> bool:
    return len(text.split()) <= _MOST_WORDS_IN_AN_ANSWER or any(map(str.isdigit, text))


def _offer_help(turn: LearnerTurn) -> None:
    if solving := open_exercise_of(turn):
        text, offer = turn.words("search-stuck-exercise"), help_button(turn, solving.lesson_id)
    elif question := question_on_screen(turn):
        text = turn.words("search-stuck-question")
        lesson_id = turn.doing(Quizzing).lesson_id
        offer = link(turn.label("reread"), "peek", lesson_id, question.section_id)
    else:
        text, offer = turn.words("search-stuck"), None
    turn.show(paragraphs(text, reminder(turn)), offer, turn.way_on())
