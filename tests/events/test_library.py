"""Playing hands at a cash game or a tournament, as a program would."""

import random
import re
from pathlib import Path

import numpy as np
import pytest

from homegame import GAMES, CashGame, Move, Refused, Tournament, card_text, cards, game, stats
from homegame.history import read_hands, write_hands
from tests.events.library import NAMES, any_move, dealt, play, seated

MANUAL = Path(__file__).parents[2] / "docs/cash-games-and-tournaments.md"


def test_a_hand_is_told_in_order_with_the_rooms_announcements():
    event = seated(Tournament(seed=1, buy_in=500, currency="$", bounty=100), NAMES[:2])
    event.deal()
    first, second = event.tables[0].names[::-1]
    assert event.prompt(first) == (
        f"{first} to act: fold, call 50 or raise to 200–10,000. The pot is 150."
    )
    assert event.prompt(second) == ""
    play(event, "all in")
    told = [
        *("Ann sits down with 10,000", "Bob sits down", "The game starts", "Level 1: blinds 50"),
        rf"Hand 1: No-limit hold'em, 50/100. {second} \(10,000\), {first} \(10,000\)",
        *(f"{first} posts the small blind, 50", f"{second} posts the big blind, 100"),
        *(f"{first} raises to 10,000 and is all-in", f"{second} calls 9,900 and is all-in"),
        *[r"\w+ shows .. ..\."] * 2,
        *(r"Flop:( ..){3}\.", r"Turn:( ..){4}\.", r"River:( ..){5}\.", r"\w+ wins 20,000 with"),
        *(r"\w+ collects \$1 for", r"\w+ is out, in 2nd", r"\w+ finishes 1st and wins \$8"),
        "The game is over",
    ]
    for pattern, line in zip(told, event.news(), strict=True):
        assert re.match(pattern, line)
    assert event.news() == []
    assert [(row.net, row.place, row.prize) for row in event.standings()] == [
        (500, 1, 800),
        (-500, 2, 0),
    ]
    assert (event.over, event.waiting, event.deal()) == (True, "over", False)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_keeps_its_chips_and_its_secrets(name):
    table, rng = CashGame(name, seed=2, run_it_twice=True), random.Random(name)
    seated(table, [f"P{n}" for n in range(table.settings.open_seats)])
    for _ in range(3):
        assert table.deal()
        public = ""
        while turn := table.turn:
            assert cards(table.cards(turn.name)) == turn.view.hole
            public += f"{table.prompt(turn.name)} {turn} {table.tables} {table} "
            table.act(turn.name, any_move(turn.view, rng))
        view = table.tables[0].view
        face_up = {card for event in view.log for card in event.cards}
        told = re.findall(r"\b[2-9TJQKA][cdhs]\b", public + " ".join(table.news()))
        assert set(told) == {card_text([card]) for card in face_up}

        (hand,), (whole,) = table.finished_hands(), table.finished_hands(all_cards=True)
        assert {card for seat in range(view.players) for card in hand.hole(seat)} <= {
            None,
            *face_up,
        }
        assert table.finished_hands(seen_by=hand.names[0])[0].hole(0) == whole.hole(0)
        assert sum(row.net for row in table.standings()) == 0
        for row in table.standings():
            if not row.chips:
                table.rebuy(row.name)


def test_copies_of_a_hand_count_once_and_the_same_walk_in_another_game_counts_too():
    copies = []
    for seed in 1, 2:
        play(table := dealt(seed=seed), "fold")
        copies += [table.finished_hands(seen_by=name)[0] for name in (None, "Ann", "Bob")]
    assert stats(copies).hands == 2
    assert copies[0].number.endswith("0000001")


def test_finished_hands_can_be_written_and_replayed(tmp_path):
    table = dealt("plo")
    play(table, "call")
    (tmp_path / "a.phhs").write_text("".join(write_hands(table.finished_hands(), "phh")))
    assert [replay.status for replay in read_hands(tmp_path / "a.phhs")] == ["ok"]
    assert table.finished_hands()[0].time is None
    table.deal()
    assert table.finished_hands() == []


@pytest.mark.parametrize(
    ("settings", "move", "told"),
    [
        ({}, ["  Raise TO 1,000 "], "raises to 1,000."),
        ({}, ["raise", np.int64(60)], "raises to 60."),
        ({}, ["bet", "60"], "raises to 60."),
        ({}, [Move("raise", 60)], "raises to 60."),
        ({}, ["call 20"], "calls 20."),
        ({}, ["allin"], "raises to 2,000 and is all-in."),
        ({"currency": "$"}, ["raise $1.5"], "raises to $1.50."),
        ({"currency": "$"}, ["raise 2"], "raises to $2."),
        ({"currency": "$"}, ["raise", 200], "raises to $2."),
        ({"game": "plo"}, ["raise pot"], "raises to 70."),
        ({"game": "lhe"}, ["raise"], "raises to 40."),
        ({"game": "razz"}, ["bring in"], "brings in for 10."),
        ({"game": "razz"}, ["complete"], "completes to 20."),
    ],
)
def test_moves_as_people_type_them(settings, move, told):
    table = dealt(**settings)
    name = table.turn.name
    table.act(f" {name.upper()}", *move)
    assert table.news()[-1] == f"{name} {told}"


def test_drawing_showing_and_hunting():
    table = dealt("27-single")
    for move in "call", "call", "check", "stand pat":
        table.act(table.turn.name, move)
    name, _, view = table.turn
    assert table.prompt(name).startswith(f"{name} to act: discard any cards or stand pat.")
    table.act(name, f"discard {table.cards(name)[:5]}")
    assert table.view(name).hole[:3] == view.hole[2:]
    assert table.news()[-1] == f"{name} draws 2 cards."

    table = dealt(rabbit_hunt=True)
    play(table, "fold")
    table.news()
    table.show("Cy")
    table.rabbit_hunt("Ann")
    shown, hunted = table.news()
    assert shown == f"Cy shows {table.cards('Cy')}."
    assert re.fullmatch(r"Ann hunts the rabbit, and finds( ..){5}\.", hunted)


def test_a_straddle_and_a_board_run_twice():
    table = seated(CashGame(seed=1, straddles=1, run_it_twice=True))
    table.prefer("Ann", straddle=True)
    table.deal()
    assert table.news()[-1] == "Ann straddles for 40."
    play(table, "all-in", "all-in", "fold", "run it twice")
    assert [line.split(":")[0] for line in table.news()[-8:]] == [
        *("Flop", "Turn", "River", "Flop, board 2", "Turn, board 2", "River, board 2"),
        *("Pot, board 1", "Pot, board 2"),
    ]


def games_dealt(table, hands):
    names = []
    for _ in range(hands):
        names.append(table.turn.view.game.name)
        play(table, "call")
        table.deal()
    return names


def test_a_mix_and_dealers_choice():
    assert games_dealt(dealt("HORSE"), 7) == ["lhe"] * 3 + ["limit-o8"] * 3 + ["razz"]
    table = dealt(["nlhe", "plo", "stud"], rotation="dealer")
    chooser = table.tables[0].chooser
    assert table.news()[-1].startswith(f"{chooser} chooses the next game")
    with pytest.raises(Refused, match="not your choice"):
        table.choose(next(name for name in NAMES if name != chooser), "stud")
    table.choose(chooser, "stud")
    assert games_dealt(table, 7) == ["nlhe"] * 3 + ["stud"] * 4


@pytest.mark.parametrize("name", ["nlhe", "draw", "stud", "27-triple"])
def test_blinds_and_ante_mean_what_they_do_for_one_hand(name):
    ours, view = game(name, blinds=(2, 4), ante=1), dealt(name, blinds=(2, 4), ante=1).turn.view
    assert (view.posts, view.game.min_bet) == (ours.posts(3), ours.min_bet)
    assert view.starting_stacks == [400] * 3


def test_a_rebuy_tops_up_to_the_limit_and_counts_at_once():
    table = seated(CashGame(max_buy_in=3000))
    table.deal()
    table.rebuy("Ann")
    assert [row.chips for row in table.standings()] == [3000, 2000, 2000]
    play(table, "fold")
    table.leave("Ann")
    table.leave("Bob")
    assert (table.deal(), table.waiting) == (False, "players")
    assert [(entry.name, entry.kind, entry.amount) for entry in table.ledger[3:]] == [
        *(("Ann", "rebuy", 1000), ("Ann", "cash-out", 3000), ("Bob", "cash-out", 1990)),
    ]
    assert not [line for line in table.news() if "host" in line]


def test_a_slow_player_is_played_for_until_he_is_back():
    table = dealt()
    name = table.turn.name
    table.pass_time(59.9)
    assert table.turn.name == name
    table.pass_time(0.1)
    assert table.news()[-2:] == [f"{name} ran out of time and is away.", f"{name} folds."]
    play(table, "fold")
    table.sit_out(name, False)
    table.deal()
    assert name in table.tables[0].names


def test_the_manuals_chat_bot():
    (script,) = [
        s
        for s in re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
        if "def hear" in s
    ]
    assert len(script.splitlines()) <= 30
    exec(script, bot := {})
    bot["table"], said, whispered = CashGame(seed=1), [], {}

    def hear(name, text):
        bot["hear"](name, text, said.append, whispered.__setitem__)
        return said[-1]

    assert hear("Ann", "!sit") == "Ann sits down with 2,000."
    assert hear("Ann", "good evening") == "Ann sits down with 2,000."
    assert hear("Bob", "!sit").startswith("Bob sits")
    assert hear("Bob", "!deal").startswith("Ann to act")
    assert whispered == {name: bot["table"].cards(name) for name in NAMES[:2]}
    assert hear("Bob", "!call") == "Bob: It is not your turn."
    assert hear("Ann", "!raise 60").startswith("Bob to act: fold, call 40")
    assert hear("Bob", "!fold") == "Ann wins 40."
    assert hear("Bob", "!standings") == "Ann +20, Bob -20"
    assert not [line for line in said for held in whispered.values() if held in line]
