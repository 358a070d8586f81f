"""`homegame match`: bots play each other."""

import json
import re
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from homegame.cli.output import AsJson, fail, need_extra
from homegame.cli.progress import progress_bar

if TYPE_CHECKING:
    from homegame.bots import Result, Returns

# Starting more processes takes about as long as playing this many hands, or this many entries.
SHORT_MATCH, FEW_ENTRIES = 10_000, 200
USUAL_HANDS, USUAL_LEVEL_HANDS = 10_000, 10
PICTURES = (".png", ".svg", ".pdf")


def command(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="easy, medium, hard, expert, caller, raiser, random or module:Class.",
        ),
    ],
    game: Annotated[str, typer.Option(help="Any game's name, such as lhe, plo or razz.")] = "nlhe",
    hands: Annotated[
        int | None, typer.Option(help="10,000 by default. Rounded up, to give each bot every seat.")
    ] = None,
    stack: Annotated[
        int, typer.Option(help="Big blinds at the start of each hand, or tournament.")
    ] = 100,
    tournaments: Annotated[
        int | None, typer.Option(help="Play this many tournaments, in place of hands.")
    ] = None,
    entrants: Annotated[
        int | None, typer.Option(help="In each tournament: 9 by default. The bots enter in turn.")
    ] = None,
    seats: Annotated[int | None, typer.Option(help="At each of a tournament's tables.")] = None,
    prizes: Annotated[
        str | None, typer.Option(metavar="PERCENTS", help="A tournament's, such as 50,30,20.")
    ] = None,
    level_hands: Annotated[
        int | None, typer.Option(help="A tournament's blinds rise this often: 10 by default.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Makes the match repeatable.")] = None,
    cores: Annotated[
        int | None, typer.Option(min=1, help="By default, all of them for a long match.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the winnings: .png, .svg or .pdf.")
    ] = None,
    phh: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every hand to a .phhs file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play a duplicate match, or tournaments, and report each bot's gain with a 95% interval."""
    from homegame.bots import BotError, match
    from homegame.bots.matches.play import check_match
    from homegame.deck.equity.workers import core_count
    from homegame.executors import on_cluster, on_cores
    from homegame.files import replacing

    _check_extras(cluster, plot)
    play: Callable[..., Result | Returns]
    try:
        if tournaments is None:
            if (entrants, seats, prizes, level_hands) != (None,) * 4:
                fail("--entrants, --seats, --prizes and --level-hands need --tournaments")
            total = USUAL_HANDS if hands is None else hands
            check_match(bots, game, total, stack)
            play, is_long = partial(match, bots, game, total, stack=stack), total > SHORT_MATCH
        else:
            from homegame.bots.matches.tournaments import check_tournaments, match_tournaments

            if hands is not None:
                fail("give --hands or --tournaments, not both")
            total, terms = tournaments, _terms(stack, seats, prizes, level_hands)
            entrants, _ = check_tournaments(bots, game, total, entrants, **terms)
            play = partial(match_tournaments, bots, game, total, entrants, **terms)
            is_long = total > 1 and total * entrants > FEW_ENTRIES
        available = core_count()
        cores = min(cores or (available if is_long or "expert" in bots else 1), available)
        with ExitStack() as closing:
            history = closing.enter_context(replacing(phh, "w")) if phh else None
            executor = closing.enter_context(on_cluster(cluster) if cluster else on_cores(cores))
            show = closing.enter_context(progress_bar("Playing"))
            result = play(
                seed=seed, executor=executor, history=history, progress=lambda n: show(n / total)
            )
        print(json.dumps({"game": game, **result.as_dict()}) if as_json else _table(result))
        if plot:
            result.plot(plot)
    except BotError as error:
        print(*getattr(error, "__notes__", []), sep="", end="", file=sys.stderr)
        fail(error)
    except (BrokenExecutor, CancelledError):
        fail("the processes that were playing the match have gone")
    except (ValueError, OSError) as problem:
        fail(problem)


def _check_extras(cluster: str | None, plot: Path | None) -> None:
    for wanted, module, extra in (cluster, "distributed", "cluster"), (plot, "matplotlib", "plot"):
        if wanted:
            need_extra(extra, module)
    if plot and plot.suffix.lower() not in PICTURES:
        fail(f"a plot's name ends in {' or '.join(PICTURES)}")
    if plot and not plot.parent.is_dir():
        fail(f"there is no folder {plot.parent}")


def _terms(
    stack: int, seats: int | None, prizes: str | None, level_hands: int | None
) -> dict[str, Any]:
    terms: dict[str, Any] = {} if seats is None else {"seats": seats}
    if prizes is not None:
        try:
            terms["prizes"] = [float(n.strip().removesuffix("%")) for n in re.split("[,/]", prizes)]
        except ValueError:
            fail(f"--prizes takes percents, such as 50,30,20, not {prizes!r}")
    level_hands = USUAL_LEVEL_HANDS if level_hands is None else level_hands
    return terms | {"stack": stack, "level_hands": level_hands}


def _table(result: "Result | Returns") -> str:
    from homegame.bots import Returns

    played = f"{result.hands:,} hands, seed {result.seed}."
    if isinstance(result, Returns):
        unit, form, rows = "return", ".1%", [(p.name, p.roi, p.ci95) for p in result.players]
        count = f"{result.tournaments:,} tournament{'s' * (result.tournaments > 1)}"
        played = f"{count} of {result.entrants:,}, {played}"
    else:
        unit, form, rows = "bb/100", ".1f", [(p.name, p.bb_per_100, p.ci95) for p in result.players]
    width = max(map(len, result.names))
    lines = [f"{'':{width}}  {unit:>9}  {'95% interval':>12}"]
    for name, gain, ci95 in rows:
        spread = "unknown" if ci95 is None else f"± {ci95:{form}}"
        lines.append(f"{name:{width}}  {gain:+9{form}}  {spread:>12}")
    return "\n".join([*lines, played])
