"""Seating and playing a program's cash game or tournament."""

from homegame import CashGame

NAMES = "Ann", "Bob", "Cy"


def seated(event, names=NAMES):
    for name in names:
        event.sit(name)
    return event


def dealt(*arguments, **settings):
    table = seated(CashGame(*arguments, **{"seed": 1} | settings))
    assert table.deal()
    return table


def play(event, *moves):
    """These moves, and then the last of them until the hands are over."""
    moves = list(moves)
    while turn := event.turn:
        event.act(turn.name, moves.pop(0) if moves[1:] else moves[0])


def any_move(view, rng):
    moves = view.legal_moves
    return moves[rng.choice([0, -1, rng.randrange(len(moves)), *[min(1, len(moves) - 1)] * 4])]
