"""What a manual hand lets a history say, where its cards or its house's rules are not ours."""

import pytest

from homegame import Hand, IllegalAction, game


def stud(*deal):
    hand = Hand(game("stud", blinds=(2, 4)), [50] * len(deal), manual=True)
    for seat, cards in enumerate(deal):
        hand.deal_hole(seat, cards)
    return hand


def test_a_player_whose_card_was_not_seen_may_be_named_to_bring_in():
    hand = stud("??????", "????3c", "????4c")
    assert (hand.actor, hand.shown[0]) == (1, [])
    hand.overrule(0)
    assert (hand.actor, hand.brings_in) == (0, True)
    hand.check_or_call()
    with pytest.raises(IllegalAction, match="overruled"):
        hand.overrule(2)


def test_a_raise_may_be_overruled_within_the_stack():
    hand = stud("????2c", "????3c")
    hand.overrule(0, 50)
    assert hand.max_raise_to == 4
    hand.overrule(0, 7)
    hand.raise_to(7)
    assert hand.to_call == 7


def test_a_hand_with_a_pack_cannot_be_overruled():
    hand = Hand(game("stud"), [50] * 3, seed=1)
    with pytest.raises(IllegalAction, match="manual"):
        hand.overrule(hand.actor)
