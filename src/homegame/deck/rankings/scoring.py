"""How one game judges its hands: by which rankings, and with which of the cards."""

from __future__ import annotations

from itertools import combinations

import cython

from homegame.deck.notation import RANK_NAMES, card_text
from homegame.deck.rankings.orders import ranking

if not cython.compiled:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from homegame.deck.capacities import FULL_PACK, MOST_HELD, MOST_ON_BOARD
    from homegame.deck.evaluator import CARD_BIT
    from homegame.deck.frozen import Frozen, whole_number
    from homegame.deck.notation import card_list
    from homegame.deck.rankings.five_cards import FiveCards
    from homegame.deck.rankings.ranking import Ranking, set_of_list

    Cards = str | Iterable[int | str]
    PySequence_Fast_GET_SIZE, PySequence_Fast_ITEMS = len, list

NOT_READ = -1


SHORT_HANDS: dict[object, str] = {}


class Made(Frozen):
    """The best that some cards make under one ranking.

    `half` is "" unless the game divides its pots. `strength` is higher for the better hand, and 0
    while there are too few cards for a whole one.
    """

    ARGUMENTS = ("half", "strength", "name", "kind", "cards")

    def __init__(
        self, half: str, strength: int, name: str, kind: str, cards: tuple[int, ...]
    ) -> None:
        self.half, self.strength, self.cards = half, strength, cards
        self.name, self.kind = name, kind


class Scoring(Frozen):
    """`use` is how many hole cards must play, or 0 for any. The sizes run street by street."""

    ARGUMENTS = ("rankings", "use", "hole_sizes", "board_sizes", "pack")

    first: Ranking
    second: Ranking | None
    rankings: tuple[str, ...]
    halves: tuple[str, ...]
    hole_sizes: tuple[int, ...]
    board_sizes: tuple[int, ...]
    hole_size_bits: int
    board_size_bits: int
    hole_cards: int  # at the showdown
    board_cards: int
    use: int
    pack: int

    def __init__(
        self,
        rankings: Sequence[str],
        use: int = 0,
        hole_sizes: tuple[int, ...] = (2,),
        board_sizes: tuple[int, ...] = (0,),
        pack: int = 52,
    ) -> None:
        if self.first is not None:
            raise TypeError("a scoring cannot be changed once it is made")
        names = (rankings,) if isinstance(rankings, str) else tuple(rankings)
        if not 1 <= len(names) <= 2 or len(set(names)) < len(names):
            raise ValueError(f"a pot goes by one ranking or by two different ones, not {names!r}")
        judges = [ranking(name) for name in names]
        if not judges[0].every_hand_counts:
            raise ValueError(f"not every hand counts in {names[0]}, so it cannot be the first")
        self.rankings, self.hole_sizes, self.board_sizes = names, hole_sizes, board_sizes
        self.hole_size_bits = size_bits(hole_sizes, "the cards in a hand", MOST_HELD)
        self.board_size_bits = size_bits(board_sizes, "the cards on a board", MOST_ON_BOARD)
        self.hole_cards = hole_sizes[len(hole_sizes) - 1]
        self.board_cards = board_sizes[len(board_sizes) - 1]
        self.use = whole_number(use, "the hole cards that must play", 0, min(self.hole_cards, 4))
        self.pack = whole_number(pack, "the pack", 20, FULL_PACK)
        if self.pack % 4:
            raise ValueError(f"a pack has four cards of each rank, so it cannot have {pack}")

        for judge in judges:
            if self.use == 2 and isinstance(judge, FiveCards):
                judge.prepare_two_and_three()
        self.second = judges[1] if len(judges) > 1 else None
        self.halves = ("",)
        if self.second is not None:
            is_hi_lo = self.second.low and not judges[0].low
            self.halves = ("high", "low") if is_hi_lo else names
        self.first = judges[0]

    def evaluate(self, hole: Cards, board: Cards = (), /) -> int:
        """The strength of a hand by the first ranking. The higher wins, also in a game for low."""
        strength = self.strength_of(self.first, hole, board)
        if strength == NOT_READ:
            own, common = self.checked(hole, board)
            strength = self.strength_of(self.first, own, common)
            if strength == NOT_READ:
                strength = self.judge(own, common)[0].strength
            if not strength:
                raise ValueError(f"{card_text(own + common)} is too few cards for a whole hand")
        return strength

    def rank(self, hole: Cards, board: Cards = ()) -> tuple[Made, ...]:
        """What the cards make for each half of a pot. A low that does not qualify is left out."""
        own, common = self.checked(hole, board)
        return self.judge(own, common)

    def describe(self, hole: Cards, board: Cards = ()) -> str:
        """The cards as a dealer would announce them."""
        if self.second is None:
            known = self.first.announced.get(self.strength_of(self.first, hole, board))
            if known:
                return known[0]
        own, common = self.checked(hole, board)
        if common or self.is_whole(len(own), 0) or not isinstance(self.first, FiveCards):
            return names_of(self.judge(own, common))
        # Too few cards for a straight or a flush go by their ranks alone.
        key = self.rankings, self.use, self.hole_cards, tuple(sorted([card // 4 for card in own]))
        if key not in SHORT_HANDS:
            SHORT_HANDS[key] = names_of(self.judge(own, common))
        return SHORT_HANDS[key]

    def strength_of(self, judge: Ranking, hole: Any, board: Any) -> int:
        """NOT_READ for anything but a whole hand of this game, in lists or tuples of ints."""
        if not cython.compiled:
            own, common = [0] * MOST_HELD, [0] * MOST_ON_BOARD
        seen = 0
        lowest = FULL_PACK - self.pack
        try:
            held = read_ints(hole, own, self.hole_cards, lowest, cython.address(seen))
            shared = read_ints(board, common, MOST_ON_BOARD, lowest, cython.address(seen))
        except OverflowError:
            return NOT_READ
        if held < 0 or not 0 <= shared <= self.board_cards or not self.is_whole(held, shared):
            return NOT_READ
        if not self.hole_size_bits >> held & self.board_size_bits >> shared & 1:
            return NOT_READ
        return judge.best(own, held, common, shared, self.use)

    def is_whole(self, held: int, shared: int) -> bool:
        """Whether this many cards make a hand under each of the rankings."""
        size = self.first.size if self.second is None else max(self.first.size, self.second.size)
        return held >= self.use and shared >= size - self.use if self.use else held + shared >= size

    def checked(self, hole: Cards, board: Cards) -> tuple[list[int], list[int]]:
        own, common = card_list(hole), card_list(board)
        if len(own) not in self.hole_sizes:
            sizes = either(self.hole_sizes)
            raise ValueError(
                f"a player holds {sizes} cards in this game, and {card_text(own)!r} is {len(own)}"
            )
        # In stud, one shared card can stand in for everyone's last.
        is_last_card = len(common) == 1 in self.board_sizes and len(own) + 1 == self.hole_cards
        if common and not self.board_cards and not is_last_card:
            raise ValueError("this game has no board")
        if common and len(common) not in self.board_sizes:
            raise ValueError(f"a board has {either(self.board_sizes)} cards, not {len(common)}")
        if common and len(own) > self.hole_cards:
            most = most_held(self.hole_sizes, self.board_sizes, len(common))
            if len(own) > most:
                raise ValueError(
                    f"with {len(common)} cards on the board a player has kept {most}, "
                    f"and {card_text(own)!r} is {len(own)}"
                )
        self.in_pack(card_list(own + common))
        return own, common

    def in_pack(self, cards: list[int]) -> list[int]:
        """The same cards, unless one is too low for this game."""
        for card in cards:
            if card < FULL_PACK - self.pack:
                lowest = RANK_NAMES[(FULL_PACK - self.pack) // 4]
                raise ValueError(f"{card_text([card])} is not in a pack that starts at {lowest}")
        return cards

    def judge(self, hole: list[int], board: list[int]) -> tuple[Made, ...]:
        """As `rank`, for cards that are known to be good."""
        hands = []
        whole = self.is_whole(min(len(hole), self.hole_cards), len(board))
        for half in range(len(self.halves)):
            judge = self.second if half and self.second is not None else self.first
            cards = self.best_cards(judge, hole, board)
            strength = judge.score(set_of_list(cards)) if whole else 0
            if strength or judge.every_hand_counts:
                cards = judge.arrange(cards)
                words = judge.announced.get(strength) or judge.announce(cards)
                if strength:
                    judge.announced[strength] = words
                hands.append(Made(self.halves[half], strength, words[0], words[1], tuple(cards)))
        return tuple(hands)

    def best_cards(self, judge: Ranking, hole: list[int], board: list[int]) -> list[int]:
        """Between cards that would serve equally, those given first are kept."""
        found: tuple[int, ...] = ()
        best = 0
        for cards in self.hands_within(hole, board, judge.size):
            bits = set_of_list(cards)
            worth = judge.score(bits) if len(cards) == judge.size else judge.showing(bits)
            if not found or worth > best:
                found, best = cards, worth
        return list(found)

    def hands_within(self, hole: list[int], board: list[int], size: int) -> list[tuple[int, ...]]:
        if self.use:
            shared = list(combinations(board, min(len(board), size - self.use)))
            own = combinations(hole, min(len(hole), self.use))
            return [mine + theirs for mine in own for theirs in shared]
        hands: list[tuple[int, ...]] = []
        # A hand that has yet to throw a card away cannot count on all that it holds.
        for kept in combinations(hole, min(len(hole), self.hole_cards)):
            hands += combinations((*kept, *board), min(len(kept) + len(board), size))
        return hands


def read_ints(cards: Any, into: Any, most: int, lowest: int, seen: Any) -> int:
    """How many cards a list or tuple of new, good ints holds, or -1 for anything else."""
    if type(cards) is not list and type(cards) is not tuple:
        return -1
    count = PySequence_Fast_GET_SIZE(cards)
    if count > most:
        return -1
    items = PySequence_Fast_ITEMS(cards)
    for at in range(count):
        if type(cython.cast(object, items[at])) is not int:
            return -1
        card: Any = cython.cast(object, items[at])
        if not lowest <= card < FULL_PACK or seen[0] & CARD_BIT[card]:
            return -1
        seen[0] |= CARD_BIT[card]
        into[at] = card
    return count


def size_bits(sizes: tuple[int, ...], what: str, most: int) -> int:
    return sum({1 << whole_number(size, what, 0, most) for size in sizes})


def most_held(hole_sizes: tuple[int, ...], board_sizes: tuple[int, ...], shared: int) -> int:
    """The largest hand from the first street with so many on the board.

    A street has two hole sizes, before its throw and after, and follows the empty board.
    """
    return max(hole_sizes[2 * (board_sizes.index(shared) - 1) :])


def names_of(hands: tuple[Made, ...]) -> str:
    return "; ".join([made.name for made in hands])


def either(sizes: tuple[int, ...]) -> str:
    words = [str(size) for size in sorted(set(sizes))]
    last = words.pop()
    return f"{', '.join(words)} or {last}" if words else last
