"""A question for the solver, checked, with its tree grown and its size known."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from homegame.deck.notation import card_list, card_text
from homegame.rules import MAX_CHIPS, Holdem, Variant, catalogue
from homegame.solver.footprint import TooLarge, bytes_needed, check_room, numbers_kept
from homegame.solver.layout import Layout
from homegame.solver.lines import Line, Place, steps_of
from homegame.solver.locks import Locks, lay_out_locks, read_locks
from homegame.solver.runouts import Runouts
from homegame.solver.sizes import Sizes, read_sizes
from homegame.solver.tree import Betting, Overgrown, Tree
from homegame.solver.typed import moves_in
from homegame.solver.weights import AnyRange, Pattern, pattern_of, range_of

if TYPE_CHECKING:
    from homegame.solver.solution import Solution
    from homegame.solver.solving import Progress

BETS, RAISES, TARGET = (0.5, 1), (3,), 0.003
ANY_BET = Holdem(min_bet=1)
GROWN_AT_ONCE = 20_000  # points; a larger tree is first sized up from a sample
MOST_POINTS = 1_000_000
# To balance a larger bet, chances would have to be finer than 16 bits can hold.
MOST_POTS_BET = 1000


class Spot:
    """Takes the arguments of `solve` that say what is to be solved."""

    def __init__(
        self,
        ranges: Iterable[AnyRange],
        board: str | Iterable[int | str],
        pot: int,
        stack: int,
        bets: Sizes = BETS,
        raises: Sizes = RAISES,
        *,
        game: str | Variant = "nlhe",
        played: Line = (),
        locks: Locks | None = None,
    ) -> None:
        self.board = read_board(board)
        self.pot, self.stack = _chips(pot, "the pot"), _chips(stack, "the stack")
        self.game = _holdem(game)
        self.bets = read_sizes(bets, "bet", len(self.board))
        self.raises = read_sizes(raises, "raise", len(self.board))
        self.patterns = _read_ranges(ranges, self.board)
        betting = Betting(self.game, len(self.board), self.pot, self.stack, self.bets, self.raises)
        self.played = betting.checked(_moves(played))
        self.tree = self._grow(betting)
        if self.tree.largest_bet > MOST_POTS_BET:
            raise ValueError(
                f"a bet is at most {MOST_POTS_BET:,} times the pot, and this tree has one of "
                f"{self.tree.largest_bet:,.1f}: take a shorter stack, or leave out the all-in"
            )
        self.start = Place(self.tree.root.points[0], tuple(self.board))
        self.locks = read_locks(locks or {}, self.start, self.patterns)
        locked = [pattern for lock in self.locks for pattern in lock.patterns()]
        self.runouts = Runouts(self.board, self.patterns + locked)
        if sum(count.points for count in self.tree.counts) > MOST_POINTS:
            raise TooLarge(self.size, None)

    @property
    def ranges(self) -> list[dict[tuple[int, int], float]]:
        """Without the hands that the board blocks."""
        return [range_of(pattern) for pattern in self.patterns]

    @property
    def size(self) -> int:
        """The bytes that it takes to solve."""
        return bytes_needed(self.tree.counts, self.runouts, 1, self.tree.is_deep)

    @property
    def work(self) -> int:
        """Hands times moves, over the whole tree. An iteration's time grows with it."""
        return numbers_kept(self.tree.counts, self.runouts)[0]

    @cached_property
    def layout(self) -> Layout:
        layout = Layout(self.tree, self.runouts)
        if self.locks:
            lay_out_locks(self.locks, layout)
        return layout

    def solve(
        self,
        target: float = TARGET,
        threads: int | None = None,
        *,
        time_limit: float | None = None,
        memory: float | None = None,
        progress: Callable[[Progress], object] | None = None,
    ) -> Solution:
        from homegame.solver.solving import run

        return run(self, target, threads, time_limit, memory, progress)

    def arguments(self) -> dict[str, Any]:
        """`Spot(**spot.arguments())` is the same spot."""
        locks = {
            lock.place.line: {
                lock.place.labels[move]: range_of(chances) for move, chances in lock.chances.items()
            }
            for lock in self.locks
        }
        plain = "ranges", "board", "pot", "stack", "bets", "raises", "game", "played"
        return {name: getattr(self, name) for name in plain} | {"locks": locks}

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.arguments(),)

    def __repr__(self) -> str:
        return f"<Spot {card_text(self.board)}, pot {self.pot}, stack {self.stack}>"

    def _grow(self, betting: Betting) -> Tree:
        try:
            return Tree(betting, self.played, GROWN_AT_ONCE)
        except Overgrown:
            counts = betting.estimate()
        size = bytes_needed(counts, Runouts(self.board, self.patterns), 1)
        check_room(size, None, is_exact=False)
        try:
            if sum(count.points for count in counts) <= MOST_POINTS:
                return Tree(betting, self.played, MOST_POINTS)
        except Overgrown:
            pass
        raise TooLarge(size, None, is_exact=False)


def _rebuild(arguments: dict[str, Any]) -> Spot:
    return Spot(**arguments)


def read_board(board: str | Iterable[int | str]) -> list[int]:
    cards = card_list(board)
    if not 3 <= len(cards) <= 5:
        raise ValueError(f"a board has 3 to 5 cards, not {len(cards)}")
    return cards


def _moves(played: Line) -> list[Any]:
    steps = [moves_in(step) if isinstance(step, str) else [step] for step in steps_of(played)]
    return [move for moves in steps for move in moves]


def _chips(amount: Any, what: str) -> int:
    if isinstance(amount, bool) or not hasattr(amount, "__index__") or not 1 <= amount <= MAX_CHIPS:
        raise ValueError(
            f"{what} is a whole number of chips from 1 to {MAX_CHIPS:,}, not {amount!r:.40}"
        )
    return int(amount)


def is_holdem(game: Variant) -> bool:
    """With a full pack and one board, however it is bet."""
    parts = "streets", "rankings", "use", "pack", "boards"
    return all(getattr(game, part) == getattr(ANY_BET, part) for part in parts)


def _holdem(game: str | Variant) -> Variant:
    if game == "nlhe":
        return ANY_BET
    chosen = game if isinstance(game, Variant) else catalogue.game(game)
    if not is_holdem(chosen):
        raise ValueError("the solver is for Texas hold'em with a full pack and one board")
    return chosen


def _read_ranges(ranges: Iterable[AnyRange], board: list[int]) -> list[Pattern]:
    given = [] if isinstance(ranges, str | Mapping) else list(ranges)
    if len(given) != 2:
        raise ValueError('give a list of two ranges, such as ["QQ+,AK", "22+,AJs+"]')
    patterns = [pattern_of(each, board) for each in given]
    for which, pattern in zip(("first", "second"), patterns, strict=True):
        if not np.count_nonzero(pattern):
            raise ValueError(f"the {which} range holds no hand that the board leaves")
    return patterns
