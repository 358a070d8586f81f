"""Bots with one idea each."""

import random
from collections import Counter

from homegame.bots.games import family
from homegame.bots.judging.sizes import raise_total
from homegame.deck.evaluator import evaluate
from homegame.rules import Move, View

CALL, FOLD = Move("call"), Move("fold")
STRAIGHT = evaluate("Ac2d3c4c5c")


def plain_discards(hole: list[int]) -> list[int]:
    """Stand on a straight or better; otherwise keep what is paired, or the highest card."""
    if evaluate(hole) >= STRAIGHT:
        return []
    copies = Counter(card // 4 for card in hole)
    kept = [card for card in hole if copies[card // 4] > 1] or [max(hole)]
    return [card for card in hole if card not in kept]


def raise_by(view: View, size: float) -> Move:
    """Bet or raise about this share of the pot, or else call."""
    total = raise_total(view, size)
    return CALL if total is None else Move("raise", total)


def give_up(view: View) -> Move:
    return FOLD if view.to_call and view.can_fold else CALL


def check_turn(view: View) -> None:
    if view.seat is None or view.seat != view.actor:
        raise ValueError("a bot needs the view of the seat whose turn it is")


class Caller:
    """Checks or calls, whatever it holds."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = random.Random(seed)

    def act(self, view: View) -> Move:
        check_turn(view)
        if view.drawing and not family(view.game):
            return Move("discard", cards=sorted(view.hole)[: view.to_throw])
        if view.drawing:
            return Move("discard", cards=self.throw(view))
        return Move("run", 2) if view.phase == "running" else self.bet(view)

    def throw(self, view: View) -> list[int]:
        return plain_discards(view.hole)

    def bet(self, view: View) -> Move:
        return CALL


class Raiser(Caller):
    """Bets or raises the least amount whenever it may."""

    def bet(self, view: View) -> Move:
        return CALL if view.min_raise_to is None else Move("raise", view.min_raise_to)


class Random(Caller):
    """Folds, calls or raises with equal chances."""

    def bet(self, view: View) -> Move:
        moves = [CALL, FOLD] if view.to_call and view.can_fold else [CALL]
        if view.min_raise_to is not None and view.max_raise_to is not None:
            total = self.rng.randint(view.min_raise_to, view.max_raise_to)
            # Limit has nothing between the small bet and the big one that an open pair allows.
            if view.game.limit and 2 * total != view.min_raise_to + view.max_raise_to:
                total = view.legal_moves.raises[2 * total > view.min_raise_to + view.max_raise_to]
            elif view.game.limit:
                total = view.min_raise_to
            moves.append(Move("raise", total))
        return self.rng.choice(moves)
