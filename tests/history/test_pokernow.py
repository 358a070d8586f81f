"""PokerNow's words and rules. Each hand that passes also goes through both written formats."""

import pytest

from homegame import cards
from tests.history.pokernow import (
    ACES,
    CHECKED_DOWN,
    STEAL,
    hand,
    replays,
    results,
    steals,
)
from tests.history.pokernow_hands import HANDS


def test_a_hand_has_its_number_nicknames_seats_and_time():
    (played,) = replays(hand(STEAL, number=41))
    report, record = played.report(), played.record
    assert (report["hand"], report["players"]) == ("41", ["Bo", "Cy", "Ann"])
    assert (report["results"], report["finishing_stacks"]) == ([-1, -2, 3], [99, 98, 103])
    assert (record.seats, record.button, record.venue) == ([3, 5, 1], 1, "PokerNow")
    assert record.time.isoformat() == "2025-02-28T20:00:01.250000+00:00"


def test_two_players_may_have_one_nickname():
    (played,) = replays(hand(STEAL), labels={"Bo": "Ann @ b2bbbbbbbb"})
    results(played)
    assert played.record.results == [-1, -2, 3]


def test_a_call_of_nothing_is_no_bet_above_the_least():
    (played,) = replays(hand(CHECKED_DOWN.replace("Cy checks\nAnn", "Cy calls 3\nAnn", 1)))
    assert (played.status, "no bet to call" in played.reason) == ("illegal", True)


@pytest.mark.parametrize("name", HANDS)
def test_each_kind_of_hand_gives_its_result(name):
    text, nets = HANDS[name]
    (played,) = replays(text)
    assert results(played) == nets


@pytest.mark.parametrize(
    ("title", "name"),
    [
        (" (No Limit Texas Hold'em)", "nlhe"),
        ("(Texas Hold'em)", "nlhe"),
        ("(Pot Limit Omaha Hi)", "plo"),
        ("(Pot Limit Omaha Hi/Lo 8 or Better)", "plo8"),
        ("Pot Limit Omaha Hi/Lo (8 or Better)", "plo8"),
        ("Pot Limit Omaha 5 Hi", "plo5"),
    ],
)
def test_each_title_names_its_game(title, name):
    assert replays(hand(STEAL, game=title))[0].record.game.name == name


@pytest.mark.parametrize(
    "nickname", ["a @ b", 'say "hi", ok', "all in", "500", 'x" (a) | #2', "🍇) | y", 'q" folds']
)
def test_a_nickname_may_hold_anything(nickname):
    bounty = hand(STEAL, after="Ann paid 1 for the 7-2 bounty to Bo")
    (played,) = replays(bounty, labels={"Ann": f"{nickname} @ a1"})
    assert results(played) == {nickname: 2, "Bo": 0, "Cy": -2}


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("Bo folds", "", "illegal", "line 14: '\"Cy @ -c3ccccccc\" checks': out of turn: Bo is"),
        ("Ann calls 2", "Ann calls 3", "illegal", "the call is 2"),
        ("Ann calls 2", "Ann raises to 3", "illegal", "the least raise is to 4"),
        ("Ann calls 2", "Di calls 2", "unreadable", "that player is not in the hand"),
        ("Ann calls 2", "Ann calls two", "unreadable", "does not know these words"),
        ("collected 5", "collected 6", "mismatch", "Ann wins 5 by the rules, but 6 in the file"),
        ("collected 5", "collected 4", "mismatch", "Ann wins 5 by the rules, but 4 in the file"),
        (ACES, f"{ACES}\nCy shows a Jh, Jd.", "mismatch", "Cy wins 5 by the rules, but 0"),
        (ACES, "Ann shows a Ah, Js.", "illegal", "Js"),
        (ACES, "Ann shows a A?, A?.", "unreadable", "the suits are lost"),
        ("Ann collected", "Ann thinks of", "unreadable", "does not know these words"),
        ("Texas Hold'em", "Pineapple", "unsupported", "the game 'No Limit Pineapple'"),
    ],
)
def test_a_wrong_hand_is_named_and_the_next_is_read(old, new, status, reason):
    text = hand(CHECKED_DOWN).replace(old, new, 1)
    assert replays(text)[0].status == status
    assert reason in replays(text)[0].reason
    assert replays(text, hand(STEAL, number=2))[1].status == "ok"


def test_a_fee_counts_where_the_settings_or_the_next_stacks_bear_it_out():
    raked = hand(STEAL.replace("collected 5", "collected 4"))
    announced = "Game Config Changes\\n* Simulated Fee: off » on"
    borne_out = hand(STEAL, "Ann 102, Bo 99, Cy 98", number=2)
    for played in replays(announced, raked)[0], replays(raked, borne_out)[0]:
        assert (results(played)["Ann"], played.record.rake) == (2, 1)


def test_a_log_may_start_and_stop_in_the_middle_of_a_hand():
    lines = "\n".join(steals(3)[1:]).split("Bo folds")
    first, whole, last = replays("Bo folds".join(lines[1:-1]))
    assert (first.number, first.status, first.hand) == ("1", "unfinished", None)
    assert (whole.number, whole.status) == ("2", "ok")
    assert (last.status, last.report()["actor"], last.report()["to_call"]) == ("unfinished", 0, 5)


def test_a_hand_whose_start_is_missing_lends_nothing_to_the_one_before():
    headless = hand(CHECKED_DOWN, number=2).partition("Bo folds")[2]
    first, second = replays(hand(STEAL), headless)
    assert (first.record.hole(2), second.status) == ([None, None], "unfinished")


def test_cards_that_are_shown_afterwards_are_known_and_win_nothing():
    (played,) = replays(hand(CHECKED_DOWN, after="Bo shows a Jh, Jd.\nCy shows a 4c."))
    assert results(played) == {"Ann": 3, "Bo": -1, "Cy": -2}
    assert [played.record.hole(seat) for seat in (0, 1)] == [cards("JhJd"), [*cards("4c"), None]]


@pytest.mark.parametrize("before", ["Player stacks", "Cy posts", "Ann calls 2"])
def test_cards_that_are_shown_once_the_next_hand_has_begun_are_the_last_hands(before):
    second = hand(CHECKED_DOWN, number=2).replace(before, f"Cy shows a Ah, 7d.\n{before}")
    first, second = replays(hand(STEAL), second)
    assert results(first) == results(second) == {"Ann": 3, "Bo": -1, "Cy": -2}
    assert (first.record.hole(1), second.record.hole(1)) == (cards("Ah7d"), [None, None])


def test_a_late_show_may_follow_a_bomb_pots_flop():
    posts = "\n".join(f"{name} posts a bet of 5 (bomb pot bet)" for name in ("Bo", "Cy", "Ann"))
    play = "Flop:  [2c, 7d, 9h]\nCy shows a 2c.\nBo bets 5\nCy folds\nAnn folds"
    won = "Uncalled bet of 5 returned to Bo\nBo collected 15 from pot"
    first, second = replays(hand(STEAL), hand(f"{posts}\n{play}\n{won}", number=2))
    assert (first.record.hole(1), second.status) == ([*cards("2c"), None], "ok")


def test_a_late_show_that_cannot_be_the_last_hands_does_not_spoil_it():
    second = hand(STEAL, number=2).replace("Ann raises", "Cy shows a Ah, 7d.\nAnn raises")
    assert [played.status for played in replays(hand(CHECKED_DOWN), second)] == ["ok", "ok"]


def test_all_in_hands_turn_up_before_the_board():
    (played,) = replays(HANDS["a raise to the same amount is a call"][0])
    assert [event.kind for event in played.record.events][-5:] == [*["show"] * 2, *["board"] * 3]


def test_a_bomb_pot_takes_its_blinds_from_a_later_hand():
    bomb = HANDS["a bomb pot on two boards, with a short stack"][0].partition("to 2.")[2]
    first, *_ = replays(bomb, hand(STEAL, number=2), hand(STEAL, number=3))
    assert (first.record.game.min_bet, first.record.game.bomb_pot) == (2, 10)


def test_a_tournament_has_levels():
    entered = "The player Ann is in the tournament with a stack of 100."
    raised = "The game's big blind was changed from 2 to 4."
    first, second = replays(entered, hand(STEAL), raised, hand(STEAL, number=2))
    assert first.record.tournament == second.record.tournament == "1740772802, 0+0"
    assert (first.record.level, second.record.level, results(first)["Ann"]) == (1, 2, 3)
