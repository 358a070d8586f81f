"""Where each thing lies in an observation, and how many actions there are.

It all follows from the game. docs/bots.md lays out both.
"""

from __future__ import annotations

import cython

from homegame.bots.games import check_table

if not cython.compiled:
    from homegame.deck.capacities import FULL_PACK
    from homegame.rules.street import may_share
    from homegame.rules.variant import Variant

    FOLD, CALL, LEAST, HALF_POT, POT, ALL_IN, DISCARD = range(7)
    STILL_IN, STACK, PUT_IN = range(3)  # in a seat's part

FEWEST_STREETS = 4


class Layout:
    """The names of an observation's parts are the places where they start."""

    game: Variant
    unit: int
    stacks: list[int]
    scale: float
    drew_on: list[int]  # by street: where in a seat's part its draw is told

    def __init__(self, game: str | Variant, seats: int, stack: int) -> None:
        if self.game is not None:
            raise TypeError("a layout cannot be changed once it is made")
        rules, self.unit = check_table(game, seats, stack)
        self.stacks = [int(stack) * self.unit] * seats
        self.scale = 1.0 / self.stacks[0]
        self.lay_out(rules)

    def lay_out(self, rules: Variant) -> None:
        self.streets = max(len(rules.streets), FEWEST_STREETS)
        self.raised_last = PUT_IN + self.streets
        draws = throws = shows = 0
        for number, street in enumerate(rules.streets):
            self.drew_on[number] = self.raised_last + 1 + draws
            draws, throws, shows = draws + street.draw, throws + street.throw, shows + street.up
        self.boards = rules.boards if rules.board_cards or may_share(rules.streets) else 0
        self.shows_cards = shows > 0
        self.actions = DISCARD + (1 << rules.most_held if draws or throws else 0)
        self.per_card_drawn = 1.0 / (1 + rules.most_held)

        self.discards = FULL_PACK * (1 + self.boards)
        self.up_cards = self.discards + FULL_PACK * (draws + throws > 0)
        self.street = self.up_cards + FULL_PACK * len(self.stacks) * self.shows_cards
        self.raises = self.street + self.streets
        self.turn = self.raises + self.streets
        self.first_seat = self.turn + 4
        self.per_seat = self.raised_last + 1 + max(draws, 1)
        self.forced = self.first_seat + self.per_seat * len(self.stacks)
        self.features = self.forced + (throws > 0 or rules.bring_in > 0)
        self.game = rules
