"""Homework: a lesson that members take alone, by a due date."""
