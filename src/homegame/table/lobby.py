"""Who is at a table and how it stands between hands. All of this is sent to everyone."""

from operator import attrgetter
from typing import Literal

from msgspec import Struct, field

from homegame.table.commands import Colour, Level
from homegame.table.games import GameName
from homegame.table.settings import Settings


class Request(Struct):
    """A seat or a rebuy that waits for the host."""

    amount: int
    seat: int | None
    place: int = 0  # in the queue: the lowest asked first


class Stats(Struct):
    hands: int = 0
    unasked: int = 0  # hands with no first-round turn for him, as in a bomb pot or a walk
    vpip: int = 0
    raised_first_round: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    luck: float = 0.0
    biggest_pot: int = 0  # the most that he has won in one hand


class Player(Struct):
    id: int
    name: str
    bot: Level | None = None
    seat: int | None = None
    request: Request | None = None
    present: bool = False
    sitting_out: bool = False
    away: bool = False
    leaving: bool = False
    removed: bool = False
    time_bank: float = 0.0

    # A hand changes `stack` only when it ends, and `pending` joins it then.
    stack: int = 0
    pending: int = 0
    taking: int = 0  # what the host takes away then, if the hand leaves that much
    bought: int = 0
    cashed: int = 0
    adjusted: int = 0
    adjustments: int = 0
    side_bets: int = 0
    carried: int = 0  # his part of the carried pot

    owes_small: bool = False
    owes_big: bool = False
    wait_for_blind: bool = False
    straddle: bool = False
    colour: Colour | None = None

    # In a tournament: the hand that he went out in, and the stack that he began it with.
    # One who left with chips is ranked as the first to go out of the next hand.
    busted: tuple[int, int] | None = None
    place: int | None = None
    stats: Stats = field(default_factory=Stats)

    def __post_init__(self) -> None:
        # Format 1 may hold chips that are to be taken away as a negative `pending`.
        if self.pending < 0:
            self.taking, self.adjusted, self.pending = (
                -self.pending,
                self.adjusted - self.pending,
                0,
            )


class Notice(Struct, frozen=True):
    """An announcement that nobody may miss. A later one on its topic replaces it.

    It stands until hand `last_hand` is over, and until the table's clock reads `until`.
    """

    number: int
    text: str
    topic: str
    last_hand: int
    until: float


class Lobby(Struct):
    settings: Settings
    stakes: Settings  # the settings with a tournament's blinds filled in
    game: GameName
    host: int = 1
    host_absent: bool = False  # any seated player may keep the game going
    host_gone: bool = False  # and may take over
    host_called: bool = False  # and has not answered
    former_hosts: list[int] = []  # those who may take it back, the earliest first
    players: dict[int, Player] = {}
    status: Literal["open", "playing", "ending", "ended"] = "open"
    paused: bool = False
    hands: int = 0
    orbit: int = 0
    chooser: int | None = None
    choice: GameName | None = None
    choosing: bool = False
    level: int = 0
    level_ends: float = 0.0
    notices: list[Notice] = []

    def seated(self) -> list[Player]:
        """Clockwise from seat 0."""
        seated = [player for player in self.players.values() if player.seat is not None]
        return sorted(seated, key=attrgetter("seat"))

    def hosts(self) -> list[int]:
        """The host, and those who may take it back."""
        return [self.host, *self.former_hosts]

    def queue(self) -> list[tuple[Player, Request]]:
        """Whoever waits for the host, in the order that they asked."""
        waiting = [(player, player.request) for player in self.players.values() if player.request]
        return sorted(waiting, key=lambda each: each[1].place)


def seat_of(player: Player) -> int:
    assert player.seat is not None
    return player.seat


def clockwise(players: list[Player], seat: int) -> list[Player]:
    """From the left of `seat` round to `seat` itself."""
    return sorted(players, key=lambda player: (seat_of(player) <= seat, seat_of(player)))


class Note(Struct, frozen=True):
    """A line of chat, or, with no author, something that the table announces."""

    number: int
    time: float
    text: str
    author: str | None = None
