"""The job that grades an attempt."""

from bot.grading import Verdict
from bot.locales import Words
from bot.text import printable
from bot.tutor import sent_code
from bot.tutor.notes import Note
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes
from bot.tutor.sent_code import CodeJob, SentCode, explains_refusals
from bot.tutor.tools import Tools

routes: Routes[LearnerTurn] = Routes()


class Grade(CodeJob):
    lesson_id: str
    code: SentCode
    tap_built: bool
    solution_seen: bool

    @classmethod
    def of(cls, turn: LearnerTurn, lesson_id: str, code: SentCode, *, tap_built: bool) -> "Grade":
        return cls(
            language=turn.words.language,
            lesson_id=lesson_id,
            code=code,
            tap_built=tap_built,
            solution_seen=turn.progress(lesson_id).solution_seen_at is not None,
        )


class Graded(Note):
    lesson_id: str
    verdict: Verdict
    tap_built: bool
    solution_seen: bool


@routes.job(Grade)
@explains_refusals
async def grade(job: Grade, tools: Tools) -> Note:
    words = Words(job.language)
    programs = await sent_code.programs(job.code, tools, words)
    lesson = tools.course.lesson(job.lesson_id, job.language)
    verdict = await tools.grader.grade(lesson, programs, words)
    return Graded(
        lesson_id=job.lesson_id,
        verdict=Verdict(
            verdict.passed, verdict.message, printable(verdict.source), printable(verdict.cause)
        ),
        tap_built=job.tap_built,
        solution_seen=job.solution_seen,
    )
