"""What a cash game and a tournament share. Each call is a command to the room's `Event`."""

from collections.abc import Callable
from hashlib import blake2b
from math import ceil
from numbers import Real
from typing import Any, ClassVar, NamedTuple, Self

from msgspec import ValidationError, structs
from msgspec.msgpack import encode

from homegame.events import commands as c
from homegame.events import hosting
from homegame.events.changes import Entry
from homegame.events.entrant import Entrant
from homegame.events.event import Event
from homegame.events.formats import format_of
from homegame.events.library import moves, saving
from homegame.events.library.arguments import key_of, settings_of, whole_or_none, yes_or_no
from homegame.events.library.news import Line, Reporter, spaced
from homegame.events.settings import Settings
from homegame.events.state import State
from homegame.history import Record
from homegame.rules import Move, View
from homegame.table.games import in_a_sentence, listing
from homegame.table.live import LiveHand
from homegame.table.retelling import record_from
from homegame.table.table import Table
from homegame.table.text import Refused

LONGEST_WAIT = 7 * 24 * 3600
# Time is counted in these parts of a second, whose sums a float holds exactly.
TICKS = 2**20
MOST_NUMBERED = 10**7  # a record's number ends with its hand's
PROGRAM = ""  # a key that is always connected, so that the clock runs


class Turn(NamedTuple):
    name: str
    table: int
    view: View


class TableView(NamedTuple):
    """A table's latest hand, as a spectator sees it. Before its first, `view` is None."""

    number: int
    hand: int  # its number, among those of all the tables
    names: list[str]  # by the view's seats
    view: View | None
    chooser: str | None  # in dealer's choice, who picks the next orbit's game


class Standing(NamedTuple):
    name: str
    chips: int  # as of his last finished hand, with any that he has bought since
    net: int  # money won or lost; those left in a tournament count what remains as shared equally
    table: int | None
    place: int | None = None  # in a tournament: by chips, until he is out
    prize: int = 0


class Game:
    """A call that raises `Refused` changes nothing."""

    IS_TOURNAMENT: ClassVar[bool]

    def __init__(
        self, game: str | list[str] = "nlhe", *, seed: int | None = None, **settings: Any
    ) -> None:
        """`settings` are the room's. With a `seed`, the same calls give the same cards."""
        chosen = settings_of(game, settings, self.IS_TOURNAMENT)
        state = Event.open(chosen, saving.chance(whole_or_none(seed, "seed")), 0.0).state
        # The program runs the game, so no player is its host, and none is waited for.
        state.host, state.host_gone = 0, True
        self._set_up(state, Reporter(), [])

    def _set_up(self, state: State, reporter: Reporter, ledger: list[Entry]) -> None:
        self._state, self._reporter, self._ledger = state, reporter, ledger
        state.floor.pace, state.floor.listener = 0, reporter
        self._event = Event(state)
        self._event.may_deal = set()
        self._event.attend({PROGRAM, *state.keys}, state.now)

    def leave(self, name: str) -> None:
        """A hand that he is in is folded at his next turn, unless he is all-in."""
        self._as(name, c.Leave())
        self._event.attendance.connected &= {PROGRAM, *self._state.keys}

    def sit_out(self, name: str, out: bool = True) -> None:
        """With `out` false he is back, also after running out of time."""
        self._as(name, c.SitOut(yes_or_no(out)))

    def deal(self) -> bool:
        """Start the game if need be, and deal at each table that is ready. Say whether any was."""
        state, event, hands = self._state, self._event, self._state.floor.hands
        if state.status == "open" and len(state.seated()) > 1:
            self._decree(lambda state: hosting.begin(state, "The game starts."))
        earlier, self._reporter.finished = self._reporter.finished, {}
        orbits = {table.number: table.orbit for table in state.open_tables() if not table.in_play()}
        event.may_deal = set(orbits)
        event.tick(state.now)
        event.may_deal = set()
        if state.floor.hands == hands:
            self._reporter.finished = earlier
        for table in map(state.tables.__getitem__, orbits):
            if table.orbit != orbits[table.number] and (chooser := self._chooser(table)):
                table.say(f"{chooser} chooses the next game, before this orbit ends.")
        self._settle()
        return state.floor.hands > hands

    def act(self, name: str, move: Move | str, detail: moves.Detail = None) -> None:
        """A `Move`, or words: "call", "raise 60", "discard Ah Kd". `detail` may end them."""
        state, player = self._state, self._player(name)
        live = state.table_of(player).live
        if not (live and live.turn and live.players[live.turn.seat] == player.id):
            raise Refused("This game is over." if self.over else "It is not your turn.")
        move = moves.move_of(move, detail, live.hand, live.deal.currency)
        try:
            command = c.act(live.turn.id, move)
        except ValidationError:
            raise Refused("Those are not your cards.") from None
        self._do(key_of(name), command)

    def show(self, name: str, cards: moves.Detail = None) -> None:
        """Turn up some or all of his cards, between the end of a hand and the next deal."""
        view = self.view(name)
        chosen = tuple(view.hole if view else ()) if cards is None else moves.cards_of(cards)
        live = self._state.table_of(self._player(name)).live
        self._as(name, c.Show(live.deal.number if live else 0, chosen))
        assert live
        self._reporter.follow(live)

    def rabbit_hunt(self, name: str) -> None:
        """Turn up the rest of the board, where the setting `rabbit_hunt` allows it."""
        table = self._state.table_of(player := self._player(name))
        self._as(name, c.Rabbit(table.live.deal.number if table.live else 0))
        result = table.live and table.live.result
        assert result
        found = " and ".join(map(spaced, filter(None, (result.rabbit, result.second_rabbit))))
        table.say(f"{player.name} hunts the rabbit, and finds {found}.")

    def choose(self, name: str, game: str) -> None:
        """In dealer's choice, pick the next orbit's game. With no choice, the game stays."""
        self._as(name, c.Choose(str(game)))
        player, title = self._player(name), in_a_sentence(listing(game).title)
        self._state.table_of(player).say(f"{player.name} chooses {title} for the next orbit.")

    def pass_time(self, seconds: float) -> None:
        """Run the clocks: a tournament's levels and breaks, and the turn of whoever is to act."""
        if not (isinstance(seconds, Real) and 0 <= seconds <= LONGEST_WAIT):
            raise Refused(f"Time passes by 0 to {LONGEST_WAIT:,} seconds, not {seconds!r:.40}.")
        state, event = self._state, self._event
        end = state.now + ceil(float(seconds) * TICKS) / TICKS
        while (wait := event.seconds_to_tick()) is not None and state.now + wait < end:
            event.tick(state.now + wait)
        event.tick(end)
        self._settle()

    def end(self) -> None:
        """Once the hands in play are over, everyone is cashed out or placed by his chips."""
        if not self.over:
            self._decree(lambda state: hosting.wind_up(state, "The game ends"))

    @property
    def over(self) -> bool:
        return self._state.status == "ended"

    @property
    def hands(self) -> int:
        """How many have been dealt, at all the tables."""
        return self._state.floor.hands

    @property
    def waiting(self) -> str:
        """What `deal` waits for: "hand", "players", "break", "rebuy", "deal", "over" or nothing."""
        state, causes = self._state, set()
        if state.status != "playing":
            is_few = len(state.seated()) < 2
            return {"open": "players" * is_few, "ending": "hand", "ended": "over"}[state.status]
        for table in state.open_tables():
            hold = None if table.in_play() else format_of(state).hold(state, table)
            causes.add("hand" if table.in_play() else hold.on if hold else "")
        return next((c for c in ("", "hand", "players", "break", "deal") if c in causes), "rebuy")

    @property
    def turn(self) -> Turn | None:
        """Whoever is to act, at the first table that has a hand in play."""
        for table in self._state.tables.values():
            if table.live and table.live.turn:
                return turn_in(table.live)
        return None

    @property
    def turns(self) -> list[Turn]:
        """The same, for every table."""
        lives = (table.live for table in self._state.tables.values())
        return [turn_in(live) for live in lives if live and live.turn]

    @property
    def tables(self) -> list[TableView]:
        return [
            TableView(
                table.number,
                table.live.deal.number if table.live else 0,
                [dealt.name for dealt in table.live.deal.players] if table.live else [],
                table.live.hand.view(None) if table.live else None,
                self._chooser(table),
            )
            for table in self._state.open_tables()
        ]

    @property
    def settings(self) -> Settings:
        return self._state.settings

    @property
    def ledger(self) -> list[Entry]:
        """Every sum that was paid in or out, in order."""
        return list(self._ledger)

    def view(self, name: str) -> View | None:
        """What he may see of the latest hand at his table, if there has been one."""
        table = self._state.table_of(self._player(name))
        seat = self._state.seat_seen(key_of(name), table)
        return table.live.hand.view(seat) if table.live else None

    def cards(self, name: str) -> str:
        """His own, in that hand, as "Ah Kd". They are for him alone."""
        return spaced(view.hole) if (view := self.view(name)) else ""

    def prompt(self, name: str) -> str:
        """What he may do, in words that anyone may read; or nothing, if it is not his turn."""
        player = self._player(name)
        table = self._state.table_of(player)
        if not ((live := table.live) and live.turn and live.players[live.turn.seat] == player.id):
            return ""
        choices = moves.choices(live.turn, live.hand, live.deal.currency)
        return f"{player.name} to act: {choices}. The pot is {table.chips(live.hand.pot)}."

    def standings(self) -> list[Standing]:
        """The best first."""
        rows = [self._standing(player) for player in self._state.players.values() if player.bought]
        return sorted(rows, key=lambda row: row.place or -row.net)

    def news(self) -> list[Line]:
        """What has happened since this was last asked, in words that anyone may read."""
        lines = self._reporter.lines()
        self._reporter.unread.clear()
        return lines

    def finished_hands(
        self, seen_by: str | None = None, *, all_cards: bool = False
    ) -> list[Record]:
        """Those that have ended since the last deal, with the cards that were shown or were his."""
        player = None if seen_by is None else self._player(seen_by).id
        lives = self._reporter.finished.values()
        if yes_or_no(all_cards):
            return list(map(record_of, lives))
        return [record_of(live).seen_by(live.deal.seat_of(player)) for live in lives]

    def save(self) -> bytes:
        """JSON. It has every card of the hands in play and of the next, so show it to no player."""
        return saving.save(self._state, self._reporter, self._ledger)

    @classmethod
    def load(cls, saved: bytes | str) -> Self:
        state, reporter, ledger = saving.load(saved)
        if state.settings.tournament != cls.IS_TOURNAMENT:
            other = "Tournament" if state.settings.tournament else "CashGame"
            raise Refused(f"That is a saved {other}, so use {other}.load.")
        game = cls.__new__(cls)
        game._set_up(state, reporter, ledger)
        return game

    def __reduce__(self) -> tuple[Any, ...]:
        ours = "_state", "_reporter", "_ledger", "_event"
        added = {name: value for name, value in vars(self).items() if name not in ours}
        return self.load, (self.save(),), added

    def __repr__(self) -> str:
        state = self._state
        playing = sum(player.is_in_play for player in state.players.values())
        return (
            f"<{type(self).__name__} {'/'.join(state.settings.played)}, {state.status}, "
            f"players={playing}, hands={state.floor.hands}>"
        )

    def _standing(self, player: Entrant) -> Standing:
        net = format_of(self._state).row(self._state, player, 0).net
        table = player.table if player.is_in_play and not self.over else None
        return Standing(player.name, player.chips + player.pending, net, table)

    def _chooser(self, table: Table) -> str | None:
        player = table.players.get(table.chooser or 0)
        return player.name if player and player.seat is not None else None

    def _player(self, name: str) -> Entrant:
        if player := self._state.player_for(key_of(name)):
            return player
        raise Refused(f"{name} has not sat down.", "name")

    def _sit(self, name: str, seat: int | None, amount: int | None) -> None:
        key, connected = key_of(name), self._event.attendance.connected
        connected.add(key)
        try:
            self._do(key, c.Sit(name, seat, amount))
        finally:
            if key not in self._state.keys:
                connected.discard(key)

    def _as(self, name: str, command: c.Command) -> None:
        self._player(name)
        self._do(key_of(name), command)

    def _do(self, key: str, command: c.Command) -> None:
        self._event.apply(key, command, self._state.floor.now)
        self._settle()

    def _decree(self, change: Callable[[State], object]) -> None:
        self._event.decree(change, self._state.now)
        self._settle()

    def _settle(self) -> None:
        """Nothing is stored until it is saved, so of the changes only the ledger's are kept."""
        news = self._state.news
        self._ledger += news.entries
        news.entries.clear()
        news.moves.clear()


def turn_in(live: LiveHand) -> Turn:
    assert live.turn
    seat = live.turn.seat
    return Turn(live.deal.players[seat].name, live.deal.table, live.hand.view(seat))


def record_of(live: LiveHand) -> Record:
    """It has no date, since the game has no calendar, so only its number tells it from others."""
    assert live.result
    record = record_from(live.deal, live.log, live.hand.pots, live.own_cards, live.result)
    hashed = blake2b(encode((live.packs[0].secret, record.names)), digest_size=8).digest()
    number = (int.from_bytes(hashed) % (9 * 10**7) + 10**7) * MOST_NUMBERED + live.deal.number
    return structs.replace(record, time=None, number=str(number))
