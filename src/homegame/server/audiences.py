"""Who is shown which of an event's tables, and what each of them is to be sent next.

Those who play at a table hear of its every change at once. A great crowd of watchers hears of it a
moment later, and news of the whole tournament goes round more slowly, each a lot of sockets at a
time, so that nobody's move waits for a thousand messages.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from math import inf

from msgspec import Raw
from msgspec.json import encode

from homegame.events.changes import EVENT, Changes
from homegame.events.offers import offers
from homegame.events.parts import Parts, member
from homegame.events.state import State
from homegame.events.views import table_shown, you
from homegame.server.outgoing import Message, Socket
from homegame.table.floor import EVERY_TABLE
from homegame.table.table import Table

FIRST_NOTES = 100  # that a newcomer is sent
KEPT_NOTES = 300
FRONT_ROW = 210  # a table's players always, and watchers up to this many sockets
BACK_ROW = 60

Said = tuple[int, int, Raw]  # a note's number, its table, and the note


@dataclass(eq=False, slots=True)
class Audience:
    """Sockets that are sent the same public parts together."""

    table: Table
    heard: int  # the number of the last note
    sockets: list[Socket] = field(default_factory=list)
    parts: Parts = field(default_factory=Parts)
    is_owed: bool = False  # one of them is new, or waits for an answer


@dataclass(slots=True)
class Round:
    """Audiences that are behind, and whether in more than moves. They catch up a lot at a time."""

    sockets: int
    seconds: float  # between one lot and the next
    behind: dict[Audience, bool] = field(default_factory=dict)
    next_lot: float = 0.0

    def take_lot(self, now: float) -> list[Audience]:
        lot, sockets = [], 0
        if self.behind and now >= self.next_lot:
            self.next_lot = now + self.seconds
            for audience in self.behind:
                lot.append(audience)
                if (sockets := sockets + len(audience.sockets)) >= self.sockets:
                    break
        return lot


class Audiences:
    def __init__(self, state: State, sockets: Iterable[Socket], notes: Iterable[Said]) -> None:
        self.state = state
        self.working_at: int | None = None  # the table where a fault would be
        self._of: dict[Socket, Audience] = {}
        self._at: dict[int, list[Audience]] = {}  # the front row first
        self._new = dict.fromkeys(sockets)
        self._due: dict[Audience, bool] = {}  # and whether more than moves have changed
        self._watching, self._news = Round(240, 0.01), Round(60, 0.04)
        self._notes: dict[int, deque[Said]] = defaultdict(lambda: deque(maxlen=KEPT_NOTES))
        self.add_notes(notes)

    def notes(self) -> list[Said]:
        return [said for kept in self._notes.values() for said in kept]

    def add_notes(self, notes: Iterable[Said]) -> None:
        for said in notes:
            self._notes[said[1]].append(said)

    def join(self, socket: Socket) -> None:
        """Or look again at which table it is to be shown."""
        self._new[socket] = None

    def part(self, socket: Socket) -> None:
        self._new.pop(socket, None)
        if audience := self._of.pop(socket, None):
            audience.sockets.remove(socket)

    def answer(self, socket: Socket) -> None:
        if audience := self._of.get(socket):
            audience.is_owed = True
            self._due.setdefault(audience, False)

    def next_lot(self) -> float:
        """When `messages` will have more to send, though nothing changes."""
        watching = self._watching.next_lot if self._watching.behind else inf
        return min(watching, self._news.next_lot) if self._news.behind else watching

    def messages(self, changes: Changes | None, now: float) -> list[Message]:
        if changes:
            self._follow(changes)
        if self._watching.behind or self._news.behind:
            self._catch_up(now)
        if len(self.state.tables) > 1:
            for audience, is_whole in self._due.items():
                if is_whole:
                    self._new.update(dict.fromkeys(audience.sockets))
        if self._new:
            for socket in self._new:
                self._place(socket)
            self._new = {}
        due, self._due, messages = self._due, {}, []
        for audience, is_whole in due.items():
            if audience.sockets:
                self.working_at = audience.table.number
                messages += self._messages(audience, not is_whole)
            else:
                self._at[audience.table.number].remove(audience)
                for each in self._watching, self._news:
                    each.behind.pop(audience, None)
        self.working_at = None
        return messages

    def _follow(self, changes: Changes) -> None:
        for part in changes.moves:
            if part != EVENT and (audiences := self._at.get(part)):
                is_whole, queue = part in changes.states, self._due
                for audience in audiences:
                    queue[audience] = is_whole or queue.get(audience, False)
                    queue = self._watching.behind
        if changes.is_everywhere:
            self._news.behind.update({each: True for at in self._at.values() for each in at})

    def _catch_up(self, now: float) -> None:
        due, is_small = self._due, len(self._of) <= FRONT_ROW
        for each in self._watching, self._news:
            for audience in each.behind if is_small else each.take_lot(now):
                due[audience] = each.behind[audience] or due.get(audience, False)
        for audience in due:
            due[audience] |= self._watching.behind.pop(audience, False)
            if due[audience]:
                self._news.behind.pop(audience, None)

    def _place(self, socket: Socket) -> None:
        table, old = table_shown(self.state, socket.key, socket.table), self._of.get(socket)
        socket.table, audiences = table.number, self._at.setdefault(table.number, [])
        player = self.state.player_for(socket.key)
        is_playing = player is not None and player.is_in_play
        if old and old.table is table and (old is audiences[0] or not is_playing):
            return
        if old:
            old.sockets.remove(socket)
            self._due.setdefault(old, False)
        if audiences and (is_playing or len(audiences[0].sockets) < FRONT_ROW):
            new = audiences[0]
        elif audiences[1:] and len(audiences[-1].sockets) < BACK_ROW:
            new = audiences[-1]
        else:
            audiences.append(new := Audience(table, self.state.floor.notes))
        new.sockets.append(socket)
        self._of[socket], socket.you, socket.may = new, b"", b""
        queues = self._due, self._watching.behind, self._news.behind
        self._due[new] = any(queue.get(new) for queue in queues)
        new.is_owed = True

    def _messages(self, audience: Audience, only_moves: bool) -> list[Message]:
        state, table, parts = self.state, audience.table, audience.parts
        start = b'{"clock":' + encode(int(state.floor.clock * 100) / 100)
        public = parts.refresh(state, table, only_moves)
        if audience.heard != state.floor.notes:
            if notes := self._notes_after(table.number, audience.heard):
                public.append(member("notes", notes))
            audience.heard = state.floor.notes
        with_news = parts.players_with_news(table)

        messages: list[Message] = []
        others = audience.sockets
        if with_news or audience.is_owed or not only_moves:
            others, audience.is_owed = [], False
            first: list[bytes] = []
            for socket in audience.sockets:
                is_new = not socket.you
                is_whole = is_new or not only_moves
                if is_new and not first:
                    notes = self._notes_after(table.number, 0)[-FIRST_NOTES:]
                    first = [*parts.parts.values(), member("notes", notes)]
                has_news = is_whole or socket.done or state.keys.get(socket.key) in with_news
                if has_news and (own := self._own_parts(socket, table, is_whole)):
                    shared = first if is_new else public
                    messages.append(((socket,), b"".join([start, *shared, *own, b"}"])))
                else:
                    others.append(socket)
        if public and others:
            messages.append((others, b"".join([start, *public, b"}"])))
        return messages

    def _own_parts(self, socket: Socket, table: Table, is_whole: bool) -> list[bytes]:
        """Those that have changed. No plain move changes what anyone `may` do."""
        state, changed = self.state, []
        if (own := member("you", you(state, table, socket.key))) != socket.you:
            socket.you = own
            changed.append(own)
        if is_whole and (may := member("may", offers(state, table, socket.key))) != socket.may:
            socket.may = may
            changed.append(may)
        if socket.done:
            changed.append(member("done", socket.done))
        return changed

    def _notes_after(self, table: int, number: int) -> list[Raw]:
        heard = (reversed(self._notes[at]) for at in (table, EVERY_TABLE))
        fresh = [said for notes in heard for said in takewhile(lambda s: s[0] > number, notes)]
        return [said[2] for said in sorted(fresh, key=lambda said: said[0])]
