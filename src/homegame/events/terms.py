"""What a cash game and a tournament each say for themselves."""

from typing import Literal

from msgspec import Struct

Cause = Literal[
    "",
    "start",
    "players",
    "person",
    "choice",
    "rebuy",
    "approval",
    "break",
    "tables",
    "balance",
    "deal",
]


class Waiting(Struct, frozen=True):
    """What a table's next hand waits for, and until when on the clock."""

    on: Cause
    until: float | None = None


class Price(Struct, frozen=True):
    """What a player may buy now."""

    kind: Literal["buy-in", "rebuy", "re-entry", "add-on"]
    amount: int  # the usual one, or as much of it as is allowed
    chips: int = 0  # what it brings, if that is fixed


class Row(Struct, frozen=True):
    """net = cashed_out + stack + in_pot - bought_in - adjusted. Side bets are already in it.

    In a tournament chips count for nothing. `cashed_out` has the prize of one who is out, and
    `in_pot` is his bounty and, while he is in, an equal part of the prizes still to be won.
    """

    player: int
    name: str
    bought_in: int
    adjusted: int
    cashed_out: int
    stack: int
    in_pot: int
    side_bets: int
    net: int


class Consequences(Struct, frozen=True):
    """What each confirmation promises."""

    leave: str
    remove: str
    adjust: str
    rebuy: str
    end: str


FOLDED = "A hand in play is folded, unless it is all-in."
ENDED = "A hand in play is finished first. {}, and the ledger shows who pays whom."
