"""Deals that remember what the bots did, so that one more player costs little to try.

Each deal is a tree that branches at the challenger's turns. A branch is played on the engine the
first time that any player takes it with any hand. After that it is an entry in an array.
"""

import numpy as np

from benchmarks.bots.search.cards import DISCARDS
from benchmarks.bots.search.deals import DEALS, HANDS, STAGES, deals_for, weights
from benchmarks.bots.search.player import BETS, bet_for, situation_of
from homegame import Move
from homegame.bots.roster import summon

UNPLAYED = 0


class Rows:
    """An array that grows."""

    def __init__(self, dtype, *shape):
        self.all, self.used = np.zeros((256, *shape), dtype), 0

    def add(self, row=0):
        if self.used == len(self.all):
            self.all = np.concatenate([self.all, np.zeros_like(self.all)])
        self.all[self.used] = row
        self.used += 1
        return self.used - 1


class Forest:
    """A node above 0 is a turn of the challenger's, and one below 0 is the end of his hand."""

    def __init__(self, table, opponent, seed):
        self.table, self.rng = table, np.random.default_rng(seed)
        seeds = self.rng.integers(2**62, size=table.seats).tolist()
        self.bots = [summon(opponent, each) for each in seeds]
        self.rounds, self.roots, self.deals = 0, Rows(np.int32), []
        self.counts = Rows(np.int8, HANDS, len(DISCARDS))
        self.bands, self.row_of_bands = Rows(np.int32, HANDS), {}
        # By turn: the deal and the moves that led there; the situation and row of bands; children.
        self.lines, self.turns, self.children = [None], Rows(np.int32, 2), Rows(np.int32, len(BETS))
        self.winnings = Rows(np.float32, HANDS)
        for rows in self.turns, self.children, self.winnings:
            rows.add()

    def grow(self, rounds):
        """A round seats the challenger everywhere. Rounds are independent of each other."""
        for _ in range(self.rounds, rounds):
            self.rounds += 1
            for seat in range(self.table.seats):
                for deal in deals_for(self.table, seat, self.rng):
                    self.deals.append(deal)
                    if self.table.draws:
                        self.counts.add(deal.counts)
                    self.roots.add(self._play_on(len(self.deals) - 1, deal.hand_after([]), []))

    def results(self, player, rounds):
        """The player's bb/100 in each of the first rounds."""
        self.grow(rounds)
        table, size = player.table(), rounds * self.table.seats * DEALS
        ends = self.roots.all[:size].repeat(HANDS)
        going = np.flatnonzero(ends > 0)
        while len(going):
            turns, hands = ends[going], going % HANDS
            situations, rows = self.turns.all.take(turns, axis=0).T
            actions = table.take(situations + self.bands.all.take(rows * HANDS + hands))
            if self.table.draws:
                at = np.flatnonzero(actions >= len(BETS))
                actions[at] = self.counts.all.take(
                    going[at] * len(DISCARDS) + actions[at] - len(BETS)
                )
            branches = turns * len(BETS) + actions
            after = self.children.all.take(branches)
            if not after.all():
                for branch in np.unique(branches[after == UNPLAYED]).tolist():
                    self._branch(*divmod(branch, len(BETS)))
                after = self.children.all.take(branches)
            ends[going] = after
            going = going[after > 0]
        won = self.winnings.all.take(-ends.reshape(size, HANDS) * HANDS + np.arange(HANDS))
        by_deal = (won @ weights(HANDS)).reshape(rounds, self.table.seats, DEALS)
        return 100 * (by_deal @ weights(DEALS)).mean(axis=1)

    def _branch(self, turn, action):
        if self.children.all[turn, action] != UNPLAYED:
            return
        number, moves = self.lines[turn]
        deal = self.deals[number]
        hand = deal.hand_after(moves)
        view, alike = hand.view(deal.seat), [action]
        if view.drawing:
            move = Move("discard", cards=view.hole[:action])
        else:
            move = bet_for(view, action)
            alike = [other for other in range(len(BETS)) if bet_for(view, other) == move]
        hand.play(move)
        child = self._play_on(number, hand, [*moves, move])
        self.children.all[turn, alike] = child

    def _play_on(self, number, hand, moves):
        deal = self.deals[number]
        while (seat := hand.actor) is not None and deal.seat in hand.in_hand:
            view = hand.view(seat)
            if seat == deal.seat:
                self.lines.append((number, moves))
                self.children.add()
                return self.turns.add((situation_of(view), self._bands(number, deal.stage(view))))
            moves.append(self.bots[seat].act(view))
            hand.play(moves[-1])
        return -self.winnings.add(deal.winnings(hand))

    def _bands(self, number, stage):
        key = number * STAGES + stage
        if key not in self.row_of_bands:
            self.row_of_bands[key] = self.bands.add(self.deals[number].bands_at(stage))
        return self.row_of_bands[key]
