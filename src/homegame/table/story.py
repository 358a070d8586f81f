"""A hand as it is told: while it is played, looking back at it, or from a history file.

Here `seat` counts from the button's left, as in the rules engine. `chair` is a seat at the table.
"""

from typing import Any

from msgspec import Struct

from homegame.deck.names import best_five, describe_fully
from homegame.rules import Event, Hand, Post, Pot, View
from homegame.table.commands import Colour
from homegame.table.settings import GameName, make_game

# kind, seat, amount, cards, street, all-in
EventRow = tuple[str, int | None, int, tuple[int, ...], int, bool]


class Dealt(Struct, frozen=True):
    player: int
    name: str
    chair: int
    stack: int
    colour: Colour | None = None


class Deal(Struct, frozen=True):
    """What is settled before the first card."""

    number: int
    time: float
    game: GameName
    rules: dict[str, Any]
    currency: str
    players: list[Dealt]
    button: int
    posts: list[tuple[str, int, int]]
    carried: int = 0
    red_black: int = 0
    seven_deuce: int = 0
    rabbit_hunt: bool = False

    def begin(self, deck: list[int] | None) -> Hand:
        """The engine's hand, before anyone has acted. With no deck, its caller deals."""
        return Hand(
            make_game(self.game, self.rules),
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


class Made(Struct, frozen=True):
    """A shown hand, named, with its best five cards."""

    seat: int
    run: int
    name: str
    cards: list[int]


class Payment(Struct, frozen=True):
    bet: str
    payer: int
    payee: int
    amount: int


class Result(Struct):
    made: list[Made]
    carried: int
    side_bets: list[Payment] = []
    rabbit: list[int] = []
    void: bool = False  # the room ran into a fault, and every chip went back


class Opening(Struct, frozen=True, array_like=True):
    """Proof that a card was at this place in the dealing order."""

    place: int
    card: int
    salt: bytes


class Play(Struct):
    """What everyone has seen so far."""

    events: list[EventRow]
    pots: list[PotRow]
    turn: Turn | None = None
    odds: list[float | None] | None = None
    result: Result | None = None
    openings: list[Opening] = []


class Holding(Struct, frozen=True):
    """What only one seat has seen."""

    seat: int
    hole: list[int]
    discards: list[int]
    name: str
    openings: list[Opening] = []


class Story(Struct):
    deal: Deal
    play: Play
    holdings: list[Holding]


def event_row(event: Event) -> EventRow:
    return event.kind, event.seat, event.amount, event.cards, event.street, event.all_in


def pot_rows(pots: list[Pot], awarded: bool) -> list[PotRow]:
    return [
        PotRow(
            pot.amount,
            pot.claimants,
            [(win.seat, win.amount, win.run) for win in pot.wins if awarded],
        )
        for pot in pots
    ]


def made_hands(view: View) -> list[Made]:
    """Name each hand that was shown whole, once there are five cards to judge."""
    return [
        Made(seat, run, describe_fully(cards + board), best_five(cards + board))
        for seat, cards in enumerate(view.shown)
        if len(cards) == view.game.hole_cards
        for run, board in enumerate(view.boards)
        if len(cards + board) >= 5
    ]


def boards_of(events: list[EventRow]) -> list[list[int]]:
    """The board so far, and then the second one of a hand that is run twice."""
    boards: list[list[int]] = [[]]
    for kind, _, _, cards, street, _ in events:
        if kind == "board":
            if len(boards[-1]) == 5:
                boards.append(boards[0][: street + 1] if street > 1 else [])
            boards[-1] += cards
    return boards
