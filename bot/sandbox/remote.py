"""A runner in another process or on another machine."""

from http import HTTPStatus
from typing import Self, TypeVar
from urllib.parse import urlsplit

import aiohttp

from bot.sandbox.job import DEFAULT_LIMITS, Job, Limits, Outcome, RunnerDownError
from bot.sandbox.wire.decode import MalformedError, decode
from bot.sandbox.wire.encode import encode

_Answer = TypeVar("_Answer", Limits, Outcome)
# A job changes nothing, so it is safe to send again; a load balancer then picks another runner.
_ATTEMPTS = 3
_CONNECT_SECONDS = 5
_ANSWER_SECONDS = 300  # a full queue of slow runs


def socket_path(url: str, token: str | None) -> str | None:
    """The UNIX socket that `url` names, or None for TCP. Raises `ValueError` for a bad pair."""
    parts = urlsplit(url)
    if parts.scheme == "unix" and parts.path and not parts.netloc:
        return parts.path
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("a runner's address is unix:///path, http://host:port or https://host")
    if not token:
        raise ValueError("a runner on TCP needs a token")
    return None


class RemoteRunner:
    def __init__(self, url: str, token: str | None = None) -> None:
        self._socket = socket_path(url, token)
        self._base = "http://runner" if self._socket else url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._limits: Limits | None = None

    @property
    def limits(self) -> Limits:
        """The far side's, once it has answered."""
        return self._limits or DEFAULT_LIMITS

    async def __aenter__(self) -> Self:
        # No cap on connections: the runner has the queue, and knows when it is full.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.UnixConnector(self._socket, limit=0)
            if self._socket
            else aiohttp.TCPConnector(limit=0),
            headers=self._headers,
            timeout=aiohttp.ClientTimeout(total=_ANSWER_SECONDS, connect=_CONNECT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def ready(self) -> None:
        self._limits = await self._ask("GET", "/limits", None, Limits)

    async def run(self, job: Job) -> Outcome:
        if self._limits is None:
            await self.ready()
        return await self._ask("POST", "/run", encode(job), Outcome)

    async def _ask(
        self, method: str, path: str, body: bytes | None, expected: type[_Answer]
    ) -> _Answer:
        problem = "the connection is closed"
        for _ in range(_ATTEMPTS):
            if self._session.closed:
                break
            try:
                async with self._session.request(
                    method, self._base + path, data=body, allow_redirects=False
                ) as response:
                    problem = f"unexpected answer (HTTP {response.status})"
                    if response.status == HTTPStatus.OK:
                        answer = decode(await response.read())
                        if isinstance(answer, expected):
                            return answer
            except (aiohttp.ClientError, MalformedError) as error:
                problem = f"{type(error).__name__}: {error}"
            except TimeoutError as error:
                raise RunnerDownError("the runner did not answer in time") from error
        raise RunnerDownError(problem)
