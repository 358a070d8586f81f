"""The games that `hard` is trained for. Any other is played by simulation."""

from homegame.bots.families.draw import DrawFamily
from homegame.bots.families.family import BIG_BLIND, Family
from homegame.bots.families.holdem import HoldemFamily
from homegame.rules import Draw, Holdem, Variant

__all__ = ["BIG_BLIND", "FAMILIES", "Family", "family_of"]

FAMILIES: dict[str, Family] = {
    family.name: family
    for family in (
        HoldemFamily("nlhe", Holdem((BIG_BLIND // 2, BIG_BLIND))),
        HoldemFamily("lhe", Holdem((BIG_BLIND // 2, BIG_BLIND), "limit")),
        DrawFamily("draw", Draw(BIG_BLIND)),
        DrawFamily("limit-draw", Draw(BIG_BLIND, "limit")),
    )
}

# Comparing games takes longer than a decision, and the next question is mostly about the same one.
_latest: tuple[Variant | None, Family | None] = None, None


def family_of(game: Variant) -> Family | None:
    """The family whose game differs from this one only in stakes and house rules."""
    global _latest
    known, found = _latest
    if game is not known:
        shape = _shape(game)
        found = next((each for each in FAMILIES.values() if _shape(each.game) == shape), None)
        _latest = game, found
    return found


def _shape(game: Variant) -> tuple[object, ...]:
    return game.betting, game.rankings, game.use, game.pack, game.boards, game.opens, game.streets
