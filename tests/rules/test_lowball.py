"""Deuce-to-seven and badugi."""

import pytest

from homegame import Hand, IllegalAction, game
from tests.rules.random_hands import play
from tests.rules.scripted import call_down, dealt, offered, wins


def winners(name, *holes):
    return [seat for seat, *_ in wins(call_down(dealt(game(name), [50] * len(holes), holes)))]


@pytest.mark.parametrize("name", ["27-single", "27-triple"])
@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("7c5d4c3c2c", "7d6h4d3d2d"),
        ("KcQdJcTc8c", "Ad5h4d3d2d"),
        ("Ac5d4c3c2c", "Ad6h4d3d2d"),
        ("AcKdQcJc9c", "2d2h3d4d5d"),
        ("AcAdKcQcJc", "6d5h4d3d2d"),
        ("AcAdKcQcJc", "7d5d4d3d2d"),
    ],
    ids=["the nuts", "aces are high", "no wheel", "a pair", "a straight", "a flush"],
)
def test_in_deuce_to_seven_the_worst_poker_hand_wins(name, winner, loser):
    assert winners(name, loser, winner) == [1]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("KcQdJhTs", "Ac2d3h4h"),
        ("Ac2d3h4s", "2c3d4h5s"),
        ("8c6d5h4s", "8d7c2hAs"),
        ("Ac2d3h3s", "Ad2c4hKh"),
        ("KcKdQdQc", "As2s3s4s"),
    ],
    ids=["most cards", "ace low", "from the top down", "a pair counts once", "so does a suit"],
)
def test_in_badugi_the_most_cards_of_different_ranks_and_suits_win_then_the_lowest(winner, loser):
    assert winners("badugi", loser, winner) == [1]


def test_a_card_that_does_not_count_in_badugi_breaks_no_tie():
    assert winners("badugi", "Ac2d3hKh", "Ad2c3s4s") == [0, 1]


def test_single_draw_is_no_limit_with_blinds():
    hand = Hand(game("27-single"), [50] * 3)
    assert offered(hand) == (2, 2, 4, 50)
    assert offered(play(hand, "c c c d1 d0 d5")) == (0, 0, 2, 48)
    assert play(hand, "c c c").phase == "over"


@pytest.mark.parametrize(("name", "held"), [("27-triple", 5), ("badugi", 4)])
def test_three_draws_are_limit_and_the_bet_doubles_after_the_second(name, held):
    hand = play(Hand(game(name), [50] * 2), "c c")
    bets = []
    for count in held, 2, 0:
        assert hand.drawn == [None, None]
        bets.append(play(hand, f"d{count} d1").max_raise_to)
        assert (hand.drawn, hand.hand_sizes) == ([count, 1], [held] * 2)
        play(hand, "c c")
    assert (bets, hand.phase) == ([2, 4, 4], "over")


@pytest.mark.parametrize("name", ["27-single", "27-triple", "badugi"])
def test_only_classic_draw_carries_a_pot(name):
    with pytest.raises(IllegalAction, match="no bet to fold to"):
        call_down(Hand(game(name), [50] * 2), 1).fold()


def test_all_in_players_make_every_draw_before_their_hands_turn_up():
    hand = play(Hand(game("27-triple"), [2, 2]), "c d1 d1 d1 d1 d1")
    assert (hand.phase, hand.shown) == ("drawing", [[], []])
    assert play(hand, "d1").shown == [sorted(hand.hole(seat), reverse=True) for seat in (0, 1)]


@pytest.mark.parametrize(("name", "players"), [("27-triple", 9), ("badugi", 10)])
def test_the_pack_is_reshuffled_as_often_as_needed_and_nobody_gets_his_discards_back(name, players):
    hand, reshuffles = Hand(game(name), [50] * players, seed=1), 0
    while hand.actor is not None:
        if not hand.drawing:
            hand.check_or_call()
            continue
        seat, old = hand.actor, hand.hole(hand.actor)
        pile = hand.to_reshuffle(len(old))
        assert not {card for each in hand.in_hand for card in hand.hole(each)} & set(pile)
        reshuffles += bool(pile)
        hand.discard(old)
        assert len({*old, *hand.hole(seat)}) == 2 * len(old)
    assert reshuffles > 6
    assert len(hand.view(0).dealt) == 4 * hand.game.hole_cards
