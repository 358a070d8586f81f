"""Prints the tables in docs/bot-strength.md: `python -m benchmarks.bots.holdem [TABLE...]`."""

import random
import sys
import time
from statistics import median

from benchmarks.bots.best_response import LocalBestResponse
from benchmarks.bots.released import released
from benchmarks.bots.search.deals import Table
from benchmarks.bots.search.hunt import replay
from benchmarks.bots.search.kinds import NIT
from benchmarks.bots.search.player import player, rule
from benchmarks.harness import duration
from homegame import Hand, Move
from homegame.bots import Prizes, match, match_tournaments
from homegame.bots.families import BIG_BLIND, FAMILIES
from homegame.bots.hard import Hard
from homegame.bots.holdem.hands import WAYS
from homegame.bots.preflop import advice

SEED = 2024


def row(name, bots, game, hands, stack=100):
    score = match(bots, game, hands, stack=stack, seed=SEED).players[0]
    where = f"{game} | {len(bots)} | {stack:,} | {hands:,}"
    print(f"| {name} | {where} | {score.bb_per_100:+,.1f} ± {score.ci95:.1f} |", flush=True)


def goes_on(seats, depth, moves):
    hand = Hand(FAMILIES["nlhe"].game, [depth * BIG_BLIND] * seats, 0)
    for move in moves:
        hand.play(move)
    return f"{1 - WAYS @ advice(hand.view(None)).chances[:, 0] / WAYS.sum():.1%}"


def ranges():
    fold = Move("fold")
    for depth in 5, 10, 15, 20, 40, 100, 1000:
        shove = Move("raise", depth * BIG_BLIND)
        lines = [[fold] * folds for folds in range(4)] + [
            [fold] * 4 + [shove],
            [shove] + [fold] * 4,
        ]
        print(f"| {depth:,} | {' | '.join(goes_on(6, depth, line) for line in lines)} |")


def tournaments():
    for game, count in ("nlhe", 120), ("lhe", 240):
        returns = match_tournaments(["hard", "medium", "medium"], game, count, stack=50, seed=SEED)
        print(f"{game}, {count} tournaments: {returns.players[0]}", flush=True)


def against_medium():
    tables = [("nlhe", 6, 100, 24_000), ("nlhe", 2, 100, 12_000), ("nlhe", 9, 100, 12_000)]
    tables += [("nlhe", 6, 15, 12_000), ("lhe", 2, 100, 42_000), ("lhe", 6, 100, 42_000)]
    for game, seats, stack, hands in tables:
        bots = ["hard"] + [released("medium")] * (seats - 1)
        row("The released `medium`", bots, game, hands, stack)


def against_the_release():
    tables = [("nlhe", 6, 100, 24_000), ("nlhe", 6, 15, 18_000), ("lhe", 6, 100, 30_000)]
    for game, seats, stack, hands in [*tables, ("nlhe", 2, 100, 10_000)]:
        row("The released `hard`", ["hard"] + [released("hard")] * (seats - 1), game, hands, stack)


def best_response():
    for game, hands in ("nlhe", 2000), ("lhe", 2000):
        row("Local best response", ["hard", LocalBestResponse], game, hands)


def shovers():
    """The nit moves all-in with JJ+ or AK, and otherwise checks or folds."""
    for seats, stack in (2, 100), (6, 100), (6, 300), (9, 200), (9, 1000):
        table = Table(FAMILIES["nlhe"].game, seats, stack)
        finds = replay([NIT, player(rule("all-in"))], table, "hard", [SEED], deals=4000)
        print(f"| {seats} | {stack:,} | {' | '.join(map(str, finds))} |", flush=True)


def decisions():
    """Every hand has new stacks and prizes, so that nothing is remembered from the one before."""
    rng, bot, times = random.Random(SEED), Hard(SEED), []
    for seed in range(150):
        stacks = [int(5 * BIG_BLIND * 200 ** rng.random()) for _ in range(2 + seed % 9)]
        hand = Hand(FAMILIES["nlhe"].game, stacks, seed)
        bot.play_for(Prizes((50, 30, 20)) if seed % 2 else None)
        while hand.actor is not None:
            if hand.actor == seed % 2:
                start = time.thread_time()
                hand.play(bot.act(hand.view(hand.actor)))
                times.append(time.thread_time() - start)
            else:
                moves = hand.legal_moves
                hand.play(rng.choice([moves[0], Move("call"), rng.choice(moves[:500])]))
    print(
        f"{len(times)} decisions: median {duration(median(times))}, slowest {duration(max(times))}"
    )


TABLES = [decisions, ranges, tournaments, against_medium, against_the_release]
TABLES += [best_response, shovers]

if __name__ == "__main__":
    by_name = {function.__name__: function for function in TABLES}
    if not set(sys.argv[1:]) <= set(by_name):
        sys.exit(f"the tables are {', '.join(by_name)}")
    for name in sys.argv[1:] or by_name:
        by_name[name]()
