"""A trained strategy for draw at any table, and its file."""

import io
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.abstraction.sizes import Menu
from homegame.bots.five_card.betting import NO_MOVE, THE_DRAW, Betting
from homegame.bots.five_card.grades import Range
from homegame.bots.five_card.past import CALLS, nearest_raise
from homegame.files import replacing

# A file is unpacked a page at a time, so that no decision waits for all of it.
PAGES = 251
# Chances are raised to this power, which sheds the noise of training, and kept in so many parts.
SHARPNESS, PARTS = 1.15, 25
# A spot is kept if it was played this much, by the trainer's weights.
ENOUGH = 2000
# A luck's first hexadecimal digit chooses a price, and the rest a depth. These spread both evenly,
# and each is followed by the same price at either depth.
LUCKS = [[(n + rest) / 16 for rest in ((7 * n % 16 + 0.5) / 16, 0.01, 0.99)] for n in range(16)]


class Blend(NamedTuple):
    moves: list[int]
    chances: Range
    """`[move, grade]`"""
    known: float
    """How much of the blend of marks was trained."""


def save(path: Path, plays: Iterable[tuple[int, NDArray[Any]]], making: dict[str, Any]) -> None:
    """Keep how often each spot's `[grade, slot]` was played."""
    pages: dict[int, list[tuple[int, NDArray[Any]]]] = defaultdict(list)
    for spot, played in plays:
        if played[0].sum() >= ENOUGH and not _is_always_solved(spot):
            sharp = (played.T / played.sum(axis=1)) ** SHARPNESS
            pages[spot % PAGES].append((spot, np.rint(PARTS * sharp / sharp.sum(axis=0))))
    arrays: dict[str, Any] = {
        str(number): np.array(rows, [("spot", "i8"), ("weights", "u1", rows[0][1].shape)])
        for number, rows in sorted(pages.items())
    }
    with replacing(path) as file:
        np.savez_compressed(file, making=json.dumps(making), **arrays)


def _is_always_solved(spot: int) -> bool:
    """At a table for two, the trainer needs the draw and what follows only to judge the opening."""
    return f"{spot:o}"[1] in "56"


class Book:
    def __init__(self, path: Path, menu: Menu) -> None:
        self.file, self.menu = np.load(io.BytesIO(path.read_bytes())), menu
        self.pages: dict[int, dict[int, NDArray[np.uint8]]] = {}

    def blend(self, now: Betting) -> Blend | None:
        """How each grade plays, blended between the nearest marks. None if none was trained."""
        found = Counter(filter(None, (self._first_trained(now, lucks) for lucks in LUCKS)))
        if not found:
            return None
        parts = []
        for spot, count in found.items():
            weights = self._page_of(spot)[spot]
            parts.append(count * (weights / weights.sum(axis=0)))
        totals = now.totals(self.menu)
        slots = [slot for slot, total in enumerate(totals) if total != NO_MOVE]
        moves, chances = [totals[slot] for slot in slots], np.sum(parts, axis=0)[slots]
        # A grade whose every move is missing here checks or calls.
        chances[moves.index(CALLS)] += 1e-9
        return Blend(moves, chances / chances.sum(axis=0), found.total() / len(LUCKS))

    def chances(self, now: Betting, move: int) -> Range | None:
        """How often each grade makes about this move."""
        if (blend := self.blend(now)) is None:
            return None
        moves, chances, _ = blend
        if move <= CALLS or now.stage == THE_DRAW:
            return chances[moves.index(move)] if move in moves else None
        if (nearest := nearest_raise(now, moves, move)) is None:
            return None
        # People have sizes of their own, so the size is only a part of the evidence.
        return np.asarray(chances[nearest] + 0.1 * chances[np.greater(moves, CALLS)].sum(axis=0))

    def _first_trained(self, now: Betting, lucks: list[float]) -> int | None:
        return next((spot for spot in map(now.spot, lucks) if spot in self._page_of(spot)), None)

    def _page_of(self, spot: int) -> dict[int, NDArray[np.uint8]]:
        """Weights by spot, as `[slot, grade]`. Those of which training knew little are left out."""
        number = spot % PAGES
        if number not in self.pages:
            rows = self.file.get(str(number))
            pairs = () if rows is None else zip(rows["spot"].tolist(), rows["weights"], strict=True)
            self.pages[number] = dict(pairs)
        return self.pages[number]
