"""`fidan chat`."""

from bot.app.lifetime import alongside
from bot.app.school import open_school
from bot.settings import Settings
from bot.terminal.channel import TerminalChannel
from bot.terminal.session import converse


async def serve_terminal(settings: Settings, lesson: str) -> None:
    async with open_school(settings) as school:
        channel = TerminalChannel()
        inbox = school.inbox(channel.name)
        engine = school.engine(inbox, channel)
        await alongside(converse(channel, inbox, engine, lesson), engine.run(), school.proofread())
