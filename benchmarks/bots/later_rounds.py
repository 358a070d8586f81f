"""Fits the terms in bots/holdem/later.py to heads-up pots of `hard`'s own play.

A sample is a kind of hand as a round ends, and what the next round's solution gives it beyond its
equity. That solution uses the present terms, so each fit improves on the last.
"""

import random

import numpy as np

from homegame import Hand
from homegame.bots.families import BIG_BLIND, FAMILIES
from homegame.bots.holdem.following import spot_of
from homegame.bots.holdem.later import how_much

TABLES = {
    "nlhe": [(2, 12), (2, 30), (2, 100), (6, 25), (6, 50), (6, 100), (6, 100), (6, 400)],
    "lhe": [(2, 100), (6, 100), (6, 100)],
}
HANDS = 1500


def worths(spot):
    """By seat and kind: the share of the pot that the solution of a new round expects."""
    (solution, _), (first, second) = spot.solved, spot.line.hand.in_hand
    tree, shares = solution.tree, spot.kinds.weigh(spot.ranges[first])
    played = solution.chances * solution.values

    def at(node):
        return played[tree.first[node] :][: tree.width[node]].sum(axis=0)

    replies = sum(shares @ solution.chances[n] * at(n) for n in range(1, 1 + tree.width[0]))
    return {first: at(0) + tree.paid[0, first], second: replies + tree.paid[0, second]}


def samples(before, after):
    """Rows of the seven terms, the gain and the weight."""
    hand, kinds, worth = after.line.hand, before.kinds, worths(after)
    left = min(hand.stacks[seat] for seat in hand.in_hand)
    if hand.game.limit:
        left = min(left, 2 * (4 - hand.street) * hand.game.big_bet)
    scale = how_much(hand.street - 1, np.array(left / hand.pot))
    for seat, rival in hand.in_hand, hand.in_hand[::-1]:
        mine, theirs = after.ranges[seat], after.ranges[rival]
        held, against = kinds.weigh(mine), kinds.weigh(theirs)
        s = against @ kinds.wins / (1 if kinds.fits is None else against @ kinds.fits)
        gains = (worth[seat] - after.kinds.weigh(theirs) @ after.kinds.wins)[after.kinds.of]
        gain = np.bincount(kinds.of, mine * gains, len(s)) / (held * mine.sum() + 1e-30)
        terms = [s**0, s, s**2, s**4, kinds.polar * s * (1 - s**2)]
        terms += [np.sign(seat - rival) * s * (1 - s), (held @ s - 0.5) * (1 - 2 * s)]
        yield np.column_stack([*(scale * term for term in terms), gain, held**0.4])


def fit(game, rng):
    rows = [[], [], []]
    for seed in range(HANDS):
        seats, depth = rng.choice(TABLES[game])
        hand = Hand(FAMILIES[game].game, [depth * BIG_BLIND] * seats, seed)
        while hand.actor is not None and hand.street < 3:
            spot, street = spot_of(hand.view(None)), hand.street
            often = spot.kinds.weigh(spot.ranges[hand.actor]) @ spot.chances + 1e-9
            often[0] *= len(hand.in_hand) > 2 or not hand.to_call  # every hand is to go on
            hand.play(rng.choices(spot.moves, often)[0])
            if hand.actor is not None and hand.street > street and len(hand.in_hand) == 2:
                rows[street] += samples(spot, spot_of(hand.view(None)))
    for street in map(np.vstack, rows):
        weighted = street[:, :-1] * street[:, -1:]
        terms = np.linalg.lstsq(weighted[:, :-1], weighted[:, -1])[0]
        print(game, tuple(terms.round(2).tolist()))


if __name__ == "__main__":
    for name in TABLES:
        fit(name, random.Random(0))
