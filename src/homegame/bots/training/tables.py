"""The mix of tables that a strategy for any table is trained at."""

import random
from collections.abc import Callable

from homegame.bots.families import BIG_BLIND, Family
from homegame.rules import Hand, Variant

SEATS = (2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6, 6, 7, 8, 9)
DEPTHS = (6, 10, 15, 25, 40, 60, 100, 100, 100, 100, 100, 100, 100, 150, 250)


def table_dealer(family: Family) -> Callable[[int], Hand]:
    """A function from a seed to a hand: mostly of the family's game, at times with house rules."""
    rng = random.Random(0)
    tables = [_table(family, rng) for _ in range(4093)]

    def deal(seed: int) -> Hand:
        variant, stacks, straddles, carried = tables[seed % len(tables)]
        return Hand(variant, stacks, seed >> 1, straddles=straddles, carried=carried)

    return deal


def _table(family: Family, rng: random.Random) -> tuple[Variant, list[int], int, int]:
    seats, depth = rng.choice(SEATS), 100 if family.game.limit else rng.choice(DEPTHS)
    uneven = rng.random() < 0.3
    stacks = [BIG_BLIND * (rng.choice(DEPTHS) if uneven else depth) for _ in range(seats)]
    game, straddles, carried = family.house_rules(rng, seats)
    return game, stacks, straddles, carried
