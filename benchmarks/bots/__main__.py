"""Prints the tables in docs/bot-strength.md: `python -m benchmarks.bots [TABLE...]`."""

import os
import sys
import time
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.bots.draw_response import best_response
from benchmarks.bots.released import released
from benchmarks.harness import duration
from homegame import Hand, rules
from homegame.bots import match, match_tournaments
from homegame.bots.families import BIG_BLIND
from homegame.bots.games import named_game
from homegame.bots.hard import Hard
from homegame.bots.plans import PLANS, TRAINED_GAMES
from homegame.bots.training.run import train

SEED = 2024
HANDS = 40_000
# Trained strategies are kept here, so that only the first run waits for them.
WORK = Path(os.environ.get("HOMEGAME_BENCH_WORK", "build/bench-bots"))
DONK_SECONDS = 600
DRAWS = ["draw", "limit-draw"]  # holdem.py has `hard` in the other two
DRAW_HANDS = {2: 20_000, 6: 6_000}  # against the release; against `medium`, three times as many
OTHER_GAMES = [name for name in rules.TRAINED_GAMES if name not in TRAINED_GAMES]
DEPTHS = {plan.depth for plan in PLANS.values()} - {None}


def rate(bots, game, hands=HANDS, stack=100, digits=1):
    score = match(bots, game, hands, stack=stack, seed=SEED).players[0]
    return f"{score.bb_per_100:+,.{digits}f} ± {score.ci95:.{digits}f}"


def table(heading, columns, rows):
    print(f"\n| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}", flush=True)
    for name, cell in rows:
        print(f"| {name} | {' | '.join(map(cell, columns))} |", flush=True)


def levels():
    weak = ["easy", "caller", "raiser"]
    rows = [(f"`medium` against `{bot}`", partial(rate, ["medium", bot])) for bot in weak]
    table("Heads-up, 40,000 hands", TRAINED_GAMES, rows)


def by_game(heading, games, tables, hands):
    """A row for each game, and a column for each list of bots."""

    def cell(game, column):
        return rate(tables[column], game, hands, digits=0)

    table(heading, tables, [(f"`{game}`", partial(cell, game)) for game in games])


def simulation(levels=("hard", "medium", "easy")):
    for level in levels:
        tables = {
            f"{count} `{rival}`": [level] + [rival] * count
            for count in (1, 5)
            for rival in ("caller", "raiser", "random")
        }
        by_game(f"`{level}` against, 1,200 hands", OTHER_GAMES, tables, 1200)


def simulation_levels():
    pairs = ("hard", "medium"), ("medium", "easy")
    tables = {f"`{one}` against `{other}`": [one, other] for one, other in pairs}
    by_game("Heads-up, 3,000 hands", ["plhe", "plo", "plo8", "stud", "27-triple"], tables, 3000)


def against(level, released_level=False):
    rival = released(level) if released_level else level

    def cell(seats, stack, game):
        hands = DRAW_HANDS[seats] * (1 if released_level else 3)
        return rate(["hard"] + [rival] * (seats - 1), game, hands, stack)

    tables = [(2, 5), (2, 15), (2, 100), (6, 15), (6, 100)]
    rows = [(f"{n} seats, {stack} deep", partial(cell, n, stack)) for n, stack in tables]
    table(f"One `hard` against {'the released ' * released_level}`{level}`", DRAWS, rows)


def against_medium():
    against("medium")


def the_release():
    against("hard", released_level=True)


def released_medium():
    against("medium", released_level=True)


def responses():
    depths = [5, 15, 40, 100]
    row = "antes per 100 hands", lambda depth: f"{best_response(int(depth)):+.1f}"
    table("A best response in heads-up draw", list(map(str, depths)), [row])


def prizes():
    print(match_tournaments(["hard", "medium", "medium"], "draw", 100, 9, stack=50, seed=SEED))


def rlcard():
    from benchmarks.bots.rlcard_rule import RuleAgent

    print(f"\n`hard` against RLCard's rule agent in limit: {rate(['hard', RuleAgent], 'lhe')}")


def donksolver():
    from benchmarks.bots import donk

    game = donk.DonksGame(TRAINED_GAMES["nlhe"].blinds)
    theirs = donk.train(WORK, DONK_SECONDS)
    ours = train(replace(PLANS["nlhe-100"], game=game, million_walks=20), WORK / "ours")
    bots = [partial(Hard, folder=WORK / "ours"), partial(donk.Donk, theirs)]
    times = f"Trained for {ours.cpu_seconds:.0f} CPU-seconds against donksolver's {DONK_SECONDS}"
    print(f"\n{times}, over 1,000,000 hands: {rate(bots, game, 1_000_000)}")
    print(f"Its answers, by status: {dict(donk.ANSWERS)}")


def time_decisions(what, hands):
    bot, times = Hard(SEED), []
    for hand in hands:
        while hand.actor is not None:
            start = time.thread_time()
            move = bot.act(hand.view(hand.actor))
            times.append(time.thread_time() - start)
            hand.play(move)
    spread = f"median {duration(median(times))}, slowest {duration(max(times))}"
    print(f"{len(times):,} decisions of `hard` {what}: {spread}")


def decisions():
    """Run first, this includes loading each strategy."""
    trained = product(map(TRAINED_GAMES.get, DRAWS), (2, 6, 9), DEPTHS, range(30))
    time_decisions(
        "in draw",
        (Hand(game, [stack * BIG_BLIND] * seats, deal) for game, seats, stack, deal in trained),
    )
    time_decisions(
        "in the others",
        (
            Hand(game, [100 * BIG_BLIND] * seats, deal)
            for game in map(named_game, OTHER_GAMES)
            for seats, deal in product((2, game.max_players), range(20))
        ),
    )


TABLES = [decisions, levels, against_medium, the_release, released_medium, responses, prizes]
TABLES += [rlcard, donksolver, simulation, simulation_levels]

if __name__ == "__main__":
    by_name = {function.__name__: function for function in TABLES}
    if not set(sys.argv[1:]) <= set(by_name):
        sys.exit(f"the tables are {', '.join(by_name)}")
    for name in sys.argv[1:] or by_name:
        by_name[name]()
