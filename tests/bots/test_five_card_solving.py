import numpy as np
import pytest

from benchmarks.bots.draw_response import best_response
from homegame import Hand
from homegame.bots import make_bot
from homegame.bots.abstraction.sizes import Menu
from homegame.bots.five_card.betting import SECOND_ROUND
from homegame.bots.five_card.following import place_of
from homegame.bots.five_card.grades import GRADE, GRADES, odds
from homegame.bots.five_card.past import CALLS, past_of
from homegame.bots.five_card.solving import Solver, after, grow
from homegame.bots.plans import TRAINED_GAMES
from homegame.bots.strategy import SHIPPED
from homegame.bots.trained import book_of

DRAW, BOOK = TRAINED_GAMES["draw"], book_of(SHIPPED, "draw")
POT_BETS = Menu([[[]], [[1.0]]], shoves=[0, 1])


def held(**shares):
    weights = np.zeros(GRADES)
    for name, share in shares.items():
        weights[GRADE[name]] = share
    return weights


def after_the_draw(stacks, *bets):
    now = past_of(Hand(DRAW, stacks, 0)).now()
    for bet in bets:
        now = after(now, bet)
    while now.stage < SECOND_ROUND:
        now = after(now, CALLS)
    return now


def test_bluff_catching_comes_out_as_on_paper():
    root = grow(after_the_draw([300, 300]), POT_BETS)
    ranges = [held(nothing=0.8, flush=0.2), held(AA=1)]
    solver = Solver(root, ranges)
    solver.run(1000)
    checks, bets = solver.chances(root, 0)
    assert (bets[GRADE["flush"]], checks[GRADE["nothing"]]) == pytest.approx((1, 7 / 8), abs=0.01)
    folds, _ = solver.chances(root.children[1], 2 + root.children[0].rows)
    assert folds[GRADE["AA"]] == pytest.approx(0.5, abs=0.01)


def test_a_side_pot_is_won_without_the_main_one():
    root = grow(after_the_draw([1000, 300, 1000], 500), Menu([[[]], [[]]], shoves=[0, 0]))
    ranges = [held(AA=1), held(flush=1), held(KK=1)]
    solver = Solver(root, ranges)
    solver.run(1)
    values = solver.best_values(root, 0, ranges)
    assert values[[GRADE[name] for name in ("QQ", "KK", "AA", "quads")]].tolist() == [
        -600,
        -300,
        0,
        900,
    ]


def test_a_hand_that_may_stay_away_is_held_to_what_it_gets_there():
    root = grow(after(after_the_draw([300, 300]), 200), POT_BETS)
    for elsewhere, calls in (-100, 0.5), (0, 0.25):
        solver = Solver(root, [held(flush=1), held(AA=1)])
        solver.offer(0, held(flush=0.2), held(nothing=0.8), np.full(GRADES, elsewhere))
        bettor, _ = solver.run(1000)
        assert bettor[GRADE["nothing"]] == pytest.approx(1 / 3, abs=0.01)
        assert solver.chances(root, 0)[1, GRADE["AA"]] == pytest.approx(calls, abs=0.01)


def test_knowing_the_strategy_wins_little_heads_up():
    assert 0 < best_response(15) < 13


def drawn(seats, stack, counts):
    hand = Hand(DRAW, [100 * stack] * seats, 1)
    for _ in counts:
        hand.check_or_call()
    for count in counts:
        hand.discard(hand.hole(hand.actor)[:count])
    return hand


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("stack", [5, 100, 1000])
def test_standing_pat_and_moving_all_in_with_nothing_does_not_pay(seats, stack):
    hand, folded = drawn(seats, stack, [0] + [3] * (seats - 1)), 1
    pot, risk = hand.pot, hand.max_raise_to
    hand.raise_to(risk)
    while hand.actor is not None:
        place = place_of(BOOK, past_of(hand), hand.actor)
        folded *= place.policy().chances[0] @ place.ranges[hand.actor]
        hand.fold()
    assert folded * pot - (1 - folded) * risk < 0.3 * pot


def test_it_counts_only_on_the_hands_that_it_really_brings():
    hand = Hand(DRAW, [10_000] * 2, 1)
    hand.raise_to(600)
    hand.check_or_call()
    own, seen = (place_of(BOOK, past_of(hand), seat).ranges[1] for seat in (1, 0))
    assert own[GRADE["nothing"]] < 1e-4
    assert seen[GRADE["nothing"]] > odds().dealt[GRADE["nothing"]] / 50


def test_it_plays_on_through_an_endless_war_of_raises():
    hand, bot = drawn(3, 5000, [3, 3, 3]), make_bot("hard", 1)
    for _ in range(1500):
        hand.raise_to(hand.min_raise_to)
    assert bot.act(hand.view(hand.actor)).kind in ("fold", "call", "raise")
    assert place_of(BOOK, past_of(hand), hand.actor) is None


@pytest.mark.parametrize("leavers", [[0], [1], [0, 2]])
def test_the_solution_follows_a_player_who_folds_with_no_bet_to_face(leavers):
    hand = drawn(4, 100, [3, 3, 1, 0])
    for seat in range(3):
        hand.forfeit() if seat in leavers else hand.check_or_call()
    place = place_of(BOOK, past_of(hand), 3)
    assert (place.node.now.turn, place.node.now.live) == (3, 15 - sum(1 << n for n in leavers))
    assert place.policy().chances.sum(axis=0) == pytest.approx(1)


def test_the_last_player_left_takes_the_pot_without_a_solution():
    hand = drawn(2, 100, [3, 3])
    hand.forfeit()
    assert place_of(BOOK, past_of(hand), hand.actor) is None
    assert make_bot("hard", 1).act(hand.view(hand.actor)).kind == "call"
