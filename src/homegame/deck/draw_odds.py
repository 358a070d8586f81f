"""Five-card draw: the chance of ending with each kind of hand."""

from __future__ import annotations

import cython

from homegame.deck.notation import card_list, card_text
from homegame.deck.rankings.words import KINDS

if not cython.compiled:
    from collections.abc import Iterable

    from homegame.deck.evaluator import strength


def draw_odds(
    hand: str | Iterable[int], discard: str | Iterable[int], dead: str | Iterable[int] = ""
) -> dict[str, float]:
    """The exact chance of each of the ten kinds of hand, best first, after a discard.

    The new cards come from those not in the hand and not `dead`, each as likely as any other.
    """
    held, thrown = card_list(hand), card_list(discard)
    if len(held) != 5:
        raise ValueError(f"a draw hand has 5 cards, not {len(held)}")
    if strays := [card for card in thrown if card not in held]:
        raise ValueError(f"{card_text(strays)} cannot be discarded: the hand is {card_text(held)}")
    seen = card_list(held + card_list(dead))
    if 52 - len(seen) < len(thrown):
        raise ValueError(f"{len(seen) - 5} dead cards leave too few to draw {len(thrown)}")

    kept = [card for card in held if card not in thrown]
    counts = _Draws().count(kept, [card for card in range(52) if card not in seen])
    draws = sum(counts.values())
    return {kind: count / draws for kind, count in counts.items()}


class _Draws:
    if not cython.compiled:
        hand: list[int]
        pack: list[int]
        pack_count: int
        made: list[int]  # by strength

    def count(self, kept: list[int], pack: list[int]) -> dict[str, int]:
        """How many draws make each kind of hand."""
        held, self.pack_count = len(kept), len(pack)
        for at in range(held):
            self.hand[at] = kept[at]
        for at in range(self.pack_count):
            self.pack[at] = pack[at]
        with cython.nogil:
            self._draw(held, 0)
        counts = {}
        end = 7463
        for kind, weakest in KINDS.items():
            count = 0
            for at in range(weakest, end):
                count += self.made[at]
            counts[kind], end = count, weakest
        return counts

    def _draw(self, held: int, first: int) -> None:
        if held == 5:
            self.made[strength(self.hand, 5)] += 1
            return
        for at in range(first, self.pack_count):
            self.hand[held] = self.pack[at]
            self._draw(held + 1, at + 1)
