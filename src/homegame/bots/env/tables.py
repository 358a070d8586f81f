# cython: initializedcheck=False
"""Thousands of tables, stepped together on NumPy arrays."""

from __future__ import annotations

from collections import namedtuple

import cython
import numpy as np

from homegame.bots.games import check_count
from homegame.rules import IllegalAction

if not cython.compiled:
    from typing import Any

    from homegame.bots.env.episode import Episode
    from homegame.bots.env.layout import Layout
    from homegame.rules.hand import Hand
    from homegame.rules.state import OVER
    from homegame.rules.variant import Variant

MAX_TABLES = 1_000_000

Step = namedtuple("Step", ["observations", "masks", "actors", "rewards", "done"])
Step.__doc__ = """New arrays, with a row for each table.

`observations` (float32) and `masks` (int8, 1 for a legal action) are for the seat in `actors`.
Where a hand is `done`, `rewards` has each seat's big blinds, and the rest describe the next hand.
"""


class Tables:
    """`count` tables, each of which deals again from full stacks as soon as a hand ends."""

    def __init__(
        self,
        game: str | Variant = "nlhe",
        count: int = 1024,
        seats: int = 2,
        stack: int = 100,
        seed: int | None = None,
    ) -> None:
        check_count(count, "the number of tables")
        if not 1 <= count <= MAX_TABLES:
            raise ValueError(f"there can be 1 to {MAX_TABLES:,} tables, not {count}")
        layout = Layout(game, seats, stack)
        self.episodes = [Episode(layout) for _ in range(count)]
        self.seats, self.actions, self.features = seats, layout.actions, layout.features
        self.rng = np.random.default_rng(seed)
        self.reset()

    def reset(self, seed: int | None = None) -> Step:
        """Deal a new hand at every table."""
        if seed is not None:
            self.rng = np.random.default_rng(seed)
        self.next_seed = self.rng.integers(2**62)
        for table in range(len(self.episodes)):
            self.deal(self.episode(table))
        return self.advance(None, False)

    def step(self, actions: Any, *, deal_again: bool = True) -> Step:
        """Play one action at each table. If any is illegal, none is played.

        Without `deal_again` a finished table has the actor -1, and waits for `reset`.
        """
        given = np.asarray(actions)
        if given.shape != (len(self.episodes),) or given.dtype.kind not in "iu":
            raise ValueError(f"give one whole number for each of the {len(self.episodes)} tables")
        chosen = given.astype(np.longlong)
        self.check(chosen)
        return self.advance(chosen, deal_again)

    def observe(self, table: int, seat: int) -> Any:
        """The observation of any seat, whether or not it is to act."""
        check_count(table, "a table")
        check_count(seat, "a seat")
        if not (0 <= table < len(self.episodes) and 0 <= seat < self.seats):
            raise ValueError(f"there is no seat {seat} at table {table}")
        observation = np.zeros(self.features, np.float32)
        self.write(self.episode(table), seat, observation)
        return observation

    def hand(self, table: int) -> Hand:
        """A copy of a table's hand. Its `view` lets an ordinary bot choose for a seat."""
        check_count(table, "a table")
        if not 0 <= table < len(self.episodes):
            raise ValueError(f"there is no table {table}")
        return self.episode(table).hand.copy()

    def episode(self, table: int) -> Episode:
        return self.episodes[table]

    def deal(self, episode: Episode) -> None:
        self.next_seed += 1
        episode.deal(self.next_seed)

    def write(self, episode: Episode, seat: int, out: Any) -> None:
        episode.describe(seat, cython.address(out[0]))

    def check(self, chosen: Any) -> None:
        for table in range(len(self.episodes)):
            if not self.episode(table).allows(chosen[table]):
                raise IllegalAction(f"action {chosen[table]} is not legal at table {table}")

    def advance(self, chosen: Any, deal_again: bool) -> Step:
        count = len(self.episodes)
        step = Step(
            np.empty((count, self.features), np.float32),
            np.empty((count, self.actions), np.int8),
            np.empty(count, np.intc),
            np.zeros((count, self.seats), np.float32),
            np.zeros(count, bool),
        )
        observations, masks, actors, rewards = step[:4]
        done = step.done.view(np.int8)
        for table in range(count):
            episode = self.episode(table)
            if chosen is not None:
                episode.apply(chosen[table])
            if episode.hand.stage == OVER:
                done[table] = True
                for seat in range(self.seats):
                    rewards[table, seat] = episode.reward(seat)
                if deal_again:
                    self.deal(episode)
            actors[table] = episode.hand.turn
            episode.mask(cython.address(masks[table, 0]))
            episode.describe(max(actors[table], 0), cython.address(observations[table, 0]))
        return step
