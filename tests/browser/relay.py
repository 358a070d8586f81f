"""A bad network on loopback, between a browser and the room."""

import asyncio
import threading
from contextlib import contextmanager, suppress


class Line:
    """One TCP connection through the relay."""

    def __init__(self, *ends):
        self.ends, self.is_websocket = ends, False
        self.flowing = asyncio.Event()
        self.flowing.set()

    async def carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                await self.flowing.wait()
                if writer.is_closing():
                    break
                writer.write(data)
                await writer.drain()
        writer.close()

    def cut(self):
        for end in self.ends:
            end.transport.abort()
        self.flowing.set()


class Relay:
    """`url` leads to the room. The relay runs in a thread, because the tests' calls block."""

    def __init__(self, room_port):
        self._room_port, self._lines = room_port, []
        self._is_down = self._is_holding = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)

    def __enter__(self):
        self._thread.start()
        self._server = self._do(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *exception):
        self._do(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @contextmanager
    def cut(self):
        """Drops every connection without a goodbye, and each new one until the block ends."""
        self._do(self._cut())
        yield
        self._is_down = False

    @contextmanager
    def holding_newest_socket(self):
        """Its traffic waits in both directions, and none is lost."""
        self._do(self._hold())
        yield
        self._do(self._release())

    def _do(self, step):
        return asyncio.run_coroutine_threadsafe(step, self._loop).result(30)

    async def _join(self, from_browser, to_browser):
        from_room, to_room = await asyncio.open_connection("127.0.0.1", self._room_port)
        line = Line(to_browser, to_room)
        if self._is_down:
            line.cut()
            return
        self._lines.append(line)
        with suppress(ConnectionError):
            request = await from_browser.read(65536)
            line.is_websocket = b"/socket HTTP/" in request
            to_room.write(request)
        # A page that tires of its silent socket must not get round the hold with another.
        if line.is_websocket and self._is_holding:
            line.flowing.clear()
        await asyncio.gather(line.carry(from_browser, to_room), line.carry(from_room, to_browser))
        self._lines.remove(line)

    async def _cut(self):
        self._is_down = True
        for line in self._lines:
            line.cut()

    async def _hold(self):
        self._is_holding = True
        [line for line in self._lines if line.is_websocket][-1].flowing.clear()

    async def _release(self):
        self._is_holding = False
        for line in self._lines:
            line.flowing.set()

    async def _close(self):
        self._server.close()
        await self._cut()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
