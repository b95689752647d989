"""What is particular to PostgreSQL: the lead is an advisory lock, and either end may fall silent.

With a patience of 15 s, a client gives its connection up after 15 s without a finished
transaction, and loses its locks after 20 s of silence. So a leader that is cut off has stopped
sending before the next one starts.
"""

from datetime import timedelta
from zlib import crc32

from sqlalchemy import URL, func, select, text
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.orm import Session

_LOCK_WAIT, _SILENCE = 1 / 3, 4 / 3  # in units of patience
_KEEPALIVES = {"tcp_keepalives_idle": "30", "tcp_keepalives_interval": "10"}
# Keepalives miss a frozen process, and idle_session_timeout one that froze in mid-statement.
_END_SILENT_HOLDER = text("""
    SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND classid = 0 AND objid::bigint = :key
      AND datname = current_database() AND usename = current_user
      AND state_change < now() - CAST(:silence AS interval)
""")


def create_engine(url: URL, patience: float) -> AsyncEngine:
    timeouts = {
        "lock_timeout": f"{patience * _LOCK_WAIT}s",
        "idle_in_transaction_session_timeout": f"{patience * _SILENCE}s",
    }
    arguments = {
        # Given the whole URL, the driver reads libpq's options too, such as sslmode.
        "dsn": url.set(drivername="postgresql").render_as_string(hide_password=False),
        "timeout": patience,
        "server_settings": {"application_name": "fidan", **timeouts, **_KEEPALIVES},
    }
    return create_async_engine(
        "postgresql+asyncpg://", connect_args=arguments, hide_parameters=True
    )


def lock_key(channel: str) -> int:
    return crc32(channel.encode())


def try_to_lead(session: Session, channel: str, patience: float) -> bool:
    if session.scalar(select(func.pg_try_advisory_lock(lock_key(channel)))):
        return True
    silence = timedelta(seconds=patience * _SILENCE)
    session.execute(_END_SILENT_HOLDER, {"key": lock_key(channel), "silence": silence})
    return False
