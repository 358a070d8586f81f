# mypy: disable-error-code="call-overload"
"""One player's pass over the tree: to learn, to value the average strategy, or to best respond.

On each board the other player's range is spread down the street's betting, all folds and showdowns
are settled together, the next cards are dealt, and the values come back up through the player's own
decisions. Several rounds of betting share a board, and are taken in batches that stay in the cache.

A value is the chips that a hand takes from here on, times the weight of the hands that it meets.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.memory import Memory
    from homegame.solver.crew import Crew
    from homegame.solver.payoffs import settle
    from homegame.solver.rows import (
        add_product,
        average_chances,
        gather,
        keep_better,
        learn,
        multiply,
        scatter,
        split,
    )
    from homegame.solver.runouts import MOST_HANDS, Runouts, address_of

    C: Any = None  # stands in for what only C has
    memcpy = memset = Bill = Choice = Exit = Lanes = C
    # If nobody acts: FOLDED plus the player who did, SHOWDOWN or DEAL. The .pxd has the figures.
    FOLDED = SHOWDOWN = DEAL = BATCH = LEARN = EXPECT = RESPOND = 0


def scratch_size(largest: list[int], stride: int) -> int:
    """About the bytes that a walker takes, given the points of each street's largest round."""
    return 300_000 + sum([(BATCH + points) * (12 * stride + 128) for points in largest])


class Walker:
    """One thread's scratch space, over arrays that `Layout` describes."""

    if not cython.compiled:
        levels: Any
        errand: Any
        orders: Any
        helpers_sums: Any
        ones: Any
        same: Any
        spare: Any
        chances: Any
        crew: Crew
        member: int

    def __init__(self, runouts: Runouts, layout: Any, regrets: Any, average: Any) -> None:
        self.kept, self.memory = (runouts, layout, regrets, average), Memory()
        self.boards, self.stride = cython.cast(Runouts, runouts).boards, layout.stride
        self.points = cython.cast("Point*", address_of(layout.points))
        self.lock_count = len(layout.locks)
        if self.lock_count:
            self.locks = cython.cast("Lock*", address_of(layout.locks))
            self.locked = cython.cast("float*", address_of(layout.locked))
        self.regrets = cython.cast("uint16_t*", address_of(regrets))
        self.average = cython.cast("uint16_t*", address_of(average))
        self.lanes = cython.cast("Lanes*", self._take(cython.sizeof(Lanes)))
        for depth in range(len(layout.largest)):
            level, most = self.levels + depth, BATCH + layout.largest[depth] + 1
            level.rows = cython.cast("float*", self._take(4 * self.stride * most))
            level.bills = cython.cast("Bill*", self._take(most * cython.sizeof(Bill)))
            level.choices = cython.cast("Choice*", self._take(most * cython.sizeof(Choice)))
            if depth + 1 < len(layout.largest):
                level.exits = cython.cast("Exit*", self._take(most * cython.sizeof(Exit)))
                level.sums = cython.cast("double*", self._take(8 * self.stride * most))
        for at in range(MOST_HANDS):
            self.ones[at], self.same[at] = 1, at

    def lead(self, crew: Crew, helpers: list[Walker]) -> None:
        """From now on the first card is shared with the helpers, each of which must `serve`."""
        self.crew = crew
        for member in range(1, self.crew.size):
            helper = cython.cast(Walker, helpers[member - 1])
            helper.crew, helper.member, helper.orders = crew, member, cython.address(self.errand)
            self.helpers_sums[member] = helper.levels[0].sums

    def serve(self) -> None:
        with cython.nogil:
            while self.crew.is_called(self.member):
                self.errand = self.orders[0]
                self._take_cards(self.errand.level)
                self.crew.report(self.member)

    def improve(self, player: int, reach: Any, out: Any, pace: tuple[float, ...]) -> None:
        """`reach` is the other's weights by slot, as floats. `out` gets the values, as doubles."""
        self.errand.pace.discount, self.errand.pace.greed = pace[0], pace[1]
        self.errand.pace.step, self.errand.pace.rounding = pace[2], pace[3]
        self._start(0, 0, player, LEARN, reach, out)

    def value(self, board: int, point: int, player: int, reach: Any, out: Any, best: bool) -> None:
        """Against the other's average strategy, by the player's own or else by the `best`."""
        self._start(board, point, player, RESPOND if best else EXPECT, reach, out)

    def strategy(self, board: int, point: int, out: Any) -> None:
        """Write each move's chances in a row of floats."""
        level = self.levels + self.boards[board].depth
        chosen, lock = self.points + point, self._lock(board, point)
        rows = cython.cast("float*", address_of(out))
        self.errand.aim = EXPECT
        self._share_range(self.boards + board, chosen, lock, self.ones, level.rows)
        for move in range(chosen.moves):
            place = lock.order[move] if lock else move
            memcpy(rows + place * self.stride, level.rows + move * self.stride, 4 * self.stride)

    def _start(self, board: int, point: int, player: int, aim: int, reach: Any, out: Any) -> int:
        if not cython.compiled:
            above = start = C
        self.errand.player, self.errand.aim = player, aim
        alone = self.boards[board]
        for side in range(2):
            alone.sides[side].parents, alone.sides[side].shares = self.same, self.ones
        start.point, start.reach = point, cython.cast("float*", address_of(reach))
        above.exits, above.exit_count = cython.address(start), 1
        sums = cython.cast("double*", address_of(out))
        memset(sums, 0, 8 * self.stride)
        with cython.nogil:
            self._visit(cython.address(alone), board, cython.address(above), sums)
        return 0

    def _visit(self, board: Any, number: int, above: Any, sums: Any) -> None:
        """Play on from each of the exits of the street above, and add to its row of `sums`."""
        if not cython.compiled:
            outs = C
        level = self.levels + board.depth
        level.board, level.number = board, number
        mine, other = board.sides + self.errand.player, board.sides + (1 - self.errand.player)
        done = 0
        while done < above.exit_count:
            level.row_count = level.bill_count = level.choice_count = level.exit_count = 0
            first = done
            while done < above.exit_count and level.row_count < BATCH:
                reach, outs[done - first] = self._rows(level, 1), self._rows(level, 1)
                gather(other.width, above.exits[done].reach, other.parents, reach)
                bill = self._bill(level, outs[done - first], 0, reach)
                self._spread(level, above.exits[done].point, reach, bill)
                done += 1
            settle(self.lanes, board, self.errand.player, level.bills, level.bill_count)
            if level.exit_count:
                self._deal(level)
            for at in range(level.choice_count - 1, -1, -1):
                self._decide(board, level.choices + at)
            for at in range(first, done):
                scatter(
                    mine.slot_count,
                    outs[at - first],
                    mine.shares,
                    mine.parents,
                    sums + at * self.stride,
                )

    def _spread(self, level: Any, number: int, reach: Any, bill: Any) -> None:
        """`bill` is for the player's latest move, or for the start of the round."""
        point = self.points + number
        if point.actor < FOLDED:
            rows, lock = self._rows(level, point.moves), self._lock(level.number, number)
            if point.actor == self.errand.player:
                choice = level.choices + level.choice_count
                choice.point, choice.lock, choice.values, choice.out = point, lock, rows, bill.out
                level.choice_count += 1
            else:
                self._share_range(level.board, point, lock, reach, rows)
            for move in range(point.moves):
                child, row = (
                    point.first + (lock.order[move] if lock else move),
                    rows + move * self.stride,
                )
                if point.actor == self.errand.player:
                    self._spread(
                        level, child, reach, self._bill(level, row, self.points[child].cost, reach)
                    )
                else:
                    self._spread(level, child, row, bill)
        elif point.actor == SHOWDOWN:
            bill.shown_pot, bill.shown = point.pot, reach
        elif point.actor == DEAL:
            exit = level.exits + level.exit_count
            exit.point, exit.reach, exit.out = point.first, reach, bill.out
            level.exit_count += 1
        elif point.actor != FOLDED + self.errand.player:
            bill.fold_pot, bill.folded = point.pot, reach

    def _share_range(self, board: Any, point: Any, lock: Any, reach: Any, rows: Any) -> None:
        """A lock puts its free moves first. They share what the locked moves leave."""
        side, free = board.sides + point.actor, point.moves
        if lock:
            free = lock.free
            for move in range(free, point.moves):
                multiply(
                    side.width,
                    reach,
                    self._locked(lock, 1 + move - free),
                    rows + move * self.stride,
                )
            multiply(side.width, reach, self._locked(lock, 0), self.spare)
            reach = self.spare
        average = self._average(side, point)
        if self.errand.aim == LEARN and free:
            regrets = (
                self.regrets
                + side.regrets
                + cython.cast(cython.Py_ssize_t, point.column) * side.width
            )
            split(free, side.width, self.stride, regrets, average, reach, rows, self.errand.pace)
            return
        for move in range(free):
            average_chances(move, free, side.width, average, self.chances)
            multiply(side.width, reach, self.chances, rows + move * self.stride)

    def _decide(self, board: Any, choice: Any) -> None:
        point, lock, values, out = choice.point, choice.lock, choice.values, choice.out
        side, free = board.sides + point.actor, point.moves
        if lock:
            free, out = lock.free, self.spare
            memset(out, 0, 4 * side.width)
        if self.errand.aim == LEARN and free:
            regrets = (
                self.regrets
                + side.regrets
                + cython.cast(cython.Py_ssize_t, point.column) * side.width
            )
            learn(free, side.width, self.stride, regrets, values, out, self.errand.pace)
        elif self.errand.aim == RESPOND and free:
            for move in range(1, free):
                keep_better(side.width, values + move * self.stride, values)
            add_product(side.width, values, self.ones, out)
        else:
            for move in range(free):
                average_chances(move, free, side.width, self._average(side, point), self.chances)
                add_product(side.width, values + move * self.stride, self.chances, out)
        if lock:
            add_product(side.width, out, self._locked(lock, 0), choice.out)
            for move in range(free, point.moves):
                add_product(
                    side.width,
                    values + move * self.stride,
                    self._locked(lock, 1 + move - free),
                    choice.out,
                )

    def _deal(self, level: Any) -> None:
        members = self.crew.size if self.crew is not None and not level.number else 1
        if members > 1:
            self.errand.level = level
            self.crew.call(level.board.children)
        self._take_cards(level)
        count = level.board.sides[self.errand.player].slot_count
        for member in range(1, members):
            self.crew.wait_for(member)
            for at in range(level.exit_count * self.stride):
                level.sums[at] += self.helpers_sums[member][at]
        for number in range(level.exit_count):
            sums, out = level.sums + number * self.stride, level.exits[number].out
            for at in range(count):
                out[at] += sums[at]

    def _take_cards(self, level: Any) -> None:
        is_shared = self.crew is not None and self.crew.size > 1 and not level.number
        sums = self.levels[level.board.depth].sums
        memset(sums, 0, 8 * level.exit_count * self.stride)
        card = self.crew.claim(self.member) if is_shared else 0
        while 0 <= card < level.board.children:
            number = level.board.first_child + card
            self._visit(self.boards + number, number, level, sums)
            card = self.crew.claim(self.member) if is_shared else card + 1

    def _rows(self, level: Any, count: int) -> Any:
        level.row_count += count
        return level.rows + (level.row_count - count) * self.stride

    def _bill(self, level: Any, out: Any, cost: float, reach: Any) -> Any:
        bill = level.bills + level.bill_count
        level.bill_count += 1
        bill.out, bill.cost, bill.fold_pot, bill.shown_pot = out, cost, 0, 0
        bill.reach = bill.folded = bill.shown = reach
        return bill

    def _lock(self, board: int, point: int) -> Any:
        for at in range(self.lock_count):
            if self.locks[at].point == point and self.locks[at].board == board:
                return self.locks + at
        return cython.NULL

    def _locked(self, lock: Any, row: int) -> Any:
        return self.locked + (lock.chances + row) * self.stride

    def _average(self, side: Any, point: Any) -> Any:
        row = cython.cast(cython.Py_ssize_t, point.column - point.decision)
        return self.average + side.average + row * side.width

    def _take(self, size: int) -> Any:
        """Rows start at the start of a cache line."""
        start = cython.cast(cython.p_char, self.memory.ints(size // 4 + 17))
        return start + (64 - cython.cast(cython.size_t, start) % 64)
