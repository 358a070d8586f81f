"""The small frozen values that go into a hand and come out of it."""

from __future__ import annotations

import cython

from homegame.deck.notation import card_number
from homegame.deck.notation import cards as read_text

if not cython.compiled:
    from collections.abc import Iterable
    from typing import Any

    from homegame.deck.capacities import MOST_SEATS
    from homegame.deck.frozen import Frozen, whole_number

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
    if type(value) is int or hasattr(value, "__index__"):
        if 0 <= value <= _MAX_CHIPS:
            amount: int = value
            if amount >= least:
                return amount
        raise ValueError(f"{what} must be from {least} to {MAX_CHIPS:,}, not {value}")
    raise ValueError(f"{what} must be a whole number of chips, not {value!r}")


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
        if self.kind is not None:
            raise TypeError("a forced bet cannot be changed once it is made")
        if kind not in FORCED_BETS:
            raise ValueError(f"a forced bet is one of {', '.join(FORCED_BETS)}, not {kind!r}")
        fill_post(self, KINDS.index(kind), whole_number(seat, "a seat", 0, MOST_SEATS - 1), amount)


def fill_post(post: Post, code: int, seat: int, amount: int) -> Post:
    post.amount = whole_chips(amount, "a forced bet", 1)
    post.kind, post.code, post.seat = KINDS[code], code, seat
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
        self.kind = kind
        self.amount = amount
        self.cards = tuple(
            read_text(cards) if isinstance(cards, str) else [as_card(card) for card in cards]
        )


def as_card(card: Any) -> Any:
    """Whether it is a card that the player holds is for the hand to say."""
    return card_number(card) if isinstance(card, str) else card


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
        self.kind, self.seat, self.amount, self.cards = kind, seat, amount, cards
        self.code = KINDS.index(kind)
        self.street, self.all_in, self.run = street, all_in, run
        self.price, self.chips, self.bet, self.stack, self.pot = price, chips, bet, stack, pot


class Win(Frozen):
    """A seat's share of a pot. `run` is 1 on a second board.

    `half` is "high" or "low" where that board's share was split. `hand` and `cards` are what
    the seat showed to win it, if it had to.
    """

    ARGUMENTS = ("seat", "amount", "run", "half", "hand", "cards")

    def __init__(
        self,
        seat: int,
        amount: int,
        run: int,
        half: str = "",
        hand: str = "",
        cards: tuple[int, ...] = (),
    ) -> None:
        self.seat, self.amount, self.run = seat, amount, run
        self.half, self.hand, self.cards = half, hand, cards


class Pot(Frozen):
    """The main pot or a side pot. It has `wins` once it has been awarded."""

    ARGUMENTS = ("amount", "claimants", "wins")

    def __init__(self, amount: int, claimants: tuple[int, ...], wins: tuple[Win, ...]) -> None:
        self.amount = amount
        self.claimants = claimants
        self.wins = wins
