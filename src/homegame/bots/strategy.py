"""A trained strategy, and its file."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from homegame.bots.nodes import NODE
from homegame.files import replacing

SHIPPED = Path(__file__).with_name("strategies")
# Chances are kept in tenths, which also drops the rare moves that are only noise.
PARTS = 10
# A sampled average keeps some weight on moves that are plain mistakes, and squaring sheds it.
SHARPNESS = 2
NO_TREE = np.zeros(0, NODE)


class StaleStrategy(ValueError):
    """A strategy was trained on buckets, spots or sizes that `hard` no longer uses."""


@dataclass(frozen=True)
class Strategy:
    starts: dict[int, int]
    """Where each decision's weights start. They run bucket by bucket, and in it move by move."""
    weights: bytes
    tree: NDArray[Any]
    """Empty where decisions go by spot rather than by node."""

    def weights_for(self, key: int, bucket: int, width: int) -> bytes | None:
        """How often to make each move, or None where training has too little to say."""
        if key not in self.starts:
            return None
        start = self.starts[key] + bucket * width
        weights = self.weights[start : start + width]
        return weights if any(weights) else None


def save(
    path: Path,
    plays: Iterable[tuple[int, NDArray[Any]]],
    enough: float,
    tree: NDArray[Any],
    making: dict[str, Any],
) -> None:
    """Keep how often each decision's `[bucket, move]` was played, where that adds up to enough."""
    keys, blocks = [], []
    for key, played in plays:
        total = played.sum(axis=1, keepdims=True)
        sharp = (played / np.maximum(total, enough)).astype(float) ** SHARPNESS
        block = np.rint(PARTS * sharp / (sharp.sum(axis=1, keepdims=True) + 1e-99)) * (
            total >= enough
        )
        if block.any():
            keys.append(key)
            blocks.append(block.astype(np.uint8).ravel())
    with replacing(path) as file:
        np.savez_compressed(
            file,
            keys=np.array(keys, np.int64),
            sizes=np.array([len(block) for block in blocks], np.int64),
            weights=np.concatenate([np.zeros(0, np.uint8), *blocks]),
            tree=tree,
            making=json.dumps(making),
        )


def making_of(path: Path) -> dict[str, Any]:
    """What a strategy or a checkpoint says of its training: `recipe`, `basis`, `cpu_seconds`."""
    try:
        with np.load(path) as file:
            return dict(json.loads(str(file["making"]))) if "making" in file else {}
    except (BadZipFile, EOFError, TypeError, ValueError) as error:
        raise ValueError(f"{path} is damaged: delete it") from error


def load(path: Path) -> Strategy:
    with np.load(path) as file:
        sizes = file["sizes"]
        starts = dict(zip(file["keys"].tolist(), (sizes.cumsum() - sizes).tolist(), strict=True))
        return Strategy(starts, file["weights"].tobytes(), file["tree"])
