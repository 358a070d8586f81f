"""A player's cards, as he would say what he had."""

from homegame.deck.names import describe
from homegame.deck.notation import RANK_NAMES, RANKS
from homegame.review.reading import has_ranges
from homegame.rules import View

WITH_AN_ARTICLE = ("pair", "straight", "flush", "full house", "royal flush")


def symbols(cards: list[int] | tuple[int, ...]) -> str:
    return " ".join(RANKS[card // 4].replace("T", "10") + "♣♦♥♠"[card % 4] for card in cards)


def holding(view: View) -> str:
    """Such as "ace-king suited", "a pair of nines and a flush draw", or else the cards."""
    hole, game = sorted(view.hole, reverse=True), view.game
    if len(hole) == 2 and not view.board:
        high, low = (RANK_NAMES[card // 4] for card in hole)
        if high == low:
            return f"a pair of {high}{'es' if high == 'six' else 's'}"
        return f"{high}-{low} {'suited' if hole[0] % 4 == hole[1] % 4 else 'offsuit'}"
    if len(view.board) < 3 or game.boards > 1 or game.rankings[0] != "high":
        return symbols(hole)
    made = game.rank(hole, view.board)[0]
    name = made.name[0].lower() + made.name[1:]
    kind, _, detail = name.partition(", ")
    if kind == "high card":
        name = f"{detail} high"
    elif detail:
        name = f"{kind} ({detail})"
    name = "a " * name.startswith(WITH_AN_ARTICLE) + name
    if len(game.rankings) > 1:
        return f"{symbols(hole)}, with {name} for high"
    if not has_ranges(game):
        return name
    if kind != "high card" and kind_on_board(view.board) == made.kind:
        return f"{holding_before(hole)}, with {name} on the board{draws(hole, view.board)}"
    return name + draws(hole, view.board)


def holding_before(hole: list[int]) -> str:
    return "-".join(RANK_NAMES[card // 4] for card in hole)


def kind_on_board(board: list[int]) -> str:
    if len(board) == 5:
        return describe(board)
    ranks = len({card // 4 for card in board})
    most = max(sum(card // 4 == other // 4 for other in board) for card in board)
    return "Two pair" if most == 2 and len(board) - ranks == 2 else ALIKE[most]


ALIKE = {1: "High card", 2: "Pair", 3: "Three of a kind", 4: "Four of a kind"}


def draws(hole: list[int], board: list[int]) -> str:
    cards = hole + board
    if len(board) == 5 or describe(cards) not in ("High card", "Pair"):
        return ""
    flush = any(sum(card % 4 == own % 4 for card in cards) == 4 for own in hole)
    straight = any(
        makes_straight(cards, rank) and not makes_straight(board, rank) for rank in range(13)
    )
    if flush and straight:
        return " and draws to a flush and a straight"
    return " and a flush draw" if flush else " and a straight draw" * straight


def makes_straight(cards: list[int], rank: int) -> bool:
    ranks = {rank, *(card // 4 for card in cards)}
    return any({each % 13 for each in range(low, low + 5)} <= ranks for low in range(-1, 9))
