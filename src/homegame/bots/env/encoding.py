"""What an agent's numbers mean, and a bot that plays by them at any table of its game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.bots.env.episode import read_view, thrown_for
from homegame.bots.env.layout import Layout
from homegame.bots.env.reseating import reseated
from homegame.bots.games import check_count, check_table
from homegame.bots.moves import CALL, FOLD, check_turn
from homegame.rules import IllegalAction, Move, Variant, View

SIZES = (0.5, 1.0)
SIZE_NAMES = {0.5: "half the pot", 1.0: "the pot"}

Policy = Callable[[NDArray[np.float32], NDArray[np.int8]], Any]
"""From observations and masks, a row for each table, to an action for each."""


@dataclass(frozen=True, init=False)
class Encoding:
    """Observations and actions, exactly as `Tables` gives and takes them with these arguments.

    `stack` is in big blinds: one for all, a list with one for each seat, or a `range` from which
    each seat draws for each hand. `sizes` are raises as shares of the pot, smallest first.
    """

    game: Variant
    seats: int
    stack: int | Sequence[int]
    sizes: tuple[float, ...]
    deepest: int
    """The largest stack, which is 1 in an observation."""
    features: int
    actions: int

    def __init__(
        self,
        game: str | Variant = "nlhe",
        seats: int = 2,
        stack: int | Sequence[int] = 100,
        sizes: Sequence[float] = SIZES,
    ) -> None:
        check_count(seats, "the number of seats")
        stack, ends = _checked_stack(stack, seats)
        variants = [check_table(game, seats, blinds)[0] for blinds in ends]
        vars(self).update(game=variants[0], seats=seats, stack=stack, deepest=max(ends))
        vars(self).update(sizes=_checked_sizes(sizes))
        layout = self.layout()
        vars(self).update(features=layout.features, actions=layout.actions)

    @property
    def names(self) -> tuple[str, ...]:
        """Of the betting actions. Those that discard come after them."""
        sized = [f"raise {SIZE_NAMES.get(size, f'{size:g} of the pot')}" for size in self.sizes]
        return "fold", "check or call", "least raise", *sized, "all-in"

    def observe(self, view: View) -> NDArray[np.float32]:
        """What the view's seat sees, whether or not it is to act."""
        layout = self._layout_at(view)
        return reseated(read_view(layout, view)[0], layout, view, self.seats)

    def mask(self, view: View) -> NDArray[np.int8]:
        """1 for each action that the view's seat may take now."""
        mask: NDArray[np.int8] = read_view(self._layout_at(view), view)[1]
        return mask if view.seat == view.actor else np.zeros_like(mask)

    def move(self, view: View, action: int) -> Move:
        """The move that an action stands for. Raises `IllegalAction` if it is not on offer."""
        check_turn(view)
        check_count(action, "an action")
        _, mask, totals = read_view(self._layout_at(view), view)
        if not (0 <= action < len(mask) and mask[action]):
            offered = np.flatnonzero(mask).tolist()
            raise IllegalAction(f"action {action} is not legal: the mask allows {offered}")
        if action >= len(totals):
            return Move("discard", cards=thrown_for(view.hole, action - len(totals)))
        return (FOLD, CALL)[action] if action < 2 else Move("raise", totals[action])

    def layout(self) -> Layout:
        return Layout(self.game, self.seats, self.deepest, self.sizes)

    def shortest_stacks(self) -> list[int]:
        if isinstance(self.stack, range):
            return [min(self.stack)] * self.seats
        return list(self.stack) if isinstance(self.stack, tuple) else [self.deepest] * self.seats

    def _layout_at(self, view: View) -> Layout:
        """For the view's stakes, house rules and number of players."""
        ours, theirs = _shape(self.game), _shape(view.game)
        if differences := [part for part in ours if ours[part] != theirs[part]]:
            raise ValueError(
                f"an encoding for {self.game.title} cannot read this hand of {view.game.title}, "
                f"which differs in its {' and '.join(differences)}"
            )
        return Layout(view.game, view.players, self.deepest, self.sizes)


@dataclass(frozen=True)
class PolicyBot:
    """A bot that asks `policy(observations, masks)` for each move, with one row in each."""

    policy: Policy
    encoding: Encoding

    def __post_init__(self) -> None:
        if not callable(self.policy) or not isinstance(self.encoding, Encoding):
            raise ValueError(
                "give a function and then an Encoding, as in PolicyBot(policy, tables.encoding)"
            )

    def act(self, view: View) -> Move:
        check_turn(view)
        if view.phase == "running":
            return Move("run", 1)  # as in training
        encoding = self.encoding
        answer = np.asarray(self.policy(encoding.observe(view)[None], encoding.mask(view)[None]))
        if answer.size != 1 or answer.dtype.kind not in "iu":
            raise ValueError(f"a policy gives one whole number for each row, not {answer!r}")
        return encoding.move(view, answer.item())


def _checked_stack(stack: Any, seats: int) -> tuple[int | Sequence[int], list[int]]:
    """The stack as it is kept, and the sizes in it that must be within the limits."""
    if isinstance(stack, range):
        if not stack:
            raise ValueError(f"there is no stack in {stack}")
        return stack, [stack[0], stack[-1]]
    if np.ndim(stack) == 0:
        return stack, [stack]
    if len(stack) != seats:
        raise ValueError(
            f"give a stack for each of the {seats} seats, or a range() to draw them from"
        )
    return tuple(stack), list(stack)


def _checked_sizes(sizes: Any) -> tuple[float, ...]:
    are_numbers = np.ndim(sizes) == 1 and all(isinstance(size, Real) for size in sizes)
    if not are_numbers or not all(low < high for low, high in pairwise([0, *sizes, inf])):
        raise ValueError(f"sizes are shares of the pot above 0, smallest first, not {sizes!r}")
    return tuple(map(float, sizes))


def _shape(game: Variant) -> dict[str, object]:
    return {
        "betting": game.betting,
        "cards": (game.streets, game.pack),
        "number of boards": game.boards,
        "ranking of hands": (game.rankings, game.use),
        "bring-in": game.bring_in > 0,
    }
