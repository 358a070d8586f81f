"""All that a table knows. It is stored whole after each change; only `lobby` is public."""

from functools import cached_property
from random import Random
from typing import Literal

from msgspec import Struct, field

from homegame.rules import Variant
from homegame.table.button import Positions
from homegame.table.fair.pack import Pack, places_are_secret, terms_of
from homegame.table.live import LiveHand
from homegame.table.lobby import Lobby, Note, Notice, Player
from homegame.table.past import Reader
from homegame.table.text import Refused, written

Stage = Literal["waiting", "pause", "choosing", "shuffling", "turn", "reshuffling", "runout"]
Fate = Literal["declined", "moved", "dropped"]

MOST_NOTICES = 3
NOTICE_SECONDS = 6
MOST_FATES = 200


class News(Struct):
    """What is to be stored beside the state, once."""

    notes: list[Note] = []
    hand_changed: bool = False


class Claim(Struct, frozen=True):
    """Someone says that he is this player, and waits to be vouched for."""

    number: int
    player: int
    time: float


class Vouch(Struct):
    """A key that holds a player on somebody's word. Once dropped, it is not among the `keys`."""

    player: int
    first_hand: int
    voucher: str
    kept: bool = False  # the person has come back, and lets it stay
    offer: tuple[str, float] | None = None  # as in `seat_offers`
    given_to: str = ""  # the key that was vouched for, which may since have passed the seat on


class State(Struct, dict=True):
    lobby: Lobby
    pack: Pack  # the next hand's
    live: LiveHand | None = None
    positions: Positions = field(default_factory=Positions)
    keys: dict[str, int] = {}  # each person who holds a player
    people: dict[int, str] = {}  # the one whose results a player's are
    vouched: dict[str, Vouch] = {}
    claims: dict[str, Claim] = {}
    companies: dict[int, set[int]] = {}  # who has sat with each host
    seat_offers: dict[str, tuple[int, float]] = {}  # the hash of a code: whose, and until when
    seeders: set[int] = set()  # the players whose seeds are worth waiting for
    fates: dict[str, tuple[Fate, int]] = {}  # what a browser is to be told, and in which hand
    joined: int = 0
    notes: int = 0
    turns: int = 0

    # `clock` counts the seconds of play. It stops for a pause, and when nobody is there.
    now: float = 0.0
    clock: float = 0.0
    stage: Stage = "waiting"
    due: float | None = None
    read_by: float = 0.0  # nothing is dealt before this, so that new rules can be read

    def __post_init__(self) -> None:
        # In format 1 a player has one key, and no `people`.
        self.people = self.people or {player: key for key, player in self.keys.items()}
        for host in self.lobby.hosts():
            self.note_first_company(host)

    def note_first_company(self, host: int) -> None:
        """Whoever is seated when he first hosts, since he may not be there to see them."""
        self.companies.setdefault(host, {player.id for player in self.lobby.seated()})

    @cached_property
    def news(self) -> News:
        return News()

    def wait(self, stage: Stage, seconds: float | None) -> None:
        self.stage, self.due = stage, None if seconds is None else self.clock + seconds

    def say(self, text: str, author: str | None = None) -> None:
        self.notes += 1
        self.news.notes.append(Note(self.notes, self.now, text, author))

    def announce(self, text: str, topic: str = "", hands: int = 0) -> None:
        """`hands` is how many more it is to stand for."""
        self.say(text)
        lobby = self.lobby
        others = [notice for notice in lobby.notices if not topic or notice.topic != topic]
        notice = Notice(self.notes, text, topic, lobby.hands + hands, self.clock + NOTICE_SECONDS)
        lobby.notices = [*others, notice][-MOST_NOTICES:]

    def tell(self, key: str, fate: Fate) -> None:
        self.fates = dict([*self.fates.items(), (key, (fate, self.lobby.hands))][-MOST_FATES:])

    def tell_browsers(self, player: int, fate: Fate) -> None:
        """This outlasts the player's tie to them."""
        for key in [key for key, held in self.keys.items() if held == player]:
            self.tell(key, fate)

    def reader(self, key: str) -> Reader:
        """Every card that anyone is sent, of this hand or a past one, goes by this."""
        vouch = self.vouched.get(key)
        return Reader(self.keys.get(key), vouch.first_hand if vouch else 0)

    def seat_seen(self, key: str) -> int | None:
        """The seat in the latest hand whose cards `key` may see."""
        live = self.live
        if not live or live.is_void:
            return None
        return self.reader(key).seat_among(live.players, live.deal.number)

    def chips(self, amount: int) -> str:
        return written(amount, self.lobby.settings.chip_currency)

    def money(self, amount: int) -> str:
        return written(amount, self.lobby.settings.currency)

    def player(self, number: int) -> Player:
        if number not in self.lobby.players:
            raise Refused("That player is no longer here.")
        return self.lobby.players[number]

    def in_play(self) -> LiveHand | None:
        """The hand, until its pots are paid."""
        return self.live if self.live and not self.live.result else None

    def is_dealt_in(self, player: Player) -> bool:
        live = self.in_play()
        return live is not None and live.deal.seat_of(player.id) is not None


def new_pack(name: str, game: Variant, rng: Random) -> Pack:
    cards = bytes(range(52 - game.pack, 52))
    return Pack(name, rng.randbytes(32), cards, game=terms_of(game), curve=places_are_secret(game))
