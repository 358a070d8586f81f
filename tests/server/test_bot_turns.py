import asyncio
import time

import pytest

from homegame import Hand, Holdem, Move
from homegame.server import bot_turns, limits

MARKED = Move("raise", 1234)


def on_the_turn():
    hand = Hand(Holdem((50, 100)), [10_000] * 2, 1)
    for _ in range(4):
        hand.check_or_call()
    return hand.view(hand.actor)


def marked(desk, view, at_stake):
    return MARKED.kind, MARKED.amount


def stalls(desk, view, at_stake):
    time.sleep(60)


@pytest.fixture
async def bots(monkeypatch):
    monkeypatch.setattr(limits, "EXPERT_SECONDS", 50)
    yield (bots := bot_turns.Bots())
    bots.close()


async def test_expert_solves_in_its_own_process(bots):
    view = on_the_turn()
    assert await bots.think("expert", view, None, 0) in view.legal_moves
    assert bots._worker._pool is None


async def test_hard_moves_for_the_second_of_two_experts_and_for_one_whose_process_died(
    bots, monkeypatch
):
    monkeypatch.setattr(bot_turns, "solve", marked)
    view = on_the_turn()
    first, second = await asyncio.gather(*(bots.think("expert", view, None, 0) for _ in range(2)))
    assert first == MARKED != second
    bots._desk._process.kill()
    assert await bots.think("expert", view, None, 0) in view.legal_moves
    await bots._solving
    assert await bots.think("expert", view, None, 0) == MARKED


async def test_nobody_waits_for_a_slow_solve(bots, monkeypatch):
    monkeypatch.setattr(bot_turns, "solve", stalls)
    monkeypatch.setattr(limits, "EXPERT_SECONDS", 0.1)
    view = on_the_turn()
    for level in "expert", "easy", "expert":
        assert await bots.think(level, view, None, 0) in view.legal_moves
    assert not bots._solving.done()
