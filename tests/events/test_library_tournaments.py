"""A program's tournament: its rebuys, levels, deals and end."""

import copy

import numpy as np
import pytest

from homegame import Tournament, icm
from tests.events.library import NAMES, play, seated


def test_the_last_to_go_out_is_waited_for_until_he_answers_or_his_time_is_up():
    event = seated(Tournament(seed=1, rebuy_levels=1), NAMES[:2])
    event.deal()
    play(event, "all-in")
    assert (event.deal(), event.over, event.waiting) == (False, False, "rebuy")
    loser, declined, silent = event.standings()[1].name, copy.copy(event), copy.copy(event)
    declined.leave(loser)
    silent.pass_time(19)
    assert (declined.over, silent.deal(), silent.over) == (True, False, False)
    silent.pass_time(1)
    assert silent.over
    event.rebuy(loser)
    assert (event.deal(), event.prizes) == (True, [6000])


def test_levels_and_breaks_go_by_the_time_that_is_passed():
    event = seated(Tournament(levels=[(1, 2, 0, 1, 5), (2, 4)], level_minutes=2))
    event.deal()
    play(event, "fold")
    for _ in range(600):
        event.pass_time(0.1)
    assert (event.deal(), event.waiting) == (False, "break")
    event.next_level()
    event.pass_time(119)
    assert event.deal()
    assert event.turn.view.game.blinds == (2, 4)
    event.pass_time(1)
    assert event.scoreboard.level == 3


def test_a_deal_by_icm_needs_everyone():
    event = seated(Tournament(seed=1, prizes=np.array([50, 30, 20])))
    event.deal()
    event.propose_deal("Ann")
    assert event.offer == {}
    play(event, "raise 5000", "call", "fold", "check")
    chips = {row.name: row.chips for row in event.standings()}
    offer, worths = event.offer, icm(chips.values(), event.prizes)
    assert offer == pytest.approx(dict(zip(chips, worths, strict=True)), abs=1)
    assert (event.deal(), event.waiting) == (False, "deal")
    assert event.news()[-1].startswith(f"The deal would pay Ann {offer['Ann']:,}, Bob")

    declined = copy.copy(event)
    declined.answer_deal("Bob", False)
    assert (declined.offer, declined.deal()) == ({}, True)
    for name in NAMES:
        event.answer_deal(name)
    assert event.over
    assert {row.name: row.prize for row in event.standings()} == offer


@pytest.mark.parametrize(("seed", "seats", "rebuy_levels"), [(1, 3, 9), (2, 9, 0), (3, 4, 1)])
def test_a_field_plays_down_to_one_though_no_time_passes(seed, seats, rebuy_levels):
    event = Tournament(seed=seed, seats=seats, rebuy_levels=rebuy_levels)
    seated(event, [f"P{n}" for n in range(25)])
    gone = set()
    while event.deal():
        play(event, "all-in")
        assert sum(row.chips for row in event.standings()) == 250_000
        for row in event.standings() if event.waiting == "rebuy" else ():
            if not (row.chips or row.name in gone or event.over):
                event.leave(row.name)
                gone.add(row.name)
        assert event.waiting in ("", "over")
    assert event.over
    assert sum(row.net for row in event.standings()) == 0
    lines = event.news()
    assert sum(line.startswith("Hand ") for line in lines) == event.hands
    assert len({line.table for line in lines if " wins " in line}) > 3
