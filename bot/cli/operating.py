"""The commands for operators."""

import asyncio
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import SetupError
from bot.settings import Settings


def runner(
    url: Annotated[
        str, typer.Argument(help="unix:///path or http://host:port; else FIDAN_RUNNER_URL.")
    ] = "",
) -> None:
    """Serve the sandbox to bots in other processes or on other machines."""
    from bot.app.logs import start_logging
    from bot.app.runner_service import serve_runner

    settings = Settings()
    if not (address := url or settings.runner_url):
        raise SetupError("say where to listen: fidan runner unix:///run/fidan/runner.sock")
    start_logging(settings)
    asyncio.run(serve_runner(settings, address))


def doctor(
    local: Annotated[
        bool, typer.Option("--local", help="Check this machine even if FIDAN_RUNNER_URL is set.")
    ] = False,
) -> None:
    """Check each layer of the sandbox, the database, the lessons and the token."""
    from bot.app.doctor import examine

    findings = asyncio.run(examine(Settings(runner_url=None) if local else Settings()))
    for finding in findings:
        print(f"{finding.subject:<11} {finding.state:<9} {finding.detail}".rstrip())
    sys.exit(0 if all(finding.state == "ok" for finding in findings) else 1)


def backup(
    to: Annotated[Path, typer.Argument(help="A new file, or a folder for a dated one.")] = Path(),
) -> None:
    """Copy the SQLite database. The bot can keep running."""
    from bot.store.backup import back_up

    copy = to / f"fidan-{datetime.now(UTC):%Y%m%d-%H%M%S}.db" if to.is_dir() else to
    back_up(_sqlite_file(instead="pg_dump"), copy)
    print(copy)


def restore(copy: Annotated[Path, typer.Argument(help="A file from `fidan backup`.")]) -> None:
    """Put a backup in the SQLite database's place. Stop the bot first."""
    from bot.store import backup

    database = _sqlite_file(instead="pg_restore")
    kept = backup.restore(copy, database, datetime.now(UTC))
    print(f"Restored {database}." + (f" The one it replaced is now {kept}." if kept else ""))


def move(
    url: Annotated[str, typer.Argument(help="postgresql://USER@HOST/NAME of an empty database.")],
) -> None:
    """Move everything from SQLite to PostgreSQL. Stop the bot first."""
    from bot.store import move

    for table, rows in asyncio.run(move.move(Settings().database_url, url)).items():
        print(f"{rows:>9} {table}")
    print("Moved. Now set FIDAN_DATABASE_URL to that URL; the SQLite file is unchanged.")


def _sqlite_file(instead: str) -> Path:
    from bot.store.address import Address

    if file := Address.parse(Settings().database_url).file:
        return file
    raise SetupError(f"this command is for SQLite; on PostgreSQL use {instead}")
