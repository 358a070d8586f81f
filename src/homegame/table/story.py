"""A hand as it is told: while it is played, looking back at it, or from a history file.

Here `seat` counts from the button's left, as in the rules engine. `chair` is a seat at the table.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr

from homegame.deck.names import best_five, describe, describe_fully
from homegame.rules import Event, Hand, Post, Pot, Variant, View
from homegame.table.commands import Colour
from homegame.table.settings import GAMES, GameName, make_game
from homegame.table.text import written

# kind, seat, amount, cards, street, all-in
EventRow = tuple[str, int | None, int, tuple[int, ...], int, bool]

# A seat has room for about ten letters.
SHORT_KINDS = {
    "Straight flush": "Str. flush",
    "Four of a kind": "Quads",
    "Three of a kind": "Trips",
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
    """All that a page needs to know of a hand's game."""

    title: str
    stakes: str
    unit: Unit
    least_bet: int
    hole_cards: int
    board_cards: int
    streets: list[str]
    bomb_pot: bool


def form_of(name: GameName, game: Variant, unit: Unit, money: Callable[[int], str]) -> Form:
    small, big = game.blinds
    stakes = f"{money(small)}/{money(big)}" if big else f"ante {money(game.ante)}"
    shape = game.hole_cards, game.board_cards, [street.name for street in game.streets]
    return Form(GAMES[name].title, stakes, unit, game.min_bet, *shape, game.bomb_pot > 0)


def room_form(name: GameName, rules: dict[str, Any], currency: str) -> Form:
    game = make_game(name, rules)
    return form_of(name, game, unit_of(currency), lambda amount: written(amount, currency))


NOT_GIVEN = Form("", "", Unit("", 0), 0, 0, 0, [], False)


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
    form: Form = NOT_GIVEN

    def __post_init__(self) -> None:
        if self.form is NOT_GIVEN:
            force_setattr(self, "form", room_form(self.game, self.rules, self.currency))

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
    street: int = 0
    prices: list[int] = []  # what each seat would have to add if the turn came to it now
    capped: bool = False
    hint: str = ""  # what the actor might not expect of this turn


class Made(Struct, frozen=True):
    """A shown hand, named, with its best five cards."""

    seat: int
    run: int
    name: str
    cards: list[int]
    kind: str = ""

    def __post_init__(self) -> None:
        if not self.kind:
            kind = describe(self.cards)
            force_setattr(self, "kind", SHORT_KINDS.get(kind, kind))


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


class Winner(Struct, frozen=True):
    seat: int
    amount: int
    cards: list[int]  # the five that won, if they had to be shown


class Award(Struct, frozen=True):
    """One pot, or its half on one board, and who takes it."""

    title: str
    pot: int
    run: int
    amount: int
    winners: list[Winner]
    hand: str = ""
    decider: str = ""  # where a shown hand of the same name lost, the card that it lost by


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
    odds: list[float | None] | None = None  # each seat's share of the main pot, once all-in
    result: Result | None = None
    openings: list[Opening] = []
    side_odds: list[list[float | None]] = []  # the same for each side pot
    awards: list[Award] = []  # these follow from `pots` and `result`, and are not stored


class Holding(Struct, frozen=True):
    """What only one seat has seen."""

    seat: int
    hole: list[int]
    discards: list[int]
    name: str
    openings: list[Opening] = []
    dealt: list[int] | None = None  # what he began with, if he has since drawn

    def __post_init__(self) -> None:
        if self.dealt is None and self.discards:
            force_setattr(self, "dealt", self.hole[: -len(self.discards)] + self.discards)


class Account(Struct, frozen=True):
    """What only another site's history has. Its `pots` pay out what is left after the rake."""

    rake: int
    cash_outs: list[tuple[int, int]]  # a seat, and what the site paid for its all-in hand
    unknown_stacks: list[int]  # seats


class Story(Struct):
    deal: Deal
    play: Play
    holdings: list[Holding]
    seat: int | None = None  # the reader's
    beaten: str = ""  # the card that his mucked hand lost by, to one of the same name
    account: Account | None = None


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
