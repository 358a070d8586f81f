"""How each trained family sorts a seat's cards and its spot. Every view is checked here."""

from __future__ import annotations

import cython

from homegame.bots.abstraction import draw, holdem
from homegame.deck.notation import card_list

if not cython.compiled:
    from collections.abc import Iterable

    from homegame.bots.abstraction.draw import arrange, best_draw, first_bucket, level_of
    from homegame.bots.abstraction.holdem import bucket_of, draw_of, rough_bucket_of, share_beaten
    from homegame.bots.abstraction.sizes import check_betting
    from homegame.bots.abstraction.spots import Aggression, spot_of
    from homegame.deck.evaluator import strength
    from homegame.rules.public import View
    from homegame.rules.state import DRAWING, NOBODY, UNKNOWN, PublicState
    from homegame.rules.variant import Variant


class Abstraction:
    """For games that deal these sizes of hand and board, street by street."""

    checked: Variant  # the last game that was found to fit

    def written_for(
        self, hole: int, board_sizes: tuple[int, ...], rough_buckets: tuple[int, ...]
    ) -> None:
        self.hole_sizes = (hole,) * (2 * len(board_sizes))
        self.board_sizes, self.rough_buckets = (0, *board_sizes), rough_buckets

    def check(self, game: Variant) -> None:
        if game is None or game.scoring is None:
            raise ValueError("there is no game")
        if game is not self.checked:
            scoring = game.scoring
            if scoring.hole_sizes != self.hole_sizes or scoring.board_sizes != self.board_sizes:
                raise ValueError(f"{type(self).__name__} was not written for this game")
            self.checked = game

    def own_cards(self, view: View, into: list[int]) -> int:
        if view is None or view.seat is None:
            raise ValueError("a bot needs the view of a seat that holds cards")
        self.check(view.game)
        if view.held_size[view.number] != view.game.hole_cards:
            raise ValueError("a bot needs the view of a seat that holds cards")
        count = gather(view, view.held, into)
        for at in range(count):
            if into[at] == UNKNOWN:
                raise ValueError("a bot needs to know its own cards")
        return count

    def bucket(self, view: View, fine: bool = True) -> int:
        cards = [0] * 7
        count = self.own_cards(view, cards)
        return self.sort_into_bucket(view, cards, count, fine)

    def spot(self, state: PublicState, aggression: Aggression, width: int) -> int:
        """The spot of an actor who has `width` moves."""
        check_betting(state)
        if aggression is None:
            raise TypeError("a spot needs to know who has raised")
        spot = spot_of(state, aggression, width)
        return self.add_earlier_rounds(state, aggression, spot) if state.street else spot

    def discards(self, view: View, count: int) -> list[int]:
        """The best `count` cards to throw."""
        cards = [0] * 7
        self.own_cards(view, cards)
        return self.worst_cards(cards, count)

    def sort_into_bucket(self, state: PublicState, cards: list[int], count: int, fine: bool) -> int:
        raise NotImplementedError

    def add_earlier_rounds(self, state: PublicState, aggression: Aggression, spot: int) -> int:
        raise NotImplementedError

    def worst_cards(self, cards: list[int], count: int) -> list[int]:
        raise ValueError("this game has no draw")


class HoldemAbstraction(Abstraction):
    def __init__(self) -> None:
        self.written_for(2, (0, 3, 4, 5), holdem.ROUGH_BUCKETS)

    def sort_into_bucket(self, state: PublicState, cards: list[int], count: int, fine: bool) -> int:
        return bucket_of(cards, count) if fine else rough_bucket_of(cards, count)

    def add_earlier_rounds(self, state: PublicState, aggression: Aggression, spot: int) -> int:
        spot = 8 * spot + min(aggression.earlier_raises, 3)
        led = aggression.leader != NOBODY and state.live >> aggression.leader & 1
        return 8 * spot + (0 if not led else 1 if aggression.leader == state.turn else 2)

    def made_and_draw(self, view: View) -> tuple[float, int]:
        """After a flop: the share of all hands that this one beats, and its draw, from 0 to 5."""
        cards = [0] * 7
        count = self.own_cards(view, cards)
        if count < 5:
            raise ValueError("there is no flop")
        return share_beaten(cards, count), draw_of(cards, count) if count < 7 else 0


class DrawAbstraction(Abstraction):
    def __init__(self) -> None:
        self.written_for(5, (0, 0), draw.BUCKETS)

    def sort_into_bucket(self, state: PublicState, cards: list[int], count: int, fine: bool) -> int:
        drawn = state.street and state.stage != DRAWING
        return level_of(strength(cards, 5)) if drawn else first_bucket(cards)

    def worst_cards(self, cards: list[int], count: int) -> list[int]:
        if not 0 <= count <= 5:
            raise ValueError(f"this hand cannot throw {count} cards")
        arranged = [0] * 5
        arrange(cards, count, arranged)
        return [arranged[at] for at in range(count)]

    def one_card_draw(self, view: View) -> int:
        """What four of the cards draw to, on the scale of `made_and_draw`."""
        cards = [0] * 7
        self.own_cards(view, cards)
        return best_draw(cards) >> 3


def gather(state: PublicState, held: list[int], into: list[int]) -> int:
    """Lay out the hole cards and then the board. Return how many they are."""
    hole = state.game.hole_cards
    for at in range(hole):
        into[at] = held[at]
    for at in range(state.community_size[0]):
        into[hole + at] = state.community[0][at]
    return hole + state.community_size[0]


def holdem_bucket(hole_and_board: Iterable[int], fine: bool = True) -> int:
    """The bucket of any hold'em cards."""
    given = card_list(hole_and_board)
    if len(given) not in (2, 5, 6, 7):
        raise ValueError("give two hole cards, and then a board of 0, 3, 4 or 5")
    cards = [0] * 7
    for at in range(len(given)):
        cards[at] = given[at]
    return bucket_of(cards, len(given)) if fine else rough_bucket_of(cards, len(given))
