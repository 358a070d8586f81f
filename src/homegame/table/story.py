"""A hand as it is told: while it is played, looking back at it, or from a history file.

Here `seat` counts from the button's left, as in the rules engine. `chair` is a seat at the table.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr

from homegame.deck.names import describe
from homegame.history.stored import variant_of
from homegame.rules import Event, Hand, Post, Pot, Variant, game
from homegame.rules.stored import StoredVariant
from homegame.table.commands import Colour
from homegame.table.games import GameName
from homegame.table.how_to_play import how_to_play
from homegame.table.text import written

# kind, seat, amount, cards, street, all-in
EventRow = tuple[str, int | None, int, tuple[int, ...], int, bool]
# The rest of an event: its board, the price before it, and the bet, stack and pot after it
Tally = tuple[int, int, int, int, int]

# A seat has room for about ten letters.
SHORT_KINDS = {
    "Straight flush": "Str. flush",
    "Four of a kind": "Quads",
    "Three of a kind": "Trips",
    "Three cards": "3 cards",
}


class Dealt(Struct, frozen=True):
    player: int
    name: str
    chair: int
    stack: int
    colour: Colour | None = None


class Unit(Struct, frozen=True):
    """How amounts are written. With two `decimals`, the amount 150 is 1.50."""

    currency: str
    decimals: int


def unit_of(currency: str) -> Unit:
    return Unit(currency, 2 if currency else 0)


class Form(Struct, frozen=True):
    """A hand's game in words."""

    title: str
    stakes: str
    unit: Unit
    least_bet: int
    hole_cards: int  # the most that a seat holds
    board_cards: int
    streets: list[str]
    bomb_pot: bool
    how_to_play: str = ""


def form_of(game: Variant, unit: Unit, money: Callable[[int], str]) -> Form:
    small, big = game.blinds
    if game.opens == "cards":
        stakes = f"{money(game.min_bet)}/{money(game.big_bet)}, ante {money(game.ante)}"
    elif game.opens == "button":
        stakes = f"ante {money(game.ante)}, button {money(big)}"
    else:
        stakes = f"{money(small)}/{money(big)}" if big else f"ante {money(game.ante)}"
    shape = max(game.scoring.hole_sizes), game.board_cards, [s.name for s in game.streets]
    return Form(
        game.title, stakes, unit, game.min_bet, *shape, game.bomb_pot > 0, how_to_play(game)
    )


@lru_cache(maxsize=1024)
def described(game: Variant, currency: str) -> tuple[StoredVariant, Form]:
    """A game of the room's, as it is sent."""
    return game.as_dict(), form_of(game, unit_of(currency), lambda chips: written(chips, currency))


NOT_GIVEN: Any = Form("", "", Unit("", 0), 0, 0, 0, [], False)


class Deal(Struct, frozen=True):
    """What is settled before the first card."""

    number: int  # among all of the event's hands
    time: float
    game: GameName
    rules: dict[str, Any]  # what `homegame.game` takes besides the name
    currency: str
    players: list[Dealt]
    button: int
    posts: list[tuple[str, int, int]]
    carried: int = 0
    red_black: int = 0
    seven_deuce: int = 0
    rabbit_hunt: bool = False
    variant: StoredVariant = NOT_GIVEN
    form: Form = NOT_GIVEN
    table: int = 1
    nth: int = 0  # among that table's hands, which its packs are named for

    def __post_init__(self) -> None:
        if not self.nth:
            force_setattr(self, "nth", self.number)
        # Format 1 has only the name and the rules.
        if self.variant is NOT_GIVEN:
            variant, form = described(game(self.game, **self.rules), self.currency)
            force_setattr(self, "variant", variant)
            force_setattr(self, "form", form)

    @property
    def engine_game(self) -> Variant:
        return variant_of(self.variant)

    def begin(self, deck: list[int] | None) -> Hand:
        """The engine's hand, before anyone has acted. With no deck, its caller deals."""
        return Hand(
            self.engine_game,
            [dealt.stack for dealt in self.players],
            deck=deck,
            posts=[Post(*post) for post in self.posts],
            carried=self.carried,
            manual=deck is None,
        )

    def seat_of(self, player: int | None) -> int | None:
        for seat, dealt in enumerate(self.players):
            if dealt.player == player:
                return seat
        return None


class PotRow(Struct, frozen=True):
    amount: int
    claimants: tuple[int, ...]
    wins: list[tuple[int, int, int]]  # seat, amount, run


class Turn(Struct, frozen=True):
    """Times are on the table's clock, which stops when the game does."""

    id: int
    seat: int
    phase: str
    to_call: int
    min_raise_to: int | None
    max_raise_to: int | None
    can_fold: bool
    starts: float
    ends: float
    on_bank: bool
    street: int = 0
    prices: list[int] = []  # what each seat would have to add if the turn came to it now
    capped: bool = False
    hint: str = ""  # what the actor might not expect of this turn
    to_throw: int = 0  # if not 0, a discard is of exactly this many, and brings no new cards
    brings_in: bool = False  # a call posts the bring-in
    completes: bool = False  # a raise completes it


class Made(Struct, frozen=True):
    """A shown hand on one board, named, with the cards that count."""

    seat: int
    run: int
    name: str
    cards: list[int]
    kind: str = ""  # format 1 has none
    half: str = ""  # "high" or "low", in a game that splits its pots

    def __post_init__(self) -> None:
        kind = self.kind or describe(self.cards)
        force_setattr(self, "kind", SHORT_KINDS.get(kind, kind))


class Payment(Struct, frozen=True):
    bet: str
    payer: int | None  # in a file's hand, either may be someone who was not dealt in
    payee: int | None
    amount: int


class Result(Struct):
    made: list[Made]
    carried: int
    side_bets: list[Payment] = []
    rabbit: list[int] = []
    void: bool = False  # the room ran into a fault, and every chip went back
    second_rabbit: list[int] = []  # in a game of two boards


class Winner(Struct, frozen=True):
    seat: int
    amount: int
    cards: list[int]  # those that won, if they had to be shown


class Award(Struct, frozen=True):
    """One pot, or its part for one board or one half, and who takes it."""

    title: str
    pot: int
    run: int
    amount: int
    winners: list[Winner]
    hand: str = ""
    decider: str = ""  # where a shown hand of the same name lost, the card that it lost by
    half: str = ""  # "high" or "low", if the pot was split so


class Opening(Struct, frozen=True, array_like=True):
    """Proof that a card was at this place in the dealing order."""

    place: int
    card: int
    salt: bytes


class Rings(Struct, frozen=True, array_like=True):
    """Proof of a seat's shown cards that opens no place. `fair/rings.py` makes and checks it."""

    seat: int
    stand_ins: list[bytes]  # each a commitment, and then its ring
    cards: list[bytes]  # a ring for each, from the lowest


class Play(Struct):
    """What everyone has seen so far."""

    events: list[EventRow]
    pots: list[PotRow]
    turn: Turn | None = None
    odds: list[float | None] | None = None  # each seat's share of the main pot, once all-in
    result: Result | None = None
    openings: list[Opening] = []
    side_odds: list[list[float | None]] = []  # the same for each side pot
    awards: list[Award] = []
    tallies: list[Tally] = []  # one for each event
    rings: list[Rings] = []


class Holding(Struct, frozen=True):
    """What only one seat has seen."""

    seat: int
    hole: list[int]
    discards: list[int]
    name: str
    openings: list[Opening] = []
    dealt: list[int] = []  # every card that he was given, in that order, if all are known


class Account(Struct, frozen=True):
    """What only another site's history has. Its `pots` pay out what is left after the rake."""

    rake: int
    cash_outs: list[tuple[int, int]]  # a seat, and what the site paid for its all-in hand
    unknown_stacks: list[int]  # seats
    rake_inferred: bool
    sealed: str  # the record of a finished hand, which the room takes back for a review


class Story(Struct):
    deal: Deal
    play: Play
    holdings: list[Holding]
    seat: int | None = None  # the reader's
    beaten: str = ""  # the card that his mucked hand lost by, to one of the same name
    account: Account | None = None


event_row: Callable[[Event], EventRow] = attrgetter(
    "kind", "seat", "amount", "cards", "street", "all_in"
)
tally_of: Callable[[Event], Tally] = attrgetter("run", "price", "bet", "stack", "pot")


def pot_rows(pots: Sequence[Pot], awarded: bool) -> list[PotRow]:
    return [
        PotRow(
            pot.amount,
            pot.claimants,
            [(win.seat, win.amount, win.run) for win in pot.wins] if awarded else [],
        )
        for pot in pots
    ]
