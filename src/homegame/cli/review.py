"""`homegame review`: a player's costliest decisions, or each decision of one hand."""

import re
import sys
from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cli.histories import (
    PROBLEMS_SHOWN,
    Hero,
    Paths,
    find_files,
    print_problems,
    read_files,
)
from homegame.cli.output import AsJson, fail, printable
from homegame.cli.progress import progress_bar

if TYPE_CHECKING:
    from homegame.history import Record, Replay
    from homegame.review import GivenRange, SeatedHand

PLAYERS_SHOWN = 12
NIGHT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Found:
    file: str
    record: "Record"
    seat: int


def command(
    paths: Paths = None,
    player: Annotated[
        str, typer.Option(metavar="NAME", help="Whom to review; by default, who saved the file.")
    ] = "",
    hand: Annotated[
        str, typer.Option(metavar="NUMBER", help="Go through each decision of this one hand.")
    ] = "",
    ranges: Annotated[
        list[str] | None,
        typer.Option(
            "--range",
            metavar="NAME[@STREET]=RANGE",
            help="In one hand, a player's range before the flop, or as a street began.",
        ),
    ] = None,
    prizes: Annotated[
        str, typer.Option(metavar="50,30,20", help="A tournament's prizes, for ICM.")
    ] = "",
    other_stacks: Annotated[
        str, typer.Option(metavar="STACKS", help="In one hand, the stacks at the other tables.")
    ] = "",
    top: Annotated[int, typer.Option(min=1, help="How many decisions to list.")] = 5,
    flops: Annotated[bool, typer.Option(help="Solve heads-up flops, which is slow.")] = True,
    time_limit: Annotated[
        float | None,
        typer.Option(min=0, metavar="SECONDS", help=f"For solving; {NIGHT_SECONDS} for a night."),
    ] = None,
    threads: Annotated[
        int | None, typer.Option(min=1, help="How many cores to use; by default, all.")
    ] = None,
    hero: Hero = "",
    as_json: AsJson = False,
) -> None:
    """List your costliest decisions in hand histories, or go through one hand."""
    from msgspec.json import encode

    from homegame.cli.review_text import print_hand, print_night
    from homegame.review import HandReview, NightReview, review_hand, review_night

    paid, elsewhere = numbers(prizes, "--prizes"), numbers(other_stacks, "--other-stacks")
    if elsewhere and not paid:
        fail("--other-stacks needs --prizes")
    found = choose(read_records(find_files(paths), hero, hand), player, hand)
    if len(found) > 1 and (ranges or elsewhere):
        fail(f"{'--range' if ranges else '--other-stacks'} is for one hand: choose it with --hand")
    record, seat = found[0].record, found[0].seat
    review: HandReview | NightReview
    with progress_bar("Reviewing (Ctrl-C for the answer so far)") as show:
        try:
            if len(found) == 1:
                review = review_hand(
                    record,
                    seat,
                    ranges=[given_range(text, record) for text in ranges or ()],
                    prizes=paid,
                    other_stacks=[round(stack * 10**record.decimals) for stack in elsewhere],
                    flops=flops,
                    time_limit=time_limit,
                    threads=threads,
                    progress=lambda progress: show(progress.done),
                )
            else:
                review = review_night(
                    seated(found, paid),
                    count=top,
                    flops=flops,
                    time_limit=NIGHT_SECONDS if time_limit is None else time_limit,
                    threads=threads,
                    progress=lambda progress: show(progress.done),
                )
        except ValueError as error:
            fail(printable(str(error)))
    if as_json:
        sys.stdout.buffer.write(encode(review) + b"\n")
    elif isinstance(review, HandReview):
        print_hand(review, record)
    else:
        print_night(review, found)


def numbers(text: str, option: str) -> list[float]:
    parts = [part.strip("$€£%") for part in re.split(r"[,/\s]+", text) if part]
    if not all(re.fullmatch(r"(0|[1-9][0-9]{0,14})(\.[0-9]+)?", part) for part in parts):
        fail(f"{option} takes amounts such as 1000,600,400, not {text!r:.60}")
    return [float(part) for part in parts]


def read_records(files: list[str], hero: str, number: str) -> list[tuple[str, "Record"]]:
    """The finished hands, or those with this number."""
    from homegame.history.verdict import FAILURES

    problems: list[Replay] = []
    records, count, number = [], 0, number.strip().removeprefix("#")
    for replay in read_files(files, prints_hands=False, hero=hero):
        its_number = replay.number or (replay.outline.number if replay.outline else "")
        if number and its_number != number:
            continue
        if replay.status in ("ok", "mismatch") and (record := replay.record):
            record.number = its_number
            records.append((replay.file, record))
        elif replay.status in (*FAILURES, "unsupported") or (number and not replay.duplicate):
            count += 1
            problems += [replay] * (count <= PROBLEMS_SHOWN)
    print_problems(problems, count)
    if not records:
        fail(printable(f"there is no finished hand {number or 'to review'}"))
    return records


def choose(records: list[tuple[str, "Record"]], player: str, number: str) -> list[Found]:
    played = Counter(name for _, record in records for name in record.players)
    names = [name for name, _ in played.most_common(PLAYERS_SHOWN)]
    who = ", ".join(names) + "..." * (len(played) > len(names))
    if player:
        name = named(player, list(played))
        if name is None:
            fail(printable(f"nobody here is called {player}. The players are {who}"))
        seats = [r.players.index(name) if name in r.players else None for _, r in records]
    else:
        seats = [record.hero for _, record in records]
    found = [
        Found(*pair, seat) for pair, seat in zip(records, seats, strict=True) if seat is not None
    ]
    if not found:
        fail(printable(f"say whom to review, with --player NAME. The players are {who}"))
    if number and len(found) > 1:
        files = " and ".join(list(dict.fromkeys(each.file for each in found))[:2])
        fail(printable(f"{len(found)} hands are numbered {number}, in {files}: name one file"))
    return found


def named(typed: str, names: list[str]) -> str | None:
    """In any case, unless that could mean two players."""
    from homegame.table.text import likeness

    alike = [name for name in names if likeness(name) == likeness(typed)]
    return typed if typed in names else alike[0] if len(alike) == 1 else None


def given_range(text: str, record: "Record") -> "GivenRange":
    from homegame.review import GivenRange

    who, _, hands = text.rpartition("=")
    streets, street = [street.name for street in record.game.streets], 0
    if (at := who.rpartition("@"))[2].strip().lower() in streets:
        who, street = at[0], streets.index(at[2].strip().lower())
    if (name := named(who.strip(), record.players)) is None:
        raise ValueError(
            f"a range is NAME=RANGE or NAME@turn=RANGE, for one of {', '.join(record.players)}"
        )
    return GivenRange(record.players.index(name), street, hands)


def seated(found: list[Found], prizes: list[float]) -> list["SeatedHand"]:
    """The prizes go with the hands after which nobody new sat down: those of the last table."""
    from homegame.review import SeatedHand

    order = list(range(len(found)))
    if all(each.record.time for each in found):
        order.sort(key=lambda at: str(found[at].record.time))
    later: dict[str, set[str]] = {}
    hands = {}
    for at in reversed(order):
        record = found[at].record
        since = later.setdefault(record.tournament, set())
        since.update(record.players)
        is_last_table = len(since) == len(set(record.players))
        hands[at] = SeatedHand(record, found[at].seat, prizes if is_last_table else ())
    return [hands[at] for at in range(len(found))]
