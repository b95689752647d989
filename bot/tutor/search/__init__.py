"""Answering free text: small talk at once, and questions from the course."""

from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes
from bot.tutor.search import asking, lookup

routes: Routes[LearnerTurn] = Routes(asking.routes, lookup.routes)
