"""The study page's routes."""

import re
from ctypes import c_bool
from pathlib import Path

import pytest

from homegame.server import study
from homegame.server.desks import Desk
from homegame.solver import solve
from homegame.table.text import Refused
from tests.server.browsers import refused

RIVER = {"first": "AA,65s", "second": "KK", "board": "Qs7h2d2cJh", "pot": 100, "stack": 100}
SITUATIONS = Path(__file__).parents[2] / "page/src/screens/study/situations.ts"


async def test_a_solution_is_walked_by_its_asker_alone_until_he_lets_go(browser):
    job = await browser.follow(await browser.post("/api/study", **RIVER, bets="50%", raises="none"))
    expected = solve(["AA,65s", "KK"], "Qs7h2d2cJh", 100, 100, [0.5], [])
    assert job["answer"]["values"] == list(expected.values)
    path = f"/api/study/{job['id']}"
    node = await browser.ask("POST", path, "bet 50")
    assert [move["label"] for move in node["moves"]] == ["fold", "call"]

    with refused("400 At the start the moves are check, bet 50"):
        await browser.ask("POST", path, "bet 7")
    with refused("400 .*add up to 1.3"):
        await browser.ask("POST", f"{path}/locks", ["check=AA", "bet 50=30%"])
    assert await browser.ask("POST", f"{path}/locks", ["check=AA"]) is None
    with refused("410"):
        await browser.another().ask("POST", path, "")
    await browser.post(f"/api/jobs/{job['id']}/cancel")
    with refused("410"):
        await browser.ask("POST", path, "")


async def test_a_flop_can_be_stopped_early_and_one_too_large_is_refused(browser):
    flop = {**RIVER, "first": "22+,A2+", "second": "22+,K2+", "board": "Qs7h4d", "stack": 200}
    job = await browser.follow(await browser.post("/api/study", **flop), lambda job: job["done"])
    job = await browser.follow(await browser.post(f"/api/jobs/{job['id']}/stop"))
    assert not job["answer"]["is_on_target"]
    assert job["answer"]["exploitability"] > study.FLOP_TARGET

    large = {**flop, "stack": 4000, "bets": "33%,100%", "raises": "3x"}
    with pytest.raises(Refused, match=r"needs [\d.]+ GB, and the room allows .*fewer bet sizes"):
        await browser.answer_of("/api/study", **large)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"first": "AZ"}, "first"),
        ({"second": ""}, "second"),
        ({"board": "Qs7h"}, "board"),
        ({"board": "QsQs7h"}, "board"),
        ({"bets": "50"}, "bets"),
        ({"raises": "50%"}, "raises"),
        ({"game": "lhe"}, "bb"),
        ({"locks": ["check"]}, "locks"),
        ({"pot": 0}, None),
        ({"stack": 10**30}, None),
        ({"played": "bet 500"}, None),
    ],
)
def test_a_refusal_names_its_field(change, field):
    with pytest.raises(Refused) as raised:
        study.solve(Desk(None, c_bool(), 10**8), study.StudySpot(**RIVER | {"bets": "1"} | change))
    assert raised.value.field == field


def test_a_lock_that_would_outgrow_the_room_is_refused_before_the_solution_is_lost():
    desk = Desk(None, c_bool(), 0)
    desk.kept = solve(["22+", "AT+"], "Qs7s2s9s", 100, 100, [1], [], target=0.1)
    desk.memory = desk.kept.spot.size * 1.2
    study.check_locks(desk, ["check=AA"])
    with pytest.raises(Refused, match="tells suits apart"):
        study.check_locks(desk, ["check=AhAd,KhKc"])


def test_each_of_the_pages_situations_has_sizes_that_fit_on_any_street():
    memory = 280_000_000  # what a machine of 4 GB allows
    pattern = r'first:\s+"(.*)",\s+second:\s+"(.*)",\s+pot: "(.*)",\s+stack: "(.*)"'
    situations = re.findall(pattern, SITUATIONS.read_text(encoding="utf-8"))
    assert len(situations) == 4
    for first, second, pot, stack in situations:
        for board in "Qs7h2d", "Qs7h2d9c":
            asked = study.StudySpot(first, second, board, int(pot), int(stack), bb=10)
            assert study.spot_of(study.with_sizes(asked, memory)).size <= memory
