"""What a bet is worth in hold'em when little betting follows: a plunge, or one on the river.

The first player who likes his hand calls it, and the others fold.
"""

from dataclasses import dataclass

from homegame.review.prizes import Outcomes, showdown, stacks_after
from homegame.review.reading import RangeReader, share_of
from homegame.review.turns import most_at_stake
from homegame.review.weights import Weights, without
from homegame.rules import View

HUGE = 3  # pots


@dataclass(frozen=True, slots=True)
class LastBet:
    value: float
    contested: float  # the pot that is played for, times the chance that it is
    outcomes: Outcomes


def is_shove(view: View, total: int) -> bool:
    most = most_at_stake(view)
    return total >= most and (view.max_raise_to or 0) >= most


def is_plunge(view: View, total: int) -> bool:
    """Half of the stack or more, or after the flop a bet that dwarfs the pot."""
    is_huge = view.street > 0 and total - max(view.bets) >= HUGE * (view.pot + view.to_call)
    return is_huge or 2 * total >= most_at_stake(view)


def is_last_bet(view: View, total: int) -> bool:
    return is_plunge(view, total) or (len(view.board) == 5 and view.min_raise_to is not None)


def legal_total(view: View, total: int) -> int:
    total = max(min(total, most_at_stake(view)), view.min_raise_to or 0)
    return min(total, view.max_raise_to or total)


def weigh_bet(view: View, reader: RangeReader, total: int) -> LastBet:
    seat, total = view.actor or 0, legal_total(view, total)
    added = {seat: total - view.bets[seat]}
    already = [each for each in view.all_in if each in view.in_hand]
    outcomes: Outcomes = []
    unanswered, contested = 1.0, 0.0

    def play(chance: float, chips: dict[int, int], caller: dict[int, Weights]) -> None:
        nonlocal contested
        ranges = {**{each: reader.now[each] for each in already}, **caller}
        share = share_of(view, list(ranges.values()))[0] if ranges else 1.0
        ends = showdown(view, chips, list(ranges), share)
        outcomes.extend((chance * each, stacks) for each, stacks in ends)
        if ranges:
            lost = stacks_after(view, chips, next(iter(ranges)))[seat]
            contested += chance * (ends[0][1][seat] - lost)

    hand = view.resample(0)
    hand.raise_to(total)
    while hand.street == view.street and hand.phase == "betting":
        caller = hand.actor or 0
        held = without(reader.now[caller], view.hole)
        calling = held * reader.staying(hand.view(None))
        chance = float(calling.sum() / held.sum())
        if chance:
            play(unanswered * chance, {**added, caller: hand.to_call}, {caller: calling})
        unanswered *= 1 - chance
        hand.forfeit()
    play(unanswered, added, {})
    value = sum(chance * stacks[seat] for chance, stacks in outcomes) - view.stacks[seat]
    return LastBet(value, contested, outcomes)
