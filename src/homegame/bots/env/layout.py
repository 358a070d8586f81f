"""Where each thing lies in an observation, and how many actions there are.

It all follows from the game and the bet sizes. docs/agents.md lays out both.
"""

from __future__ import annotations

import cython

from homegame.bots.games import check_table

if not cython.compiled:
    from collections.abc import Sequence

    from homegame.deck.capacities import FULL_PACK
    from homegame.rules.street import may_share
    from homegame.rules.variant import Variant

    FOLD, CALL, LEAST, SIZED = range(4)
    MOST_SIZES = 12
    STILL_IN, STACK, PUT_IN = range(3)  # in a seat's part

FEWEST_STREETS = 4


class Layout:
    """The names of an observation's parts are the places where they start."""

    game: Variant
    seats: int
    unit: int
    sizes: list[float]  # by action
    scale: float
    drew_on: list[int]  # by street: where in a seat's part its draw is told

    def __init__(self, game: str | Variant, seats: int, stack: int, sizes: Sequence[float]) -> None:
        if self.game is not None:
            raise TypeError("a layout cannot be changed once it is made")
        rules, self.unit = check_table(game, seats, stack)
        self.seats, self.scale = seats, 1.0 / (int(stack) * self.unit)
        self.number_actions(list(sizes))
        self.lay_out(rules)

    def number_actions(self, sizes: list[float]) -> None:
        if len(sizes) > MOST_SIZES:
            raise ValueError(f"there can be up to {MOST_SIZES} bet sizes, not {len(sizes)}")
        self.all_in = self.whole_pot = SIZED + len(sizes)
        self.discard = self.all_in + 1
        for action in range(self.all_in - 1, SIZED - 1, -1):
            self.sizes[action] = sizes[action - SIZED]
            if self.sizes[action] >= 1:
                self.whole_pot = action

    def lay_out(self, rules: Variant) -> None:
        self.streets = max(len(rules.streets), FEWEST_STREETS)
        self.raised_last = PUT_IN + self.streets
        draws = throws = shows = 0
        for number, street in enumerate(rules.streets):
            self.drew_on[number] = self.raised_last + 1 + draws
            draws, throws, shows = draws + street.draw, throws + street.throw, shows + street.up
        self.boards = rules.boards if rules.board_cards or may_share(rules.streets) else 0
        self.shows_cards = shows > 0
        self.actions = self.discard + (1 << rules.most_held if draws or throws else 0)
        self.per_card_drawn = 1.0 / (1 + rules.most_held)

        self.discards = FULL_PACK * (1 + self.boards)
        self.up_cards = self.discards + FULL_PACK * (draws + throws > 0)
        self.street = self.up_cards + FULL_PACK * self.seats * self.shows_cards
        self.raises = self.street + self.streets
        self.turn = self.raises + self.streets
        self.first_seat = self.turn + 4
        self.per_seat = self.raised_last + 1 + max(draws, 1)
        self.forced = self.first_seat + self.per_seat * self.seats
        self.features = self.forced + (throws > 0 or rules.bring_in > 0)
        self.game = rules
