"""Finding the learner's place again, even if the course has changed under them."""

from bot.tutor.buttons import link
from bot.tutor.private.place import Quizzing, Solving
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


def mend_place(turn: LearnerTurn) -> None:
    """Options and lines are tapped by position, so a lesson's edit outdates its buttons."""
    place = turn.place
    if turn.edition() == place.edition:
        return
    turn.next_step()
    place.edition = turn.edition()
    if isinstance(place.activity, Solving | Quizzing):
        place.activity.picks = ()
    if isinstance(place.activity, Quizzing):
        place.activity.asked = False


@routes.tap("resume")
def resume(turn: LearnerTurn) -> None:
    activity = turn.place.activity
    if activity is None:
        turn.show(turn.words("resume-nothing"), link(turn.label("lessons"), "map"))
    elif isinstance(activity, Quizzing) or activity.lesson_id in turn.course:
        turn.go(activity)
    else:
        turn.place.activity = None
        turn.show(turn.words("lesson-gone"), turn.way_on())


def start_aside(turn: LearnerTurn, quiz: Quizzing) -> None:
    """Begin a review or checkpoint, keeping the place in the lesson."""
    current = turn.place.activity
    if not isinstance(current, Quizzing) or current.setting == "lesson":
        if isinstance(current, Solving | Quizzing):
            current.picks = ()
        turn.place.paused = current
    turn.go(quiz)


def end_aside(turn: LearnerTurn) -> None:
    turn.place.activity, turn.place.paused = turn.place.paused, None
    if isinstance(turn.place.activity, Quizzing):
        turn.place.activity.asked = False
