"""Heads-up hold'em, held against the solver."""

import pytest

from homegame import game
from homegame.review import GivenRange, review_hand
from homegame.solver import solve
from tests.review.hands import last_decision, move_of, played


def river(hole, line, ranges=(), **options):
    """Only the river is left to solve, since a third player is in until then."""
    holes, before = [hole, "8s8h", "3c3h"], "100 c c Ks7d2c c c c 9h c c f 4d"
    return last_decision(played(holes, f"{before} {line}", **options), ranges=ranges)


def test_folding_the_nuts_costs_more_than_the_pot():
    decision = river("KdKh", "c 200 f")
    assert (decision.basis, decision.verdict) == ("solver", "mistake")
    assert move_of(decision, "best").kind == "raise"
    assert decision.cost > decision.pot == 500
    assert sum(move.chance for move in decision.moves) == pytest.approx(1, abs=1e-3)
    assert [held.name for held in decision.ranges] == ["Ann", "Bob"]


def test_calling_with_the_worst_hand_costs_the_call():
    decision = river("5c3d", "c 200 c")
    assert (decision.verdict, decision.cost) == ("mistake", pytest.approx(200, abs=15))
    assert decision.judgement.startswith("You called 200. ")


@pytest.mark.parametrize("move", ["c", "f"])
def test_a_bluff_catcher_may_call_or_fold(move):
    ranges = [GivenRange(0, 3, "QQ"), GivenRange(1, 3, "AA,65s,T8s")]
    decision = river("QsQh", f"c 300 {move}", ranges)
    assert (decision.verdict, decision.estimate) == ("good", False)
    assert move_of(decision, "played").chance == pytest.approx(0.5, abs=0.03)


def test_the_ranges_that_are_given_change_the_verdict():
    def against(text):
        return river("QsQh", "c 300 c", [GivenRange(1, 3, text)]).verdict

    assert (against("AA,KK,99"), against("65s,T8s,JTs")) == ("mistake", "good")


def test_a_bet_that_the_solver_never_makes_still_gets_an_answer():
    holes, before = ["QsJs", "KdKh", "3c3h"], "100 c c Ks7d2c c c c 9h c c f 4d"
    ranges = [GivenRange(0, 3, "K2s-KTs,QQ-TT"), GivenRange(1, 3, "KK,99,77,AK,QJs")]
    decision = last_decision(played(holes, f"{before} 1900 f", hero=1), ranges=ranges)
    assert (decision.verdict, decision.estimate) == ("mistake", True)
    assert decision.cost == pytest.approx(300 + 1900)
    assert "seldom plays" in decision.notes[0]


def test_limit_is_solved_with_its_own_bets():
    holes, limit = ["KdKh", "8s8h"], game("lhe", blinds=(10, 20))
    record = played(holes, "40 c Ks7d2c c 20 c 9h c 40 c 4d c 40 c", game=limit)
    ranges = [GivenRange(0, 1, "99+,AK"), GivenRange(1, 1, "77+,AJ+")]
    decision = last_decision(record, ranges=ranges)
    assert [move.label for move in decision.moves] == ["Fold", "Call 40", "Raise to 80"]
    assert (decision.basis, move_of(decision, "best").kind) == ("solver", "raise")


def test_a_bet_above_the_shorter_stack_is_solved_as_all_in():
    decision = river("KdKh", "c 1900 c", stacks=[400, 2000, 2000])
    assert (decision.basis, decision.verdict, decision.to_call) == ("solver", "good", 300)
    assert decision.spot.played == ["check", "all-in 300"]


def test_a_spot_is_a_question_for_the_solver():
    spot = river("KdKh", "c 225 f").spot
    answer = solve(spot.ranges, spot.board, spot.pot, spot.stack, spot.bets, spot.raises, threads=1)
    assert (spot.seats, answer.at(", ".join(spot.played)).actor) == ([0, 1], 0)


NARROW = [GivenRange(0, 1, "AA,QQ,AKs"), GivenRange(1, 1, "KK,JJ,AQs")]
ALL_STREETS = played(["QsQh", "8s8h"], "700 c Ks7d2c c c 9h c c 4d c c")


def test_a_flop_is_solved_only_when_asked_and_tells_its_progress():
    assert review_hand(ALL_STREETS, ranges=NARROW, threads=1).unsolved == ["flop"]
    told = []
    review = review_hand(ALL_STREETS, ranges=NARROW, flops=True, threads=1, progress=told.append)
    assert [decision.basis for decision in review.decisions[1:]] == ["solver"] * 3
    assert (review.unsolved, review.stopped, told[0].doing) == ([], "", "Solving the flop")
    assert [each.done for each in told] == sorted(each.done for each in told)
    assert told[-1].done == 1


def test_what_is_stopped_or_too_large_is_estimated_and_says_so():
    def interrupt(progress):
        raise KeyboardInterrupt

    stopped = review_hand(ALL_STREETS, flops=True, progress=interrupt)
    assert (stopped.stopped, stopped.unsolved) == ("interrupt", ["flop", "turn", "river"])
    assert stopped.decisions[1].notes[0] == "The flop was not solved: it was stopped."
    cramped = review_hand(ALL_STREETS, flops=True, memory=1000)
    assert cramped.decisions[1].notes[0] == "The flop was not solved: it needs too much memory."
    assert all(decision.estimate for decision in cramped.decisions)
