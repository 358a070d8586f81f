"""`homegame solve`: one spot and its grid, or a list of boards and a row for each."""

import re
import sys
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from homegame.cli import INTERRUPTED
from homegame.cli.output import AsJson, fail, need_extra
from homegame.cli.progress import progress_bar

if TYPE_CHECKING:
    from homegame.solver import Solution

MOST_FILE_BYTES = 10_000_000


class Show(StrEnum):
    strategy = "strategy"
    range = "range"
    value = "value"
    equity = "equity"


class Player(StrEnum):
    first = "first"
    second = "second"


def option(metavar: str, says: str, *names: str, **limits: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=says, show_default=False, **limits)


def command(
    ranges: Annotated[
        list[str] | None,
        typer.Argument(metavar="FIRST SECOND", help="Two ranges. The first acts first."),
    ] = None,
    board: Annotated[
        list[str] | None, option("CARDS", "Three to five cards. Repeat it for a row a board.")
    ] = None,
    boards: Annotated[Path | None, option("FILE", "A board on each line.")] = None,
    pot: Annotated[str | None, option("CHIPS", "In the middle as the street begins.")] = None,
    stack: Annotated[str | None, option("CHIPS", "What each has behind.")] = None,
    bets: Annotated[
        str | None,
        option("SIZES", "50%,100% by default. Parts: flop/turn/river, and first;second."),
    ] = None,
    raises: Annotated[str | None, option("SIZES", "3x by default, and parted as bets are.")] = None,
    game: Annotated[str | None, option("NAME", "nlhe, or lhe with --big-blind.")] = None,
    big_blind: Annotated[int | None, option("CHIPS", "The least bet.")] = None,
    played: Annotated[
        str | None, option("LINE", "Add this line's sizes, and look at its end.")
    ] = None,
    lock: Annotated[
        list[str] | None, option("LINE=HANDS", "As in 'check, bet 60 = QQ+,AK' or 'check = 80%'.")
    ] = None,
    line: Annotated[
        str | None, option("LINE", "Look here, as in 'check, bet 60, call, 7h'.")
    ] = None,
    show: Annotated[Show, typer.Option(help="What the grid holds.")] = Show.strategy,
    player: Annotated[Player | None, typer.Option(help="Whose grid, if not the actor's.")] = None,
    hand: Annotated[str | None, option("RANGE", "Also list these hands' combinations.")] = None,
    target: Annotated[
        str, option("SHARE", "Stop at this exploitability: 0.3% of the pot.")
    ] = "0.3%",
    time_limit: Annotated[float | None, option("SECONDS", "Or after this long, a board.")] = None,
    threads: Annotated[
        int | None, option("COUNT", "By default, every core.", "--threads", "--cores", min=1)
    ] = None,
    cluster: Annotated[str | None, option("ADDRESS", "Solve the boards on Dask's workers.")] = None,
    save: Annotated[Path | None, option("FILE", "Keep the solution.")] = None,
    load: Annotated[Path | None, option("FILE", "Look at a kept one, or add a lock to it.")] = None,
    as_json: AsJson = False,
) -> None:
    """Solve a heads-up hold'em spot from the flop, turn or river, and print its grid."""
    from homegame import solver
    from homegame.deck.ranges import parse_range
    from homegame.solver import typed

    try:
        line = played or "" if line is None else line
        listed = list(parse_range(hand)) if hand else []
        locks = typed.locks_in(lock or [])
        pace: dict[str, Any] = {"target": _share(target), "time_limit": time_limit}
        if save and (save.is_dir() or not save.parent.is_dir()):
            fail(f"--save names a file in a folder that exists, and {save} is not one")
        if load:
            terms = ranges, board, boards, pot, stack, bets, raises, game, big_blind, played
            if cluster or any(term is not None for term in terms):
                fail("--load brings its own ranges, board, chips and sizes: leave them out")
            solution = solver.load(load)
            kept = solution.spot.arguments()
            spot = solver.Spot(**kept | {"locks": kept["locks"] | locks}) if locks else None
        else:
            _check_given(ranges or [], {"--board": board or boards, "--pot": pot, "--stack": stack})
            tree: dict[str, Any] = {
                "ranges": ranges,
                "pot": _chips(pot or "", "--pot"),
                "stack": _chips(stack or "", "--stack"),
                "bets": typed.sizes_in("50%,100%" if bets is None else bets, "bets"),
                "raises": typed.sizes_in("3x" if raises is None else raises, "raises"),
                "game": typed.game_named(game or "nlhe", big_blind),
                "played": played or "",
                "locks": locks,
            }
            every = [(each, 1.0) for each in board or []] + (_read_boards(boards) if boards else [])
            if boards or cluster or len(every) > 1:
                if save or hand or player or show != Show.strategy:
                    fail("--save, --hand, --player and --show are for a single board")
                _solve_boards(every, tree | pace | {"line": line}, threads, cluster, as_json)
                return
            spot = solver.Spot(board=every[0][0], **tree)

        if spot:
            spot.start.at(line)  # a wrong line is named before the wait
            with progress_bar("Solving") as tell:
                solution = spot.solve(threads=threads, progress=lambda now: tell(now.done), **pace)
        if save:
            solution.save(save)
        _print(solution, line, show, player, listed, as_json)
    except (BrokenExecutor, CancelledError):
        fail("the workers that were solving the boards have gone")
    except (ValueError, OSError) as problem:
        fail(problem)


def _check_given(ranges: list[str], options: dict[str, object]) -> None:
    if len(ranges) > 2:
        fail(f"{ranges[2]!r:.30} would be a third range: put quotes round whatever has spaces")
    given = {"two ranges": len(ranges) == 2, **options}
    if missing := [name for name, value in given.items() if not value]:
        fail(
            f"give {' and '.join(missing)}, as in: "
            "homegame solve QQ+,AK 22+,AJs+ --board Qs7h4d9c --pot 120 --stack 940"
        )


def _chips(text: str, name: str) -> int:
    if not re.fullmatch(r"\d{1,20}|[1-9]\d{0,2}(,\d{3}){1,6}", text.strip()):
        raise ValueError(
            f"{name} is a whole number of chips, not {text!r:.30}. "
            "For 5.5 big blinds, write 55 with --big-blind 10"
        )
    return int(text.replace(",", ""))


def _share(text: str) -> float:
    share = re.fullmatch(r"(\d+\.?\d*|\.\d+|\de-\d+) ?(%?)", text.strip())
    # A bare 0.5 is far likelier to mean half a percent than half the pot.
    if not share or (not share[2] and float(share[1]) >= 0.1):
        raise ValueError(f"--target is a share of the pot, such as 0.3% or 0.003, not {text!r}")
    return float(share[1]) / (100 if share[2] else 1)


def _read_boards(path: Path) -> list[tuple[str, float]]:
    """Each with its weight."""
    with path.open("rb") as file:
        data = file.read(MOST_FILE_BYTES + 1)
    if len(data) > MOST_FILE_BYTES:
        raise ValueError(f"a list of boards has at most {MOST_FILE_BYTES // 10**6} MB")
    try:
        lines = data.decode("utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text: save it as that") from None
    # Other solvers' lists have a weight after a colon, and spreadsheets part and quote their cells.
    boards = []
    for line in lines:
        cards, _, weight = line.partition("#")[0].partition(":")
        if cards := " ".join(re.sub('[",;]', " ", cards).split()):
            weight = weight.strip('",; \t') or "1"
            if not re.fullmatch(r"\d{1,15}(\.\d*)?|\.\d+", weight):
                raise ValueError(f"a board's weight is a number such as 0.8, not {weight!r:.30}")
            boards.append((cards, float(weight)))
    if not any(weight for _, weight in boards):
        raise ValueError(f"{path} lists no boards" + " with a weight above 0" * bool(boards))
    return boards


def _solve_boards(
    weighted: list[tuple[str, float]],
    terms: dict[str, Any],
    threads: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    import msgspec

    from homegame.cli.solve_text import board_rows
    from homegame.executors import on_cluster
    from homegame.solver.boards import average_of, solve_boards

    if cluster:
        need_extra("cluster", "distributed")
    terms = terms | {"boards": [board for board, _ in weighted]}
    results, total, average = [], len(weighted), None
    try:
        with (
            on_cluster(cluster) if cluster else nullcontext() as executor,
            progress_bar("Solving") as tell,
        ):
            for result in solve_boards(**terms, threads=threads, executor=executor, progress=tell):
                results.append(result)
        average = average_of(results, [weight for _, weight in weighted])
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    finally:
        # Whatever went wrong, hours of finished boards are not lost.
        if results:
            report = msgspec.json.encode({"boards": results, "average": average}).decode()
            print(report if as_json else "\n".join(board_rows(results, average)))
        if 0 < len(results) < total:
            print(f"homegame: {len(results):,} of {total:,} boards were solved", file=sys.stderr)


def _print(
    solution: "Solution",
    line: str,
    show: Show,
    player: Player | None,
    listed: list[tuple[int, int]],
    as_json: bool,
) -> None:
    import msgspec

    from homegame.deck.notation import card_text
    from homegame.solver.grid import summarise

    node = summarise(solution, solution.at(line))
    if as_json:
        facts = "values", "exploitability", "iterations", "seconds", "stopped"
        report = {name: getattr(solution, name) for name in facts} | {"node": node}
        print(msgspec.json.encode(report).decode())
        return

    from rich.console import Console

    from homegame.cli import solve_text

    whose = (node.actor or 0) if player is None else list(Player).index(player)
    console = Console(soft_wrap=True)
    for row in solve_text.point(node, whose, show):
        console.print(row)
    print("", *solve_text.holdings(node, whose), sep="\n")
    if listed:
        print("", *solve_text.combinations(node, whose, list(map(card_text, listed))), sep="\n")
    print("", solve_text.accuracy(solution), sep="\n")
