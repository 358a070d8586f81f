"""Hunts at each table for a simple player who beats the bots, and replays the best finds."""

import argparse
import sys
from functools import lru_cache
from itertools import product
from pathlib import Path

from benchmarks.bots.released import released
from benchmarks.bots.search.deals import Table
from benchmarks.bots.search.hunt import hunt, replay
from benchmarks.bots.search.player import player, rule
from homegame import game
from homegame.bots.families import BIG_BLIND, FAMILIES
from homegame.bots.five_card import following as draw
from homegame.bots.holdem import following as holdem
from homegame.bots.holdem import spots

# One replay in forty of a player who breaks even seems to win, so a winner plays this much longer.
CONFIRMING = 4
# A bluff of a whole stack is called about once in as many deals as the stack has big blinds.
DEALS_PER_BLIND = 20


def options():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots.search", description=__doc__)
    add = parser.add_argument
    add("--games", nargs="+", choices=FAMILIES, default=list(FAMILIES))
    add("--seats", nargs="+", type=int, default=[2, 3, 6, 9])
    add("--stacks", nargs="+", type=int, help="5 15 40 100 300 1000, and in limit 5 100")
    add("--blinds", action="store_true", help="play draw with blinds in place of antes")
    add("--carried", type=int, default=0, help="a carried pot, in least bets")
    add("--against", default="hard", help="a bot's name, module:Class or released:LEVEL")
    add("--seconds", type=float, default=10, help="CPU-seconds a table, a third for the replay")
    add("--seed", type=int, default=1)
    add("--known", type=Path, help="an earlier run's output, whose players (Python) are tried too")
    add("--replay", action="store_true", help="only replay the known players")
    return parser.parse_args()


def tables(args):
    for name, seats in product(args.games, args.seats):
        rules = FAMILIES[name].game
        if args.blinds:
            rules = game(name, blinds=(BIG_BLIND // 2, BIG_BLIND))
        stacks = args.stacks or ([5, 100] if rules.limit else [5, 15, 40, 100, 300, 1000])
        for stack in stacks if seats <= rules.max_players else []:
            yield f"{name}, {seats} seats, {stack} deep", Table(rules, seats, stack, args.carried)


def read_players(path):
    lines = path.read_text().splitlines() if path else []
    written = [line[line.index("player(") :] for line in lines if "player(" in line]
    return [eval(text, {"player": player, "rule": rule}) for text in dict.fromkeys(written)]


def report(finds, table, opponent, seed):
    """Print the finds, and return how many win."""
    enough = DEALS_PER_BLIND * table.stack * (not table.game.limit)
    # Twice the interval is beyond doubt, once the big pots have been met.
    sure = [f for f in finds if f.bb_per_100 > 2 * f.ci95 and f.deals >= enough]
    doubtful = [find.player for find in finds if find.wins and find not in sure]
    deals = max(CONFIRMING * finds[0].deals, enough)
    again = replay(doubtful, table, opponent, [seed, 2], deals=deals) if doubtful else []
    confirmed, winners = {find.player: find for find in again}, 0
    for find in sorted(finds, key=lambda find: -find.bb_per_100):
        last = confirmed.get(find.player, find)
        then = "" if last is find else f", then {last} in {last.deals:,}"
        print(f"  {find}{then}{' WINS' * last.wins}  {find.player}", flush=True)
        winners += last.wins
    return winners


def remember_more():
    """The same lines come up again and again, so solutions are kept longer than in a room."""
    for module, name in (draw, "place_of"), (holdem, "_before_the_flop"), (spots, "_round"):
        setattr(module, name, lru_cache(30_000)(getattr(module, name).__wrapped__))


def main():
    args, winners = options(), 0
    remember_more()
    kind, _, level = args.against.partition(":")
    opponent = released(level) if kind == "released" else args.against
    known = read_players(args.known)
    if args.replay and not known:
        sys.exit("--replay needs --known, with players in it")
    for title, table in tables(args):
        seconds = args.seconds if args.replay else args.seconds / 3
        players = known if args.replay else hunt(table, opponent, 2 * seconds, args.seed, known)
        finds = replay(players, table, opponent, [args.seed, 1], seconds)
        print(f"{title}: {finds[0].deals:,} fresh deals")
        winners += report(finds, table, opponent, args.seed)
    print(f"{winners} of the finds won beyond the interval.")
    return min(winners, 1)


if __name__ == "__main__":
    sys.exit(main())
