"""Pot-limit, Omaha, hi-lo, two boards, short deck and pineapple."""

import pytest

from homegame import Hand, IllegalAction, Post, card_text, cards, game
from tests.rules.random_hands import play
from tests.rules.scripted import call_down, dealt, kinds, offered, winning_hands, wins

PLO = game("plo", blinds=(5, 10))


def test_the_pot_limit_is_the_call_and_then_the_whole_pot():
    hand = Hand(PLO, [1000] * 4)
    assert offered(hand) == (2, 10, 20, 35)
    assert offered(play(hand, "35")) == (3, 35, 60, 120)
    assert offered(play(hand, "120")) == (0, 115, 205, 405)
    assert offered(play(hand, "f f c")) == (2, 0, 10, 255)


def test_a_bet_over_the_pot_is_refused_by_name():
    with pytest.raises(IllegalAction, match="the biggest raise is to 35, which is the pot limit"):
        Hand(PLO, [1000] * 4).raise_to(36)


def test_a_short_stack_is_limited_by_its_chips():
    assert offered(Hand(PLO, [1000, 1000, 30])) == (2, 10, 20, 30)


def test_the_least_bet_is_allowed_however_small_the_pot():
    hand = Hand(game("plo", blinds=(0, 0), ante=1, min_bet=10), [100] * 2)
    assert offered(hand) == (0, 0, 10, 10)


def test_antes_and_a_straddle_count_towards_the_pot_limit():
    hand = Hand(game("plo", blinds=(5, 10), ante=2), [1000] * 4, straddles=1)
    assert offered(hand) == (3, 20, 40, 20 + (8 + 35 + 20))


@pytest.mark.parametrize("blinds", [[2, 1000], [1000, 3], [2, 3]])
def test_a_short_blind_counts_in_full_before_the_flop(blinds):
    hand = Hand(PLO, [*blinds, 1000, 1000])
    assert offered(hand) == (2, 10, 20, 35)
    assert offered(play(hand, "35")) == (3, 35, 60, 120)


def test_a_missing_small_blind_counts_in_full_before_the_flop():
    assert offered(Hand(PLO, [1000] * 4, posts=PLO.posts(4, small_blind=False))) == (1, 10, 20, 35)


def test_after_the_flop_only_real_chips_count():
    assert offered(play(Hand(PLO, [2, 1000, 1000]), "c c")) == (1, 0, 10, 22)


@pytest.mark.parametrize(("name", "more"), [("plo", 0), ("plo5", 1), ("plo6", 2)])
def test_in_omaha_exactly_two_hole_cards_play(name, more):
    one_heart, pair = "AhKcQd8s" + "7c7d"[: 2 * more], "2c2d3s6d" + "8c8d"[: 2 * more]
    hand = call_down(dealt(game(name), [50] * 2, [one_heart, pair], "2h5h9hJhKh"))
    assert winning_hands(hand) == [(1, "Three of a kind, twos", "2c2d2hKhJh")]


def test_in_omaha_exactly_three_board_cards_play():
    hand = call_down(dealt(PLO, [50] * 2, ["AhKhQhJh", "9c9d2s3s"], "Th9h4c4d2d"))
    assert [win.seat for win in hand.pots[0].wins] == [1]


def test_in_courchevel_the_first_board_card_is_up_before_any_betting():
    hand = dealt(game("courchevel"), [50] * 2, ["AhKhQhJh2c", "9c9d2s3s4s"], "Th9h4c4d2d")
    assert (hand.street, hand.hand_sizes, card_text(hand.view(0).board)) == (0, [5, 5], "Th")
    assert card_text(play(hand, "c c").board) == "Th9h4c"


def hi_lo(holes, board, stacks=None, odd=0):
    variant = game("plo8", blinds=(0, 0), ante=10)
    return call_down(dealt(variant, stacks or [50] * len(holes), holes, board, carried=odd))


def test_hi_lo_halves_the_pot_and_the_odd_chip_goes_high():
    hand = hi_lo(["Ac2c9h9d", "KcKdQhQd"], "3s4h8dKsJc", odd=1)
    assert wins(hand) == [(1, 11, 0, "high"), (0, 10, 0, "low")]


@pytest.mark.parametrize(
    ("low", "board"),
    [("Ac2c9h9d", "3s4h9sKsJc"), ("Ac3c9h9d", "3s4h8dKsJc"), ("AcTc9h9d", "2s3h4dKs7c")],
    ids=["nine high", "paired", "one low hole card"],
)
def test_with_no_low_the_high_takes_all(low, board):
    assert wins(hi_lo([low, "KcKdQhQd"], board)) == [(1, 20, 0, "")]


def test_a_straight_or_a_flush_does_not_spoil_a_low():
    hand = hi_lo(["As2s9h9d", "Ac6cQhQd"], "3s4s5sKhJc")
    assert wins(hand) == [(0, 10, 0, "high"), (0, 10, 0, "low")]


def test_equal_lows_are_quartered_with_the_odd_chip_to_the_left_of_the_button():
    hand = hi_lo(["Ac2c9h9d", "Ad2dKcKd", "QcQdJhTd"], "3s4h8dKsJc")
    assert wins(hand) == [(1, 15, 0, "high"), (0, 8, 0, "low"), (1, 7, 0, "low")]


def test_each_side_pot_is_halved_among_its_own_claimants():
    hand = hi_lo(["Ac2c9h9d", "KcKdQhQd", "JhJdThTd"], "3s4h8dKsJc", stacks=[4, 50, 50])
    assert wins(hand) == [(1, 6, 0, "high"), (0, 6, 0, "low"), (1, 12, 0, "")]


def test_a_hand_that_can_win_the_low_is_shown_and_one_that_can_win_nothing_is_mucked():
    hand = hi_lo(["KcKdQhQd", "JhJdThTd", "Ac2c9h9d"], "3s4h8dKsJc")
    assert kinds(hand, "show", "muck") == [("show", 0), ("muck", 1), ("show", 2)]


def test_two_boards_halve_the_pot_and_the_odd_chip_goes_to_the_first():
    variant = game("nlhe", boards=2, bomb_pot=10)
    hand = dealt(variant, [50] * 2, ["AcAd", "KcKd"], "Kh2s7d8c3h", "2c7h9sJd4h", carried=1)
    assert [*map(card_text, hand.boards)] == ["Kh2s7d", "2c7h9s"]
    assert wins(call_down(hand)) == [(1, 11, 0, ""), (0, 10, 1, "")]


def test_two_boards_are_halved_before_the_high_and_the_low():
    variant = game("plo8", boards=2, bomb_pot=10)
    holes, boards = ["Ac2c9h9d", "KcKdQhQd"], ["3s4h8dKsJc", "9sThTd5c6c"]
    hand = call_down(dealt(variant, [50] * 2, holes, *boards, carried=1))
    assert wins(hand) == [(1, 6, 0, "high"), (0, 5, 0, "low"), (0, 10, 1, "")]


def test_short_deck_has_sixes_to_aces():
    hand = call_down(Hand(game("short-deck"), [50] * 10, seed=1))
    assert min(card for seat in range(10) for card in hand.hole(seat)) >= cards("6c")[0]
    with pytest.raises(IllegalAction, match="5s is not in this game's pack"):
        Hand(game("short-deck"), [50] * 2, deck="5s")


def test_in_short_deck_all_ante_and_the_button_posts_the_only_blind():
    hand = Hand(game("short-deck", blinds=(5, 10)), [100] * 3)
    assert hand.posts == (*(Post("ante", seat, 5) for seat in range(3)), Post("big blind", 2, 10))
    assert offered(hand) == (0, 10, 20, 95)
    assert offered(play(hand, "c c")) == (2, 0, 20, 95)
    assert offered(play(hand, "c")) == (0, 0, 10, 85)


def test_heads_up_in_short_deck_the_button_is_last_in_every_round():
    hand = Hand(game("short-deck"), [100] * 2)
    assert (hand.bets, hand.actor, play(hand, "c c").actor) == ([0, 2], 0, 0)


def test_a_short_deck_straddle_is_left_of_the_button():
    hand = Hand(game("short-deck"), [100] * 3, straddles=1)
    assert (hand.bets, hand.actor) == ([4, 0, 2], 1)


@pytest.mark.parametrize("trips", [False, True])
@pytest.mark.parametrize(
    ("holes", "board", "usual", "with_trips"),
    [
        (["Ah6h", "KcKd"], "KhTh9hTc7s", 0, 0),
        (["Ah6d", "KcQd"], "7s8h9cKhQs", 0, 0),
        (["Ah6d", "Tc6c"], "7s8h9cKhQs", 1, 1),
        (["JhTd", "KcKd"], "7s8h9cKhAs", 0, 1),
    ],
    ids=["flush over full house", "A-6-7-8-9", "which is the lowest", "straight and trips"],
)
def test_the_order_of_short_deck_hands(holes, board, usual, with_trips, trips):
    hand = call_down(dealt(game("short-deck", trips_beat_straight=trips), [50] * 2, holes, board))
    assert [win.seat for win in hand.pots[0].wins] == [with_trips if trips else usual]


@pytest.mark.parametrize(
    ("name", "betting", "board"), [("pineapple", "c c c", 0), ("crazy-pineapple", "c " * 6, 3)]
)
def test_in_pineapple_each_throws_one_card_after_a_round_of_betting(name, betting, board):
    hand = play(Hand(game(name), [50] * 3), betting)
    assert (hand.phase, hand.actor, hand.to_throw, len(hand.board)) == ("drawing", 0, 1, board)
    for count in 0, 2:
        with pytest.raises(IllegalAction, match="exactly one card must be thrown away"):
            hand.discard(hand.hole(0)[:count])
    with pytest.raises(IllegalAction, match="it is time to throw a card away"):
        hand.check_or_call()
    play(hand, "d1 d1 d1")
    assert (hand.phase, hand.hand_sizes, len(hand.board)) == ("betting", [2] * 3, max(3, board + 1))
    assert [event.cards for event in hand.log if event.kind == "throw"] == [()] * 3


def test_a_thrown_card_does_not_play():
    hand = dealt(game("pineapple"), [50] * 2, ["AcAd2h", "7hKcQd"], "Kh3s8d9cJh")
    assert wins(call_down(hand)) == [(1, 4, 0, "")]


@pytest.mark.parametrize(("name", "shared"), [("pineapple", 0), ("crazy-pineapple", 3)])
def test_all_in_pineapple_hands_throw_then_turn_up_then_run_the_rest_twice(name, shared):
    hand = play(Hand(game(name, run_it_twice=True), [50] * 2, seed=1), "50 c")
    assert (hand.to_throw, hand.shown, len(hand.board)) == (1, [[], []], shared)
    play(hand, "d1 d1")
    assert (hand.phase, hand.shown) == ("running", [hand.hole(0), hand.hole(1)])
    hand.run_it(2)
    hand.run_it(2)
    first, second = hand.boards
    assert (hand.phase, len({*first, *second}), sum(hand.stacks)) == ("over", 10 - shared, 100)
    assert first[:shared] == second[:shared]


def test_it_is_run_once_if_the_pack_cannot_serve_twice():
    full, smaller = (Hand(game("plo", run_it_twice=True), [2] * seats) for seats in (10, 9))
    assert play(full, "c " * 9).phase == "over"
    assert play(smaller, "c " * 8).phase == "running"


@pytest.mark.parametrize(
    ("shows_first", "expected"), [(True, [("high", 2), ("low", 2)]), (False, [("", 4)])]
)
def test_a_pot_is_not_halved_for_a_hand_that_wins_unseen(shows_first, expected):
    hand = Hand(game("plo8"), [50, 50], manual=True)
    hand.deal_hole(0, "Ah2hKcKd")
    hand.deal_hole(1, "????????")
    for board in "3c4d8s", "Js", "Qh":
        play(hand, "c c").deal_board(board)
    play(hand, "c c")
    if shows_first:
        hand.show(0)
    hand.muck(1)
    assert [(win.half, win.amount) for win in hand.pots[0].wins] == expected
    assert hand.stacks == [52, 48]
