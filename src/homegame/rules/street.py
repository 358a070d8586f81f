"""A street is what is dealt before one round of betting. A game's streets decide its shape."""

from __future__ import annotations

import cython

if not cython.compiled:
    from homegame.deck.capacities import MOST_HELD, MOST_ON_BOARD, MOST_STREETS, MOST_THROWN
    from homegame.deck.frozen import Frozen, whole_number


class Street(Frozen):
    """In this order: a `draw`; to each player `hole` cards face down and `up` cards face up; the
    `board`; the betting, which in limit is doubled with `big_bet`; and the cards that each must
    `throw` away.
    """

    name: str
    hole: int
    up: int
    board: int
    draw: bool
    throw: int
    big_bet: bool

    ARGUMENTS = ("name", "hole", "up", "board", "draw", "throw", "big_bet")

    def __init__(
        self,
        name: str,
        *,
        hole: int = 0,
        up: int = 0,
        board: int = 0,
        draw: bool = False,
        throw: int = 0,
        big_bet: bool = False,
    ) -> None:
        if not isinstance(name, str):
            raise TypeError(f"a street's name is text, not {name!r}")
        hole = whole_number(hole, "the cards dealt face down", 0, MOST_HELD)
        up = whole_number(up, "the cards dealt face up", 0, MOST_HELD)
        board = whole_number(board, "the cards dealt to a board", 0, MOST_ON_BOARD)
        throw = whole_number(throw, "the cards thrown away", 0, MOST_HELD)
        draw, big_bet = bool(draw), bool(big_bet)
        if self.name is not None:
            raise TypeError("a street cannot be changed once it is made")
        self.name, self.hole, self.up, self.board = name, hole, up, board
        self.draw, self.throw, self.big_bet = draw, throw, big_bet


if not cython.compiled:
    Steps = Street  # in C, a copy of its figures that play reads without counting references


def sizes_by_street(streets: tuple[Street, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The sizes that a hand and a board go through. Streets that cannot be dealt are refused."""
    if not 1 <= len(streets) <= MOST_STREETS:
        raise ValueError(f"a game has 1 to {MOST_STREETS} streets, not {len(streets)}")
    for given in streets:
        if type(given) is not Street:
            raise TypeError(f"a street is a Street, not {given!r}")
    if not streets[0].hole or streets[0].draw:
        raise ValueError("the first street deals each player a card face down, and has no draw")

    held = board = thrown = 0
    hands, boards = [], [0]
    for street in streets:
        if not (street.hole or street.up or street.board or street.draw):
            raise ValueError(f"the street {street.name!r} deals nothing")
        thrown += held * street.draw + street.throw
        held += street.hole + street.up
        board += street.board
        if held > MOST_HELD:
            raise ValueError(f"a player can hold at most {MOST_HELD} cards, not {held}")
        if street.throw >= held:
            raise ValueError(f"the street {street.name!r} leaves a player no cards")
        hands += [held, held - street.throw]
        boards.append(board)
        held -= street.throw
    if board > MOST_ON_BOARD:
        raise ValueError(f"a board has at most {MOST_ON_BOARD} cards, not {board}")
    if thrown > MOST_THROWN:
        raise ValueError(f"a player can discard at most {MOST_THROWN} cards in all, not {thrown}")
    if thrown and sum([street.up for street in streets]):
        raise ValueError("a game that deals cards face up cannot have discards")
    return tuple(hands), (1, 0) if may_share(streets) else tuple(boards)


def may_share(streets: tuple[Street, ...]) -> bool:
    """Whether one card can stand in for everyone's last, as in stud."""
    for street in streets:
        if street.board or street.draw or street.throw:
            return False
    last = streets[len(streets) - 1]
    return len(streets) > 1 and last.hole + last.up == 1


def cards_needed(streets: tuple[Street, ...], players: int, boards: int) -> int:
    """The smallest pack that can serve this many players, however they play."""
    held = used = reserve = drawn = 0
    for number, street in enumerate(streets):
        each = street.hole + street.up
        if street.draw:
            # A reshuffle can serve any draw, so long as one whole hand is spare.
            reserve, drawn = max(reserve, 1 + held), drawn + 1 + players * held
        if each or street.board:
            # Nothing else is dealt from a reshuffled pack.
            used, reserve, drawn = used + drawn, 0, 0
        if number == len(streets) - 1 and may_share(streets):
            used += 1
        elif each:
            used += players * each + (number > 0)
        used += boards * (1 + street.board) * (street.board > 0)
        held += each - street.throw
    return used + reserve
