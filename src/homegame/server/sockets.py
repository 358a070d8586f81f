"""A table's WebSocket: a hello, then commands in and updates out."""

import asyncio
import functools
import operator
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec.json import encode

from homegame.events.commands import Act, Chat, Command, Promise, Secret, Seed
from homegame.events.handlers import COMMANDS
from homegame.events.identity import hashed
from homegame.events.tournament.entries import places_left
from homegame.events.views import Refusal, Update
from homegame.server import door, limits
from homegame.server.callers import cookie_of
from homegame.server.context import ROOM
from homegame.server.hosted import Hosted
from homegame.server.outgoing import NO_SUCH_TABLE, TOO_MANY, Socket, send
from homegame.server.room import Room
from homegame.table.text import NO_TABLE, NameTaken, Refused

TOO_MANY_PAGES = b"Too many pages are open from here."
ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)
NAMELESS = (Act, Promise, Seed)  # nearly all that is sent, and no business of the door's


class Hello(msgspec.Struct):
    secret: Secret
    cookie: bool = False  # whether the browser's cookie, if it has one, says who this is
    table: int = 0  # the one that it was watching


AnyCommand: Any = functools.reduce(operator.or_, COMMANDS)
decode_command = msgspec.json.Decoder(AnyCommand).decode


async def table_socket(request: web.Request) -> web.WebSocketResponse:
    room, client = request.app[ROOM], limits.address(request)
    web_socket = web.WebSocketResponse(
        timeout=1, autoping=False, max_msg_size=limits.MESSAGE_BYTES, compress=False
    )
    await web_socket.prepare(request)
    room.clients.sockets[client] += 1
    try:
        if room.clients.sockets[client] > limits.SOCKETS_PER_CLIENT:
            await web_socket.close(code=TOO_MANY, message=TOO_MANY_PAGES)
        else:
            await greet(room, request, web_socket)
    finally:
        room.clients.sockets[client] -= 1
        if lost := web_socket.exception():
            # It holds the socket and its table in a cycle, which only a full collection would free.
            lost.__traceback__ = lost.__context__ = lost.__cause__ = None
    return web_socket


async def greet(room: Room, request: web.Request, web_socket: web.WebSocketResponse) -> None:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            while (first := await web_socket.receive()).type is WSMsgType.PING:
                await web_socket.pong(first.data)
        hello = msgspec.json.decode(first.data if first.type is WSMsgType.TEXT else "", type=Hello)
    except (TimeoutError, ConnectionError, RecursionError, msgspec.DecodeError):
        await web_socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"Say hello first.")
        return

    hosted, secret = await room.find(request.match_info["table"]), hashed(hello.secret)
    device = hashed(cookie) if hello.cookie and (cookie := cookie_of(request)) else secret
    try:
        key = await door.recognise(room, hosted, device, secret) if hosted else ""
    except Refused as refused:
        await web_socket.close(
            code=WSCloseCode.TRY_AGAIN_LATER, message=refused.reason[:120].encode()
        )
        return
    if hosted is None:
        await web_socket.close(code=NO_SUCH_TABLE, message=NO_TABLE.encode())
    elif crowding := too_crowded(room, request, hosted, key):
        await web_socket.close(code=TOO_MANY, message=crowding)
    elif request.transport:
        request.transport.set_write_buffer_limits(high=16 * limits.UNREAD_BYTES)
        socket = Socket(web_socket, request.transport, key, device, hello.table)
        hosted.join(socket)
        try:
            # In a task of its own, a message does not wake every caller up to here.
            await asyncio.create_task(listen(room, hosted, socket))
        finally:
            hosted.part(socket)


def too_crowded(room: Room, request: web.Request, hosted: Hosted, key: str) -> bytes | None:
    """However many are watching, a seat gets in, and so do those whom a tournament has room for."""
    if hosted.event.belongs(key):
        return None
    if room.clients.sockets[limits.address(request)] > limits.WATCHERS_PER_CLIENT:
        return TOO_MANY_PAGES
    most = limits.WATCHERS_PER_TABLE + places_left(hosted.state)
    watchers = (socket for socket in hosted.sockets if not hosted.event.belongs(socket.key))
    if len(hosted.sockets) >= most and len(list(watchers)) >= most:
        return b"Too many people are watching this table."
    return None


async def listen(room: Room, hosted: Hosted, socket: Socket) -> None:
    if room.trouble:
        send((socket,), encode(Update(trouble=room.trouble)))
    messages, chat = limits.Allowance(limits.MESSAGES), limits.Allowance(limits.CHAT)
    while True:
        kind, data, _ = await socket.web_socket.receive()
        socket.silence = 0
        if kind in ENDS:
            return
        if not messages.spend():
            await socket.dismiss(TOO_MANY, "Too many messages at once.")
        elif kind is not WSMsgType.TEXT:
            await answer_frame(socket, kind, data)
        elif data == "ping":
            # A browser cannot send a ping frame, and needs to notice a dead connection.
            send((socket,), b"{}")
        elif refusal := await obey(room, hosted, socket, data, chat):
            send((socket,), encode(Update(refused=refusal)))


async def answer_frame(socket: Socket, kind: WSMsgType, data: bytes) -> None:
    if kind is WSMsgType.PING:
        with suppress(ConnectionError):
            await socket.web_socket.pong(data)
    elif kind is not WSMsgType.PONG:
        await socket.dismiss(WSCloseCode.UNSUPPORTED_DATA)


async def obey(
    room: Room, hosted: Hosted, socket: Socket, text: str, chat: limits.Allowance
) -> Refusal | None:
    try:
        command: Command = decode_command(text)
    except (RecursionError, msgspec.DecodeError) as error:
        return Refusal(f"That is not a command: {error}"[:200])
    try:
        if room.trouble:
            raise Refused(room.trouble)
        if type(command) is Chat and not chat.spend():
            raise Refused("That is a lot of chat at once. Wait a moment.", "text")
        admitted: Command | None = command
        if type(command) not in NAMELESS:
            admitted = await door.admit(room, hosted, socket.key, command)
        # A device that has just been signed out may still be sending.
        if not socket.closing:
            hosted.command(socket, admitted, command.ref)
    except Refused as refused:
        return Refusal(refused.reason, refused.field, command.ref, isinstance(refused, NameTaken))
    return None
