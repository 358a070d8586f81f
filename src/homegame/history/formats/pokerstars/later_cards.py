"""The "Dealt to" lines after the first deal: a stud street's cards, and a draw's."""

import re

from homegame.history.actions import BOARD, DISCARD, DRAWN, HOLE, ROUND, Action
from homegame.history.formats.pokerstars.spelling import last_cards
from homegame.history.games import Recipe
from homegame.history.record import Cards

# The site has been known to print a word in place of a card, which is then unknown.
NOT_A_CARD = re.compile(r"\[[a-z]+\]$(?<!\[[tjqka][cdhs]\])")
NOT_A_LATER_STREET = re.compile("HOLE CARDS|DEALING HANDS|3RD STREET|PRE-FLOP|SHOW ?DOWN")


class LaterCards:
    """Adds to a hand's actions, and to the list of their lines."""

    def __init__(self, recipe: Recipe, actions: list[Action], places: list[int]) -> None:
        self.recipe, self.actions, self.places = recipe, actions, places
        self.round: dict[int, Cards] | None = None
        self.drawing: dict[int, int] = {}  # by seat, the action that waits for its new cards
        self.garbled: set[int] = set()

    def add(self, action: Action, line: int) -> None:
        self.actions.append(action)
        self.places.append(line)

    def begin_street(self, marker: str, line: int) -> None:
        self.drawing.clear()
        title = marker.upper()
        if self.recipe.deals_later and not NOT_A_LATER_STREET.search(title):
            self.round = {}
            self.add((ROUND, 0, 0, self.round), line)

    def await_draw(self, seat: int, count: int, line: int) -> None:
        self.drawing[seat] = len(self.actions)
        self.add((DRAWN, seat, 0, (None,) * count), line)

    def takes(self, seat: int, text: str, line: int) -> bool:
        """Whether these cards belong to a draw or a later street, and so not to the first deal."""
        if seat in self.drawing:
            index, cards = self.drawing.pop(seat), last_cards(text)
            if len(cards) == len(self.actions[index][3]):
                self.actions[index], self.places[index] = (DRAWN, seat, 0, cards), line
            else:
                self.garbled.add(seat)
            return True
        if self.round is None:
            return False
        # After stud's shared card these lines only repeat it.
        shared = self.actions[-1][0] == BOARD and not self.recipe.board_cards
        if not shared and not NOT_A_CARD.search(text):
            self.round[seat] = last_cards(text)
        return True

    def forget_garbled(self, deal: list[Action]) -> None:
        """A hand whose discards are not all named, or not all replaced, is unknown throughout."""
        unknown = [cards.count(None) for _, _, _, cards in deal]
        for kind, seat, _, cards in () if self.recipe.deals_later else self.actions:
            if kind in (DISCARD, DRAWN):
                unknown[seat] += cards.count(None) * (1 if kind == DRAWN else -1)
                if unknown[seat] < 0:
                    self.garbled.add(seat)
        for actions in (deal, self.actions) if self.garbled else ():
            for index, (kind, seat, _, cards) in enumerate(actions):
                if kind in (HOLE, DISCARD, DRAWN) and seat in self.garbled:
                    actions[index] = (kind, seat, 0, (None,) * len(cards))
