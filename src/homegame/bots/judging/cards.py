"""What a seat's cards are worth, in any game."""

from __future__ import annotations

import cython

from homegame.deck.notation import card_list

if not cython.compiled:
    from collections.abc import Iterable

    from homegame.bots.judging.draw import arrange, best_draw, first_bucket, level_of, roughen
    from homegame.bots.judging.holdem import bucket_of, draw_of, rough_bucket_of, share_beaten
    from homegame.deck.evaluator import strength
    from homegame.rules.public import View
    from homegame.rules.state import DRAWING, UNKNOWN, PublicState


def gather(state: PublicState, held: list[int], into: list[int]) -> int:
    """Lay out the hole cards and then the board. Return how many they are."""
    hole = state.game.hole_cards
    for at in range(hole):
        into[at] = held[at]
    for at in range(state.community_size[0]):
        into[hole + at] = state.community[0][at]
    return hole + state.community_size[0]


def sort_into_bucket(state: PublicState, cards: list[int], count: int, fine: bool) -> int:
    if not state.game.has_draw:
        return bucket_of(cards, count) if fine else rough_bucket_of(cards, count)
    drawn = state.street and state.stage != DRAWING
    found = level_of(strength(cards, 5)) if drawn else first_bucket(cards)
    return found if fine else roughen(found)


def worst_cards(cards: list[int], count: int) -> list[int]:
    arranged = [0] * 5
    arrange(cards, count, arranged)
    return [arranged[at] for at in range(count)]


def own_cards(view: View, into: list[int]) -> int:
    if view is None or view.seat is None or view.held_size[view.number] != view.game.hole_cards:
        raise ValueError("a bot needs the view of a seat that holds cards")
    count = gather(view, view.held, into)
    for at in range(count):
        if into[at] == UNKNOWN:
            raise ValueError("a bot needs to know its own cards")
    return count


def bucket(view: View, fine: bool = True) -> int:
    cards = [0] * 7
    count = own_cards(view, cards)
    return sort_into_bucket(view, cards, count, fine)


def holdem_bucket(hole_and_board: Iterable[int], fine: bool = True) -> int:
    """The bucket of any hold'em cards."""
    given = card_list(hole_and_board)
    if len(given) not in (2, 5, 6, 7):
        raise ValueError("give two hole cards, and then a board of 0, 3, 4 or 5")
    cards = [0] * 7
    for at in range(len(given)):
        cards[at] = given[at]
    return bucket_of(cards, len(given)) if fine else rough_bucket_of(cards, len(given))


def made_and_draw(view: View) -> tuple[float, int]:
    """After a flop: the share of all hands that this one beats, and its draw, from 0 to 5."""
    cards = [0] * 7
    count = own_cards(view, cards)
    if view.game.has_draw or count < 5:
        raise ValueError("there is no flop")
    return share_beaten(cards, count), draw_of(cards, count) if count < 7 else 0


def one_card_draw(view: View) -> int:
    """In five-card draw: what four of the cards draw to, on the scale of `made_and_draw`."""
    cards = [0] * 7
    own_cards(view, cards)
    return best_draw(cards) >> 3 if view.game.has_draw else 0


def discards(view: View, count: int) -> list[int]:
    """The best `count` cards to throw."""
    cards = [0] * 7
    own_cards(view, cards)
    if not (view.game.has_draw and 0 <= count <= 5):
        raise ValueError(f"this hand cannot throw {count} cards")
    return worst_cards(cards, count)
