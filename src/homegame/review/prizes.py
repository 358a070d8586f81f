"""Near a tournament's prizes, chips that are lost are worth more than chips that are won."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from homegame.bots.base import Prizes
from homegame.events.icm import icm
from homegame.review.price import Price, staked
from homegame.rules import View

Stacks = tuple[int, ...]
Outcomes = list[tuple[float, Stacks]]  # each with its chance

# In a larger field ICM is slow or sampled, so it is kept for the calls that risk much of a stack.
SMALL_FIELD, MUCH = 12, 0.2


@dataclass(frozen=True, slots=True)
class Toll:
    chips: float  # how much less a gamble is worth than its chips say
    error: float
    rate: float  # the prize money that one of its chips stands for


class PrizePool:
    def __init__(self, prizes: Sequence[float], other_stacks: Sequence[int], seated: int) -> None:
        icm([1], prizes), icm([1, *other_stacks], [])  # which refuse what is no list of amounts
        self.prizes, self.others = tuple(prizes), tuple(filter(None, other_stacks))
        if list(prizes) != sorted(prizes, reverse=True):
            raise ValueError("the prizes go from first place down, so none is above the one before")
        self.left = seated + len(self.others)
        paid = sum(prize > 0 for prize in self.prizes)
        # With one prize, or two players, a chip is worth the same to everyone.
        self.are_near = paid > 1 and 2 < self.left <= max(3 * paid, paid + 9)

    @property
    def for_bots(self) -> Prizes | None:
        """They take whole numbers, and only the proportions matter."""
        if not self.are_near:
            return None
        return Prizes(
            tuple(round(1e6 * each / self.prizes[0]) for each in self.prizes), self.others
        )

    def apply_to(self, view: View, risk: int) -> bool:
        stack = view.stacks[view.actor or 0]
        return self.are_near and risk > 0 and (self.left <= SMALL_FIELD or risk >= MUCH * stack)

    def toll(self, view: View, price: Price, outcomes: Outcomes) -> Toll:
        """For the actor's gamble, held against a fold."""
        seat = view.actor or 0
        folds = [(-1 / len(price.rivals), stacks_after(view, {}, each)) for each in price.rivals]
        chips = prize = error = 0.0
        ends = []
        for chance, stacks in outcomes + folds:
            worth, doubt = worth_of(seat, stacks + self.others, self.prizes)
            chips, prize = chips + chance * stacks[seat], prize + chance * worth
            error += (chance * doubt) ** 2
            ends.append((stacks[seat], worth))
        (fewest, least), (most, best) = min(ends), max(ends)
        if most == fewest or best <= least:
            return Toll(0.0, 0.0, 0.0)
        rate = (best - least) / (most - fewest)
        return Toll(chips - prize / rate, error**0.5 / rate, rate)


@lru_cache(maxsize=4096)
def worth_of(
    seat: int, stacks: tuple[float, ...], prizes: tuple[float, ...]
) -> tuple[float, float]:
    worths = icm(stacks, prizes, seed=0)
    return worths[seat], worths.errors[seat]


def showdown(view: View, added: dict[int, int], rivals: Sequence[int], share: float) -> Outcomes:
    """The actor wins with this chance, and otherwise each rival is as likely to as another."""
    losses = [((1 - share) / len(rivals), stacks_after(view, added, each)) for each in rivals]
    return [(share, stacks_after(view, added, view.actor or 0)), *losses]


def stacks_after(view: View, added: dict[int, int], winner: int) -> Stacks:
    """If these seats add these chips. What the winner has not matched goes back."""
    stakes, stacks = staked(view), view.stacks
    dead = view.pot - sum(stakes)
    for seat, chips in added.items():
        stakes[seat] += chips
        stacks[seat] -= chips
    most = max(stakes) if stacks[winner] else stakes[winner]
    for seat, stake in enumerate(stakes):
        stacks[seat] += stake - min(stake, most)
        stacks[winner] += min(stake, most)
    stacks[winner] += dead
    return tuple(stacks)
