"""A player, as a table knows him. All of this is sent to everyone."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct, field

from homegame.table.commands import BotLevel, Colour


class Stats(Struct):
    hands: int = 0
    unasked: int = 0  # hands with no first-round turn for him, as in a bomb pot or a walk
    vpip: int = 0
    raised_first_round: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    luck: float = 0.0
    biggest_pot: int = 0  # the most that he has won in one hand


class Player(Struct):
    id: int
    name: str
    bot: BotLevel | None = None
    seat: int | None = None
    present: bool = False
    sitting_out: bool = False
    away: bool = False
    leaving: bool = False
    time_bank: float = 0.0

    stack: int = 0  # a hand changes it only when it ends
    side_bets: int = 0
    carried: int = 0  # his part of the carried pot

    owes_small: bool = False
    owes_big: bool = False
    wait_for_blind: bool = False
    straddle: bool = False
    colour: Colour | None = None
    stats: Stats = field(default_factory=Stats)


AnyPlayer = TypeVar("AnyPlayer", bound=Player)


def seat_of(player: Player) -> int:
    assert player.seat is not None
    return player.seat


def clockwise(players: Iterable[AnyPlayer], seat: int) -> list[AnyPlayer]:
    """From the left of `seat` round to `seat` itself."""
    return sorted(players, key=lambda player: (seat_of(player) <= seat, seat_of(player)))
