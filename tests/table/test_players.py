import pytest

from homegame.events import commands as c
from tests.table.night import Night

CODE = "a" * 32


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "Type your name"),
        (" \u200b\u3164\u200d ", "Type your name"),
        (" b ", "has that name"),
        ("\uff22\u200d", "has that name"),
        ("x" * 25, "at most 24"),
    ],
)
def test_a_bad_name_is_refused_beside_its_field(name, reason):
    assert Night(2).refuses("new", c.Sit(name), reason) == "name"


def test_a_name_is_one_plain_line():
    night = Night(2)
    night.do("new", c.Sit(" Zoe\u0308\n\u202e<b> "))
    assert night.state.player_for("new").name == "Zoë <b>"


def test_seats_and_buy_ins_are_checked():
    night = Night(2, seats=3, max_buy_in=3000)
    assert night.refuses("C", c.Sit("C", seat=1), "seat is taken") == "seat"
    assert night.refuses("C", c.Sit("C", amount=19), "least is 20") == "amount"
    assert night.refuses("C", c.Sit("C", amount=3001), "most is 3,000") == "amount"
    night.sit("C", seat=2, amount=500)
    night.refuses("D", c.Sit("D"), "table is full")
    night.refuses("C", c.Rebuy(500, 2501), "most is 2,500")


def test_a_refusal_uses_the_tables_money():
    night = Night(2, currency="$").deal()
    assert night.refuses("A", c.Act(1, "raise", 39), r"The least raise is to \$0\.40\.") == "amount"


def test_a_double_tap_acts_once():
    night = Night(2).deal().play("c")
    check = c.Act(night.live.turn.id, "call")
    night.do("B", check)
    assert night.actor == "B"
    night.refuses("B", check, "turn has passed")
    night.do("A", c.Rebuy(2000))
    night.refuses("A", c.Rebuy(2000), "already yours")


def test_nobody_acts_for_another_seat():
    night = Night(3).deal()
    night.refuses("B", c.Act(1, "fold"), "not your turn")
    night.refuses("stranger", c.Act(1, "fold"), "Take a seat")


def test_joining_and_rebuying_take_effect_between_hands():
    night = Night(3).deal()
    night.sit("D")
    night.do("A", c.Rebuy(2000, 500))
    assert (night.dealt, night.hand.max_raise_to, night.nets()["A"]) == ("BCA", 2000, 0)
    assert (night.finish().deal().dealt, night["A"].stack) == ("CDAB", 2500)


def test_a_player_who_leaves_is_folded_even_with_no_bet_to_face():
    night = Night(3).deal().play("c c c")
    night.do("C", c.Leave())
    night.play("c").tick()
    assert night.hand.in_hand == (0, 2)
    night.finish()
    assert (night["C"].seat, night["C"].cashed) == (None, 1980)


def test_an_all_in_player_who_leaves_still_wins():
    night = Night(2).deal("2c As 7d Ah 3c KsKhQd 3d 9s 3h 4s").play("all")
    night.do("A", c.Leave())
    assert night.play("c").finish()["A"].cashed == 4000


def test_a_stack_of_nothing_sits_out_until_a_rebuy():
    night = Night(2).deal("2c As 7d Ah 3c KsKhQd 3d 9s 3h 4s").play("all c").finish()
    night.wait(100)
    assert night.lobby.hands == 1
    night.do("B", c.Rebuy(2000))
    assert night.deal().nets() == {"A": 2000, "B": -2000}


def test_the_time_bank_is_used_and_only_what_was_used_is_gone():
    night = Night(2, turn_seconds=10, time_bank=30).deal()
    night.wait(22)
    assert night.live.turn.on_bank
    assert night.play("c")["A"].time_bank == pytest.approx(18, abs=0.1)


def test_out_of_time_a_player_checks_folds_or_stands_pat_and_is_away():
    night = Night(3, time_bank=0).deal().play("c c")
    night.tick()
    assert (night["C"].away, night.hand.in_hand, night.hand.street) == (True, (0, 1, 2), 1)
    night.play("20").wait(1)
    assert night.hand.in_hand == (0, 2)
    assert "C" not in night.finish().deal().dealt
    night.do("C", c.SitOut(False))
    assert not night["C"].away

    night = Night(2, game="draw", time_bank=0).deal().play("c c")
    night.tick()
    assert night.hand.drawn == [0, None]


def test_the_clock_stops_while_nobody_is_there():
    night = Night(2).deal()
    night.drop("A")
    night.drop("B")
    night.wait(3600)
    night.arrive("A")
    assert night.event.seconds_to_tick() == pytest.approx(30, abs=0.1)


def test_a_call_chosen_ahead_is_made_and_only_its_owner_knows():
    night = Night(3).deal()
    night.do("B", c.Ahead(1, 0, "call", 10))
    assert (night.you("B").ahead, night.you("C").ahead) == ("call", None)
    night.play("c").wait(1)
    assert (night.actor, night.you("B").ahead) == ("C", None)


def test_a_call_chosen_ahead_is_cleared_when_the_price_changes():
    night = Night(3).deal()
    night.do("B", c.Ahead(1, 0, "call", 10))
    night.play("60").wait(1)
    assert (night.actor, night.you("B").ahead) == ("B", None)
    night.refuses("C", c.Ahead(1, 0, "call", 0), "price has changed")


@pytest.mark.parametrize(("script", "still_in"), [("c c", True), ("60 c", False)])
def test_check_fold_chosen_ahead_lasts_one_turn(script, still_in):
    night = Night(3).deal()
    night.do("C", c.Ahead(1, 0, "check/fold"))
    night.play(script).wait(1)
    assert (1 in night.hand.in_hand, night.you("C").ahead) == (still_in, None)


def test_a_player_shows_one_card_or_both_once_the_hand_is_over():
    night = Night(2).deal()
    first, second = night.you("B").holding.hole
    night.refuses("B", c.Show(1, (first,)), "once a hand is over")
    night.play("f").refuses("A", c.Show(1, (first,)), "not your cards")
    night.do("B", c.Show(1, (first,)))
    assert night.hands[1].record.events[-1].cards == (first,)
    assert [opening.card for opening in night.hands[1].openings] == [first]
    night.do("B", c.Show(1, (first, second)))
    assert night.hand.shown[0] == [first, second]


def test_a_player_is_told_what_he_holds():
    night = Night(2).deal("Ks 2c Kh 7d 3c 7s7h9d")
    assert "kings" in night.you("B").holding.name
    assert night.play("c c").you("A").holding.name == "Three of a kind, sevens"
    assert night.you("spectator").holding is None


def test_chat_is_for_those_with_a_name():
    night = Night(2)
    night.do("B", c.Chat(" <b>nice</b>\nhand "))
    assert night.notes[-1] == "<b>nice</b> hand"
    night.refuses("B", c.Chat("x" * 501), "at most 500")
    night.refuses("spectator", c.Chat("hello"), "Take a seat")


def test_a_seat_moves_to_another_device_once():
    night = Night(2).deal()
    holding = night.you("B").holding
    night.do("B", c.OfferSeat(CODE))
    assert CODE.encode() not in night.event.dump()
    night.refuses("A", c.TakeSeat(CODE), "already has a player")
    night.do("phone", c.TakeSeat(CODE))
    assert (night.you("phone").holding, night.you("B").player) == (holding, None)
    night.refuses("thief", c.TakeSeat(CODE), "used or has expired")


def test_an_offer_of_a_seat_expires():
    night = Night(2, start=False)
    night.do("B", c.OfferSeat(CODE))
    night.wait(601)
    night.refuses("phone", c.TakeSeat(CODE), "expired")


def test_statistics():
    night = Night(3).deal("As Ks 7c Ah Kh 2d 3c 9s9h4d 3d Jc 3h Qd").play("f 60 c").finish()
    assert [
        (s.vpip, s.raised_first_round, s.showdowns, s.showdowns_won)
        for s in (night[name].stats for name in "ABC")
    ] == [(0, 0, 0, 0), (1, 1, 1, 1), (1, 0, 1, 0)]


def test_a_restart_brings_back_the_same_hand_with_a_fresh_clock():
    night = Night(3, game="draw").deal().play("20 c c d3")
    night.wait(25)
    before = night.you("B"), night.rows, night.live.turn.id
    night.restart(downtime=500)
    assert (night.you("B"), night.rows, night.live.turn.id) == before
    assert night.event.seconds_to_tick() == pytest.approx(30)


def test_people_who_come_and_go_without_playing_leave_nothing_behind():
    night = Night(2, start=False)
    for visit in range(20):
        night.sit("C")
        night.do("C", c.OfferSeat(f"{visit:032}"))
        night.do("C", c.Leave())
    state = night.state
    assert (len(night.lobby.players), len(state.keys), state.seat_offers) == (2, 2, {})


def test_a_player_who_has_left_cannot_act():
    night = Night(3).deal()
    night.do("A", c.Leave())
    night.refuses("A", c.Act(night.live.turn.id, "call"), "You have left")


def test_a_move_chosen_ahead_does_not_outlast_its_round():
    night = Night(3).deal().play("c")
    night.do("A", c.Ahead(1, 0, "check/fold"))
    assert night.play("c c").you("A").ahead is None


def test_the_time_bank_regains_five_seconds_an_orbit_and_outlives_a_restart():
    night = Night(3).deal()
    night.wait(50)
    night.play("c").restart()
    assert night["A"].time_bank == pytest.approx(10, abs=0.1)
    while night.finish().deal().lobby.orbit == 1:
        pass
    assert night["A"].time_bank == pytest.approx(15, abs=0.1)


def test_a_player_who_is_away_and_acts_is_back():
    night = Night(3, tournament=True).deal()
    night.do("A", c.SitOut(True))
    night.play("c").restart()
    assert not night["A"].away


def test_a_hand_cannot_be_raised_for_ever():
    night = Night(2, small_blind=1, big_blind=1, buy_in=10**9).deal()
    for total in range(2, 1002):
        night.act("raise", total)
    assert (night.live.turn.min_raise_to, night.live.turn.max_raise_to) == (None, None)
    night.refuses(night.actor, c.Act(night.live.turn.id, "raise", 1002), "1,000 moves")
    assert night.play("c").finish().nets()["A"] in (-1001, 0, 1001)
