"""The study page's questions: a spot to solve, and a line to look at in its solution."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import Annotated

from msgspec import Meta, Struct, structs

from homegame.deck.notation import cards
from homegame.deck.ranges import parse_range
from homegame.server.desks import Desk
from homegame.solver import Progress, Spot, TooLarge
from homegame.solver.footprint import in_words
from homegame.solver.grid import NodeSummary, summarise
from homegame.solver.typed import game_named, locks_in, sizes_in
from homegame.table.text import Refused, sentence

TARGET, FLOP_TARGET = 0.003, 0.005
MOST_LOCKS = 40
# By the board's length: bets and raises, richest first, each with the most work that it may be.
USUAL_SIZES = {
    3: [
        ("33%, 75%/75%/75%", "3x/all-in/all-in", 50e6),
        ("50%/75%/75%", "3x/all-in/all-in", 70e6),
        ("50%/75%/75%", "4x/all-in/none", 130e6),
        ("50%/75%/75%", "all-in/none/none", inf),
    ],
    4: [("50%, 100%", "3x", 10e6), ("75%", "3x", inf)],
    5: [("33%, 75%, 150%", "3x", inf)],
}

Short = Annotated[str, Meta(max_length=2000)]
Locks = Annotated[list[str], Meta(max_length=MOST_LOCKS)]


class StudySpot(Struct):
    """Texts are as `solver/typed.py` reads them."""

    first: str
    second: str
    board: Short
    pot: int
    stack: int
    bets: Short = ""  # with no raises either, the room chooses both
    raises: Short = ""
    game: Short = "nlhe"
    bb: int | None = None
    played: Short = ""
    locks: Locks = []


class Solved(Struct):
    values: list[float]
    exploitability: float  # as a share of the pot
    is_on_target: bool
    bets: str
    raises: str


@contextmanager
def about(field: str | None) -> Iterator[None]:
    try:
        yield
    except (Refused, TooLarge):
        raise
    except ValueError as error:
        raise Refused(sentence(str(error)), field) from None


def board_of(asked: StudySpot) -> list[int]:
    with about("board"):
        board = cards(asked.board)
    if not 3 <= len(board) <= 5:
        raise Refused("Pick three, four or five cards for the board.", "board")
    return board


def spot_of(asked: StudySpot) -> Spot:
    with about("first"):
        first = parse_range(asked.first)
    with about("second"):
        second = parse_range(asked.second)
    with about("bb"):
        game = game_named(asked.game, asked.bb)
    with about("bets"):
        bets = sizes_in(asked.bets, "bets")
    with about("raises"):
        raises = sizes_in(asked.raises, "raises")
    with about("locks"):
        locks = locks_in(asked.locks)
    with about(None):
        deal = (first, second), board_of(asked), asked.pot, asked.stack
        return Spot(*deal, bets, raises, game=game, played=asked.played, locks=locks)


def with_sizes(asked: StudySpot, memory: int) -> StudySpot:
    """Locks have no say in it, since each names a line of the tree that was chosen before."""
    usual = USUAL_SIZES[len(board_of(asked))]
    if asked.bets or asked.raises:
        return structs.replace(asked, bets=asked.bets or usual[0][0], raises=asked.raises or "3x")
    for bets, raises, most_work in usual:
        sized = structs.replace(asked, bets=bets, raises=raises)
        spot = spot_of(structs.replace(sized, locks=[]))
        if spot.work <= most_work and spot.size <= memory:
            break
    return sized


def solve(desk: Desk, asked: StudySpot) -> Solved:
    def tell(progress: Progress) -> None:
        desk.progress(progress.done, progress.exploitability)

    target = FLOP_TARGET if len(board_of(asked)) == 3 else TARGET
    try:
        asked = with_sizes(asked, desk.memory)
        with about(None):
            solution = spot_of(asked).solve(target, 1, memory=desk.memory, progress=tell)
    except TooLarge as error:
        needs = f"needs {in_words(error.size)}, and the room allows {in_words(desk.memory)}"
        raise Refused(
            f"This spot {needs if error.size > desk.memory else 'has too many lines'}. "
            "Use fewer bet sizes, narrower ranges or shorter stacks, "
            "start from the turn, or run “homegame solve” on your own computer.",
            "size",
        ) from None
    desk.kept = solution
    is_on_target = solution.stopped == "target"
    return Solved(
        list(solution.values), solution.exploitability, is_on_target, asked.bets, asked.raises
    )


def check_locks(desk: Desk, locks: list[str]) -> None:
    """Before they are solved for, so that a slip of the thumb does not cost the solution."""
    with about(None):
        spot = Spot(**desk.kept.spot.arguments() | {"locks": locks_in(locks)})
    if spot.size > desk.memory:
        raise Refused(
            f"This lock tells suits apart, so the spot would need {in_words(spot.size)}. "
            f"The room allows {in_words(desk.memory)}."
        )


def look(desk: Desk, line: str) -> NodeSummary:
    with about("line"):
        return summarise(desk.kept, desk.kept.at(line))
