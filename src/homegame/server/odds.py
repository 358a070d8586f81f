"""The odds page's questions, answered within a bounded time."""

from collections import defaultdict
from typing import Annotated

from msgspec import Meta, Struct

from homegame.deck.draw_odds import draw_odds
from homegame.deck.notation import RANKS, card_text, cards
from homegame.deck.ranges import parse_range
from homegame.rules.odds import equity
from homegame.table.settings import MAX_SEATS
from homegame.table.text import Refused, sentence

SECONDS = 0.5
# Every combination with a weight of its own takes about 20,000.
MOST_CHARACTERS = 30_000
TOO_LONG = f"That is too long. The ranges together may have {MOST_CHARACTERS:,} characters."


class Equities(Struct, tag="equity"):
    hands: Annotated[list[str], Meta(max_length=MAX_SEATS)]
    board: str = ""
    dead: str = ""


class Grid(Struct, tag="grid"):
    range: str


class DrawOdds(Struct, tag="draw"):
    hand: str
    discard: str = ""


Question = Equities | Grid | DrawOdds


class Shares(Struct):
    shares: list[float]
    ties: list[float]
    exact: bool
    stderr: float


class Cell(Struct):
    """One of the 169 starting hands in a range."""

    name: str
    size: int  # in combinations
    held: float  # how many of them the range has, by weight
    text: str  # that part of the range, exactly


class Chances(Struct):
    hand: list[int]
    chances: dict[str, float]


def answer(question: Question) -> Shares | list[Cell] | Chances:
    try:
        if isinstance(question, DrawOdds):
            check_length(question.hand, question.discard)
            return Chances(cards(question.hand), draw_odds(question.hand, question.discard))
        if isinstance(question, Grid):
            check_length(question.range)
            return grid(question.range)
        hands, board, dead = question.hands, question.board, question.dead
        check_length(*hands, board, dead)
        odds = equity(hands, board, dead, time_limit=SECONDS, threads=1)
        return Shares(list(odds.shares), list(odds.ties), odds.exact, odds.stderr)
    except ValueError as error:
        raise Refused(sentence(str(error))) from None


def check_length(*texts: str) -> None:
    if sum(map(len, texts)) > MOST_CHARACTERS:
        raise Refused(TOO_LONG)


def cell_name(high: int, low: int, suited: bool) -> str:
    return RANKS[high] + RANKS[low] + ("" if high == low else "s" if suited else "o")


def grid(text: str) -> list[Cell]:
    """Row by row, aces first. Suited hands lie above the pairs' diagonal, and offsuit below."""
    held = defaultdict[str, dict[str, float]](dict)
    for (high, low), weight in parse_range(text).items() if text.strip() else ():
        name = cell_name(high // 4, low // 4, high % 4 == low % 4)
        held[name][card_text([high, low]).replace(" ", "")] = weight

    cells = []
    for row in reversed(range(13)):
        for column in reversed(range(13)):
            name = cell_name(max(row, column), min(row, column), row > column)
            size, weights = 6 if row == column else 4 if row > column else 12, held[name]
            is_even = len(weights) == size and len(set(weights.values())) == 1
            terms = {name: max(weights.values())} if is_even else weights
            spelled = ",".join(term + weight_text(weight) for term, weight in terms.items())
            cells.append(Cell(name, size, sum(weights.values()), spelled))
    return cells


def weight_text(weight: float) -> str:
    return "" if weight == 1 else f":{weight:.12f}".rstrip("0")
