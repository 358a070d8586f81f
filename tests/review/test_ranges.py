"""The likely ranges, those that the reader gives, the bots' play and the prizes."""

import numpy as np
import pytest

from homegame import cards, equity, icm, parse_range
from homegame.review import GivenRange, review_hand
from homegame.review.habits import strengths_on
from homegame.review.weights import text_of, weights_of
from tests.review.hands import estimate, move_of, played

SIX = ["2c3d", "2d4c", "2s5c", "4s6c", "3c8d", "3h9d"]
ACES, SEVEN_DEUCE, ACE_KING_SUITED = 0, 13 * 12 + 7, 1


def at(seat, hole):
    return [hole if each == seat else cards for each, cards in enumerate(SIX)]


def test_a_raise_is_read_as_strong_and_a_second_one_as_stronger():
    raised = estimate(played(at(1, "JsTs"), "60 f f f f f", hero=1))
    again = estimate(played(at(1, "JsTs"), "60 180 f f f f f", hero=1))
    grid = raised.ranges[0].grid
    assert grid[ACES] > 0.5 < grid[ACE_KING_SUITED]
    assert grid[SEVEN_DEUCE] < 0.05
    assert sum(again.ranges[0].grid) < 0.7 * sum(grid)
    assert raised.equity < equity(["JsTs", "random"]).shares[0] - 0.1


@pytest.mark.parametrize(
    "line",
    [
        "c c c c c c Ks7d2h c c 20 c c c c c 9h c c c c c 1500 f f f f f",
        "40 60 80 100 120 140 c c c c c Ks7d2h 20 40 60 80 100 f c f f f 9h c 20 f",
        "900 f f f c f Ks7d2h 20 c 9h 20 40 60 c 4d 20 40 f",
    ],
)
def test_no_play_however_odd_leaves_a_range_of_a_few_hands(line):
    holes = ["AsQs", "3d4c", "3h5c", "3s6c", "3c8d", "4h9d"]
    for decision in review_hand(played(holes, line), time_limit=0).decisions:
        assert 0 < decision.equity < 1
        assert all(sum(sorted(held.grid)[:-3]) > 0.05 for held in decision.ranges)


def test_a_ranges_text_keeps_the_suits_that_matter():
    board = tuple(cards("Kh7h2c"))
    weights = strengths_on(board)[0]
    read = weights_of(parse_range(text_of(weights, board))) * (weights > 0)
    assert np.abs(read - weights / weights.max()).max() <= 0.15


def test_a_given_range_decides_a_call():
    record = played(["QsQh", "AsAh"], "2000 c 2h3d7c 8c 9d")
    against = {text: estimate(record, ranges=[GivenRange(1, 0, text)]) for text in ("KK+", "22+")}
    assert against["KK+"].equity == pytest.approx(equity(["QsQh", "KK+"]).shares[0], abs=0.01)
    assert [decision.verdict for decision in against.values()] == ["mistake", "good"]
    assert [(held.text, held.given) for held in against["KK+"].ranges] == [("KK+", True)]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (GivenRange(1, 0, "AAA"), "Bob's range: "),
        (GivenRange(1, 0, "QsJs"), "Bob's range has no hand"),
        (GivenRange(1, 0, "Ks9c"), "Bob's range has no hand .* on the flop"),
        (GivenRange(2, 0, "AA"), "no seat 2"),
    ],
)
def test_a_range_that_cannot_be_used_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        estimate(played(["QsQh", "AsAh"], "c c Ks7d2c 20 f"), ranges=[given])


def test_before_the_flop_a_move_is_held_against_the_bots():
    folded = estimate(played(at(2, "AsAh"), "f f f f f", hero=2))
    assert folded.verdict == "mistake"
    assert sum(move.chance or 0 for move in folded.moves) == pytest.approx(1)
    assert folded.situation == "Before the flop you had a pair of aces. Nobody had come in yet."
    assert move_of(estimate(played(at(3, "As9s"), "f f f f f", hero=3)), "best").kind == "raise"
    assert estimate(played(at(2, "7d2h"), "f f f f f", hero=2)).verdict == "good"
    assert estimate(played(at(2, "AsAh"), "50 f f f f f", hero=2)).verdict == "good"
    assert estimate(played(at(2, "7d2h"), "60 f f f f f", hero=2)).verdict == "mistake"
    huge = [estimate(played(at(2, hole), "300 f f f f f", hero=2)) for hole in ("AsAh", "7d2h")]
    assert [decision.verdict for decision in huge] == ["good", "mistake"]
    assert estimate(played(at(2, "7d2h"), "2000 f f f f f", hero=2)).verdict == "mistake"


BUBBLE = played(["3c2d", "AdJc", "4c2h", "9s9h"], "f 6000 f c 2c3d7c 8c Kd", [100, 3000, 100, 6000])


def test_on_the_bubble_a_call_that_wins_chips_loses_prizes():
    given = [GivenRange(3, 0, "random")]
    for_chips = estimate(BUBBLE, seat=1, ranges=given)
    for_prizes = estimate(BUBBLE, seat=1, ranges=given, prizes=[40, 35, 25])
    assert (for_chips.verdict, for_chips.icm, for_prizes.verdict) == ("good", None, "mistake")

    ends = [90, 2980, 100, 6030], [90, 6010, 100, 3000], [90, 0, 100, 9010]
    fold, win, lose = (icm(stacks, [40, 35, 25])[1] for stacks in ends)
    share = for_prizes.equity
    assert for_prizes.icm.needed == pytest.approx((fold - lose) / (win - lose))
    assert for_prizes.icm.cost == pytest.approx(fold - share * win - (1 - share) * lose)
    assert move_of(for_prizes, "best").kind == "fold"
    assert for_prizes.reason.startswith("With the prizes at stake")


def test_the_other_tables_decide_how_near_the_prizes_are():
    def with_others(stacks):
        return estimate(BUBBLE, seat=1, prizes=[40, 35, 25], other_stacks=stacks).icm

    assert with_others([]).needed > with_others([3000] * 5).needed > 0.5
    assert with_others([3000] * 40) is None
    with pytest.raises(ValueError, match="first place down"):
        estimate(BUBBLE, prizes=[1, 500])
