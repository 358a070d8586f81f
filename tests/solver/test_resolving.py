import numpy as np
import pytest

from homegame import evaluate
from homegame.deck.notation import card_list
from homegame.solver import solve
from homegame.solver.resolving import HIGHER, LOWER, Subgame, WayOut
from homegame.solver.sizes import read_sizes
from homegame.solver.spot import ANY_BET
from homegame.solver.tree import Betting

PAIRS = list(zip(LOWER.tolist(), HIGHER.tolist(), strict=True))
RIVER = card_list("Kd9c7h4s2d")


def solved(board, ranges, way_out=None, iterations=300):
    sizes = read_sizes([1], "bet", len(board)), read_sizes([], "raise", len(board))
    subgame = Subgame(Betting(ANY_BET, len(board), 100, 100, *sizes), (), board, ranges, way_out)
    subgame.solve(iterations)
    return subgame


def any_two(board):
    left = np.array([not {*pair} & {*board} for pair in PAIRS])
    return left / left.sum()


@pytest.mark.parametrize("board", ["Kd9d7d4d", "Kd9c7h4s2d"])
def test_without_a_way_out_it_is_the_solver(board):
    board = card_list(board)
    ranges = [any_two(board)] * 2
    subgame = solved(board, ranges, iterations=100)
    every = dict.fromkeys(PAIRS, 1)
    answer = solve([every, every], board, 100, 100, [1], [], threads=1)
    for player in range(2):
        values = subgame.best_values(subgame.start, player, ranges[1 - player])
        assert values @ ranges[player] == pytest.approx(answer.values[player], abs=0.5)
    assert subgame.strategy(subgame.start).sum(axis=1) == pytest.approx(np.sign(ranges[0]))


@pytest.mark.parametrize("rival", [0, 1])
def test_a_way_out_keeps_a_wrong_guess_from_being_exploited(rival):
    everything = any_two(RIVER)
    strengths = np.array(
        [held and evaluate([*pair, *RIVER]) for pair, held in zip(PAIRS, everything, strict=True)]
    )
    weak = everything * (strengths < np.median(strengths))
    first = solved(RIVER, [everything] * 2)
    before = first.best_values(first.start, rival, everything)

    def gain(guess, way_out):
        again = solved(RIVER, [everything, guess] if rival else [guess, everything], way_out)
        return (
            np.maximum(again.best_values(again.start, rival, everything) - before, 0) @ everything
        )

    assert gain(weak / weak.sum(), None) > 5
    assert gain(0.02 * weak, WayOut(rival, everything, before)) < 0.5
