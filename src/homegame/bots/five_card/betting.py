"""A hand of draw without its cards, and the *spot* that its actor is in.

Training follows hundreds of lines from each deal, so this keeps only what a spot is made of. Prices
and depths are sorted between *marks*, to the nearer one more often, so that play has no cliffs.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from homegame.bots.abstraction.sizes import Menu
    from homegame.rules import Variant
    from homegame.rules.state import count_of

    SEATS = 9
    FIRST_ROUND, THE_DRAW, SECOND_ROUND, OVER = range(4)
    # The slots of a decision: these, the menu's three sizes, and a bet of three pots or all-in.
    FOLD, CALL, RAISE, LARGEST, SLOTS = 0, 1, 2, 5, 6
    LARGEST_SIZE = 3
    # A total, for a slot that is not on offer.
    NO_MOVE = -2

# Each list ends with 0. A price is a call's share of the pot before it. In these terms a blend of
# two answers is Ganzfried and Sandholm's pseudo-harmonic mapping. No-limit's are the menu's sizes.
PRICES = [0.2 / 1.2, 0.55 / 1.55, 1.1 / 2.1, 0.75, 0.875, 0]
LIMIT_PRICES = [0.03, 0.06, 0.11, 0.2, 0.333, 0.5, 0.7, 0]
# What is left to bet, in pots; in limit, the size of one bet.
OPENING_DEPTHS = [0.25, 0.6, 1.2, 2.4, 4.5, 9, 25, 0]
DEPTHS = [0.4, 1.4, 4, 14, 0]
HEADS_UP_DEPTHS = [1.5, 2.3, 3.3, 4.7, 7.3, 12, 22, 50, 0]
LIMIT_BETS = [0.04, 0.1, 0.22, 0.5, 1, 0]
# How hard it was to stay for the draw: the players to get past, times the growth of the pot.
STRAINS = [1.0, 3.2, 7, 16, 40, 110, 0]


class Betting:
    """Lists are by seat, and other sets of seats are bits."""

    paid: list[int]
    bet: list[int]
    stack: list[int]
    drew: list[int]
    players: int
    stage: int
    turn: int
    live: int
    able: int  # to bet
    waiting: int
    acted: int
    raised: int
    pot: int
    price: int
    step: int
    raises: int
    callers: int  # since the last raise, or else those who have checked or limped
    raiser: int
    leader: int  # the last raiser before the draw
    story: int  # what the last raise says of its maker
    field: float
    strain: int
    first_raises: int
    first_pot: int
    blinds: bool
    small_bet: int
    big_bet: int  # 0 in no-limit
    most_raises: int

    def start(
        self, game: Variant, stacks: list[int], paid: list[int], bets: list[int], pot: int
    ) -> None:
        """Once the forced bets are in."""
        if not 2 <= len(stacks) == len(paid) == len(bets) <= SEATS:
            raise ValueError("draw takes 2 to 9 players")
        self.players, self.live = len(stacks), (1 << len(stacks)) - 1
        for seat in range(self.players):
            self.stack[seat], self.paid[seat], self.bet[seat] = stacks[seat], paid[seat], bets[seat]
            self.able |= (stacks[seat] > 0) << seat
            self.drew[seat] = -1
        self.blinds, self.pot, self.first_pot = any(bets), pot, pot
        self.price = max(*bets, game.blinds[1] * self.blinds)
        self.small_bet, self.big_bet = game.min_bet, game.big_bet * game.limit
        self.step, self.waiting, self.raiser = max(self.price, game.min_bet), self.able, -1
        capped = game.limit and (self.players > 2 or game.cap_lifted == "never")
        self.most_raises = game.cap if capped and game.cap is not None else 10**6

    def copy_from(self, other: Betting) -> None:
        self.paid, self.bet, self.stack, self.drew = other.paid, other.bet, other.stack, other.drew
        self.players, self.stage, self.turn = other.players, other.stage, other.turn
        self.live, self.able, self.waiting = other.live, other.able, other.waiting
        self.acted, self.raised, self.callers = other.acted, other.raised, other.callers
        self.pot, self.price, self.step = other.pot, other.price, other.step
        self.raises, self.raiser, self.leader = other.raises, other.raiser, other.leader
        self.story, self.field, self.strain = other.story, other.field, other.strain
        self.first_pot, self.blinds = other.first_pot, other.blinds
        self.small_bet, self.big_bet = other.small_bet, other.big_bet
        self.most_raises, self.first_raises = other.most_raises, other.first_raises

    def turn_to(self, seat: int, stage: int) -> None:
        if not 0 <= seat < self.players:
            raise ValueError("there is no such seat")
        if self.stage == FIRST_ROUND and stage != FIRST_ROUND:
            self.end_first_round()
        if stage != self.stage:
            self.stage, self.waiting = stage, self.live if stage == THE_DRAW else self.able
        self.turn = seat

    def end_first_round(self) -> None:
        strain = self.field * (1 + 2.0 * self.price / self.first_pot)
        while STRAINS[self.strain] and strain > STRAINS[self.strain]:
            self.strain += 1
        for seat in range(self.players):
            self.bet[seat] = 0
        self.leader, self.raiser, self.first_raises = self.raiser, -1, min(self.raises, 3)
        self.price = self.raises = self.callers = self.acted = self.raised = 0
        self.step = self.big_bet or self.small_bet

    def pass_turn(self) -> None:
        """To whoever is next, in this stage or a later one."""
        seat = self.turn
        while self.live & (self.live - 1):
            if self.waiting:
                seat = seat + 1 if seat + 1 < self.players else 0
                if self.waiting >> seat & 1:
                    self.turn = seat
                    return
            elif self.stage == FIRST_ROUND or (self.stage == THE_DRAW and count_of(self.able) > 1):
                self.turn_to(0, self.stage + 1)
                seat = -1
            else:
                break
        self.stage = OVER

    def play(self, total: int) -> None:
        """Fold with -1, call with 0, or raise to a total. At the draw, throw so many cards."""
        seat = self.turn
        own = 1 << seat
        if self.stage == THE_DRAW:
            self.drew[seat] = min(total, 3)
        elif total < 0:
            self.live &= ~own
            self.able &= ~own
        else:
            chips = min(max(total, self.price) - self.bet[seat], self.stack[seat])
            self.bet[seat] += chips
            self.paid[seat] += chips
            self.stack[seat] -= chips
            self.pot += chips
            self.able &= ~(own * (not self.stack[seat]))
            self.callers += 1
            if self.bet[seat] > self.price:
                self.note_raise(seat)
            self.acted |= own
        self.waiting &= ~own

    def note_raise(self, seat: int) -> None:
        fresh = count_of(self.live & ~self.acted) - 1
        if self.stage == FIRST_ROUND and not self.raises:
            self.field = max(fresh + 0.4 * count_of(self.live & self.acted), 1)
            self.story = (fresh > 0) + (fresh > 1) + (fresh > 3) + (fresh > 5)
        else:
            self.story = (self.acted >> seat & 1) + 2 * (self.field > 2.5) * (self.stage == 0)
        self.step, self.price = max(self.step, self.bet[seat] - self.price), self.bet[seat]
        self.raises, self.raiser, self.callers = self.raises + 1, seat, 0
        self.waiting, self.raised = self.able, self.raised | 1 << seat

    def to_call(self) -> int:
        return min(self.price - self.bet[self.turn], self.stack[self.turn])

    def room(self) -> int:
        """The most that the actor can raise by and someone can match."""
        deepest = 0
        for seat in range(self.players):
            if self.live >> seat & 1 and seat != self.turn:
                deepest = max(deepest, self.bet[seat] + self.stack[seat])
        return max(min(deepest, self.bet[self.turn] + self.stack[self.turn]) - self.price, 0)

    def pot_after_call(self) -> int:
        """As much of it as the actor can win."""
        pot = self.pot + self.to_call()
        for seat in range(self.players):
            pot -= max(self.bet[seat] - self.bet[self.turn] - self.stack[self.turn], 0)
        return pot

    def claims(self, own: int, amounts: list[float], rivals: list[int]) -> int:
        """The pots that a seat may win at the end, from the main one up, and who else may."""
        count, level, taken = 0, 0, 0
        while self.live >> own & 1 and level < self.paid[own]:
            above, level, rivals[count] = level, self.paid[own], 0
            for seat in range(self.players):
                if self.live >> seat & 1 and seat != own and self.paid[seat] > above:
                    rivals[count] |= 1 << seat
                    level = min(level, self.paid[seat])
            pot = self.pot - taken
            for seat in range(self.players):
                pot -= max(self.paid[seat] - level, 0)
            amounts[count], taken = pot, taken + pot
            count += 1
        return count

    def dearness(self) -> float:
        """The price as a share of the lowest that training tells apart, and at most 1."""
        lowest = LIMIT_PRICES[0] if self.big_bet else PRICES[0]
        return min(self.to_call() / (lowest * (self.pot_after_call() - self.to_call())), 1.0)

    def width(self) -> int:
        """The slots that are used: in limit, only as many as there are ways to draw."""
        return 4 if self.big_bet else SLOTS

    def fill(self, menu: Menu, totals: list[int]) -> None:
        """What each slot plays."""
        for slot in range(SLOTS):
            totals[slot] = slot if self.stage == THE_DRAW and slot < 4 else NO_MOVE
        if self.stage == THE_DRAW:
            return
        call, room, street = self.to_call(), self.room(), self.stage // 2
        totals[FOLD], totals[CALL] = -1 if call else NO_MOVE, 0
        if not room or self.raises + (self.blinds and not street) > self.most_raises:
            return
        offered = menu.counts[street][self.raises] if self.raises < 4 else 0
        if self.big_bet:
            totals[RAISE] = self.price + min(self.step, room) if offered else NO_MOVE
            return
        pot, last = self.pot + call, 0
        for slot in range(offered):
            size = max(
                self.step,
                cython.cast(cython.longlong, menu.sizes[street][self.raises][slot] * pot + 0.5),
            )
            # A raise of most of the stack is no different from all of it.
            if 1.25 * last < size < 0.65 * room:
                totals[RAISE + slot], last = self.price + size, size
        if room <= menu.shoves[street] * pot:
            totals[LARGEST] = self.price + room
        elif self.raises < 2 and LARGEST_SIZE * pot > last:
            totals[LARGEST] = self.price + LARGEST_SIZE * pot

    def totals(self, menu: Menu) -> list[int]:
        if menu is None:
            raise TypeError("totals need a menu")
        totals = [0] * 6
        self.fill(menu, totals)
        return [totals[slot] for slot in range(SLOTS)]

    def spot(self, luck: float) -> int:
        """Each fact is one octal digit. `luck`, from 0 to 1, chooses between neighbouring marks."""
        seat, rivals = self.turn, self.live & ~(1 << self.turn)
        spot = 8 + self.stage + 4 * (self.players == 2)
        other_luck = 16 * luck - cython.cast(cython.int, 16 * luck)
        if self.players == 2:
            spot = 512 * spot + self.recalled(other_luck)
        elif self.stage != FIRST_ROUND:
            spot = 8 * spot + (self.blinds and not self.strain)
        if self.stage == THE_DRAW:
            return self.spot_at_the_draw(spot, rivals)
        call, pot, room = self.to_call(), self.pot_after_call(), self.room()
        if self.big_bet:
            price = 1 + mark(1.0 * call / (pot - call), LIMIT_PRICES, luck, False)
        else:
            price = 1 + mark(1.0 * call / (pot - call), PRICES, luck, False)
        spot = 8 * spot + price * (call > 0)
        spot = 8 * spot + min(self.raises, 4 if self.big_bet else 3)
        opening = self.stage == FIRST_ROUND and not self.raises
        if not room or (self.raises and not self.big_bet and 5 * room < pot):
            depth = 0
        elif self.big_bet:
            depth = 1 + (room > self.step + self.big_bet * (self.stage == FIRST_ROUND))
            if not call:
                spot = 8 * spot + mark(1.0 * self.step / pot, LIMIT_BETS, other_luck, True)
        elif opening:
            depth = 1 + mark(1.0 * room / pot, OPENING_DEPTHS, other_luck, True)
        else:
            depth = 1 + mark(1.0 * room / pot, DEPTHS, other_luck, True)
        if self.stage == SECOND_ROUND:
            return self.spot_after_the_draw(spot, rivals, depth)

        fresh = count_of(rivals & self.waiting & ~self.acted)
        spot = 8 * (8 * spot + depth) + self.blinds + 2 * (rivals >> seat == 0)
        if opening:
            passive = (
                min(self.callers, 2) if self.blinds else min(self.callers, 3) + (self.callers > 4)
            )
            return 8 * (16 * spot + fresh) + passive
        if self.raises > 1:
            spot = 8 * spot + (self.callers > 0) + 2 * (rivals & self.waiting != 0)
            return 8 * (8 * spot + (self.raised >> seat & 1)) + self.story
        spot = 8 * spot + min(self.callers, 2) + 4 * (rivals & self.waiting & self.acted != 0)
        spot = 8 * spot + (self.acted >> seat & 1)
        return 8 * (8 * spot + min(fresh, 2) + (fresh > 3)) + self.story

    def recalled(self, luck: float) -> int:
        """Two players have few enough spots to remember the table, and how the betting went."""
        deep = min(self.stack[0] + self.paid[0], self.stack[1] + self.paid[1]) / (
            1.0 * self.first_pot
        )
        table = mark(deep, HEADS_UP_DEPTHS, luck, True)
        if self.big_bet:
            bet = mark(1.0 * self.small_bet / self.first_pot, LIMIT_BETS, luck, True)
            table = 1 if bet < 3 or deep < 4 else 0
        return 16 * table + 8 * self.blinds + 4 * (self.turn == 0) + self.first_raises

    def spot_at_the_draw(self, spot: int, rivals: int) -> int:
        room = 1.0 * self.room() / self.pot
        spot = 8 * spot + (room > 0) + (room > 1 and not self.big_bet)
        spot = 8 * spot + self.strain
        spot = 8 * spot + (self.leader == self.turn) + 2 * min(count_of(rivals), 3)
        return 8 * spot + self.fewest_drawn(rivals)

    def spot_after_the_draw(self, spot: int, rivals: int, depth: int) -> int:
        seat, others = self.turn, count_of(rivals)
        drew, led = self.drew[seat], self.leader == seat
        if not self.raises:
            spot = (
                8 * (8 * (8 * spot + min(depth, 3 + (others < 2))) + self.strain) + drew + 4 * led
            )
            spot = 8 * spot + min(others, 3) + (others > 4)
            return 8 * (8 * spot + min(count_of(rivals >> seat), 2)) + self.fewest_drawn(rivals)
        behind = rivals & self.waiting
        spot = 8 * (8 * spot + (depth > 0)) + self.drew[self.raiser]
        if self.raises > 1 or self.callers:
            spot = 8 * (8 * spot + self.strain // 2) + (drew > 0) + (drew > 2)
            return (
                8 * spot
                + (self.raised >> seat & 1)
                + 2 * (self.callers > 0)
                + 4 * (self.drawers() > 2)
            )
        spot = 8 * (8 * spot + self.strain) + (drew > 0) + (drew > 2)
        if self.drawers() == 2:
            return 8 * spot + (self.acted >> seat & 1) + 2 * led
        # Those who have folded to this bet count too: it was made into them.
        spot = 8 * (8 * spot + 4) + (self.drawers() > 4)
        return 8 * spot + (behind != 0) + (self.fewest_drawn(behind) < 2)

    def drawers(self) -> int:
        count = 0
        for seat in range(self.players):
            count += self.drew[seat] >= 0
        return count

    def fewest_drawn(self, seats: int) -> int:
        """The least that any of these drew, up to 3; 4 if none of them has drawn yet."""
        fewest = 4
        for seat in range(self.players):
            if seats >> seat & 1 and self.drew[seat] >= 0:
                fewest = min(fewest, self.drew[seat])
        return fewest


def mark(value: float, marks: list[float], luck: float, by_ratio: bool) -> int:
    at = 0
    while marks[at + 1] and value >= marks[at + 1]:
        at += 1
    if not marks[at + 1] or value <= marks[at]:
        return at
    along = (value - marks[at]) / (marks[at + 1] - marks[at])
    if by_ratio:
        along *= (1 + marks[at + 1] / value) / 2
    return at + (luck < along)
