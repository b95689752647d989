"""Where a database is, as an operator wrote it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import SetupError


@dataclass(frozen=True)
class Address:
    url: URL = field(repr=False)
    file: Path | None  # None for PostgreSQL

    @classmethod
    def parse(cls, written: str) -> Self:
        try:
            url = make_url(written)
        except (ArgumentError, ValueError):
            url = URL.create("unknown")
        if "@" in f"{url.host}{url.database}" and url.password:
            raise SetupError("an @ in the database's password must be written as %40")
        if url.get_backend_name() in ("postgresql", "postgres"):
            return cls(url, None)
        if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
            return cls(url, Path(url.database).expanduser())
        raise SetupError("a database URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")

    @property
    def passwords(self) -> list[str]:
        given = (self.url.password, *self.url.normalized_query.get("password", ()))
        return [password for password in given if password]

    def __str__(self) -> str:
        """Without the password, wherever in the URL it was."""
        return str(self.file or self.url.set(drivername="postgresql", query={}))
