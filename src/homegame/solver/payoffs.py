"""What each hand wins at folds and showdowns, against all the other player's hands at once.

One sweep from the weakest hands to the strongest keeps the other's weight so far, in all and by card.
A hand's opponents are then the whole less those with either of its cards. That takes one hand at a
time, so up to sixteen *bills* go through it side by side, in *lanes* that the compiler vectorises.

A bill is all that follows at once from one of the player's moves: its `cost`, paid against the range
that `reach`ed it; a pot won from the range that `folded`; and a pot shared with the range `shown`.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    C: Any = None  # stands in for what only C has
    memset = C
    LANES = QUAD = 0  # the figures are in the .pxd


def settle(lanes: Any, board: Any, player: int, bills: Any, count: int) -> None:
    """Write what each bill comes to in its `out` row."""
    if not cython.compiled:
        batch = C
    taken = 0
    for at in range(count):
        bill = bills + at
        if bill.cost or bill.fold_pot or bill.shown_pot:
            batch[taken] = bill[0]
            taken += 1
        else:
            memset(bill.out, 0, 4 * board.sides[player].width)
        if taken == LANES or (taken and at == count - 1):
            _settle_batch(lanes, board, player, batch, taken)
            taken = 0


def _settle_batch(lanes: Any, board: Any, player: int, bills: Any, count: int) -> None:
    mine, other = board.sides + player, board.sides + (1 - player)
    quads = (count + 3) // 4
    for at in range(count, 4 * quads):
        bills[at] = bills[0]
        bills[at].out = lanes.unused
    for at in range(quads):
        _interleave(other.width, bills + 4 * at, lanes.staked + QUAD * at, lanes.sure + QUAD * at)
    # A number of lanes that the C compiler can see lets it unroll the loops over them.
    if quads == 1:
        _sweep(4, mine, other, board.tier_count, lanes.staked, lanes.sure, lanes.out, lanes.by_card)
    elif quads == 2:
        _sweep(8, mine, other, board.tier_count, lanes.staked, lanes.sure, lanes.out, lanes.by_card)
    elif quads == 3:
        _sweep(
            12, mine, other, board.tier_count, lanes.staked, lanes.sure, lanes.out, lanes.by_card
        )
    else:
        _sweep(
            16, mine, other, board.tier_count, lanes.staked, lanes.sure, lanes.out, lanes.by_card
        )
    for at in range(quads):
        bill = bills + 4 * at
        _part(mine.width, lanes.out + QUAD * at, bill[0].out, bill[1].out, bill[2].out, bill[3].out)


def _interleave(width: int, bills: Any, staked: Any, sure: Any) -> None:
    """`staked` is half of what beating a hand wins. `sure` comes from it whoever is stronger."""
    if not cython.compiled:
        own = C
    half = 0.5
    for lane in range(4):
        own[lane] = bills[lane]
        own[lane].shown_pot *= half
    for at in range(width & -8):
        for lane in range(4):
            staked[4 * at + lane] = own[lane].shown_pot * own[lane].shown[at]
            sure[4 * at + lane] = (
                own[lane].fold_pot * own[lane].folded[at] - own[lane].cost * own[lane].reach[at]
            )


def _part(width: int, lanes: Any, first: Any, second: Any, third: Any, fourth: Any) -> None:
    for at in range(width & -8):
        first[at], second[at] = lanes[4 * at], lanes[4 * at + 1]
        third[at], fourth[at] = lanes[4 * at + 2], lanes[4 * at + 3]


def _place(slot: int, lane: int) -> int:
    return QUAD * (lane >> 2) + 4 * slot + (lane & 3)


def _sweep(
    count: int,
    mine: Any,
    other: Any,
    tier_count: int,
    staked: Any,
    sure: Any,
    out: Any,
    by_card: Any,
) -> None:
    """Each hand is paid twice: before its own tier is added, and after. So a tie counts half."""
    if not cython.compiled:
        total = amounts = C
    memset(by_card, 0, 4 * 52 * count)
    for hand in range(other.hand_count):
        held = other.hands[hand]
        high, low = by_card + count * held.high, by_card + count * held.low
        for lane in range(count):
            amounts[lane] = sure[_place(held.slot, lane)]
        for lane in range(count):
            high[lane] += amounts[lane]
        for lane in range(count):
            low[lane] += amounts[lane]
    half = 0.5
    for lane in range(count):
        total[lane] = 0
    for at in range(52):
        for lane in range(count):
            by_card[count * at + lane] *= half
            total[lane] += half * by_card[count * at + lane]

    slot = hand = 0
    for tier in range(tier_count):
        slots_end, hands_end = mine.tiers[tier].slots, other.tiers[tier].hands
        for at in range(slot, slots_end):
            held = mine.twins[at]
            high, low = by_card + count * held.high, by_card + count * held.low
            for lane in range(count):
                # A hand's twin has both of its cards, and would be taken off twice.
                amounts[lane] = sure[_place(held.slot, lane)] + staked[_place(held.slot, lane)]
                amounts[lane] += total[lane] - high[lane] - low[lane]
            for lane in range(count):
                out[_place(at, lane)] = amounts[lane]
        for at in range(hand, hands_end):
            held = other.hands[at]
            high, low = by_card + count * held.high, by_card + count * held.low
            for lane in range(count):
                amounts[lane] = staked[_place(held.slot, lane)]
                total[lane] += amounts[lane]
            for lane in range(count):
                high[lane] += amounts[lane]
            for lane in range(count):
                low[lane] += amounts[lane]
        for at in range(slot, slots_end):
            held = mine.twins[at]
            high, low = by_card + count * held.high, by_card + count * held.low
            for lane in range(count):
                amounts[lane] = out[_place(at, lane)] + (total[lane] - high[lane] - low[lane])
            for lane in range(count):
                out[_place(at, lane)] = amounts[lane]
        slot, hand = slots_end, hands_end
