"""A solution's file: a NumPy archive of the spot and the figures as JSON, and the average strategy.

The strategy is in the order that `Layout` and `Runouts` give, so a change to either needs a new
FORMAT.
"""

import zipfile
from pathlib import Path

import msgspec
import numpy as np

from homegame.deck.notation import card_text
from homegame.files import replacing
from homegame.rules import Move, Variant
from homegame.rules.stored import StoredVariant
from homegame.solver.footprint import numbers_kept
from homegame.solver.sizes import Menu
from homegame.solver.solution import Solution, Stopped
from homegame.solver.spot import Spot

FORMAT = 1

Weights = dict[str, float]


class Version(msgspec.Struct):
    solution: int


class Saved(Version):
    ranges: list[Weights]
    board: str
    pot: int
    stack: int
    bets: Menu
    raises: Menu
    game: StoredVariant
    played: list[tuple[str, int]]
    locks: dict[str, dict[str, Weights]]
    values: tuple[float, float]
    exploitability: float
    iterations: int
    seconds: float
    stopped: Stopped


def save(solution: Solution, path: Path) -> None:
    def written(hands: dict[tuple[int, int], float]) -> Weights:
        return {card_text(hand): weight for hand, weight in hands.items()}

    spot = solution.spot
    saved = Saved(
        FORMAT,
        [written(hands) for hands in spot.ranges],
        card_text(spot.board),
        spot.pot,
        spot.stack,
        spot.bets,
        spot.raises,
        spot.game.as_dict(),
        [(move.kind, move.amount) for move in spot.played],
        {
            ", ".join(line): {move: written(hands) for move, hands in play.items()}
            for line, play in spot.arguments()["locks"].items()
        },
        solution.values,
        solution.exploitability,
        solution.iterations,
        solution.seconds,
        solution.stopped,
    )
    with replacing(path) as file:
        about = np.frombuffer(msgspec.json.encode(saved), np.uint8)
        np.savez(file, about=about, average=solution.average)


def load(path: str | Path) -> Solution:
    """Read what `Solution.save` wrote."""
    damaged = ValueError(f"{path} is not a saved solution, or is damaged")
    try:
        with zipfile.ZipFile(path) as archive:
            about = np.lib.format.read_array(archive.open("about.npy")).tobytes()
            is_later = msgspec.json.decode(about, type=Version).solution > FORMAT
            if not is_later:
                saved = msgspec.json.decode(about, type=Saved)
                average = np.lib.format.read_array(archive.open("average.npy")).astype(
                    np.uint16, copy=False
                )
    except (zipfile.BadZipFile, KeyError, ValueError, EOFError, msgspec.MsgspecError):
        raise damaged from None
    if is_later:
        raise ValueError(f"{path} was saved by a later release of homegame")
    spot = Spot(
        saved.ranges,
        saved.board,
        saved.pot,
        saved.stack,
        saved.bets,
        saved.raises,
        game=Variant.from_dict(saved.game),
        played=[Move(*move) for move in saved.played],
        locks=saved.locks,
    )
    if average.shape != (numbers_kept(spot.tree.counts, spot.runouts)[1] + 1,):
        raise damaged
    figures = saved.values, saved.exploitability, saved.iterations, saved.seconds, saved.stopped
    return Solution(spot, average, *figures)
