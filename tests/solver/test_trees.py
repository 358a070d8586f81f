"""The tree has the sizes that were asked for, and no others."""

import pytest

from homegame import Move, game
from homegame.solver import Spot, solve

RANGES = ["AA,65s", "KK"]


def labels(line="", board="Qs7h4d9c", pot=120, stack=940, **options):
    return Spot(RANGES, board, pot, stack, **options).start.at(line).labels


def test_bets_are_fractions_of_the_pot_and_raises_are_multiples_of_the_bet():
    assert labels(bets=[1, 0.5]) == ["check", "bet 60", "bet 120"]
    assert labels("bet 60", raises=[2.5, 3]) == ["fold", "call", "raise 150", "raise 180"]
    assert labels("bet 60, raise 180") == ["fold", "call", "raise 540"]
    assert labels("bet 60, call, 2c") == ["check", "bet 120", "bet 240"]


def test_a_size_is_rounded_to_a_chip_and_half_a_chip_up():
    assert labels(pot=101, bets=[0.33, 0.5]) == ["check", "bet 33", "bet 51"]


def test_a_size_is_cut_to_the_stack_and_offered_once():
    assert labels(stack=100, bets=[0.5, 1, 2, "all-in"]) == ["check", "bet 60", "all-in 100"]
    assert labels("all-in", stack=100) == ["fold", "call"]


def test_no_all_in_is_added_however_little_a_bet_leaves():
    assert labels(stack=121, bets=[1]) == ["check", "bet 120"]


def test_a_size_below_the_least_that_the_rules_allow_becomes_the_least():
    assert labels(bets=[0.001]) == ["check", "bet 1"]
    assert labels(bets=[0.01], game=game("nlhe", blinds=(5, 10))) == ["check", "bet 10"]
    assert labels("bet 60", raises=[1.2], stack=200) == ["fold", "call", "raise 120"]


def test_sizes_by_street_and_by_player():
    by_street = {"turn": [0.5], "river": [2]}
    assert labels("check, check, 2c", bets=by_street) == ["check", "bet 240"]
    assert labels("", bets=[[], by_street]) == ["check"]
    assert labels("check", bets=[[], by_street]) == ["check", "bet 60"]
    assert labels("check", bets={"turn": [[1], [0.25]], "river": []}) == ["check", "bet 30"]
    assert labels(bets=0.5) == labels(bets=iter([0.5])) == ["check", "bet 60"]


def test_limit_has_its_two_bets_and_stops_at_the_cap():
    limit = {"board": "Qs7h4d", "pot": 20, "game": game("lhe", blinds=(5, 10))}
    assert labels(**limit) == ["check", "bet 10"]
    assert labels("bet 10, raise 20, raise 30", **limit) == ["fold", "call", "raise 40"]
    assert labels("bet 10, raise 20, raise 30, raise 40", **limit) == ["fold", "call"]
    assert labels("check, check, 2c", **limit) == ["check", "bet 20"]


def test_pot_limit_cuts_a_size_to_the_pot():
    assert labels(bets=[2], game="plhe") == ["check", "bet 120"]


def test_a_size_that_was_played_is_added_on_its_own_line_only():
    played = [Move("call"), Move("raise", 77), Move("call"), Move("raise", 13)]
    assert labels("", played=played) == ["check", "bet 60", "bet 120"]
    assert labels("check", played=played) == ["check", "bet 60", "bet 77", "bet 120"]
    assert labels("check, bet 77, call, 2c", played=played)[1] == "bet 13"
    assert "bet 13" not in labels("check, check, 2c", played=played)


def test_after_an_all_in_the_cards_are_dealt_and_nobody_acts():
    node = solve(RANGES, "Qs7h4d", 100, 100, ["all-in"]).at("all-in, call")
    assert (node.actor, node.moves, len(node.cards), node.pot) == (None, [], 49, 300)
    end = node.after("Kc").after("Kd")
    assert (end.cards, end.player(1).hands, end.player(1).values) == (
        [],
        [(47, 46)],
        pytest.approx([300]),
    )
    with pytest.raises(ValueError, match="the hand is over"):
        end.after("call")
    with pytest.raises(ValueError, match="nobody acts"):
        _ = end.strategy


def test_a_card_may_take_a_players_only_hand():
    node = solve(["AhAd", "KK"], "Qs7h4d9c", 100, 100).at("check, check, Ah")
    assert (node.hands, node.strategy.shape) == ([], (0, 3))
    assert not node.after("check").values.any()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("bet 61", "at the start the moves are check, bet 60, bet 120; not 'bet 61'"),
        ("bet 60, check", "after bet 60 the moves are fold, call, raise 180"),
        ("check, check, check", "after check, check a card is due"),
        ("check, check, Qs", "Qs is already on the board"),
        ([Move("fold")], "the moves are check"),
    ],
)
def test_a_line_that_is_not_in_the_tree_is_refused(line, complaint):
    with pytest.raises(ValueError, match=complaint):
        labels(line)
