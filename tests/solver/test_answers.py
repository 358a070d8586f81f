"""The solver's answers are right: on paper, by a plain best response, and beside another solver."""

import json
import random

import numpy as np
import pytest

from homegame import Move, cards, equity, equity_by_hand, game
from homegame.solver import Spot, solve
from homegame.solver.passes import Passes
from homegame.solver.walk import Walker
from tests.solver.by_the_book import Book

# The first player has the nuts or nothing, half the time each. The second can only catch a bluff.
POLARISED = ["AhAd,AhAs,AdAs,6h5h,6d5d,6s5s", "KhKd"], "Qc9d7s2h2c"


def chance(node, hand, label):
    return node.strategy[node.hands.index(tuple(cards(hand))), node.labels.index(label)]


@pytest.mark.parametrize("size", [0.5, 1, 2])
def test_the_bluff_catching_game_comes_out_as_on_paper(size):
    answer = solve(*POLARISED, pot=100, stack=1000, bets=[size], raises=[], target=0.0001)
    bet, bluffs = f"bet {round(100 * size)}", size / (1 + size)
    root = answer.root
    assert answer.values[0] == pytest.approx(50 * (1 + bluffs), abs=0.02)
    assert chance(root, "AsAh", bet) > 0.999
    assert np.mean([chance(root, f"6{s}5{s}", bet) for s in "hds"]) == pytest.approx(
        bluffs, abs=0.005
    )
    assert chance(root.after(bet), "KhKd", "call") == pytest.approx(1 - bluffs, abs=0.005)
    assert root.after(bet).move_values[0] == pytest.approx([0, 0], abs=0.3)


def test_a_blocker_decides_between_two_bluff_catchers_of_one_strength():
    ranges = ["AhQh,AhJh,AhTh,7d6d,7s6s,7c6c", "AhKd,AcKd"]
    answer = solve(ranges, "Kh9h4h2s2c", 100, 100, bets=[[1], []], target=0.0005)
    facing = answer.at("all-in")
    blocking, plain = (facing.hands.index(tuple(cards(hand))) for hand in ("AhKd", "AcKd"))
    assert facing.equity[blocking] == pytest.approx(1)
    assert facing.move_values[blocking, 1] == pytest.approx(200, rel=1e-3)
    assert facing.strategy[blocking, 1] > 0.999 > facing.strategy[plain, 1]


def random_range(rng, count):
    hands = {tuple(rng.sample(range(28, 52), 2)) for _ in range(count)}
    return {hand: rng.choice([1, 1, 0.5, 0.01]) for hand in hands}


def check_by_the_book(answer):
    book = Book(answer)
    assert answer.values[0] == pytest.approx(book.worth(0, False), abs=2e-5 * answer.spot.pot)
    assert sum(answer.values) == pytest.approx(answer.spot.pot)
    assert answer.exploitability == pytest.approx(book.exploitability(), abs=2e-5)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_river_by_the_book(seed):
    rng = random.Random(seed)
    ranges = [random_range(rng, rng.choice([5, 30, 150])) for _ in range(2)]
    sizes = rng.sample([0.1, 0.33, 0.5, 0.75, 1, 1.5, 2, "all-in"], rng.choice([1, 2, 4, 7]))
    pot, stack = rng.randint(2, 300), rng.randint(1, 600)
    answer = solve(
        ranges, rng.sample(range(52), 5), pot, stack, sizes, rng.choice([[], [3], [2.5, 4]])
    )
    assert answer.stopped == "target"
    assert answer.exploitability <= 0.003
    check_by_the_book(answer)


@pytest.mark.parametrize(
    ("ranges", "board"),
    [
        (["QQ+,AK:0.5", "99-JJ,AQs,KQs"], "Qs7h4d9c"),
        (["QQ+,AK:0.5", "99-JJ,AQs,KQs"], "QsJs4s9s"),  # three suits alike
        (["QQ+,AK:0.5", "99-JJ,AQs,KQs"], "Qs7sQh7h"),  # two pairs of suits alike
        (["QQ+,AhKh", "99-JJ,AQs,KQs"], "QsJs4s9s"),  # a range sets hearts apart
    ],
)
def test_a_turn_by_the_book(ranges, board):
    check_by_the_book(solve(ranges, board, 100, 130, [0.5], ["all-in"], target=0.01))


def test_a_flop_by_the_book():
    bets = [{"flop": [0.5], "turn": [], "river": []}, {"flop": [], "turn": [], "river": ["all-in"]}]
    check_by_the_book(solve(["AA,KQs", "88,JTs"], "9s8s2s", 100, 50, bets, target=0.01))


def test_limit_by_the_book():
    stakes = game("lhe", blinds=(5, 10), cap=2)
    check_by_the_book(solve(["QQ+,AK", "99-JJ,KQs"], "Qs7s4d9d", 60, 70, game=stakes, target=0.01))


def test_locks_by_the_book():
    locks = {
        "": {"bet 50": "AA,AKs:0.25"},
        "check, check, 2h": {"check": 0.3, "bet 50": 0.7},
        "check, check, 2h, bet 50": {"fold": "99"},
    }
    ranges = ["QQ+,AK", "99-JJ,AQs,KQs"]
    check_by_the_book(
        solve(ranges, "QsJs4s9s", 100, 130, [0.5], ["all-in"], locks=locks, target=0.01)
    )


def test_an_answer_cut_short_has_its_true_exploitability():
    answer = solve(["22+,AK", "22+,AJs+"], "Qs7h4d9c2s", 100, 300, time_limit=0)
    assert (answer.stopped, answer.iterations) == ("time", 1)
    assert answer.exploitability > 0.05
    check_by_the_book(answer)


def test_a_node_has_the_exploitability_of_the_play_from_there_on():
    spot = ["22+,AK", "22+,AJs+"], "Qs7h4d9c2s", 100, 100, [1]
    answer = solve(*spot, time_limit=0, locks={"check": {"check": 0.5}})
    assert answer.root.exploitability == pytest.approx(answer.exploitability, abs=1e-5)
    last = answer.at("all-in")
    lost = last.player(1).shares @ (last.move_values.max(axis=1) - last.values)
    assert last.exploitability == pytest.approx(lost / 2 / 200, abs=1e-5)
    assert last.exploitability > 0.01
    assert last.after("call").exploitability == pytest.approx(0, abs=1e-6)


def test_a_very_small_target_is_reached_or_said_to_be_out_of_reach():
    spot = ["88+,AK,65s", "22+,AJs+"], "Qs7h4d9c2s", 100, 300
    assert solve(*spot, target=0.0001).stopped == "target"
    finest = solve(*spot, target=0)
    assert finest.stopped == "precision"
    assert finest.exploitability < 0.0002


@pytest.mark.parametrize("name", ["river-wide", "river-any-two", "turn-three-bet"])
def test_values_agree_with_another_solver(corpus, name):
    spots = json.loads((corpus.parent / "solver_spots.json").read_text())
    (spot,) = [each for each in spots if each["id"] == name]
    answer = solve(*[spot[key] for key in ("ranges", "board", "pot", "stack", "bets", "raises")])
    assert answer.values[0] == pytest.approx(spot["value"], abs=0.003 * spot["pot"])
    first = answer.root.player(0)
    assert first.shares @ first.equity == pytest.approx(spot["equity"], abs=1e-5)


@pytest.fixture(scope="module")
def two_tone():
    return solve(["TT+,AK,A5s:0.5", "88-JJ,AJs+,KQs,T9s"], "Jh8h3h3d", 100, 300, [0.5], [3])


@pytest.mark.parametrize(
    "line", ["", "check", "bet 50, call", "bet 50, call, As", "bet 50, call, Ac, check"]
)
def test_each_hands_equity_is_that_of_the_odds_calculator(two_tone, line):
    node = two_tone.at(line)
    for number in range(2):
        mine, other = node.player(number), node.player(1 - number)
        every = dict.fromkeys(mine.hands, 1)
        odds = equity_by_hand([every, other.range], node.board, exact=True)
        expected = odds.shares
        assert mine.equity == pytest.approx([expected[hand] for hand in mine.hands], abs=2e-5)
    both = equity([node.player(0).range, node.player(1).range], node.board, exact=True)
    assert node.player(0).shares @ node.player(0).equity == pytest.approx(both.shares[0], abs=2e-5)


@pytest.mark.parametrize("seed", range(6))
def test_the_two_ranges_share_the_pot_at_every_node(two_tone, seed):
    rng, node = random.Random(seed), two_tone.root
    while True:
        worth = [node.player(n).shares @ node.player(n).values for n in range(2)]
        assert sum(worth) == pytest.approx(node.pot, rel=1e-3)
        if node.actor is not None:
            assert node.strategy.sum(axis=1) == pytest.approx(1)
            assert node.strategy.min() >= 0
            assert (
                node.move_values.shape == node.strategy.shape == (len(node.hands), len(node.moves))
            )
        if not node.moves + node.cards:
            break
        node = node.after(rng.choice(node.moves + node.cards))


def test_a_moves_value_is_the_next_nodes_less_its_cost(two_tone):
    node = two_tone.at("check, bet 50")
    assert node.moves == [Move("fold"), Move("call"), Move("raise", 150)]
    for column, (move, cost) in enumerate(zip(node.moves, (0, 50, 150), strict=True)):
        after = node.after(move).player(0)
        assert node.move_values[:, column] == pytest.approx(after.values - cost, abs=1e-3)
    assert not node.move_values[:, 0].any()


def test_a_hand_that_is_hardly_in_the_range_is_still_played_well():
    ranges = ["QQ+,AK,JTs:0.0001,32s:0.0001", "22+,AJs+"]
    node = solve(ranges, "Qs9h4d8c2s", 100, 300, target=0.001).at("check, bet 100")
    assert chance(node, "JhTh", "fold") < 0.001
    assert node.move_values[node.hands.index(tuple(cards("JhTh")))].max() > 199


def test_the_answer_does_not_depend_on_the_threads():
    spot = ["88+,AJ+,KQs", "22+,ATs+,KJs+,QJs"], "Qs7s4d9c", 100, 400
    one, two = (solve(*spot, target=0.02, threads=threads) for threads in (1, 2))
    assert one.spot.work > 100_000
    assert (one.values, one.exploitability) == (two.values, two.exploitability)
    assert (one.at("check, check, 2h").strategy == two.at("check, check, 2h").strategy).all()


DEEP_RANGES = ["66+,ATs+,KQs,87s,65s,AQo+", "22+,A9s+,KTs+,JTs,98s,AJo+"]


@pytest.mark.parametrize(
    ("pots", "bets", "raises"), [(10_000, [0.5, 1], [3]), (1000, [0.5, "all-in"], ["all-in"])]
)
def test_a_stack_of_thousands_of_pots_is_solved(pots, bets, raises):
    answer = solve(DEEP_RANGES, "KdTc5s4s2h", 100, 100 * pots, bets, raises)
    assert answer.stopped == "target"
    with pytest.raises(ValueError, match="at most 1,000 times the pot"):
        Spot(DEEP_RANGES, "KdTc5s4s2h", 100, 100 * pots + 1, ["all-in"])


def test_an_all_in_of_hundreds_of_pots_nearly_always_reaches_the_target():
    """Which rare spot falls just short depends on the compiler's rounding."""
    rng, sizes = random.Random(1), ([0.5, "all-in"], ["all-in"])
    spots = [(rng.sample(range(52), 5), pots) for pots in (240, 500, 1000) * 20]
    answers = [solve(DEEP_RANGES, board, 100, 100 * pots, *sizes) for board, pots in spots]
    short = [each for each in answers if each.exploitability > 0.003]
    assert len(short) <= 4
    assert all(each.stopped == "precision" and each.exploitability < 0.01 for each in short)


def test_a_deep_spot_that_is_stopped_gives_its_best_strategy_and_not_its_last():
    seen = []

    def stop_once_it_is_worse(progress):
        seen.append(progress.exploitability or 1e9)
        if seen[-1] > 1.2 * min(seen):
            raise KeyboardInterrupt

    spot = Spot(DEEP_RANGES, "AhKh7h4d2c", 100, 100_000, [0.5, "all-in"], ["all-in"])
    answer = spot.solve(progress=stop_once_it_is_worse)
    assert (answer.stopped, answer.exploitability) == ("interrupt", min(seen))
    walker = Walker(spot.runouts, spot.layout, np.zeros(1, np.uint16), answer.average)
    assert Passes(spot, walker).exploitability() == answer.exploitability
