"""Random deals for sampled equity.

Hands from ranges are dealt one player after another, each from what is left. That favours deals in
which the later players had little choice, so each deal is weighted by how much choice they had.
Unlike dealing again after every clash, this stays quick when many ranges meet. A `Lookahead` keeps
those weights close together.

The rest of the pack is then cut into several *runouts* of the board. They cost less than new deals,
and as no card is in two of them their luck partly cancels.

Shuffling would take half of the time, so each shuffled pack is read in many random *orders*, and
each order is used on many packs. No two deals share both, which leaves any two independent. That
is all that the standard error needs.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.equity.lookahead import Lookahead, Room
    from homegame.deck.equity.spot import Spot
    from homegame.deck.equity.two_cards import COMBO_OF, COMBO_SET, HIGH, LOW, TwoCardSpot
    from homegame.deck.evaluator import CARD_BIT
    from homegame.deck.splitmix import mixed, next_bits

    ORDERS = BLOCK = MOST_RUNOUTS = 0  # the figures are in the .pxd


class Plan:
    """What all deals of one spot share."""

    if not cython.compiled:
        spot: Spot
        seed: int
        lookahead: Lookahead  # if anyone holds a range
        turns: int  # the players who do
        free: list[int]  # those whose missing cards may be any
        free_count: int
        runouts: int  # for each deal
        cards: int  # that each deal takes from the pack, after the ranges

    def __init__(self, spot: Spot, seed: int) -> None:
        self.spot, self.seed = spot, seed
        order, ranged = list(range(self.spot.players)), []
        if isinstance(spot, TwoCardSpot):
            order = cython.cast(TwoCardSpot, spot).order
        for player in order:
            if self._has_range(player):
                ranged.append(player)
            elif self.spot.needs[player]:
                self.free[self.free_count] = player
                self.free_count += 1
                self.cards += self.spot.needs[player]
        self.turns = len(ranged)
        if ranged:
            self.lookahead = Lookahead(cython.cast(TwoCardSpot, spot), ranged)
        # The later the street, the more of the luck is in the hands, and the less runouts help.
        spare = self.spot.unseen() - self.cards - 2 * self.turns
        to_come = self.spot.to_come[0] + self.spot.to_come[1]
        most = MOST_RUNOUTS if to_come >= 4 else 2 if to_come >= 2 else 1
        self.runouts = min(spare // to_come, most) if to_come else 1
        self.cards += self.runouts * to_come

    def _has_range(self, player: int) -> bool:
        if not (self.spot.sizes[player] and self.spot.needs[player]):
            return False
        weight, pack = 0.0, self.spot.unseen()
        for combo in range(1326):
            weight += cython.cast(TwoCardSpot, self.spot).weights[player][combo]
        return weight != pack * (pack - 1) // 2


class Deals:
    """One thread's deals, which the plan's seed and their `number` decide."""

    if not cython.compiled:
        plan: Plan
        spot: Spot
        lookahead: Lookahead
        room: Room
        state: int
        tried: int
        unseen: list[int]  # the cards that no one is known to hold, each as a card set
        unseen_count: int
        pack: list[int]  # those of them that no range took in this deal
        orders: list[list[int]]  # each lists places in the pack
        taken: list[int]  # the cards that ranges took in this deal
        # A block of deals that wait to be scored together, one after another in each array.
        waiting: int
        weights: list[float]
        hands: list[int]
        boards: list[int]

    def __init__(self, plan: Plan, number: int) -> None:
        self.plan = plan
        self.spot, self.lookahead, self.room = self.plan.spot, self.plan.lookahead, Room()
        self.state = mixed(mixed(self.plan.seed) + cython.cast(cython.ulonglong, number))
        for card in range(52):
            if not CARD_BIT[card] & (self.spot.gone | self.spot.known):
                self.unseen[self.unseen_count] = CARD_BIT[card]
                self.unseen_count += 1
        for at in range(BLOCK * self.spot.players):  # Known hands stay; the rest are dealt over.
            self.hands[at] = self.spot.held[at % self.spot.players]

    def deal_block(self, most: int) -> None:
        """Fill the block, or as much of it as `most` tries in all allow."""
        self.waiting = 0
        while self.tried < most and self.waiting < BLOCK:
            order = self.orders[self.tried % ORDERS]
            if self.tried < ORDERS:
                self._choose_order(order)
            if self.tried % ORDERS == 0:
                self._shuffle()
            self.tried += 1
            weight = self._deal_ranges() if self.plan.turns else 1
            if weight > 0:
                if self.spot.is_holdem:
                    self._deal_holdem(order)
                else:
                    self._deal_any(order)
                self.weights[self.waiting] = weight
                self.waiting += 1

    def _deal_ranges(self) -> float:
        """Returns the deal's weight, which is 0 if someone was left without a hand."""
        weight = most = 1.0
        used = sort = 0
        is_watching = self.lookahead.groups > 1
        if is_watching:
            self.lookahead.enter(self.room, 0)
        for turn in range(self.plan.turns):
            if is_watching:
                sort = self.lookahead.pick(self.room, turn, self._fraction())
            choice = self._chances_left(turn, sort, is_watching)
            if choice >= 4:
                combo = self._pick_by_trying(turn, sort, used)
            else:
                # Few tries would succeed, and rounding could pass for a hand that is not there.
                choice = self._add_up(turn, sort, used)
                if choice == 0:
                    return 0
                combo = self._pick_by_walking(turn, sort, used, choice * self._fraction())
            weight *= choice
            most *= self.lookahead.all_chances[turn][sort]
            if is_watching:
                most *= self.lookahead.part_left(self.room, turn, sort)
                self.lookahead.take(self.room, HIGH[combo])
                self.lookahead.take(self.room, LOW[combo])
            used |= COMBO_SET[combo]
            self.taken[2 * turn], self.taken[2 * turn + 1] = HIGH[combo], LOW[combo]
            player = self.lookahead.players[turn]
            self.hands[self.waiting * self.spot.players + player] = COMBO_SET[combo]
        count = 0
        for at in range(self.unseen_count):
            self.pack[count] = self.unseen[at]
            count += not self.unseen[at] & used
        return weight / most

    def _chances_left(self, turn: int, sort: int, is_watching: bool) -> float:
        """Take off the hands with each taken card, and put back those that came off twice."""
        chances, sort_of = self.lookahead.chances[turn], self.lookahead.sort_of[turn]
        chances_with = self.lookahead.chances_with[turn] + 52 * sort
        weight: float = self.lookahead.all_chances[turn][sort]
        for at in range(2 * turn):
            card, twice = self.taken[at], 0.0
            for earlier in range(0 if is_watching and not chances_with[card] else at):
                combo = COMBO_OF[card][self.taken[earlier]]
                if is_watching:
                    twice += chances[combo] * (sort_of[combo] == sort)
                else:
                    twice += chances[combo]
            weight += twice - chances_with[card]
        return weight

    def _pick_by_trying(self, turn: int, sort: int, used: int) -> int:
        first, end = self.lookahead.starts[turn][sort], self.lookahead.starts[turn][sort + 1]
        while True:
            combo: int = self.lookahead.combos[turn][first + self._below(end - first)]
            weight = self.lookahead.chances[turn][combo]
            if not COMBO_SET[combo] & used and (weight == 1 or self._fraction() < weight):
                return combo

    def _add_up(self, turn: int, sort: int, used: int) -> float:
        weight = 0.0
        for at in range(self.lookahead.starts[turn][sort], self.lookahead.starts[turn][sort + 1]):
            combo = self.lookahead.combos[turn][at]
            weight += self.lookahead.chances[turn][combo] * (not COMBO_SET[combo] & used)
        return weight

    def _pick_by_walking(self, turn: int, sort: int, used: int, distance: float) -> int:
        picked = 0
        for at in range(self.lookahead.starts[turn][sort], self.lookahead.starts[turn][sort + 1]):
            combo = self.lookahead.combos[turn][at]
            if not COMBO_SET[combo] & used:
                picked = combo
                distance -= self.lookahead.chances[turn][combo]
                if distance < 0:
                    break
        return picked

    def _shuffle(self) -> None:
        for at in range(self.unseen_count):
            other = at + self._below(self.unseen_count - at)
            self.unseen[at], self.unseen[other] = self.unseen[other], self.unseen[at]
            self.pack[at] = self.unseen[at]

    def _choose_order(self, order: list[int]) -> None:
        size = self.unseen_count - 2 * self.plan.turns
        for at in range(size):
            order[at] = at
        for at in range(self.plan.cards):
            other = at + self._below(size - at)
            order[at], order[other] = order[other], order[at]

    def _deal_holdem(self, order: list[int]) -> None:
        """As `_deal_any`, with counts that the C compiler can see, which lets it unroll."""
        free = self.plan.free_count
        for at in range(free):
            hand = self.pack[order[2 * at]] | self.pack[order[2 * at + 1]]
            self.hands[self.waiting * self.spot.players + self.plan.free[at]] = hand
        to_come = self.spot.to_come[0]
        for at in range(self.plan.runouts):
            board = self.spot.boards[0]
            for card in range(5):
                if card < to_come:
                    board |= self.pack[order[2 * free + at * to_come + card]]
            self.boards[self.waiting * self.plan.runouts + at] = board

    def _deal_any(self, order: Any) -> None:
        for at in range(self.plan.free_count):
            player = self.plan.free[at]
            hand = self.spot.held[player] | self._take(order, self.spot.needs[player])
            self.hands[self.waiting * self.spot.players + player] = hand
            order += self.spot.needs[player]
        place = self.waiting * self.plan.runouts * self.spot.board_count
        for _ in range(self.plan.runouts):
            for at in range(self.spot.board_count):
                self.boards[place] = self.spot.boards[at] | self._take(order, self.spot.to_come[at])
                order += self.spot.to_come[at]
                place += 1

    def _take(self, order: Any, count: int) -> int:
        cards = 0
        for at in range(count):
            cards |= self.pack[order[at]]
        return cards

    def _random(self) -> int:
        return next_bits(cython.address(self.state))

    def _below(self, count: int) -> int:
        return (self._random() >> 16) * count >> 48

    def _fraction(self) -> float:
        return (self._random() >> 11) / 9007199254740992.0
