"""A decision is judged on what could be seen when it was made."""

import math
import random

import msgspec
import pytest

from homegame import GAMES, Hand, game, parse_range
from homegame.history import record_of
from homegame.review import HandReview, review_hand
from tests.review.hands import played, played_at_random

HOUSES = [
    *[game(name, blinds=(1, 2)) for name in GAMES],
    *[game("nlhe"), game("nlhe", ante=1), game("nlhe", big_blind_ante=2), game("lhe", cap=None)],
    *[game("nlhe", bomb_pot=4), game("nlhe", boards=2), game("nlhe", run_it_twice=True)],
]


def decisions_before(hand, seat, events):
    prizes = [50, 30, 20]
    review = review_hand(record_of(hand), seat, prizes=prizes, other_stacks=[70], time_limit=0)
    assert msgspec.json.decode(msgspec.json.encode(review), type=HandReview) == review
    for decision in review.decisions:
        assert 0 <= decision.equity <= 1 + 1e-9
        assert [move.played for move in decision.moves].count(True) == 1
        assert decision.cost is None or 0 <= decision.cost < math.inf
        assert decision.verdict != "mistake" or decision.cost > decision.margin
        assert all(parse_range(held.text) for held in decision.ranges if held.grid)
    return [decision for decision in review.decisions if decision.event < events]


@pytest.mark.parametrize("nth", range(len(HOUSES)))
def test_other_hands_and_all_that_came_later_change_nothing(nth):
    rng, compared = random.Random(nth), 0
    while compared < 4:
        stacks = [rng.choice([1, 3, 9, 40, 200]) for _ in range(rng.randint(2, 4))]
        hand = Hand(HOUSES[nth], stacks, seed=rng.getrandbits(32))
        early = hand.copy()
        moves = played_at_random(hand, rng.random())
        seat = rng.randrange(len(stacks))
        for move in moves[: rng.randrange(len(moves) + 1) - 1]:
            early.play(move)
        if early.actor is None:
            continue
        events, other = len(early.log), early.resample(seat, rng.getrandbits(32))
        played_at_random(other, rng.random())
        before = decisions_before(hand, seat, events)
        assert before == decisions_before(other, seat, events)
        compared += len(before)


def test_the_solver_judges_a_lost_hand_as_it_does_a_won_one():
    line = "300 c Ks7d2c c 400 c 9h c 500 c {} c c"
    won = review_hand(played(["Kd3d", "QsQh"], line.format("3c")), threads=1).decisions
    lost = review_hand(played(["Kd3d", "AsAh"], line.format("Ac")), threads=1).decisions
    assert won[-2].basis == "solver"
    assert won[:-1] == lost[:-1]
