"""Sampled equity.

Hands from ranges are dealt one player after another, each from what is left. That favours deals in
which the later players had little choice, so each deal is weighted by how much choice they had.
Unlike dealing again after every clash, this stays quick when many tight ranges meet.

The rest of the pack is then cut into several boards. They cost less than new deals, and as no card
is on two of them their luck partly cancels. One deal with its boards is one observation.

Shuffling would take half of the time, so each shuffled pack is read in many random *orders*, and
each order is used on many packs. No two deals share both, which leaves any two independent. That
is all that the standard error needs.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.equity.showdown import Showdown
    from homegame.deck.equity.spot import Spot, bit_count
    from homegame.deck.equity.two_cards import COMBO_OF, COMBO_SET, HIGH, LOW, TwoCardSpot
    from homegame.deck.evaluator import CARD_BIT, find_winners
    from homegame.deck.memory import Memory
    from homegame.deck.rankings.five_cards import FiveCards

# The constants of SplitMix64, by Steele, Lea and Flood, with Stafford's mixing.
GAMMA = 0x9E3779B97F4A7C15
MIX_1 = 0xBF58476D1CE4E5B9
MIX_2 = 0x94D049BB133111EB
ORDERS = 128
BLOCK = 32


class Sampler:
    """What all samples of one spot share."""

    if not cython.compiled:
        spot: Spot
        ranges: TwoCardSpot  # the same, if any player has a range
        seed: int
        boards: int  # the showdowns of each deal
        contests: int  # of each showdown
        cards: int  # that each deal takes from the pack, after the ranges
        # The players who hold a range, in the order of dealing, and those who may hold anything.
        ranged: list[int]
        ranged_count: int
        free: list[int]
        free_count: int
        chances: list[list[float]]  # by player and combination: how readily it is picked
        all_chances: list[float]  # their sum, by player
        chances_with: list[list[float]]  # their sum, by player and card
        # Players with the same range have the same equity, so they pool their results as a team.
        teams: list[int]  # by player
        team_count: int
        takes: list[list[float]]  # by team and who wins: each member's part of a deal's pots

    def __init__(self, spot: Spot, seed: int) -> None:
        self.spot, self.seed = spot, seed
        self.memory = Memory()
        self.contests = self.spot.board_count * len(self.spot.scoring.rankings)
        self._seat_players()
        self._form_teams()

    def sample(self, number: int, deals: int) -> list[float]:
        """Play a batch of deals, which the seed and its `number` decide. Other threads may run.

        Returns sums that add up across batches: those of `Spot.totals`, the number of deals that
        could be completed, the sum of their squared weights, and two more for each team.
        """
        return _Batch(self, number).run(deals)

    def dealt(self, sums: list[float]) -> int:
        """How many deals could be completed."""
        return int(sums[1 + 4 * self.spot.players])

    def standard_error(self, sums: list[float]) -> float:
        """The largest standard error of any player's share."""
        moments = sums[1 + 4 * self.spot.players :]
        weight, dealt, squares = sums[0] / self.boards, moments[0], moments[1]
        shares = self.pool(sums[1 + 2 * self.spot.players : 1 + 3 * self.spot.players])
        # However little the deals differ, an outcome rarer than this may not have come up yet.
        largest = squares / (weight * weight * self.boards)
        for player in range(self.spot.players):
            team = self.teams[player]
            share = shares[player] / sums[0]
            spread = moments[3 + 2 * team] - 2 * share * moments[2 + 2 * team] + share**2 * squares
            variance = max(spread, 0) / weight**2 * dealt / (dealt - 1)
            largest = max(largest, variance**0.5)
        return largest

    def pool(self, figures: list[float]) -> list[float]:
        """Replace each player's figure with the mean of his team's."""
        sums, sizes = [0.0] * self.team_count, [0] * self.team_count
        for player in range(self.spot.players):
            sums[self.teams[player]] += figures[player]
            sizes[self.teams[player]] += 1
        return [sums[self.teams[at]] / sizes[self.teams[at]] for at in range(self.spot.players)]

    def _seat_players(self) -> None:
        spot = self.spot
        pack = spot.unseen()
        order = list(range(spot.players))
        if isinstance(spot, TwoCardSpot):
            self.ranges = spot
            order = self.ranges.order
        for player in order:
            if not spot.needs[player]:
                continue
            if self.ranges is not None:
                self._weigh(player)
            if self.ranges is None or self.all_chances[player] == pack * (pack - 1) // 2:
                self.free[self.free_count] = player
                self.free_count += 1
                self.cards += spot.needs[player]
            else:
                self.ranged[self.ranged_count] = player
                self.ranged_count += 1
        # The later the street, the more of the luck is in the hands, and the less more boards help.
        spare, to_come = (
            pack - self.cards - 2 * self.ranged_count,
            spot.to_come[0] + spot.to_come[1],
        )
        most = 8 if to_come >= 4 else 2 if to_come >= 2 else 1
        self.boards = min(spare // to_come, most) if to_come else 1
        self.cards += self.boards * to_come

    def _weigh(self, player: int) -> None:
        """A hand that is almost never played can be all that the others leave, and so matter.

        Such hands are picked more often than their weight says, and their deals count for less.
        """
        size, weights = self.spot.sizes[player], self.ranges.weights[player]
        total = 0.0
        for at in range(size):
            total += weights[self.ranges.combos[player][at]]
        self.chances[player] = self.memory.doubles(1326)
        for at in range(size):
            combo = self.ranges.combos[player][at]
            chance = max(weights[combo], 0.05 * total / size)
            self.chances[player][combo] = chance
            self.all_chances[player] += chance
            self.chances_with[player][HIGH[combo]] += chance
            self.chances_with[player][LOW[combo]] += chance

    def _form_teams(self) -> None:
        members = []
        for player in range(self.spot.players):
            for other in range(player):
                if self._same_range(player, other):
                    self.teams[player] = self.teams[other]
                    break
            else:
                self.teams[player] = self.team_count
                self.team_count += 1
                members.append(0)
            members[self.teams[player]] |= 1 << player
        for team in range(self.team_count):
            self.takes[team] = self.memory.doubles(1 << self.spot.players)
            mask = members[team]
            size = bit_count(mask)
            for winners in range(1, 1 << self.spot.players):
                won = bit_count(winners & mask)
                self.takes[team][winners] = (
                    1.0 * won / (bit_count(winners) * size * self.boards * self.contests)
                )

    def _same_range(self, one: int, other: int) -> bool:
        if self.ranges is None:
            return self.spot.held[one] == self.spot.held[other]
        for combo in range(1326):
            if self.ranges.weights[one][combo] != self.ranges.weights[other][combo]:
                return False
        return True


class _Batch:
    """One thread's working space."""

    if not cython.compiled:
        plan: Sampler
        spot: Spot
        ranges: TwoCardSpot
        showdown: Showdown
        state: int
        unseen: list[int]  # the cards that no one is known to hold, each as a card set
        unseen_count: int
        pack: list[int]  # those of them that no range took in this deal
        orders: list[list[int]]  # each lists places in the pack
        taken: list[int]  # the cards that ranges took in this deal
        # The deals that wait to be scored together, one after another in each array.
        waiting: int
        weights: list[float]
        hands: list[int]
        boards: list[int]
        winners: list[int]  # by board
        tally: list[float]  # by who wins
        moments: list[float]

    def __init__(self, plan: Sampler, number: int) -> None:
        self.plan = plan
        self.spot, self.ranges = self.plan.spot, self.plan.ranges
        if not self.spot.is_holdem:
            self.showdown = Showdown(self.spot)
        self.state = _mix(_mix(self.plan.seed) + cython.cast(cython.ulonglong, number))
        for card in range(52):
            if not CARD_BIT[card] & (self.spot.gone | self.spot.known):
                self.unseen[self.unseen_count] = CARD_BIT[card]
                self.unseen_count += 1
        for at in range(BLOCK * self.spot.players):  # Known hands stay; the rest are dealt over.
            self.hands[at] = self.spot.held[at % self.spot.players]

    def run(self, deals: int) -> list[float]:
        with cython.nogil:
            for deal in range(deals):
                if deal < ORDERS:
                    self._choose_order(self.orders[deal])
                if deal % ORDERS == 0:
                    self._shuffle()
                weight = self._deal_ranges() if self.plan.ranged_count else 1
                if weight > 0:
                    if self.spot.is_holdem:
                        self._deal_holdem(self.orders[deal % ORDERS])
                    else:
                        self._deal_any(self.orders[deal % ORDERS])
                    self.weights[self.waiting] = weight
                    self.waiting += 1
                if self.waiting == BLOCK or deal == deals - 1:
                    self._score()
        moments = [self.moments[at] for at in range(2 + 2 * self.plan.team_count)]
        if self.spot.is_holdem:
            return self.spot.totals(self.tally) + moments
        return self.showdown.totals() + moments

    def _deal_ranges(self) -> float:
        """Returns the deal's weight, which is 0 if someone was left without a hand."""
        weight = 1.0
        used = 0
        for turn in range(self.plan.ranged_count):
            player = self.plan.ranged[turn]
            choice = self._chances_left(player, 2 * turn)
            if choice >= 4:
                combo = self._pick_by_trying(player, used)
            else:
                # Few tries would succeed, and rounding could pass for a hand that is not there.
                choice = self._add_up(player, used)
                if choice == 0:
                    return 0
                combo = self._pick_by_walking(player, used, choice * self._fraction())
            weight *= choice * self.ranges.weights[player][combo] / self.plan.chances[player][combo]
            used |= COMBO_SET[combo]
            self.taken[2 * turn], self.taken[2 * turn + 1] = HIGH[combo], LOW[combo]
            self.hands[self.waiting * self.spot.players + player] = COMBO_SET[combo]
        count = 0
        for at in range(self.unseen_count):
            self.pack[count] = self.unseen[at]
            count += not self.unseen[at] & used
        return weight

    def _chances_left(self, player: int, taken: int) -> float:
        """Take off the hands with each taken card, and put back those that came off twice."""
        weight = self.plan.all_chances[player]
        for at in range(taken):
            card = self.taken[at]
            twice = 0.0
            for earlier in range(at):
                twice += self.plan.chances[player][COMBO_OF[card][self.taken[earlier]]]
            weight += twice - self.plan.chances_with[player][card]
        return weight

    def _pick_by_trying(self, player: int, used: int) -> int:
        while True:
            combo = self.ranges.combos[player][self._below(self.spot.sizes[player])]
            weight = self.plan.chances[player][combo]
            if not COMBO_SET[combo] & used and (weight == 1 or self._fraction() < weight):
                return combo

    def _add_up(self, player: int, used: int) -> float:
        weight = 0.0
        for at in range(self.spot.sizes[player]):
            combo = self.ranges.combos[player][at]
            weight += self.plan.chances[player][combo] * (not COMBO_SET[combo] & used)
        return weight

    def _pick_by_walking(self, player: int, used: int, distance: float) -> int:
        picked = 0
        for at in range(self.spot.sizes[player]):
            combo = self.ranges.combos[player][at]
            if not COMBO_SET[combo] & used:
                picked = combo
                distance -= self.plan.chances[player][combo]
                if distance < 0:
                    break
        return picked

    def _shuffle(self) -> None:
        for at in range(self.unseen_count):
            other = at + self._below(self.unseen_count - at)
            self.unseen[at], self.unseen[other] = self.unseen[other], self.unseen[at]
            self.pack[at] = self.unseen[at]

    def _choose_order(self, order: list[int]) -> None:
        size = self.unseen_count - 2 * self.plan.ranged_count
        for at in range(size):
            order[at] = at
        for at in range(self.plan.cards):
            other = at + self._below(size - at)
            order[at], order[other] = order[other], order[at]

    def _deal_holdem(self, order: list[int]) -> None:
        free = self.plan.free_count
        for at in range(free):
            hand = self.pack[order[2 * at]] | self.pack[order[2 * at + 1]]
            self.hands[self.waiting * self.spot.players + self.plan.free[at]] = hand
        to_come = self.spot.to_come[0]
        for at in range(self.plan.boards):
            board = self.spot.boards[0]
            for card in range(5):  # A fixed count lets the C compiler unroll this.
                if card < to_come:
                    board |= self.pack[order[2 * free + at * to_come + card]]
            self.boards[self.waiting * self.plan.boards + at] = board

    def _deal_any(self, order: Any) -> None:
        for at in range(self.plan.free_count):
            player = self.plan.free[at]
            hand = self.spot.held[player] | self._take(order, self.spot.needs[player])
            self.hands[self.waiting * self.spot.players + player] = hand
            order += self.spot.needs[player]
        place = self.waiting * self.plan.boards * self.spot.board_count
        for _ in range(self.plan.boards):
            for at in range(self.spot.board_count):
                self.boards[place] = self.spot.boards[at] | self._take(order, self.spot.to_come[at])
                order += self.spot.to_come[at]
                place += 1

    def _take(self, order: Any, count: int) -> int:
        cards = 0
        for at in range(count):
            cards |= self.pack[order[at]]
        return cards

    def _show_holdem(self, deals: int) -> None:
        each = self.plan.boards
        plain = cython.cast(FiveCards, self.spot.scoring.first).plain
        flush = cython.cast(FiveCards, self.spot.scoring.first).flush
        players = self.spot.players
        find_winners(plain, flush, self.hands, players, deals, self.boards, each, self.winners)
        for at in range(each):
            for deal in range(deals):
                self.tally[self.winners[deal * each + at]] += self.weights[deal]

    def _show_any(self, deals: int) -> None:
        for deal in range(deals):
            for player in range(self.spot.players):
                hand = self.hands[deal * self.spot.players + player]
                if hand != self.showdown.holes[player]:
                    self.showdown.take(player, hand)
            for at in range(deal * self.plan.boards, (deal + 1) * self.plan.boards):
                winners = cython.address(self.winners[at * self.plan.contests])
                self.showdown.play(cython.address(self.boards[at * self.spot.board_count]), winners)
                self.showdown.credit(winners, self.weights[deal])

    def _score(self) -> None:
        deals, each = self.waiting, self.plan.boards * self.plan.contests
        self.waiting = 0
        if self.spot.is_holdem:
            self._show_holdem(deals)
        else:
            self._show_any(deals)
        self.moments[0] += deals
        for deal in range(deals):
            self.moments[1] += self.weights[deal] * self.weights[deal]
        for team in range(self.plan.team_count):
            first = second = 0.0
            for deal in range(deals):
                share = 0.0
                for at in range(deal * each, deal * each + each):
                    share += self.plan.takes[team][self.winners[at]]
                weighted = self.weights[deal] * share
                first += weighted * self.weights[deal]
                second += weighted * weighted
            self.moments[2 + 2 * team] += first
            self.moments[3 + 2 * team] += second

    def _random(self) -> int:
        self.state += GAMMA
        return _mix(self.state)

    def _below(self, count: int) -> int:
        return (self._random() >> 16) * count >> 48

    def _fraction(self) -> float:
        return (self._random() >> 11) / 9007199254740992.0


def _mix(bits: int) -> int:
    bits = (bits ^ bits >> 30) * MIX_1
    bits = (bits ^ bits >> 27) * MIX_2
    return bits ^ bits >> 31
