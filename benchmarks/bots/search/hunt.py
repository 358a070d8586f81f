"""The search at one table, and the replay of its finds on fresh deals."""

import random
from dataclasses import dataclass
from itertools import count
from time import process_time

import numpy as np

from benchmarks.bots.search.deals import DEALS
from benchmarks.bots.search.forest import Forest
from benchmarks.bots.search.kinds import changed, first_players
from benchmarks.bots.search.player import Player
from homegame.bots.matches.results import interval

FINDS = 3
# The fewest rounds that give an interval worth the name.
FEWEST_ROUNDS = 8
# A replay starts a new forest after this many deals, to bound its memory.
FOREST_DEALS = 1000


@dataclass(frozen=True)
class Find:
    player: Player
    bb_per_100: float
    ci95: float
    deals: int

    @property
    def wins(self):
        return self.bb_per_100 > self.ci95

    def __str__(self):
        return f"{self.bb_per_100:+.1f} ± {self.ci95:.1f}"


def replay(players, table, opponent, seed, seconds=0.0, deals=0):
    """Each player's rate on the same fresh deals: for so many CPU-seconds, and at least `deals`."""
    per_round, deadline = table.seats * DEALS, process_time() + seconds
    least, results = max(FEWEST_ROUNDS, -(-deals // per_round)), np.zeros((len(players), 0))
    for part in count():
        done = results.shape[1]
        if done >= least and process_time() >= deadline:
            break
        rounds = min(FOREST_DEALS // per_round, max(least - done, done // 4))
        forest = Forest(table, opponent, [*seed, part])
        results = np.hstack([results, [forest.results(each, rounds) for each in players]])
    return [
        Find(each, float(rates.mean()), interval(rates), done * per_round)
        for each, rates in zip(players, results, strict=True)
    ]


def promise(results):
    """Of many players the wildest has the best luck, so each is marked down by its own error."""
    return results.mean() - results.std() / len(results) ** 0.5


def halve(forest, players, rounds, deadline):
    """Keep the better half, double the deals, and go on. Return the last few, best first."""
    while True:
        began = process_time()
        players = sorted(players, key=lambda each: -promise(forest.results(each, rounds)))
        if 2 * process_time() - began > deadline:
            return players[: 2 * FINDS]
        players, rounds = players[: max(len(players) // 2, 2 * FINDS)], 2 * rounds


def climb(forest, player, rng, donors, deadline):
    """Keep each small change that wins more. One that loses clearly is dropped early."""
    rounds = forest.rounds
    best, steps = forest.results(player, rounds), sorted({max(rounds // 8, 3), rounds})
    while process_time() < deadline:
        child = changed(player, rng, forest.table.draws, donors)
        for step in steps:
            results = forest.results(child, min(step, rounds))
            gains = results - best[: len(results)]
            if gains.mean() < -0.5 * gains.std() / len(gains) ** 0.5:
                break
        else:
            simpler = len(child.rules) < len(player.rules) and gains.mean() >= 0
            if simpler or (promise(gains) > 0 and promise(results) > promise(best)):
                player, best = child, results
    return player


def hunt(table, opponent, seconds, seed, known=()):
    """The best few players that this many CPU-seconds find, starting also from those `known`."""
    began, rng = process_time(), random.Random(seed)
    forest = Forest(table, opponent, [seed, 0])
    everyone = list(dict.fromkeys([*known, *first_players(table.draws)]))
    leaders = halve(forest, everyone, max(2, 10 // table.seats), began + 0.4 * seconds)
    # In limit many sizes are one player.
    leaders = list({forest.results(each, forest.rounds).sum(): each for each in leaders}.values())
    finds = leaders[:1]
    for left, leader in zip(range(FINDS - 1, 0, -1), leaders * FINDS, strict=False):
        deadline = process_time() + (began + seconds - process_time()) / left
        finds.append(climb(forest, leader, rng, everyone, deadline))
    return list(dict.fromkeys(finds))
