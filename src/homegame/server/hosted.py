"""One event in memory, with its sockets and its timers."""

import asyncio
import secrets
import time
from collections.abc import Callable
from math import inf
from typing import TypeVarTuple

from msgspec import Raw, structs
from msgspec.json import encode

from homegame.club import nights
from homegame.events import night
from homegame.events.changes import EVENT, Changes, Stored
from homegame.events.commands import Act, Chat, Command, Watch
from homegame.events.event import PULSE_SECONDS, Event
from homegame.events.state import State
from homegame.rules import Move
from homegame.server import limits
from homegame.server.asides import Asides
from homegame.server.audiences import Audiences, Said
from homegame.server.bot_turns import Bots
from homegame.server.faults import log_fault
from homegame.server.outgoing import REPLACED, Message, Socket
from homegame.server.store import Batch, Write
from homegame.table import all_in
from homegame.table.past import encode_hand
from homegame.table.text import Refused

Arguments = TypeVarTuple("Arguments")

TIMER_SLACK = 0.002  # a timer can come this early


def restored(stored: Stored, spoiled: bool = False, at: int | None = None) -> Event:
    """An event from what was stored of it. A hand that is spoiled, or cannot be played, is void."""
    if not spoiled:
        try:
            return Event.load(stored, secrets.SystemRandom(), time.time())
        except Exception as fault:
            log_fault("a stored table", fault)
    return Event.salvage(stored, at if spoiled else None, secrets.SystemRandom(), time.time())


class Hosted:
    def __init__(
        self,
        event_id: str,
        event: Event,
        stored: Stored,
        notes: list[Said],
        has_news: Callable[["Hosted"], None],
        bots: Bots,
    ) -> None:
        self.id, self.event = event_id, event
        self.sockets: list[Socket] = []
        self._sockets_of: dict[str, list[Socket]] = {}  # by key, the oldest first
        self.last_used = time.monotonic()
        self.broken = self._held = False
        self.asides = Asides(bots)
        self._stored = stored
        self._night: tuple[object, night.Night | None] = None, None  # as last stored, by version
        self._audiences = Audiences(event.state, [], notes)
        self._answered: dict[Socket, None] = {}  # those that have `done` to be sent
        self._has_news = has_news
        self._timer: asyncio.TimerHandle | None = None
        self._next_round: asyncio.TimerHandle | None = None

    @property
    def state(self) -> State:
        return self.event.state

    def join(self, socket: Socket) -> None:
        # A seat's newest page always gets in. Its oldest may be one that died unnoticed.
        own = self._sockets_of.setdefault(socket.key, [])
        own.append(socket)
        for oldest in own[: -limits.SOCKETS_PER_SEAT]:
            oldest.dismiss(REPLACED, "This table is open in too many tabs. Reload to use this one.")
        self.sockets.append(socket)
        self._audiences.join(socket)
        if self.broken:
            socket.transport.abort()
        self._take_attendance()
        self._has_news(self)

    def part(self, socket: Socket) -> None:
        self.sockets.remove(socket)
        self._sockets_of[socket.key].remove(socket)
        if not self._sockets_of[socket.key]:
            del self._sockets_of[socket.key]
        self._audiences.part(socket)
        self.last_used = time.monotonic()
        self._take_attendance()

    def command(self, socket: Socket, command: Command | None, ref: int | None) -> None:
        # A fault in any other command is no fault of the hand's, which is played on.
        is_move = type(command) is Act
        if type(command) is Chat and command.table is None and socket.table:
            command = structs.replace(command, table=socket.table)
        if command and not self._drive(self.event.apply, socket.key, command, spoils=is_move):
            raise Refused("The room could not do that.", "turn" if is_move else None)
        if type(command) is Watch:
            socket.table = command.table
            self._audiences.join(socket)
            self._has_news(self)
        if ref is not None:
            socket.done.append(ref)
            self._answered[socket] = None
            # He may have been given a seat at another table.
            self._audiences.join(socket)
            self._audiences.answer(socket)
            self._has_news(self)

    def decree(self, change: Callable[[State], object]) -> None:
        if not self._drive(self.event.decree, change, spoils=False):
            raise Refused("The room could not do that.")

    def hold(self, held: bool) -> None:
        self._held = held
        self._drive(self.event.hold, held)
        self._has_news(self)

    def bot_has_moved(self, table: int, turn: int, move: Move) -> None:
        self._drive(self.event.apply_bot, table, turn, move)

    def odds_are_counted(self, table: int, asked: all_in.Question, shares: all_in.Shares) -> None:
        self._drive(self.event.apply_odds, table, asked, shares, spoils=False)

    def stop(self) -> None:
        for timer in self._timer, self._next_round:
            if timer:
                timer.cancel()
        self._timer = self._next_round = None
        self.asides.stop()

    def pack_up(self, batch: Batch) -> list[Message]:
        """Add the event's changes to `batch`. Return what to send once that is stored."""
        for remedy in Hosted._recover, Hosted._break_off:
            try:
                return [] if self.broken else self._pack_up(batch)
            except Exception as fault:
                remedy(self, fault)
        return []

    def _pack_up(self, batch: Batch) -> list[Message]:
        changes = self.event.take_changes() if self.event.changed else None
        said: list[Said] = []
        if changes and changes.notes:
            said = [(note.number, note.table, Raw(encode(note))) for note in changes.notes]
            self._audiences.add_notes(said)
        now = time.monotonic()
        messages = self._audiences.messages(changes, now)
        if not self._next_round and (due := self._audiences.next_lot()) < inf:
            wait = max(0.0, due - now) + TIMER_SLACK
            self._next_round = asyncio.get_running_loop().call_later(wait, self._go_round)
        if changes:
            self._store(changes, said, batch)
        while self._answered:
            self._answered.popitem()[0].done = []
        return messages

    def _store(self, changes: Changes, said: list[Said], batch: Batch) -> None:
        if changes.states or said:
            self._store_what_is_kept(changes, said, batch)
        for part, moves in changes.moves.items():
            if whole := changes.states.get(part):
                batch.states.append((self.id, part, whole))
            batch.moves.append((self.id, part, moves))
            self._stored[part] = whole or self._stored[part][0], moves

    def _store_what_is_kept(self, changes: Changes, said: list[Said], batch: Batch) -> None:
        """The hands, the talk, the ledger and the night's results."""
        hands = [
            (self.id, each.hand.number, encode(each.standings), encode_hand(each.hand))
            for each in changes.finished
        ]
        version = night.version_of(self.state) if EVENT in changes.states else self._night[0]
        summary = None if version == self._night[0] else night.night_of(self.state)

        # The batch is changed last, so that a fault cannot leave it half changed.
        batch.hands += hands
        batch.notes += [(self.id, number, bytes(note)) for number, _, note in said]
        batch.entries += [(self.id, *structs.astuple(entry)) for entry in changes.entries]
        if summary:
            now, before = self.state.now, self._night[1]
            batch.writes.append(Write(lambda db: nights.record(db, self.id, summary, now, before)))
            self._night = version, summary

    def _go_round(self) -> None:
        self._next_round = None
        self._has_news(self)

    def _take_attendance(self) -> None:
        self._drive(self.event.attend, self._sockets_of)

    def _drive(
        self, call: Callable[[*Arguments, float], None], *arguments: *Arguments, spoils: bool = True
    ) -> bool:
        """Call the event with the time. Return false if that ran into a fault."""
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
        if self.event.changed:
            self._has_news(self)
        return True

    def _set_timers(self) -> None:
        """A timer that is early costs less than a new one for every action."""
        event, stirred = self.event, self.event.take_stirred()
        if self._timer and not stirred:
            return
        seconds = event.seconds_to_tick()
        if seconds is not None and not (self._timer and seconds >= PULSE_SECONDS):
            loop, seconds = asyncio.get_running_loop(), min(seconds, PULSE_SECONDS)
            if not (self._timer and self._timer.when() <= loop.time() + seconds):
                if self._timer:
                    self._timer.cancel()
                self._timer = loop.call_later(seconds + TIMER_SLACK, self._tick)
        for table in stirred:
            self.asides.start_what_is_due(self, event, table)

    def _tick(self) -> None:
        self._timer = None
        self._drive(self.event.tick)

    def _recover(self, fault: Exception, spoiled: bool = True) -> None:
        """A fault may leave an event half changed, so it goes back to what was last stored."""
        log_fault("a table", fault)
        self.stop()
        try:
            at = self._audiences.working_at or self.event.working_at
            self.event = restored(self._stored, spoiled, at)
            last_note = self.state.floor.notes - len(self.state.floor.said)
            notes = [said for said in self._audiences.notes() if said[0] <= last_note]
            self._audiences = Audiences(self.state, self.sockets, notes)
            self.event.hold(self._held, time.time())
            self.event.attend(self._sockets_of, time.time())
            self._set_timers()
        except Exception as another:
            self._break_off(another)
        for socket in self._answered:
            # Its commands were undone. A page that reconnects sees what really holds.
            socket.transport.abort()
        self._has_news(self)

    def _break_off(self, fault: Exception) -> None:
        """The room will drop this event, and read it from the store when its pages reconnect."""
        log_fault("a table", fault)
        self.broken = True
        self.stop()
        for socket in self.sockets:
            socket.transport.abort()
        self._has_news(self)
