"""A node by starting hands, and sizes, lines and locks as people type them."""

import numpy as np
import pytest

from homegame import Move, equity
from homegame.deck.notation import cards
from homegame.solver import solve
from homegame.solver.grid import SQUARE, summarise
from homegame.solver.holdings import holding_of
from homegame.solver.typed import locks_in, moves_in, sizes_in

RANGES = ["QQ+,AK,A5s,76s:0.5", "99-77,AQ,KQs,JTs"]


@pytest.fixture(scope="module")
def solution():
    return solve(RANGES, "Qs7h4d9c", 100, 300, [0.5, 1], ["all-in"], target=0.01, threads=1)


def test_the_square_has_suited_hands_above_the_pairs():
    assert [row[:3] for row in SQUARE[:2]] == [["AA", "AKs", "AQs"], ["AKo", "KK", "KQs"]]
    assert len({name for row in SQUARE for name in row}) == 169


def test_the_root_adds_up_to_the_solutions_values_and_the_ranges_equity(solution):
    node = summarise(solution, solution.root)
    assert [each.value for each in node.ranges] == pytest.approx(solution.values, abs=0.01)
    shares = equity(RANGES, "Qs7h4d9c", exact=True).shares
    assert [each.equity for each in node.ranges] == pytest.approx(shares, abs=1e-3)
    assert [(move.key, move.pot_share) for move in node.moves] == [("X", 0), ("B1", 0.5), ("B2", 1)]
    hands = node.ranges[0].hands
    assert list(hands) == ["AA", "AKs", "A5s", "AKo", "KK", "QQ", "76s"]
    assert [(hands[name].weight, hands[name].possible) for name in ("QQ", "76s")] == [
        (3, 3),
        (1.5, 3),
    ]
    assert node.ranges[1].strategy == []


def test_each_combination_is_the_solvers_and_holdings_add_up_to_the_range(solution):
    at = solution.at("check, bet 50")
    held = summarise(solution, at).ranges[0]
    listed = {tuple(each.cards): each for hand in held.hands.values() for each in hand.combinations}
    for part in "strategy", "move_values":
        given = np.array([getattr(listed[hand], part) for hand in at.hands])
        assert given == pytest.approx(getattr(at, part), abs=1e-4)
    mixed = sum(each.share * np.array(each.strategy) for each in held.holdings.values())
    assert mixed == pytest.approx(held.strategy, abs=1e-3)


def test_a_line_names_who_did_what_and_a_dealt_card_leaves_the_ranges(solution):
    due = summarise(solution, solution.at("bet 50, call"))
    assert (due.actor, due.moves, len(due.cards)) == (None, [], 48)
    node = summarise(solution, solution.at("bet 50, call, As"))
    assert [(step.text, step.actor, step.card) for step in node.line] == [
        *(("bet 50", 0, None), ("call", 1, None), ("As", None, 51))
    ]
    assert len(node.ranges[0].hands["AA"].combinations) == node.ranges[0].hands["AA"].possible == 3


def test_a_range_that_a_card_empties_is_still_summed_up():
    solution = solve(["AhAs", "KK"], "2c3d8h9s", 10, 10, [], [], threads=1)
    assert summarise(solution, solution.at("check, check, Ah")).ranges[0].hands == {}


@pytest.mark.parametrize(
    ("hand", "board", "holding"),
    [
        ("AsAh", "Qs7h7d", "Overpair"),
        ("Qh2c", "Qs7h7d", "Top pair"),
        ("8s8h", "Qs7h4d", "Lower pair"),
        ("7s2h", "Qs7h7d", "Three of a kind"),
        ("4s4h", "Qs7h4d", "Three of a kind"),
        ("Qh4s", "Qs7h4d", "Two pair"),
        ("QhQd", "Qs7h7d", "Full house or better"),
        ("Ah2h", "Qh7h4h", "Flush"),
        ("As2h", "3s4h5d", "Straight"),
        ("Ah2h", "Qh7h4d", "Flush draw"),
        ("Ah2h", "Qh7h4d9cTs", "Ace high"),
        ("As2h", "3s4hKd", "Straight draw"),
        ("As2h", "KsQh3d", "Ace high"),
        ("2s3h", "8s9hTdJc", "Nothing"),
        ("2s3h", "8s9hTdJcQs", "Nothing"),
        ("Ks3h", "8s9hTdJcQs", "Straight"),
        ("As3h", "8s8h8d8c", "Ace high"),
        ("Ks3h", "8s8h8d", "Nothing"),
    ],
)
def test_holdings(hand, board, holding):
    assert holding_of(cards(hand), cards(board)) == holding


def test_sizes_by_street_and_player():
    first, second = sizes_in("33 %, .75 / All in / ; none", "bets")
    assert first == {"flop": [0.33, 0.75], "turn": ["all-in"], "river": []}
    assert second == {"flop": [], "turn": [], "river": []}
    assert sizes_in("2.5x 3", "raises")["river"] == [2.5, 3]


@pytest.mark.parametrize(
    ("text", "what", "said"),
    [
        ("50", "bets", "write 50% of the pot"),
        ("1/2", "bets", "flop/turn/river"),
        ("0,5", "bets", "'0' is no size"),
        ("3x", "bets", "no size"),
        ("300%", "raises", "times the bet"),
        ("1", "raises", "no size"),
        ("1;1;1", "bets", "both players"),
    ],
)
def test_a_size_that_could_be_misread_is_refused(text, what, said):
    with pytest.raises(ValueError, match=said):
        sizes_in(text, what)


def test_moves_and_locks():
    moves = [Move("call"), Move("raise", 60), Move("raise", 180), Move("call"), Move("raise", 9)]
    assert moves_in("Check, bet 60, raise to 180, call, 10h, all-in 9") == moves
    assert locks_in(["check,Bet 60=22", "check, bet 90 = 25%", "check = 0", "bet 5=.5"]) == {
        ("check",): {"bet 60": "22", "bet 90": 0.25},
        (): {"check": 0, "bet 5": 0.5},
    }
    for wrong in "check", "=AA", "check=":
        with pytest.raises(ValueError, match="is no lock"):
            locks_in([wrong])
