"""The answer to an equity question."""

from __future__ import annotations


class Odds:
    """The answer of `equity`. Each list has a fraction for each player, in the order given."""

    __slots__ = ("deals", "exact", "high", "low", "scoop", "shares", "stderr", "ties", "wins")

    def __init__(
        self,
        shares: list[float],
        wins: list[float],
        ties: list[float],
        exact: bool,
        stderr: float,
        deals: int,
        high: list[float],
        low: list[float],
        scoop: list[float],
    ) -> None:
        self.shares = shares
        """How much of the pot he gets on average. They add up to 1."""
        self.wins = wins
        """How often he wins it all."""
        self.ties = ties
        """How often he gets only a part of it."""
        self.exact = exact
        self.stderr = stderr
        """The largest standard error of any share, or 0 if they are exact."""
        self.deals = deals
        """How many showdowns were counted or sampled. In a count, each counts by its weight."""
        self.high = high
        """The part of his share that a high hand wins, with the whole pot when there is no low."""
        self.low = low
        """The part that a low hand wins. With `high`, it adds up to his share."""
        self.scoop = scoop
        """How often he wins every half on every board: `wins`, as split-pot players call it."""

    def as_dict(self) -> dict[str, object]:
        names = ("shares", "wins", "ties", "exact", "stderr", "deals", "high", "low", "scoop")
        return {name: getattr(self, name) for name in names}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Odds) and self.as_dict() == other.as_dict()

    def __repr__(self) -> str:
        return f"Odds({', '.join(f'{name}={value}' for name, value in self.as_dict().items())})"
