"""A round-robin TCP proxy on loopback, which can also play a bad network."""

import asyncio
from collections import deque
from contextlib import suppress


class Proxy:
    def __init__(self, *ports):
        self.ports = deque(ports)
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._writers = set()
        # Once these bytes have passed, the next COMMIT arrives but its answer never does.
        self.lose_commit_after = None

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        self.thaw()
        self.cut()

    def cut(self):
        for writer in self._writers:
            writer.close()

    def freeze(self):
        """Nothing passes, not even the news that one end has hung up."""
        self._flowing.clear()

    def thaw(self):
        self._flowing.set()

    async def _serve(self, from_client, to_client):
        self.ports.rotate()
        for port in list(self.ports):
            with suppress(ConnectionError):
                from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
                self._writers |= {to_client, to_server}
                await asyncio.gather(
                    self._pass_on(from_client, to_server, self._watcher(to_client)),
                    self._pass_on(from_server, to_client, lambda chunk: None),
                )
                break
        to_client.close()

    def _watcher(self, to_client):
        armed = False

        def watch(chunk):
            nonlocal armed
            armed = armed or bool(self.lose_commit_after and self.lose_commit_after in chunk)
            if armed and b"COMMIT" in chunk:
                self.lose_commit_after = None
                to_client.close()

        return watch

    async def _pass_on(self, reader, writer, watch):
        with suppress(ConnectionError):
            while chunk := await reader.read(1 << 16):
                await self._flowing.wait()
                writer.write(chunk)
                watch(chunk)
        await self._flowing.wait()
        writer.close()
