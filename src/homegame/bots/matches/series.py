"""A run of tournaments: the piece of a match that a core or a cluster's worker is given.

A tournament depends only on the match's seed and its own number.
"""

import random
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from msgspec import structs

from homegame.bots.base import Bot, tell_of_prizes
from homegame.bots.blame import it_broke_a_rule, it_raised
from homegame.bots.matches.batch import seeded_globals
from homegame.bots.roster import AnyBot, summon
from homegame.events.library import Tournament, Turn
from homegame.events.library.game import MOST_NUMBERED
from homegame.history import Record, write_hands
from homegame.rules import Move
from homegame.table.text import MAX_NAME, Refused, one_line

HANDS_PER_TOURNAMENT = 10**7  # in a history, so that each hand has a number of its own


@dataclass(frozen=True)
class Series:
    bots: tuple[AnyBot, ...]
    names: tuple[str, ...]
    settings: dict[str, Any]
    entrants: int
    level_hands: int
    seed: int
    with_history: bool
    numbers: range


@dataclass(frozen=True)
class Outcome:
    entries: list[int]  # by bot
    won: list[float]  # buy-ins, less those paid
    variance: float  # of what each entry won
    hands: int
    history: str


def play_series(series: Series) -> list[Outcome]:
    outcomes = []
    for number in series.numbers:
        rng = random.Random(f"{series.seed} {number}")
        with seeded_globals(rng.getrandbits(32)):
            outcomes.append(play_tournament(series, number, rng))
    return outcomes


def play_tournament(series: Series, number: int, rng: random.Random) -> Outcome:
    event, count = Tournament(seed=rng.getrandbits(64), **series.settings), len(series.bots)
    owners: dict[str, int] = {}
    players: dict[str, Bot] = {}
    for entry in range(series.entrants):
        # The turn runs on from the last tournament, so that no bot always has the odd entry.
        bot = (number * series.entrants + entry) % count
        label = series.names[bot].rpartition(":")[2][: MAX_NAME // 2]
        name = one_line(f"{label} #{entry + 1}", "name", MAX_NAME)
        owners[name], players[name] = bot, summon(series.bots[bot], rng.getrandbits(64))
        event.sit(name)

    rounds, records = 0, list[Record]()
    while not event.over:
        if event.deal():
            rounds += 1
            while turns := event.turns:
                for turn in turns:
                    who = series.names[owners[turn.name]]
                    take_turn(event, turn, players[turn.name], who, number)
            if series.with_history:
                records += event.finished_hands(all_cards=True)
        if not event.over and (rounds == series.level_hands or event.waiting == "break"):
            rounds = 0
            event.next_level()

    entries, won, rows, price = [0] * count, [0.0] * count, event.standings(), event.settings.buy_in
    for row in rows:
        entries[owners[row.name]] += 1
        won[owners[row.name]] += row.net
    variance = fmean((row.net / price) ** 2 for row in rows)
    history = as_phh(records, number)
    return Outcome(entries, [net / price for net in won], variance, event.hands, history)


def take_turn(event: Tournament, turn: Turn, bot: Bot, who: str, number: int) -> None:
    def where() -> str:
        hand = next(table.hand for table in event.tables if table.number == turn.table)
        return f"{who}, in hand {hand} of tournament {number + 1}"

    try:
        tell_of_prizes(bot, event.at_stake(turn.name))
        move = bot.act(turn.view)
    except (Exception, SystemExit) as error:
        raise it_raised(where(), turn.view, error) from error
    if not isinstance(move, Move):
        raise it_broke_a_rule(where(), turn.view, move, "act must return a Move")
    try:
        event.act(turn.name, move)
    except Refused as refused:
        if move not in turn.view.legal_moves:
            raise it_broke_a_rule(where(), turn.view, move, refused) from None
        # A table stops an endless round of raises, which a bot cannot see from its view.
        event.act(turn.name, "call")


def as_phh(records: list[Record], number: int) -> str:
    first = (number + 1) * HANDS_PER_TOURNAMENT
    numbered = [
        structs.replace(hand, number=str(first + int(hand.number) % MOST_NUMBERED))
        for hand in records
    ]
    return "".join(write_hands(numbered, "phh")) if records else ""
