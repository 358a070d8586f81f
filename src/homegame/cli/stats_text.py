"""The figures of `homegame stats`, for people."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from homegame.cli.histories import counted_once
from homegame.cli.output import print_table
from homegame.history.statistics.figures import Figures, Rate, Winnings
from homegame.history.statistics.reading import SheetReader
from homegame.history.statistics.tally import Tally

MOST_PLAYERS, MOST_PLAYERS_SPLIT = 20, 3
RATES = {
    "Before the flop": {
        "VPIP": "vpip",
        "PFR": "pfr",
        "3-bet": "three_bet",
        "Fold to it": "fold_to_three_bet",
        "Steal": "steal",
    },
    "After the flop": {
        "C-bet": "cbet",
        "Fold to it": "fold_to_cbet",
        "Aggression": "aggression",
        "Showdown": "went_to_showdown",
        "Won there": "won_at_showdown",
    },
}


def print_figures(tally: Tally, everyone: bool) -> None:
    most = None if everyone else MOST_PLAYERS_SPLIT if tally.by else MOST_PLAYERS
    players = list(islice(tally.values(), most))
    rows = [row for figures in players for row in rows_of(figures)]
    if not rows:
        return
    lines = [
        [label * (not nth), *money_cells(each)]
        for label, figures in rows
        for nth, each in enumerate(figures.winnings)
    ]
    print_table([["Winnings", "Hands", "In", "Net", "Adjusted", "bb/100", "Adjusted"], *lines])
    print()
    for title, rates in RATES.items():
        lines = [
            [label, *(rate_text(getattr(figures, rate)) for rate in rates.values())]
            for label, figures in rows
        ]
        print_table([[title, *rates], *lines])
        print()
    print("Each rate is followed by its number of chances. Adjusted takes the luck out of all-ins.")
    if more := len(tally) - len(players):
        print(
            f"...and {more:,} who played fewer hands; --player picks one, and --json has everyone"
        )


def rows_of(figures: Figures) -> Iterator[tuple[str, Figures]]:
    yield figures.name, figures
    for key, part in figures.splits.items():
        values = [key] if isinstance(key, str) else key
        yield "  " + " ".join(value or "unknown" for value in values), part


def money_cells(winnings: Winnings) -> list[str]:
    places = 0 if winnings.unit.endswith("chips") and not winnings.net % 1 else 2
    return [
        f"{winnings.hands:,}",
        winnings.unit.replace("tournament", "tourn."),
        *(f"{amount:+z,.{places}f}" for amount in (winnings.net, winnings.adjusted_net)),
        *(f"{rate:+z,.1f}" for rate in (winnings.bb_per_100, winnings.adjusted_bb_per_100)),
    ]


def rate_text(rate: Rate) -> str:
    return "-" if rate.share is None else f"{rate.share:.0%} ({rate.chances:,})"


def print_totals(reader: SheetReader, folders: dict[str, Path]) -> None:
    said = [f"{reader.hands:,} hand{'s' * (reader.hands != 1)} counted."]
    if reader.left_out:
        counts = ", ".join(f"{n:,} {status}" for status, n in reader.left_out.most_common())
        said.append(f"Left out: {counts}.")
    print(*said)
    if reader.duplicates:
        print(counted_once(reader.duplicates))
    for kind, folder in folders.items() if reader.hands else ():
        print(f"Wrote hands.{kind}, players.{kind} and actions.{kind} in {folder}")
