"""The hands that the other players may hold.

A rival's range is the best `top` of all the hands that fit his up-cards and his last draw, or with
the chance `loose` any of them. Which hands are best is found by playing a pool of them out.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.bots.simulation.future import DRAW, STEPS, Future
    from homegame.bots.simulation.habits import sort_by
    from homegame.deck.capacities import MOST_HELD
    from homegame.deck.frozen import whole_number
    from homegame.rules.dealer import card_set

    MOST_IN_POOL = MOST_SHARES = MOST_SCORES = 0  # the figures are in the .pxd

# How often a pool is played out, and how often a hand is tried again that does not fit a draw, or
# the cards that are left.
LOOKS, REDRAWS, PICKS = 5, 24, 4


class Rivals(Future):
    count: int
    seats: list[int]  # by rival, as are the rest
    drew: list[int]
    top: list[float]
    loose: list[float]
    stays: list[float]
    pool_of: list[int]  # rivals who look alike share the first one's
    pool_size: list[int]
    pools: list[list[list[int]]]
    best_first: list[list[int]]

    def suppose(self, rivals: list[Any]) -> None:
        """Each is a `Rival`. The first are dealt first, and so fit their ranges best."""
        view = self.view
        if view is None:
            raise ValueError("there is no view")
        self.count = taken = at = 0
        for rival in tuple(rivals):
            seat = whole_number(rival.seat, "a seat", 0, view.players - 1)
            if seat == view.turn or not (view.live & ~taken) >> seat & 1:
                raise ValueError(f"seat {seat} is not another rival")
            taken |= 1 << seat
            self.seats[at], self.loose[at], self.stays[at] = seat, rival.loose, rival.stays
            top = rival.top
            self.top[at] = top if 0 < top < 1 else 1
            self.drew[at] = -1
            if rival.drew is not None:
                drew = whole_number(rival.drew, "the cards drawn", 0, MOST_HELD)
                self.drew[at] = min(drew, view.held_size[seat])
            at += 1
        self.count = at

    def look_alike(self, one: int, other: int) -> bool:
        view, first, second = self.view, self.seats[one], self.seats[other]
        return (
            self.drew[one] == self.drew[other]
            and self.next_step(first) == self.next_step(second)
            and not (view.face_up_size[first] or view.face_up_size[second])
        )

    def deal_any(self, rival: int, hand: Any, free: Any) -> None:
        """A hand that fits all that was seen of his cards. His up-cards come first."""
        view, seat = self.view, self.seats[rival]
        held, shown = view.held_size[seat], view.face_up_size[seat]
        for at in range(shown):
            hand[at] = view.face_up[seat][at]
        drew, spare = self.drew[rival], free[0]
        # One who has thrown cards away for nothing kept the best of more.
        dealt = held if drew >= 0 or shown else min(held + view.thrown_size[seat], MOST_HELD)
        self.deal(hand, shown, dealt, cython.address(spare))
        if dealt > held:
            self.habits.arrange(hand, dealt, self.boards[0], self.shared, 0)
        if drew >= 0 and not shown:
            for redraw in range(REDRAWS + 1):
                kept = self.habits.arrange(hand, held, self.boards[0], self.shared, 1)
                if kept >= held - drew or redraw == REDRAWS:
                    break
                spare = free[0] & ~card_set(hand, kept)
                self.deal(hand, kept, held, cython.address(spare))
            self.deal(hand, held - drew, held, cython.address(spare))
        free[0] &= ~card_set(hand, held)

    def deal_from_range(self, rival: int, hand: Any, free: Any) -> None:
        if self.top[rival] == 1 or self.happens(self.loose[rival]):
            self.deal_any(rival, hand, free)
            return
        seat, pool = self.seats[rival], self.pool_of[rival]
        held, shown = self.view.held_size[seat], self.view.face_up_size[seat]
        best = 1 + int(self.top[rival] * (self.pool_size[pool] - 1))
        picks = PICKS
        while True:
            picked, picks = self.pools[pool][self.best_first[pool][self.below(best)]], picks - 1
            if not (picks and card_set(cython.address(picked[shown]), held - shown) & ~free[0]):
                break
        for at in range(held):
            hand[at] = picked[at]
        self.claim(hand, shown, held, free)

    def fill_pools(self, trials: int) -> None:
        for rival in range(self.count):
            self.pool_of[rival] = rival
            for other in range(rival - 1, -1, -1):
                if self.top[other] < 1 and self.look_alike(rival, other):
                    self.pool_of[rival] = other
            if self.top[rival] < 1 and self.pool_of[rival] == rival:
                self.fill_pool(rival, trials)

    def fill_pool(self, rival: int, trials: int) -> None:
        """Hands are ranked by what they are now and by what they come to."""
        if not cython.compiled:
            promise = [0] * MOST_IN_POOL
        seat = self.seats[rival]
        to_come, draws = self.full_board - self.shared, 0
        for step in range(self.next_step(seat), self.steps):
            to_come += self.amount[step]
            draws += self.amount[step] * (step % STEPS == DRAW)
        size = min(1 + (trials // 2 if to_come else 2 * trials), MOST_IN_POOL)
        self.pool_size[rival] = size
        for nth in range(size):
            free = self.unseen
            self.deal_any(rival, self.pools[rival][nth], cython.address(free))
            promise[nth], self.best_first[rival][nth] = 0, nth
        # Before a draw, what a hand makes says little: four low cards and a pair make nothing.
        if not draws and self.scoring.is_whole(self.view.held_size[seat], self.shared):
            self.rank_pool(rival, False, promise)
        for _ in range(LOOKS if to_come else 0):
            self.rank_pool(rival, True, promise)
        sort_by(promise, self.best_first[rival], size)

    def rank_pool(self, rival: int, played_out: bool, promise: list[int]) -> None:
        """Add to each hand's promise the square of how many it beats: near the nuts counts most."""
        if not cython.compiled:
            hand, made = [0] * MOST_HELD, [0] * MOST_SHARES
            scores = [0] * MOST_SCORES
        seat, size, shares = self.seats[rival], self.pool_size[rival], self.runs * self.halves
        # Every hand meets the same boards, but for the cards that it holds itself.
        boards_seed = self.below(65536) << 15 ^ self.below(65536)
        for nth in range(size):
            held = self.view.held_size[seat]
            for at in range(held):
                hand[at] = self.pools[rival][nth][at]
            if played_out:
                free = self.unseen & ~card_set(hand, held)
                own, self.rng = self.rng, boards_seed
                self.deal_boards(cython.address(free))
                self.rng = own
                held = self.play_out(hand, held, self.next_step(seat), free)
            self.score(hand, held, self.full_board if played_out else self.shared, made)
            for share in range(shares):
                scores[share * size + nth] = made[share]
        for share in range(shares):
            row = share * size
            for nth in range(size):
                beaten = 0
                for other in range(size):
                    beaten += scores[row + other] < scores[row + nth]
                promise[nth] += beaten * beaten * (1 if played_out else 2)
