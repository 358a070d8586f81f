import pytest

from homegame import cards
from homegame.deck.names import describe_fully
from homegame.events import commands as c
from homegame.events.ledger import ledger
from homegame.table.side_bets import pay
from tests.table.night import Night

pytestmark = pytest.mark.usefixtures("also_in_the_room")

# Three players are dealt B, C, A. B has aces and A the seven-deuce.
HOLES = "As Ks 7c Ah Kh 2d"


def test_antes_for_everyone_or_from_the_big_blind():
    assert Night(3, antes="each", ante=5).deal().hand.pot == 45
    assert Night(3, antes="big blind").deal().posts()[2] == ("dead", "C", 20)


def test_straddles_run_from_the_big_blinds_left_up_to_the_setting():
    night = Night(6, straddles=2)
    for name in "DEF":
        night.do(name, c.Prefer(straddle=True))
    assert night.deal().posts()[2:] == [("straddle", "D", 40), ("straddle", "E", 80)]
    assert night.actor == "F"
    night.do("E", c.Prefer(straddle=False))
    assert night.finish().deal().posts()[2:] == []


def test_there_is_no_straddle_when_it_is_off_or_heads_up():
    for players, straddles in (3, 0), (2, 1):
        night = Night(players, straddles=straddles)
        for name in night.present:
            night.do(name, c.Prefer(straddle=True))
        assert len(night.deal().posts()) == 2


@pytest.mark.parametrize(("straddle", "least"), [("dead", None), ("live", 80)])
def test_a_straddle_is_dead_or_live(straddle, least):
    night = Night(3, straddles=1, straddle=straddle)
    night.do("A", c.Prefer(straddle=True))
    assert night.deal().play("c c").live.turn.min_raise_to == least


@pytest.mark.parametrize(
    ("flop", "script", "side_bets"),
    [
        ("3h4d9h", "c c c", [100, -50, -50]),
        ("3c4s9c", "c c c", [-100, 50, 50]),
        ("3h4s9h", "c c c", [0, 0, 0]),
        ("3h4d9h", "f f", [0, 0, 0]),
    ],
)
def test_red_black(flop, script, side_bets):
    night = Night(3, red_black=50)
    for name, colour in zip("ABC", ["red", "black", "black"], strict=True):
        night.do(name, c.Prefer(colour=colour))
    night.deal(f"{HOLES} 5c {flop}")
    night.do("B", c.Prefer(colour="red"))  # too late for this hand
    night.play(script).finish()
    assert [night[name].side_bets for name in "ABC"] == side_bets
    assert sum(night.nets().values()) == 0


def test_seven_deuce_is_shown_and_collects_from_everyone_dealt_in():
    night = Night(3, seven_deuce=100).deal(HOLES).play("60 f f")
    assert night.nets() == {"A": 230, "B": -110, "C": -120}
    assert night.hand.shown[2] == cards("7c2d")
    assert "A collects 200 on seven-deuce." in night.notes


def test_seven_deuce_takes_the_sole_win_of_the_main_pot():
    night = Night(2, seven_deuce=100).deal("7s 7c 2s 2d 5c Ah Kd Qh 5d Jc 5h 9d")
    assert night.play("c").finish().nets() == {"A": 0, "B": 0}


def test_a_side_bet_takes_no_more_than_the_stack_that_the_pots_left():
    night = Night(3, seven_deuce=5000).deal(HOLES).play("60 f f")
    assert [night[name].stack for name in "ABC"] == [6000, 0, 0]
    stacks = [5, 0, 0]
    pay("red-black", 10, [0], [1, 2], stacks)
    assert stacks == [0, 3, 2]


def test_run_it_twice_needs_everyone_and_a_silent_player_runs_it_once():
    for second, runs in (2, 2), (1, 1), (None, 1):
        night = Night(2, run_it_twice=True).deal().play("all c")
        night.act("run", 2)
        night.act("run", second) if second else night.tick()
        assert night.finish().hand.runs == runs
        assert not night["A"].away


def test_an_all_in_board_comes_street_by_street_with_exact_percentages():
    night = Night(2).deal("Ah Qs Kh Qd 5c 2c7d9s 5d Ac 5h 3s").play("all c")
    assert night.live.odds[0] == pytest.approx((787_966 + 6_732 / 2) / 1_712_304)
    assert (night.live.result, night.nets()) == (None, {"A": 0, "B": 0})
    night.tick()
    assert [event[3] for event in night.rows if event[0] == "board"] == [(*cards("2c7d9s"),)]
    night.tick()
    assert night.live.odds == pytest.approx([42 / 44, 2 / 44])
    night.tick()
    assert night.nets() == {"B": 2000, "A": -2000}
    assert night["B"].stats.luck == pytest.approx(4000 * (917_606 + 3_366) / 1_712_304)
    assert night["A"].stats.luck == pytest.approx(-night["B"].stats.luck)


def test_a_rabbit_hunt_is_a_setting_and_comes_after_a_fold():
    night = Night(2, rabbit_hunt=True).deal("2c 2d 2h 2s 3c AsKsQs 3d Js 3h Ts")
    night.refuses("A", c.Rabbit(1), "once a hand is over")
    night.play("f").do("A", c.Rabbit(1))
    assert night.hands[1].rabbit == cards("AsKsQsJsTs")
    Night(2).deal().play("f").refuses("A", c.Rabbit(1), "does not allow")


def test_the_carried_pot_goes_to_the_next_winner():
    night = Night(3, game="draw").deal().play("f f f")
    assert night.nets() == {"A": 0, "B": 0, "C": 0}
    assert (night.deal().live.deal.carried, night.hand.pot) == (30, 60)
    assert night.play("20 f f").nets() == {"C": 40, "A": -20, "B": -20}


def test_a_pot_still_carried_at_the_end_goes_back_even_to_those_who_left():
    night = Night(3, game="draw").deal().play("20 c c d0 d0 d0 f f f")
    night.do("C", c.Leave())
    night.deal().play("f f").do("A", c.End())
    night.tick()
    assert [night[name].cashed for name in "ABC"] == [2000] * 3


def test_draws_settings_reach_the_hand():
    night = Night(3, game="draw", draw_forced="both", draw_betting="limit").deal()
    assert (night.hand.pot, night.live.turn.max_raise_to) == (60, 40)
    assert Night(3, game="draw", draw_forced="blinds").deal().hand.pot == 30
    assert Night(3, game="draw", pass_out=True).deal().play("c c c").live.result.carried == 30
    assert Night(2, game="draw", seats=10).lobby.settings.open_seats == 9


def test_a_straddle_that_would_be_all_in_is_not_posted():
    night = Night(3, straddles=1)
    night.do("A", c.Adjust(night["A"].id, 40 - 2000, 0))
    night.do("A", c.Prefer(straddle=True))
    assert night.deal().posts()[2:] == []


def test_seven_deuce_does_not_collect_on_a_side_pot():
    night = Night(3, seven_deuce=25)
    night.do("A", c.Adjust(night["B"].id, 100 - 2000, 0))
    night.deal(HOLES + " 3c Ad7d7h 3d Ac 3h 5d").play("500 c c").finish()
    assert [[win.seat for win in pot.wins] for pot in night.hand.pots] == [[0], [2]]
    assert night.live.result.side_bets == []


def test_there_are_no_side_bets_in_draw():
    night = Night(2, game="draw", seven_deuce=25, red_black=25).deal().play("f f")
    assert (night.live.deal.seven_deuce, night.live.deal.red_black) == (0, 0)


def test_nothing_gives_away_an_all_in_board_before_it_is_turned():
    night = Night(3).deal(HOLES + " 3c 7d7h7s 3d Jc 3h 5d").play("all c c")
    assert night.hand.phase == "over"
    assert [pot.wins for pot in night.shown.pots] == [[]]
    assert night.you("A").holding.name == describe_fully(cards("7c 2d"))
    assert {(row.stack, row.in_pot, row.net) for row in ledger(night.state)} == {(0, 2000, 0)}


def test_a_bad_discard_is_refused_before_the_pack_is_reshuffled():
    night = Night(9, game="draw").deal().play("c " * 9 + "d5")
    others = tuple(night.hand.hole(0))
    night.refuses(night.actor, c.Act(night.live.turn.id, "discard", cards=others), "not in that")
