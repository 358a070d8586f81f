"""What tells the levels apart: how much they imagine, and how much they notice."""

from dataclasses import dataclass
from math import comb

from homegame.rules import View

TRIALS = 128
# The most hands of five cards that one decision compares, by the reckoning of `afford`.
MOST_WORK = 1_500_000


@dataclass(frozen=True)
class Skill:
    batches: int
    """The most batches of `TRIALS` deals that it imagines. A clear decision takes only one."""
    reads: bool
    """It takes account of the others' bets and draws, and of position, and bluffs."""
    looks_ahead: bool
    """It asks how it does against the hands that would call, and not against all that are in."""


EASY = Skill(1, reads=False, looks_ahead=False)
MEDIUM = Skill(2, reads=True, looks_ahead=False)
HARD = Skill(8, reads=True, looks_ahead=True)


def afford(view: View, trials: int, hands: int) -> int:
    """As many of these trials as the game's cards allow, if each plays out this many hands."""
    game = view.game
    held, shared = game.hole_cards, game.board_cards
    ways = comb(held, game.use) * comb(shared, 5 - game.use) if game.use else comb(held + shared, 5)
    draws = sum(street.draw for street in game.streets[view.street :])
    work = hands * (10 + ways) * (game.boards * len(game.rankings) + draws)
    return max(1, min(trials, MOST_WORK // work))
