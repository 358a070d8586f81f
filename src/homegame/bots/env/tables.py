# cython: initializedcheck=False
"""Thousands of tables, stepped together on NumPy arrays."""

from __future__ import annotations

import random
from collections import namedtuple

import cython
import numpy as np

from homegame.bots.env.encoding import SIZES, Encoding
from homegame.bots.env.opponents import Opponents
from homegame.bots.games import check_count
from homegame.rules import IllegalAction

if not cython.compiled:
    from collections.abc import Sequence
    from typing import Any

    from homegame.bots.env.episode import Episode
    from homegame.bots.env.layout import CALL
    from homegame.bots.roster import AnyBot
    from homegame.rules.hand import Hand
    from homegame.rules.state import OVER
    from homegame.rules.variant import Variant

MAX_TABLES = 1_000_000

Step = namedtuple("Step", ["observations", "masks", "actors", "rewards", "done"], module=__name__)
Step.__doc__ = """New arrays, with a row for each table.

`observations` (float32) and `masks` (int8, 1 for a legal action) are for the seat in `actors`.
Where a hand is `done`, `rewards` has each seat's big blinds, and the rest describe the next hand.
"""


def check_stacks(game: Variant, stacks: list[int], unit: int) -> None:
    hand = Hand(game, stacks, 0)
    if hand.phase != "betting" and (not hand.drawing or hand.all_in):
        stack = min(stacks) // unit
        raise ValueError(f"a stack of {stack} leaves nothing to bet after the forced bets")


class Tables:
    """`count` tables, each of which deals again from full stacks as soon as a hand ends.

    `stack` and `sizes` are as for an `Encoding`. `opponents` play their own turns, from seats that
    are drawn for each hand: one bot fills all seats but one, and a list takes a seat for each.
    """

    def __init__(
        self,
        game: str | Variant = "nlhe",
        count: int = 1024,
        seats: int = 2,
        stack: int | Sequence[int] = 100,
        seed: int | None = None,
        *,
        sizes: Sequence[float] = SIZES,
        opponents: AnyBot | Sequence[AnyBot] | None = None,
    ) -> None:
        check_count(count, "the number of tables")
        if not 1 <= count <= MAX_TABLES:
            raise ValueError(f"there can be 1 to {MAX_TABLES:,} tables, not {count}")
        self.encoding = encoding = Encoding(game, seats, stack, sizes)
        layout = encoding.layout()
        self.choices = encoding.stack if isinstance(encoding.stack, range) else None
        self.stacks = [layout.unit * blinds for blinds in encoding.shortest_stacks()]
        check_stacks(layout.game, self.stacks, layout.unit)
        self.opponents = Opponents.of(opponents, seats, count)
        self.episodes = [Episode(layout) for _ in range(count)]
        self.seats, self.actions, self.features = seats, layout.actions, layout.features
        self.rng = np.random.default_rng(seed)
        self.reset()

    def reset(self, seed: int | None = None) -> Step:
        """Deal a new hand at every table."""
        if seed is not None:
            self.rng = np.random.default_rng(seed)
        self.next_seed = int(self.rng.integers(2**62))
        self.chance = random.Random(self.next_seed)
        if self.opponents is not None:
            self.opponents.summon(self.chance)
        for table in range(len(self.episodes)):
            self.deal(table)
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

    def __reduce__(self) -> tuple[Any, ...]:
        hands = [self.hand(table) for table in range(len(self.episodes))]
        unasked = [self.episode(table).unasked for table in range(len(hands))]
        state = hands, unasked, self.rng, self.next_seed, self.chance, self.opponents
        return _tables_for, (self.encoding, len(hands)), state

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        hands, unasked, self.rng, self.next_seed, self.chance, self.opponents = state
        for table in range(len(self.episodes)):
            self.episode(table).take_up(hands[table].copy())
            self.episode(table).unasked = unasked[table]

    def episode(self, table: int) -> Episode:
        return self.episodes[table]

    def deal(self, table: int) -> None:
        episode, stacks = self.episode(table), self.stacks
        if self.choices is not None:
            stacks = [episode.layout.unit * self.chance.choice(self.choices) for _ in stacks]
        self.next_seed += 1
        episode.deal(stacks, self.next_seed)
        if self.opponents is not None:
            self.opponents.draw_seats(table, self.chance)
            self.let_opponents_play(table)
        # The agent is given a turn with no choice, so that what he wins unasked is not lost.
        episode.unasked = episode.hand.stage == OVER

    def let_opponents_play(self, table: int) -> None:
        episode = self.episode(table)
        hand = episode.hand.copy()
        assert self.opponents is not None
        if self.opponents.play(table, hand):
            episode.take_up(hand)

    def write(self, episode: Episode, seat: int, out: Any) -> None:
        episode.describe_seat(seat, cython.address(out[0]))

    def check(self, chosen: Any) -> None:
        for table in range(len(self.episodes)):
            episode = self.episode(table)
            if not (episode.allows(chosen[table]) or (episode.unasked and chosen[table] == CALL)):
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
            if chosen is not None and episode.unasked:
                episode.unasked = False
            elif chosen is not None:
                episode.apply(chosen[table])
                if self.opponents is not None:
                    self.let_opponents_play(table)
            if episode.hand.stage == OVER and not episode.unasked:
                done[table] = True
                for seat in range(self.seats):
                    rewards[table, seat] = episode.reward(seat)
                if deal_again:
                    self.deal(table)
            actors[table] = episode.hand.turn
            episode.mask(cython.address(masks[table, 0]))
            if episode.unasked:
                actors[table] = 0 if self.opponents is None else self.opponents.agent_at(table)
                masks[table, CALL] = 1
            episode.describe_seat(max(actors[table], 0), cython.address(observations[table, 0]))
        return step


def _tables_for(encoding: Encoding, count: int) -> Tables:
    return Tables(encoding.game, count, encoding.seats, encoding.stack, sizes=encoding.sizes)
