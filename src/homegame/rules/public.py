# cython: auto_pickle=True
"""What anyone may read from a hand, and one seat's view of it."""

from __future__ import annotations

import cython

from homegame.rules.betting import WHY_NO_RAISE

if not cython.compiled:
    from typing import Any

    from homegame.rules.betting import may_fold
    from homegame.rules.hand import Hand
    from homegame.rules.log import read_log
    from homegame.rules.moves import LegalMoves
    from homegame.rules.pots import in_the_middle, read_pots
    from homegame.rules.records import Event, Pot
    from homegame.rules.state import (
        BETTING,
        DRAWING,
        OVER,
        UNKNOWN,
        PublicState,
        copy_cards,
        seat_list,
    )

PHASES = ("over", "dealing", "betting", "drawing", "running", "showdown")


def discards_of(thrown: list[int], count: int) -> list[Any]:
    """A discard is kept as its card, plus 64 times its place among those dealt to the seat."""
    return [None if thrown[nth] & 63 == UNKNOWN else thrown[nth] & 63 for nth in range(count)]


def in_dealt_order(held: list[Any], thrown: list[int], count: int) -> list[Any]:
    places = [thrown[nth] >> 6 for nth in range(count)]
    for place, card in sorted(zip(places, discards_of(thrown, count), strict=True)):
        held.insert(place, card)
    return held


def moves_of(state: Public, hole: list[int] | None) -> LegalMoves:
    from homegame.rules.moves import LegalMoves

    return LegalMoves(state, hole)


def by_seat(state: PublicState, amounts: list[int], less: Any) -> list[int]:
    values: list[Any] = [None] * state.players
    for seat in range(state.players):
        values[seat] = amounts[seat] - less[seat] if less else amounts[seat]
    return values


class Public(PublicState):
    """The properties that `Hand` and `View` share. Lists by seat start left of the button."""

    @property
    def phase(self) -> str:
        """One of "betting", "drawing", "running" (once or twice) and "over".

        A manual hand also waits in "dealing" and "showdown".
        """
        return PHASES[self.stage]

    @property
    def drawing(self) -> bool:
        """Whether the actor is to discard: any cards for new ones, or exactly `to_throw`."""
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
    def brings_in(self) -> bool:
        """Whether the actor must post the bring-in, as a call, or complete it, as a raise."""
        return self.bringing_in

    @property
    def completes(self) -> bool:
        """Whether a raise would complete the bring-in, and so be the round's first bet."""
        return self.completing

    @property
    def can_fold(self) -> bool:
        return self.stage == BETTING and may_fold(self)

    @property
    def stacks(self) -> list[int]:
        return by_seat(self, self.stack, cython.NULL)

    @property
    def starting_stacks(self) -> list[int]:
        return by_seat(self, self.start, cython.NULL)

    @property
    def payoffs(self) -> list[int]:
        """Each stack now, less what it started with."""
        return by_seat(self, self.stack, self.start)

    @property
    def bets(self) -> list[int]:
        """What each seat has put in during this round."""
        return by_seat(self, self.bet, cython.NULL)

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
        return seat_list(self.all_in_seats)

    @property
    def board(self) -> list[int]:
        return copy_cards(self.community[0], self.community_size[0])

    @property
    def boards(self) -> list[list[int]]:
        """One board, or two where the game has two or the hand was run twice."""
        return [
            copy_cards(self.community[run], self.community_size[run]) for run in range(self.runs)
        ]

    @property
    def shown(self) -> list[list[int]]:
        """Each seat's cards that are face up: dealt so, or shown."""
        return [
            copy_cards(self.face_up[seat], self.face_up_size[seat]) for seat in range(self.players)
        ]

    @property
    def hand_sizes(self) -> list[int]:
        """How many cards each seat holds, or held when it folded."""
        return [self.held_size[seat] for seat in range(self.players)]

    @property
    def drawn(self) -> list[int | None]:
        """How many cards each seat exchanged in the latest draw, or None before its turn."""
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
    number: int  # the seat, for C
    held: list[int]
    thrown: list[int]

    @property
    def hole(self) -> list[int]:
        """The cards that the seat holds, in the order that it got them."""
        return copy_cards(self.held, 0 if self.seat is None else self.held_size[self.number])

    @property
    def discards(self) -> list[int]:
        return discards_of(self.thrown, 0 if self.seat is None else self.thrown_size[self.number])

    @property
    def dealt(self) -> list[int]:
        """Every card that the seat was given, kept or not, in that order."""
        return in_dealt_order(self.hole, self.thrown, len(self.discards))

    @property
    def legal_moves(self) -> LegalMoves:
        """What this seat may do: nothing, unless it is its turn."""
        is_actor = self.seat is not None and self.seat == self.actor
        return moves_of(self, self.hole if is_actor else None)

    def resample(self, seed: int | None = None) -> Hand:
        """A hand that looks just like this from here, with all that is hidden dealt anew."""
        from homegame.rules.resampling import resample

        return resample(self, seed)

    def __eq__(self, other: object) -> bool:
        return type(other) is View and other.__reduce__() == self.__reduce__()
