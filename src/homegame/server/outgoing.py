"""The room's end of one socket, which never waits for its reader."""

import asyncio
from dataclasses import dataclass, field

from aiohttp import WSCloseCode, WSMsgType, web

from homegame.server import limits
from homegame.server.faults import log_fault


@dataclass(eq=False, slots=True)
class Socket:
    web_socket: web.WebSocketResponse
    transport: asyncio.Transport
    key: str
    you: bytes = b""  # as last sent; empty until the first update
    may: bytes = b""
    done: list[int] = field(default_factory=list)

    async def send(self, message: bytes) -> None:
        """This never waits: a reader is dropped before its backlog pauses the transport."""
        if self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self.transport.abort()
            return
        try:
            await self.web_socket.send_frame(message, WSMsgType.TEXT)
        except Exception as fault:
            if not isinstance(fault, ConnectionError):
                log_fault("a socket", fault)
            self.transport.abort()


async def close_sockets(sockets: list[Socket]) -> None:
    closing = [socket.web_socket.close(code=WSCloseCode.GOING_AWAY) for socket in sockets]
    await asyncio.gather(*closing, return_exceptions=True)
