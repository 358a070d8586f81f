"""A node summed up by the 169 starting hands, as `homegame solve` and the study page show it."""

from collections import Counter, defaultdict
from itertools import combinations
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from homegame.deck.notation import RANKS, card_text
from homegame.deck.ranges import starting_hand
from homegame.solver import Node, Solution
from homegame.solver.holdings import HOLDINGS, holding_of

DIGITS = 4
ROUGH = 0.01  # of the pot
# By row and column: aces first, and suited hands above the pairs.
SQUARE = [
    [
        RANKS[max(row, column)]
        + RANKS[min(row, column)]
        + "s" * (row > column)
        + "o" * (row < column)
        for column in reversed(range(13))
    ]
    for row in reversed(range(13))
]


class Average(Struct):
    weight: float
    """How many combinations get here, each counted as often as it does."""
    strategy: list[float]
    """The chance of each move. Empty unless the player is to act."""
    value: float
    equity: float


class Combination(Average):
    cards: list[int]
    text: str
    move_values: list[float]


class StartingHand(Average):
    possible: int
    """How many combinations the board leaves."""
    combinations: list[Combination]


class HoldingSummary(Average):
    share: float
    """How likely the player is to have it here."""


class RangeSummary(Average):
    hands: dict[str, StartingHand]
    holdings: dict[str, HoldingSummary]


class Choice(Struct):
    label: str
    key: str
    """One or two characters that stand for it in a grid."""
    kind: str
    """The first word of its label."""
    pot_share: float
    """What a bet or a raise adds, as a share of the pot after the call."""


class LineStep(Struct):
    text: str
    actor: int | None
    card: int | None


class NodeSummary(Struct):
    line: list[LineStep]
    board: list[int]
    pot: int
    stacks: list[int]
    to_call: int
    actor: int | None
    moves: list[Choice]
    cards: list[int]
    """Those that may come, where one is due."""
    ranges: list[RangeSummary]
    exploitability: float
    """Of the play from here on, as a share of this pot."""
    is_rough: bool
    """Whether this line is solved far less exactly than the spot as a whole."""


def summarise(solution: Solution, node: Node) -> NodeSummary:
    exploitability = node.exploitability
    return NodeSummary(
        steps_to(solution, node),
        list(node.board),
        node.pot,
        list(node.stacks),
        node.to_call,
        node.actor,
        choices_at(node),
        list(node.cards),
        [range_at(node, player) for player in (0, 1)],
        round(exploitability, DIGITS),
        exploitability > max(ROUGH, 2 * solution.exploitability),
    )


def steps_to(solution: Solution, node: Node) -> list[LineStep]:
    steps, at = [], solution.root
    for step in node.line:
        actor, at = at.actor, at.after(step)
        steps.append(LineStep(step, actor, at.board[-1] if actor is None else None))
    return steps


def choices_at(node: Node) -> list[Choice]:
    kinds = [label.split()[0] for label in node.labels]
    choices, seen = [], Counter[str]()
    for move, label, kind in zip(node.moves, node.labels, kinds, strict=True):
        seen[kind] += 1
        key = "X" if kind == "check" else kind[0].upper()
        key += str(seen[kind]) * (kinds.count(kind) > 1)
        added = move.amount - max(node.bets) if move.kind == "raise" else 0
        choices.append(Choice(label, key, kind, round(added / (node.pot + node.to_call), DIGITS)))
    return choices


def range_at(node: Node, player: int) -> RangeSummary:
    """Averages go by how often each hand is dealt against the other range and then gets here."""
    side, acts = node.player(player), player == node.actor
    nothing = np.zeros((len(side.hands), 0))
    strategy, move_values = (node.strategy, node.move_values) if acts else (nothing, nothing)
    figures = np.column_stack([side.values, side.equity, strategy])
    weights, shares = np.asarray(side.weights, float), np.asarray(side.shares, float)

    def average(rows: list[int]) -> tuple[float, list[float], float, float]:
        by = shares[rows] if shares[rows].sum() > 0 else None
        value, equity, *chances = _rounded(np.average(figures[rows], axis=0, weights=by))
        return round(float(weights[rows].sum()), DIGITS), chances, value, equity

    rows_of, each = defaultdict[str, list[int]](list), []
    for row, (hand, weight, (value, equity, *chances), by_move) in enumerate(
        zip(side.hands, _rounded(weights), _rounded(figures), _rounded(move_values), strict=True)
    ):
        rows_of[starting_hand(hand)].append(row)
        rows_of[holding_of(hand, node.board)].append(row)
        each.append(Combination(weight, chances, value, equity, [*hand], card_text(hand), by_move))

    unseen = sorted(set(range(52)).difference(node.board), reverse=True)
    possible = Counter(map(starting_hand, combinations(unseen, 2)))
    hands = {
        name: StartingHand(*average(rows), possible[name], [each[row] for row in rows])
        for line in SQUARE
        for name in line
        if (rows := sorted(rows_of[name], key=lambda row: each[row].cards, reverse=True))
    }
    holdings = {
        name: HoldingSummary(*average(rows), round(float(shares[rows].sum()), DIGITS))
        for name in HOLDINGS
        if (rows := rows_of[name])
    }
    whole = average(list(range(len(each)))) if each else (0.0, [0.0] * strategy.shape[1], 0.0, 0.0)
    return RangeSummary(*whole, hands, holdings)


def _rounded(numbers: NDArray[Any]) -> Any:
    return (np.asarray(numbers, float).round(DIGITS) + 0.0).tolist()
