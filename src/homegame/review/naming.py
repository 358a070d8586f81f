"""A player's cards, as he would say what he had."""

from homegame.deck.names import describe, describe_fully
from homegame.deck.notation import RANK_NAMES, RANKS
from homegame.rules import View
from homegame.solver.holdings import STRAIGHTS
from homegame.solver.spot import is_holdem

WITH_AN_ARTICLE = ("pair", "straight", "flush", "full house", "royal flush", "badugi")


def symbols(cards: list[int] | tuple[int, ...]) -> str:
    return " ".join(RANKS[card // 4].replace("T", "10") + "♣♦♥♠"[card % 4] for card in cards)


def holding(view: View) -> str:
    """Such as "ace-king suited", "a pair of nines and a flush draw", or else the cards."""
    hole, board, game = sorted(view.hole, reverse=True), view.board, view.game
    if len(hole) == 2 and not board:
        if hole[0] // 4 == hole[1] // 4:
            return in_a_sentence(describe_fully(hole))
        return f"{ranks_of(hole)} {'suited' if hole[0] % 4 == hole[1] % 4 else 'offsuit'}"
    is_early = len(board) < 3 if game.board_cards else len(hole) < min(game.hole_cards, 5)
    if is_early or game.boards > 1 or view.to_throw:
        return symbols(hole)
    made = game.rank(hole, board)
    name = " and ".join(in_a_sentence(half.name) for half in made)
    if not is_holdem(game):
        return f"{symbols(hole)}, which {'with the board ' * bool(board)}made {name}"
    draw = draw_of(hole, board)
    if made[0].kind == "High card":
        return f"{ranks_of(hole)}, with {draw or 'no pair'}"
    if made[0].name == describe_fully(board):
        name = f"{ranks_of(hole)}, with {name} on the board"
    return " and ".join(filter(None, [name, draw]))


def in_a_sentence(hand: str) -> str:
    kind, _, detail = hand.partition(", ")
    if kind == "High card":
        return f"{detail} high"
    if "-" in kind and not kind[:2].isalpha():
        return f"{'an' if kind[0] in '8A' else 'a'} {hand}"
    article = "a " * kind.lower().startswith(WITH_AN_ARTICLE)
    return article + kind[0].lower() + kind[1:] + f" ({detail})" * bool(detail)


def ranks_of(hole: list[int]) -> str:
    return "-".join(RANK_NAMES[card // 4] for card in hole)


def draw_of(hole: list[int], board: list[int]) -> str:
    cards = hole + board
    if len(board) == 5 or describe(cards) not in ("High card", "Pair"):
        return ""
    flush = any(sum(card % 4 == own % 4 for card in cards) == 4 for own in hole)
    straight = any(
        makes_straight(cards, rank) and not makes_straight(board, rank) for rank in range(13)
    )
    if flush and straight:
        return "draws to a flush and a straight"
    return "a flush draw" if flush else "a straight draw" * straight


def makes_straight(cards: list[int], rank: int) -> bool:
    ranks = {rank, *(card // 4 for card in cards)}
    return any(run <= ranks for run in STRAIGHTS)
