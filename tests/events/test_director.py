"""The clock, the start, and the host's powers over every table."""

import pytest

from homegame.events import commands as c
from homegame.events.event import Event
from homegame.events.settings import Level
from homegame.events.tournament.structure import level_of
from homegame.table.past import Reader
from homegame.table.receipt import make_receipt, verify
from homegame.table.text import Refused
from tests.events.field import Field
from tests.events.random_tournaments import play_a_tournament

LEVELS = (Level(10, 20, 0, 2, 3), Level(25, 50, 5, 4))


def test_it_starts_by_itself_at_its_time_or_as_soon_after_as_there_are_two():
    night = Field(2, start=False, starts_at=1e9 + 100)
    night.wait(99)
    assert night.lobby.status == "open"
    night.wait(2)
    assert (night.lobby.status, night.lobby.level) == ("playing", 1)

    night = Field(1, start=False, starts_at=1e9 + 100)
    night.wait(200)
    night.sit("B")
    assert night.lobby.status == "playing"
    with pytest.raises(Refused, match="has passed"):
        Field(1, starts_at=1e9 - 1)


def test_each_table_finishes_its_hand_before_a_break_and_deals_the_next_level_after_it():
    night = Field(6, seats=3, levels=LEVELS)
    night.wait(121)
    assert (night.board.on_break, night.board.next_stakes) == (True, "blinds 25 and 50, ante 5")
    (stakes,) = night.board.next_by_kind
    assert (stakes.what, stakes.amounts, stakes.rest) == ("blinds", ("25", "50"), "ante 5")
    night.play_at(1).play_at(2).wait(170)
    assert [night.waits_on(number) for number in (1, 2)] == ["break", "break"]
    assert {night.hand_at(number).live.hand.game.ante for number in (1, 2)} == {5}


def test_after_the_hosts_levels_the_blinds_go_on_rising():
    settings = Field(2, levels=LEVELS).state.settings
    assert [level_of(settings, n) for n in (3, 4)] == [Level(37, 75, 7, 4), Level(50, 100, 10, 4)]
    assert level_of(settings, 500).big_blind == 10**9


def test_a_big_blind_ante_is_what_the_level_says():
    night = Field(3, levels=(Level(10, 20, 15),), antes="big blind").deal()
    assert (night.hand.pot, night.hand.game.big_blind_ante) == (45, 15)


def test_the_host_adds_time_and_ends_a_break_once():
    night = Field(6, seats=3, levels=LEVELS)
    night.refuses("B", c.AddTime(60, 120), "Only the host")
    night.do("A", c.AddTime(60, 120))
    assert night.refuses("A", c.AddTime(60, 120), "just changed") == "turn"
    assert {t.notices[-1].text for t in night.state.tables.values()} == {
        "A adds 1 minute to level 1."
    }
    night.wait(181)
    night.do("A", c.AddTime(-7200, 360))
    assert (night.board.level, night.board.ends) == (2, pytest.approx(181 + 240, abs=0.1))


def test_a_pause_stops_every_table():
    night = Field(6, seats=3, turn_seconds=5, level_minutes=1)
    turns = [night.hand_at(number).live.turn for number in (1, 2)]
    night.do("A", c.Pause(True))
    night.wait(500)
    assert [table.live.turn for table in night.state.tables.values()] == turns
    night.refuses("B", c.Act(turns[1].id, "call"), "paused")
    assert night.board.level == 1


def test_a_host_who_is_out_still_removes_a_player_at_any_table():
    night = Field(12, seats=6).play_at(1, "C", "A")
    night.wait(10)
    assert night["A"].seat is None
    night.do("A", c.Remove(night["L"].id))
    assert night.play_at(2).places() == {"A": 12, "L": 11}
    night.refuses("L", c.Chat("hey"), "let you in")


def test_levels_to_come_can_be_changed_and_those_begun_cannot():
    night = Field(3, levels=LEVELS)
    night.change(levels=(LEVELS[0], Level(15, 30)))
    with pytest.raises(Refused, match="Level 1 has begun"):
        night.change(levels=(Level(5, 10),))
    assert {"stack", "prizes", "bounty", "add_on", "antes"} <= night.may("A").locked.keys()


def test_a_move_meant_for_one_table_is_none_at_another():
    night = Field(6, seats=3)
    night.refuses("B", c.Act(night.hand_at(1).live.turn.id, "call"), "has passed")


def test_hands_are_numbered_across_the_tables_and_each_has_its_receipt():
    night = Field(6, seats=3).play_at(2).play_at(2).play_at(1)
    assert {n: (hand.table, hand.nth) for n, hand in night.hands.items()} == {
        1: (1, 1),
        2: (2, 1),
        3: (2, 2),
    }
    for hand in night.hands.values():
        story = hand.seen_by(Reader(2))
        verify(make_receipt(story, [pack.after_the_deal() for pack in hand.packs]))
    assert story.deal.table == 1


def test_a_fault_at_one_table_voids_only_its_hand():
    night = Field(6, seats=3)
    night.hand_at(1), night.hand_at(2)
    tables = Event.salvage(night.stored, 2, night.rng, night.now).state.tables
    assert [table.live.is_void for table in tables.values()] == [False, True]


@pytest.mark.parametrize("seed", [1, 2, 6, 8, 9, 10, 42, 118])
def test_a_random_tournament_loses_nothing(seed):
    assert play_a_tournament(seed)["hands"] > 0
