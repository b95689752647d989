"""The HTTP side of the stand-in, and all that it keeps."""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web

from tests.botapi.faults import BAD_GATEWAY, DROP_AFTER, DROP_BEFORE, Faults, Stall
from tests.botapi.groups import Group
from tests.botapi.limits import RateLimits
from tests.botapi.messages import File
from tests.botapi.methods import METHODS
from tests.botapi.refusals import Refusal, bad_request
from tests.botapi.updates import Updates
from tests.botapi.users import User

_BODY_BYTES = 50 << 20
_HARMLESS = ("message is not modified", "query is too old", "terminated by other")
# A form has these as JSON text.
_STRUCTURED = {
    "allowed_updates",
    "caption_entities",
    "commands",
    "drop_pending_updates",
    "entities",
    "link_preview_options",
    "reply_markup",
    "reply_parameters",
    "scope",
}


@dataclass(slots=True)
class Call:
    method: str
    parameters: dict = field(repr=False)
    at: float  # time.monotonic()
    status: int = 0  # 0 while it is going on, or if the connection was dropped
    description: str = ""

    @property
    def chat_id(self):
        return int(self.parameters.get("chat_id", 0))


class BotApi:
    def __init__(self, rate_limits=False, patience=20):
        self.token = "424242:made-up-for-the-stand-in_0123456789"
        self.bot = {"id": 424242, "is_bot": True, "first_name": "Fidan", "username": "FidanBot"}
        self.patience = patience
        self.ids = count(5_000_000_001)  # real ids need more than 32 bits
        self.chats, self.users, self.files, self.taps, self.profile = {}, {}, {}, {}, {}
        self.calls, self.refused = [], []
        self.faults = Faults()
        self._changed = asyncio.Event()
        self.updates = Updates(self.faults, self._changed)
        self._limits = RateLimits() if rate_limits else None

    async def __aenter__(self):
        server = web.Server(self._handle, access_log=None, handler_cancellation=True)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception):
        self.updates.close()
        await self._runner.cleanup()

    def user(self, name="Ada", language="en", started=False):
        return User(self, name, language, started)

    def group(self, title, owner, *members, supergroup=False, forum=False):
        group = Group(self, title, [owner, *members], supergroup, forum)
        group.add_bot()
        return group

    def calls_to(self, *methods):
        return [call for call in self.calls if call.method in methods]

    async def until(self, condition):
        """Wait until `condition()` is true, and return it. It is tried around each call."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                while not (result := condition()):
                    self._changed.clear()
                    await self._changed.wait()
                return result
        raise AssertionError(f"it never happened; the last calls were {self.calls[-5:]}")

    async def quiet(self, seconds=0.2):
        """Wait until every update is confirmed, and then no call has come for this long."""
        seen = None
        while seen != len(self.calls):
            await self.until(lambda: self.updates.drained)
            seen = len(self.calls)
            await asyncio.sleep(seconds)

    def keep_file(self, name, content):
        file = File(f"file-{next(self.ids)}", name, content)
        self.files[file.id] = file
        return file

    def count_against_limits(self, chat):
        if self._limits:
            self._limits.count(chat.id)

    async def _handle(self, request):
        prefix, _, name = request.path.rpartition("/")
        if prefix == f"/file/bot{self.token}/documents" and name in self.files:
            return web.Response(body=self.files[name].content)
        if prefix != f"/bot{self.token}":
            is_call = prefix.startswith("/bot") and ":" in prefix
            return _refuse(Refusal(401, "Unauthorized") if is_call else Refusal(404, "Not Found"))
        call = Call(name, await _parameters(request), time.monotonic())
        self.calls.append(call)
        self._changed.set()
        try:
            return await self._answer(call, request)
        finally:
            self._changed.set()

    async def _answer(self, call, request):
        fault = self.faults.draw(call)
        if isinstance(fault, Stall):
            await asyncio.sleep(fault.seconds)
        if isinstance(fault, Refusal):
            response = _refuse(fault)
        elif fault in (BAD_GATEWAY, DROP_BEFORE):
            page = f"<h1>Bad Gateway</h1>{request.path}"
            response = web.Response(status=502, text=page, content_type="text/html")
        else:
            response = await self._perform(call)
        if fault in (DROP_BEFORE, DROP_AFTER):
            request.transport.abort()
        else:
            call.status = response.status
        return response

    async def _perform(self, call):
        try:
            if call.method == "getUpdates":
                result = await self.updates.poll(call.parameters)
            elif call.method in METHODS:
                result = METHODS[call.method](self, call.parameters)
            else:
                raise Refusal(404, "Not Found")
            return web.json_response({"ok": True, "result": result})
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            refusal = bad_request(f"can't parse the parameters: {error!r}")
        except Refusal as error:
            refusal = error
        call.description = str(refusal)
        if not any(words in call.description for words in _HARMLESS):
            self.refused.append(call)
        return _refuse(refusal)


def _refuse(refusal):
    return web.json_response(refusal.json, status=refusal.status)


async def _parameters(request):
    if request.content_type == "application/json":
        given = json.loads(await request.read())
    elif request.content_type == "multipart/form-data":
        given = {}
        async for part in await request.clone(client_max_size=_BODY_BYTES).multipart():
            content = bytes(await part.read())
            given[part.name] = (
                File("", part.filename, content) if part.filename else content.decode()
            )
    else:
        given = {**request.query, **await request.post()}
    for name in _STRUCTURED.intersection(given):
        if isinstance(given[name], str):
            given[name] = json.loads(given[name])
    return given
