"""A solution as `homegame solve` prints it. Colour only repeats what the letters say."""

from collections.abc import Iterator
from itertools import accumulate, cycle

from rich.text import Text

from homegame.cli.output import table_lines
from homegame.deck.notation import card_text
from homegame.solver import Solution
from homegame.solver.boards import BoardResult
from homegame.solver.grid import SQUARE, Choice, NodeSummary, StartingHand

PLAYERS = ("First", "Second")
CELL = 5
SELDOM = 0.002  # of the likeliest hand, below which one is left out of the grid
COLOURS = {"fold": "#2f62ad", "check": "#1d7d4f", "call": "#1d7d4f", "all-in": "#6a35a8"}
SIZE_COLOURS = ("#c2501c", "#b3232f", "#96235f", "#741b4f")
STOPS = {
    "target": "",
    "time": " The time ran out before it reached the target.",
    "interrupt": " It was interrupted before it reached the target.",
    "precision": " It did not reach the target, and can get no closer.",
}
KEYS = {
    "strategy": "Each hand's likeliest move, with its percent if the hand mixes.",
    "range": "The percent of each hand that gets here.",
    "value": "The chips that each hand takes from here on, less those that it still puts in.",
    "equity": "Each hand's equity, in percent.",
}


def accuracy(solution: Solution) -> str:
    first, second = solution.values
    return (
        f"The first range takes {first:,.2f} of the pot and the second {second:,.2f}.\n"
        f"Exploitable for {solution.exploitability:.2%} of the pot, after "
        f"{solution.iterations:,} iterations in {solution.seconds:.1f} s.{STOPS[solution.stopped]}"
    )


def point(node: NodeSummary, player: int, show: str) -> Iterator[Text]:
    """The heading, the moves and the grid."""
    if node.line:
        yield Text("After " + ", ".join(step.text for step in node.line))
    due = "A card is due: add it to --line." if node.cards else "The hand is over."
    turn = due if node.actor is None else f"{PLAYERS[node.actor]} player to act."
    yield Text(f"Board {card_text(node.board)}, pot {node.pot:,}. {turn}")
    yield Text()
    if node.actor is not None:
        width = max(len(move.label) for move in node.moves)
        chances = node.ranges[node.actor].strategy
        for move, style, chance in zip(node.moves, _styles(node.moves), chances, strict=True):
            yield Text.assemble((f" {move.key:2} ", style), f" {move.label:{width}} {chance:7.1%}")
        yield Text()

    for name, each in zip(PLAYERS, node.ranges, strict=True):
        if each.weight < 0.01:
            why = (
                "almost never plays this way"
                if each.hands
                else "has no hand that this board leaves"
            )
            yield Text(f"{name} player {why}: these figures mean little.\n")

    if node.is_rough:
        yield Text(
            "This line is only roughly solved: it is exploitable for "
            f"{node.exploitability:.1%} of its pot.\n"
        )

    held = node.ranges[player]
    show = "range" if show == "strategy" and player != node.actor else show
    likeliest = max((hand.weight / hand.possible for hand in held.hands.values()), default=0)
    here = {n: h for n, h in held.hands.items() if h.weight / h.possible >= SELDOM * likeliest}
    for names in SQUARE:
        cells = [_cell(name, here.get(name), node.moves, show) for name in names]
        for half in zip(*cells, strict=True):
            (row := Text(" ").join(half)).rstrip()
            yield row
    yield Text()
    yield Text(
        f"{PLAYERS[player]} range: {held.weight:,.1f} combinations, "
        f"worth {held.value:,.2f}, with {held.equity:.1%} equity."
    )
    yield Text(KEYS[show])


def holdings(node: NodeSummary, player: int) -> list[str]:
    moves = node.moves if player == node.actor else []
    rows = [["", "share", "equity", *(move.label for move in moves)]]
    for name, each in node.ranges[player].holdings.items():
        if each.share >= 0.001:
            rows.append([name, *(f"{n:.0%}" for n in (each.share, each.equity, *each.strategy))])
    return table_lines(rows)


def combinations(node: NodeSummary, player: int, names: list[str]) -> Iterator[str]:
    moves = node.moves if player == node.actor else []
    rows = [["", "gets here", "equity", "value", *(f"{move.label} (value)" for move in moves)]]
    for hand in node.ranges[player].hands.values():
        for each in hand.combinations:
            if each.text in names:
                by_move = zip(each.strategy, each.move_values, strict=True)
                row = [each.text, f"{each.weight:.0%}", f"{each.equity:.1%}", f"{each.value:,.2f}"]
                rows.append([*row, *(f"{chance:.0%} ({value:,.2f})" for chance, value in by_move)])
    yield from (
        table_lines(rows)
        if rows[1:]
        else [f"The {PLAYERS[player].lower()} range has none of those hands."]
    )


def board_rows(results: list[BoardResult], average: BoardResult | None) -> Iterator[str]:
    moves = list(dict.fromkeys(move for result in results for move in result.strategy))
    rows = [["board", "first", "second", "equity", *moves, "exploitable"]]
    for result in filter(None, [*results, average]):
        chances = [result.strategy.get(move) for move in moves]
        rows.append(
            [
                result.board,
                *(f"{value:,.2f}" for value in result.values),
                f"{result.equity:.1%}",
                *("" if chance is None else f"{chance:.1%}" for chance in chances),
                f"{result.exploitability:.2%}",
            ]
        )
    yield from table_lines(rows)
    yield "First and second are the chips that each range takes. The equity is the first range's."
    if short := [result.board for result in results if result.stopped != "target"]:
        yield f"The target was not reached on {', '.join(short)}."


def _styles(moves: list[Choice]) -> list[str]:
    sized = [move for move in moves if move.kind not in COLOURS]
    colours = COLOURS | {move.key: colour for move, colour in zip(sized, cycle(SIZE_COLOURS))}
    return [f"#ffffff on {colours.get(move.key) or colours[move.kind]}" for move in moves]


def _cell(
    name: str, hand: StartingHand | None, moves: list[Choice], show: str
) -> tuple[Text, Text]:
    if hand is None:
        return Text(".".ljust(CELL), "dim"), Text(" " * CELL)
    if show == "strategy":
        most = max(hand.strategy)
        figure = moves[hand.strategy.index(most)].key + f" {100 * most:.0f}" * (most < 0.995)
    elif show == "value":
        figure = f"{hand.value:.1f}" if abs(hand.value) < 99.9 else f"{hand.value:.0f}"
        for power, letter in enumerate("kMGT", 1):
            figure = f"{hand.value / 1000**power:.0f}{letter}" if len(figure) > CELL else figure
    else:
        figure = f"{100 * (hand.equity if show == 'equity' else hand.weight / hand.possible):.0f}"
    halves = Text(name.ljust(CELL)), Text(figure.ljust(CELL))
    if show == "strategy":
        ends = [round(CELL * total) for total in accumulate(hand.strategy)]
        for start, end, style in zip([0, *ends], ends, _styles(moves), strict=False):
            for half in halves:
                half.stylize(style, start, end)
    return halves
