"""A game is a value: the catalogue, a user's own, the capacities and the stored form."""

import inspect
import json
from pathlib import Path

import pytest

from homegame import GAMES, Draw, Hand, Holdem, Street, Variant, cards, game
from tests.rules.random_hands import play
from tests.rules.scripted import call_down, dealt, wins

STORED = json.loads(Path(__file__).with_name("stored_games.json").read_text(encoding="utf-8"))
HOUSE = {"ante": 3, "cap": None, "cap_lifted": "never", "straddle": "live", "free_fold": True}
PINNED = {
    "hold'em": Holdem((5, 10), big_blind_ante=10, run_it_twice=True, muck_all_in=True, **HOUSE),
    "two-board bomb pot": game("big-o", boards=2, bomb_pot=20),
    "short deck": game("short-deck", trips_beat_straight=True),
    "pineapple": game("crazy-pineapple"),
    "stud": game("stud8", bring_in=3, min_bet=10, big_bet=30, open_pair=True),
    "draw": Draw(pass_out=True),
}


def deal(hole, **steps):
    return Street("deal", hole=hole, **steps)


def later(count=1, **steps):
    return [Street("later", **steps)] * count


def test_each_game_seats_as_many_as_its_pack_can_serve():
    fewer = {"plo5": 8, "plo6": 7, "big-o": 8, "courchevel": 8, "stud": 8, "stud8": 8, "razz": 8}
    fewer |= dict.fromkeys(["draw", "limit-draw", "27-single", "27-triple"], 9)
    assert len(GAMES) == 21
    assert {name: game(name).max_players for name in GAMES} == dict.fromkeys(GAMES, 10) | fewer
    assert [game(name, boards=2).max_players for name in ("plo", "plo5", "plo6")] == [9, 7, 6]


@pytest.mark.parametrize("name", GAMES)
def test_a_full_table_plays_to_the_end_and_one_more_is_refused(name):
    seats = game(name).max_players
    assert call_down(Hand(game(name), [50] * seats, seed=1)).phase == "over"
    with pytest.raises(ValueError, match=f"at most {seats} players"):
        Hand(game(name), [50] * (seats + 1))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_knows_its_name_whatever_its_stakes(name):
    variant = Variant.from_dict(game(name, blinds=(50, 100)).as_dict())
    assert (variant.name, variant.title) == (name, GAMES[name].title)


def test_six_card_omaha_hi_lo_on_two_boards_needs_no_code():
    streets = [deal(6), *later(board=3), *later(2, board=1)]
    variant = Variant(streets, use=2, rankings=("high", "eight-or-better"), boards=2, bomb_pot=8)
    holes, boards = ["Ac2c9h9dTcJd", "KcKdQhQd5s6s"], ["3s4h8dKsJc", "9s9c7h3d4d"]
    hand = call_down(dealt(variant, [50] * 2, holes, *boards))
    assert wins(hand) == [(1, 4, 0, "high"), (0, 4, 0, "low"), (0, 4, 1, "high"), (0, 4, 1, "low")]
    assert (variant.max_players, variant.name) == (6, "")


@pytest.mark.parametrize(
    ("make", "most", "refusal"),
    [
        (lambda n: Variant([deal(2), *later(5, board=1), *later(n - 6, hole=1)]), 8, "1 to 8 str"),
        (lambda n: Variant([deal(4), *later(up=n - 4)]), 7, "hold at most 7 cards, not 8"),
        (lambda n: Variant([deal(n)]), 7, "face down must be from 0 to 7, not 8"),
        (lambda n: Variant([deal(2, board=3), *later(board=n - 3)]), 5, "at most 5 cards, not 6"),
        (lambda n: Variant([deal(2, board=n)]), 5, "board must be from 0 to 5, not 6"),
        (lambda n: Variant([deal(7), *later(3, draw=True), *later(n, board=1, throw=1)]), 0, "21"),
        (lambda n: game("nlhe", boards=n), 2, "boards must be from 1 to 2, not 3"),
        (lambda n: game("nlhe", pack=n), 52, "from 20 to 52, not 53"),
        (lambda n: game("nlhe", pack=40 - n), 20, "from 20 to 52, not 19"),
        (lambda n: game("plo6", use=n), 4, "must play must be from 0 to 4, not 5"),
        (lambda n: game("draw", rankings=["high", "badugi", "ace-to-five"][:n]), 2, "or by two"),
        (lambda n: game("lhe", cap=n), 1000, "from 0 to 1000 raises"),
        (lambda n: game("nlhe", ante=n), 10**14, "from 0 to 100,000,000,000,000"),
    ],
)
def test_a_game_plays_at_each_capacity_and_is_refused_one_past_it(make, most, refusal):
    variant = make(most)
    hand = Hand(variant, [10**14] * variant.max_players, seed=1)
    while hand.actor is not None:
        hand.play(hand.legal_moves[-1])
    assert sum(hand.stacks) + hand.carried == sum(hand.starting_stacks)
    assert hand.log[-1].pot == hand.carried + sum(pot.amount for pot in hand.pots)
    with pytest.raises(ValueError, match=refusal):
        make(most + 1)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: game("snap"), "the game is one of nlhe, lhe"),
        (lambda: game("nlhe", rankings=["low"]), "a ranking is one of high"),
        (lambda: game("nlhe", rankings=["eight-or-better"]), "cannot be the first"),
        (lambda: game("nlhe", rankings=["short-deck"]), "a pack of at most 36"),
        (lambda: game("nlhe", trips_beat_straight=True), "only in short deck"),
        (lambda: game("nlhe", pack=50), "four cards of each rank"),
        (lambda: game("nlhe", bring_in=1), "has a bring-in"),
        (lambda: game("nlhe", opens="cards"), "first street shows some"),
        (lambda: game("nlhe", boards=2, run_it_twice=True), "one board can run it twice"),
        (lambda: game("plo6", pack=20, boards=2), "cannot serve two players"),
        (lambda: game("stud", boards=2), "no board to double"),
        (lambda: game("stud", bring_in=3), "more than the least bet, 2"),
        (lambda: game("stud", big_blind_ante=2), "no big blind"),
        (lambda: game("badugi", use=4), "only a game with a board"),
        (lambda: Variant([]), "1 to 8 streets"),
        (lambda: Variant([deal(4)]), "too few cards"),
        (lambda: Variant([deal(5), Street("pause")]), "'pause' deals nothing"),
        (lambda: Variant([deal(5, throw=5)]), "leaves a player no cards"),
        (lambda: Variant([deal(4, up=1), *later(draw=True)]), "face up cannot have discards"),
        (lambda: Variant(later(board=5)), "the first street deals each player"),
        (lambda: Variant.from_dict({}), "not a stored game"),
        (lambda: Variant.from_dict(STORED["draw"] | {"house": ["jokers"]}), "'jokers'"),
        (lambda: Variant.from_dict(STORED["draw"] | {"streets": [5]}), "not a stored game"),
    ],
)
def test_a_game_that_cannot_be_dealt_is_refused_by_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


@pytest.mark.parametrize("name", PINNED)
def test_the_stored_form_is_a_format(name):
    """Tables and hands are kept in it. Add to stored_games.json, and never change it."""
    assert Variant.from_dict(STORED[name]) == PINNED[name]
    assert PINNED[name].as_dict() == STORED[name]


@pytest.mark.parametrize(("kind", "name"), [(Holdem, "nlhe"), (Draw, "draw")])
def test_holdem_and_draw_are_the_catalogues_and_help_lists_their_settings(kind, name):
    assert kind() == game(name)
    assert [each for each in kind.ARGUMENTS if f"{each}:" not in inspect.getdoc(kind)] == []
    with pytest.raises(TypeError, match="boards"):
        kind(boards=2)


def test_a_seed_deals_what_it_always_has():
    holdem = call_down(Hand(Holdem(), [50] * 2, seed=7))
    assert holdem.hole(0) + holdem.hole(1) + holdem.board == cards("7cKs2d9s6c8s7d8hAh")
    draw = play(Hand(Draw(), [50] * 9, seed=-1), "c " * 9 + "d5 d5 d5")  # through a reshuffle
    assert draw.hole(1) + draw.hole(2) == cards("3dKd4dJh7h3cKhTc6s4h")
