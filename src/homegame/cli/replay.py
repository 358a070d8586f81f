"""`homegame replay`: play hand histories through the rules."""

import sys
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import TYPE_CHECKING

import typer

from homegame.cli.histories import (
    Hero,
    Paths,
    counted_once,
    find_files,
    problem,
    read_files,
)
from homegame.cli.output import AsJson, print_table

if TYPE_CHECKING:
    from homegame.history import Replay

MOST_PLAYERS = 40  # in the table of results


def command(paths: Paths = None, as_json: AsJson = False, hero: Hero = "") -> None:
    """Replay hand histories, and compare each result with the one recorded."""
    from homegame.history.verdict import FAILURES

    replays = read_files(find_files(paths), prints_hands=as_json, hero=hero)
    statuses = print_json(replays) if as_json else print_summary(replays)
    if any(statuses[status] for status in FAILURES):
        raise typer.Exit(1)


def print_json(replays: Iterable["Replay"]) -> Counter[str]:
    from msgspec.json import encode

    statuses: Counter[str] = Counter()
    for replay in replays:
        statuses[replay.status] += 1
        # A path may hold bytes that are not text.
        replay.file = replay.file.encode(errors="replace").decode()
        sys.stdout.buffer.write(encode(replay.report()) + b"\n")
    return statuses


def print_summary(replays: Iterable["Replay"]) -> Counter[str]:
    from homegame.history.statistics.stakes import unit_of

    statuses: Counter[str] = Counter()
    duplicates = inferred = 0
    # By player, unit and decimals.
    hands: Counter[tuple[str, str, int]] = Counter()
    chips: Counter[tuple[str, str, int]] = Counter()
    for replay in replays:
        if replay.duplicate:
            duplicates += 1
            continue
        statuses[replay.status] += 1
        record, hand = replay.outline, replay.hand
        if replay.status != "ok" or record is None or hand is None:
            print(problem(replay))
            continue
        inferred += record.rake_inferred
        results, unit = record.after_payouts(hand.payoffs), unit_of(record)
        for name, gain in zip(record.players, results, strict=True):
            key = name, unit, record.decimals
            hands[key] += 1
            chips[key] += gain

    if hands:
        print_results(hands, chips)
    total = statuses.total()
    counts = ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
    print(f"{total:,} hand{'s' * (total != 1)}: {counts}")
    if inferred:
        raked = f"{inferred:,} hand{'s' * (inferred != 1)}"
        print(f"The rake of {raked} is not stated, and is inferred from the winnings.")
    if duplicates:
        print(counted_once(duplicates))
    return statuses


def print_results(
    hands: Counter[tuple[str, str, int]], chips: Counter[tuple[str, str, int]]
) -> None:
    from homegame.history.statistics.stakes import CHIPS, TOURNAMENT_CHIPS, UNNAMED_MONEY

    played: Counter[tuple[str, str]] = Counter()
    net: dict[tuple[str, str], Decimal] = {}
    for key, count in hands.items():
        played[key[:2]] += count
        net[key[:2]] = net.get(key[:2], 0) + Decimal(chips[key]).scaleb(-key[2])

    rows = [["Player", "Hands", "Net after rake"]]
    shown = [key for key, _ in played.most_common(MOST_PLAYERS)]
    is_mixed = len({unit for _, unit in shown}) > 1
    for name, unit in sorted(shown, key=lambda key: (key[1], -net[key])):
        gain = net[name, unit]
        if unit in (CHIPS, TOURNAMENT_CHIPS, UNNAMED_MONEY):
            amount = f"{abs(gain):,}" + f" {unit}" * is_mixed
        else:
            amount = f"{unit}{abs(gain):,}"
        sign = "-" if gain < 0 else "+" if gain else ""
        rows.append([name, f"{played[name, unit]:,}", sign + amount])
    print_table(rows)
    if len(played) > len(shown):
        print(f"...and {len(played) - len(shown):,} who played fewer hands; --json has everyone")
