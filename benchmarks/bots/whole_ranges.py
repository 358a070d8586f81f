"""What one hold'em player wins from another on the turn and river, with most of the luck taken out.

Both tell how they play every pair of cards (`chances`), so from a heads-up turn on, the expectation
is taken over both whole ranges and every move. What is left to chance is the way to the turn, a few
rivers for each line, and which rare lines are followed. Each is sampled without bias.
"""

import math
import random
from functools import lru_cache
from statistics import fmean, variance
from typing import NamedTuple

import numpy as np

from homegame import Hand, Holdem, equity
from homegame.bots.expert.ranges import as_hard
from homegame.bots.expert.sizes import TURN
from homegame.bots.families import BIG_BLIND
from homegame.bots.holdem.hands import HOLES, left_by
from homegame.bots.holdem.past import Made, Past
from homegame.bots.moves import FOLD
from homegame.solver.resolving import Subgame
from homegame.solver.sizes import read_sizes
from homegame.solver.tree import Betting

# A line is followed only now and then, and weighed to suit, if its chance times its growth of the
# pot is under this.
RARE = 0.03


class Estimate(NamedTuple):
    """In bb/100, with half the width of its 95% interval."""

    mean: float
    error: float

    @classmethod
    def of(cls, chips):
        scale = 100 / BIG_BLIND
        return cls(scale * fmean(chips), scale * 2 * math.sqrt(variance(chips) / len(chips)))

    def plus(self, other):
        return Estimate(self.mean + other.mean, math.hypot(self.error, other.error))

    def __str__(self):
        return f"{self.mean:+.1f} ± {self.error:.1f}"


def met(weights):
    """For each pair of cards, how much of this range it leaves."""
    with_card = np.bincount(HOLES.ravel(), weights.repeat(2), 52)
    return np.maximum(weights.sum() - with_card[HOLES].sum(axis=1) + weights, 0)


def beaten(board, weights):
    """For each pair of cards, how much of this range it ends up ahead of. A tie counts half."""
    if not weights.any():
        return weights
    checked = _checked_down(tuple(board))
    return checked.best_values(checked.start, 0, weights) * met(weights)


@lru_cache(16)
def _checked_down(board):
    no_bets = read_sizes([], "bet", len(board))
    # With no two weights alike, no suits are merged.
    ranges = [np.linspace(0.5, 1, len(HOLES))] * 2
    return Subgame(
        Betting(Holdem(min_bet=1), len(board), 1, 1, no_bets, no_bets), (), board, ranges
    )


def gain(past, players, ranges, seed, rivers):
    """The chips that the first of `players` wins from here, above what a check-down would give him.

    `players` and `ranges` are by seat, and `past` is at the start of a round.
    """
    hero, rival = players
    hand = past.hand()
    # Stacks begin equal, so what the others left in the pot is all that the two have not matched.
    dead = hand.pot - sum(past.stacks[seat] - hand.stacks[seat] for seat in players)

    def mass(ranges):
        return ranges[hero] @ met(ranges[rival])

    def checked_down(board, ranges, matched):
        ahead = ranges[hero] @ beaten(board, ranges[rival])
        return ahead * (2 * matched + dead) - mass(ranges) * matched

    def onward(past, ranges):
        hand, rng = past.hand(), random.Random(f"{seed} {past.board} {past.made}")
        followed = min(mass(ranges) / whole * hand.pot / pot / RARE, 1)
        if hand.actor is None or rng.random() >= followed:
            return 0
        ranges = ranges | {hero: ranges[hero] / followed}
        if hand.street + 2 == len(past.board):
            return decide(past, ranges)
        # Four of the 48 cards are in the players' hands.
        return fmean(deal(past, ranges, card) for card in cards) * 48 / 44

    def deal(past, ranges, card):
        ranges = {seat: weights * left_by([card]) for seat, weights in ranges.items()}
        return decide(past._replace(board=(*past.board, card)), ranges)

    def decide(past, ranges):
        hand = past.hand()
        seat, paid = hand.actor, [past.stacks[seat] - hand.stacks[seat] for seat in players]
        total = -checked_down(past.board, ranges, min(paid))
        moves, chances = players[seat].chances(hand.view(None))
        for move, column in zip(moves, chances.T, strict=True):
            after = ranges | {seat: ranges[seat] * column}
            if move == FOLD:
                total += mass(after) * (-min(paid) if seat == hero else min(paid) + dead)
            elif after[seat].any():
                made = *past.made, Made(hand.street, seat, move)
                total += checked_down(past.board, after, max(paid))
                total += onward(past._replace(made=made), after)
        return total

    ranges = {seat: weights * left_by(past.board) for seat, weights in ranges.items()}
    cards = random.Random(seed).sample(sorted({*range(52)} - {*past.board}), rivers)
    whole, pot = mass(ranges), hand.pot
    return decide(past, ranges) / whole


def to_the_turn(bots, game, stack, seed):
    hand = Hand(game, [stack * BIG_BLIND] * len(bots), seed)
    while hand.actor is not None and hand.street < TURN:
        hand.play(bots[hand.actor].act(hand.view(hand.actor)))
    return hand


def is_heads_up(hand):
    return hand.actor is not None and len(hand.in_hand) == 2


def by_pot(hands, count, deals, worth):
    """The sum of `worth(nth hand, draw)` for each deal, from `count` draws that favour big pots."""
    pots = np.cumsum([hand.pot for hand in hands])
    drawn = np.searchsorted(pots, (np.arange(count) + 0.5) / count * pots[-1]).tolist()
    scale = pots[-1] / deals
    return Estimate.of(
        [worth(nth, draw) / hands[nth].pot * scale for draw, nth in enumerate(drawn)]
    )


def edge(bot, hard, game, *, seats=2, stack=100, deals, turns, seed):
    """What `bot`, which is `hard` until the turn, gains over `hard` in heads-up turns."""
    hands = [to_the_turn([hard] * seats, game, stack, seed + deal) for deal in range(deals)]
    hands = [hand for hand in hands if is_heads_up(hand)]

    def worth(nth, draw):
        past = Past.of(hands[nth].view(None))
        hero, rival = pair = hands[nth].in_hand[:: 1 if draw % 2 else -1]
        ranges = {seat: as_hard(past, seat)[0] for seat in pair}
        new, old = (gain(past, {hero: one, rival: hard}, ranges, draw, 2) for one in (bot, hard))
        return (new - old) * 2 / seats

    return by_pot(hands, turns, deals, worth)


def taken_by(caller, bot, game, *, stack=100, deals, turns, seed):
    """What `caller`, which only calls until the turn, wins from `bot`, which is `hard` so far."""
    hands, seats, chips = [], [], []
    for deal in range(deals):
        seat = deal % 2
        hand = to_the_turn([bot, caller] if seat else [caller, bot], game, stack, seed + deal)
        if is_heads_up(hand):
            hands.append(hand)
            seats.append(seat)
            share = equity([hand.view(each).hole for each in range(2)], hand.board).shares[seat]
            chips.append((share - 0.5) * hand.pot)
        else:
            chips.append(hand.payoffs[seat])

    def worth(nth, draw):
        past, seat = Past.of(hands[nth].view(None)), seats[nth]
        ranges = {seat: np.ones(len(HOLES)), 1 - seat: as_hard(past, 1 - seat)[0]}
        return gain(past, {seat: caller, 1 - seat: bot}, ranges, draw, 1)

    return Estimate.of(chips).plus(by_pot(hands, turns, deals, worth))
