"""Which sort of hand to deal from each range, given what the players after it will need.

Dealt blindly, the first four of nine players who all want an ace take one each. The deals in which
a later player has one are then almost never seen, though they may be most of the answer, and no
standard error can tell.

So the cards that ranges compete for are *watched*. Cards that every range treats alike form a
*group*, and a *state* is how many of each group are taken. For every turn and state, a table holds
the weight of all the ways to deal the rest, as if the unwatched cards never clashed. A *sort* is
the groups of a hand's two cards, and is picked in proportion to that weight. Only a clash of
unwatched cards can then lower a deal's weight from 1, and no card is in enough demand to matter.

A suited hand makes each of its cards a group, and the table has room for only 14 of those. Watching
*by rank* lets a group be any cards of a rank that are in equal demand. The table then has each
sort's average over the suits that may be left, and a deal's weight makes up the difference.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.equity.two_cards import COMBO_OF, HIGH, LOW, TwoCardSpot
    from homegame.deck.memory import Memory

MOST_STATES = 20_000
# A card is crowded if, on average, more players than this would hold it at once.
CROWDED = 0.75
UNWATCHED = 0  # the group of all other cards


class Room:
    """What is left of each group in one state."""

    if not cython.compiled:
        state: int
        taken: list[int]  # by group
        # At twice a group: the part of it that is left. Next to it: the same, with one more gone.
        left: list[float]


class Lookahead:
    if not cython.compiled:
        spot: TwoCardSpot
        players: list[int]  # by turn
        turns: int
        crowded: list[int]  # the unwatched cards that are in demand, most first
        groups: int
        group_of: list[int]  # by card
        sizes: list[int]  # by group
        strides: list[int]  # by group: what taking one of its cards adds to a state
        states: int
        memory: Memory
        ahead: list[Any]  # by turn and state
        sorts: list[int]  # by turn
        # By turn and sort.
        ones: list[Any]  # a place in `Room.left`, as is the next
        others: list[Any]
        weights: list[Any]  # of all its hands
        starts: list[Any]  # in `combos`
        all_chances: list[Any]
        chances_with: list[Any]  # and by card
        combos: list[Any]  # by turn: his hands, sort by sort
        # By turn and combination.
        sort_of: list[Any]
        chances: list[Any]  # its weight, where the heaviest of its sort has 1

    def __init__(self, spot: TwoCardSpot, players: list[int]) -> None:
        self.spot, self.turns, self.groups, self.states = spot, len(players), 1, 1
        for turn in range(self.turns):
            self.players[turn] = players[turn]
        self._tabulate()

    def watch_crowded(self, by_rank: bool) -> None:
        """Those who miss a watched card may crowd another. Some stay so if the table is full."""
        if self.groups > 1:
            self.groups = self.states = 1
            for card in range(52):
                self.group_of[card] = UNWATCHED
            self._tabulate()
        while True:
            groups = self.groups
            for card in self.crowded:
                if self.group_of[card] == UNWATCHED:
                    self._watch(card, by_rank)
            if self.groups == groups:
                return
            self._tabulate()

    def enter(self, room: Room, state: int) -> None:
        room.state, room.left[0], room.left[1] = state, 1, 1
        for group in range(1, self.groups):
            room.taken[group] = state and state // self.strides[group] % (self.sizes[group] + 1)
            self._measure(room, group)

    def pick(self, room: Room, turn: int, fraction: float) -> int:
        """A sort for this turn, by a random number from 0 to 1."""
        distance = fraction * self.ahead[turn][room.state]
        picked = 0
        for sort in range(self.sorts[turn]):
            weight = self._weigh(room, turn, sort)
            if weight > 0:
                picked = sort
                distance -= weight
                if distance < 0:
                    break
        return picked

    def part_left(self, room: Room, turn: int, sort: int) -> float:
        """How much of a sort the watched cards still allow."""
        return room.left[self.ones[turn][sort]] * room.left[self.others[turn][sort]]  # type: ignore[no-any-return]

    def take(self, room: Room, card: int) -> None:
        group = self.group_of[card]
        if group != UNWATCHED:
            room.state += self.strides[group]
            room.taken[group] += 1
            self._measure(room, group)

    def _measure(self, room: Room, group: int) -> None:
        size = self.sizes[group]
        left = 1.0 * (size - room.taken[group])
        room.left[2 * group] = left / size
        room.left[2 * group + 1] = (left - 1) / (size - 1) if left > 1 else 0

    def _after(self, state: int, turn: int, sort: int) -> int:
        one, other = self.ones[turn][sort] >> 1, self.others[turn][sort] >> 1
        return state + self.strides[one] + self.strides[other]  # type: ignore[no-any-return]

    def _weigh(self, room: Room, turn: int, sort: int) -> float:
        """The weight of all the ways to finish the deal that begin with this sort."""
        weight: float = self.part_left(room, turn, sort)
        if weight:
            weight *= self.weights[turn][sort]
            weight *= self.ahead[turn + 1][self._after(room.state, turn, sort)]
        return weight

    def _tabulate(self) -> None:
        self.memory = Memory()
        for turn in range(self.turns):
            self._sort_hands(turn)
        self._look_ahead()
        demand = self._demand()
        wanted = sorted([(-demand[card], card) for card in range(52) if demand[card] > CROWDED])
        self.crowded = [card for _, card in wanted if self.group_of[card] == UNWATCHED]

    def _watch(self, card: int, by_rank: bool) -> None:
        unwatched = [other for other in range(52) if self.group_of[other] == UNWATCHED]
        group = [
            other
            for other in unwatched
            if self._alike(card, other) or (by_rank and self._alike_by_rank(card, other))
        ]
        if self.states * (len(group) + 1) <= MOST_STATES:
            for card in group:
                self.group_of[card] = self.groups
            self.sizes[self.groups], self.strides[self.groups] = len(group), self.states
            self.states *= len(group) + 1
            self.groups += 1

    def _alike(self, one: int, other: int) -> bool:
        for turn in range(self.turns):
            weights = self.spot.weights[self.players[turn]]
            for card in range(52):
                differ = weights[COMBO_OF[one][card]] != weights[COMBO_OF[other][card]]
                if differ and card != one and card != other:
                    return False
        return True

    def _alike_by_rank(self, one: int, other: int) -> bool:
        if one // 4 != other // 4:
            return False
        for turn in range(self.turns):
            weights = self.spot.weights[self.players[turn]]
            for rank in range(13):
                with_one = with_other = 0.0
                for card in range(4 * rank, 4 * rank + 4):
                    with_one += weights[COMBO_OF[one][card]] * (card != one)
                    with_other += weights[COMBO_OF[other][card]] * (card != other)
                if abs(with_one - with_other) > 1e-9 * with_one:
                    return False
        return True

    def _sort_hands(self, turn: int) -> None:
        if not cython.compiled:
            numbers, heaviest, placed = [0] * 256, [0.0] * 256, [0] * 256
        player, most = self.players[turn], self.groups * (self.groups + 1) // 2
        size, weights = self.spot.sizes[player], self.spot.weights[player]
        self._make_room(turn, most, size)
        for at in range(self.groups * self.groups):
            numbers[at], heaviest[at], placed[at] = -1, 0, 0
        self.sorts[turn] = 0
        for at in range(size):
            combo = self.spot.combos[player][at]
            high, low = self.group_of[HIGH[combo]], self.group_of[LOW[combo]]
            pair = max(high, low) * self.groups + min(high, low)
            if numbers[pair] < 0:
                sort = numbers[pair] = self.sorts[turn]
                self.ones[turn][sort], self.others[turn][sort] = 2 * high, 2 * low + (high == low)
                self.sorts[turn] += 1
            sort = self.sort_of[turn][combo] = numbers[pair]
            heaviest[sort] = max(heaviest[sort], weights[combo])
            self.weights[turn][sort] += weights[combo]
            self.starts[turn][sort + 1] += 1
        for sort in range(self.sorts[turn]):
            self.starts[turn][sort + 1] += self.starts[turn][sort]
        for at in range(size):
            combo = self.spot.combos[player][at]
            sort = self.sort_of[turn][combo]
            self.combos[turn][self.starts[turn][sort] + placed[sort]] = combo
            placed[sort] += 1
            chance = self.chances[turn][combo] = weights[combo] / heaviest[sort]
            self.all_chances[turn][sort] += chance
            self.chances_with[turn][52 * sort + HIGH[combo]] += chance
            self.chances_with[turn][52 * sort + LOW[combo]] += chance

    def _make_room(self, turn: int, sorts: int, hands: int) -> None:
        memory = self.memory
        self.ones[turn], self.others[turn] = memory.shorts(sorts), memory.shorts(sorts)
        self.weights[turn], self.all_chances[turn] = memory.doubles(sorts), memory.doubles(sorts)
        self.starts[turn], self.combos[turn] = memory.shorts(sorts + 1), memory.shorts(hands)
        self.sort_of[turn], self.chances[turn] = memory.shorts(1326), memory.doubles(1326)
        self.chances_with[turn] = memory.doubles(52 * sorts)

    def _look_ahead(self) -> None:
        room = Room()
        for turn in range(self.turns + 1):
            self.ahead[turn] = self.memory.doubles(self.states)
        for state in range(self.states - 1, -1, -1):
            self.enter(room, state)
            self.ahead[self.turns][state] = 1
            taken = 0
            for group in range(1, self.groups):
                taken += room.taken[group]
            for turn in range(self.turns - 1, (taken + 1) // 2 - 1, -1):
                weight = 0.0
                for sort in range(self.sorts[turn]):
                    weight += self._weigh(room, turn, sort)
                self.ahead[turn][state] = weight

    def _demand(self) -> list[float]:
        """By card: how many players hold it on average, if the unwatched cards never clash."""
        room, memory, most = Room(), Memory(), self.groups * self.groups
        reached = memory.doubles((self.turns + 1) * self.states)
        picked, demand = memory.doubles(self.turns * most), memory.doubles(52)
        reached[0] = 1
        for state in range(self.states):
            self.enter(room, state)
            for turn in range(self.turns):
                if reached[turn * self.states + state] > 0:
                    each = reached[turn * self.states + state] / self.ahead[turn][state]
                    for sort in range(self.sorts[turn]):
                        chance = each * self._weigh(room, turn, sort)
                        if chance > 0:
                            picked[turn * most + sort] += chance
                            reached[(turn + 1) * self.states + self._after(state, turn, sort)] += (
                                chance
                            )
        for turn in range(self.turns):
            for sort in range(self.sorts[turn]):
                each = picked[turn * most + sort] / self.all_chances[turn][sort]
                for card in range(52):
                    demand[card] += each * self.chances_with[turn][52 * sort + card]
        return [demand[card] for card in range(52)]
