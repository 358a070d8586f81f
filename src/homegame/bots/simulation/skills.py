"""What tells the levels apart: how much they imagine, and how much they notice."""

from dataclasses import dataclass
from math import comb

from homegame.deck.rankings.orders import ranking
from homegame.rules import View

TRIALS = 128
# The most hands that one decision compares, by the reckoning of `trials_allowed`.
MOST_WORK = 1_500_000


@dataclass(frozen=True)
class Skill:
    batches: int
    """The most batches of `TRIALS` deals that it imagines. A clear decision takes only one."""
    reads: bool
    """It takes account of the others' bets and draws, and of position, and bluffs."""
    looks_ahead: bool
    """It asks what a bet brings about: which hands would call it, and who would fold."""


EASY = Skill(1, reads=False, looks_ahead=False)
MEDIUM = Skill(2, reads=True, looks_ahead=False)
HARD = Skill(8, reads=True, looks_ahead=True)


def trials_allowed(view: View, trials: int, hands: int) -> int:
    """As many of these trials as the game's cards allow, if each plays out this many hands."""
    game, work = view.game, 0
    held, shared, use = game.hole_cards, game.board_cards, game.use
    for size in (ranking(name).size for name in game.rankings):
        ways = comb(held, use) * comb(shared, size - use) if use else comb(held + shared, size)
        # Five cards are looked up in a table, but the best of fewer has to be searched for.
        work += (10 + ways) * (1 if size == 5 else 4)
    draws = sum(street.draw for street in game.streets[view.street :])
    return max(1, min(trials, MOST_WORK // (hands * work * (game.boards + draws))))
