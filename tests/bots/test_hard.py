import subprocess
import sys

import pytest

from homegame import Draw, Holdem, Move
from homegame.bots import make_bot, match
from homegame.bots.nodes import ALL_IN, CALL, RAISE
from homegame.bots.plans import HEADS_UP_HOLDEM, TRAINED_GAMES
from homegame.bots.training.tree import build_tree
from homegame.bots.translate import OWES_A_CALL, Tree
from tests.rules.random_hands import play, stacked

NLHE = TRAINED_GAMES["nlhe"]


@pytest.fixture(scope="module")
def tree():
    return Tree(build_tree(NLHE, 2500, HEADS_UP_HOLDEM))


def after(script, stack=2500):
    hand = play(stacked(NLHE, [stack] * 2, ["AsKs", "7c2d"]), script)
    return hand.view(hand.actor)


@pytest.mark.parametrize(
    ("script", "move", "size"),
    [("c", CALL, 0), ("200", RAISE, 0.5), ("300 c 480", RAISE, 0.8), ("2500", ALL_IN, 12)],
)
def test_a_size_in_the_tree_is_read_as_itself(tree, script, move, size):
    (node,) = {tree.locate(after(script), coin) for coin in range(50)}
    assert (tree.move[node], tree.size[node]) == (move, pytest.approx(size))


def test_an_odd_size_is_read_as_its_neighbours_by_the_pseudo_harmonic_mapping(tree):
    sizes = [tree.size[tree.locate(after("250"), coin)] for coin in range(3000)]
    assert set(sizes) == {0.5, 1.0}
    assert sizes.count(0.5) / 3000 == pytest.approx(0.25 * 1.5 / (0.5 * 1.75), abs=0.03)


def test_a_tiny_bet_that_is_read_as_a_check_is_still_called(tree):
    assert OWES_A_CALL in {tree.locate(after("300 c c 100"), coin) for coin in range(50)}


def test_a_bet_far_beyond_the_tree_leaves_it(tree):
    assert tree.locate(after("100000", stack=100_000), 0) is None


def moves(level, hand):
    bot = make_bot(level, 1)
    return {bot.act(hand.view(hand.actor)).kind for _ in range(60)}


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("seats", [2, 3, 6, 9])
@pytest.mark.parametrize("stack", [30, 200, 5000])
def test_calls_an_all_in_with_aces_and_folds_seven_deuce(level, seats, stack):
    others = ["3c3d", "4c4d", "5c5d", "6c6d", "8c8d", "9c9d", "TcTd", "JcJd"][: seats - 1]
    for hole, expected in ("AsAh", "call"), ("7s2h", "fold"):
        holes = [*others]
        holes.insert(int(seats > 2), hole)
        hand = play(
            stacked(Holdem((1, 2)), [stack] * seats, holes), f"{stack}" + " f" * (seats - 2)
        )
        assert moves(level, hand) == {expected}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("betting", ["limit", "no-limit"])
@pytest.mark.parametrize("script", ["c c", "c c c"])
def test_stands_pat_on_a_full_house(level, betting, script):
    holes = ["KsKhKd4c4d", "2c3d7h8s9c", "2d3h7s8cTd"][: len(script.split())]
    hand = play(stacked(Draw(1, betting), [100] * len(holes), holes), script)
    bot = make_bot(level, 1)
    assert {bot.act(hand.view(0)) for _ in range(40)} == {Move("discard")}


@pytest.mark.parametrize("game", TRAINED_GAMES)
@pytest.mark.parametrize("bots", [["hard", "caller"], ["medium", "easy"]], ids=" v ".join)
def test_the_better_bot_wins(game, bots):
    hands = 600 if (game, bots[0]) == ("nlhe", "hard") else 12_000
    score = match(bots, game, hands, seed=1).players[0]
    assert score.bb_per_100 > score.ci95


def test_a_strategy_is_loaded_only_when_it_is_used():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from homegame import Hand, Holdem
from homegame.bots import make_bot
bot = make_bot("hard")
opened.append("made.npz")
bot.act(Hand(Holdem(), [200, 200], seed=1).view(1))
print(*[name.replace("\\\\", "/").split("/")[-1] for name in opened if name.endswith(".npz")])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["made.npz", "holdem-all-ins.npz"]
