"""Whoever goes, and whatever the computer's clock does, the night goes on or can be ended."""

from collections import Counter

import pytest

from homegame.events import commands as c
from homegame.events.settings import Settings
from tests.table.night import Night
from tests.table.random_nights import play_a_night


def test_random_nights_with_every_house_rule_all_come_to_an_end():
    seen = sum(map(play_a_night, range(60)), Counter())
    assert seen["hands"] > 1000
    assert seen["walks_with_no_pot"] > 0


@pytest.mark.parametrize(("cards", "gain"), [("As Ks Qs Ah Kh Qh", 0), ("7s Ks Qs 2h Kh Qh", 20)])
def test_a_walk_with_a_dead_small_blind_is_a_win_like_any_other(cards, gain):
    night = Night(4, seven_deuce=10).deal().finish()
    night.do("C", c.SitOut(True))
    before = night["D"].stack
    assert night.deal(cards).posts() == [("big blind", "D", 20)]
    night.play("f f")
    assert (night["D"].stack - before, night.deal().lobby.hands) == (gain, 3)


def test_a_player_takes_over_once_the_host_has_been_gone_a_minute():
    night = Night(3)
    night.do("A", c.Pause(True))
    night.drop("A")
    night.wait(59)
    night.refuses("B", c.TakeOver(), "has not been gone for a minute")
    night.wait(2)
    night.refuses("spectator", c.TakeOver(), "Take a seat")
    night.do("B", c.TakeOver())
    assert night.notes[-1] == "B takes over as host while A is gone."
    night.refuses("C", c.TakeOver(), "B is the host")
    night.do("B", c.End())
    night.wait(1)
    assert night.lobby.status == "ended"


def test_a_host_whose_page_is_open_but_who_is_away_is_gone_too():
    night = Night(2, turn_seconds=5, time_bank=0).deal()
    night.wait(6)
    assert (night.lobby.host_absent, night.lobby.host_gone) == (True, False)
    night.wait(60)
    night.do("B", c.TakeOver())
    assert night.lobby.host == night["B"].id


@pytest.mark.parametrize(("answer", "is_gone"), [(c.SitOut(True), True), (c.TakeOver(), False)])
def test_a_host_whose_page_is_open_is_gone_if_he_does_not_answer_a_call(answer, is_gone):
    night = Night(2, start=False)
    night.wait(600)
    night.do("B", c.CallHost())
    night.wait(30)
    night.do("A", answer)
    night.wait(31)
    assert night.may("B").take_over == is_gone


def test_a_player_withdraws_his_own_request_and_keeps_his_seat():
    night = Night(2, start=False)
    night.do("A", c.Configure(Settings(approval=True)))
    night.do("B", c.Rebuy(2000))
    night.refuses("B", c.Approve(night["B"].id, 2000, True), "Only the host")
    night.do("B", c.Approve(night["B"].id, 2000, False))
    assert (night.state.queue(), night["B"].seat, night.you("B").fate) == ([], 1, None)


def test_ending_gets_past_a_pause_that_came_after_the_first_try():
    night = Night(2).deal()
    for command in c.End(), c.Pause(True), c.End():
        night.do("A", command)
    night.wait(200)
    assert night.lobby.status == "ended"


def test_the_old_host_takes_it_back_from_whoever_has_it_even_if_he_was_removed():
    night = Night(3, start=False)
    for gone, heir in "AB", "BC":
        night.drop(gone)
        night.wait(61)
        night.do(heir, c.TakeOver())
    night.do("C", c.Remove(night["A"].id))
    night.arrive("A")
    night.do("A", c.TakeOver())
    assert (night.lobby.host, night.notes[-1]) == (night["A"].id, "A is the host again.")
    night.arrive("B")
    for usurper in "BC":
        night.refuses(usurper, c.TakeOver(), "A is the host")


def test_a_host_who_hands_over_has_no_claim():
    night = Night(2)
    night.do("A", c.HandOver(night["B"].id))
    night.refuses("A", c.TakeOver(), "B is the host")


def test_a_host_who_leaves_hands_over_to_a_person_who_is_there():
    night = Night(2, start=False)
    night.do("A", c.AddBot())
    night.sit("C")
    night.drop("B")
    night.do("A", c.Leave())
    assert "A is leaving, so C is now the host." in night.notes
    night.refuses("A", c.Start(), "Only the host")
    night.do("C", c.Start())


def test_with_nobody_seated_someone_who_has_played_can_end_the_night():
    night = Night(2, approval=True, start=False)
    night.do("A", c.Approve(night["B"].id, 2000, True))
    night.do("A", c.Start())
    night.deal().finish().do("B", c.Leave())
    night.drop("A")
    night.sit("C")
    night.wait(61)
    night.refuses("C", c.TakeOver(), "with a seat")
    night.do("B", c.TakeOver())
    night.do("B", c.End())
    assert night.lobby.status == "ended"


def test_bots_do_not_play_on_with_no_person_seated():
    night = Night(1, start=False)
    for command in c.AddBot(), c.AddBot(), c.Start():
        night.do("A", command)
    night.deal().finish().do("A", c.Leave())
    nets = night.nets()
    night.wait(600)
    assert (night.lobby.hands, night.nets()) == (1, nets)


def test_bots_do_not_play_on_for_a_spectator_once_the_only_person_has_gone():
    night = Night(1, start=False)
    for command in c.AddBot(), c.AddBot(), c.Start(), c.SitOut(True):
        night.do("A", command)
    night.deal().finish().arrive("spectator")
    night.drop("A")
    night.wait(600)
    assert night.lobby.hands == 1


@pytest.mark.parametrize("seconds", [8, 25, 3600])
def test_a_laptops_sleep_uses_up_nobodys_turn(seconds):
    night = Night(2).deal()
    night.wait(20)
    night.jump(seconds)
    assert (night.actor, night["A"].time_bank) == ("A", 30)
    assert night.event.seconds_to_tick() == pytest.approx(30)


@pytest.mark.parametrize("seconds", [-3600, 3600])
def test_a_clock_that_is_set_neither_delays_nor_hurries_the_stand_in(seconds):
    night = Night(2, start=False)
    night.drop("A")
    night.wait(30)
    night.jump(seconds)
    night.wait(29)
    assert not night.lobby.host_absent
    night.wait(2)
    assert night.lobby.host_absent


def test_a_clock_that_is_set_back_gives_a_link_to_a_seat_no_longer_life():
    night = Night(2, start=False)
    night.do("B", c.OfferSeat("c" * 32))
    night.jump(-3600)
    night.refuses("phone", c.TakeSeat("c" * 32), "expired")
