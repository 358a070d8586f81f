"""Discounted CFR+ over one round of betting, for every kind of hand at once.

A *slot* holds a seat's range after one of its moves: the move's node, or after the last node one
for each seat as the round began. A value is what a hand expects, given that play has got there.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython
import numpy as np

if not cython.compiled:
    from typing import Any

    from homegame.rules.state import count_of

    MOST_KINDS = SEATS = 0
    fmaxf = max
    ONE = FAINT = STRAY = 0.0  # the figures are in the .pxd
if TYPE_CHECKING:
    from homegame.bots.holdem.kinds import Kinds
    from homegame.bots.holdem.rounds import Round


def dot(one: Any, other: Any, count: int) -> float:
    """Four sums, since the compiler may not reorder one."""
    first = second = third = fourth = 0.0
    for at in range(0, count - 3, 4):
        first += one[at] * other[at]
        second += one[at + 1] * other[at + 1]
        third += one[at + 2] * other[at + 2]
        fourth += one[at + 3] * other[at + 3]
    for at in range(count - count % 4, count):
        first += one[at] * other[at]
    return first + second + third + fourth


def fill(out: Any, value: float, count: int) -> None:
    for at in range(count):
        out[at] = value


def add_scaled(out: Any, row: Any, scale: float, count: int) -> None:
    for at in range(count):
        out[at] += scale * row[at]


def add_rows(out: Any, matrix: Any, rows: Any, scales: Any, used: int, count: int) -> None:
    """Four at a time, which halves the trips to memory. `rows` and `scales` are padded to suit."""
    for nth in range(0, used, 4):
        one, two = matrix + rows[nth] * count, matrix + rows[nth + 1] * count
        three, four = matrix + rows[nth + 2] * count, matrix + rows[nth + 3] * count
        a, b, c, d = scales[nth], scales[nth + 1], scales[nth + 2], scales[nth + 3]
        for at in range(count):
            out[at] += a * one[at] + b * two[at] + c * three[at] + d * four[at]


class Regrets:
    """`ranges` and `strong` are by seat and kind, and each range adds up to 1.

    Where the round has a `forced` move, the opener makes it with `lean` of each kind whatever it
    is worth, and by choice with at most `most` of each.
    """

    def __init__(
        self, tree: Round, kinds: Kinds, ranges: Any, strong: Any, lean: Any, most: float
    ) -> None:
        count, seats, width = len(tree.parent), len(ranges), len(kinds.polar)
        shapes = tree.paid.shape, ranges.shape, strong.shape, kinds.wins.shape, lean.shape
        expected = (count, seats + 1), (seats, width), (seats, width), (width, width), (width,)
        if shapes != expected or width + 4 > MOST_KINDS or seats > SEATS:
            raise ValueError("the round, the kinds and the ranges do not belong together")
        self.count, self.seats, self.kinds = count, seats, width
        self.parent, self.first, self.width = tree.parent, tree.first, tree.width
        self.actor, self.live, self.latest = tree.actor, tree.live, tree.latest
        self.paid, self.bend, self.feared = tree.paid, tree.bend, tree.feared
        self.later, self.terms, self.forced = tree.later, tree.terms, tree.forced
        self.dealt_in, self.strong, self.lean, self.most = tree.live[0], strong, lean, most
        self.wins, self.polar, self.threat = kinds.wins, kinds.polar, kinds.threat
        self.alike, self.blocks = kinds.alike, kinds.fits is not None
        self.fits = kinds.wins if kinds.fits is None else kinds.fits

        work = np.zeros((6, count + seats, width), np.float32)
        work[0, count:] = ranges
        self.reach, self.mass, self.equity, self.value, self.regret, self.summed = work
        self.now = self.chances = np.zeros((count, width), np.float32)
        self.worth = self.values = np.zeros((count, width), np.float32)
        self.total, self.ones = np.ones(count + seats, np.float32), np.ones(width, np.float32)
        self.mean = np.zeros((count, seats), np.float32)

    def run(self, iterations: int) -> None:
        """Leave each move's `chances` and `values`, by its node and the mover's kind of hand."""
        for seat in range(self.seats):
            if self.dealt_in >> seat & 1:
                self.weigh(self.count + seat)
                self.match(seat, self.regret)
                self.spread(seat, 0)
        for turn in range(1, iterations + 1):
            keep = turn**1.5 / (turn**1.5 + 1.0)
            weight = (1.0 * turn / iterations) ** 4
            for seat in range(self.seats):
                if self.dealt_in >> seat & 1:
                    self.gather(seat, keep)
                    self.match(seat, self.regret)
                    self.spread(seat, weight)
        for seat in range(self.seats):
            if self.dealt_in >> seat & 1:
                self.match(seat, self.summed)
                self.spread(seat, 0)
        for seat in range(self.seats):
            if self.dealt_in >> seat & 1:
                self.gather(seat, 0)
                for node in range(1, self.count):
                    if self.actor[self.parent[node]] == seat:
                        self.worth[node, :] = self.value[node, :]

    def match(self, seat: int, weights: Any) -> None:
        """Play each move in proportion to its weight, and with none the first."""
        if not cython.compiled:
            sums = [0.0] * MOST_KINDS
        kinds = self.kinds
        for node in range(self.count):
            if self.actor[node] != seat:
                continue
            fill(sums, FAINT * FAINT, kinds)
            for child in range(self.first[node], self.first[node] + self.width[node]):
                add_scaled(sums, cython.address(weights[child, 0]), 1, kinds)
            for at in range(kinds):
                sums[at] = ONE / sums[at]
            for child in range(self.first[node], self.first[node] + self.width[node]):
                into, row = cython.address(self.now[child, 0]), cython.address(weights[child, 0])
                for at in range(kinds):
                    into[at] = row[at] * sums[at]
            add_scaled(cython.address(self.now[self.first[node], 0]), sums, FAINT * FAINT, kinds)

    def spread(self, seat: int, weight: float) -> None:
        """Carry the seat's range down the tree, and add its play to the average."""
        kinds, strong = self.kinds, cython.address(self.strong[seat, 0])
        for node in range(1, self.count):
            above = self.parent[node]
            if self.actor[above] != seat:
                continue
            reach, now = cython.address(self.reach[node, 0]), cython.address(self.now[node, 0])
            before = cython.address(self.reach[self.latest[above, seat], 0])
            summed = cython.address(self.summed[node, 0])
            for at in range(kinds):
                summed[at] += weight * (before[at] + FAINT) * now[at]
            if node == self.forced:
                for at in range(kinds):
                    reach[at] = before[at] * min(1, self.most * now[at] + self.lean[at])
            else:
                stray = STRAY * STRAY * STRAY
                for at in range(kinds):
                    reach[at] = before[at] * (now[at] + STRAY * strong[at] + stray)
            self.total[node] = dot(reach, cython.address(self.ones[0]), kinds)
            if self.live[node] >> seat & 1:
                self.weigh(node)

    def weigh(self, slot: int) -> None:
        """For each kind of hand: how much of a range its cards leave, and its equity against it."""
        if not cython.compiled:
            rows, scales = [0] * MOST_KINDS, [0.0] * MOST_KINDS
        kinds, reach = self.kinds, cython.address(self.reach[slot, 0])
        mass, equity = cython.address(self.mass[slot, 0]), cython.address(self.equity[slot, 0])
        least, used = 2e-4 * self.total[slot], 0
        for at in range(kinds):
            rows[used], scales[used] = at, reach[at]
            used += reach[at] > least
        for at in range(used, used + 4):
            rows[at], scales[at] = 0, 0
        fill(equity, FAINT * FAINT * FAINT, kinds)
        add_rows(equity, cython.address(self.wins[0, 0]), rows, scales, used, kinds)
        if self.blocks:
            fill(mass, FAINT * FAINT, kinds)
            add_rows(mass, cython.address(self.fits[0, 0]), rows, scales, used, kinds)
        else:
            fill(mass, dot(scales, cython.address(self.ones[0]), used) + FAINT * FAINT, kinds)
        for at in range(kinds):
            equity[at] /= mass[at]

    def gather(self, seat: int, keep: float) -> None:
        """Carry the seat's values up the tree, and add to its regrets."""
        kinds = self.kinds
        for node in range(self.count - 1, -1, -1):
            mover, value = self.actor[node], cython.address(self.value[node, 0])
            if not self.live[node] >> seat & 1:
                if self.live[self.parent[node]] >> seat & 1:
                    lost = -self.paid[self.parent[node], seat]
                    fill(value, self.utility(self.parent[node], seat, lost), kinds)
            elif mover < 0:
                self.settle(node, seat)
            elif mover != seat:
                # The first move, which is the only one that can be a fold, has what is left.
                folded = self.first[node]
                below = cython.address(self.value[folded, 0])
                before = cython.address(self.mass[self.latest[node, mover], 0])
                fill(value, 0, kinds)
                for child in range(folded + 1, folded + self.width[node]):
                    mass = cython.address(self.mass[child, 0])
                    now = cython.address(self.value[child, 0])
                    for at in range(kinds):
                        value[at] += mass[at] * (now[at] - below[at])
                for at in range(kinds):
                    value[at] = below[at] + value[at] / before[at]
            else:
                fill(value, 0, kinds)
                for child in range(self.first[node], self.first[node] + self.width[node]):
                    now = cython.address(self.now[child, 0])
                    below = cython.address(self.value[child, 0])
                    for at in range(kinds):
                        value[at] += now[at] * below[at]
                weight = 1
                for other in range(self.seats):
                    if other != seat:
                        weight *= self.total[self.latest[node, other]]
                for child in range(self.first[node], self.first[node] + self.width[node]):
                    regret = cython.address(self.regret[child, 0])
                    below = cython.address(self.value[child, 0])
                    for at in range(kinds):
                        regret[at] = fmaxf(keep * regret[at] + weight * (below[at] - value[at]), 0)

    def utility(self, node: int, seat: int, gain: float) -> float:
        """Near prizes, a chip that is won is worth less than one that is lost."""
        return gain / max(1 + self.bend[node, seat] * gain, 0.05)

    def settle(self, node: int, seat: int) -> None:
        """The round is over. Add up the seat's share of the main pot, and of each side pot."""
        if not cython.compiled:
            share = [0.0] * MOST_KINDS
        kinds, value = self.kinds, cython.address(self.value[node, 0])
        feared, threat = self.feared[node], cython.address(self.threat[0])
        mine, low = self.paid[node, seat], -1.0
        before = self.utility(node, seat, -mine)
        fill(value, before, kinds)
        while low < mine:
            high, rivals = mine, 0
            for other in range(self.seats):
                theirs = self.paid[node, other]
                if other != seat and self.live[node] >> other & 1 and theirs > low:
                    high, rivals = min(high, theirs), rivals | 1 << other
            won = self.paid[node, self.seats]
            for other in range(self.seats):
                won += min(self.paid[node, other], high)
            self.share_against(node, rivals, share)
            if self.later[node]:
                self.realise(node, seat, share)
            after = self.utility(node, seat, won - mine)
            for at in range(kinds):
                value[at] += (after - before) * (share[at] - share[at] * feared * threat[at])
            low, before = high, after

    def share_against(self, node: int, rivals: int, share: Any) -> None:
        """On the river, beating one rival says nothing of the next. Before it, a good card does."""
        if not cython.compiled:
            odds = [0.0] * MOST_KINDS
        kinds, found, alike = self.kinds, 0, self.alike
        fill(share, 1, kinds)
        for other in range(self.seats):
            if rivals >> other & 1:
                equity = cython.address(self.equity[self.latest[node, other], 0])
                for at in range(kinds):
                    share[at] *= equity[at]
                found += 1
        if found < 2 or not alike:
            return
        fill(odds, 1 - found, kinds)
        for other in range(self.seats):
            if rivals >> other & 1:
                equity = cython.address(self.equity[self.latest[node, other], 0])
                for at in range(kinds):
                    odds[at] += ONE / (equity[at] + FAINT)
        for at in range(kinds):
            share[at] += alike * (ONE / odds[at] - share[at])

    def realise(self, node: int, seat: int, share: Any) -> None:
        """Allow for the bets to come: see later.py."""
        kinds, later, polar = self.kinds, self.later[node], cython.address(self.polar[0])
        slot, rivals = self.latest[node, seat], count_of(self.live[node]) - 1
        reach, total = cython.address(self.reach[slot, 0]), self.total[slot] + FAINT * FAINT
        lead = later * self.terms[6] * (dot(share, reach, kinds) / total - ONE / (rivals + 1))
        last = later * self.terms[5] * (1 if self.live[node] >> seat == 1 else -ONE / rivals)
        base, once = later * self.terms[0] + lead, 1 + later * self.terms[1] + last - 2 * lead
        twice, fourth = later * self.terms[2] - last, later * self.terms[3]
        draws = later * self.terms[4]
        for at in range(kinds):
            square = share[at] * share[at]
            gain = base + square * (twice + fourth * square)
            share[at] = fmaxf(gain + share[at] * (once + draws * polar[at] * (ONE - square)), 0)
        if rivals == 1:
            return
        # The terms were fitted to two players. With more, the shares are scaled to one pot.
        self.mean[node, seat], whole = dot(share, reach, kinds) / total, 0.0
        for other in range(self.seats):
            whole += self.mean[node, other]
        whole = 1 / max(whole, 0.6)
        for at in range(kinds):
            share[at] *= whole
