"""Reviews of an opened file's hands, and what a tournament's hands keep for theirs."""

import base64
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from homegame.history import read_bytes
from homegame.review import GivenRange, SeatedHand
from homegame.review.solving import SolvedStreet
from homegame.server import limits, sealing
from homegame.server.reviews import HandQuestion, Viewpoint, of_hand
from homegame.table.past import Reader, encode_hand
from tests.review.hands import played
from tests.server.browsers import check_down, game_of, refused
from tests.server.reviewed_hands import NIGHT
from tests.table.night import Night

ANN, BO = 1, 2


@pytest.fixture
async def sealed(browser):
    async with browser.session.post(f"{browser.url}/api/history", data=NIGHT) as response:
        return [story["account"]["sealed"] for story in (await response.json())["stories"]]


def test_a_sealed_record_comes_back_whole():
    for replay in read_bytes(NIGHT.encode()):
        back = sealing.unseal(base64.b64decode(sealing.seal(replay.record, b"key")), b"key")
        replay.record.fields = None
        assert sealing.encode_record(back) == sealing.encode_record(replay.record)


async def test_a_files_hand_is_reviewed_against_assumed_ranges_or_given_ones(browser, sealed):
    async def folding(**asked):
        review = await browser.answer_of("/api/review/hand", hand=sealed[1], seat=ANN, **asked)
        return review["decisions"][-1]

    fold = await folding()
    assert (fold["to_call"], fold["pot"], fold["needed"]) == (65, 195, 0.25)
    assert (fold["verdict"], fold["equity"] > 0.8) == ("mistake", True)
    against_the_same = await folding(ranges=[{"seat": BO, "street": 1, "text": "JcTc"}])
    assert against_the_same["equity"] == pytest.approx(0.5, abs=0.04)

    with refused("XYZ"):
        await folding(ranges=[{"seat": BO, "street": 1, "text": "XYZ"}])
    for seat in None, 3, -1:
        with refused("Choose a player"):
            await browser.answer_of("/api/review/hand", hand=sealed[1], seat=seat)
    with refused("too much to review"):
        await folding(ranges=[{"seat": BO, "street": 1, "text": "AA," * limits.RANGES_BYTES}])
    unsealed = base64.b64encode(bytes(16) + base64.b64decode(sealed[1])[16:]).decode()
    with refused("Open the file again"):
        await browser.answer_of("/api/review/hand", hand=unsealed, seat=ANN)


async def test_a_long_night_is_reviewed_from_its_end_and_says_so(browser, monkeypatch):
    monkeypatch.setattr(limits, "HANDS_REVIEWED", 2)
    tabs = await game_of(browser, game="draw")
    for _ in range(3):
        await check_down(tabs)
    night = await browser.answer_of(f"/api/tables/{tabs[0].id}/review")
    assert (night["hands"], night["notes"][-1]) == (2, "Only your last 2 hands were reviewed.")


def seated(hand, prizes=()):
    return Viewpoint(Reader(hand.players[0]), list(prizes)).seated(encode_hand(hand))


def test_a_tournaments_hand_keeps_the_prizes_and_the_stacks_at_other_tables():
    night = Night(7, tournament=True, seats=4, stack=1000).deal()
    night.finish()
    hand = seated(next(iter(night.hands.values())))
    assert hand.prizes == night.state.census.prizes != []
    assert [*hand.record.stacks, *hand.other_stacks] == [1000] * 7


def test_the_hand_that_ends_a_tournament_keeps_its_prizes_and_an_older_one_is_given_them():
    night = Night(2, tournament=True, stack=1000).deal("AsKdAhKc2c2d7h9s2h3c2s4d")
    night.play("all c").wait(60)
    assert night.state.status == "ended"
    hand, prizes = night.hands[1], night.state.census.prizes
    assert (seated(hand).prizes, seated(hand).other_stacks) == (prizes, [])
    hand.prizes = []
    assert seated(hand, prizes).prizes == prizes


def test_a_cash_games_hand_keeps_no_prizes():
    night = Night(3).deal()
    night.finish()
    assert b"prizes" not in encode_hand(night.hands[1])


def test_a_new_range_solves_only_its_own_street_and_those_after_it():
    record = played(["QsQh", "8s8h"], "700 c Ks7d2c c c 9h c c 4d c 300 c")
    desk = SimpleNamespace(seconds=600, memory=None, progress=lambda *_: None)

    def solving(source, *given):
        with patch("homegame.review.hand.SolvedStreet", wraps=SolvedStreet) as solver:
            review = of_hand(desk, source, SeatedHand(record, 0), HandQuestion(ranges=list(given)))
        assert review.unsolved == ["flop"]
        return {call.args[0].name for call in solver.call_args_list}, review.decisions

    turn, river = GivenRange(1, 2, "88,KQs,AA"), GivenRange(1, 3, "AA")
    assert solving(b"one", turn)[0] == {"turn", "river"}
    streets, decisions = solving(b"one", turn, river)
    assert streets == {"river"}
    assert solving(b"another", turn, river) == ({"turn", "river"}, decisions)
    assert solving(b"one", GivenRange(1, 2, "88,AA"), river)[0] == {"turn", "river"}
