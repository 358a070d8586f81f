"""What anyone at the table would call a blunder, or would not, in pots that are not solved."""

import pytest

from homegame import game
from homegame.review import review_night
from tests.review.hands import estimate, move_of, played

CHECKED_TO_THE_RIVER = "c c c QhJhTh c c c Ah c c c Kh"


def three_handed(hole, line, **options):
    return played([hole, "2c2d", "9s9c"], line, **options)


@pytest.mark.parametrize(
    "betting", ["1900 f f", "400 f f", "c 100 400 1900 f f", "c 100 400 1980 f f"]
)
def test_a_plunge_is_a_mistake_with_nothing_and_none_with_the_nuts(betting):
    hands = [three_handed(hole, f"c c c QhJhTh {betting}") for hole in ("7c3d", "AhKh")]
    nothing, nuts = map(estimate, hands)
    assert nothing.verdict == "mistake"
    assert nuts.verdict in ("good", "close")


def test_kings_are_not_folded_to_an_all_in_though_someone_is_still_to_act():
    kings = estimate(three_handed("KcKh", "2000 f f"))
    assert kings.verdict == "mistake"
    assert kings.cost == pytest.approx(kings.equity * 4020 - 1990, rel=0.1)
    assert estimate(three_handed("Ac9h", "2000 f f")).verdict != "mistake"


def test_a_call_where_the_bots_raise_is_worth_what_its_price_says():
    record = three_handed("AcKd", "300 c f QhJhTh 3c 4d", stacks=[2000, 1000, 300])
    call = estimate(record)
    assert call.verdict != "mistake"
    assert move_of(call, "played").value > 0


def test_folding_a_hand_that_cannot_lose_is_a_mistake_even_for_half_the_pot():
    folded = estimate(three_handed("3c4d", f"{CHECKED_TO_THE_RIVER} c 200 f f"))
    assert (folded.verdict, folded.cost) == ("mistake", 30)
    assert folded.reason == "No hand could beat yours: at worst you would have shared the pot."
    beatable = estimate(three_handed("Ah3h", "c c c QhJhTh c c c 2s c c c 4d c 200 f f"))
    assert beatable.reason.startswith("Your hand would win")


def test_a_call_is_not_said_to_cost_more_than_its_price():
    called = estimate(three_handed("3c2h", "c c c QhJhTs c c c 8d c c c 7s c 199 c c"))
    assert called.rough_cost == 199
    assert "by about 199 on average" in called.judgement


def test_a_pair_on_an_omaha_board_is_not_said_to_be_in_the_hand():
    holes = ["7d4c2s3s", "2c2d5c5d"]
    record = played(holes, "c c KhKcTh c 40 f", game=game("plo", blinds=(10, 20)))
    assert "7♦ 4♣ 3♠ 2♠, which with the board made a pair of kings" in estimate(record).situation


def test_a_night_calls_no_mistake_clear_that_is_only_an_estimate():
    night = review_night([three_handed("KcKh", "2000 f f")], time_limit=0)
    assert night.summary.endswith("one was a likely mistake.")
