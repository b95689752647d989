"""`fidan stats`."""

import asyncio
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from bot.settings import Settings


def stats() -> None:
    """List reported problems, drop-outs, the hardest questions and the commonest mistakes."""
    from bot.store.database import read_only
    from bot.store.statistics import QUIET_FOR, gather

    url, now = Settings().database_url, datetime.now(UTC)
    found = asyncio.run(read_only(url, lambda session: gather(session, now)))
    print(f"Learners: {found.learners} ({found.active} in the last {QUIET_FOR.days} days)")
    _table(
        "Reported problems",
        ("Lesson", "Item", "Language", "Reports", "Latest"),
        ((id_, item or "verdict", *rest, at.date()) for id_, item, *rest, at in found.reports),
    )
    _table("Where learners drop out", ("Lesson", "At", "Learners"), found.drop_outs)
    _table(
        "Hardest questions",
        ("Lesson", "Question", "Answers", "Right"),
        ((*item, f"{share:.0%}") for *item, share in found.hardest),
    )
    _table("Commonest mistakes", ("Lesson", "Mistake", "Learners"), found.mistakes)


def _table(title: str, headers: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    table = Table(*headers, box=None, header_style="dim")
    for row in rows:
        table.add_row(*map(str, row))
    console.print(f"\n{title}", style="bold")
    console.print(table if table.row_count else " none")
