"""Exact and sampled equity on fresh random spots. Every answer is checked against the peers'."""

import math
import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

import poker_equity
from pokerfast import equity as ompeval
from xiapl import simulation
from xiapl.card import Card
from xiapl.range import Range
from xiapl.utils import cards_to_mask

from benchmarks.harness import Row, against_fastest, race
from homegame import card_text, equity, equity_by_hand, game
from homegame.deck.notation import RANKS

Spot = tuple[list[str], str]
Solver = Callable[[list[str], str], list[float]]
Run = Callable[[], float]

STREETS = {"flop": 3, "turn": 4, "river": 5}
SAMPLED_ERROR = 1e-4
SAMPLED_RUNS = 200
POKER_EQUITY_NAMES = {
    "plo": "omaha",
    "plo8": "omaha_hi_lo",
    "plo5": "omaha_five",
    "plo6": "omaha_six",
    "big-o": "omaha_five_hi_lo",
    "short-deck": "short_deck",
    "courchevel": "courchevel",
    "stud": "stud",
    "stud8": "stud_hi_lo",
    "razz": "razz",
    "27-single": "deuce_seven",
    "badugi": "badugi",
}


def rows() -> Iterator[Row]:
    both = {"OMPEval": by_ompeval, "xiapl": by_xiapl}
    yield exact("two known hands", [known(2, 0) for _ in range(20)], both)
    yield exact("three known hands", [known(3, 0) for _ in range(20)], both)
    yield exact("six known hands", [known(6, 0) for _ in range(10)], both)
    for street, size in STREETS.items():
        spots = [known(2, size) for _ in range(50)]
        yield exact(f"two known hands on a {street}", spots, both, repeat=10)
    yield exact("six known hands on a turn", [known(6, 4) for _ in range(50)], both, repeat=10)
    # xiapl refuses ranges before the flop, for the memory that it would need.
    spots = [([tight(), loose()], "") for _ in range(4)]
    yield exact("ranges before the flop", spots, {"OMPEval": by_ompeval}, repeat=1)
    yield exact("ranges on a flop", [([tight(), loose()], deal(3)) for _ in range(20)], both)
    spots = [([tight(), loose()], deal(5)) for _ in range(20)]
    yield exact("ranges on a river", spots, both, repeat=10)
    yield exact("wide ranges on a flop", [([wide(), wide()], deal(3)) for _ in range(5)], both)
    yield exact("wide ranges on a river", [([wide(), wide()], deal(5)) for _ in range(10)], both)
    for street, size in STREETS.items():
        spots = [([wide(), wide()], deal(size)) for _ in range(5)]
        work = f"each hand of a wide range on a {street}"
        yield exact(work, spots, {"xiapl": each_by_xiapl}, own=each_by_homegame)
    yield sampled([deal(2)] + ["random"] * 5)
    yield two_threads("a long count", partial(equity, [loose(), "random"], exact=True))
    six_way = [deal(2)] + ["random"] * 5
    yield two_threads("a long sample", partial(equity, six_way, stderr=6e-5, seed=1))
    yield from other_games()


def other_games() -> Iterator[Row]:
    for name in "plo", "plo8", "plo5", "short-deck":
        yield exact_in(name, "two hands before the flop", 2, game(name).hole_cards)
    for name in "stud", "stud8", "razz":
        yield exact_in(name, "two hands on fifth street", 2, 5)
    yield exact_in("plo", "six hands before the flop", 6, 4)
    yield exact_in("plo6", "four hands before the flop", 4, 6)
    yield exact_in("big-o", "three hands on a flop", 3, 5, board_size=3, spots=50)
    yield exact_in("courchevel", "three hands before the flop", 3, 5, board_size=1)
    yield exact_in("stud8", "four hands on sixth street", 4, 6)
    yield exact_in("27-single", "two hands that draw two", 2, 3)
    yield exact_in("badugi", "three hands that draw one", 3, 3, spots=10)
    yield sampled_in("plo", "two hands", known(2, 0, 4)[0])
    yield sampled_in("plo", "a hand against five unknown", [deal(4)] + ["random"] * 5)
    yield sampled_in("stud8", "five hands on third street", known(5, 0, 3)[0])


def deal(count: int, pack: int = 52) -> str:
    return card_text(random.sample(range(52 - pack, 52), count))


def known(players: int, board_size: int, held: int = 2, pack: int = 52) -> Spot:
    dealt, width = deal(held * players + board_size, pack), 2 * held
    return [dealt[width * at : width * (at + 1)] for at in range(players)], dealt[width * players :]


def tight() -> str:
    """About 3% of hands."""
    return f"{2 * random.choice('TJQ')}+,A{random.choice('JQK')}s+,AKo"


def loose() -> str:
    """About 14% of hands."""
    pick = random.choice
    return f"{2 * pick('234')}+,A{pick('2345')}s+,K{pick('9TJ')}s+,QJs,A{pick('9TJ')}o+"


def wide() -> str:
    """About 60% of hands."""
    terms = [f"{high}{random.choice('2345')}s+" for high in RANKS[5:]]
    terms += [f"{high}{random.choice('4567')}o+" for high in RANKS[7:]]
    return ",".join(["22+", *terms])


def by_homegame(hands: list[str], board: str, name: str = "nlhe") -> list[float]:
    return equity(hands, board, game=name, exact=True, threads=1).shares


def by_poker_equity(name: str, hands: list[str], board: str) -> list[float]:
    found = poker_equity.exact_from_text(POKER_EQUITY_NAMES[name], hands, board)
    return [player["equity"] for player in found["players"]]


def by_ompeval(hands: list[str], board: str) -> list[float]:
    return ompeval.equity(hands, board, exact=True, threads=1)


def mask(text: str) -> int:
    return cards_to_mask([Card.from_string(text[at : at + 2]) for at in range(0, len(text), 2)])


def each_by_homegame(hands: list[str], board: str) -> list[float]:
    return sorted(equity_by_hand(hands, board, exact=True, threads=1).shares.values())


def each_by_xiapl(hands: list[str], board: str) -> list[float]:
    """It has no way to leave out the second range's hands."""
    options = simulation.SimulationOptions.exact()
    options.threads = 1
    found = simulation.calculate_range_equity(*map(Range.from_string, hands), mask(board), options)
    return sorted([hand.equity for hand in found.hero])


def by_xiapl(hands: list[str], board: str) -> list[float]:
    options = simulation.SimulationOptions.exact()
    options.threads = 1
    if "+" not in hands[0]:
        found = simulation.calculate_equity([mask(hand) for hand in hands], mask(board), options)
        return [player.equity for player in found.players]
    ranges = [Range.from_string(hand) for hand in hands]
    totals_only = simulation.RangeEquityMode.AggregateOnly
    found = simulation.calculate_range_equity(*ranges, mask(board), options, totals_only)
    return [found.hero_aggregate_equity, found.villain_aggregate_equity]


def exact(
    work: str,
    spots: list[Spot],
    peers: dict[str, Solver],
    repeat: int = 3,
    own: Solver = by_homegame,
) -> Row:
    answers = {}

    def solve_all(solve: Solver) -> None:
        answers[solve] = [share for spot in spots for share in solve(*spot)]

    solvers = [own, *peers.values()]
    ours, *theirs = race(*[partial(solve_all, solve) for solve in solvers], repeat=repeat)
    for name, solve in peers.items():
        assert math.dist(answers[own], answers[solve]) < 1e-9, (name, spots)
    times = dict(zip(peers, theirs, strict=True))
    return against_fastest(f"Exact equity, {work}", ours, times, len(spots))


def exact_in(
    name: str, work: str, players: int, held: int, board_size: int = 0, spots: int = 3
) -> Row:
    variant = game(name)
    dealt = [known(players, board_size, held, variant.pack) for _ in range(spots)]
    peers: dict[str, Solver] = {"poker-equity": partial(by_poker_equity, name)}
    return exact(f"{variant.title}, {work}", dealt, peers, 2, partial(by_homegame, name=name))


def sampled(hands: list[str]) -> Row:
    peer = partial(ompeval.equity, hands, exact=False, stdev=0, threads=1)
    runs = lambda: peer(time_limit=1e-6)[0], lambda: peer(time_limit=0.04)[0]
    return to_the_same_error("six players", hands, "nlhe", 500_000, "OMPEval", runs)


def sampled_in(name: str, work: str, hands: list[str]) -> Row:
    theirs = [hand.replace("random", "*" * game(name).hole_cards) for hand in hands]

    def peer(samples: int) -> float:
        options = {"samples": samples, "seed": random.getrandbits(60), "threads": 1}
        found = poker_equity.chunk_from_text(POKER_EQUITY_NAMES[name], theirs, **options)
        return found["players"][0]["equity"]

    runs = lambda: peer(1), lambda: peer(10_000)
    return to_the_same_error(
        f"{game(name).title}, {work}", hands, name, 50_000, "poker-equity", runs
    )


def to_the_same_error(
    work: str, hands: list[str], name: str, trials: int, peer: str, runs: tuple[Run, Run]
) -> Row:
    """Neither side's own error estimate is trusted, and neither's trials are worth the same."""
    sample = partial(equity, hands, game=name, exact=False, threads=1)
    ours, our_mean, our_error = time_to_error(
        lambda: sample(trials=1).shares[0], lambda: sample(trials=trials).shares[0]
    )
    theirs, their_mean, their_error = time_to_error(*runs)
    assert abs(our_mean - their_mean) < 5 * math.hypot(our_error, their_error), hands
    return Row(f"Sampled equity, {work}, to an error of 0.01%", ours, theirs, peer)


def time_to_error(set_up: Run, run: Run) -> tuple[float, float, float]:
    """Seconds to reach SAMPLED_ERROR, with the mean answer and that mean's error.

    The error is the spread of many short runs. Its square falls in proportion to the time spent
    sampling, and a long run sets up only once.
    """
    fixed = statistics.median(race(set_up, repeat=1)[0] for _ in range(15))
    answers: list[float] = []
    times = [race(lambda: answers.append(run()), repeat=1)[0] for _ in range(SAMPLED_RUNS)]
    mean = statistics.fmean(answers)
    # A busy machine gives runs unequal CPU time, so each error is weighed by its own run's.
    costs = [(got - mean) ** 2 * (took - fixed) for got, took in zip(answers, times, strict=True)]
    seconds = fixed + statistics.fmean(costs) / SAMPLED_ERROR**2
    return seconds, mean, statistics.stdev(answers) / SAMPLED_RUNS**0.5


def two_threads(work: str, solve: Callable[..., object]) -> Row:
    two, one = race(
        lambda: solve(threads=2), lambda: solve(threads=1), repeat=3, clock=time.perf_counter
    )
    return Row(f"Two threads on {work}, by the clock", two, one, "one thread")
