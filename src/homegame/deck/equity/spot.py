"""One equity question, checked and laid out for the code that counts or samples it."""

from __future__ import annotations

import cython

from homegame.deck.notation import card_text, parse_cards
from homegame.deck.rankings.scoring import either

if not cython.compiled:
    from collections.abc import Iterable, Mapping, Sequence
    from typing import Any

    from homegame.deck.capacities import FULL_PACK, MOST_SEATS
    from homegame.deck.evaluator import CARD_BIT
    from homegame.deck.notation import card_list
    from homegame.deck.rankings.ranking import set_of_list
    from homegame.deck.rankings.scoring import Scoring

    Cards = str | Iterable[int | str]
    Holding = str | Iterable[int | str | None] | Mapping[tuple[int, int], float]

ANYTHING = ("random", "any", "*")


class Spot:
    """The cards that each player and each board has, and how many are still to come to them."""

    if not cython.compiled:
        scoring: Scoring
        players: int
        names: list[str]
        draws: bool  # whether a hand is the cards that are kept for a draw
        hole_cards: int  # at the showdown
        board_cards: int
        board_count: int
        boards: list[int]  # card sets, as are the next three
        gone: int  # the boards, the dead cards, and those that this pack lacks
        known: int  # the cards that players are known to hold
        held: list[int]  # by player
        needs: list[int]  # by player
        to_come: list[int]  # by board
        sizes: list[int]  # by player: the hands in his range, in a game that has ranges
        is_holdem: bool  # the best five of two and five, with any pack and order of hands

    def __init__(
        self, scoring: Scoring, draws: bool, players: int, boards: Sequence[Cards], dead: Cards
    ) -> None:
        """The table, which is a question once its players have been given to `seat`."""
        if not 2 <= players <= MOST_SEATS:
            raise ValueError(f"equity is for 2 to {MOST_SEATS} players, not {players}")
        self.scoring, self.draws, self.players = scoring, draws, players
        self.hole_cards, self.board_cards = self.scoring.hole_cards, self.scoring.board_cards
        self._lay_table(boards, card_list(dead))

    def unseen(self) -> int:
        """How many cards may still be dealt."""
        return FULL_PACK - bit_count(self.gone | self.known)

    def deal_count(self) -> float:
        """How many ways the ranges could be dealt, if they never clashed."""
        count = 1.0
        for player in range(self.players):
            count *= max(self.sizes[player], 1)
        return count

    def totals(self, tally: Any) -> list[float]:
        """From a tally by who wins: its sum, then each player's wins, ties, shares and no lows."""
        everything, is_ever_split = 0.0, False
        for winners in range(1, 1 << self.players):
            if tally[winners]:
                everything += tally[winners]
                is_ever_split |= winners & (winners - 1) != 0
        sums = [0.0] * (1 + 4 * self.players)
        sums[0] = everything
        for player in range(self.players):
            tied = split = 0.0
            for winners in range(1 + (1 << player), is_ever_split << self.players):
                if winners >> player & 1 and tally[winners]:
                    tied += tally[winners]
                    split += tally[winners] / bit_count(winners)
            sums[1 + player] = tally[1 << player]
            sums[1 + self.players + player] = tied
            sums[1 + 2 * self.players + player] = tally[1 << player] + split
        return sums

    def _lay_table(self, boards: Sequence[Cards], dead: list[int]) -> None:
        sizes, pack = self.scoring.board_sizes, self.scoring.pack
        may_share = 1 in sizes and not self.board_cards
        self.board_count = len(boards)
        seen = dead
        for at in range(self.board_count):
            board = boards[at]
            is_hidden = may_share and isinstance(board, str) and board.strip() == "??"
            shown = [] if is_hidden else card_list(board)
            if len(shown) not in sizes:
                if not self.board_cards:
                    raise ValueError("this game has no board")
                raise ValueError(f"a board has {either(sizes)} cards, not {len(shown)}")
            # In stud, one shared card stands in for everyone's last when the pack is short.
            is_short = self.players * self.hole_cards + len(dead) > pack
            if may_share and (is_hidden or shown or is_short):
                self.hole_cards, self.board_cards = self.hole_cards - 1, 1
            self.boards[at], self.to_come[at] = set_of_list(shown), self.board_cards - len(shown)
            seen = shown + seen
        needed = self.players * self.hole_cards + self.board_count * self.board_cards
        if needed > pack:
            raise ValueError(f"a pack of {pack} cannot serve {self.players} players in this game")
        if needed + len(dead) > pack:
            raise ValueError(f"{len(dead)} dead cards leave too few for {self.players} players")
        self.gone = set_of_list(self.scoring.in_pack(card_list(seen)))
        for card in range(FULL_PACK - pack):
            self.gone |= CARD_BIT[card]

    def seat(self, hands: list[Holding]) -> None:
        self.names = []
        for player in range(self.players):
            given = read_hand(hands[player])
            hand = self._known_cards(given) if given is not None else []
            self.names.append("random" if given is None else card_text(given))
            self.held[player], self.needs[player] = set_of_list(hand), self.hole_cards - len(hand)
            if self.held[player] & self.gone:
                raise ValueError(self._why_not_dealt(player, self.held[player]))
            for other in range(player):
                if self.held[player] & self.held[other]:
                    raise ValueError(self._why_not_together([other, player]))
            self.known |= self.held[player]

    def _known_cards(self, given: list[int | None]) -> list[int]:
        """Refuse a hand that this game never deals, or that has yet to throw a card away."""
        sizes, count, name = self.scoring.hole_sizes, len(given), card_text(given)
        if count > self.hole_cards and count in sizes:
            if self.hole_cards < self.scoring.hole_cards:
                raise ValueError(f"the last card is shared, so {name!r} is a card too many")
            raise ValueError(
                f"the odds depend on what {name!r} throws away: "
                f"give the {self.hole_cards} cards that it keeps, and the rest as dead"
            )
        if count > self.hole_cards or not (self.draws or count in sizes):
            allowed = f"up to {self.hole_cards}" if self.draws else either(sizes)
            raise ValueError(f"a hand in this game has {allowed} cards, not {count}: {name!r}")
        return self.scoring.in_pack([card for card in given if card is not None])

    def _why_not_dealt(self, player: int, wanted: int) -> str:
        on_board = self.boards[0] | self.boards[1]
        lacking = set_of_list(range(FULL_PACK - self.scoring.pack))
        places = {"on the board": on_board, "dead": self.gone & ~on_board & ~lacking}
        places["not in this pack"] = lacking
        where = " or ".join([place for place in places if places[place] & wanted])
        return f"{self.names[player]} cannot be dealt: it needs a card that is {where}"

    def _why_not_together(self, players: list[int]) -> str:
        names = [self.names[player] for player in players]
        last = names.pop()
        return f"{', '.join(names)} and {last} cannot be dealt together: they need the same cards"


def read_hand(holding: Any) -> list[int | None] | None:
    """Its cards, with None for each that is unknown. A hand that may be anything is None."""
    if isinstance(holding, str):
        if holding.strip().lower() in ANYTHING:
            return None
        try:
            return parse_cards(holding)
        except ValueError as problem:
            raise ValueError(f"{problem}. Ranges are for games of two hole cards") from None
    if hasattr(holding, "items"):
        raise ValueError("ranges are for games of two hole cards")
    items = list(holding)
    known = [item for item in items if item is not None and item != "??"]
    return [*card_list(known), *[None] * (len(items) - len(known))]


def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def choose(cards: int, taken: int) -> int:
    return 1 if taken == 0 else choose(cards - 1, taken - 1) * cards // taken
