"""PHH of each standard game, written by PokerKit and read by us, and the other way round.

Each place where the two are known to differ is named here, and in docs/games.md.
"""

import random
import warnings
from collections import Counter

import pokerkit
import pytest
from pokerkit import HandHistory

from homegame import Hand, game
from homegame.history import record_of
from homegame.history.formats.phh.codes import STANDARD
from tests.history.samples import read
from tests.history.test_round_trip import pokerkit_stacks, written

HANDS = 30  # of each game, in each direction
UNIT = 60  # chips
AUTOMATIC = tuple(pokerkit.Automation)


def pokerkit_hand(code, seed):
    rng, ours = random.Random(seed), game(STANDARD[code])
    random.seed(seed)  # PokerKit shuffles with the module's own generator
    players = rng.choice([2, 3, min(ours.max_players, 6), min(ours.max_players, 8)])
    forced = UNIT if ours.opens == "cards" else (UNIT, 2 * UNIT)
    if ours.opens == "button":
        forced = {-1: 2 * UNIT}
    bets = (2 * UNIT, 4 * UNIT) if ours.limit else (2 * UNIT,)
    antes = UNIT if ours.opens != "blinds" else rng.choice([0, UNIT])
    rules = HandHistory.game_types[code](AUTOMATIC, True, antes, forced, *bets)
    most = rng.choice([8, 30, 300])
    state = rules([rng.randint(UNIT + 1, UNIT * most) for _ in range(players)], players)
    folding = rng.choice([0.02, 0.25])
    while state.status:
        chance = rng.random()
        if state.can_stand_pat_or_discard():
            held = state.hole_cards[state.stand_patter_or_discarder_index]
            state.stand_pat_or_discard(rng.sample(held, rng.randint(0, len(held))))
        elif chance > 0.75 and state.can_complete_bet_or_raise_to():
            least = state.min_completion_betting_or_raising_to_amount
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(rng.choice([least, least, most]))
        elif state.can_post_bring_in():
            state.post_bring_in()
        elif chance < folding and state.checking_or_calling_amount:
            state.fold()
        else:
            state.check_or_call()
    history = HandHistory.from_game_state(
        rules, state, seed % 4 > 0, ante_trimming_status=True, finishing_stacks=state.stacks
    )
    return history.dumps()


def known_difference(replay):
    if "does not reopen the betting" in replay.reason:
        return "a short all-in reopens the betting in PokerKit for a player who has checked"
    if replay.hand is None:
        return None
    return difference_in_pots(replay.hand, replay.record.fields["finishing_stacks"])


def difference_in_pots(hand, theirs):
    lows = [any(win.half == "low" for win in pot.wins) for pot in hand.pots]
    if any(lows) and not all(lows):
        return "PokerKit shares out the low half of a side pot in which nobody has a low"
    shares = sum([len(pot.wins) for pot in hand.pots if len(pot.wins) > 1])
    if all(abs(a - b) < shares for a, b in zip(hand.stacks, theirs, strict=True)):
        return "PokerKit joins pots that have the same winners, and gives one all the odd chips"
    return None


@pytest.mark.parametrize("code", STANDARD)
def test_pokerkits_phh_reaches_its_stacks(code):
    outcomes = Counter()
    for seed in range(HANDS):
        with warnings.catch_warnings(action="ignore"):
            text = pokerkit_hand(code, seed)
        replay = read(text)
        if replay.status == "ok" and replay.hand.stacks == replay.record.fields["finishing_stacks"]:
            # PokerKit's limit Omaha hi-lo takes pot-sized bets.
            assert replay.record.game.name in (STANDARD[code], code == "FO/8" and "plo8")
            outcomes["the same"] += 1
        else:
            assert known_difference(replay), (seed, replay.reason, text)
    assert outcomes["the same"] >= 0.85 * HANDS


def our_hand(code, seed):
    rng = random.Random(seed)
    rules = game(STANDARD[code], blinds=(UNIT, 2 * UNIT), ante=UNIT, cap=3, cap_lifted="never")
    players = rng.choice([2, 3, min(rules.max_players, 6)])
    most = rng.choice([8, 30, 300])
    hand = Hand(rules, [UNIT * rng.randint(3, most) for _ in range(players)], seed)
    while hand.actor is not None:
        chance = rng.random()
        # Raises over a short all-in are where the two sets of rules differ.
        may_raise = hand.min_raise_to and not any(hand.bets[seat] for seat in hand.all_in)
        if hand.drawing:
            held = hand.hole(hand.actor)
            hand.discard(rng.sample(held, rng.randint(0, len(held))))
        elif chance > 0.75 and may_raise:
            hand.raise_to(rng.choice([hand.min_raise_to, hand.min_raise_to, hand.max_raise_to]))
        elif chance < 0.15 and hand.can_fold:
            hand.fold()
        else:
            hand.check_or_call()
    return hand


@pytest.mark.parametrize("code", STANDARD)
def test_pokerkit_plays_our_phh_to_the_same_stacks(code):
    same = 0
    for seed in range(HANDS):
        hand = our_hand(code, seed)
        text = written(record_of(hand.view(0) if seed % 2 else hand), "phh")
        assert f"variant = '{code}'" in text
        [theirs] = pokerkit_stacks(text)
        if theirs == hand.stacks:
            same += 1
        else:
            assert difference_in_pots(hand, theirs), (seed, text)
    assert same >= 0.85 * HANDS


@pytest.mark.parametrize(
    "rules",
    [game("plo5"), game("plo8"), game("pineapple"), game("plo", boards=2), game("plhe")],
    ids=lambda rules: rules.title,
)
def test_pokerkit_does_not_take_another_game_for_a_standard_one(rules):
    hand = Hand(rules, [50, 50], seed=1)
    hand.fold()
    text = written(record_of(hand), "phh")
    assert read(text).record.game == rules
    with pytest.raises((KeyError, ValueError), match="homegame"):
        pokerkit_stacks(text)
