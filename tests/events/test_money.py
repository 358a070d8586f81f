"""Entries, bounties, the bubble, prizes and deals."""

import pytest

from homegame import icm
from homegame.events import commands as c
from homegame.events.ledger import ledger
from homegame.events.settings import Level, Settings, checked
from homegame.events.tournament.prizes import prizes_of
from homegame.events.tournament.scoreboard import standings
from homegame.history.amounts import ordinal
from homegame.table.text import Refused
from tests.events.field import Field


def test_on_the_bubble_those_who_go_out_in_one_hand_at_any_table_place_by_their_stacks():
    night = Field(8, start=False, seats=4, paid_places=7)
    night.give("C", -1)
    night.give("D", -2)
    night.do("A", c.Start())
    assert night.board.hand_for_hand
    night.play_at(1, "A", "C").wait(60)
    assert (night.waits_on(1), night.state.tables[1].hands) == ("tables", 1)
    night.play_at(2, "B", "D").wait(10)
    assert (night.places(), night.board.hand_for_hand) == ({"C": 7, "D": 8}, False)
    assert (night.you("C").prize, night.you("D").prize) == (night.state.census.prizes[6], 0)
    assert "C is out, in 7th place." in night.notes


def test_off_the_bubble_whoever_goes_out_later_places_higher():
    night = Field(8, start=False, seats=4)
    night.give("D", -2)
    night.do("A", c.Start())
    assert night.play_at(1, "A", "C").play_at(2, "B", "D").places() == {"C": 8, "D": 7}


def test_hand_for_hand_goes_on_until_someone_is_out():
    night = Field(6, seats=3, paid_places=5)
    for hands in 1, 2, 3:
        night.play_at(1).wait(30)
        assert [table.hands for table in night.state.tables.values()] == [hands, hands]
        night.play_at(2)


@pytest.mark.parametrize("players", [6, 7])
def test_a_tournament_that_starts_on_the_bubble_deals_as_soon_as_any_other(players):
    usual, bubble = (Field(players, seats=3, paid_places=paid) for paid in (1, players - 1))
    for night in usual, bubble:
        for number in night.state.tables:
            night.hand_at(number)
    assert (usual.board.hand_for_hand, bubble.board.hand_for_hand) == (False, True)
    assert bubble.state.clock == usual.state.clock < usual.state.settings.pause_seconds + 0.1


@pytest.mark.parametrize("way_in", ["late_levels", "rebuy_levels"])
def test_hand_for_hand_waits_until_nobody_can_buy_in(way_in):
    night = Field(6, seats=3, paid_places=5, level_minutes=1, **{way_in: 1})
    night.play_at(1).play_at(1).hand_at(1)
    assert (night.board.hand_for_hand, night.state.tables[1].hands) == (False, 3)
    night.wait(60)
    assert night.board.hand_for_hand


def test_the_ledger_has_a_prize_as_soon_as_its_winner_is_out():
    night = Field(4, prizes=(50, 30, 20), paid_places=0, bounty=100)
    night.play_at(1, "A", "B").play_at(1, "A", "C")
    rows = {row.name: (row.cashed_out, row.in_pot, row.net) for row in ledger(night.state)}
    assert rows == {
        "A": (200, 1540, 740),
        "B": (0, 0, -1000),
        "C": (720, 0, -280),
        "D": (0, 1540, 540),
    }
    night.play_at(1, "A", "D").wait(10)
    assert night.nets() == {"A": 1200, "B": -1000, "C": -280, "D": 80}


def test_leaving_is_no_way_into_the_prizes():
    night = Field(6, seats=3, paid_places=5).play_at(1)
    night.do("C", c.Leave())
    assert night.play_at(2, "B", "D").places() == {"C": 6, "D": 5}


def test_a_latecomer_moves_those_who_are_out_down_and_adds_to_the_prizes():
    night = Field(4, late_levels=1, level_minutes=1, paid_places=0).play_at(1, "A", "B")
    assert (night.places(), night.state.census.prizes) == ({"B": 4}, [4000])
    night.sit("E")
    assert (night.places(), night.state.census.prizes) == ({"B": 5}, [3250, 1750])
    night.wait(60)
    night.refuses("F", c.Sit("F"), "Late entry is over")
    night.change(late_levels=2)
    night.sit("F")
    assert night["F"].stack == 10_000


def test_re_entry_is_for_so_many_times_while_entry_is_open():
    night = Field(4, late_levels=1, re_entries=1).play_at(1, "A", "B")
    assert night.may("B").rebuy.kind == "re-entry"
    night.do("B", c.Rebuy(1000))
    night.refuses("B", c.Rebuy(1000), "already yours")
    while "B" not in night.deal().dealt:
        night.play_at(1)
    assert night.play_at(1, "A", "B").may("B").rebuy is None
    night.refuses("B", c.Rebuy(2000), "while rebuys are open")
    assert (night.board.pool, night.board.entrants) == (5000, 4)


def test_the_add_on_is_sold_once_in_the_last_level_for_buying_in_and_its_break():
    levels = (Level(5, 10, 0, 1), Level(10, 20, 0, 1, 5), Level(20, 40))
    night = Field(3, levels=levels, rebuy_levels=2, add_on=500, add_on_chips=7000).deal()
    night.refuses("B", c.AddOn(), "no add-on")
    night.wait(61)
    night.do("B", c.AddOn())
    night.refuses("B", c.AddOn(), "had your add-on")
    assert (night["B"].stack, night["B"].pending) == (10_000, 7000)
    night.wait(60)
    night.play_at(1).wait(100)
    assert (night.waits_on(1), night.may("C").add_on.chips) == ("break", 7000)
    night.do("C", c.AddOn())
    night.wait(200)
    assert (night.may("A").add_on, night.board.pool, night.hand.game.blinds) == (
        None,
        4000,
        (20, 40),
    )


def test_a_bounty_goes_to_whoever_wins_the_last_pot_that_the_loser_was_in():
    night = Field(4, start=False, bounty=301)
    night.give("A", -9000)
    night.give("C", -5000)
    night.do("A", c.Start())
    # A has the aces and wins the main pot. B and C have kings, and share the next.
    night.play_at(1, "A", "BCD")
    assert (night.places(), night.board.pool) == ({"D": 4}, 4 * 699)
    assert [night[name].bounties for name in "ABC"] == [0, 301, 0]


def test_a_split_pot_shares_the_bounty_and_the_winner_keeps_his_own():
    night = Field(3, bounty=301).play_at(1, "AB", "C")
    assert [night[name].bounties for name in "AB"] == [150, 151]
    night.play_at(1, "A", "B").wait(10)
    assert night.nets() == {"A": 1849, "B": -849, "C": -1000}
    assert [(e.name, e.kind) for e in night.entries[-2:]] == [("A", "bounty"), ("A", "prize")]


def test_the_bounty_of_one_who_leaves_goes_to_the_prizes():
    night = Field(3, bounty=300).play_at(1)
    night.do("C", c.Leave())
    assert night.board.pool == 2400


def test_a_deal_is_by_icm_in_whole_units_and_needs_everyone():
    night = Field(5, start=False, paid_places=3, buy_in=1001)
    night.give("D", -4000)
    night.do("A", c.Start())
    night.play_at(1, "A", "B").play_at(1, "C", "D").deal()
    night.do("E", c.ProposeDeal())
    assert not night.may("A").answer_deal
    night.play_at(1).wait(10)
    offer, stacks = night.board.offer, [night[name].stack for name in "ACE"]
    assert list(offer.amounts.values()) == pytest.approx(icm(stacks, [2503, 1501, 1001]), abs=1)
    assert (sum(offer.amounts.values()), night.waits_on(1)) == (5005, "deal")
    night.refuses("B", c.AnswerDeal(offer.number, True), "lapsed")
    for name in "ACE":
        assert night.lobby.status == "playing"
        night.do(name, c.AnswerDeal(offer.number, True))
    prizes = {p.player: p.prize for p in standings(night.state).players if p.prize}
    assert (night.lobby.status, prizes) == ("ended", offer.amounts)


@pytest.mark.parametrize("how", ["declined", "unanswered", "a stack changes"])
def test_play_goes_on_when_a_deal_falls_through(how):
    night = Field(3, paid_places=2).play_at(1)
    night.do("B", c.ProposeDeal())
    night.wait(4)
    night.do("B", c.AnswerDeal(1, True))
    if how == "declined":
        night.do("C", c.AnswerDeal(1, False))
    elif how == "a stack changes":
        night.give("A", 500)
    night.wait(91 if how == "unanswered" else 1)
    assert (night.board.offer, night.lobby.hands) == (None, 2)
    night.refuses("B", c.ProposeDeal(), "once in 10 hands")


def test_no_deal_is_made_while_anyone_may_buy_in_or_at_several_tables():
    Field(3, rebuy_levels=1).play_at(1).refuses("A", c.ProposeDeal(), "still buy in")
    Field(6, seats=3).play_at(1).refuses("A", c.ProposeDeal(), "last table")


def test_the_usual_prizes_add_up_never_rise_and_pay_at_least_the_buy_in():
    for entrants in range(2, 1001):
        prizes = prizes_of(Settings(), entrants, 1999 * entrants)
        assert (sum(prizes), prizes) == (1999 * entrants, sorted(prizes, reverse=True))
        assert prizes[-1] >= 1999
    assert len(prizes) == 150


def test_the_hosts_own_prizes_are_shared_out_among_fewer_entrants():
    settings = Settings(prizes=(40, 30, 20, 10))
    assert prizes_of(settings, 9, 1001) == [401, 300, 200, 100]
    assert prizes_of(settings, 2, 700) == [400, 300]


@pytest.mark.parametrize(
    ("settings", "field", "reason"),
    [
        ({"prizes": (60, 30)}, "prizes", "add up to 90%"),
        ({"prizes": (40, 60)}, "prizes", "more than the one above"),
        ({"prizes": (float("nan"),)}, "prizes", "from 0.01%"),
        ({"bounty": 2000}, "bounty", "must be less"),
        ({"re_entries": 1}, "re_entries", "late entry"),
        ({"stack": 99}, "stack", "first big blind"),
        (
            {"levels": (Level(5, 10), Level(4, 8))},
            "levels.2",
            "Level 2: The big blind cannot go down",
        ),
        ({"levels": (Level(20, 10),)}, "levels.1", "Level 1: The small blind"),
        ({"levels": (Level(5, 10, minutes=0),)}, "levels.1", "Level 1: A level lasts"),
    ],
)
def test_a_structure_that_cannot_be_played_is_refused_at_its_field(settings, field, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        checked(Settings(tournament=True, **settings))
    assert refusal.value.field == field


def test_places_read_as_people_say_them():
    assert [ordinal(n) for n in (1, 11, 21, 112, 123)] == ["1st", "11th", "21st", "112th", "123rd"]
