"""`homegame train`: rebuild the strategies that `hard` plays."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from homegame.cli.output import AsJson, fail
from homegame.cli.progress import progress_bar


def command(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[STRATEGY]...", help="Such as nlhe-100. By default, all of them."),
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder to write them to.")] = Path("strategies"),
    seed: Annotated[int, typer.Option(min=0, help="The shipped ones are from seed 0.")] = 0,
    effort: Annotated[float, typer.Option(help="Train this many times as long.")] = 1.0,
    as_json: AsJson = False,
) -> None:
    """Train the strategies of `hard`. After an interruption, the same command carries on."""
    from homegame.bots.families import FAMILIES
    from homegame.bots.plans import PLANS, no_abstraction
    from homegame.bots.training.run import train
    from homegame.rules import GAMES, game

    for name in names or []:
        meant = name if name in GAMES else name.rpartition("-")[0]
        if meant in GAMES and meant not in FAMILIES:
            fail(no_abstraction(game(meant)))
        if name not in PLANS:
            fail(f"a strategy is one of {', '.join(PLANS)}, not {name!r}")
    if out.is_file():
        fail(f"--out names a folder, and {out} is a file")
    try:
        for name in names or PLANS:
            with progress_bar(name) as show:
                done = train(PLANS[name], out, seed, effort, show)
            cost = f"{done.walks:,} walks in {done.cpu_seconds:,.0f} CPU-seconds"
            line = f"{out / name}.npz: {cost}, {done.bytes / 1000:,.0f} kB"
            print(json.dumps(asdict(done)) if as_json else line, flush=True)
    except KeyboardInterrupt:
        fail("interrupted: run the same command again to carry on")
    except (ValueError, OSError) as problem:
        fail(problem)
