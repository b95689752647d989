"""Running code for its own sake, in a private chat or a group."""

from typing import Any

from bot.course.scripts import prelude, snippet_job
from bot.grading import Program, report_run
from bot.locales import Words
from bot.sandbox import Job
from bot.text import Text, printable
from bot.tutor import sent_code
from bot.tutor.buttons import keyboard
from bot.tutor.events import Content, Message
from bot.tutor.notes import Note
from bot.tutor.replies import SendFile, Show, ShowPicture
from bot.tutor.routes import Routes
from bot.tutor.sent_code import CodeJob, NotRun, SentCode, explains_refusals
from bot.tutor.tools import Tools
from bot.tutor.turn import Turn

routes: Routes[Any] = Routes(sent_code.routes)


class RunCode(CodeJob):
    code: SentCode
    message_id: int = 0


class RunSection(CodeJob):
    lesson_id: str
    section_id: str


class Ran(Note):
    message: Text
    figures: tuple[bytes, ...]
    full_output: str | None
    message_id: int


def code_to_run(message: Message) -> Content | None:
    """What `/run` was given: code after the command, or else the message that it replies to."""
    for content in (message.content, message.quoted):
        if content and (content.document or content.text.plain.strip()):
            if content is message.quoted and message.quotes_tutor:
                return _code_blocks(content)
            return content
    return None


def _code_blocks(content: Content) -> Content | None:
    """The tutor's messages also hold prose and output."""
    spans = tuple(s for s in content.text.spans if s.style == "block" and s.detail == "python")
    return Content(Text(content.text.plain, spans)) if spans else None


@routes.job(RunCode)
@explains_refusals
async def run_code(job: RunCode, tools: Tools) -> Note:
    words = Words(job.language)
    programs = await sent_code.programs(job.code, tools, words)
    tables = prelude(tools.course.lesson(job.lesson_id, job.language)) if job.lesson_id else ""
    run = Job(tuple(program.source for program in programs), tables, notebook=True)
    return await _report(run, programs, tools, words, job.message_id)


@routes.job(RunSection)
@explains_refusals
async def run_section(job: RunSection, tools: Tools) -> Note:
    words = Words(job.language)
    lesson = tools.course.lesson(job.lesson_id, job.language)
    for index, section in enumerate(lesson.sections):
        if section.id == job.section_id and section.snippets:
            run = snippet_job(lesson, index)
            return await _report(run, [Program(run.sources[0])], tools, words)
    return NotRun(reason=words("lesson-changed"))


async def _report(
    run: Job, programs: list[Program], tools: Tools, words: Words, message_id: int = 0
) -> Ran:
    report = report_run(await tools.runner.run(run), programs, tools.runner.limits, words)
    full_output = report.full_output and printable(report.full_output)
    return Ran(
        message=report.message,
        figures=report.figures,
        full_output=full_output,
        message_id=message_id,
    )


@routes.on(Ran)
def show_result(turn: Turn, ran: Ran) -> None:
    reply_to = ran.message_id if turn.chat.is_group else 0
    turn.batch.send(Show(turn.chat, ran.message, keyboard(turn.way_on()), reply_to=reply_to))
    for figure in ran.figures:
        turn.batch.send(ShowPicture(turn.chat, figure, Text()))
    if ran.full_output:
        caption = turn.words("code-full-output")
        turn.batch.send(SendFile(turn.chat, "output.txt", ran.full_output.encode(), caption))
