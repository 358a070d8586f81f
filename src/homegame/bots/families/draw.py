"""Classic five-card draw, no-limit or limit."""

import random
from bisect import bisect_right
from collections import Counter
from typing import Any, ClassVar

from numpy.typing import NDArray

from homegame.bots.abstraction.cards import DrawAbstraction
from homegame.bots.families.family import HITS, Family
from homegame.bots.training.heads_up import DrawWalk, TreeWalk
from homegame.deck.evaluator import evaluate
from homegame.rules import View

STRAIGHT = evaluate("Ac2d3c4c5c")
# The share of weakest hands that a player cannot have, by how many cards he drew.
SHOWN_BY_DRAWING = (0.9, 0.45, 0.4, 0.2, 0.0, 0.0)
# A sample is as fair as a count, and this leaves about a hundredth of the variance.
DRAWS = 100

# The share of five-card hands below each of these, as dealt and after a sensible draw.
LANDMARKS = [
    (1, 0.0, 0.0),
    (evaluate("Ad2c3c4c6c"), 0.308, 0.17),
    (evaluate("2c2d3c4c5c"), 0.501, 0.3),
    (evaluate("3c3d2c2d4c"), 0.924, 0.78),
    (evaluate("2c2d2h3c4c"), 0.971, 0.9),
    (evaluate("Ac2d3c4c5c"), 0.992, 0.968),
    (evaluate("2c2d2h3c3d"), 0.998, 0.988),
    (7463, 1.0, 1.0),
]


class DrawFamily(Family):
    abstraction: ClassVar[DrawAbstraction] = DrawAbstraction()

    def rate(self, view: View) -> tuple[float, float]:
        value, drawn = evaluate(view.hole), view.street > 0 and not view.drawing
        above = bisect_right(LANDMARKS, (value, 2, 2))
        low, high = LANDMARKS[above - 1], LANDMARKS[above]
        along = (value - low[0]) / (high[0] - low[0])
        ahead = low[1 + drawn] + along * (high[1 + drawn] - low[1 + drawn])
        return ahead, 0.0 if drawn else HITS[self.abstraction.one_card_draw(view)]

    def plain_discards(self, hole: list[int]) -> list[int]:
        """Stand on a straight or better; otherwise keep what is paired, or the highest card."""
        if evaluate(hole) >= STRAIGHT:
            return []
        copies = Counter(card // 4 for card in hole)
        kept = [card for card in hole if copies[card // 4] > 1] or [max(hole)]
        return [card for card in hole if card not in kept]

    def ruled_out(self, view: View) -> float:
        if not view.street:
            return 0.0
        drawn = [view.drawn[seat] or 0 for seat in view.in_hand if seat != view.seat]
        return SHOWN_BY_DRAWING[min(drawn)]

    def all_in_shares(
        self, holes: list[list[int]], board: list[int], dead: list[int], seed: int
    ) -> list[float]:
        cards, shares = sorted(set(range(52)).difference(dead, *holes)), [0.0] * len(holes)
        needed, rng = sum(5 - len(held) for held in holes), random.Random(seed)
        for _ in range(DRAWS):
            drawn = rng.sample(cards, needed)
            scores = [
                evaluate(held + [drawn.pop() for _ in range(5 - len(held))]) for held in holes
            ]
            best = max(scores)
            for at, score in enumerate(scores):
                if score == best:
                    shares[at] += 1 / DRAWS / scores.count(best)
        return shares

    def tree_walk(self, tree: NDArray[Any]) -> TreeWalk:
        return DrawWalk(tree)
