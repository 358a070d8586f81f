"""What is hidden is dealt anew, evenly. The invariants check that the view stays the same."""

from collections import Counter

import pytest

from homegame import Hand, game
from tests.rules.random_hands import play
from tests.rules.scripted import call_down

WORLDS = 3000


def assert_even(cards, possible):
    """By chi-squared, within five standard deviations."""
    counts = Counter(cards)
    assert set(counts) == set(possible)
    expected, freedom = counts.total() / len(counts), len(counts) - 1
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    assert spread < freedom + 5 * (2 * freedom) ** 0.5


def worlds(hand, seat=0):
    view = hand.view(seat)
    return [view.resample(seed) for seed in range(WORLDS)]


def unseen(hand, seat=0):
    view = hand.view(seat)
    seen = {*view.dealt, *view.board, *(card for cards in view.shown for card in cards)}
    return set(range(52 - hand.game.pack, 52)) - seen


@pytest.mark.parametrize("name", ["nlhe", "short-deck", "plo6", "pineapple"])
def test_hidden_hands_and_the_board_to_come_are_even(name):
    hand = call_down(Hand(game(name), [50] * 3, seed=1), 1)
    play(hand, "c 2 f c")
    found = worlds(hand)
    for seat in 1, 2:
        assert_even([world.hole(seat)[-1] for world in found], unseen(hand))
    assert_even([call_down(world).board[4] for world in found], unseen(hand))


@pytest.mark.parametrize("name", ["nlhe", "plo", "razz", "draw"])
def test_the_seed_that_dealt_a_hand_tells_a_world_nothing_of_it(name):
    variant, gaps = game(name), []
    for seed in range(WORLDS):
        hand = Hand(variant, [50] * 2, seed=seed)
        real, imagined = hand.hole(1)[0], hand.resample(0, seed).hole(1)[:2]
        gaps.append(min(abs(card - real) for card in imagined))
    # By chance one of two cards is within two places of the real one about 19% of the time.
    assert 0.15 < sum(gap <= 2 for gap in gaps) / WORLDS < 0.23


def test_in_stud_the_up_cards_stay_where_they_were_dealt_and_folded_ones_stay_out():
    hand = play(Hand(game("stud"), [50] * 4, seed=1), "c f")
    seat, rival, _ = call_down(hand, 4).in_hand
    found = worlds(hand, seat)
    assert all(world.hole(rival)[2:6] == hand.shown[rival] for world in found)
    for place in 0, 6:
        assert_even([world.hole(rival)[place] for world in found], unseen(hand, seat))


def test_a_seats_own_discards_stay_out_until_a_reshuffle():
    hand = play(Hand(game("27-triple"), [50] * 3, seed=1), "c c c d3 d2")
    found = worlds(hand)
    assert_even([world.hole(1)[4] for world in found], unseen(hand))
    assert_even([play(world, "d1").hole(2)[4] for world in found], unseen(hand))


def test_after_a_reshuffle_they_are_in_the_new_pack_and_in_no_card_dealt_before_it():
    # Six cards follow the burn. Seat 0 takes five, and seat 1 the last and two from a new pack.
    hand = play(Hand(game("27-triple"), [50] * 9, seed=1), "c " * 9 + "d5 d3")
    discards, found = set(hand.view(0).discards), worlds(hand)
    assert_even([world.hole(2)[0] for world in found], unseen(hand))
    assert_even([world.hole(1)[2] for world in found], unseen(hand))
    # The new pack was those five and the burn.
    redrawn = [world.hole(1)[4] for world in found]
    assert_even([card for card in redrawn if card in discards], discards)
    assert sum(card in discards for card in redrawn) / WORLDS == pytest.approx(5 / 6, abs=0.03)


def test_a_hand_that_folds_after_a_reshuffle_stays_out():
    hand = play(Hand(game("27-triple"), [50] * 9, seed=1), "c " * 9 + "d0 d5 d5" + " d0" * 6)
    found = worlds(play(hand, "c 2" + " c" * 7 + " f"))
    assert_even([world.hole(2)[4] for world in found], unseen(hand))


def test_a_seed_fixes_the_world_and_the_true_cards_do_not_matter():
    one, other = (Hand(game("nlhe"), [50] * 2, deck=deck) for deck in ("AsKs2c3c", "AsQd2c9h"))
    assert one.resample(0, 7).__reduce__() == other.resample(0, 7).__reduce__()
    assert len({tuple(one.resample(0).hole(1)) for _ in range(20)}) > 1


def test_a_manual_hand_is_resampled_into_one_that_deals_itself():
    hand = Hand(game("nlhe"), [50] * 2, manual=True)
    with pytest.raises(ValueError, match="waits for its caller"):
        hand.resample(0)
    hand.deal_hole(0, "AsKs")
    hand.deal_hole(1, "????")
    world = call_down(hand.resample(0, seed=1))
    assert (world.hole(0), world.phase, sum(world.stacks)) == (hand.hole(0), "over", 100)
