"""What has happened in a hand, in the terms of `Betting`."""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from homegame.bots.five_card.betting import FIRST_ROUND, SECOND_ROUND, THE_DRAW, Betting
from homegame.bots.games import carried_into
from homegame.rules import Hand, Variant, View
from homegame.rules.records import FORCED_BETS

FOLDS, CALLS = -1, 0
PASSIVE = {"fold": FOLDS, "check": CALLS, "call": CALLS}


class DrawStep(NamedTuple):
    seat: int
    stage: int
    move: int
    """As `Betting.play` takes it."""


# Thousands of hands are kept. With steps of their own, the collector of cycles pauses for 60 ms.
_step = lru_cache(4096)(DrawStep)


class DrawPast(NamedTuple):
    """The public facts of a hand of draw. The chips are as the forced bets left them."""

    game: Variant
    stacks: tuple[int, ...]
    paid: tuple[int, ...]
    bets: tuple[int, ...]
    pot: int
    steps: tuple[DrawStep, ...]
    seat: int
    stage: int

    def start(self) -> Betting:
        betting = Betting()
        betting.start(self.game, list(self.stacks), list(self.paid), list(self.bets), self.pot)
        return betting

    def before(self, number: int) -> "DrawPast":
        """As it was when that step was still to come."""
        seat, stage, _ = self.steps[number]
        return self._replace(steps=self.steps[:number], seat=seat, stage=stage)

    def now(self) -> Betting:
        betting = self.start()
        for seat, stage, move in self.steps:
            betting.turn_to(seat, stage)
            betting.play(move)
        betting.turn_to(self.seat, self.stage)
        return betting


def past_of(view: View | Hand) -> DrawPast:
    stacks, paid, bets, steps = view.starting_stacks, [0] * view.players, [0] * view.players, []
    carried = carried_into(view)
    for event in view.log:
        seat, kind = event.seat, event.kind
        if seat is None:
            continue
        if kind in FORCED_BETS:
            bets[seat], stacks[seat] = event.bet, event.stack
            paid[seat] += event.chips
        elif kind == "discard":
            steps.append(_step(seat, THE_DRAW, event.amount))
        elif kind in PASSIVE or kind in ("bet", "raise"):
            stage = SECOND_ROUND if event.street else FIRST_ROUND
            steps.append(_step(seat, stage, PASSIVE.get(kind, event.amount)))
    stage = THE_DRAW if view.drawing else SECOND_ROUND if view.street else FIRST_ROUND
    chips = tuple(stacks), tuple(paid), tuple(bets), carried + sum(paid)
    return DrawPast(view.game, *chips, tuple(steps), view.actor or 0, stage)


def nearest_raise(now: Betting, moves: Sequence[int], total: int) -> int | None:
    """Which of the moves is the raise nearest to this total, by the ratio of what they add."""
    raises = [at for at, move in enumerate(moves) if move > now.price]
    if total <= now.price or not raises:
        return None
    return min(raises, key=lambda at: abs(log((moves[at] - now.price) / (total - now.price))))
