"""The strategies to train: the game that each is for, its bet sizes, and for how long."""

from dataclasses import dataclass

from homegame.bots.abstraction.sizes import Menu
from homegame.bots.families import FAMILIES, Family, family_of
from homegame.bots.families.draw import DrawFamily
from homegame.rules import Variant


@dataclass(frozen=True)
class Plan:
    game: Variant
    menu: Menu
    million_walks: float
    depth: int | None = None
    """The stacks of a heads-up tree, in least bets. Without one, the plan is for any table."""

    @property
    def family(self) -> Family:
        family = family_of(self.game)
        if family is None:
            raise ValueError(no_abstraction(self.game))
        return family

    @property
    def is_book(self) -> bool:
        """Draw for any table has a trainer and a file of its own, in `five_card`."""
        return self.depth is None and isinstance(self.family, DrawFamily)

    @property
    def name(self) -> str:
        return f"{self.family.name}-{self.depth or 'ring'}"


def no_abstraction(game: Variant) -> str:
    return (
        f"{game.title} has no abstraction to train on, and `hard` plays it by simulation: "
        f"the trained games are {', '.join(FAMILIES)}"
    )


TRAINED_GAMES = {name: family.game for name, family in FAMILIES.items()}
ONE_BET = [1.0]
# In limit the big blind is the first of four bets.
LIMIT_HOLDEM = Menu([[ONE_BET] * 3, *[[ONE_BET] * 4] * 3])
LIMIT_DRAW = Menu([[ONE_BET] * 4] * 2)
HEADS_UP_HOLDEM = Menu(
    [
        [[0.5, 1.0], [1.2], [0.7]],
        [[0.33, 0.8], [0.8]],
        [[0.5, 1.1], [0.8]],
        [[0.4, 0.85, 1.8], [0.9]],
    ]
)
HEADS_UP_DRAW = Menu([[[0.5, 1.2], [0.9], [0.8]], [[0.33, 0.8, 1.8], [0.5, 1.2]]])
RING_HOLDEM = Menu([[[0.65], [0.9], [0.6]], *[[[0.4, 0.9], [0.8]]] * 3], shoves=[9, 4, 4, 4])
# These are the prices that `five_card.betting` tells apart.
RING_DRAW = Menu([[[0.2, 0.55, 1.1], [0.2, 0.55, 1.1], [0.55]]] * 2, shoves=[7, 7])

PLANS = {
    plan.name: plan
    for plan in [
        Plan(TRAINED_GAMES["nlhe"], HEADS_UP_HOLDEM, 4, depth=7),
        Plan(TRAINED_GAMES["nlhe"], HEADS_UP_HOLDEM, 6, depth=14),
        Plan(TRAINED_GAMES["nlhe"], HEADS_UP_HOLDEM, 8, depth=25),
        Plan(TRAINED_GAMES["nlhe"], HEADS_UP_HOLDEM, 12, depth=50),
        Plan(TRAINED_GAMES["nlhe"], HEADS_UP_HOLDEM, 26, depth=100),
        Plan(TRAINED_GAMES["nlhe"], HEADS_UP_HOLDEM, 15, depth=200),
        Plan(TRAINED_GAMES["nlhe"], RING_HOLDEM, 20),
        Plan(TRAINED_GAMES["lhe"], LIMIT_HOLDEM, 12, depth=100),
        Plan(TRAINED_GAMES["lhe"], LIMIT_HOLDEM, 6),
        Plan(TRAINED_GAMES["draw"], HEADS_UP_DRAW, 4, depth=10),
        Plan(TRAINED_GAMES["draw"], HEADS_UP_DRAW, 6, depth=30),
        Plan(TRAINED_GAMES["draw"], HEADS_UP_DRAW, 12, depth=100),
        Plan(TRAINED_GAMES["draw"], RING_DRAW, 5),
        Plan(TRAINED_GAMES["limit-draw"], LIMIT_DRAW, 6, depth=100),
        Plan(TRAINED_GAMES["limit-draw"], LIMIT_DRAW, 1.2),
    ]
}
