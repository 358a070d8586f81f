"""What a tournament's prizes do to the worth of chips."""

from functools import lru_cache
from itertools import combinations, permutations

import numpy as np

from homegame.bots.base import Prizes
from homegame.events.icm import icm
from homegame.rules import View

Bends = tuple[tuple[float, ...], ...]
"""`[seat, rival]`: to the seat, winning x chips from the rival is worth x / (1 + bend * x)."""

# A larger field is scaled down to this many players, which keeps ICM within a few milliseconds.
FIELD = 11
# What a hand of limit costs that is raised once and then bet to the end, in big bets.
PLAYED_OUT = 4


def bent(chips: float, bend: float) -> float:
    """What winning these chips is worth, or losing them if they are below 0."""
    return chips / max(1 + bend * chips, 0.05)


def premium(view: View, prizes: Prizes | None) -> float:
    """The most equity above a half that any two in the hand need to play for all it may cost."""
    if not prizes or not (bends := bends_of(stacks := tuple(view.starting_stacks), prizes)):
        return 0.0
    most = PLAYED_OUT * view.game.big_bet if view.game.limit else max(stacks)
    pairs = permutations(view.in_hand, 2)
    return max((bends[a][b] * min(stacks[a], stacks[b], most) / 2 for a, b in pairs), default=0.0)


@lru_cache(64)
def bends_of(stacks: tuple[int, ...], prizes: Prizes) -> Bends | None:
    """Fitted so that an all-in between any two has the odds that ICM gives it."""
    field, paid = _scaled_down(stacks, prizes)
    if len(paid) < 2 or len(field) < 3:
        return None
    now, bends = icm(field, paid), np.zeros((len(stacks), len(stacks)))
    for pair in combinations(range(len(stacks)), 2):
        stake, ends = min(stacks[seat] for seat in pair), {}
        for winner, loser in pair, pair[::-1]:
            moved = list(field)
            moved[winner], moved[loser] = field[winner] + stake, field[loser] - stake
            ends[winner] = icm(moved, paid)
        for seat, rival in pair, pair[::-1]:
            gain, loss = ends[seat][seat] - now[seat], now[seat] - ends[rival][seat]
            if gain + loss > 1e-9 * paid[0]:
                bends[seat, rival] = min(max((loss - gain) / (loss + gain), 0), 0.9) / stake
    return tuple(map(tuple, bends.tolist()))


def _scaled_down(stacks: tuple[int, ...], prizes: Prizes) -> tuple[list[float], list[float]]:
    """The table's stacks and a fair sample of the others, with prizes that fall off as before."""
    left = len(stacks) + len(prizes.elsewhere)
    paid = [float(prize) for prize in prizes.places[:left] if prize]
    if left <= FIELD:
        return [*stacks, *prizes.elsewhere], paid
    room = FIELD - len(stacks)
    sample = np.quantile(prizes.elsewhere, (np.arange(room) + 0.5) / room).tolist()
    running = np.cumsum([0.0, *paid])
    edges = np.interp(np.linspace(0, left, FIELD + 1), np.arange(len(running)), running)
    return [*stacks, *sample], [prize for prize in np.diff(edges).tolist() if prize > 0]
