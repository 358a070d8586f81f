"""Each player's share of the pot in any game, if all the cards are dealt and nobody folds."""

from __future__ import annotations

from homegame.deck.equity.known_hands import known_hands
from homegame.deck.equity.solving import solve
from homegame.deck.equity.spot import Spot
from homegame.deck.equity.sweep import Sweep
from homegame.deck.equity.two_cards import TwoCardSpot
from homegame.rules import catalogue
from homegame.rules.variant import Variant

TYPE_CHECKING = False  # `typing` takes longer to import than all of this package.
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from homegame.deck.equity.by_hand import OddsByHand
    from homegame.deck.equity.odds import Odds
    from homegame.deck.equity.solving import Progress
    from homegame.deck.equity.spot import Cards, Holding

_BY_NAME: dict[str, Variant] = {}


def equity(
    hands: Iterable[Holding],
    board: Cards | Iterable[Cards] = "",
    dead: Cards = "",
    *,
    game: str | Variant = "nlhe",
    exact: bool | None = None,
    stderr: float | None = None,
    trials: int | None = None,
    time_limit: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """The odds of 2 to 10 hands: exact where that is quick, and sampled otherwise.

    A hand is its cards, with "??" or None for each that is unknown, or "random". In stud they are
    the cards so far, and in a draw game those that are kept for one draw. With two hole cards it
    may be a range: "QQ+,AKs", or a dict from `parse_range`. Two boards are given as a pair.

    game        A name from `GAMES`, or any `Variant`.
    exact       True insists on counting every deal, and False on sampling.
    stderr      Sample until no share's standard error is above this.
    trials      Work no longer than it takes to sample about this many showdowns.
    time_limit  Answer in about this many seconds. With exact=True, raise TimeoutError if not.
    seed        Makes a sample repeatable, on any number of threads, unless time runs out.
    threads     How many cores to use; by default, all.
    progress    Is called on this thread with the fraction done. What it raises ends the work.
    """
    variant = _variant(game)
    spot: Spot | None = None
    if (exact or (exact is None and stderr is None)) and variant.boards == 1:
        spot = known_hands(variant.scoring, hands, board, dead)
    spot = spot or _spot(hands, board, dead, variant)
    return solve(spot, exact, stderr, trials, time_limit, seed, threads, progress)


def equity_by_hand(
    hands: Iterable[Holding],
    board: Cards = "",
    dead: Cards = "",
    *,
    player: int = 0,
    game: str | Variant = "nlhe",
    exact: bool | None = None,
    stderr: float | None = None,
    time_limit: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> OddsByHand:
    """The odds of each two-card hand in the range of `player`, against all the others.

    The arguments are those of `equity`. `stderr` is for each hand's share.
    """
    from homegame.deck.equity.by_hand import solve_by_hand

    spot = _spot(hands, board, dead, _variant(game))
    if not isinstance(spot, TwoCardSpot) or not spot.is_holdem:
        raise ValueError("the odds by hand are for hold'em, short deck and pineapple, on one board")
    if player not in range(spot.players):
        raise ValueError(f"the player is from 0 to {spot.players - 1}, not {player!r}")
    return solve_by_hand(Sweep(spot, player), exact, stderr, time_limit, seed, threads, progress)


def _spot(
    hands: Iterable[Holding], board: Cards | Iterable[Cards], dead: Cards, variant: Variant
) -> Spot:
    if isinstance(hands, str):
        raise ValueError('give a list with a hand for each player, such as ["AhKh", "QQ+"]')
    boards: list[Any] = [board] if variant.boards == 1 else _both(board)
    kind = TwoCardSpot if variant.hole_cards == 2 else Spot
    held = list(hands)
    spot = kind(variant.scoring, variant.has_draw, len(held), boards, dead)
    spot.seat(held)
    return spot


def _variant(game: str | Variant) -> Variant:
    """Making a game would take as long as counting a flop does."""
    if type(game) is str and game in _BY_NAME:
        return _BY_NAME[game]
    return game if isinstance(game, Variant) else _BY_NAME.setdefault(game, catalogue.game(game))


def _both(board: Any) -> list[Any]:
    boards = (board.split("/") if board.strip() else []) if isinstance(board, str) else list(board)
    if boards and (len(boards) != 2 or any(hasattr(one, "__index__") for one in boards)):
        raise ValueError('this game has two boards: give both, as in "Ah7d2c/Ks9s4h"')
    return boards or ["", ""]
