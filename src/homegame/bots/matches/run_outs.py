"""Dealing the end of a finished hand again and again, and letting the rules award its pots."""

from __future__ import annotations

import cython

if not cython.compiled:
    from homegame.deck.capacities import FULL_PACK
    from homegame.deck.frozen import whole_number
    from homegame.rules.dealer import card_set, lay_out, take_seed, thrown_by, whole_pack
    from homegame.rules.hand import Hand
    from homegame.rules.pots import award
    from homegame.rules.showdown import score_hand
    from homegame.rules.shuffle import shuffle
    from homegame.rules.state import OVER, several


def pack_ran_out(hand: Hand) -> bool:
    return hand is not None and hand.reshuffled


def average_winnings(
    finished: Hand, held: list[int], shared: int, run_outs: int, seed: int
) -> list[float]:
    """What each seat takes from the pots, if only this many of its and each board's cards stand."""
    if finished is None or finished.stage != OVER or finished.carried or finished.manual:
        raise ValueError("only a finished hand that has a pack and a winner can be dealt again")
    if finished.reshuffled or not several(finished.live):
        raise ValueError("only a showdown that was dealt from one pack can be dealt again")
    hand = finished.copy()
    take_seed(hand, seed)
    if not cython.compiled:
        pool, kept, won = [0] * FULL_PACK, [0] * hand.players, [0.0] * hand.players
    board = whole_number(shared, "the board cards that stand", 0, hand.community_size[0])
    gone, wanted = 0, hand.runs * (hand.community_size[0] - board)
    for run in range(hand.runs):
        gone |= card_set(hand.community[run], board)
    for seat in range(hand.players):
        won[seat] = 0
        kept[seat] = whole_number(held[seat], "the cards that stand", 0, hand.held_size[seat])
        wanted += hand.held_size[seat] - kept[seat]
        gone |= card_set(hand.held[seat], kept[seat])
        for at in range(hand.thrown_size[seat]):
            card = thrown_by(hand, seat)[at] & 63
            gone |= card_set(cython.address(card), 1)
    size = lay_out(whole_pack(hand) & ~gone, pool, 0)
    if wanted > size:
        raise ValueError("the pack cannot deal so many cards again")

    for _ in range(whole_number(run_outs, "the number of run-outs", 1, 10**6)):
        shuffle(pool, 0, wanted, size, True, cython.address(hand.rng))
        used = 0
        for run in range(hand.runs):
            for at in range(board, hand.community_size[run]):
                hand.community[run][at] = pool[used]
                used += 1
        for seat in range(hand.players):
            hand.stack[seat] = 0
            for at in range(kept[seat], hand.held_size[seat]):
                hand.held[seat][at] = pool[used]
                used += 1
            if hand.live >> seat & 1:
                score_hand(hand, seat)
        award(hand, hand.scores)
        for seat in range(hand.players):
            won[seat] += hand.stack[seat]
    return [won[seat] / run_outs for seat in range(hand.players)]
