"""Sending the report, in an admin's private chat."""

import asyncio

from bot.locales import Language, Words
from bot.store.groups import Group
from bot.store.groups.results import Results
from bot.text import Text
from bot.tutor.groups.report import chart, sheet
from bot.tutor.groups.report.outline import Bars, Outline
from bot.tutor.groups.report.real_names import linked_group
from bot.tutor.groups.turn import zone_of
from bot.tutor.notes import Note
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import SendFile, ShowPicture
from bot.tutor.routes import Routes
from bot.tutor.tools import Tools
from bot.tutor.zones import default_zone

routes: Routes[LearnerTurn] = Routes()


class CheckReader(Note):
    group_id: int
    chat_id: int
    reader_id: int


class ReportAllowed(Note):
    group_id: int


class ReportRefused(Note):
    pass


class DrawReport(Note):
    language: Language
    bars: Bars
    caption: Text


class ReportDrawn(Note):
    png: bytes
    caption: Text


@routes.deep_link("report")
def ask_by_link(turn: LearnerTurn, token: str) -> None:
    """Anyone may have the link, so Telegram is asked every time."""
    if group := linked_group(turn, token):
        turn.start_run(
            CheckReader(group_id=group.id, chat_id=group.chat_id, reader_id=turn.learner.id)
        )


@routes.job(CheckReader)
async def check_reader(job: CheckReader, tools: Tools) -> Note:
    is_admin = await tools.messenger.is_admin(job.chat_id, job.reader_id)
    return ReportAllowed(group_id=job.group_id) if is_admin else ReportRefused()


@routes.on(ReportRefused)
def refuse(turn: LearnerTurn, _news: ReportRefused) -> None:
    turn.show(turn.words("report-refused"), turn.way_on())


@routes.on(ReportAllowed)
def send(turn: LearnerTurn, news: ReportAllowed) -> None:
    words, group = turn.words, turn.records.session.get_one(Group, news.group_id)
    results = Results(turn.records.session, group.id)
    if not results.members:
        turn.show(words("report-empty", group=group.title), turn.way_on())
        return
    outline = Outline(results, turn.course, words)
    turkish = "tr" in (words.language, group.language) or zone_of(group) == default_zone("tr")
    content = sheet.write(sheet.rows(outline), turkish=turkish)
    name = f"fidan-{turn.now:%Y-%m-%d}.csv"
    turn.batch.send(SendFile(turn.chat, name, content, words("report-sheet", group=group.title)))
    if outline.lesson_ids:
        caption = outline.caption(group.title)
        turn.start(DrawReport(language=words.language, bars=outline.bars(), caption=caption))


@routes.job(DrawReport)
async def draw(job: DrawReport, _tools: Tools) -> Note:
    png = await asyncio.to_thread(chart.draw, job.bars, Words(job.language))
    return ReportDrawn(png=png, caption=job.caption)


@routes.on(ReportDrawn)
def show_chart(turn: LearnerTurn, drawn: ReportDrawn) -> None:
    turn.batch.send(ShowPicture(turn.chat, drawn.png, drawn.caption))
