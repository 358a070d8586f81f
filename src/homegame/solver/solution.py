"""What the solver found."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from homegame.solver.lines import Line, steps_of
from homegame.solver.locks import Play
from homegame.solver.node import Node
from homegame.solver.position import Position
from homegame.solver.reader import Reader
from homegame.solver.spot import TARGET, Spot

Stopped = Literal["target", "time", "interrupt", "precision"]


@dataclass(frozen=True, eq=False)
class Solution:
    spot: Spot
    average: NDArray[np.uint16] = field(repr=False)
    values: tuple[float, float]
    """The chips that each range takes on average. They add up to the pot."""
    exploitability: float
    """The mean of the two best responses' gains, as a fraction of the pot."""
    iterations: int
    seconds: float
    stopped: Stopped

    @cached_property
    def root(self) -> Node:
        spot = self.spot
        return Node(Position(spot, Reader(spot.layout, self.average), spot.start, None))

    def at(self, line: Line) -> Node:
        node = self.root
        for step in steps_of(line):
            node = node.after(step)
        return node

    def lock(
        self, node: Node | Line, play: Play | NDArray[Any], target: float = TARGET, **options: Any
    ) -> Solution:
        """Solve again with one more lock. `play` may also be an array like `node.strategy`."""
        node = self.at(node.line if isinstance(node, Node) else node)
        if isinstance(play, np.ndarray):
            if play.shape != node.strategy.shape:
                raise ValueError(
                    f"this node's strategy has the shape {node.strategy.shape}, not {play.shape}"
                )
            play = {
                move: dict(zip(node.hands, chances, strict=True))
                for move, chances in zip(node.moves, play.T.tolist(), strict=True)
            }
        arguments = self.spot.arguments()
        arguments["locks"][tuple(node.line)] = play
        return Spot(**arguments).solve(target, **options)

    def save(self, path: str | Path) -> None:
        from homegame.solver.saving import save

        save(self, Path(path))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "root"}
