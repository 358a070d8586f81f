"""Deals in which one seat, the challenger's, holds many hands at once.

The bots cannot see his cards, so what they do is the same for all of them. Strong hands decide
the big pots. They are dealt more often, to him and to the bots, and weigh that much less.
"""

from dataclasses import dataclass

import numpy as np

from benchmarks.bots.search.cards import (
    DEALT_TOP,
    DrawHands,
    band_of,
    holdem_bands,
    holes_without,
    top_as_dealt,
    with_board,
)
from homegame import Hand, Variant, evaluate, evaluate_many
from homegame.bots.families import BIG_BLIND

HANDS = 32  # that the challenger holds in a deal
DEALS = 12  # for each of his seats in a round
RUN_OUTS = 24
# A hand's bands: by street in hold'em; in draw, as dealt and after drawing 0 to 4 cards.
STAGES = 6


@dataclass(frozen=True)
class Table:
    game: Variant
    seats: int
    stack: int
    carried: int = 0
    """Both in big blinds, or without blinds in least bets."""

    @property
    def draws(self):
        return self.game.hole_cards == 5


def weights(count):
    return np.diff(np.linspace(0, 1, count + 1) ** 2)


def spread(size, shape, rng):
    """Places in a list that runs best first: one from each stretch as long as its weight."""
    lengths = weights(shape[-1])
    places = lengths.cumsum() - lengths * rng.random(shape)
    return np.minimum((size * places).astype(int), size - 1)


def shuffles(count, rng):
    return rng.random((count, 52), np.float32).argsort().astype(np.uint8)


def deals_for(table, seat, rng):
    """`DEALS` of them, which count by `weights`."""
    packs, size = shuffles(20 * DEALS, rng), table.game.hole_cards
    holes = packs[:, : size * table.seats].reshape(-1, size, table.seats).transpose(0, 2, 1)
    best_rival = top_as_dealt(np.delete(holes, seat, axis=1)).min(axis=1)
    packs = packs[best_rival.argsort(kind="stable")[spread(len(packs), [DEALS], rng)]]
    if not table.draws:
        return [HoldemDeal(table, seat, pack, rng) for pack in packs]

    own = shuffles(2 * DEALS * HANDS, rng)
    order = top_as_dealt(own[:, :5]).argsort(kind="stable")
    own = own[order[spread(len(own), [DEALS, HANDS], rng)].ravel()]
    hands = DrawHands(own[:, :5])
    scores = np.stack([evaluate_many(hands.after(count, own[:, 5:])) for count in range(5)])
    bands = np.vstack([hands.bands, band_of(DEALT_TOP[scores])])
    parts = np.split(scores, DEALS, 1), np.split(bands, DEALS, 1), np.split(hands.counts, DEALS)
    return [DrawDeal(table, seat, rng, *each) for each in zip(packs, *parts, strict=True)]


class Deal:
    def __init__(self, table, seat, pack, rng):
        self.table, self.seat, self.pack, self.rng = table, seat, pack.tolist(), rng
        self.seed = int(rng.integers(2**62))

    def hand_after(self, moves):
        table = self.table
        stacks, carried = [table.stack * BIG_BLIND] * table.seats, table.carried * BIG_BLIND
        hand = Hand(table.game, stacks, self.seed, deck=self.pack, carried=carried)
        for move in moves:
            hand.play(move)
        return hand

    def winnings(self, hand):
        """What each of the challenger's hands wins, over his fair share of a carried pot."""
        won = hand.payoffs[self.seat] - self.table.carried * BIG_BLIND / self.table.seats
        if self.seat in hand.in_hand and len(hand.in_hand) > 1:
            bet_last = max(e.street for e in hand.log if e.kind in ("check", "call", "fold"))
            own, theirs, chances = self.showdowns(hand, bet_last)
            for pot in hand.pots:
                rivals = np.array([theirs[seat] for seat in pot.claimants if seat != self.seat])
                if self.seat in pot.claimants and len(rivals):
                    best = rivals.max(axis=0)
                    shares = (own > best) + (own == best) / (1 + (rivals == best).sum(axis=0))
                    won -= sum(win.amount for win in pot.wins if win.seat == self.seat)
                    won += pot.amount * (shares * chances).sum(axis=1)
        return won / BIG_BLIND

    def rivals(self, hand):
        return [seat for seat in hand.in_hand if seat != self.seat]


class HoldemDeal(Deal):
    """The challenger's hands are among the cards that neither the bots nor the board have."""

    def __init__(self, table, seat, pack, rng):
        super().__init__(table, seat, pack, rng)
        dealt = 2 * table.seats
        self.taken = [card for at, card in enumerate(self.pack[:dealt]) if at % table.seats != seat]
        self.board = [self.pack[dealt + at] for at in (1, 2, 3, 5, 7)]
        holes = holes_without(self.taken + self.board)
        self.holes = holes[spread(len(holes), [HANDS], rng)]
        self.known = {}

    def stage(self, view):
        return view.street

    def bands_at(self, stage):
        return holdem_bands(self.holes, self.board[: stage + 2] if stage else [])

    def showdowns(self, hand, street):
        """Strengths by `[hand, board]`, each rival's by board, and the chance of each pairing."""
        if street not in self.known:
            self.known[street] = self.run_out(self.board[: street + 2] if street else [])
        boards, own, chances = self.known[street]
        theirs = {
            seat: evaluate_many(with_board(boards, hand.hole(seat))) for seat in self.rivals(hand)
        }
        return own, theirs, chances

    def run_out(self, shown):
        """The real board fits every hand. Of the others, each hand counts those that fit it."""
        boards = np.tile(np.array(self.board, np.uint8), (RUN_OUTS if len(shown) < 5 else 1, 1))
        keys = self.rng.random((len(boards) - 1, 52))
        keys[:, self.taken + shown] = 2
        boards[1:, len(shown) :] = keys.argsort()[:, : 5 - len(shown)]
        masks = [(1 << cards.astype(np.int64)).sum(axis=1) for cards in (self.holes, boards)]
        fits = masks[0][:, None] & masks[1] == 0
        holes, runs = fits.nonzero()
        own = np.zeros(fits.shape, np.int16)
        own[fits] = evaluate_many(np.hstack([self.holes[holes], boards[runs]]))
        return boards, own, fits / fits.sum(axis=1, keepdims=True)


class DrawDeal(Deal):
    """A full table leaves too few cards for many hands, so the challenger has a pack to himself."""

    def __init__(self, table, seat, rng, pack, scores, bands, counts):
        super().__init__(table, seat, pack, rng)
        self.scores, self.bands, self.counts = scores, bands, counts

    def stage(self, view):
        count = view.drawn[self.seat]
        return 0 if count is None else 1 + count

    def bands_at(self, stage):
        return self.bands[stage]

    def showdowns(self, hand, street):
        drawn, rivals = hand.drawn, self.rivals(hand)
        own = self.scores[drawn[self.seat]][:, None]
        if street:
            return own, {seat: [evaluate(hand.hole(seat))] for seat in rivals}, 1
        keys, theirs, used = self.rng.random((RUN_OUTS, 52)), {}, 0
        dealt = self.pack[: 5 * hand.players]
        keys[:, [card for seat in rivals for card in dealt[seat :: hand.players]]] = 2
        packs = keys.argsort().astype(np.uint8)
        for seat in rivals:
            new = packs[:, used : used + drawn[seat]]
            if used + drawn[seat] > 52 - 5 * len(rivals):
                return self.showdowns(hand, 1)
            theirs[seat] = evaluate_many(with_board(new, hand.hole(seat)[: 5 - drawn[seat]]))
            used += drawn[seat]
        return own, theirs, 1 / RUN_OUTS
