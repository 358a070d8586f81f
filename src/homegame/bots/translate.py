"""Finding a real heads-up hand in a betting tree, which knows only a few bet sizes."""

from typing import Any

from numpy.typing import NDArray

from homegame.bots.games import carried_into
from homegame.bots.nodes import ALL_IN, CALL, DRAW, FOLD
from homegame.rules import View

# Where a hand is when the tree took a tiny raise for a call, and so has ended the round.
OWES_A_CALL = -1
# A bet this many times the largest in the tree is like nothing in it.
FAR_TOO_BIG = 2.5
# A bet up to this many times a known size is that size, rather than now and then an all-in.
NEAR = 1.3


class Tree:
    """A tree's nodes as plain lists, which are quicker to read one at a time than an array."""

    def __init__(self, nodes: NDArray[Any]) -> None:
        self.actor: list[int] = nodes["actor"].tolist()
        self.street: list[int] = nodes["street"].tolist()
        self.first_child: list[int] = nodes["first_child"].tolist()
        self.width: list[int] = nodes["width"].tolist()
        self.move: list[int] = nodes["move"].tolist()
        self.size: list[float] = nodes["size"].tolist()

    def children(self, node: int) -> range:
        return range(self.first_child[node], self.first_child[node] + self.width[node])

    def locate(self, view: View, coin: int) -> int | None:
        """The actor's node, `OWES_A_CALL`, or None if the hand has left the tree.

        `coin` settles how odd sizes are read. It must not change during a hand.
        """
        node, street, bets = 0, 0, [0, 0]
        pot = carried_into(view)
        for index, event in enumerate(view.log):
            kind, seat = event.kind, event.seat
            if seat is None:
                continue
            if event.street != street:
                street, bets = event.street, [0, 0]
            if kind == "discard":
                if self.actor[node] != seat or self.move[self.first_child[node]] != DRAW:
                    return None
                node = self.first_child[node] + min(event.amount, self.width[node] - 1)
                continue

            size = 0.0
            if kind in ("bet", "raise"):
                price = bets[1 - seat]
                size = (event.amount - price) / max(pot + price - bets[seat], 1)
                pot, bets[seat] = pot + event.amount - bets[seat], event.amount
            elif kind in ("ante", "dead"):
                pot += event.amount
                continue
            elif kind in ("fold", "return"):
                return None
            else:
                pot, bets[seat] = pot + event.amount, bets[seat] + event.amount
                if kind not in ("check", "call"):
                    continue

            if self.actor[node] == seat and self.street[node] == street:
                # A bot's own raise is off its size only by rounding, so it takes no chances there.
                chance = 0.5 if seat == view.actor else hash((coin, index)) % 1009 / 1009
                child = self._read(node, size, event.all_in, chance, view.game.limit)
                if child is None:
                    return None
                node = child
            elif size > 0.25 and not view.game.limit:
                return None

        if self.actor[node] == view.actor and self.street[node] == view.street:
            return node if view.drawing == (self.move[self.first_child[node]] == DRAW) else None
        tiny = view.game.limit or 4 * view.to_call <= view.pot
        return OWES_A_CALL if view.to_call and tiny else None

    def _read(self, node: int, size: float, all_in: bool, chance: float, limit: bool) -> int | None:
        """The child that stands for a raise of `size`, which is 0 for a check or call."""
        lower, last = self.first_child[node], self.first_child[node] + self.width[node] - 1
        lower += self.move[lower] == FOLD
        if self.move[lower] != CALL:
            return None
        if not size or limit:
            return last if size else lower
        if all_in and self.move[last] == ALL_IN and size * 1.5 > self.size[last]:
            lower = last
        while lower < last and self.size[lower + 1] <= size:
            lower += 1
        if lower == last:
            return None if size > FAR_TOO_BIG * max(self.size[last], 0.1) else last
        small, big = self.size[lower], self.size[lower + 1]
        if size <= NEAR * small and NEAR * size < big:
            return lower
        # Ganzfried and Sandholm's pseudo-harmonic mapping, which is hard to exploit.
        return lower + (chance * (big - small) * (1 + size) >= (big - size) * (1 + small))
