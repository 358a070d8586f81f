"""What lies on the table after a log's events, and what the hands that were shown come to."""

from collections.abc import Sequence

from homegame.history.shown import boards_of, face_up
from homegame.rules import Event, Variant
from homegame.table.story import SHORT_KINDS, Made

# There is room beside a seat for any one hand's name. Several that are longer go by their kinds.
LONGEST_NAME = len("Full house, queens full of sevens")


def hand_sizes(game: Variant, players: int, log: Sequence[Event]) -> list[int]:
    sizes = [game.streets[0].hole] * players
    for event in log:
        if event.kind == "deal":
            sizes[event.seat or 0] += event.amount + len(event.cards)
        elif event.kind == "throw":
            sizes[event.seat or 0] -= event.amount
    return sizes


def made_hands(game: Variant, players: int, log: Sequence[Event]) -> list[Made]:
    """Name each hand that was shown whole, once it has enough cards to be judged."""
    if not any(event.kind == "show" for event in log):
        return []
    sizes, boards = hand_sizes(game, players, log), boards_of(log)
    return [
        made
        for seat, cards in enumerate(face_up(players, log))
        if len(cards) == sizes[seat]
        for run, board in enumerate(boards)
        for made in made_by(game, seat, run, cards, board)
    ]


def made_by(game: Variant, seat: int, run: int, hole: list[int], board: list[int]) -> list[Made]:
    return [
        Made(seat, run, made.name, list(made.cards), made.kind, made.half)
        for made in game.scoring.judge(hole, board)
        if made.strength
    ]


def name_on(game: Variant, hole: list[int], boards: list[list[int]]) -> str:
    """A game of two boards names the hand on each. A second run does not."""
    if len(hole) not in game.scoring.hole_sizes:
        return ""
    if game.boards == 1:
        boards, in_full = boards[:1], game.describe(hole, boards[0])
    else:
        in_full = " / ".join([game.describe(hole, board) for board in boards])
    if len(in_full) <= LONGEST_NAME:
        return in_full
    hands = [game.scoring.judge(hole, board) for board in boards]
    return " / ".join("; ".join(SHORT_KINDS.get(m.kind, m.kind) for m in made) for made in hands)
