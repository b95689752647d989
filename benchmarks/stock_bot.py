"""The baseline: python-telegram-bot's defaults, one ORM transaction a tap, a cold jail a run."""

import asyncio
import os

from sqlalchemy import BigInteger
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, MessageHandler, filters

from benchmarks.cold_jail import run_cold

PAGE = "A section of a lesson, about as long as ours are. " * 14
NEXT = InlineKeyboardMarkup([[InlineKeyboardButton("Next", callback_data="next")]])


class Base(DeclarativeBase):
    pass


class Learner(Base):
    __tablename__ = "learners"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    page: Mapped[int] = mapped_column(default=0)


def main() -> None:
    engine = create_async_engine(os.environ["FIDAN_DATABASE_URL"])
    sessions = async_sessionmaker(engine, expire_on_commit=False)

    async def create_tables(_application: Application) -> None:
        async with engine.begin() as connection:
            await connection.run_sync(Base.metadata.create_all)

    async def close(_application: Application) -> None:
        await engine.dispose()

    async def start(update: Update, _context: object) -> None:
        async with sessions.begin() as session:
            await session.merge(Learner(id=update.effective_user.id))
        await update.message.reply_text(PAGE, reply_markup=NEXT)

    async def turn_page(update: Update, _context: object) -> None:
        await update.callback_query.answer()
        async with sessions.begin() as session:
            learner = await session.get(Learner, update.effective_user.id)
            learner.page += 1
        await update.callback_query.edit_message_text(f"{learner.page} {PAGE}", reply_markup=NEXT)

    async def run_code(update: Update, _context: object) -> None:
        _, output = await asyncio.to_thread(run_cold, update.message.text.removeprefix("/run "))
        await update.message.reply_text(output)

    builder = Application.builder().token(os.environ["FIDAN_TOKEN"])
    builder.base_url(os.environ["FIDAN_API_URL"] + "/bot")
    application = builder.post_init(create_tables).post_shutdown(close).build()
    application.add_handler(CommandHandler(["start", "exercise"], start))
    application.add_handler(CallbackQueryHandler(turn_page))
    application.add_handler(MessageHandler(filters.TEXT, run_code))
    application.run_polling()


if __name__ == "__main__":
    main()
