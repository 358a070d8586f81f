"""All that an event knows. Its tables are stored apart from it, each with its players."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Literal, cast

from msgspec import Struct, field

from homegame.events.changes import News
from homegame.events.entrant import Entrant, Request
from homegame.events.settings import Settings
from homegame.events.tournament.census import Census
from homegame.events.tournament.progress import Progress
from homegame.table.floor import Floor
from homegame.table.past import Reader
from homegame.table.table import Table
from homegame.table.text import Refused, written

Fate = Literal["declined", "moved", "dropped"]
Status = Literal["open", "playing", "ending", "ended"]

MOST_FATES = 200


class PendingClaim(Struct, frozen=True):
    """Someone says that he is this player, and waits to be vouched for."""

    number: int
    player: int
    time: float


class Vouched(Struct):
    """A key that holds a player on somebody's word. Once dropped, it is not among the `keys`."""

    player: int
    first_hand: int
    voucher: str
    kept: bool = False  # the person has come back, and lets it stay
    offer: tuple[str, float] | None = None  # as in `seat_offers`
    given_to: str = ""  # the key that was vouched for, which may since have passed the seat on


class State(Struct, dict=True):
    settings: Settings
    status: Status = "open"
    paused: bool = False
    progress: Progress = field(default_factory=Progress)

    host: int = 1
    host_absent: bool = False  # any seated player may keep the game going
    host_gone: bool = False  # and may take over
    host_called: bool = False  # and has not answered
    former_hosts: list[int] = []  # those who may take it back, the earliest first

    keys: dict[str, int] = {}  # each person who holds a player
    people: dict[int, str] = {}  # the one whose results a player's are
    vouched: dict[str, Vouched] = {}
    claims: dict[str, PendingClaim] = {}
    companies: dict[int, set[int]] = {}  # who has sat with each host
    seat_offers: dict[str, tuple[int, float]] = {}  # the hash of a code: whose, and until when
    fates: dict[str, tuple[Fate, int]] = {}  # what a browser is to be told, and in which hand
    joined: int = 0
    entries: int = 0  # in the ledger

    def __post_init__(self) -> None:
        """None of this is stored with it."""
        self.floor = Floor(self.settings, blinds_everyone=self.settings.tournament)
        self.rng: Random  # given when it is made or loaded
        self.tables: dict[int, Table] = {}  # one that has closed stays, with who last sat at it
        self.players: dict[int, Entrant] = {}
        self.news = News()

    @cached_property
    def census(self) -> Census:
        """The tournament's own code keeps it up to date."""
        return Census(self.players.values(), self.settings)

    @property
    def now(self) -> float:
        return self.floor.now

    @property
    def clock(self) -> float:
        return self.floor.clock

    def hands_finished(self) -> int:
        """The number of the latest that is over. At other tables, earlier ones may not be."""
        in_play = {live.deal.number for t in self.tables.values() if (live := t.in_play())}
        return next(n for n in range(self.floor.hands, -1, -1) if n not in in_play)

    def open_tables(self) -> list[Table]:
        return [table for table in self.tables.values() if not table.is_closed]

    def all_tables_wait(self) -> bool:
        return all(table.stage == "waiting" for table in self.tables.values())

    def open_a_table(self) -> Table:
        table = Table.open(len(self.tables) + 1, self.settings.game, self.floor, self.rng)
        self.tables[table.number] = table
        self.news.touch(table.number)
        return table

    def table_of(self, player: Entrant) -> Table:
        return self.tables[player.table]

    def at(self, table: Table) -> Iterable[Entrant]:
        return cast(Iterable[Entrant], table.players.values())

    def put(self, player: Entrant, table: Table, seat: int | None) -> None:
        old = self.table_of(player)
        if old is not table:
            old.players.pop(player.id, None)
            if player.id in old.seeders:
                old.seeders.remove(player.id)
                table.seeders.add(player.id)
        table.players[player.id], player.table, player.seat = player, table.number, seat
        self.news.touch(old.number, table.number)

    def player(self, number: int) -> Entrant:
        if number not in self.players:
            raise Refused("That player is no longer here.")
        return self.players[number]

    def player_for(self, key: str) -> Entrant | None:
        return self.players.get(self.keys.get(key, 0))

    def seated(self) -> list[Entrant]:
        return [player for player in self.players.values() if player.seat is not None]

    def is_dealt_in(self, player: Entrant) -> bool:
        return self.table_of(player).is_dealt_in(player)

    def hosts(self) -> list[int]:
        """The host, and those who may take it back."""
        return [self.host, *self.former_hosts]

    def queue(self) -> list[tuple[Entrant, Request]]:
        """Whoever waits for the host, in the order that they asked."""
        waiting = [(player, player.request) for player in self.players.values() if player.request]
        return sorted(waiting, key=lambda each: each[1].place)

    def say(self, text: str) -> None:
        self.floor.say(text)
        self.news.touch()

    def announce(self, text: str, topic: str = "", hands: int = 0) -> None:
        """At every table. `hands` is how many more it is to stand for."""
        self.say(text)
        for table in self.open_tables():
            table.post(text, topic, hands)
            self.news.touch(table.number)

    def from_the_next_hand(self) -> str:
        """With several tables, its number is not yet known."""
        return (
            f"from hand {self.floor.hands + 1}" if len(self.tables) == 1 else "from the next hand"
        )

    def tell(self, key: str, fate: Fate) -> None:
        self.fates = dict([*self.fates.items(), (key, (fate, self.floor.hands))][-MOST_FATES:])

    def tell_browsers(self, player: int, fate: Fate) -> None:
        """This outlasts the player's tie to them."""
        for key in [key for key, held in self.keys.items() if held == player]:
            self.tell(key, fate)

    def reader(self, key: str) -> Reader:
        """Every card that anyone is sent, of this hand or a past one, goes by this."""
        vouch = self.vouched.get(key)
        return Reader(self.keys.get(key), vouch.first_hand if vouch else 0)

    def seat_seen(self, key: str, table: Table) -> int | None:
        """The seat in that table's latest hand whose cards `key` may see."""
        live = table.live
        if not live or live.is_void:
            return None
        return self.reader(key).seat_among(live.players, live.deal.number)

    def chips(self, amount: int) -> str:
        return written(amount, self.settings.chip_currency)

    def money(self, amount: int) -> str:
        return written(amount, self.settings.currency)
