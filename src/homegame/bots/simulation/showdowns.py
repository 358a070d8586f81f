"""Imagined showdowns, and the actor's share of their pots."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.bots.simulation.rivals import MOST_SHARES, Rivals
    from homegame.deck.capacities import MOST_HELD
    from homegame.deck.frozen import whole_number
    from homegame.rules.state import DRAWING, count_of

    MOST_CHOICES = MOST_DEALT = 0  # the figures are in the .pxd

MOST_TRIALS = 10**6


class Showdowns(Rivals):
    best: list[int]  # the rivals' best strength for each half of each board
    tied: list[int]  # and how many of them have it

    def share(self, trials: int) -> float:
        """The actor's mean share of the pot, if nobody folds who is supposed to stay."""
        if not cython.compiled:
            hand = [0] * MOST_HELD
        count, total = self.begin(trials), 0.0
        for _ in range(count):
            free = self.play_rivals()
            held = self.play_out(hand, self.own_hand(hand), self.next_step(self.view.turn), free)
            total += self.share_of(hand, held)
        return total / count

    def shares_after(self, choices: list[int], trials: int) -> list[float]:
        """The same after each choice of discards, which has a bit for each place in the hand.

        Every choice meets the same rivals and draws the same cards, so that luck favours none.
        """
        if not cython.compiled:
            hand, thrown, totals = [0] * MOST_HELD, [0] * MOST_CHOICES, [0.0] * MOST_CHOICES
        count, view = self.begin(trials), self.view
        if view.stage != DRAWING:
            raise ValueError("it is not time to discard")
        size, given = view.held_size[view.turn], tuple(choices)
        for nth in range(whole_number(len(given), "the number of choices", 1, MOST_CHOICES)):
            thrown[nth], totals[nth] = whole_number(given[nth], "a choice", 0, (1 << size) - 1), 0
            if view.to_throw and count_of(thrown[nth]) != view.to_throw:
                raise ValueError(f"a choice must throw exactly {view.to_throw}")

        for _ in range(count):
            left = self.play_rivals()
            luck = self.rng
            for nth in range(len(given)):
                self.rng, free, held = luck, left, 0
                for at in range(size):
                    hand[held] = view.held[at]
                    held += not thrown[nth] >> at & 1
                if view.exchanging:
                    self.deal(hand, held, size, cython.address(free))
                    held = size
                held = self.play_out(hand, held, self.next_step(view.turn) + 1, free)
                totals[nth] += self.share_of(hand, held)
            self.rng = luck + 1  # a step of one starts another stream
        return [totals[nth] / count for nth in range(len(given))]

    def begin(self, trials: int) -> int:
        count = whole_number(trials, "the number of trials", 1, MOST_TRIALS)
        if self.view is None:
            raise ValueError("there is no view")
        self.fill_pools(count)
        return count

    def play_rivals(self) -> int:
        """Deal one world, and note the hands to beat. Return the cards that nobody holds yet."""
        if not cython.compiled:
            hands, made = [0] * MOST_DEALT, [0] * MOST_SHARES
        free, staying = self.unseen, 0
        for rival in range(self.count):
            if self.happens(self.stays[rival]):
                staying |= 1 << rival
                hand = cython.address(hands[rival * MOST_HELD])
                self.deal_from_range(rival, hand, cython.address(free))
        self.deal_boards(cython.address(free))
        for share in range(MOST_SHARES):
            self.best[share] = self.tied[share] = 0
        for rival in range(self.count):
            if staying >> rival & 1:
                seat, hand = self.seats[rival], cython.address(hands[rival * MOST_HELD])
                held = self.play_out(hand, self.view.held_size[seat], self.next_step(seat), free)
                self.score(hand, held, self.full_board, made)
                for share in range(self.runs * self.halves):
                    if made[share] > self.best[share]:
                        self.best[share], self.tied[share] = made[share], 0
                    self.tied[share] += made[share] == self.best[share]
        return free

    def share_of(self, hand: Any, held: int) -> float:
        if not cython.compiled:
            made = [0] * MOST_SHARES
        self.score(hand, held, self.full_board, made)
        total = 0.0
        for run in range(self.runs):
            won, halves = 0.0, 0
            for share in range(self.halves * run, self.halves * (run + 1)):
                # With no low, the high takes all.
                if made[share] or self.best[share]:
                    halves += 1
                    if made[share] >= self.best[share]:
                        won += 1.0 / (1 + self.tied[share] * (made[share] == self.best[share]))
            total += won / max(halves, 1)
        return total / self.runs
