"""Whose cards a PokerNow log's "Your hand" are."""

from homegame import cards
from homegame.history import write_hands
from tests.commands import homegame
from tests.history.pokernow import (
    CHECKED_DOWN,
    STEAL,
    hand,
    log,
    replays,
)


def heroes(*parts, **options):
    records = [played.record for played in replays(*parts, **options)]
    return [None if each.hero is None else each.players[each.hero] for each in records]


YOURS = hand("Your hand is Kh, Qh\n" + STEAL, number=9)


def test_the_order_of_the_rows_tells_whose_hand_it_is():
    assert heroes(hand("+2 Your hand is Kh, Qh\n+2 " + STEAL)) == ["Bo"]
    # Rows that were numbered again leave no room for the other players' own.
    assert heroes(hand("+1 Your hand is Kh, Qh\n+1 " + STEAL)) == [None]


def test_a_hand_that_he_shows_tells_it_for_the_whole_log():
    shown = hand("Your hand is Ah, Ad\n" + CHECKED_DOWN)
    assert heroes(YOURS, shown, hand(STEAL), hero="Bo") == ["Ann", "Ann", None]
    assert replays(YOURS, shown)[0].record.hole(2) == cards("KhQh")


def test_he_is_whoever_is_left_when_the_others_have_shown_other_cards():
    assert heroes(YOURS + "Ann shows a 2c.\nBo shows a 3c.") == ["Cy"]


def test_the_reader_asks_once_if_nothing_tells():
    first, second = replays(YOURS, YOURS)
    assert (first.status, first.record.hero, second.notice) == ("ok", None, "")
    assert heroes(YOURS, hero=" cy") == heroes(YOURS, hero="-c3ccccccc") == ["Cy"]

    asked = homegame("convert", "--to", "pokerstars", input=log(YOURS))
    assert ("--hero" in asked.stderr, "Dealt to" in asked.stdout) == (True, False)
    told = homegame("convert", "--to", "pokerstars", "--hero", "Cy", input=log(YOURS))
    assert (told.stderr, "Dealt to Cy [Kh Qh]" in told.stdout) == ("", True)
    assert "'Zed'" in replays(YOURS, hero="Zed")[0].notice


def test_a_tracker_is_not_told_that_an_opponent_is_its_user():
    (played,) = replays(hand(CHECKED_DOWN))
    assert "Dealt to" not in "".join(write_hands([played.record], "pokerstars"))
