"""Random hands, compared action by action with PokerKit as an outside referee.

Each place where the two are known to differ is named here, and in docs/games.md. A longer run,
with its counts: `python -m tests.rules.test_against_pokerkit HANDS`.
"""

import random
import sys
import warnings
from collections import Counter

import pokerkit
import pytest

from homegame import Hand, card_text, game


class LimitOmahaHiLo(pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter):
    """Despite its name, PokerKit's own class bets pot-limit."""

    betting_structure = pokerkit.BettingStructure.FIXED_LIMIT
    max_completion_betting_or_raising_count = 4


REFEREES = {
    "nlhe": pokerkit.NoLimitTexasHoldem,
    "lhe": pokerkit.FixedLimitTexasHoldem,
    "short-deck": pokerkit.NoLimitShortDeckHoldem,
    "plo": pokerkit.PotLimitOmahaHoldem,
    "plo8": pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter,
    "limit-o8": LimitOmahaHiLo,
    "stud": pokerkit.FixedLimitSevenCardStud,
    "stud8": pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    "razz": pokerkit.FixedLimitRazz,
    "27-single": pokerkit.NoLimitDeuceToSevenLowballSingleDraw,
    "27-triple": pokerkit.FixedLimitDeuceToSevenLowballTripleDraw,
    "badugi": pokerkit.FixedLimitBadugi,
}
AUTOMATIC = tuple(
    step
    for step in pokerkit.Automation
    if step.name not in ("HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING")
)

SHORT_BLIND = "a short big blind or bring-in: the others still pay it in full"
SHORT_POT = "the pot limit: a short blind counts in full before the flop"
REOPENING = "reopening: it is judged for each player, and checking counts as acting"
LIMIT_ALL_IN = "a limit all-in: half a bet counts as a full one, and less is completed"
CAP = "the cap: a bet and four raises in every round, where PokerKit counts the bet"
COVERED = "a player who covers every all-in gets no turn, where PokerKit may have him check"
NO_COMPLETION = "a bring-in that covers him or all others is only posted: PokerKit offers more"
SHARED_CARD = "stud's last card is shared if the pack cannot serve it"
ODD_CHIPS = "odd chips: one each and pot by pot, where PokerKit gives them all to one winner"
NO_LOW = "a side pot with no low among its claimants goes high, where PokerKit may halve it"


class Referee:
    """PokerKit's state, which is given the cards that our hand has dealt."""

    def __init__(self, name, hand):
        variant, players = hand.game, hand.players
        forced = variant.bring_in or variant.blinds
        if variant.opens == "button":
            # Heads-up, PokerKit reverses the blinds.
            forced = {0 if players == 2 else -1: variant.blinds[1]}
        bets = [variant.min_bet, variant.big_bet if variant.limit else variant.min_bet]
        bets = bets if variant.limit or name == "plo8" else bets[:1]
        rules = REFEREES[name](AUTOMATIC, True, variant.ante, forced, *bets)
        self.state, self.hand, self.given = rules(hand.starting_stacks, players), hand, Counter()

    def deal(self):
        """Return False if the two do not deal the same cards."""
        state, hand = self.state, self.hand
        while True:
            if state.card_burning_status and state.can_burn_card("??"):
                state.burn_card("??")
            elif (seat := state.hole_dealee_index) is not None and not state.card_burning_status:
                first, count = self.given[seat], len(state.hole_dealing_statuses[seat])
                cards = hand.view(seat).dealt[first : first + count]
                if not cards:
                    return False
                state.deal_hole(card_text(cards), seat)
                self.given[seat] += len(cards)
            elif count := state.board_dealing_count:
                first = len(state.board_cards)
                state.deal_board(card_text(hand.board[first : first + count]))
            else:
                return True

    def offer(self):
        state = self.state
        return (
            state.actor_index,
            state.effective_bring_in_amount or state.checking_or_calling_amount,
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        )

    def is_asked_for_nothing(self):
        """The one player with chips has covered every all-in."""
        seat, call, least, _ = self.offer()
        with_chips = [s for s in self.state.player_indices if self.state.stacks[s]]
        others = [s for s in with_chips if self.state.statuses[s] and s != seat]
        return seat is not None and call == 0 and least is None and not others


def difference_in_offers(hand, ours, theirs):
    this_round = [event for event in hand.log if event.street == hand.street]
    raises = [event for event in this_round if event.kind in ("bet", "raise")]
    variant = hand.game
    paid = Counter({event.kind: event.amount for event in this_round})
    short = paid["big blind"] < variant.blinds[1] or 0 < paid["bring-in"] < variant.bring_in
    if hand.street == 0 and short:
        return SHORT_BLIND
    if ours[:2] != theirs[:2]:
        return None
    if hand.brings_in and ours[2] is None:
        effective = min(hand.stacks[hand.actor], sorted(hand.stacks)[-2])
        return NO_COMPLETION if effective <= variant.bring_in else None
    if any(event.all_in for event in raises):
        if variant.limit:
            return LIMIT_ALL_IN
        if (ours[2] is None) != (theirs[2] is None):
            return REOPENING
    if variant.pot_limit and hand.street == 0 and ours[2] == theirs[2] is not None:
        return SHORT_POT if 0 < ours[3] - theirs[3] <= 2 - paid["small blind"] else None
    has_bet = any(event.kind == "bet" for event in raises)
    return CAP if variant.limit and has_bet and len(raises) == 4 and theirs[2] is None else None


def difference_in_stacks(hand, theirs):
    halves = [{win.half for win in pot.wins} for pot in hand.pots if len(pot.claimants) > 1]
    gaps = [abs(a - b) for a, b in zip(hand.stacks, theirs, strict=True)]
    shares = sum(len(pot.wins) for pot in hand.pots if len(pot.wins) > 1)
    if max(gaps) < shares:
        return ODD_CHIPS
    return NO_LOW if {""} in halves[1:] and "low" in halves[0] else None


def act(hand, state, rng, raises, folding):
    chance = rng.random()
    if hand.drawing:
        cards = rng.sample(hand.hole(hand.actor), rng.choice([0, 1, 1, 2, 3, 4]))
        assert state.stand_patter_or_discarder_index == hand.actor
        hand.discard(cards)
        state.stand_pat_or_discard(card_text(cards))
    elif chance < folding and hand.can_fold:
        hand.fold()
        state.fold()
    elif chance > 0.75 and raises:
        total = rng.choice([raises[0], raises[0], raises[-1], rng.choice(raises)])
        hand.raise_to(total)
        state.complete_bet_or_raise_to(total)
    else:
        state.post_bring_in() if hand.brings_in else state.check_or_call()
        hand.check_or_call()


def compare(name, rng):
    """Play one hand in both engines, by moves that both allow. Return the differences met."""
    ante = rng.choice([1, 2] if name in ("stud", "stud8", "razz", "short-deck") else [0, 0, 1])
    variant = game(name, blinds=(2, 4), ante=ante, cap_lifted="never")
    players, depths = rng.randint(2, variant.max_players), rng.choice([[300], [30, 300, 300]])
    stacks = [rng.randint(1, rng.choice(depths)) for _ in range(players)]
    hand, folding = Hand(variant, stacks, seed=rng.getrandbits(64)), rng.choice([0.05, 0.25, 0.5])
    referee, met = Referee(name, hand), set()
    state = referee.state

    while True:
        if not hand.drawing or state.stand_patter_or_discarder_index is None:
            if not referee.deal():
                assert hand.board, (hand, hand.log)
                return {*met, SHARED_CARD}, False
            if referee.is_asked_for_nothing():
                state.check_or_call()
                met.add(COVERED)
                continue
        if hand.actor is None:
            break
        raises = hand.legal_moves.raises
        ours = hand.actor, hand.to_call, hand.min_raise_to, hand.max_raise_to
        if not hand.drawing and ours != (theirs := referee.offer()):
            difference = difference_in_offers(hand, ours, theirs)
            assert difference, (hand, ours, theirs, hand.log)
            met.add(difference)
            if ours[:2] != theirs[:2]:
                return met, False
            raises = [total for total in raises if theirs[2] and theirs[2] <= total <= theirs[3]]
        act(hand, state, rng, raises, folding)

    assert not state.status, (hand, referee.offer(), hand.log)
    if hand.stacks != list(state.stacks):
        difference = difference_in_stacks(hand, state.stacks)
        assert difference, (hand, state.stacks, hand.pots)
        met.add(difference)
    return met, True


def tally(name, hands, seed=1):
    rng, counts = random.Random(seed), Counter()
    with warnings.catch_warnings(action="ignore"):
        for _ in range(hands):
            met, finished = compare(name, rng)
            counts.update([*met, *["the same"] * (not met), *["played to the end"] * finished])
    return counts


@pytest.mark.parametrize("name", REFEREES)
def test_random_hands_agree_but_for_the_known_differences(name):
    counts = tally(name, 40)
    assert counts["the same"] > 20, counts
    assert counts["played to the end"] > 30, counts


if __name__ == "__main__":
    in_all = Counter()
    for each in REFEREES:
        in_all += (found := tally(each, int(sys.argv[1]), seed=2))
        print(each, found["the same"], "the same,", found["played to the end"], "played to the end")
    print(*[f"{count:7} {what}" for what, count in in_all.most_common()], sep="\n")
