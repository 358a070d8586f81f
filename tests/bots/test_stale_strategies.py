import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from homegame.bots import basis, match, strategy
from homegame.bots.abstraction import spots
from homegame.bots.abstraction.sizes import Menu
from homegame.bots.hard import Hard
from homegame.bots.plans import PLANS
from homegame.bots.strategy import SHIPPED, StaleStrategy
from homegame.bots.training.run import train
from tests.bots.shipped import SHIPPED_PLANS

TREE, RING = "limit-draw-100", "limit-draw-ring"


def quick(name, **changes):
    return replace(PLANS[name], million_walks=0.001, **changes)


def rewrite(path, change):
    with np.load(path) as file:
        arrays = dict(file)
    arrays["making"] = json.dumps(change(json.loads(str(arrays["making"]))))
    with path.open("wb") as file:
        np.savez(file, **arrays)


def other_buckets(making):
    return making | {"basis": making["basis"] | {"buckets": "0"}}


def as_first_released(making):
    return {key: making[key] for key in ("recipe", "cpu_seconds")}


def test_the_shipped_strategies_are_not_stale():
    basis.check_folder(SHIPPED)
    assert {path.stem for path in SHIPPED.glob("*.npz")} >= set(SHIPPED_PLANS)


def test_other_buckets_are_named_and_training_again_mends_them(tmp_path):
    train(quick(TREE), tmp_path)
    Hard(folder=tmp_path)
    rewrite(tmp_path / f"{TREE}.npz", other_buckets)
    with pytest.raises(
        StaleStrategy, match=f"{TREE}.npz is stale: .* other buckets. .*train {TREE}"
    ):
        Hard(folder=tmp_path)
    train(quick(TREE), tmp_path)
    Hard(folder=tmp_path)


def test_another_menu_is_noticed_only_where_the_file_has_no_tree(tmp_path):
    menu = Menu([[[1.0]] * 2] * 2)
    train(quick(TREE, menu=menu), tmp_path)
    assert match([lambda: Hard(0, tmp_path), "caller"], "limit-draw", 20).hands == 20
    train(quick(RING, menu=menu), tmp_path)
    with pytest.raises(
        StaleStrategy, match=f"^[^\n]*{RING}.npz is stale: .* other bet sizes[^\n]*$"
    ):
        Hard(folder=tmp_path)


def test_a_change_to_the_code_of_spots_changes_their_checksum(monkeypatch):
    before = basis._spots("lhe")
    monkeypatch.setattr(basis, "aggression_of", lambda view: spots.Aggression())
    assert basis._spots.__wrapped__("lhe") != before


def test_a_renamed_strategy_is_noticed_and_other_files_are_left_alone(tmp_path):
    train(quick(TREE), tmp_path)
    (tmp_path / "notes.npz").write_text("mine")
    Hard(folder=tmp_path)
    shutil.copy(tmp_path / f"{TREE}.npz", tmp_path / "nlhe-100.npz")
    with pytest.raises(StaleStrategy, match=r"nlhe-100.npz is stale: .* game and stacks"):
        Hard(folder=tmp_path)


def test_a_file_of_the_first_release_is_judged_by_what_that_release_had(tmp_path, monkeypatch):
    train(quick(TREE), tmp_path)
    rewrite(tmp_path / f"{TREE}.npz", as_first_released)
    released = {TREE: basis.basis_of(PLANS[TREE]), "draw-3": {}}
    monkeypatch.setattr(basis, "_first_release", lambda: released)
    Hard(folder=tmp_path)

    released[TREE] = released[TREE] | {"discards": "0"}
    shutil.copy(tmp_path / f"{TREE}.npz", tmp_path / "draw-3.npz")
    with pytest.raises(StaleStrategy, match=r"no longer plays draw-3.*\n.* other discards"):
        Hard(folder=tmp_path)


def test_a_stale_checkpoint_is_not_resumed(tmp_path):
    def interrupt(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        train(quick(TREE), tmp_path, progress=interrupt, save_every=0)
    rewrite(next(tmp_path.glob("*.checkpoint")), other_buckets)
    seen = []
    train(quick(TREE), tmp_path, progress=seen.append)
    assert seen[0] == 0.001
    assert strategy.making_of(tmp_path / f"{TREE}.npz")["basis"] == basis.basis_of(PLANS[TREE])


def test_a_damaged_strategy_is_named_before_a_hand_is_dealt(tmp_path):
    (tmp_path / f"{TREE}.npz").write_text("not a strategy")
    with pytest.raises(ValueError, match=f"{TREE}.npz is damaged"):
        Hard(folder=tmp_path)
