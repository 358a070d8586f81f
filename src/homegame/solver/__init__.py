"""Heads-up hold'em from the flop, turn or river, solved with every hand told apart."""

from collections.abc import Callable, Iterable

from homegame.rules import Variant
from homegame.solver.footprint import TooLarge
from homegame.solver.lines import Line
from homegame.solver.locks import Locks
from homegame.solver.node import Node
from homegame.solver.saving import load
from homegame.solver.sizes import Sizes
from homegame.solver.solution import Solution
from homegame.solver.solving import Progress
from homegame.solver.spot import BETS, RAISES, TARGET, Spot
from homegame.solver.weights import AnyRange

__all__ = ["Node", "Progress", "Solution", "Spot", "TooLarge", "load", "solve"]


def solve(
    ranges: Iterable[AnyRange],
    board: str | Iterable[int | str],
    pot: int,
    stack: int,
    bets: Sizes = BETS,
    raises: Sizes = RAISES,
    target: float = TARGET,
    threads: int | None = None,
    *,
    game: str | Variant = "nlhe",
    played: Line = (),
    locks: Locks | None = None,
    time_limit: float | None = None,
    memory: float | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> Solution:
    """Solve two ranges, of which the first acts first. Ctrl-C gives the best answer so far.

    stack       What each player has behind.
    bets        Fractions of the pot, or "all-in": a list, a dict by street, or a pair by player.
    raises      Multiples of the bet faced, in the same forms.
    target      Stop when exploitability is at most this fraction of the pot.
    threads     How many cores to use; by default, all. The answer does not depend on it.
    game        A hold'em game, for its betting and its least bet. In "nlhe" that is one chip.
    played      A line from the root, whose sizes are added to the tree.
    locks       By line and by move, the range or the chance with which that move is made.
    time_limit  Answer in about this many seconds.
    memory      Raise `TooLarge` rather than take more bytes; by default, what is free.
    progress    Is called on this thread after each iteration.
    """
    spot = Spot(ranges, board, pot, stack, bets, raises, game=game, played=played, locks=locks)
    return spot.solve(target, threads, time_limit=time_limit, memory=memory, progress=progress)
