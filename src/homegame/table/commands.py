"""Everything that a person can ask of a table. docs/protocol.md describes each."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, convert

from homegame.deck.capacities import MOST_HELD
from homegame.rules import Move
from homegame.table.games import GameName
from homegame.table.settings import Settings

Card = Annotated[int, Meta(ge=0, le=51)]
Cards = Annotated[tuple[Card, ...], Meta(max_length=MOST_HELD)]
Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]
Secret = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,64}\Z")]
Colour = Literal["red", "black"]
Level = Literal["easy", "medium", "hard"]


class Command(Struct, kw_only=True, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    # Comes back with the refusal, or with the update that shows the command carried out.
    ref: int | None = None


class Act(Command, frozen=True):
    turn: int
    move: Literal["fold", "call", "raise", "discard", "run"]
    amount: int = 0
    cards: Cards = ()


def act(turn: int, move: Move) -> Act:
    fields = {"turn": turn, "move": move.kind, "amount": move.amount, "cards": move.cards}
    return convert({"type": "act", **fields}, Act)


class Ahead(Command, frozen=True):
    """Chooses a move before the turn comes. `price` is the call that the player was shown."""

    hand: int
    street: int
    move: Literal["check/fold", "call"] | None
    price: int = 0


class Show(Command, frozen=True):
    hand: int
    cards: Cards


class Rabbit(Command, frozen=True):
    hand: int


class Promise(Command, frozen=True):
    pack: str
    digest: Digest


class Seed(Command, frozen=True):
    pack: str
    seed: Digest


class Sit(Command, frozen=True):
    name: str
    seat: int | None = None
    amount: int | None = None


class Leave(Command, frozen=True):
    pass


class SitOut(Command, frozen=True):
    out: bool


class Rebuy(Command, frozen=True):
    """`bought` is the player's total so far, so that a repeat is refused."""

    bought: int
    amount: int | None = None


class Prefer(Command, frozen=True):
    """A player's standing choices, from the next hand."""

    straddle: bool = False
    colour: Colour | None = None
    wait_for_blind: bool = False


class Choose(Command, frozen=True):
    game: GameName


class Chat(Command, frozen=True):
    text: str


class OfferSeat(Command, frozen=True):
    code: Secret


class TakeSeat(Command, frozen=True):
    code: Secret


class Claim(Command, frozen=True):
    """Asks to be vouched for as the player of this name. With none, withdraws that."""

    name: str | None = None


class Vouch(Command, frozen=True):
    claim: int
    approved: bool


class Keep(Command, frozen=True):
    """Whether the device that was vouched for while the player was gone keeps the seat too."""

    keep: bool


class Rename(Command, frozen=True):
    name: str


class Start(Command, frozen=True):
    pass


class Pause(Command, frozen=True):
    paused: bool


class Approve(Command, frozen=True):
    """`amount` is the request that the host was shown."""

    player: int
    amount: int
    approved: bool


class AddBot(Command, frozen=True):
    level: Level = "medium"


class Remove(Command, frozen=True):
    player: int


class Adjust(Command, frozen=True):
    """`adjustments` is how many the player has had, so that a repeat is refused."""

    player: int
    amount: int
    adjustments: int


class Configure(Command, frozen=True):
    settings: Settings


class HandOver(Command, frozen=True):
    player: int


class TakeOver(Command, frozen=True):
    """Become the host: in place of one who has gone, or again. From the host, it answers a call."""


class CallHost(Command, frozen=True):
    """A host who does not answer is gone, though his page is open."""


class End(Command, frozen=True):
    pass
