"""An observation of one number of players, laid out for a policy that knows another."""

import numpy as np
from numpy.typing import NDArray

from homegame.bots.env.layout import Layout
from homegame.rules import View

CARDS, POSITION, STACK = 52, 3, 1


def reseated(
    seen: NDArray[np.float32], layout: Layout, view: View, seats: int
) -> NDArray[np.float32]:
    if seats == view.players:
        return seen
    assert view.seat is not None
    places = _with_folders(view, seats) if seats > view.players else _those_who_matter(view, seats)
    own = places.index(view.seat)
    # The last row of a part is for a seat that nobody has.
    rows = [-1 if at is None else (at - view.seat) % view.players for at in places]
    rows = rows[own:] + rows[:own]

    def by_seat(start: int, end: int, absent: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.vstack([seen[start:end].reshape(view.players, -1), absent])[rows].ravel()

    folded = np.zeros(layout.per_seat, np.float32)
    folded[STACK] = 1
    middle = seen[layout.street : layout.first_seat].copy()
    middle[layout.turn - layout.street + POSITION] = own / (seats - 1)
    no_cards = np.zeros(CARDS * layout.shows_cards, np.float32)
    return np.concatenate(
        [
            seen[: layout.up_cards],
            by_seat(layout.up_cards, layout.street, no_cards),
            middle,
            by_seat(layout.first_seat, layout.forced, folded),
            seen[layout.forced :],
        ]
    )


def _with_folders(view: View, seats: int) -> list[int | None]:
    """A short table is a full one at which the first to speak have folded."""
    first = min(2, view.players - 1) if view.game.blinds[1] else 0
    return [*range(first), *[None] * (seats - view.players), *range(first, view.players)]


def _those_who_matter(view: View, seats: int) -> list[int | None]:
    """Its own seat; then those still in; then those who have put in most; then the latest."""
    live, payoffs = view.in_hand, view.payoffs
    ranked = sorted(
        range(view.players), key=lambda at: (at == view.seat, at in live, -payoffs[at], at)
    )
    return [*sorted(ranked[-seats:])]
