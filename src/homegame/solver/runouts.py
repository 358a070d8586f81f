# mypy: disable-error-code="call-overload"
"""Every board that can come, with the hands that each player may hold on it, weakest first.

Suits that a spot treats alike are solved once. Of the cards that a swap of suits turns into one
another only the lowest is dealt, and such hands share one *slot* in the board's rows of numbers.
A *tier* is the hands of one strength. Before the river all hands are one tier.
"""

from __future__ import annotations

from itertools import permutations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.evaluator import CARD_BIT, strength
    from homegame.deck.memory import Memory

    C: Any = None  # stands in for what only C has
    PyBUF_SIMPLE = PyBuffer_Release = PyObject_GetBuffer = memset = Board = Held = Tier = C
    BLOCK = MOST_HANDS = NO_TWIN = 0  # the figures are in the .pxd

    Swap = tuple[int, ...]  # what each suit becomes

SWAPS: list[tuple[int, ...]] = list(permutations(range(4)))


def address_of(array: Any) -> Any:
    """Good for as long as the array lives."""
    if not cython.compiled:
        view = C
    PyObject_GetBuffer(array, cython.address(view), PyBUF_SIMPLE)
    start = view.buf
    PyBuffer_Release(cython.address(view))
    return start


def fill(pattern: Any, hands: dict[Any, float], gone: list[int]) -> None:
    """Write the weights of the hands that the cards `gone` leave."""
    weights, taken = cython.cast("float*", address_of(pattern)), 0
    for high in gone:
        taken |= CARD_BIT[high]
    for (high, low), weight in hands.items():
        if weight and not (CARD_BIT[high] | CARD_BIT[low]) & taken:
            # A lighter hand would slow some processors, and change nothing.
            weights[_pair(high, low)] = max(weight, 1e-12)


class Runouts:
    """Board 0 is the one given. A *pattern* is 52 by 52 floats, by the higher card and the lower.

    The first two patterns are the ranges. Suits are alike only if they are so in every pattern.
    """

    if not cython.compiled:
        strengths: Any
        slot_of: Any
        count: int

    def __init__(self, cards: list[int], patterns: list[Any]) -> None:
        self.memory, self.size, self.count, self.widest = Memory(), 0, 1, 0
        self.symmetries: dict[int, list[Swap]] = {}
        self.places: dict[tuple[int, int], int] = {}
        self.widths = [[0, 0] for _ in range(len(cards), 6)]
        """The slots of all boards, by the number of cards dealt and by player."""
        most = cython.cast(cython.int, (1 + 49 + 49 * 48, 1 + 48, 1)[len(cards) - 3])
        self.boards = cython.cast("Board*", self._take((most + 1) * cython.sizeof(Board)))
        given = self.boards + most  # the hands before there is any board
        given.depth = -1
        self._hold(given.sides, patterns[0])
        self._hold(given.sides + 1, patterns[1])
        ranks = [0] * 4
        for card in cards:
            ranks[card % 4] |= 1 << card // 4
        swaps = [
            suits
            for suits in SWAPS
            if [ranks[suit] for suit in suits] == ranks and _keeps(suits, patterns)
        ]
        self._seat(0, given, cards, swaps, 1)
        self._deal(0, cards, swaps)

    def after(self, board: int, card: int) -> tuple[int, Swap]:
        """The board that stands for this one with another card, and the swap that leads to it."""
        card = int(card)
        swap = min(self.symmetries[board], key=lambda suits: suits[card % 4])
        return self.places[board, card - card % 4 + swap[card % 4]], swap

    def find_slots(self, board: int, player: int, table: Any) -> None:
        """Note each hand's slot in 52 by 52 shorts, either way round."""
        side = self.boards[board].sides + player
        slots = cython.cast("short*", address_of(table))
        for at in range(side.hand_count):
            held = side.hands + at
            slots[52 * held.high + held.low] = slots[52 * held.low + held.high] = held.slot

    def lay_out(self, columns: list[list[int]], decisions: list[list[int]]) -> None:
        """Give each board its place among the regrets and in the average strategy.

        The arguments are by depth and player. The average leaves out each decision's last move.
        """
        regrets = average = cython.cast(cython.Py_ssize_t, 0)
        for number in range(self.count):
            board = self.boards + number
            for player in range(2):
                side = board.sides + player
                side.regrets, side.average = regrets, average
                moves = columns[board.depth][player]
                regrets += side.width * moves
                average += side.width * (moves - decisions[board.depth][player])

    def _hold(self, side: Any, pattern: Any) -> int:
        weights = cython.cast("float*", address_of(pattern))
        side.hands = cython.cast("Held*", self._take(MOST_HANDS * cython.sizeof(Held)))
        for high in range(52):
            for low in range(high):
                if weights[52 * high + low] > 0 and side.hand_count < MOST_HANDS:
                    held = side.hands + side.hand_count
                    held.slot, held.high, held.low = side.hand_count, high, low
                    side.hand_count += 1
        return 0

    def _deal(self, number: int, cards: list[int], swaps: list[Swap]) -> int:
        if len(cards) == 5:
            return 0
        self.symmetries[number] = swaps
        board, first, dealt = self.boards + number, self.count, []
        for card in range(52):
            alike = {suits[card % 4] for suits in swaps}
            if card not in cards and card % 4 == min(alike):
                left = [suits for suits in swaps if suits[card % 4] == card % 4]
                self.places[number, card] = self.count
                # Any two hands leave this many cards.
                self._seat(
                    self.count, board, [*cards, card], left, len(alike) / (48.0 - len(cards))
                )
                self.count += 1
                dealt.append(([*cards, card], left))
        board.first_child, board.children = first, len(dealt)
        for index in range(board.children):
            self._deal(first + index, dealt[index][0], dealt[index][1])
        return 0

    def _seat(
        self, number: int, before: Any, cards: list[int], swaps: list[Swap], share: float
    ) -> int:
        if not cython.compiled:
            table = C
        board = self.boards + number
        board.depth = before.depth + 1
        for at in range(4 * len(swaps)):
            table[at] = swaps[at // 4][at % 4]
        for player in range(2):
            side = board.sides + player
            self._rank(side, before.sides + player, cards, self.strengths[player])
            self._merge(side, before.sides + player, table, len(swaps), self.slot_of[player], share)
            self.widths[board.depth][player] += side.width
            self.widest = max(self.widest, side.width)
        return self._compare(board)

    def _rank(self, side: Any, before: Any, cards: list[int], strengths: Any) -> int:
        """Keep the hands that the latest card does not block, in order of strength."""
        if not cython.compiled:
            seven = found = keys = C
        for at in range(len(cards)):
            seven[2 + at] = cards[at]
        count, card, is_river = 0, cards[len(cards) - 1], len(cards) == 5
        side.hands = cython.cast("Held*", self._take(before.hand_count * cython.sizeof(Held)))
        for at in range(before.hand_count):
            held = before.hands[at]
            if held.high != card and held.low != card:
                seven[0], seven[1] = held.high, held.low
                side.hands[count], strengths[count] = held, strength(seven, 7) if is_river else 0
                count += 1
        side.hand_count = count
        _sort_by_digit(side.hands, strengths, count, 0, found, keys)
        _sort_by_digit(found, keys, count, 7, side.hands, strengths)
        return 0

    def _merge(
        self, side: Any, before: Any, swaps: Any, swap_count: int, slot_of: Any, share: float
    ) -> int:
        """Give hands their slots, and each slot its share in the worth of its parent slot."""
        if not cython.compiled:
            sizes = before_sizes = C
        most = side.hand_count + BLOCK
        side.twins = cython.cast("Held*", self._take(most * cython.sizeof(Held)))
        side.parents = cython.cast("uint16_t*", self._take(2 * most))
        side.shares = cython.cast("float*", self._take(4 * most))
        for at in range(2704):
            slot_of[at] = NO_TWIN
        memset(before_sizes, 0, 2 * MOST_HANDS)
        for at in range(before.hand_count):
            before_sizes[before.hands[at].slot] += 1
        for at in range(side.hand_count):
            held = side.hands + at
            slot = slot_of[_pair(held.high, held.low)]
            if slot == NO_TWIN:
                slot = side.slot_count
                side.slot_count += 1
                side.twins[slot], side.parents[slot], sizes[slot] = held[0], held.slot, 0
                for swap in range(swap_count):
                    suits = swaps + 4 * swap
                    slot_of[_pair(_swapped(held.high, suits), _swapped(held.low, suits))] = slot
            held.slot = slot
            sizes[slot] += 1
        for slot in range(side.slot_count):
            side.shares[slot] = share * sizes[slot] / before_sizes[side.parents[slot]]
        side.width = (side.slot_count + BLOCK - 1) // BLOCK * BLOCK
        return 0

    def _compare(self, board: Any) -> int:
        """Find where each tier ends, and each slot's twin: the other player's same two cards."""
        if not cython.compiled:
            tiers = ends = C
        count = 0
        memset(ends, 0, 2 * cython.sizeof(Tier))
        while ends[0].hands + ends[1].hands < board.sides[0].hand_count + board.sides[1].hand_count:
            weakest = 1 << 16
            for player in range(2):
                if ends[player].hands < board.sides[player].hand_count:
                    weakest = min(weakest, self.strengths[player][ends[player].hands])
            for player in range(2):
                side, at = board.sides + player, ends[player].hands
                while at < side.hand_count and self.strengths[player][at] == weakest:
                    ends[player].slots = max(ends[player].slots, side.hands[at].slot + 1)
                    at += 1
                ends[player].hands = at
                tiers[2 * count + player] = ends[player]
            count += 1
        board.tier_count = count
        for player in range(2):
            side = board.sides + player
            side.tiers = cython.cast("Tier*", self._take(count * cython.sizeof(Tier)))
            for at in range(count):
                side.tiers[at] = tiers[2 * at + player]
            for at in range(side.slot_count):
                held = side.twins + at
                held.slot = self.slot_of[1 - player][_pair(held.high, held.low)]
        return 0

    def _take(self, size: int) -> Any:
        self.size += size
        return self.memory.ints(size // 4 + 1)


def _pair(one: int, other: int) -> int:
    return 52 * max(one, other) + min(one, other)


def _swapped(card: int, suits: Any) -> int:
    swapped: int = card - card % 4 + suits[card % 4]
    return swapped


def _sort_by_digit(hands: Any, keys: Any, count: int, shift: int, out: Any, out_keys: Any) -> None:
    if not cython.compiled:
        starts = C
    memset(starts, 0, 4 * 129)
    for at in range(count):
        starts[(keys[at] >> shift & 127) + 1] += 1
    for at in range(128):
        starts[at + 1] += starts[at]
    for at in range(count):
        place = starts[keys[at] >> shift & 127]
        starts[keys[at] >> shift & 127] += 1
        out[place], out_keys[place] = hands[at], keys[at]


def _keeps(suits: Swap, patterns: list[Any]) -> bool:
    if not cython.compiled:
        table = C
    table[0], table[1], table[2], table[3] = suits
    for pattern in patterns:
        weights = cython.cast("float*", address_of(pattern))
        for high in range(52):
            for low in range(high + 1):
                image = _pair(_swapped(high, table), _swapped(low, table))
                if weights[52 * high + low] != weights[image]:
                    return False
    return True
