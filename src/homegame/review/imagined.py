"""Equity in the games that have no ranges, by the deals that the bots imagine."""

from collections.abc import Sequence
from math import sqrt

from homegame.bots.simulation.reading import read_rivals
from homegame.bots.simulation.showdowns import Showdowns
from homegame.rules import View

# Each batch ranks a small pool of hands anew, so the error is taken from the batches' spread.
BATCHES, TRIALS = 8, 320


def share_against(view: View, seats: Sequence[int]) -> tuple[float, float]:
    """The actor's share of a pot, and its standard error."""
    showdowns = Showdowns(view, 0)
    showdowns.suppose([rival for rival in read_rivals(view)[0] if rival.seat in seats])
    shares = [showdowns.share(TRIALS) for _ in range(BATCHES)]
    mean = sum(shares) / BATCHES
    return mean, sqrt(sum((share - mean) ** 2 for share in shares) / (BATCHES - 1) / BATCHES)
