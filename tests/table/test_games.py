"""The rules of the three games, as a table deals them."""

import pytest

from homegame import cards
from homegame.events import commands as c
from tests.table.night import NAMES, Night

pytestmark = pytest.mark.usefixtures("also_in_the_room")


def heads_up(b, a, board):
    """Check down a hand in which B and A hold these cards."""
    b, a, board = b.split(), a.split(), board.split()
    burns = [card for card in ("4c", "4d", "4h", "4s", "6c", "6d") if card not in a + b + board]
    top = [b[0], a[0], b[1], a[1], burns[0], *board[:3], burns[1], board[3], burns[2], board[4]]
    return Night(2).deal(" ".join(top)).play("c").finish()


def offered(night):
    turn = night.live.turn
    return night.actor, turn.to_call, turn.min_raise_to, turn.max_raise_to


def refuses_raise(night, total, reason):
    night.refuses(night.actor, c.Act(night.live.turn.id, "raise", total), reason)


@pytest.mark.parametrize(
    ("better", "worse", "board"),
    [
        ("Ks As", "9s 2d", "Ts Js Qs 8s 2c"),  # royal flush, straight flush
        ("8s 9s", "Qd Qh", "Ts Js Qs Qc 2c"),  # straight flush, four of a kind
        ("2d 2h", "Kd Kh", "2s 2c Ks 9d 7h"),  # four of a kind, full house
        ("9d 9h", "As 3s", "2s 2c 9s Ks 7h"),  # full house, flush
        ("2s 3s", "Ad Kd", "Ts Js Qs 7d 7h"),  # flush, straight
        ("Ad 2d", "Kd Kh", "3s 4s 5c Ks 9h"),  # the lowest straight, three of a kind
        ("6h 2h", "Ad 2d", "3s 4s 5c Ks 9h"),  # six high, five high
        ("2d 2h", "Ad Kd", "2s As Kc 9d 7h"),  # three of a kind, two pair
        ("2d 7d", "Ad Ah", "2s Js Kc 9d 7h"),  # two pair, pair
        ("9c 8c", "2d 3d", "Qs Ks Ac 9d 7h"),  # a pair, since Q-K-A-2-3 is no straight
        ("Ad Qh", "Ah Jh", "As Ks 2c 9d 7c"),  # the second kicker
    ],
)
def test_the_better_five_cards_take_the_pot(better, worse, board):
    assert heads_up(better, worse, board).nets() == {"B": 20, "A": -20}
    assert heads_up(worse, better, board).nets() == {"A": 20, "B": -20}


@pytest.mark.parametrize(
    ("b", "a", "board"),
    [("As Kd", "Ac Kh", "2s 7d 9h Jc 3d"), ("As Ad", "2c 3h", "5s 6h 7h 8c 9d")],
)
def test_equal_hands_divide_the_pot_whatever_their_suits(b, a, board):
    assert heads_up(b, a, board).nets() == {"A": 0, "B": 0}


@pytest.mark.parametrize(("game", "most"), [("nlhe", 10), ("lhe", 10), ("draw", 9)])
def test_ten_play_holdem_and_nine_play_draw(game, most):
    night = Night(most, game=game)
    night.refuses("K", c.Sit("K"), "full")
    assert night.deal().dealt == NAMES[1:most] + "A"


def test_holdem_is_dealt_one_at_a_time_with_a_burn_before_each_street():
    night = Night(3).deal("2c 3c 4c 5c 6c 7c  As 8d 9d Td  Ks Jh  Qs 2h")
    assert night.posts() == [("small blind", "B", 10), ("big blind", "C", 20)]
    holes = [night.you(name).holding.hole for name in "BCA"]
    assert holes == [cards("2c 5c"), cards("3c 6c"), cards("4c 7c")]
    assert night.play("c c").finish().hand.board == cards("8d 9d Td Jh 2h")


def test_who_opens_each_of_the_four_rounds_and_when_it_ends():
    night = Night(4).deal()
    assert night.actor == "D"
    assert offered(night.play("c c f")) == ("C", 0, 40, 2000)
    for street in 1, 2, 3:
        assert (night.play("c").hand.street, night.actor) == (street, "C")
        assert (night.play("c 20 c").hand.street, night.actor) == (street, "C")
    assert night.play("c").live.result


def test_the_last_player_left_wins_at_once_and_shows_nothing():
    night = Night(3).deal().play("60 f f")
    assert (night.nets(), night.hand.shown) == ({"A": 30, "B": -10, "C": -20}, [[], [], []])


def test_a_no_limit_raise_is_at_least_the_last_but_anyone_may_go_all_in_for_less():
    night = Night(2, start=False)
    night.sit("C", amount=90)
    night.do("A", c.Start())
    refuses_raise(night.deal().play("70"), 119, "least raise is to 120")
    assert offered(night.play("c")) == ("C", 50, 90, 90)
    refuses_raise(night.play("90 c c"), 19, "least bet is 20")


def test_limit_bets_double_on_the_turn_and_stop_after_four_raises():
    night = Night(3, game="lhe").deal()
    refuses_raise(night.play("40 60 80 100"), 120, "capped")
    night.play("c c")
    for bet in 20, 40, 40:
        assert offered(night) == ("B", 0, bet, bet)
        night.play("c c c")


@pytest.mark.parametrize(
    ("lifted", "dealt_two", "round_of_two"),
    [("two dealt in", True, False), ("two in round", True, True), ("never", False, False)],
)
def test_the_cap_is_lifted_heads_up_by_the_setting_but_never_by_a_fold(
    lifted, dealt_two, round_of_two
):
    settings = {"game": "lhe", "cap": 1, "cap_lifted": lifted}
    assert bool(Night(2, **settings).deal().play("40").live.turn.min_raise_to) == dealt_two
    night = Night(3, **settings).deal().play("40 f")
    assert night.live.turn.min_raise_to is None
    assert bool(night.play("c 20 40").live.turn.min_raise_to) == round_of_two


def test_the_least_raise_is_twice_the_straddle_and_later_rounds_return_to_the_big_blind():
    night = Night(4, straddles=1)
    night.do("D", c.Prefer(straddle=True))
    assert offered(night.deal()) == ("A", 40, 80, 2000)
    assert offered(night.play("c c c c")) == ("B", 0, 20, 1960)


def test_draw_has_antes_five_cards_each_a_burn_a_public_draw_and_two_rounds():
    night = Night(2, game="draw").deal("2c As 3c Ks 4c Qs 5c Js 7d 9d  8h  6c Ts")
    assert night.posts() == [("ante", "B", 10), ("ante", "A", 10)]
    assert (night.actor, night.you("B").holding.hole) == ("B", cards("2c 3c 4c 5c 7d"))
    night.play("c 20 c")
    night.act("discard", cards=cards("7d"))
    night.act("discard", cards=cards("9d"))
    assert [event[:4] for event in night.rows[-2:]] == [
        ("discard", 0, 1, ()),
        ("discard", 1, 1, ()),
    ]
    assert (night.actor, night.you("A").holding.hole) == ("B", cards("As Ks Qs Js Ts"))
    assert night.play("20 40 c").nets() == {"A": 70, "B": -70}


def test_a_draw_that_runs_out_finishes_the_pack_and_never_returns_the_drawers_discards():
    night = Night(9, game="draw").deal().play("c " * 9 + "d5")
    pack, first = night.live.packs[0].deck(), night.you("B").holding.discards
    night.play("d5").wait(0.1)
    hole = night.you("C").holding.hole
    assert hole[0] == pack[51]
    assert set(hole[1:]) < set(night.live.packs[1].cards) == {pack[45], *first}


def test_nobody_folds_for_free_in_holdem_or_past_an_all_in_in_draw():
    holdem = Night(2).deal().play("c")
    holdem.refuses("B", c.Act(holdem.live.turn.id, "fold"), "no bet to fold to")
    draw = Night(3, game="draw")
    draw.do("A", c.Adjust(draw["A"].id, 10 - 2000, 0))
    draw.deal().refuses("B", c.Act(draw.live.turn.id, "fold"), "no bet to fold to")


@pytest.mark.parametrize(("move", "carried", "net"), [("c", 0, 20), ("f", 30, 0)])
def test_the_last_player_left_in_an_unbet_draw_takes_the_pot_or_carries_it(move, carried, net):
    night = Night(3, game="draw").deal().play(f"f f {move}")
    assert (night.live.result.carried, night.nets()["A"]) == (carried, net)
    assert night.deal().hand.pot == carried + 30
