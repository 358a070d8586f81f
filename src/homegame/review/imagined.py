"""Equity in the games that have no ranges, by the deals that the bots imagine."""

from collections.abc import Sequence
from math import sqrt

from homegame.bots.simulation.reading import Rival, read_rivals
from homegame.bots.simulation.showdowns import Showdowns
from homegame.review.results import AssumedRange
from homegame.rules import View
from homegame.table.text import counted

# Each batch ranks a small pool of hands anew, so the error is taken from the batches' spread.
BATCHES, TRIALS = 8, 320
DRAW_TRIALS = 1000


def share_against(view: View, seats: Sequence[int]) -> tuple[float, float]:
    """The actor's share of a pot, and its standard error."""
    showdowns = Showdowns(view, 0)
    showdowns.suppose([rival for rival in read_rivals(view)[0] if rival.seat in seats])
    shares = [showdowns.share(TRIALS) for _ in range(BATCHES)]
    mean = sum(shares) / BATCHES
    return mean, sqrt(sum((share - mean) ** 2 for share in shares) / (BATCHES - 1) / BATCHES)


def shares_after(view: View, choices: Sequence[int]) -> list[float]:
    """The actor's share after each choice of discards, which has a bit for each of his cards."""
    showdowns = Showdowns(view, 0)
    showdowns.suppose(read_rivals(view)[0])
    return showdowns.shares_after(list(choices), DRAW_TRIALS)


def assumed(view: View, names: Sequence[str], seats: Sequence[int]) -> list[AssumedRange]:
    rivals = sorted(read_rivals(view)[0], key=lambda rival: rival.seat)
    return [
        AssumedRange(rival.seat, names[rival.seat], view.street, words_for(rival, view))
        for rival in rivals
        if rival.seat in seats
    ]


def words_for(rival: Rival, view: View) -> str:
    hands = "Any hand" if rival.top > 0.95 else f"Mostly the best {rival.top:.0%} of hands"
    if rival.drew is not None:
        draw = f"draw {counted(rival.drew, 'card')}" if rival.drew else "stand pat"
        return f"{hands} that would {draw}"
    return f"{hands} with those cards showing" if view.shown[rival.seat] else hands
