"""Training a plan from start to finish, or from wherever it was interrupted."""

import json
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from homegame.bots import strategy
from homegame.bots.basis import basis_of, changes_since, checksum
from homegame.bots.families import BIG_BLIND
from homegame.bots.five_card import book
from homegame.bots.five_card.tables import tables_for
from homegame.bots.five_card.training import RangeTrainer
from homegame.bots.plans import Plan
from homegame.bots.training.cfr import Trainer, Walk
from homegame.bots.training.heads_up import TreeWalk
from homegame.bots.training.ring import RingWalk
from homegame.bots.training.tables import table_dealer
from homegame.bots.training.tree import build_tree
from homegame.files import replacing

ROUNDS = 1000
MAX_EFFORT = 10_000
# A hand must have been played this often in a spot, by the last round's weight, to be trusted.
ENOUGH_ON_A_TREE, ENOUGH_IN_A_SPOT = 2, 150


@dataclass(frozen=True)
class Trained:
    name: str
    walks: int
    cpu_seconds: float
    bytes: int


def train(
    plan: Plan,
    folder: Path,
    seed: int = 0,
    effort: float = 1.0,
    progress: Callable[[float], None] = lambda done: None,
    save_every: float = 30.0,
) -> Trained:
    """Write the plan's strategy into `folder`, unless this very training has already done so.

    `progress` is told the fraction done. At most `save_every` seconds of work can be lost.
    """
    if not 0 < effort <= MAX_EFFORT:
        raise ValueError(f"the effort is above 0 and at most {MAX_EFFORT:,}, not {effort}")
    began = time.process_time()
    walks = ROUNDS * max(1, round(plan.million_walks * effort * 1e6 / ROUNDS))
    trainer = _trainer_for(plan, seed)
    walk = trainer.walk
    tree = walk.tree if isinstance(walk, TreeWalk) else strategy.NO_TREE
    recipe = recipe_of(seed, walks, tree)
    path, checkpoint = folder / f"{plan.name}.npz", folder / f"{plan.name}.{recipe}.checkpoint"
    folder.mkdir(parents=True, exist_ok=True)
    making: dict[str, Any] = {"recipe": recipe, "basis": basis_of(plan), "method": _method_of(plan)}
    try:
        if _is_from(path, plan, making):
            seconds = float(strategy.making_of(path)["cpu_seconds"])
            return Trained(plan.name, walks, seconds, path.stat().st_size)
        if _is_from(checkpoint, plan, making):
            began -= _resume(trainer, checkpoint)
    except (BadZipFile, EOFError, KeyError, ValueError) as error:
        raise ValueError(
            f"the files of {plan.name} in {folder} are damaged: delete them"
        ) from error

    saved = time.monotonic()
    while trainer.rounds < ROUNDS:
        trainer.run_round(walks // ROUNDS)
        if time.monotonic() - saved >= save_every:
            _suspend(trainer, checkpoint, making, time.process_time() - began)
            saved = time.monotonic()
        progress(trainer.rounds / ROUNDS)

    plays = (
        (key, trainer.table[:buckets, column : column + width, 1])
        for key, column, width, buckets in walk.decisions()
    )
    seconds = round(time.process_time() - began, 1)
    if plan.is_book:
        book.save(path, plays, making | {"cpu_seconds": seconds})
    else:
        enough = ROUNDS * (ENOUGH_ON_A_TREE if len(tree) else ENOUGH_IN_A_SPOT)
        strategy.save(path, plays, enough, tree, making | {"cpu_seconds": seconds})
    checkpoint.unlink(missing_ok=True)
    return Trained(plan.name, walks, seconds, path.stat().st_size)


def recipe_of(seed: int, walks: float, tree: NDArray[Any]) -> str:
    """What tells one training of a plan from another."""
    return f"{seed}-{walks:.0f}-{zlib.crc32(tree.tobytes()):08x}"


def _trainer_for(plan: Plan, seed: int) -> Trainer | RangeTrainer:
    if plan.is_book:
        return RangeTrainer(tables_for(plan.game), plan.menu, seed)
    return Trainer(_walk_for(plan), seed)


def _walk_for(plan: Plan) -> Walk:
    family = replace(plan.family, game=plan.game)
    if plan.depth is None:
        return RingWalk(table_dealer(family), plan.menu, family.abstraction)
    return family.tree_walk(build_tree(plan.game, plan.depth * BIG_BLIND, plan.menu))


def _method_of(plan: Plan) -> str:
    """What else shapes a training. A strategy from another method can still be played."""
    if plan.is_book:
        tables = [(table.stack, table.pot) for table in tables_for(plan.game, 500)]
        return checksum([ROUNDS, book.PARTS, book.SHARPNESS, book.ENOUGH, tables])
    method: list[object] = [ROUNDS, strategy.PARTS, strategy.SHARPNESS]
    if plan.depth is not None:
        return checksum([*method, ENOUGH_ON_A_TREE])
    hands = map(table_dealer(replace(plan.family, game=plan.game)), range(500))
    return checksum([*method, ENOUGH_IN_A_SPOT, [(hand.stacks, hand.pot) for hand in hands]])


def _is_from(path: Path, plan: Plan, making: dict[str, Any]) -> bool:
    """Whether this very training wrote the file, as far as the file says."""
    if not path.exists():
        return False
    said = strategy.making_of(path)
    same = all(said.get(key, making[key]) == making[key] for key in ("recipe", "method"))
    return same and not changes_since(path, plan)


def _suspend(
    trainer: Trainer | RangeTrainer, checkpoint: Path, making: dict[str, Any], seconds: float
) -> None:
    decisions = np.array(trainer.walk.decisions(), np.int64).reshape(-1, 4)
    table = trainer.table[:, : decisions[:, 2].sum()]
    with replacing(checkpoint) as file:
        np.savez(
            file,
            table=table,
            decisions=decisions,
            rounds=trainer.rounds,
            seconds=seconds,
            making=json.dumps(making),
        )


def _resume(trainer: Trainer | RangeTrainer, checkpoint: Path) -> float:
    with np.load(checkpoint) as state:
        table = state["table"]
        trainer.table[:, : table.shape[1]] = table
        trainer.walk.restore([tuple(decision) for decision in state["decisions"].tolist()])
        trainer.rounds = int(state["rounds"])
        return float(state["seconds"])
