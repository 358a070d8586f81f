"""`homegame convert`: write hand histories as PHH or as PokerStars text."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cli.histories import Hero, Paths, counted_once, find_files, problem, read_files
from homegame.cli.output import fail
from homegame.files import replacing

if TYPE_CHECKING:
    from homegame.history import Record
    from homegame.history.formats.format import Format


def command(
    to: Annotated[str, typer.Option(metavar="FORMAT", help="phh or pokerstars.")],
    paths: Paths = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write here, not to standard output.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Report as JSON, on standard error.")
    ] = False,
    hero: Hero = "",
) -> None:
    """Convert hand histories. A hand that cannot be converted is reported and left out."""
    from homegame.history.formats import format_named
    from homegame.history.verdict import FAILURES

    try:
        form = format_named(to.lower())
    except ValueError as error:
        fail(str(error))
    files = find_files(paths)
    if output and output.exists() and any(f != "-" and output.samefile(f) for f in files):
        fail(f"{output} is one of the files to read: name another to write")
    if output and not output.parent.is_dir():
        fail(f"cannot write {output}: there is no folder {output.parent}")
    statuses: Counter[str] = Counter()

    def records() -> Iterator["Record"]:
        for replay in read_files(files, prints_hands=output is None, hero=hero):
            if replay.duplicate:
                statuses["duplicate"] += 1
            elif replay.record is not None and replay.status in ("ok", "unfinished"):
                statuses["written"] += 1
                yield replay.record
            else:
                statuses[replay.status] += 1
                print(json.dumps(replay.report()) if as_json else problem(replay), file=sys.stderr)

    texts = hand_texts(records(), form, output)
    if output is None:
        sys.stdout.buffer.writelines(text.encode() for text in texts)
    else:
        save(texts, output)
    duplicates = statuses.pop("duplicate", 0)
    written, left_out = statuses["written"], statuses.total() - statuses["written"]
    if as_json:
        counts = {"written": written, "left_out": left_out}
        print(
            json.dumps(counts | ({"duplicates": duplicates} if duplicates else {})), file=sys.stderr
        )
    elif output or left_out or duplicates:
        print(f"Hands written: {written:,}. Left out: {left_out:,}.", file=sys.stderr)
        if duplicates:
            print(counted_once(duplicates), file=sys.stderr)
    if not written or any(statuses[status] for status in FAILURES):
        raise typer.Exit(1)


def hand_texts(records: Iterator["Record"], form: "Format", output: Path | None) -> Iterable[str]:
    first = list(islice(records, 2))
    write_alone = form.write_alone.get(output.suffix.lower()) if output else None
    if write_alone and len(first) == 1:
        return [write_alone(first[0])]
    return form.write(chain(first, records)) if first else []


def save(texts: Iterable[str], output: Path) -> None:
    is_device = output.exists() and not output.is_file()
    try:
        with output.open("wb") if is_device else replacing(output) as file:
            file.writelines(text.encode() for text in texts)
    except OSError as error:
        fail(f"cannot write {output}: {error.strerror}")
