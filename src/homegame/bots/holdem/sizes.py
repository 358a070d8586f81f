"""The bets and raises that `hard` chooses from."""

from homegame.bots.abstraction.sizes import raise_total
from homegame.rules import Hand

# As shares of the pot, by street. One size serves when more than two are in the hand.
BETS = ((), (0.5,), (0.75,), (0.55, 1.3))
CROWDED_BET, RAISE, LEAST_OPEN = 0.55, 0.7, 0.3
# All-in is a choice while it adds at most this many pots: before the flop, and after it.
SHOVES = 10, 2.2
# A raise that stakes more of the stack than this is no different from all of it.
COMMITS = 0.42, 0.6


def raise_totals(hand: Hand, raises: int, callers: int) -> list[int]:
    """Smallest first, after `raises` bets and raises in the round and `callers` of the last."""
    seat, least, most = hand.actor, hand.min_raise_to, hand.max_raise_to
    if seat is None or least is None or most is None:
        return []
    if hand.game.limit:
        return [least]
    bets, stacks, live, later = hand.bets, hand.stacks, hand.in_hand, hand.street > 0
    price = bets[seat] + hand.to_call
    reach = min(most, max(bets[other] + stacks[other] for other in live if other != seat))
    if not later:
        usual = round(price * _times(hand, raises, callers, reach / max(price, 1)))
        wanted = [max(usual, raise_total(hand, LEAST_OPEN) or least)]
    else:
        sizes = (RAISE,) if raises else (CROWDED_BET,) if len(live) > 2 else BETS[hand.street]
        wanted = [raise_total(hand, size) or least for size in sizes]
    totals = sorted({max(total, least) for total in wanted})
    totals = [total for total in totals if total < COMMITS[later] * reach]
    if not totals or reach - price <= SHOVES[later] * (hand.pot + hand.to_call):
        totals.append(most)
    return totals


def _times(hand: Hand, raises: int, callers: int, depth: float) -> float:
    """Before the flop a raise is a multiple of the price: more out of position, less when short."""
    deep = min(max((depth - (6 if raises else 15)) / 35, 0), 1)
    # The blinds have money in, and act first from the flop on.
    early = hand.actor == hand.in_hand[0] or (hand.actor == 1 and hand.players > 2)
    if not raises:
        return 2 + 0.3 * deep + early * (0.5 + 0.2 * deep) + callers
    if raises == 1:
        return 2.6 + 0.6 * deep + early * (0.4 + 0.6 * deep) + callers
    return 2.3 + 0.2 * early + 0.5 * callers
