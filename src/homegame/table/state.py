"""All that a table knows. It is stored whole after each change; only `lobby` is public."""

from functools import cached_property
from random import Random
from typing import Literal

from msgspec import Struct, field

from homegame.table.button import Positions
from homegame.table.fair import Pack
from homegame.table.live import LiveHand
from homegame.table.lobby import Lobby, Note, Notice, Player
from homegame.table.text import Refused, written

Stage = Literal["waiting", "pause", "choosing", "shuffling", "turn", "reshuffling", "runout"]
Fate = Literal["declined", "moved"]

MOST_NOTICES = 3
MOST_FATES = 200


class News(Struct):
    """What is to be stored beside the state, once."""

    notes: list[Note] = []
    hand_changed: bool = False


class State(Struct, dict=True):
    lobby: Lobby
    pack: Pack  # the next hand's
    live: LiveHand | None = None
    positions: Positions = field(default_factory=Positions)
    keys: dict[str, int] = {}  # the hash of each player's secret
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

    @cached_property
    def news(self) -> News:
        return News()

    def wait(self, stage: Stage, seconds: float | None) -> None:
        self.stage, self.due = stage, None if seconds is None else self.clock + seconds

    def say(self, text: str, author: str | None = None) -> None:
        self.notes += 1
        self.news.notes.append(Note(self.notes, self.now, text, author))

    def announce(self, text: str) -> None:
        self.say(text)
        lobby = self.lobby
        lobby.notices = [*lobby.notices, Notice(self.notes, text, lobby.hands + 1)][-MOST_NOTICES:]

    def tell_browsers(self, player: int, fate: Fate) -> None:
        """This outlasts the player's tie to them."""
        told = {key: (fate, self.lobby.hands) for key in self.keys if self.keys[key] == player}
        self.fates = dict([*self.fates.items(), *told.items()][-MOST_FATES:])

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


def new_pack(name: str, cards: list[int] | range, rng: Random) -> Pack:
    return Pack(name, rng.randbytes(32), bytes(cards))
