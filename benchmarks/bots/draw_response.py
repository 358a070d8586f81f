"""What a player who knows `hard`'s strategy wins from it in heads-up no-limit draw.

It is counted exactly in the game of grades, which has no card removal.
"""

import numpy as np

from homegame import Hand
from homegame.bots.families import BIG_BLIND
from homegame.bots.five_card.affording import equities
from homegame.bots.five_card.betting import OVER, SECOND_ROUND, THE_DRAW
from homegame.bots.five_card.following import place_of
from homegame.bots.five_card.grades import DRAW_COUNTS, GRADES, odds
from homegame.bots.five_card.past import CALLS, FOLDS, DrawStep, past_of
from homegame.bots.five_card.policy import policy_at
from homegame.bots.five_card.solving import after
from homegame.bots.plans import TRAINED_GAMES
from homegame.bots.strategy import SHIPPED
from homegame.bots.trained import book_of

# None of these is a size of `hard`'s.
BETS, RAISES = (0.33, 1, 2), (0.67,)
# A line that `hard` takes less often than this is played like its others.
SELDOM = 3e-4


def best_response(stack, bets=BETS):
    """In antes per 100 hands."""
    past = past_of(Hand(TRAINED_GAMES["draw"], [stack * BIG_BLIND] * 2, 0))
    dealt = odds().dealt.astype(float)
    won = sum(dealt @ values(past, past.now(), seat, dealt, bets) for seat in (0, 1))
    return 100 * won / 2 / BIG_BLIND


def values(past, now, own, reach, bets):
    """What each of the responder's grades wins, times `hard`'s chance of coming this way."""
    if now.stage == OVER:
        alone = (now.live == 1 << own) * reach.sum()
        share = equities(SECOND_ROUND) @ reach if now.live.bit_count() == 2 else alone
        return np.broadcast_to(min(now.paid[:2]) * (2 * share - reach.sum()), GRADES)
    past = past._replace(seat=now.turn, stage=now.stage)

    def then(move, reach):
        longer = past._replace(steps=(*past.steps, DrawStep(now.turn, now.stage, move)))
        return values(longer, after(now, move), own, reach, bets)

    if now.turn == own and now.stage == THE_DRAW:
        return np.max([odds().after[n] @ then(n, reach) for n in range(DRAW_COUNTS)], axis=0)
    if now.turn == own:
        return np.max([then(move, reach) for move in moves_at(now, bets)], axis=0)
    book = book_of(SHIPPED, "draw")
    place = place_of(book, past, now.turn)
    total, followed = np.zeros(GRADES), 0
    for move, chances in zip(*(place.policy() if place else policy_at(book, past)), strict=True):
        held = reach * chances
        if held.sum() > min(SELDOM, reach.sum() / 20):
            followed += held.sum()
            total += then(move, held @ odds().after[move] if now.stage == THE_DRAW else held)
    return total * reach.sum() / followed


def moves_at(now, bets):
    sizes = () if not now.room() or now.raises > 1 else RAISES if now.raises else bets
    adds = {min(max(int(size * now.pot_after_call()), now.step), now.room()) for size in sizes}
    return [FOLDS] * bool(now.to_call()) + [CALLS] + [now.price + add for add in adds]
