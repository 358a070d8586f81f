"""`homegame match`: bots play each other."""

import json
import os
import sys
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cli.output import AsJson, fail
from homegame.cli.progress import progress_bar

if TYPE_CHECKING:
    from homegame.bots import Result

# Starting more processes takes about as long as playing this many hands.
SHORT_MATCH = 10_000
PICTURES = (".png", ".svg", ".pdf")


def command(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...", help="easy, medium, hard, caller, raiser, random or module:Class."
        ),
    ],
    game: Annotated[str, typer.Option(help="Any game's name, such as lhe, plo or razz.")] = "nlhe",
    hands: Annotated[int, typer.Option(help="Rounded up, to give each bot every seat.")] = 10_000,
    stack: Annotated[int, typer.Option(help="Big blinds at the start of each hand.")] = 100,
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
    """Play a duplicate match, and report big blinds won in 100 hands with a 95% interval."""
    from homegame.bots import BotError, match
    from homegame.bots.files import replacing
    from homegame.bots.matches.executors import on_cluster, on_cores
    from homegame.bots.matches.play import check_match

    _check_extras(cluster, plot)
    available = os.cpu_count() or 1
    cores = min(cores or (available if hands > SHORT_MATCH else 1), available)
    try:
        check_match(bots, game, hands, stack)
        with ExitStack() as closing:
            history = closing.enter_context(replacing(phh, "w")) if phh else None
            executor = closing.enter_context(on_cluster(cluster) if cluster else on_cores(cores))
            show = closing.enter_context(progress_bar("Playing"))
            result = match(
                bots,
                game,
                hands,
                stack=stack,
                seed=seed,
                executor=executor,
                history=history,
                progress=lambda played: show(played / hands),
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
        if wanted and find_spec(module) is None:
            fail(f"--{extra} needs an extra: in the checkout, pip install '.[{extra}]'")
    if plot and plot.suffix.lower() not in PICTURES:
        fail(f"a plot's name ends in {' or '.join(PICTURES)}")
    if plot and not plot.parent.is_dir():
        fail(f"there is no folder {plot.parent}")


def _table(result: "Result") -> str:
    width = max(map(len, result.names))
    lines = [f"{'':{width}}  {'bb/100':>9}  {'95% interval':>12}"]
    for score in result.players:
        spread = "unknown" if score.ci95 is None else f"± {score.ci95:.1f}"
        lines.append(f"{score.name:{width}}  {score.bb_per_100:+9.1f}  {spread:>12}")
    return "\n".join([*lines, f"{result.hands:,} hands, seed {result.seed}."])
