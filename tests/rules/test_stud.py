"""Seven-card stud, its hi-lo form and razz. A hand is written in the order that it is dealt."""

import pytest

from homegame import Hand, IllegalAction, card_text, game
from tests.rules.random_hands import play
from tests.rules.scripted import call_down, dealt, kinds, offered, winning_hands, wins

STAKES = {"ante": 1, "bring_in": 3, "min_bet": 10}
STUD, RAZZ = game("stud", **STAKES), game("razz", **STAKES)
DOWN = ["2s3s", "4s5s", "6s7s"]


def showing(*up, variant=STUD, stacks=(200, 200, 200)):
    return dealt(variant, stacks, [down + cards for down, cards in zip(DOWN, up, strict=True)])


def test_everyone_antes_and_gets_two_down_four_up_and_one_down():
    hand = dealt(STUD, [200] * 2, ["2c3c4c5c7d8d9d", "2h3h4h5h7s8sTs"])
    assert (hand.pot, [*map(card_text, hand.view(None).shown)]) == (2, ["4c", "4h"])
    view = call_down(hand, 4).view(0)
    assert [*map(card_text, view.shown)] == ["4c5c7d8d", "4h5h7s8s"]
    assert (card_text(view.hole), view.board) == ("2c3c4c5c7d8d9d", [])


@pytest.mark.parametrize(
    ("big_blind", "stakes"), [(2, (1, 1, 2, 4)), (20, (4, 10, 20, 40)), (25, (5, 12, 25, 50))]
)
def test_the_stakes_follow_from_the_big_blind(big_blind, stakes):
    stud = game("stud", blinds=(1, big_blind))
    assert (stud.ante, stud.bring_in, stud.min_bet, stud.big_bet) == stakes
    assert stud.blinds == (0, 0)


@pytest.mark.parametrize(
    ("variant", "up", "seat"),
    [
        (STUD, ["Ac", "3h", "9d"], 1),
        (STUD, ["8s", "8h", "8d"], 2),
        (STUD, ["8d", "8c", "Kd"], 1),
        (game("stud8", **STAKES), ["Ac", "9d", "3h"], 2),
        (RAZZ, ["Ac", "3h", "9d"], 2),
        (RAZZ, ["Kh", "Ks", "Kc"], 1),
        (RAZZ, ["Kd", "Ac", "Kc"], 0),
    ],
)
def test_the_worst_card_brings_in_and_suits_break_a_tie(variant, up, seat):
    hand = showing(*up, variant=variant)
    assert (offered(hand), hand.brings_in) == ((seat, 3, 10, 10), True)


def test_the_bring_in_may_not_fold():
    hand = showing("2c", "9d", "Kd")
    assert not hand.can_fold
    with pytest.raises(IllegalAction, match="posted or completed"):
        hand.fold()


def test_the_bring_in_acts_again_only_if_someone_completes():
    hand = play(showing("2c", "9d", "Kd"), "c c c")
    assert (hand.street, hand.pot, kinds(hand, "bring-in")) == (1, 12, [("bring-in", 0)])
    assert offered(play(showing("2c", "9d", "Kd"), "c c 10")) == (0, 7, 20, 20)


def test_a_completion_reopens_the_betting_however_little_it_adds():
    hand = showing("2c", "9d", "Kd", variant=game("stud", bring_in=9, min_bet=10))
    assert offered(play(hand, "c c 10 c")) == (1, 1, 20, 20)


@pytest.mark.parametrize("opening", ["10", "c 10"])
def test_a_completion_is_the_bet_and_leaves_four_raises(opening):
    hand = play(showing("2c", "9d", "Kd"), opening)
    assert (hand.log[-1].kind, hand.completes) == ("bet", False)
    assert not play(hand, "20 30 40").capped
    assert play(hand, "50").capped


def test_a_bring_in_of_a_whole_bet_is_only_posted():
    hand = showing("2c", "9d", "Kd", variant=game("stud", bring_in=10, min_bet=10))
    assert offered(hand) == (0, 10, None, None)
    assert offered(play(hand, "c")) == (1, 10, 20, 20)


def test_if_the_low_card_is_all_in_for_the_ante_the_next_player_brings_in():
    hand = showing("9d", "2c", "Kd", stacks=[200, 1, 200])
    assert (offered(hand), hand.brings_in) == ((2, 3, 10, 10), True)


def test_the_others_pay_a_short_bring_in_in_full():
    assert offered(play(showing("2c", "9d", "Kd", stacks=[2, 200, 200]), "c")) == (1, 3, 10, 10)


def test_an_all_in_for_under_half_the_bet_is_still_to_be_completed():
    hand = play(showing("2c", "9d", "Kd", stacks=[200, 5, 200]), "c 4")
    assert offered(hand) == (2, 4, 10, 10)
    assert offered(play(hand, "c")) == (0, 1, None, None)


def test_an_all_in_for_half_the_bet_is_the_completion():
    hand = play(showing("2c", "9d", "Kd", stacks=[200, 6, 200]), "c 5 c")
    assert offered(hand) == (0, 2, 15, 15)


@pytest.mark.parametrize(
    ("variant", "up", "seat"),
    [
        (STUD, ["KcQc", "Ad3d", "KdJd"], 1),
        (STUD, ["AcKc", "9d8d", "2d2h"], 2),
        (STUD, ["9c8c", "KdQd", "KsQs"], 1),
        (STUD, ["9cTcJcQc", "Ad3d8h4h", "Kd2h3h5h"], 1),
        (STUD, ["AcAdKcKd", "2c2d2h3d", "QcQdJc9d"], 1),
        (STUD, ["AcAdKcQd", "2c2d3h3d", "JhJdTc9d"], 1),
        (game("stud8", **STAKES), ["2c3c", "KdQd", "4d5d"], 1),
        (RAZZ, ["2c4c", "Ad4d", "KdJd"], 1),
        (RAZZ, ["AcAd", "2d2h", "KdQd"], 2),
        (RAZZ, ["9c8c", "3d2d", "3h2h"], 1),
        (RAZZ, ["Ad2c3h6h", "2d3d4d5d", "KdQdJcTc"], 1),
    ],
)
def test_later_the_best_hand_showing_opens_and_a_tie_goes_to_the_first_dealt(variant, up, seat):
    assert call_down(showing(*up, variant=variant), len(up[0]) // 2 - 1).actor == seat


def test_if_the_best_hand_showing_is_all_in_the_player_on_its_left_opens():
    assert call_down(showing("KcQc", "AdAh", "9d8d", stacks=[200, 2, 200]), 1).actor == 2


def test_bets_double_on_fifth_street():
    hand = Hand(STUD, [200] * 3, seed=1)
    assert [call_down(hand, street).min_raise_to for street in range(5)] == [10, 10, 20, 20, 20]


def test_an_open_pair_on_fourth_allows_the_big_bet_only_by_the_setting():
    def fourth(*up, **setting):
        return call_down(showing(*up, variant=game("stud", **STAKES, **setting)), 1)

    assert offered(fourth("8c8d", "9dTd", "KdQd")) == (0, 0, 10, 10)
    assert offered(fourth("8cAd", "9dTd", "KdQd", open_pair=True)) == (0, 0, 10, 10)
    hand = fourth("8c8d", "9dTd", "KdQd", open_pair=True)
    assert list(hand.legal_moves.raises) == [10, 20]
    with pytest.raises(IllegalAction, match="with an open pair the bet is 10 or 20"):
        hand.raise_to(15)
    assert offered(play(hand, "c 10")) == (2, 10, 20, 30)
    assert offered(play(hand, "30")) == (0, 30, 50, 50)


@pytest.mark.parametrize(("players", "shared"), [(7, 0), (8, 1)])
def test_if_the_pack_cannot_serve_the_last_card_one_is_shared(players, shared):
    deck = [(5 * nth) % 52 for nth in range(52)]
    hand = Hand(STUD, [200] * players, deck=deck)
    assert call_down(hand, 4).board == deck[51:] * shared
    assert hand.hand_sizes == [7 - shared] * players
    strengths = [STUD.evaluate(hand.hole(seat), hand.board) for seat in range(players)]
    assert strengths[call_down(hand).pots[0].wins[0].seat] == max(strengths)


def test_the_last_to_bet_shows_first_and_with_no_bet_the_best_hand_showing():
    holes = ["2c3c4d7d9hJhQs", "2d3dKc7h9sJsKs", "2h3hAc7s9cJc5s"]
    checked, bet = (call_down(dealt(STUD, [200] * 3, holes), 4) for _ in range(2))
    assert kinds(play(checked, "c c c"), "show", "muck") == [("show", 2), ("muck", 0), ("show", 1)]
    assert kinds(play(bet, "c 20 c c"), "show", "muck") == [("show", 0), ("show", 1), ("muck", 2)]
    assert card_text(bet.view(0).shown[2]) == "Ac7s9cJc"


def test_all_in_hands_turn_up_and_their_last_card_is_dealt_face_up():
    hand = play(Hand(STUD, [4, 4], seed=1), "c c")
    assert kinds(hand, "show", "deal")[2:5] == [*kinds(hand, "show"), ("deal", 0)]
    assert hand.shown == [hand.hole(0), hand.hole(1)]


def test_in_stud_hi_lo_a_player_may_use_different_cards_for_each_half():
    holes = ["Ac2c3c4d8h8d8s", "KcKdQhQd9c9dJs"]
    hand = call_down(dealt(game("stud8", **STAKES), [200] * 2, holes))
    assert wins(hand) == [(0, 4, 0, "high"), (0, 4, 0, "low")]
    assert [name for _, name, _ in winning_hands(hand)] == [
        "Three of a kind, eights",
        "8-4-3-2-A low",
    ]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("As2s3s4s5sKcKd", "Ac2c3c4d6dQcQd"),
        ("KcQdJh9s8cKdQc", "AcAd2c2d3c3d4h"),
        ("AcAdKcKdQcQdJh", "2c2d3c3d4c4d5h"),
    ],
    ids=["straights and flushes are ignored", "a pair is worse than none", "aces are the low pair"],
)
def test_razz_goes_to_the_lowest_five_cards(winner, loser):
    assert wins(call_down(dealt(RAZZ, [200] * 2, [loser, winner]))) == [(1, 8, 0, "")]
