"""Runs migrations on the connection that `bot.store.schema` hands over."""

from alembic import context

from bot.store import Base

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
)
with context.begin_transaction():
    context.run_migrations()
