import random
from itertools import combinations

import pytest

from homegame import Draw, Hand, Holdem, card_text, cards, evaluate, game
from homegame.bots.abstraction import draw, holdem
from homegame.bots.abstraction.cards import DrawAbstraction, HoldemAbstraction, holdem_bucket
from homegame.bots.abstraction.sizes import Menu, raise_total
from homegame.bots.abstraction.spots import aggression_of, price_of
from homegame.bots.families import family_of
from tests.rules.random_hands import play, stacked

HOLDEM, DRAW = HoldemAbstraction(), DrawAbstraction()


def view_of(hole, board):
    other = card_text([card for card in range(52) if card not in cards(hole + board)][-2:])
    hand = stacked(Holdem(), [200, 200], [hole, other], board)
    return play(hand, "c c " * (len(cards(board)) - 2)).view(0)


def test_the_share_beaten_matches_a_count_of_every_hand():
    rng = random.Random(1)
    for number in range(150):
        # Two suits only, half of the time, for boards that allow a flush.
        dealt = rng.sample(range(0, 52, 1 + number % 2), 5 + number % 3)
        mine, rest = evaluate(dealt), [card for card in range(52) if card not in dealt]
        theirs = [evaluate([*hole, *dealt[2:]]) for hole in combinations(rest, 2)]
        counted = sum((mine > other) + (mine >= other) for other in theirs) / 2 / len(theirs)
        view = view_of(card_text(dealt[:2]), card_text(dealt[2:]))
        assert HOLDEM.made_and_draw(view)[0] == pytest.approx(counted)
        assert 0 <= HOLDEM.bucket(view, True) == holdem_bucket(dealt) < holdem.BUCKETS[view.street]


@pytest.mark.parametrize(
    ("hole", "board", "kind"),
    [
        ("9c2d", "Kh7s4c", 0),
        ("AcKd", "9h7s2c", 1),
        ("9c8d", "Qh Ts 2c", 2),
        ("Ac2d", "3h4sKc", 2),
        ("9c8d", "7h6s2c", 3),
        ("9h2h", "Kh7h4c", 4),
        ("Ah2h", "Kh7h9c", 5),
        ("2c2d", "9h8s7c6d", 0),
    ],
)
def test_draws_in_holdem(hole, board, kind):
    assert HOLDEM.made_and_draw(view_of(hole, board))[1] == kind


def test_there_are_169_starting_hands():
    assert {holdem_bucket(hole) for hole in combinations(range(52), 2)} == set(range(169))


@pytest.mark.parametrize(
    ("hole", "thrown"),
    [
        ("9c9dAh5s2c", "Ah5s2c"),
        ("9c9dAh5s2c", "5s2c"),
        ("9c9d5h5sAc", "Ac"),
        ("Ah9h5h2hKc", "Kc"),
        ("9c8d7h6sAc", "Ac"),
        ("9c9h5h2hKh", "9c"),
        ("AcJd8h5s2c", "Jd8h5s2c"),
    ],
)
def test_the_best_cards_to_throw(hole, thrown):
    view = stacked(Draw(), [50, 50], [hole, "3c3d3h3s4c"]).view(0)
    assert sorted(DRAW.discards(view, len(cards(thrown)))) == sorted(cards(thrown))


def test_a_better_draw_hand_never_has_a_lower_level():
    views = [play(Hand(Draw(), [9, 9], seed), "c c d0 d0").view(0) for seed in range(3000)]
    levels = [DRAW.bucket(view) for view in sorted(views, key=lambda view: evaluate(view.hole))]
    assert levels == sorted(levels)
    assert levels[-1] < draw.BUCKETS[1]


def test_sizes_are_shares_of_the_pot_after_a_call():
    hand = Hand(Holdem((1, 2)), [200] * 6, seed=1)
    assert [raise_total(hand, size) for size in (0.01, 1, 1e30)] == [4, 7, 200]
    assert Menu([[[0.01, 0.02, 1]]]).totals(hand, 0) == [4, 7, 200]
    assert Menu([[[1, 30]]], shoves=[9]).totals(hand, 0) == [7]


def test_a_short_stack_is_priced_on_what_it_can_win():
    hand = play(Hand(Holdem((1, 2)), [10, 200], seed=1), "200")
    assert price_of(hand) == 8 / 20


def test_aggression_follows_the_raiser_into_the_next_round():
    aggression = aggression_of(play(Hand(Holdem((1, 2)), [200] * 3, seed=1), "6 20 c c 30 c"))
    assert (aggression.earlier_raises, aggression.leader) == (2, 0)
    assert (aggression.raises, aggression.raiser, aggression.callers) == (1, 0, 1)


def test_a_family_is_a_game_but_for_its_stakes_and_house_rules():
    assert family_of(game("lhe", blinds=(5, 10), bomb_pot=20)).name == "lhe"
    assert family_of(Draw(blinds=(1, 2), carry=False)).name == "draw"
    others = game("plhe"), game("nlhe", boards=2), game("27-single"), game("nlhe", pack=36)
    assert [family_of(other) for other in others] == [None] * 4


@pytest.mark.parametrize("name", ["plo6", "stud", "badugi", "pineapple", "courchevel"])
def test_an_abstraction_refuses_a_game_of_another_shape(name):
    hand = Hand(game(name), [50, 50], seed=1)
    view = hand.view(hand.actor)
    for ask in HOLDEM.bucket, HOLDEM.made_and_draw, DRAW.bucket, DRAW.one_card_draw:
        with pytest.raises(ValueError, match="not written for this game"):
            ask(view)


def test_a_menu_refuses_a_fifth_street():
    hand = play(Hand(game("stud"), [50, 50], seed=1), "c c " * 4)
    with pytest.raises(ValueError, match="4 streets"):
        Menu([[[1]]]).totals(hand, 0)
