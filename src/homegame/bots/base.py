"""What a bot is."""

from typing import NamedTuple, Protocol, runtime_checkable

from homegame.rules import Move, View

AtStake = tuple[tuple[int, ...], tuple[int, ...]] | None
"""`Prizes` as an event gives them, or None in a cash game."""


@runtime_checkable
class Bot(Protocol):
    """Any class with this one method is a bot; it need not inherit from this one."""

    def act(self, view: View) -> Move:
        """Choose a move for `view.seat`, whose turn it is."""


class Prizes(NamedTuple):
    """What a tournament is being played for."""

    places: tuple[int, ...]
    """The prize for each place, from the first."""
    elsewhere: tuple[int, ...] = ()
    """The chips of each player who is still in, but not in this hand."""


def tell_of_prizes(bot: Bot, at_stake: AtStake) -> None:
    """Before a turn, for a bot that has the method `play_for(prizes)`."""
    if play_for := getattr(bot, "play_for", None):
        play_for(Prizes(*at_stake) if at_stake else None)
