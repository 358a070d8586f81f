"""The room's end of one socket, which never waits for its reader."""

import asyncio
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field

from aiohttp import WSCloseCode, web

from homegame.server import limits
from homegame.server.faults import log_fault

# Close codes, which a browser can read where it cannot read an HTTP status.
SOMEONE_ELSE = 4401
NO_SUCH_TABLE = 4404
REPLACED = 4409
TOO_MANY = 4429

# A socket is pinged once it has been silent for 20 seconds, and dropped 10 later.
SWEEP_SECONDS = 5.0
SWEEPS_TO_PING, SWEEPS_TO_DROP = 5, 7

# RFC 6455, section 5.2: a whole text frame, by the size of its length; and an empty ping.
TEXT = 0x81
SHORT, MEDIUM, LONG = (struct.Struct(form).pack for form in ("!BB", "!BBH", "!BBQ"))
PING = b"\x89\x00"


@dataclass(eq=False, slots=True)
class Socket:
    web_socket: web.WebSocketResponse
    transport: asyncio.Transport
    key: str  # the person's
    device: str
    table: int = 0  # the one that it is shown, or has asked for
    you: bytes = b""  # as last sent; empty until the first update
    may: bytes = b""
    done: list[int] = field(default_factory=list)
    closing: asyncio.Task[bool] | None = None
    silence: int = 0  # in sweeps

    def dismiss(self, code: int, reason: str = "") -> asyncio.Task[bool]:
        if self.closing is None:
            closing = self.web_socket.close(code=code, message=reason.encode())
            self.closing = asyncio.create_task(closing)
        return self.closing


Message = tuple[Iterable[Socket], bytes]


def send(sockets: Iterable[Socket], text: bytes) -> None:
    """One frame serves them all, where aiohttp would make each its own, three coroutines deep."""
    size = len(text)
    if size < 126:
        write(sockets, SHORT(TEXT, size) + text)
    elif size < 65536:
        write(sockets, MEDIUM(TEXT, 126, size) + text)
    else:
        write(sockets, LONG(TEXT, 127, size) + text)


def write(sockets: Iterable[Socket], frame: bytes) -> None:
    """A reader is dropped before its backlog pauses the transport."""
    for socket in sockets:
        transport = socket.transport
        if socket.closing or transport.is_closing():
            continue
        try:
            if transport.get_write_buffer_size() > limits.UNREAD_BYTES:
                transport.abort()
            else:
                transport.write(frame)
        except Exception as fault:
            log_fault("a socket", fault)
            transport.abort()


def sweep(sockets: Iterable[Socket]) -> None:
    """Find those that have died unnoticed. aiohttp's heartbeat costs a callback a message."""
    for socket in sockets:
        socket.silence += 1
        if socket.silence == SWEEPS_TO_PING:
            write((socket,), PING)
        elif socket.silence >= SWEEPS_TO_DROP:
            socket.transport.abort()


async def close_sockets(sockets: list[Socket]) -> None:
    closing = [socket.dismiss(WSCloseCode.GOING_AWAY) for socket in sockets]
    await asyncio.gather(*closing, return_exceptions=True)
