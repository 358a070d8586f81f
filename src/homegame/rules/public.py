# cython: auto_pickle=True
"""What anyone may read from a hand, and one seat's view of it."""

from __future__ import annotations

import cython

from homegame.rules.betting import WHY_NO_RAISE

if not cython.compiled:
    from typing import Any

    from homegame.rules.betting import may_fold
    from homegame.rules.felt import BETTING, DRAWING, NOBODY, OVER, UNKNOWN, Felt, seat_list
    from homegame.rules.log import read_log
    from homegame.rules.pots import in_the_middle, read_pots
    from homegame.rules.records import Event, Pot

PHASES = ("over", "dealing", "betting", "drawing", "running", "showdown")


def card_list(cards: list[int], first: int, count: int) -> list[Any]:
    """Cards for a caller. Only a manual hand can hold an unknown one, which is None."""
    return [
        None if cards[index] == UNKNOWN else cards[index] for index in range(first, first + count)
    ]


def by_seat(felt: Felt, amounts: list[int]) -> list[int]:
    return [amounts[seat] for seat in range(felt.players)]


class Public(Felt):
    """The properties that `Hand` and `View` share. Lists by seat start left of the button."""

    @property
    def actor(self) -> int | None:
        """The seat whose turn it is, or None once the hand is over."""
        return None if self.turn == NOBODY else self.turn

    @property
    def phase(self) -> str:
        """One of "betting", "drawing", "running" (once or twice) and "over".

        A manual hand also waits in "dealing" and "showdown".
        """
        return PHASES[self.stage]

    @property
    def drawing(self) -> bool:
        """Whether the actor is to discard rather than bet."""
        return self.stage == DRAWING

    @property
    def to_call(self) -> int:
        """What a call would cost the actor, at most his stack. At 0 he may check."""
        return self.call

    @property
    def min_raise_to(self) -> int | None:
        """The least total for the round that the actor may bet or raise to, if he may."""
        return None if self.no_raise else self.least

    @property
    def max_raise_to(self) -> int | None:
        return None if self.no_raise else self.most

    @property
    def why_no_raise(self) -> str | None:
        """Why the actor in a betting round may not raise, in the words of the refusal."""
        return WHY_NO_RAISE.get(self.no_raise)

    @property
    def capped(self) -> bool:
        """Whether this limit round has had its last raise."""
        return self.stage == BETTING and self.bets_left == 0

    @property
    def can_fold(self) -> bool:
        return self.stage == BETTING and may_fold(self)

    @property
    def stacks(self) -> list[int]:
        return by_seat(self, self.stack)

    @property
    def starting_stacks(self) -> list[int]:
        return by_seat(self, self.start)

    @property
    def payoffs(self) -> list[int]:
        """Each stack now, less what it started with."""
        return [self.stack[seat] - self.start[seat] for seat in range(self.players)]

    @property
    def bets(self) -> list[int]:
        """What each seat has put in during this round."""
        return by_seat(self, self.bet)

    @property
    def pot(self) -> int:
        """All the chips in the middle, this round's bets included. 0 once the hand is over."""
        return 0 if self.stage == OVER else in_the_middle(self)

    @property
    def pots(self) -> list[Pot]:
        """The main pot and then the side pots, without this round's bets."""
        return read_pots(self)

    @property
    def in_hand(self) -> tuple[int, ...]:
        """The seats that have not folded."""
        return seat_list(self.live)

    @property
    def all_in(self) -> tuple[int, ...]:
        return seat_list(self.spent)

    @property
    def board(self) -> list[int]:
        return card_list(self.community, 0, self.community_size[0])

    @property
    def boards(self) -> list[list[int]]:
        """One board, or two where the hand was run twice."""
        return [
            card_list(self.community, 5 * run, self.community_size[run]) for run in range(self.runs)
        ]

    @property
    def shown(self) -> list[list[int]]:
        """The cards that each seat has turned face up."""
        return [
            card_list(self.face_up, 5 * seat, self.face_up_size[seat])
            for seat in range(self.players)
        ]

    @property
    def drawn(self) -> list[int | None]:
        """How many cards each seat exchanged, or None before its draw."""
        return [self.drew[seat] - 1 if self.drew[seat] else None for seat in range(self.players)]

    @property
    def log(self) -> list[Event]:
        return read_log(self)

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} {self.phase}, actor={self.actor}, pot={self.pot}, "
            f"stacks={self.stacks}>"
        )


class View(Public):
    """What one seat may see at one moment. It holds no other seat's cards, and never changes."""

    seat: int | None
    held: list[int]
    held_size: int
    thrown: list[int]
    thrown_size: int

    @property
    def hole(self) -> list[int]:
        return card_list(self.held, 0, self.held_size)

    @property
    def discards(self) -> list[int]:
        return card_list(self.thrown, 0, self.thrown_size)

    def __eq__(self, other: object) -> bool:
        return type(other) is View and other.__reduce__() == self.__reduce__()
