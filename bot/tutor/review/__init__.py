"""Remembering and coming back: review, progress, reminders and the settings that they follow."""

from bot.tutor.private.turn import LearnerTurn
from bot.tutor.review import progress, reminders, rounds, settings
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes(
    progress.routes, reminders.routes, rounds.routes, settings.routes
)
