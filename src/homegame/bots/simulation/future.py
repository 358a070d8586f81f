"""The rest of a hand, as one seat can imagine it. Every view is checked here.

A set of cards is an int with a bit for each. A street is three *steps*: its draw, its deal and
its throw.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.bots.simulation.habits import Habits
    from homegame.deck.capacities import FULL_PACK, MOST_HELD
    from homegame.deck.rankings.scoring import Scoring
    from homegame.rules.dealer import card_set
    from homegame.rules.public import View
    from homegame.rules.shuffle import seeded_bits
    from homegame.rules.state import BETTING, DRAWING, UNKNOWN, copy_cards

    DRAW, DEAL, THROW, STEPS = range(4)

ONE = 1


class Future:
    view: View
    scoring: Scoring
    habits: Habits
    rng: int
    pack: int
    unseen: int
    runs: int
    halves: int
    steps: int
    amount: list[int]  # by step: the draws left, the cards dealt or the cards thrown
    shared_at: list[int]  # by step: the size of the board
    shared: int  # and its size now
    full_board: int  # and at the showdown
    boards: list[list[int]]
    on_boards: int

    def __init__(self, view: View, seed: int = 0) -> None:
        self.look_from(view)
        self.rng = seed

    def look_from(self, view: View) -> None:
        if view is None or view.seat is None or view.seat != view.turn:
            raise ValueError("a bot needs the view of the seat whose turn it is")
        if view.stage not in (BETTING, DRAWING):
            raise ValueError("there is no bet or discard to choose")
        if self.view is not None:
            raise TypeError("a future is imagined from one view only")
        for at in range(view.held_size[view.turn]):
            if view.held[at] == UNKNOWN:
                raise ValueError("a bot needs to know its own cards")
        game = view.game
        self.scoring, self.habits = game.scoring, Habits(game.scoring)
        self.runs, self.halves = game.boards, len(game.rankings)
        self.shared = view.community_size[0]
        self.full_board = max(self.shared, game.board_cards)
        self.steps, draws = STEPS * len(game.streets), 0
        for number in range(game.last_street, -1, -1):
            street, step = game.streets[number], STEPS * number
            draws += street.draw
            self.amount[step + DRAW] = draws * street.draw
            self.amount[step + DEAL] = street.hole + street.up
            self.amount[step + THROW] = street.throw
            self.shared_at[step + DRAW] = game.board_size[number] - street.board
            self.shared_at[step + THROW] = game.board_size[number]

        for run in range(self.runs):
            for at in range(self.shared):
                self.boards[run][at] = view.community[run][at]
            self.on_boards |= card_set(self.boards[run], self.shared)
        seen = self.on_boards | card_set(view.held, view.held_size[view.turn])
        for seat in range(view.players):
            seen |= card_set(view.face_up[seat], view.face_up_size[seat])
        # A reshuffle has brought the earlier discards back.
        for at in range(view.recycled[view.turn], view.thrown_size[view.turn]):
            seen |= ONE << (view.thrown[at] & 63)
        self.pack = (ONE << FULL_PACK) - (ONE << FULL_PACK - game.pack)
        self.unseen, self.view = self.pack & ~seen, view

    def next_step(self, seat: int) -> int:
        view = self.view
        step = STEPS * view.street + (DRAW if view.exchanging else THROW)
        return step + (view.stage == DRAWING and not view.waiting >> seat & 1)

    def below(self, count: int) -> int:
        return seeded_bits(cython.address(self.rng)) * count >> 16

    def happens(self, chance: float) -> bool:
        return chance >= 1 or self.below(65536) < 65536 * chance

    def take(self, free: Any) -> int:
        """Remove a card at random from a set that is not empty."""
        while True:
            card = self.below(FULL_PACK)
            if free[0] >> card & 1:
                free[0] -= ONE << card
                return card

    def deal(self, cards: Any, first: int, end: int, free: Any) -> None:
        """Fill these places. A pack that runs out is made anew from all the other cards."""
        for at in range(first, end):
            if not free[0]:
                free[0] = self.pack & ~self.on_boards & ~card_set(cards, at)
            cards[at] = self.take(free)

    def deal_boards(self, free: Any) -> None:
        self.on_boards = 0
        for run in range(self.runs):
            self.deal(self.boards[run], self.shared, self.full_board, free)
            self.on_boards |= card_set(self.boards[run], self.full_board)

    def claim(self, cards: Any, first: int, end: int, free: Any) -> None:
        """Take these places' cards from the `free` ones, and change any that are not there."""
        missing = card_set(cython.address(cards[first]), end - first) & ~free[0]
        free[0] &= ~card_set(cards, end)
        for at in range(first, end):
            if missing >> cards[at] & 1 and free[0]:
                cards[at] = self.take(free)

    def play_out(self, hand: Any, held: int, first: int, free: int) -> int:
        """Play a hand by habit from this step to the showdown. Return its size there."""
        for step in range(first, self.steps):
            amount, kind = self.amount[step], step % STEPS
            if not amount:
                continue
            if kind == DEAL:
                self.deal(hand, held, held + amount, cython.address(free))
                held += amount
            elif kind == DRAW:
                kept = self.habits.arrange(hand, held, self.boards[0], self.shared_at[step], amount)
                self.deal(hand, kept, held, cython.address(free))
            else:
                self.habits.arrange(hand, held, self.boards[0], self.shared_at[step], 0)
                held -= amount
        return held

    def score(self, hand: Any, held: int, shared: int, scores: Any) -> None:
        """A strength for each half of each board, in that order."""
        scoring = self.scoring
        for run in range(self.runs):
            at = self.halves * run
            scores[at] = scoring.first.best(hand, held, self.boards[run], shared, scoring.use)
            if scoring.second is not None:
                scores[at + 1] = scoring.second.best(
                    hand, held, self.boards[run], shared, scoring.use
                )

    def own_hand(self, hand: Any) -> int:
        held = self.view.held_size[self.view.turn]
        for at in range(held):
            hand[at] = self.view.held[at]
        return held


def usual_discards(view: View) -> list[int]:
    """What habit throws from the actor's hand."""
    if not cython.compiled:
        hand = [0] * MOST_HELD
    future = Future(view)
    held, step = future.own_hand(hand), future.next_step(view.turn)
    draws = future.amount[step] if view.exchanging else 0
    kept = future.habits.arrange(hand, held, future.boards[0], future.shared, draws)
    return copy_cards(hand, held)[kept if draws else held - view.to_throw :]
