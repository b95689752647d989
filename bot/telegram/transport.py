"""HTTP for python-telegram-bot, on aiohttp, which takes far less CPU a call than its default."""

import json
from http import HTTPStatus
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram.error import BadRequest, NetworkError, TelegramError
from telegram.request import BaseRequest, RequestData

_CONNECTIONS = 128
_CONNECT_SECONDS = 5
_CALL_SECONDS = 30.0


class TooManyRequests(TelegramError):
    """The library's own `RetryAfter` prints a deprecation warning whenever it is made."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"told to wait {seconds:g} s")
        self.seconds = seconds


class NoAnswerError(NetworkError):
    """The call may or may not have taken effect."""


class Transport(BaseRequest):
    """Every address holds the token, so no error from here quotes an address or a foreign page."""

    def __init__(self, origin: str) -> None:
        self._origin = origin

    @property
    def read_timeout(self) -> float:
        return _CALL_SECONDS

    async def initialize(self) -> None:
        # aiohttp's `trust_env` would look the proxy up in a thread for every call.
        address = urlsplit(self._origin)
        direct = address.scheme != "https" or proxy_bypass(address.netloc)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=_CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=None if direct else getproxies().get("https"),
        )

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, float) else _CALL_SECONDS
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=_CONNECT_SECONDS)
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout, allow_redirects=False
            ) as response:
                payload = await response.read()
        except aiohttp.ClientConnectorError as error:
            raise NetworkError(str(error.os_error)) from None
        except aiohttp.ConnectionTimeoutError as error:
            raise NetworkError(type(error).__name__) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise NoAnswerError(type(error).__name__) from None
        if method != "GET" or response.status != HTTPStatus.OK:
            _check(response, payload)
        return response.status, payload


def _body(data: RequestData | None) -> aiohttp.Payload | aiohttp.FormData | None:
    if data is None:
        return None
    if not data.contains_files:
        return aiohttp.JsonPayload(data.parameters)
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)
    for field, (name, content, media_type) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form


def _check(response: aiohttp.ClientResponse, payload: bytes) -> None:
    if response.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        raise BadRequest("The request is too big")
    if response.content_type != "application/json":
        raise NetworkError(f"HTTP {response.status}, and not from a Bot API server")
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        raise TooManyRequests(json.loads(payload).get("parameters", {}).get("retry_after", 1))
