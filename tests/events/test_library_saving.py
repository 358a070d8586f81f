"""Seeding, saving and copying a program's cash game or tournament."""

import copy
import json
import pickle
import random

import numpy as np
import pytest

from homegame import CashGame, Refused, Tournament
from homegame.events.library import news
from tests.events.library import any_move, dealt, play, seated


def test_seeds_repeat_and_without_one_nothing_does():
    def first_cards(seed):
        return dealt("plo6", seed=seed).cards("Ann")

    assert first_cards(1) == first_cards(np.int64(1))
    assert len({first_cards(seed) for seed in (1, -1, 0, None, None)}) == 5
    assert json.loads(dealt(seed=None).save())["game"]["chance"] is None


def anything(event, rng):
    """One thing that a program might do, which may be refused."""
    name, roll = f"P{rng.randrange(8)}", rng.random()
    if (turn := event.turn) and roll < 0.8:
        return event.act(turn.name, any_move(turn.view, rng))
    if roll < 0.6:
        return event.deal()
    if roll < 0.88:
        return event.pass_time(rng.choice([0.1, 7, 25, 70]))
    calls = [event.sit, event.rebuy, event.rebuy, event.show, lambda n: event.sit_out(n, False)]
    if isinstance(event, Tournament):
        calls += [event.add_on, event.propose_deal, event.answer_deal]
    return rng.choice(calls * 5 + [event.leave])(name)


REBUYS = {"rebuy_levels": 2, "late_levels": 3, "re_entries": 1, "add_on": 5, "bounty": 9}


@pytest.mark.parametrize(
    "make",
    [
        lambda: CashGame(["draw", "plo8", "badugi"], seed=1, run_it_twice=True, bomb_every=3),
        lambda: Tournament(seed=2, seats=3, levels=[(200, 400, 0, 2, 1)], paid_places=4, **REBUYS),
    ],
)
def test_a_save_at_any_moment_plays_on_the_same(make):
    events = [seated(make(), [f"P{n}" for n in range(7)]) for _ in range(2)]
    for step in range(250):
        events[1], outcomes = type(events[1]).load(events[1].save()), []
        for event in events:
            try:
                done = anything(event, random.Random(step))
            except Refused as refused:
                done = str(refused)
            told = [(line, line.table) for line in event.news()] if step % 3 else []
            seen = event.turns, event.standings(), event.waiting, event.ledger
            outcomes.append((done, told, *seen, event.finished_hands(all_cards=True)))
        assert outcomes[0] == outcomes[1]
    assert events[0].hands > 5


def test_a_damaged_save_is_refused_and_one_that_is_laid_out_anew_is_not():
    table, rng = dealt(), random.Random(1)
    saved = table.save()
    for at in rng.sample(range(len(saved)), 100):
        for damaged in saved[:at], saved[:at] + bytes([saved[at] ^ 1]) + saved[at + 1 :]:
            with pytest.raises(Refused):
                CashGame.load(damaged)
    with pytest.raises(Refused, match="newer"):
        CashGame.load(saved.replace(b'"homegame":1', b'"homegame":2'))
    with pytest.raises(Refused, match=r"use CashGame\.load"):
        Tournament.load(saved)
    assert CashGame.load(json.dumps(json.loads(saved), indent=2, sort_keys=True)).turn == table.turn


def test_a_pickle_or_a_copy_is_a_game_of_its_own():
    table = dealt()
    table.channel = "#poker"
    for other in pickle.loads(pickle.dumps(table)), copy.copy(table), copy.deepcopy(table):
        assert (other.turn, other.channel) == (table.turn, "#poker")
        play(other, "fold")
        assert table.turn


def test_nothing_piles_up_if_the_news_is_never_read(monkeypatch):
    monkeypatch.setattr(news, "MOST_UNREAD", 50)
    table, sizes = dealt(), []
    for _ in range(2):
        for _ in range(60):
            play(table, "fold")
            table.deal()
        sizes.append(len(table.save()))
    assert sizes[1] < sizes[0] + 100
    assert len(table.news()) == 50
