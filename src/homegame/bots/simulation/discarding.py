"""Which cards to throw: every choice is played out, and the better ones again and again."""

import random

from homegame.bots.simulation.future import usual_discards
from homegame.bots.simulation.reading import read_rivals
from homegame.bots.simulation.showdowns import Showdowns
from homegame.bots.simulation.skills import Skill, trials_allowed
from homegame.rules import View

# Round by round: the trials for each batch of a skill, and how many choices go on.
ROUNDS = ((8, 10), (24, 3), (72, 1))
# The usual choice stands unless another is better by more than luck is likely to make it.
DOUBT = 0.3


def every_choice(view: View) -> list[int]:
    """A choice of discards has a bit for each card in the hand."""
    return [n for n in range(1 << len(view.hole)) if view.to_throw in (0, n.bit_count())]


def cards_chosen(hole: list[int], choice: int) -> list[int]:
    return [card for at, card in enumerate(hole) if choice >> at & 1]


def choose_discards(view: View, skill: Skill, rng: random.Random) -> list[int]:
    habit = usual_discards(view)
    if not skill.reads:
        return habit
    hole, rivals = view.hole, read_rivals(view)[0]
    usual = sum(1 << hole.index(card) for card in habit)
    choices = every_choice(view)
    showdowns = Showdowns(view, rng.getrandbits(64))
    showdowns.suppose(rivals)

    won, played = dict.fromkeys(choices, 0.0), 0
    for each, going_on in ROUNDS:
        trials = trials_allowed(view, each * skill.batches, 3 * (len(choices) + 4 * len(rivals)))
        for choice, share in zip(choices, showdowns.shares_after(choices, trials), strict=True):
            won[choice] += share * trials
        played += trials
        others = sorted((n for n in choices if n != usual), key=won.__getitem__, reverse=True)
        choices = [usual, *others[:going_on]]
    best = choices[-1] if won[choices[-1]] > won[usual] + DOUBT * played**0.5 else usual
    return cards_chosen(hole, best)
