"""What a player can ask of his table. docs/protocol.md describes each."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, convert

from homegame.deck.capacities import MOST_HELD
from homegame.rules import Move
from homegame.table.games import GameName

Card = Annotated[int, Meta(ge=0, le=51)]
Cards = Annotated[tuple[Card, ...], Meta(max_length=MOST_HELD)]
Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]
Colour = Literal["red", "black"]
BotLevel = Literal["easy", "medium", "hard", "expert"]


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


class Prefer(Command, frozen=True):
    """A player's standing choices, from the next hand."""

    straddle: bool = False
    colour: Colour | None = None
    wait_for_blind: bool = False


class Choose(Command, frozen=True):
    game: GameName
