"""The mix of tables that draw is trained at."""

import random
from typing import Literal

from homegame.bots.families import BIG_BLIND
from homegame.bots.five_card.betting import Betting
from homegame.bots.five_card.past import past_of
from homegame.rules import Draw, Hand, Variant

SEATS = (2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 6, 6, 7, 8, 9, 9)
DEPTHS = (3, 4, 5, 5, 6, 7, 8, 10, 12, 15, 17, 20, 25, 30, 40, 50, 70, 100, 100, 100, 150, 200)


def tables_for(game: Variant, count: int = 8192) -> list[Betting]:
    rng = random.Random(0)
    betting: Literal["limit", "no-limit"] = "limit" if game.limit else "no-limit"
    blinds = Draw(None, betting, (BIG_BLIND // 2, BIG_BLIND))
    both = Draw(BIG_BLIND // 5, betting, blinds.blinds)
    tables = []
    for _ in range(count):
        rules = rng.choices([game, blinds, both], [65, 31, 4])[0]
        seats, uneven = rng.choice(SEATS), rng.random() < 0.2
        depth = 100 if game.limit and rng.random() < 0.6 else rng.choice(DEPTHS)
        stacks = [BIG_BLIND * (rng.choice(DEPTHS) if uneven else depth) for _ in range(seats)]
        carried = rng.choice([1, 1, 2]) * seats * BIG_BLIND * (rng.random() < 0.06)
        tables.append(past_of(Hand(rules, stacks, 0, carried=carried)).now())
    return tables
