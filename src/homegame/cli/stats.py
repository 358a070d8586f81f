"""`homegame stats`: each player's figures, and tables of the hands for analysts."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cli.histories import Hero, Paths, find_files, print_problems
from homegame.cli.output import AsJson, fail, printable
from homegame.cli.progress import progress_bar

if TYPE_CHECKING:
    from homegame.history.statistics.reading import SheetReader
    from homegame.history.statistics.tally import Tally


def command(
    paths: Paths = None,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="SPLIT", help="position, game, stakes, date, month or cards."),
    ] = None,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this player. Repeat for more.")
    ] = None,
    game: Annotated[str | None, typer.Option(help="Only this game, such as nlhe or plo.")] = None,
    since: Annotated[str | None, typer.Option(metavar="DATE", help="From this day on.")] = None,
    until: Annotated[str | None, typer.Option(metavar="DATE", help="Up to this day.")] = None,
    alias: Annotated[
        list[str] | None,
        typer.Option(metavar="OTHER=NAME", help="Count another name's hands as this player's."),
    ] = None,
    hero: Hero = "",
    parquet: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write tables of hands, players and actions here."),
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FOLDER", help="The same, as CSV.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="How many cores to use; by default, up to eight.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Work out each player's winnings and habits from hand histories."""
    from homegame.history.paths import collect_seldom
    from homegame.history.statistics.reading import SheetReader
    from homegame.history.statistics.tally import Tally, splits_named
    from homegame.history.verdict import FAILURES

    files = find_files(paths)
    folders = {kind: folder for kind, folder in (("parquet", parquet), ("csv", csv)) if folder}
    check_folders(folders, files)
    collect_seldom()
    with progress_bar("Counting") as progress:
        try:
            splits = splits_named(name.strip() for names in by or () for name in names.split(","))
            reader = SheetReader(
                files,
                game=game,
                since=since,
                until=until,
                aliases=dict(map(read_alias, alias or ())),
                hero=hero,
                workers=workers,
                progress=progress,
            )
        except ValueError as error:
            fail(error)
        tally = Tally(splits, player or ())
        count(reader, tally, folders)

    print_problems(reader.problems, reader.left_out.total())
    if as_json:
        print_json(reader, tally)
    else:
        from homegame.cli.stats_text import print_figures, print_totals

        print_figures(tally, everyone=bool(player))
        print_totals(reader, folders)
    if absent := [name for name in player or () if name not in tally]:
        fail(printable(f"none of these hands has a player called {' or '.join(absent)}"))
    if not reader.hands or any(reader.left_out[status] for status in FAILURES):
        raise typer.Exit(1)


def read_alias(text: str) -> tuple[str, str]:
    other, _, name = text.rpartition("=")
    if not (other and name):
        raise ValueError(f"an alias is written OTHER=NAME, not {text!r:.40}")
    return other, name


def check_folders(folders: dict[str, Path], files: list[str]) -> None:
    if not folders:
        return
    from homegame.cli.table_files import paths_in
    from homegame.history.statistics.arrow import pyarrow

    if "parquet" in folders:
        try:
            pyarrow()
        except ImportError as error:
            fail(f"{error}. --csv needs nothing more")
    read = set(map(os.path.realpath, files))
    for kind, folder in folders.items():
        for path in paths_in(folder, kind).values():
            if os.path.realpath(path) in read:
                fail(f"{path} is one of the files to read: name another folder to write in")
            if path.exists() and not path.is_file():
                fail(f"cannot write {path}: it is not an ordinary file")


def count(reader: "SheetReader", tally: "Tally", folders: dict[str, Path]) -> None:
    try:
        with ExitStack() as stack:
            write = None
            if folders:
                from homegame.cli.table_files import table_files

                write = stack.enter_context(table_files(folders))
            for sheet in reader.sheets(with_actions=bool(folders)):
                tally.add(sheet)
                if write:
                    write(sheet)
    except OSError as error:
        where = error.filename or " and ".join(map(str, folders.values()))
        fail(f"cannot use {where}: {error.strerror or error}")


def print_json(reader: "SheetReader", tally: "Tally") -> None:
    """A player at a time, since there may be a million."""
    from msgspec.json import encode

    totals = {
        "hands": reader.hands,
        "duplicates": reader.duplicates,
        "left_out": dict(reader.left_out),
    }
    write = sys.stdout.buffer.write
    write(encode(totals)[:-1] + b',"players":[')
    for nth, figures in enumerate(tally.values()):
        write(b"," * (nth > 0) + encode(figures.report(tally.by)))
    write(b"]}\n")
