"""Courses, lessons and questions, read from their folders."""

from bot.course.catalog import Course
from bot.course.errors import LessonError
from bot.course.levels import Level
from bot.course.model import Exercise, Figure, Lesson, Section, Snippet

__all__ = ["Course", "Exercise", "Figure", "Lesson", "LessonError", "Level", "Section", "Snippet"]
