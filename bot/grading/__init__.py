"""Judges a learner's code by what it does in the sandbox, and explains what went wrong."""

from bot.grading.grader import Grader
from bot.grading.playground import report_run
from bot.grading.verdict import GradingError, Program, RunReport, Verdict

__all__ = ["Grader", "GradingError", "Program", "RunReport", "Verdict", "report_run"]
