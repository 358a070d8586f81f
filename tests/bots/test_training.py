import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from homegame import game
from homegame.bots import strategy
from homegame.bots.families import BIG_BLIND
from homegame.bots.nodes import FOLDED, SHOWDOWN
from homegame.bots.plans import PLANS
from homegame.bots.training.run import recipe_of, train
from homegame.bots.training.tree import build_tree
from tests.bots.shipped import SHIPPED_PLANS
from tests.bots.small_games import kuhn, leduc


def run(trainer, rounds):
    for _ in range(rounds):
        trainer.run_round(2000)
    return trainer


def test_kuhn_poker_is_worth_minus_one_eighteenth():
    game = kuhn()
    assert sorted(game.tree["chips"][game.tree["actor"] == SHOWDOWN]) == [1, 2, 2]
    assert sorted(game.tree["chips"][game.tree["actor"] == FOLDED]) == [-1, 1]
    # Even play at random is known to give away 11/24 a hand.
    assert game.exploitability(game.trainer()) == pytest.approx(11 / 24)
    trainer = run(game.trainer(), 500)
    assert game.value(trainer) == pytest.approx(-1 / 18, abs=0.001)
    assert 0 <= game.exploitability(trainer) < 0.003


def test_exact_exploitability_falls_in_leduc():
    game = leduc()
    trainer = game.trainer()
    gaps = [game.exploitability(run(trainer, rounds)) for rounds in (0, 5, 45, 450)]
    assert all(0 < later < earlier / 2 for earlier, later in pairwise(gaps))
    assert gaps[-1] < 0.02


class Interrupted(Exception):
    pass


def learnt(path):
    with np.load(path) as file:
        return {part: file[part].tobytes() for part in file if part != "making"}


@pytest.mark.parametrize("name", ["nlhe-7", "lhe-ring", "limit-draw-ring"])
def test_an_interrupted_training_resumes_to_the_same_strategy(name, tmp_path):
    plan, seen = replace(PLANS[name], million_walks=0.002), []

    def interrupt(done):
        if done == 0.02:
            raise Interrupted

    with pytest.raises(Interrupted):
        train(plan, tmp_path / "cut", progress=interrupt, save_every=0)
    train(plan, tmp_path / "cut", progress=seen.append)
    train(plan, tmp_path / "whole")
    train(plan, tmp_path / "other", seed=1)

    cut, whole, other = (
        learnt(tmp_path / folder / f"{name}.npz") for folder in ("cut", "whole", "other")
    )
    assert seen[0] == 0.021
    assert cut == whole != other
    assert [path.name for path in (tmp_path / "cut").iterdir()] == [f"{name}.npz"]


def test_the_command_trains_and_does_not_repeat_finished_work(cli, tmp_path):
    arguments = ("train", "draw-10", "--effort", 0.002, "--out", tmp_path, "--json")
    first = json.loads(cli(*arguments).stdout)
    written = (tmp_path / "draw-10.npz").stat()
    assert first["bytes"] == written.st_size
    assert json.loads(cli(*arguments).stdout) == first
    assert (tmp_path / "draw-10.npz").stat().st_mtime_ns == written.st_mtime_ns


def test_the_command_names_what_is_wrong(cli, tmp_path):
    (tmp_path / "nlhe-7.npz").write_text("not a strategy")
    assert "damaged" in cli("train", "nlhe-7", "--out", tmp_path).stderr
    assert "is a file" in cli("train", "--out", tmp_path / "nlhe-7.npz").stderr
    assert "nlhe-100" in cli("train", "omaha").stderr
    assert "Razz has no abstraction" in cli("train", "razz-ring", "--out", tmp_path).stderr
    assert "effort" in cli("train", "--effort", "nan", "--out", tmp_path).stderr


def test_a_game_without_an_abstraction_is_refused(tmp_path):
    with pytest.raises(ValueError, match="Pot-limit Omaha has no abstraction"):
        train(replace(PLANS["nlhe-7"], game=game("plo")), tmp_path)


def test_the_shipped_strategies_are_small():
    assert sum(path.stat().st_size for path in strategy.SHIPPED.iterdir()) < 8_000_000


@pytest.mark.parametrize("name", SHIPPED_PLANS)
def test_a_shipped_strategy_comes_from_its_plan_and_todays_rules(name):
    plan = PLANS[name]
    with np.load(strategy.SHIPPED / f"{plan.name}.npz") as file:
        tree, making = file.get("tree", strategy.NO_TREE), json.loads(str(file["making"]))
    if plan.depth:
        assert (tree == build_tree(plan.game, plan.depth * BIG_BLIND, plan.menu)).all()
    assert making["recipe"] == recipe_of(0, plan.million_walks * 10**6, tree)
