"""The small frozen values that go into a hand and come out of it."""

from __future__ import annotations

import cython

from homegame.deck.notation import card_number
from homegame.deck.notation import cards as read_text
from homegame.rules.errors import IllegalAction

if not cython.compiled:
    from collections.abc import Iterable
    from typing import Any

    from homegame.deck.capacities import MOST_SEATS
    from homegame.deck.frozen import Frozen, as_int, integer, natural, whole_number
    from homegame.deck.rankings.scoring import Scoring

    ANTE, DEAD, SMALL_BLIND, BIG_BLIND, STRADDLE, POST = range(6)
    BRING_IN, FOLD, CHECK, CALL, BET, RAISE, RETURN = range(6, 13)
    BOARD, DEAL, DISCARD, THROW, RUN, SHOW, MUCK = range(13, 20)

MAX_CHIPS = 10**14
_MAX_CHIPS = MAX_CHIPS  # for this module, which then need not look it up by name

MOVES = ("fold", "call", "raise", "discard", "run")
FORCED_BETS = ("ante", "dead", "small blind", "big blind", "straddle", "post")
KINDS: tuple[str, ...] = (
    *FORCED_BETS,
    *("bring-in", "fold", "check", "call", "bet", "raise", "return"),
    *("board", "deal", "discard", "throw", "run", "show", "muck"),
)


def whole_chips(value: Any, what: str, least: int) -> int:
    amount = natural(value)
    if least <= amount <= _MAX_CHIPS:
        return amount
    if as_int(value) is None:
        raise ValueError(f"{what} must be a whole number of chips, not {value!r}")
    raise ValueError(f"{what} must be from {least} to {MAX_CHIPS:,}, not {value}")


class Post(Frozen):
    """A forced bet.

    An "ante" wins only what it matched; anyone can win all of a "dead" post. A "post" is live,
    like a blind, but does not change who opens.
    """

    kind: str
    seat: int
    amount: int
    code: int

    ARGUMENTS = ("kind", "seat", "amount")

    def __init__(self, kind: str, seat: int, amount: int) -> None:
        if kind not in FORCED_BETS:
            raise ValueError(f"a forced bet is one of {', '.join(FORCED_BETS)}, not {kind!r}")
        fill_post(self, KINDS.index(kind), whole_number(seat, "a seat", 0, MOST_SEATS - 1), amount)


def fill_post(post: Post, code: int, seat: int, amount: int) -> Post:
    chips = whole_chips(amount, "a forced bet", 1)
    if post.kind is not None:
        raise TypeError("a forced bet cannot be changed once it is made")
    post.kind, post.code, post.seat, post.amount = KINDS[code], code, seat, chips
    return post


def new_post(code: int, seat: int, amount: int) -> Post:
    """For compiled callers: `Post`, without reading the kind's name."""
    return fill_post(Post.__new__(Post), code, seat, amount)


class Move(Frozen):
    """A player's choice as a value, for `Hand.play`.

    One of `Move("fold")`, `Move("call")`, which also checks, `Move("raise", total)`,
    `Move("discard", cards=...)` and `Move("run", times)`.
    """

    ARGUMENTS = ("kind", "amount", "cards")

    def __init__(self, kind: str, amount: int = 0, cards: str | Iterable[int | str] = ()) -> None:
        if kind not in MOVES:
            raise ValueError(f"a move is one of {', '.join(MOVES)}, not {kind!r}")
        number = as_int(amount)
        if number is None:
            raise IllegalAction(f"a move's amount is a whole number, not {amount!r}")
        self.kind, self.amount = kind, number
        self.cards: tuple[int, ...] = ()
        if isinstance(cards, str):
            self.cards = tuple(read_text(cards))
        elif type(cards) is not tuple or cards:
            self.cards = tuple([as_card(card) for card in cards])


def as_card(card: Any) -> Any:
    """Whether it is a card that the player holds is for the hand to say."""
    if isinstance(card, str):
        return card_number(card)
    return None if card is None else integer(card, "a card")


def unpack_cards(packed: int) -> tuple[int, ...]:
    """From the low bits up, each card is one more than its number, in six bits."""
    cards = []
    while packed:
        cards.append((packed & 63) - 1)
        packed >>= 6
    return tuple(cards)


class Event(Frozen):
    """One thing that the whole table saw happen.

    `amount` is the total for the round after a bet or raise, the number of cards that a discard,
    a throw or a deal keeps hidden, the number of times for a run, and otherwise the chips that
    moved. A board has no seat, and `run` says which board it is.

    `price` is what a call came to before the event, and `chips` what it took from the seat's
    stack. `bet`, `stack` and `pot` are as it left them.
    """

    ARGUMENTS = (
        *("kind", "seat", "amount", "cards", "street", "all_in"),
        *("run", "price", "chips", "bet", "stack", "pot"),
    )

    def __init__(
        self,
        kind: str,
        seat: int | None,
        amount: int,
        cards: tuple[int, ...],
        street: int,
        all_in: bool,
        run: int = 0,
        price: int = 0,
        chips: int = 0,
        bet: int = 0,
        stack: int = 0,
        pot: int = 0,
    ) -> None:
        if kind not in KINDS:
            raise ValueError(f"an event is one of {', '.join(KINDS)}, not {kind!r}")
        self.kind, self.code, self.cards, self.all_in = kind, KINDS.index(kind), cards, all_in
        self.seat = None if seat is None else integer(seat, "a seat")
        self.street, self.run = integer(street, "a street"), integer(run, "a board")
        self.amount, self.price = integer(amount, "an amount"), integer(price, "a price")
        self.chips, self.bet = integer(chips, "an amount"), integer(bet, "a bet")
        self.stack, self.pot = integer(stack, "a stack"), integer(pot, "a pot")


class Win(Frozen):
    """A seat's share of a pot. `run` is 1 on a second board.

    `half` is "high" or "low" where that board's share was split. `hand` and `cards` are what
    the seat showed to win it, if it had to.
    """

    ARGUMENTS = ("seat", "amount", "run", "half", "hand", "cards")

    # Naming a hand costs more than playing it, so the engine leaves that until someone asks.
    scoring: Scoring | None
    shown: int  # as `unpack_cards` reads them
    board: int
    nth_half: int

    def __init__(
        self,
        seat: int,
        amount: int,
        run: int,
        half: str = "",
        hand: str = "",
        cards: tuple[int, ...] = (),
    ) -> None:
        self.seat, self.amount = integer(seat, "a seat"), integer(amount, "an amount")
        self.run, self.half = integer(run, "a board"), half
        self.name, self.best_cards = hand, cards

    @property
    def hand(self) -> str:
        return self.named().name

    @property
    def cards(self) -> tuple[int, ...]:
        return self.named().best_cards

    def named(self) -> Win:
        if self.scoring is not None:
            shown, board = list(unpack_cards(self.shown)), list(unpack_cards(self.board))
            made = self.scoring.judge(shown, board)[self.nth_half]
            self.name, self.best_cards, self.scoring = made.name, made.cards, None
        return self


class Pot(Frozen):
    """The main pot or a side pot. It has `wins` once it has been awarded."""

    ARGUMENTS = ("amount", "claimants", "wins")

    def __init__(self, amount: int, claimants: tuple[int, ...], wins: tuple[Win, ...]) -> None:
        self.amount, self.wins = integer(amount, "a pot"), wins
        self.claimants = tuple([integer(seat, "a seat") for seat in claimants])
