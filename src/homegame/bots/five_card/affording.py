"""A bet of any size, answered from its price and the range that could afford it.

The rivals are taken together, as the best of their hands. The more of them call, the fewer hands
can afford the bet. They call as widely as still gives the worst of their calls its price.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.five_card.betting import FIRST_ROUND, Betting
from homegame.bots.five_card.grades import GRADES, Range, odds

# The shares of the time that somebody calls, to choose among.
SHARES = np.geomspace(1e-4, 1, 200)
# A bluff wins the whole pot from too few calls, and a good hand only a little from too many.
MARGIN = 1.15
# The share of the pot that a worthless hand may win by betting. By raising it may win nothing.
BLUFFS_MAY_WIN = 0.08
# However strong a player has looked, he may have this much worthless company to bluff with.
PRETENDERS = 2.0


class Afforded(NamedTuple):
    bets: Range
    calls: Range
    """How much of each grade calls."""


@cache
def equities(stage: int) -> NDArray[np.float64]:
    """`[grade, grade]`: the first one's share of a showdown."""
    beats = np.tri(GRADES) - np.eye(GRADES) / 2
    return odds().usually @ beats @ odds().usually.T if stage == FIRST_ROUND else beats


def showdown_shares(stage: int, rivals: list[Range]) -> NDArray[np.float64]:
    """Each grade's share of a showdown with them all."""
    draws = odds().usually if stage == FIRST_ROUND else np.eye(GRADES)
    made = np.array(rivals) @ draws
    shares: NDArray[np.float64] = draws @ (made.cumsum(axis=1) - made / 2).prod(axis=0)
    return shares


def best_of(ranges: list[Range]) -> Range:
    at_most = np.cumsum(ranges, axis=1, dtype=float).prod(axis=0)
    return np.asarray(np.diff(at_most, prepend=0) + 1e-12)


def rivals_of(now: Betting) -> list[int]:
    return [seat for seat in range(now.players) if now.live >> seat & 1 and seat != now.turn]


def stakes_of(now: Betting, total: int) -> tuple[int, int]:
    """What the actor risks by raising to this total, and what the cheapest call of it costs."""
    total, bets = min(total, now.price + now.room()), now.bet
    return total - bets[now.turn], max(total - max(bets[seat] for seat in rivals_of(now)), 1)


def least_calls(now: Betting, total: int, ranges: list[Range]) -> Range:
    """How much of each grade must call this raise, if it is not to pay with the worst of hands."""
    risk, call = stakes_of(now, total)
    field = best_of([ranges[seat] for seat in rivals_of(now)])[::-1]
    wins, pot = equities(now.stage)[0, ::-1], now.pot
    # What each grade takes from the bluff by calling, best first, until it has little left.
    takes = field * (pot + risk - wins * (pot + risk + call))
    left = pot * (1 - BLUFFS_MAY_WIN * (not now.raises)) - takes.cumsum() + takes
    return np.asarray(np.clip(left / np.maximum(takes, 1e-12), 0, 1)[::-1])


def afford(now: Betting, total: int, ranges: list[Range]) -> Afforded:
    """For a raise to this total by the actor."""
    risk, call = stakes_of(now, total)
    field = best_of([ranges[seat] for seat in rivals_of(now)])
    wins, pot, owed = equities(now.stage), now.pot, now.to_call()
    better = field[::-1].cumsum()[::-1] - field
    calls = np.clip(SHARES[:, None] - better, 0, field)
    called = calls @ wins.T * (pot + risk + call) - SHARES[:, None] * risk
    without_raising = np.maximum(wins @ field * (pot + owed) - owed, 0)

    held = ranges[now.turn] + 1e-9
    held[0] += PRETENDERS
    bets = held * ((1 - SHARES[:, None]) * pot + called > without_raising - 1e-9 * pot)
    bets[:, -1] = held[-1]
    worst_call = (calls == 0).sum(axis=1).clip(0, GRADES - 1)
    edge = wins - call / (pot + risk + call)
    gains = (edge[worst_call] * bets).sum(axis=1)
    widest = int((gains < 0).argmax()) if gains.min() < 0 else len(SHARES) - 1
    # Between the last share that pays and the first that does not, the worst call breaks even.
    tighter, wider = bets[max(widest - 1, 0)], bets[widest]
    pays, costs = edge[worst_call[widest]] @ tighter, -gains[widest]
    mixed = wider + (tighter - wider) * (costs / max(pays + costs, costs) if costs > 0 else 0)
    return Afforded(mixed / mixed.sum(), np.clip((MARGIN * SHARES[widest] - better) / field, 0, 1))
