"""The mix of tables that a strategy for any table is trained at."""

import random
from collections.abc import Callable
from typing import Literal

from homegame.bots.games import BIG_BLIND
from homegame.rules import Draw, Hand, Holdem, Variant

SEATS = (2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6, 6, 7, 8, 9)
DEPTHS = (6, 10, 15, 25, 40, 60, 100, 100, 100, 100, 100, 100, 100, 150, 250)


def table_dealer(game: Variant) -> Callable[[int], Hand]:
    """A function from a seed to a hand: mostly of `game` itself, at times with house rules."""
    rng = random.Random(0)
    tables = [_table(game, rng) for _ in range(4093)]

    def deal(seed: int) -> Hand:
        variant, stacks, straddles, carried = tables[seed % len(tables)]
        return Hand(variant, stacks, seed >> 1, straddles=straddles, carried=carried)

    return deal


def _table(game: Variant, rng: random.Random) -> tuple[Variant, list[int], int, int]:
    seats, depth = rng.choice(SEATS), 100 if game.limit else rng.choice(DEPTHS)
    uneven = rng.random() < 0.3
    stacks = [BIG_BLIND * (rng.choice(DEPTHS) if uneven else depth) for _ in range(seats)]
    betting: Literal["limit", "no-limit"] = "limit" if game.limit else "no-limit"
    blinds, chance = (BIG_BLIND // 2, BIG_BLIND), rng.random()
    if game.has_draw:
        if chance < 0.3:
            return Draw(blinds=blinds, betting=betting), stacks, 0, 0
        return game, stacks, 0, seats * BIG_BLIND * (chance < 0.35)
    if chance < 0.1:
        return Holdem(blinds, betting, ante=BIG_BLIND // 8), stacks, 0, 0
    if chance < 0.11:
        return Holdem(blinds, betting, bomb_pot=2 * BIG_BLIND), stacks, 0, 0
    return game, stacks, int(chance < 0.16 and seats > 2), 0
