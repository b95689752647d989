"""Brings a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from bot.errors import SetupError

_MIGRATION_LOCK = 0xF1DA


class OldSchemaError(SetupError):
    """Migrations are due, or the database is empty."""


def alembic_config(connection: Connection) -> Config:
    package = Path(__file__).parents[1]
    in_wheel = package / "migrations"
    folder = in_wheel if in_wheel.is_dir() else package.parent / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Replicas that start together take turns.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if not _is_current(connection):
        command.upgrade(alembic_config(connection), "head")


def require_current(connection: Connection) -> None:
    if not _is_current(connection):
        raise OldSchemaError(
            "it does not have this Fidan's schema; `fidan run` brings it up to date"
        )


def _is_current(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    known = [script.revision for script in scripts.walk_revisions()]
    stored = MigrationContext.configure(connection).get_current_revision()
    if stored and stored not in known:
        raise SetupError(f"its schema ({stored}) is newer than this Fidan; upgrade Fidan")
    return stored == known[0]
