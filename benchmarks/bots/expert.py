"""Prints tables of docs/bot-strength.md: `python -m benchmarks.bots.expert [TABLE...]`."""

import random
import sys
import time
from statistics import median
from unittest.mock import patch

from benchmarks.bots.best_response import LocalBestResponse
from benchmarks.bots.whole_ranges import Estimate, edge, taken_by
from benchmarks.harness import duration
from homegame import Hand, Move
from homegame.bots import make_bot
from homegame.bots.expert import following, may_solve
from homegame.bots.expert.sizes import RIVER, TURN
from homegame.bots.families import BIG_BLIND
from homegame.bots.plans import TRAINED_GAMES

SEED = 2024


def forget_plans():
    for kept in following._first, following._after, following._on_river:
        kept.cache_clear()


def row(name, cell):
    print(f"| {name} | {cell('nlhe')} | {cell('lhe')} |", flush=True)


def against_hard(game, first_street=TURN, seats=2):
    turns = 60 if game == "nlhe" else 120
    expert, hard = make_bot("expert", SEED), make_bot("hard", SEED)
    with patch.object(following, "TURN", first_street):
        return edge(
            expert, hard, TRAINED_GAMES[game], seats=seats, deals=1500, turns=turns, seed=SEED
        )


def response(game):
    """No-limit has the more luck left in it, and gets a second batch of turns."""
    deals = 5000 if game == "nlhe" else 20_000
    batches = {SEED: 40, 100_000: 24} if game == "nlhe" else {SEED: 40}
    total = Estimate(0, 0)
    for seed, turns in batches.items():
        players = LocalBestResponse("expert"), make_bot("expert", SEED)
        mean, error = taken_by(*players, TRAINED_GAMES[game], deals=deals, turns=turns, seed=seed)
        share = turns / sum(batches.values())
        total = total.plus(Estimate(share * mean, share * error))
    return total


def edges():
    row("`expert` against `hard`, heads-up", against_hard)
    row("The same, if it solved only rivers", lambda game: against_hard(game, RIVER))
    print(f"Among five `hard`, in no-limit: {against_hard('nlhe', seats=6)}")


def responses():
    row("Local best response against `expert`", response)


def times():
    """The rival makes the least raise at half of his turns, which calls for the most solving."""
    expert, rng = make_bot("expert", SEED), random.Random(SEED)
    for is_cold in False, True:
        taken = []
        for deal in range(24):
            game, stack = (
                TRAINED_GAMES[("nlhe", "lhe")[deal % 2]],
                (30, 100, 1000)[deal % 3] * BIG_BLIND,
            )
            hand, seat = Hand(game, [stack] * 2, deal), deal // 2 % 2
            while hand.actor is not None:
                view, move = hand.view(hand.actor), Move("call")
                if may_solve(view) and hand.actor == seat:
                    if is_cold:
                        forget_plans()
                    start = time.process_time()
                    move = expert.act(view)
                    taken.append(time.process_time() - start)
                if may_solve(view) and hand.actor != seat and rng.random() < 0.5:
                    move = Move("raise", hand.min_raise_to) if hand.min_raise_to else move
                hand.play(Move("call") if move.kind == "fold" else move)
        spread = f"median {duration(median(taken))}, slowest {duration(max(taken))}"
        print(f"{len(taken)} decisions{' with nothing kept' * is_cold}: {spread}", flush=True)


if __name__ == "__main__":
    by_name = {table.__name__: table for table in (times, edges, responses)}
    if not set(sys.argv[1:]) <= set(by_name):
        sys.exit(f"the tables are {', '.join(by_name)}")
    for name in sys.argv[1:] or by_name:
        by_name[name]()
