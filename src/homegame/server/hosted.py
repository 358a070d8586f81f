"""One table in memory, with its sockets and its timers."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVarTuple

import msgspec
from msgspec.json import encode

from homegame.club import nights
from homegame.rules import View
from homegame.server import limits
from homegame.server.bot_turns import think
from homegame.server.faults import log_fault
from homegame.server.outgoing import REPLACED, Socket
from homegame.server.store import Batch, Job
from homegame.server.workers import Worker
from homegame.table import all_in, night
from homegame.table.commands import Act, Command
from homegame.table.offers import offers
from homegame.table.past import encode_hand
from homegame.table.state import State
from homegame.table.table import PULSE_SECONDS, Table
from homegame.table.text import Refused
from homegame.table.views import Parts, member, you

RECENT_NOTES = 100
# Counting lets other threads run, and a thread is there at once where a process is not.
ODDS = ThreadPoolExecutor(1, "odds")

Arguments = TypeVarTuple("Arguments")
Stored = tuple[bytes, bytes]  # a table's last whole state, and the moves made since


def restored(stored: Stored, spoiled: bool = False) -> Table:
    """A table from what was stored of it. A hand that is spoiled, or cannot be played, is void."""
    if not spoiled:
        try:
            return Table.load(*stored, secrets.SystemRandom(), time.time())
        except Exception as fault:
            log_fault("a stored table", fault)
    return Table.salvage(*stored, secrets.SystemRandom(), time.time())


class Hosted:
    def __init__(
        self,
        table_id: str,
        table: Table,
        stored: Stored,
        notes: list[bytes],
        has_news: Callable[["Hosted"], None],
        bots: Worker,
    ) -> None:
        self.id, self.table = table_id, table
        self.sockets: list[Socket] = []
        self.last_used = time.monotonic()
        self.broken = self._held = False
        self._stored = stored
        self._night: object = None  # the version that was last stored
        self._notes = deque(map(msgspec.Raw, notes), RECENT_NOTES)
        self._parts = Parts()
        self._has_news, self._bots = has_news, bots
        self._timer: asyncio.TimerHandle | None = None
        self._counting: asyncio.Task[None] | None = None
        self._thinking: tuple[int, asyncio.Task[None]] | None = None

    def join(self, socket: Socket) -> None:
        # A seat's newest page always gets in. Its oldest may be one that died unnoticed.
        own = [other for other in self.sockets if other.key == socket.key]
        for oldest in own[: max(0, len(own) + 1 - limits.SOCKETS_PER_SEAT)]:
            oldest.dismiss(REPLACED, "This table is open in too many tabs. Reload to use this one.")
        self.sockets.append(socket)
        if self.broken:
            socket.transport.abort()
        self._take_attendance()
        self._has_news(self)

    def part(self, socket: Socket) -> None:
        self.sockets.remove(socket)
        self.last_used = time.monotonic()
        self._take_attendance()

    def command(self, socket: Socket, command: Command | None, ref: int | None) -> None:
        # A fault in any other command is no fault of the hand's, which is played on.
        is_move = isinstance(command, Act)
        if command and not self._drive(self.table.apply, socket.key, command, spoils=is_move):
            raise Refused("The room could not do that.", "turn" if is_move else None)
        if ref is not None:
            socket.done.append(ref)
            self._has_news(self)

    def decree(self, change: Callable[[State], object]) -> None:
        if not self._drive(self.table.decree, change, spoils=False):
            raise Refused("The room could not do that.")

    def hold(self, held: bool) -> None:
        self._held = held
        self._drive(self.table.hold, held)
        self._has_news(self)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._thinking:
            self._thinking[1].cancel()
        if self._counting:
            self._counting.cancel()
        self._timer = self._thinking = self._counting = None

    def pack_up(self, batch: Batch) -> list[tuple[Socket, bytes]]:
        """Add the table's changes to `batch`. Return what to send once that is stored."""
        for second_try in self._recover, self._break_off:
            try:
                return [] if self.broken else self._pack_up(batch)
            except Exception as fault:
                second_try(fault)
        return []

    def _pack_up(self, batch: Batch) -> list[tuple[Socket, bytes]]:
        table = self.table
        changes = table.take_changes() if table.changed else None
        only_moves = not (changes and changes.state)
        noted, notes = [], []
        for note in changes.notes if changes else ():
            noted.append((self.id, note.number, text := encode(note)))
            notes.append(msgspec.Raw(text))
        messages, personal = self._messages(notes, only_moves)
        version = self._night if only_moves else night.version_of(table.state)
        summary = None if version == self._night else night.night_of(table.state)

        # The batch and the sockets are changed last, so that a fault leaves neither half changed.
        if changes:
            for each in changes.finished:
                row = each.hand.number, encode(each.standings), encode_hand(each.hand)
                batch.hands.append((self.id, *row))
            self._notes += notes
            self._stored = changes.state or self._stored[0], changes.moves
            batch.notes += noted
            batch.moves.append((self.id, changes.moves))
            if changes.state:
                batch.tables.append((self.id, changes.state))
        if summary:
            record = partial(nights.record, table=self.id, night=summary, now=table.state.now)
            batch.jobs.append(Job(record))
            self._night = version
        for socket, own, may in personal:
            socket.you, socket.may, socket.done = own, may, []
        return messages

    def _messages(
        self, notes: list[msgspec.Raw], only_moves: bool
    ) -> tuple[list[tuple[Socket, bytes]], list[tuple[Socket, bytes, bytes]]]:
        """Each socket's update; and the `you` and `may` of those that get more than the rest."""
        state = self.table.state
        start = b'{"clock":%.2f' % state.clock
        public = self._parts.refresh(state, only_moves)
        if notes:
            public.append(member("notes", notes))
        common = b"".join([start, *public, b"}"]) if public else b""
        own_changed = self._parts.own_parts_changed(state, only_moves)

        messages, personal = [], []
        for socket in self.sockets:
            own, may, extra = socket.you, socket.may, b""
            if own_changed or not own:
                own = member("you", you(state, socket.key))
                extra += own * (own != socket.you)
            if not (only_moves and may):
                may = member("may", offers(state, socket.key))
                extra += may * (may != socket.may)
            if socket.done:
                extra += member("done", socket.done)
            if extra:
                parts = public if socket.you else self._all_that_is_public(notes)
                messages.append((socket, b"".join([start, *parts, extra, b"}"])))
                personal.append((socket, own, may))
            elif common:
                messages.append((socket, common))
        return messages, personal

    def _all_that_is_public(self, notes: list[msgspec.Raw]) -> list[bytes]:
        return [*self._parts.parts.values(), member("notes", [*self._notes, *notes])]

    def _take_attendance(self) -> None:
        self._drive(self.table.attend, {socket.key for socket in self.sockets})

    def _drive(
        self, call: Callable[[*Arguments, float], None], *arguments: *Arguments, spoils: bool = True
    ) -> bool:
        """Call the table with the time. Return false if that ran into a fault."""
        if self.broken:
            return False
        try:
            call(*arguments, time.time())
            self._set_timers()
        except Refused:
            raise
        except Exception as fault:
            self._recover(fault, spoils)
            return False
        if self.table.changed:
            self._has_news(self)
        return True

    def _set_timers(self) -> None:
        # A timer that is early costs less than a new one for every action.
        seconds = self.table.seconds_to_tick()
        if seconds is not None and not (self._timer and seconds >= PULSE_SECONDS):
            loop, seconds = asyncio.get_running_loop(), min(seconds, PULSE_SECONDS)
            if not (self._timer and self._timer.when() <= loop.time() + seconds):
                if self._timer:
                    self._timer.cancel()
                self._timer = loop.call_later(seconds + 0.002, self._tick)

        due = self.table.bot_to_act()
        if due and not (self._thinking and self._thinking[0] == due[0]):
            self._thinking = due[0], asyncio.create_task(self._play_bot(*due))
        if not self._counting and (question := self.table.odds_wanted()):
            self._counting = asyncio.create_task(self._count_odds(question))

    async def _count_odds(self, question: all_in.Question) -> None:
        shares: all_in.Shares = []
        try:
            shares = await asyncio.get_running_loop().run_in_executor(
                ODDS, all_in.work_out, question
            )
        except Exception as fault:
            # The hand is played on without its percentages.
            log_fault("the odds", fault)
        self._counting = None
        self._drive(self.table.apply_odds, question, shares, spoils=False)

    def _tick(self) -> None:
        self._timer = None
        self._drive(self.table.tick)

    async def _play_bot(self, turn: int, level: str, view: View) -> None:
        try:
            move = await think(self._bots, level, view, self.table.bot_pace())
            if self._thinking and self._thinking[0] == turn:
                self._thinking = None
            self._drive(self.table.apply_bot, turn, move)
        except Exception as fault:
            # The turn clock will check or fold for it.
            log_fault("a bot", fault)

    def _recover(self, fault: Exception, spoiled: bool = True) -> None:
        """A fault may leave a table half changed, so it goes back to what was last stored."""
        log_fault("a table", fault)
        self.stop()
        try:
            self.table, self._parts = restored(self._stored, spoiled), Parts()
            self.table.hold(self._held, time.time())
            self.table.attend({socket.key for socket in self.sockets}, time.time())
            self._set_timers()
        except Exception as another:
            self._break_off(another)
        for socket in self.sockets:
            if socket.done:
                # Its commands were undone. A page that reconnects sees what really holds.
                socket.transport.abort()
        self._has_news(self)

    def _break_off(self, fault: Exception) -> None:
        """The room will drop this table, and read it from the store when its pages reconnect."""
        log_fault("a table", fault)
        self.broken = True
        self.stop()
        for socket in self.sockets:
            socket.transport.abort()
        self._has_news(self)
