"""Decisions that the caller has made for a player, wholly or in part."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from homegame.deck.notation import card_text
from homegame.solver.layout import LOCK, Layout
from homegame.solver.lines import Place
from homegame.solver.weights import (
    EVERY_HAND,
    AnyRange,
    Pattern,
    checked_chance,
    pattern_of,
)

MOST_LOCKS = 200
LEEWAY = 1e-3  # chances that people have rounded need not add up exactly

Play = Mapping[Any, AnyRange | float]  # by `Step`
Locks = Mapping[Any, Play]  # by `Line`


@dataclass(frozen=True)
class Lock:
    place: Place
    chances: dict[int, Pattern]  # by the move's place at its point

    def patterns(self) -> list[Pattern]:
        """What a swap of suits must leave alone. The cards dealt stand on the diagonal."""
        cards = np.zeros((52, 52), np.float32)
        for order, card in enumerate(self.place.dealt, 1):
            cards[card, card] = order
        return [cards, *self.chances.values()]


def read_locks(given: Locks, root: Place, ranges: list[Pattern]) -> list[Lock]:
    """A later lock replaces an earlier one at the same place."""
    if not isinstance(given, Mapping) or not all(
        isinstance(play, Mapping) for play in given.values()
    ):
        raise ValueError('locks are by line and then by move, as in {"check": {"bet 60": "QQ+"}}')
    if len(given) > MOST_LOCKS:
        raise ValueError(f"a spot has at most {MOST_LOCKS} locks, not {len(given):,}")
    locks = [_read_lock(root.at(line), play, ranges) for line, play in given.items() if play]
    return list({lock.place.line: lock for lock in locks}.values())


def _read_lock(place: Place, play: Play, ranges: list[Pattern]) -> Lock:
    chances = {
        place.index_of(move): pattern_of(hands, [])
        if isinstance(hands, str | Mapping)
        else checked_chance(hands) * EVERY_HAND
        for move, hands in play.items()
    }
    is_held = ranges[place.point.actor] > 0
    is_held[place.dealt, :] = is_held[:, place.dealt] = False
    total = np.sum(list(chances.values()), axis=0) * is_held
    is_whole = len(chances) == len(place.point.moves)
    is_wrong = (total > 1 + LEEWAY) | (is_whole & is_held & (total < 1 - LEEWAY))
    if is_wrong.any():
        high, low = np.argwhere(is_wrong)[-1].tolist()
        rule = "to 1, since every move is named" if is_whole else "to at most 1"
        raise ValueError(
            f"a lock's chances for {card_text([high, low])} add up to {total[high, low]:.3g}: "
            f"they must come {rule}"
        )
    scale = is_held / np.maximum(total, 1 - LEEWAY if is_whole else 1)
    return Lock(place, {move: (each * scale).astype(np.float32) for move, each in chances.items()})


def lay_out_locks(locks: list[Lock], layout: Layout) -> None:
    """A lock has a row of what is left for the free moves, and then one for each locked move."""
    layout.locks = np.zeros(len(locks), LOCK)
    layout.locked = np.zeros(
        (sum(1 + len(lock.chances) for lock in locks), layout.stride), np.float32
    )
    first = 0
    for record, lock in zip(layout.locks, locks, strict=True):
        board, point, _ = layout.locate(lock.place)
        free = [move for move in range(len(lock.place.point.moves)) if move not in lock.chances]
        record["place"] = board, point, len(free), first
        record["order"][: len(lock.place.point.moves)] = free + list(lock.chances)
        slots = layout.slots(board, lock.place.point.actor)
        is_held = (slots >= 0) & (EVERY_HAND > 0)
        rows = layout.locked[first : first + 1 + len(lock.chances)]
        for row, chances in zip(rows[1:], lock.chances.values(), strict=True):
            row[slots[is_held]] = chances[is_held]
        rows[0] = np.maximum(1 - rows[1:].sum(axis=0), 0)
        first += len(rows)
