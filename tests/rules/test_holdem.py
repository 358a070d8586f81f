"""Hold'em rules that a PHH file cannot express."""

from collections import Counter

import numpy as np
import pytest

from homegame import Hand, Holdem, IllegalAction, Move, Post, cards
from tests.rules.random_hands import play, stacked
from tests.rules.scripted import kinds, offered

NO_LIMIT = Holdem(blinds=(1, 2))


def test_cards_are_dealt_one_at_a_time_with_a_burn_before_each_street():
    hand = play(Hand(NO_LIMIT, [50] * 3, deck=range(52)), "c c c" + " c" * 9)
    assert [hand.hole(seat) for seat in range(3)] == [[0, 3], [1, 4], [2, 5]]
    assert hand.board == [7, 8, 9, 11, 13]


def test_a_seed_fixes_the_deal_and_no_seed_does_not():
    def deal(**options):
        return str([Hand(NO_LIMIT, [9] * 10, **options).hole(seat) for seat in range(10)])

    assert deal(seed=7) == deal(seed=7) != deal(seed=8)
    assert deal() != deal()


@pytest.mark.parametrize("seeded", [True, False])
def test_every_card_is_as_likely_in_every_place(seeded):
    counts, deals = np.zeros((25, 52)), 20_000
    for number in range(deals):
        hand = Hand(NO_LIMIT, [2] * 10, seed=number if seeded else None)
        play(hand, "c " * 9)
        counts[range(25), [c for seat in range(10) for c in hand.hole(seat)] + hand.board] += 1
    expected = deals / 52
    chi_squared, freedom = ((counts - expected) ** 2 / expected).sum(), 25 * 51
    # Six standard deviations: a fair shuffle fails about once in a hundred million runs.
    assert abs(chi_squared - freedom) < 6 * (2 * freedom) ** 0.5


def test_a_second_board_is_shuffled_too():
    rivers = Counter()
    for seed in range(500):
        hand = play(Hand(Holdem(run_it_twice=True), [9, 9], seed), "9 c")
        hand.run_it(2)
        hand.run_it(2)
        rivers[hand.boards[1][-1]] += 1
    assert max(rivers.values()) < 30


def test_a_player_whose_all_in_is_not_matched_gets_the_rest_back_and_is_not_all_in():
    hand = play(Hand(Holdem(run_it_twice=True), [9, 50]), "50 c")
    assert (hand.stacks, hand.all_in) == ([0, 41], (0,))


def test_an_all_in_player_does_not_count_toward_two_in_a_round():
    game = Holdem(betting="limit", cap=1, cap_lifted="two in round")
    assert play(Hand(game, [99, 99, 2]), "c c c 2 4").min_raise_to == 6


def test_a_refusal_names_the_least_raise():
    hand = play(Hand(Holdem(blinds=(10, 20)), [500] * 3), "")
    with pytest.raises(IllegalAction, match=r"^the least raise is to 40$") as refusal:
        hand.raise_to(39)
    assert refusal.value.worded(lambda cents: f"${cents / 100:.2f}").endswith("to $0.40")


def test_folding_for_free_is_refused_but_a_leaver_forfeits():
    hand = play(Hand(NO_LIMIT, [50] * 2), "c")
    with pytest.raises(IllegalAction, match="you may check"):
        hand.fold()
    hand.forfeit()
    assert hand.payoffs == [-2, 2]


def test_a_dead_straddler_may_not_raise_an_unraised_pot():
    hand = play(Hand(NO_LIMIT, [100] * 4, straddles=1), "c c c")
    assert offered(hand) == (2, 0, None, None)
    with pytest.raises(IllegalAction, match="dead straddle"):
        hand.raise_to(8)
    assert offered(play(hand, "c c c")) == (2, 0, 2, 96)


def test_a_dead_straddler_may_raise_once_someone_else_has():
    assert offered(play(Hand(NO_LIMIT, [100] * 4, straddles=1), "8 c c")) == (2, 4, 12, 100)


def test_a_live_straddler_may_raise():
    hand = Hand(Holdem(straddle="live"), [100] * 4, straddles=1)
    assert offered(play(hand, "c c c")) == (2, 0, 8, 100)


def test_each_restraddle_doubles_and_play_opens_left_of_the_last():
    hand = Hand(NO_LIMIT, [100] * 6, straddles=3)
    assert hand.bets == [1, 2, 4, 8, 16, 0]
    assert offered(hand) == (5, 16, 32, 100)


def test_a_limit_straddle_is_raised_by_one_small_bet_and_leaves_four_raises():
    hand = Hand(Holdem(betting="limit"), [100] * 4, straddles=1)
    assert play(hand, "6 8 10 12").min_raise_to is None


@pytest.mark.parametrize(
    ("lifted", "dealt_two", "two_left"),
    [("two dealt in", True, False), ("two in round", True, True), ("never", False, False)],
)
def test_when_the_cap_is_lifted_heads_up(lifted, dealt_two, two_left):
    game = Holdem(betting="limit", cap_lifted=lifted)
    assert bool(play(Hand(game, [99] * 2), "4 6 8 10").min_raise_to) == dealt_two
    assert bool(play(Hand(game, [99] * 3), "f c c 2 4 6 8 10").min_raise_to) == two_left
    assert play(Hand(game, [99] * 3), "f 4 6 8 10").min_raise_to is None


def test_the_number_of_raises_is_a_setting():
    assert play(Hand(Holdem(betting="limit", cap=1), [99] * 3), "4").min_raise_to is None


def test_a_long_raising_war_keeps_its_whole_log():
    hand = Hand(NO_LIMIT, [10_000] * 2)
    for _ in range(500):
        hand.raise_to(hand.min_raise_to)
    assert [event.amount for event in hand.view(0).log] == [1, *range(2, 1003, 2)]


def test_with_a_dead_small_blind_the_first_seat_has_the_big_blind():
    hand = Hand(NO_LIMIT, [50] * 3, posts=NO_LIMIT.posts(3, small_blind=False))
    assert (hand.bets, hand.actor) == ([2, 0, 0], 1)


def test_a_missed_big_blind_is_live_and_the_small_one_dead():
    posts = [*NO_LIMIT.posts(4), Post("post", 3, 2), Post("dead", 3, 1)]
    hand = play(Hand(NO_LIMIT, [50] * 4, posts=posts), "f")
    assert (offered(hand), hand.pot) == ((3, 0, 4, 49), 6)


def test_a_bomb_pot_goes_straight_to_the_flop():
    hand = Hand(Holdem(bomb_pot=10), [50] * 4)
    assert (hand.pot, len(hand.board), offered(hand)) == (40, 3, (0, 0, 2, 40))


def test_the_last_to_bet_shows_first_and_beaten_hands_stay_hidden():
    hand = stacked(NO_LIMIT, [50] * 3, ["AsAh", "KsKh", "QsQh"], "2c7d9hJs3c")
    play(hand, "c c c c c c c c c c 2 c c")
    assert kinds(hand, "show", "muck") == [("show", 1), ("muck", 2), ("show", 0)]
    assert hand.view(0).shown == [cards("AsAh"), cards("KsKh"), []]


def test_with_no_bet_on_the_river_the_left_of_the_button_shows_first():
    hand = stacked(NO_LIMIT, [50] * 3, ["AsAh", "KsKh", "QsQh"], "2c7d9hJs3c")
    play(hand, "c c c c c c c c 2 c c c c c")
    assert kinds(hand, "show", "muck") == [("show", 0), ("muck", 1), ("muck", 2)]


def test_all_in_hands_turn_up_before_the_board_and_only_when_betting_is_over():
    hand = play(Hand(NO_LIMIT, [50, 50, 10]), "10 c c")
    assert not any(hand.shown)
    play(hand, "40 c")
    assert [kind for kind, _ in kinds(hand, "show", "board")] == (
        ["board"] + ["show"] * 3 + ["board"] * 2
    )


def test_the_last_player_left_may_show_one_card_or_both():
    hand = play(stacked(NO_LIMIT, [50] * 2, ["7c2d", "AsAh"]), "f")
    assert hand.shown == [[], []]
    hand.show(0, "7c")
    assert hand.view(1).shown == [cards("7c"), []]
    hand.show(0)
    assert hand.view(None).shown == [cards("7c2d"), []]
    with pytest.raises(IllegalAction, match="Kd is not in that hand"):
        hand.show(1, "Kd")


def test_nobody_shows_while_there_is_betting():
    with pytest.raises(IllegalAction, match="betting round is not over"):
        Hand(NO_LIMIT, [50] * 2).show(0)


def test_a_rabbit_hunt_finds_the_board_that_would_have_come():
    assert play(Hand(NO_LIMIT, [9] * 2, deck=range(52)), "c c 2 f").rabbit() == [9, 11]


def all_in_on_the_flop():
    game = Holdem(ante=1, run_it_twice=True)
    hand = Hand(game, [21, 21, 21], deck="As Ks 2h Ah Kh 3h  4c 2c7d9h 4d Js 4h 3c 4s Kd 5c 8c")
    return play(hand, "f c c 18 c")


def test_running_it_twice_halves_the_pot_with_the_odd_chip_on_the_first_board():
    hand = all_in_on_the_flop()
    hand.run_it(2)
    hand.play(Move("run", 2))
    assert hand.boards == [cards("2c7d9hJs3c"), cards("2c7d9hKd8c")]
    assert hand.stacks == [22, 21, 20]


def test_one_refusal_runs_it_once():
    hand = all_in_on_the_flop()
    hand.run_it(2)
    hand.run_it(1)
    assert (hand.runs, hand.stacks) == (1, [43, 0, 20])


def test_numpy_integers_count_as_whole_numbers():
    hand = Hand(NO_LIMIT, np.array([50, 50]), seed=np.int64(1))
    hand.raise_to(np.int32(6))
    assert hand.view(np.int8(0)).to_call == 4


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Hand(NO_LIMIT, [50]), "at least 2"),
        (lambda: Hand(NO_LIMIT, [50] * 11), "at most 10"),
        (lambda: Hand(NO_LIMIT, [50, 0]), "a stack must be from 1"),
        (lambda: Hand(NO_LIMIT, [50, 10**20]), "a stack must be from 1"),
        (lambda: Hand(NO_LIMIT, [50, 2.5]), "whole number"),
        (lambda: Hand(NO_LIMIT, [50] * 2, deck=[52]), "not a card"),
        (lambda: Hand(NO_LIMIT, [50] * 2, deck=[3, 3]), "twice"),
        (lambda: Hand(NO_LIMIT, [50] * 2, seed="7"), "seed"),
        (lambda: Hand(NO_LIMIT, [50] * 2, straddles=1), "room for 0 straddles"),
        (lambda: Hand(NO_LIMIT, [50] * 2, posts=[Post("ante", 2, 1)]), "seats are 0 to 1"),
        (lambda: Hand(NO_LIMIT, [50] * 2).view(-1), "seats are 0 to 1"),
        (lambda: Hand(NO_LIMIT, [50] * 2).raise_to(4.5), "whole number"),
        (lambda: Holdem(blinds=(2, 1)), "big blind"),
        (lambda: Holdem(blinds=(0, 0)), "big blind or an ante"),
        (lambda: Holdem(betting="spread"), "'pot-limit' or 'limit'"),
    ],
)
def test_bad_arguments_are_refused_by_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
