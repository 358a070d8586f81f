"""All that one table knows. It is stored whole after each change but a plain move."""

from operator import attrgetter
from random import Random
from typing import Literal

from msgspec import Struct, field

from homegame.rules import Variant
from homegame.table.button import Positions
from homegame.table.fair.pack import Pack, places_are_secret, terms_of
from homegame.table.floor import Floor
from homegame.table.games import GameName, variant_for
from homegame.table.live import LiveHand
from homegame.table.player import Player
from homegame.table.settings import TableSettings
from homegame.table.text import written

Stage = Literal["waiting", "pause", "choosing", "shuffling", "turn", "reshuffling", "runout"]

MOST_NOTICES = 3
NOTICE_SECONDS = 6
# So that a move which was meant for one table is no move at the next.
TURNS_PER_TABLE = 10**9


class Notice(Struct, frozen=True):
    """An announcement that nobody may miss. A later one on its topic replaces it.

    It stands until the table has played `last_hand` hands, and until the clock reads `until`.
    """

    number: int
    text: str
    topic: str
    last_hand: int
    until: float


class Report(Struct):
    """What the table has to tell whoever runs it."""

    hand_ended: bool = False
    hand_changed: bool = False  # a finished hand is to be stored, or stored again


class Table(Struct, dict=True):
    number: int
    game: GameName
    pack: Pack  # the next hand's
    live: LiveHand | None = None
    positions: Positions = field(default_factory=Positions)
    seeders: set[int] = set()  # the players whose seeds are worth waiting for
    hands: int = 0
    turns: int = 0
    orbit: int = 0
    chooser: int | None = None
    choice: GameName | None = None
    notices: list[Notice] = []
    is_closed: bool = False

    # Only `wait` and `wait_until` change these two.
    stage: Stage = "waiting"
    due: float | None = None
    read_by: float = 0.0  # nothing is dealt before this, so that news can be read

    def __post_init__(self) -> None:
        """None of this is stored with it."""
        self.floor: Floor  # given when it is opened or loaded
        self.players: dict[int, Player] = {}  # those who sit here, or last sat here
        self.report = Report()

    @classmethod
    def open(cls, number: int, game: GameName, floor: Floor, rng: Random) -> "Table":
        pack = new_pack("1", variant_for(floor.stakes, game), rng)
        table = cls(number, game, pack, turns=(number - 1) * TURNS_PER_TABLE)
        table.floor = floor
        return table

    @property
    def clock(self) -> float:
        return self.floor.clock

    @property
    def stakes(self) -> TableSettings:
        return self.floor.stakes

    def seated(self) -> list[Player]:
        """Clockwise from seat 0."""
        seated = [player for player in self.players.values() if player.seat is not None]
        return sorted(seated, key=attrgetter("seat"))

    def wait(self, stage: Stage, seconds: float | None) -> None:
        floor = self.floor
        self.wait_until(stage, None if seconds is None else floor.clock + seconds * floor.pace)

    def wait_until(self, stage: Stage, due: float | None) -> None:
        self.stage, self.due = stage, due

    def give_time_to_read(self, seconds: float) -> None:
        self.read_by = self.clock + seconds * self.floor.pace

    def say(self, text: str) -> None:
        self.floor.say(text, self.number)

    def announce(self, text: str, topic: str = "") -> None:
        self.say(text)
        self.post(text, topic)

    def post(self, text: str, topic: str, hands: int = 0) -> None:
        """Put up what has just been said. `hands` is how many more it is to stand for."""
        others = [notice for notice in self.notices if not topic or notice.topic != topic]
        until = self.clock + NOTICE_SECONDS
        notice = Notice(self.floor.notes, text, topic, self.hands + hands, until)
        self.notices = [*others, notice][-MOST_NOTICES:]

    def chips(self, amount: int) -> str:
        return written(amount, self.stakes.currency)

    def in_play(self) -> LiveHand | None:
        """The hand, until its pots are paid."""
        return self.live if self.live and not self.live.result else None

    def is_dealt_in(self, player: Player) -> bool:
        live = self.in_play()
        return live is not None and player.id in live.players

    def close(self) -> None:
        self.is_closed, self.live, self.notices = True, None, []
        self.wait("waiting", None)


def new_pack(name: str, game: Variant, rng: Random) -> Pack:
    cards = bytes(range(52 - game.pack, 52))
    return Pack(name, rng.randbytes(32), cards, game=terms_of(game), curve=places_are_secret(game))
