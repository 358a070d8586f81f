"""An equity question in a game of two hole cards, where a player may hold a range."""

from __future__ import annotations

import cython

from homegame.deck.notation import card_text, parse_cards
from homegame.deck.ranges import parse_range

if not cython.compiled:
    from typing import Any

    from homegame.deck.equity.spot import Holding, Spot, read_hand
    from homegame.deck.evaluator import CARD_BIT
    from homegame.deck.memory import Memory
    from homegame.deck.notation import card_list
    from homegame.deck.rankings.five_cards import FiveCards
    from homegame.deck.rankings.scoring import Scoring
    from homegame.deck.splitmix import next_bits

    # The 1,326 two-card combinations are numbered. These give each one's cards, also as a card set.
    HIGH = [0] * 1326
    LOW = [0] * 1326
    COMBO_SET = [0] * 1326
    COMBO_OF = [[0] * 52 for _ in range(52)]

# Ten weights are multiplied together and then squared, which must not round to nothing.
LEAST_WEIGHT = 1e-15
DEAL_ATTEMPTS = 10_000


class TwoCardSpot(Spot):
    """What each player may hold, given the board, the dead cards and the others' known hands."""

    if not cython.compiled:
        order: list[int]  # an order of dealing to the players in which a deal was found
        combos: list[list[int]]  # by player: the combinations that he may hold
        weights: list[list[float]]  # by player and combination; each player's heaviest is 1

    def seat(self, hands: list[Holding]) -> None:
        self.is_holdem = self.board_count == 1 and is_holdem(self.scoring)
        self.memory = Memory()
        for player in range(self.players):
            self.combos[player] = self.memory.shorts(1326)
            self.weights[player] = self.memory.doubles(1326)
        self.names = [self._read(player, hands[player]) for player in range(self.players)]
        for player in range(self.players):
            wanted = self._strike(player, self.gone)
            if not self.sizes[player]:
                raise ValueError(self._why_not_dealt(player, wanted))
        self._check_together()
        for player in range(self.players):
            if self.sizes[player] == 1:
                self.held[player] = COMBO_SET[self.combos[player][0]]
                self.known |= self.held[player]
            else:
                self.needs[player] = 2
        for player in range(self.players):
            if self.needs[player]:
                self._strike(player, self.known)

    def _read(self, player: int, holding: Any) -> str:
        """Fill in a player's weights, and return what to call him in a refusal."""
        given: list[Any] | None
        if isinstance(holding, str):
            if holding == "random":
                self._allow_any(player, 0)
                return "random"
            try:
                given = parse_cards(holding)
            except ValueError:
                given = None
            if given is None or _is_range(holding, given):
                self._weigh(player, parse_range(holding, self.scoring.pack))
                name = " ".join(holding.split())
                return name if len(name) <= 40 else name[:37] + "..."
        elif hasattr(holding, "items"):
            self._weigh(player, holding)
            return f"player {player + 1}'s range"
        else:
            given = read_hand(holding) or []
        if len(given) == 2 and given[0] is not None and given[1] is not None:
            self._allow(player, _combo(given), 1)
        else:
            known = self._known_cards(given)
            self._allow_any(player, CARD_BIT[known[0]] if known else 0)
        return card_text(given)

    def _allow_any(self, player: int, with_card: int) -> None:
        for combo in range(1326):
            if COMBO_SET[combo] & with_card == with_card:
                self._allow(player, combo, 1)

    def _weigh(self, player: int, weights: Any) -> None:
        for hand, weight in weights.items():
            if not 0 <= weight <= 1:
                raise ValueError(f"a weight is from 0 to 1, not {weight}")
            if weight > 0:
                self._allow(player, _combo(hand), weight)
        if not self.sizes[player]:
            raise ValueError(f"player {player + 1}'s range holds no hands")

    def _allow(self, player: int, combo: int, weight: float) -> None:
        if self.weights[player][combo] == 0:
            self.combos[player][self.sizes[player]] = combo
            self.sizes[player] += 1
        self.weights[player][combo] = weight

    def _strike(self, player: int, taken: int) -> int:
        """Drop the player's combinations that need any of these cards, and return their cards."""
        size = dropped = 0
        heaviest = 0.0
        for at in range(self.sizes[player]):
            combo = self.combos[player][at]
            if COMBO_SET[combo] & taken:
                self.weights[player][combo] = 0
                dropped |= COMBO_SET[combo]
            else:
                heaviest = max(heaviest, self.weights[player][combo])
                self.combos[player][size] = combo
                size += 1
        self.sizes[player] = size
        least = LEAST_WEIGHT
        for at in range(size):
            combo = self.combos[player][at]
            self.weights[player][combo] = max(self.weights[player][combo] / heaviest, least)
        return dropped

    def _check_together(self) -> None:
        """Refuse hands that cannot all be dealt, naming only those that are to blame."""
        by_size = sorted([(self.sizes[player], player) for player in range(self.players)])
        self.order = [player for _, player in by_size]
        if self._can_deal(self.order):
            return
        blamed = list(range(self.players))
        for player in reversed(range(self.players)):
            others = [other for other in blamed if other != player]
            if not self._can_deal(others.copy()):
                blamed = others
        raise ValueError(self._why_not_together(blamed))

    def _can_deal(self, order: list[int]) -> bool:
        """Try deals until one works. Whoever is left without a hand moves to the front of `order`.

        Searching every deal could take years. This finds one at once wherever there are enough of
        them to count or sample.
        """
        luck = 1
        for _ in range(DEAL_ATTEMPTS):
            taken = 0
            for player in order:
                hand = self._any_hand(player, taken, next_bits(cython.address(luck)) >> 48)
                if not hand:
                    order.remove(player)
                    order.insert(0, player)
                    break
                taken |= hand
            else:
                return True
        return False

    def _any_hand(self, player: int, taken: int, luck: int) -> int:
        size = self.sizes[player]
        start = luck % size
        for at in range(start, start + size):
            hand = COMBO_SET[self.combos[player][at if at < size else at - size]]
            if not hand & taken:
                return hand
        return 0


def is_holdem(scoring: Scoring) -> bool:
    """Whether the best five of two and five win, by one ranking that has tables for seven."""
    is_tabled = isinstance(scoring.first, FiveCards) and scoring.first.at_once == 7
    is_plain = scoring.second is None and not scoring.use
    return is_plain and is_tabled and scoring.hole_cards == 2 and scoring.board_cards == 5


def _is_range(text: str, cards: list[int | None]) -> bool:
    """Text that reads as cards may be a range, as "AhKh,QsQd" is. "Ah Kh Qs Qd" is Omaha's."""
    if len(cards) == 2:
        return False
    if cards in ([], [None]):
        return True
    return len(cards) % 2 == 0 and ("," in text or 2 * len(text.split()) == len(cards))


def _combo(given: Any) -> int:
    if type(given) is tuple and len(given) == 2 and type(given[0]) is type(given[1]) is int:
        try:
            first, second = given
        except OverflowError:
            first = second = 0
        if 0 <= second < first < 52:  # as `parse_range` gives them
            return COMBO_OF[first][second]
    hand = card_list(given)
    if len(hand) != 2:
        raise ValueError(f"a hand in a range has 2 cards, not {len(hand)}")
    first, second = hand
    return COMBO_OF[first][second]


def _number_combos() -> None:
    combo = 0
    for high in range(52):
        for low in range(high):
            HIGH[combo], LOW[combo] = high, low
            COMBO_SET[combo] = CARD_BIT[high] | CARD_BIT[low]
            COMBO_OF[high][low] = COMBO_OF[low][high] = combo
            combo += 1


_number_combos()
