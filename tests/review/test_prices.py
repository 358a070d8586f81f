"""The price, the equity that it needs, and the equity that a hand has."""

import pytest

from homegame import Hand, Post, equity, game
from homegame.history import record_of
from homegame.review import GivenRange, review_hand
from tests.review.hands import estimate, move_of, played

TO_THE_RIVER = "c c Ks7d2c c c 9h c c 4d"


def test_a_bet_of_the_pot_needs_a_third():
    record = played(["Kd3d", "AsAh"], f"{TO_THE_RIVER} c 40 c")
    decision = estimate(record)
    assert (decision.pot, decision.to_call, decision.needed) == (80, 40, pytest.approx(1 / 3))
    assert (record.log[decision.event].kind, record.log[decision.event].seat) == ("call", 0)
    assert decision.situation == "On the river you had a pair of kings. Bob bet 40 into 40."
    assert decision.estimate
    assert "The river was not solved" in decision.notes[0]


def test_a_short_stack_is_priced_on_what_it_can_win():
    decision = estimate(played(["AsAh", "7d2c"], "2000 c 2h3h4h 9c 9d", [100, 2000]))
    assert (decision.pot, decision.to_call, decision.needed) == (120, 80, 0.4)


def test_a_blind_that_is_all_in_for_less_is_priced_on_what_it_matches():
    decision = estimate(played(["7d2c", "AsAh", "9c4d"], "f f", [2000, 15, 2000]))
    assert (decision.pot, decision.to_call) == (25, 5)


def test_side_pots_count_each_by_its_size():
    record = played(["AsAh", "QsQh", "JcJd"], "2000 c c 2h3d7c 8c 9d", [200, 2000, 2000], hero=1)
    decision = estimate(record, ranges=[GivenRange(0, 0, "AsAh"), GivenRange(2, 0, "JcJd")])
    main, side = equity(["QsQh", "AsAh", "JcJd"]).shares[0], equity(["QsQh", "JcJd"]).shares[0]
    assert decision.equity == pytest.approx((600 * main + 3600 * side) / 4200, abs=0.01)


def test_dead_chips_can_be_won_by_any_stack():
    posts = [Post("small blind", 0, 10), Post("big blind", 1, 20), Post("dead", 1, 120)]
    record = played(["7d2c", "AsAh", "9c4d"], "f f", [2000, 2000, 15], hero=2, posts=posts)
    assert (estimate(record).pot, estimate(record).to_call) == (10 + 15 + 120, 15)


def test_a_straddle_sets_the_price():
    record = played(["7d2c", "8d3c", "9c4d", "AsAh"], "f f f", hero=3, straddles=1)
    decision = estimate(record)
    assert (decision.pot, decision.to_call, decision.verdict) == (70, 40, "mistake")
    assert [held.name for held in decision.ranges] == ["Cy"]


def test_a_bomb_pot_begins_with_any_two_cards():
    bomb = game("nlhe", blinds=(10, 20), bomb_pot=50)
    decision = estimate(played(["KdQd", "8d3c", "9c4d"], "Ks7d2c 100 f f", game=bomb))
    assert [held.words for held in decision.ranges] == ["Any two cards"] * 2
    assert decision.equity == pytest.approx(
        equity(["KdQd", "random", "random"], "Ks7d2c").shares[0], abs=0.01
    )
    assert (decision.verdict, decision.cost) == ("unjudged", None)


def test_a_river_with_three_players_is_judged_where_the_betting_ends():
    holes, before = ["5c3d", "8s8h", "KdKh"], "c c c Ks7d2c c c c 9h c c c 4d"
    checked = estimate(played(holes, f"{before} c c c", hero=2))
    assert (checked.verdict, move_of(checked, "best").label) == ("mistake", "Bet 36")
    assert estimate(played(holes, f"{before} c c 40 f f", hero=2)).verdict == "good"
    assert estimate(played(holes, f"{before} c c c", hero=1)).verdict == "unjudged"
    assert estimate(played(holes, f"{before} 1980 f f", hero=0)).verdict == "mistake"


def test_running_it_twice_changes_nothing():
    twice = game("nlhe", blinds=(10, 20), run_it_twice=True)
    line = "c c Ks7d2c c 1980 c"
    runs = played(["KdQd", "AsAh"], f"{line} twice twice 3c 4c 5d 6d", game=twice)
    assert estimate(runs) == estimate(played(["KdQd", "AsAh"], f"{line} 3c 4c"))


def test_unknown_cards_have_a_price_and_no_verdict():
    decision = estimate(played(["????", "AsAh"], "60 f"))
    assert (decision.needed, decision.equity, decision.verdict) == (1 / 3, None, "unjudged")
    assert (decision.cards, decision.ranges) == ([], [])
    assert "not in the history" in decision.judgement


def test_a_hand_that_was_shown_can_be_reviewed_by_another_reader():
    record = played(["Kd3d", "AsAh"], f"{TO_THE_RIVER} c 40 c")
    assert estimate(record.seen_by(0), seat=1) == estimate(record, seat=1)
    hidden = played(["Kd3d", "AsAh"], f"{TO_THE_RIVER} c 40 f").seen_by(0)
    assert estimate(hidden, seat=1).cards == []


def test_a_hand_is_reviewed_only_once_it_is_over_and_for_one_of_its_seats():
    with pytest.raises(ValueError, match="once it is over"):
        review_hand(record_of(Hand(game("nlhe"), [50, 50])), 0)
    with pytest.raises(ValueError, match="name a seat"):
        review_hand(played(["Kd3d", "AsAh"], "f", hero=None))
    with pytest.raises(ValueError, match="seats are 0 to 1"):
        review_hand(played(["Kd3d", "AsAh"], "f"), 2)


def test_a_game_with_no_ranges_says_what_it_assumed():
    plo = game("plo", blinds=(10, 20))
    record = played(["3d3h5c6s", "AsAhKdKc"], "60 c KsQd9c c 120 c 9h c 360 c Jd c 900 c", game=plo)
    decision = estimate(record)
    assert (decision.verdict, move_of(decision, "best").kind) == ("mistake", "fold")
    assert decision.ranges[0].words.startswith("Mostly the best")
    assert any("rough estimate" in note for note in decision.notes)
    with pytest.raises(ValueError, match="only for hold'em"):
        review_hand(record, ranges=[GivenRange(1, 0, "AA")])


def test_breaking_a_made_hand_at_the_draw_is_a_mistake():
    hand = Hand(game("draw", ante=10), [500, 500], deck="Ah 2c Kh 7d 9h 8s 5h Jc 3h Qd")
    hand.check_or_call(), hand.check_or_call()
    hand.discard("9h 5h 3h"), hand.discard(())
    hand.check_or_call(), hand.check_or_call()
    draw = review_hand(record_of(hand), 0).decisions[1]
    assert (draw.verdict, move_of(draw, "best").label) == ("mistake", "Stand pat")
    assert draw.judgement.startswith("You threw away 9♥ 5♥ 3♥. Standing pat was probably better")
