"""Who may vouch, what a vouch gives, and how it ends. Keys in lower case are new devices."""

import msgspec
import pytest

from homegame.events import commands as c
from homegame.events import succession, vouching
from homegame.events.attendance import HOST_ABSENT_SECONDS
from homegame.events.event import Event
from homegame.server.format_1 import as_event
from tests.table.night import Night

CODE = "c" * 32


def claim(night, key, name):
    night.arrive(key)
    night.do(key, c.Claim(name))
    return night.you(key).claim.number


def vouch(night, key="x", name="B", by="A"):
    night.drop(name)
    night.do(by, c.Vouch(claim(night, key, name), True))
    return night


def vouchers(night):
    return "".join(sorted(key for key in night.present if night.may(key).claimants))


def hands_seen(night, key):
    reader = night.state.reader(key)
    return [number for number, hand in night.hands.items() if hand.seen_by(reader).holdings]


def test_only_the_host_vouches_and_everyone_is_told():
    night = Night()
    night.drop("B")
    number = claim(night, "x", "b")
    assert vouchers(night) == "A"
    night.refuses("C", c.Vouch(number, True), "cannot vouch")
    night.refuses("x", c.Vouch(number, True), "Take a seat")
    night.do("A", c.Vouch(number, True))
    assert night.you("x").player == night["B"].id
    assert "A vouches that a new device is B's" in night.notes[-1] == night.lobby.notices[-1].text
    night.refuses("A", c.Vouch(number, True), "has been answered")


def test_a_claim_may_be_declined_withdrawn_or_left_to_lapse():
    night = Night(start=False)
    night.drop("B")
    declined, withdrawn, lapsed = (claim(night, key, "B") for key in "xyz")
    night.do("A", c.Vouch(declined, False))
    night.do("y", c.Claim())
    assert [claimant.number for claimant in night.may("A").claimants] == [lapsed]
    night.wait(vouching.CLAIM_SECONDS + 1)
    for number in declined, withdrawn, lapsed:
        night.refuses("A", c.Vouch(number, True), "has been answered")
    assert night.you("x").fate == "declined"


def test_it_is_refused_while_he_is_connected():
    night = Night()
    night.refuses("x", c.Claim("B"), "B is connected")
    night.drop("B")
    night.refuses("C", c.Claim("B"), "already has a player")
    number = claim(night, "x", "B")
    night.arrive("B")
    night.refuses("A", c.Vouch(number, True), "B is connected")


def test_for_the_host_it_takes_a_player_who_sat_with_him():
    night = Night()
    night.drop("A")
    night.sit("D")
    night.restart()
    number = claim(night, "x", "A")
    assert vouchers(night) == "BC"
    night.refuses("D", c.Vouch(number, True), "cannot vouch")
    night.do("B", c.Vouch(number, True))
    assert night.may("x").host


def test_a_stranger_who_takes_over_still_cannot_vouch_for_the_host():
    night = Night(start=False)
    night.drop("A")
    night.sit("D")
    night.wait(HOST_ABSENT_SECONDS + 1)
    night.do("D", c.TakeOver())
    claim(night, "x", "A")
    assert vouchers(night) == "BC"
    night.do("D", c.HandOver(night["A"].id))
    assert vouchers(night) == "BC"


def test_a_host_who_was_appointed_in_his_absence_can_be_vouched_for():
    night = Night()
    night.drop("B")
    night.event.decree(lambda state: succession.appoint(state, night["B"].id), night.now)
    night.sit("D")
    claim(night, "x", "B")
    assert vouchers(night) == "AC"


def test_at_a_table_from_before_vouching_those_in_its_seats_sat_with_the_host():
    night = Night()
    night.drop("A")
    first_format = msgspec.to_builtins(night.table) | {"lobby": night.lobby, "now": night.now}
    first_format |= {"keys": night.state.keys, "joined": 3, "clock": 0, "notes": 9}
    night.stored, _ = as_event(msgspec.json.encode(first_format), b"[]")
    night.event = Event.load(night.stored, night.rng, night.now)
    night.sit("D")
    claim(night, "x", "A")
    assert vouchers(night) == "BC"


def test_the_hand_in_play_is_folded_unseen():
    night = Night().deal().play("60")
    turn = night.live.turn.id
    vouch(night).restart()
    assert night.you("x").holding is None
    for command in c.Act(night.live.turn.id, "call"), c.Ahead(1, 0, "call"), c.Act(turn, "fold"):
        night.refuses("x", command, "dealt before")
    night.wait(1)
    assert night.rows[-1][:2] == ("fold", night.dealt.index("B"))
    assert night.you("x").holding is None
    night.finish().deal()
    assert night.you("x").holding
    assert not night["B"].away


def test_it_is_checked_where_that_is_free_and_a_call_chosen_ahead_is_forgotten():
    night = Night().deal().play("c c c")
    night.do("C", c.Ahead(1, 1, "call"))
    vouch(vouch(night), "y", "C").wait(2)
    assert [event[0] for event in night.rows[-2:]] == ["check", "check"]
    night.play("20").wait(2)
    assert night.hand.in_hand == (night.dealt.index("A"),)


@pytest.mark.parametrize("is_over", [False, True])
def test_it_cannot_be_shown_and_a_right_guess_is_refused_like_a_wrong_one(is_over):
    night = Night(rabbit_hunt=True).deal()
    hole = night.you("B").holding.hole
    vouch(night.finish() if is_over else night).finish()
    assert (night.may("x").show, night.may("x").rabbit) == ([], False)
    for command in *(c.Show(1, (card,)) for card in (hole[0], hole[0] ^ 1)), c.Rabbit(1):
        night.refuses("x", command, "dealt before")


def test_it_gives_no_say_in_his_name():
    night = vouch(Night().deal().finish())
    night.refuses("x", c.Rename("Z"), "cannot change")
    night.do("x", c.Leave())
    night.refuses("x", c.Sit("Z"), "cannot change")
    night.do("x", c.Sit("B"))
    assert night.state.people[night["B"].id] == "B"


def test_a_seat_link_from_a_vouched_device_has_the_same_cut_off():
    night = vouch(Night().deal().finish())
    night.deal().finish().do("x", c.OfferSeat(CODE))
    night.arrive("y")
    night.do("y", c.TakeSeat(CODE))
    assert [hands_seen(night, key) for key in "xyB"] == [[], [2], [1, 2]]
    night.do("y", c.OfferSeat(CODE))
    night.arrive("B")
    assert night.you("y").player is None
    night.refuses("z", c.TakeSeat(CODE), "used or has expired")


def test_a_second_vouch_drops_the_first_and_gives_none_of_its_cards():
    night = vouch(Night())
    night.deal().finish().drop("x")
    vouch(night, "y").deal().finish()
    assert [hands_seen(night, key) for key in "xy"] == [[], [2]]


def test_when_he_returns_the_vouched_device_is_dropped_and_the_hand_is_his_again():
    night = vouch(Night().deal())
    night.arrive("B")
    assert (night.you("x").player, night.you("x").fate) == (None, "dropped")
    night.play("c").wait(2)
    assert night.actor == "B"
    night.refuses("x", c.Keep(True), "Take a seat")
    assert night.may("B").keep == "A"
    night.do("B", c.Keep(False))
    night.refuses("B", c.Keep(True), "has been answered")
    night.finish().deal().finish()
    assert hands_seen(night, "x") == []


def kept():
    night = vouch(Night().deal().finish())
    night.arrive("B")
    night.do("B", c.Keep(True))
    return night


def test_one_that_he_keeps_plays_beside_him_until_he_says_otherwise():
    night = kept().deal().finish()
    assert night.you("x").holding == night.you("B").holding
    assert hands_seen(night, "x") == [2]
    night.do("B", c.Keep(False))
    assert (night.you("x").player, night.you("x").fate) == (None, "dropped")


def test_he_may_return_on_a_device_that_he_has_kept():
    night = kept()
    night.drop("x")
    vouch(night, "y").arrive("x")
    night.deal()
    assert night.you("x").holding
    assert night.you("y").player is None


def test_his_own_seat_link_also_brings_him_back_to_the_hand():
    night = Night().deal()
    night.do("B", c.OfferSeat(CODE))
    vouch(night).arrive("b")
    night.do("b", c.TakeSeat(CODE))
    night.play("c").wait(2)
    assert (night.actor, night.you("x").player) == ("B", None)
