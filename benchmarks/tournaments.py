"""ICM, and play across hands, beside PokerKit.

`python -m benchmarks.tournaments` prints a cash game's row for every game that both deal.
"""

import random
import warnings
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import HEADER, Row, race
from homegame import CashGame, Move, Tournament, icm
from homegame.bots import match_tournaments

FOLD, RAISE = 0.25, 0.85
CALL = Move("call")
STACK = 200
# Each game's class in PokerKit, and its arguments after the automations and the ante's trimming.
PEERS = {
    "nlhe": ("NoLimitTexasHoldem", 0, (2, 4), 4),
    "lhe": ("FixedLimitTexasHoldem", 0, (2, 4), 4, 8),
    "plo": ("PotLimitOmahaHoldem", 0, (2, 4), 4),
    "limit-o8": ("FixedLimitOmahaHoldemHighLowSplitEightOrBetter", 0, (2, 4), 4, 8),
    "stud": ("FixedLimitSevenCardStud", 1, 2, 4, 8),
    "razz": ("FixedLimitRazz", 1, 2, 4, 8),
    "27-single": ("NoLimitDeuceToSevenLowballSingleDraw", 0, (2, 4), 4),
    "27-triple": ("FixedLimitDeuceToSevenLowballTripleDraw", 0, (2, 4), 4, 8),
    "badugi": ("FixedLimitBadugi", 0, (2, 4), 4, 8),
}


def icm_rows() -> Iterator[Row]:
    from pokerkit import calculate_icm

    for players, paid, calls in (3, 2, 5000), (9, 3, 200), (9, 9, 1), (20, 3, 10), (1000, 2, 1):
        stacks, prizes = field(players, paid)
        sides = partial(icm, stacks, prizes), partial(calculate_icm, prizes, stacks)
        assert all(abs(a - b) < 1e-6 for a, b in zip(sides[0](), sides[1](), strict=True))
        times = race(*[lambda s=s, n=calls: [s() for _ in range(n)] for s in sides], repeat=3)
        yield Row(f"ICM, {players:,} players and {paid} prizes", *times, "PokerKit", per=calls)
    for players, paid, how in (20, 20, ""), (1000, 150, ", sampled"):
        (seconds,) = race(partial(icm, *field(players, paid)), repeat=3)
        yield Row(f"ICM, {players:,} players and {paid} prizes{how}", seconds)


def field(players: int, paid: int) -> tuple[list[int], list[int]]:
    stacks = [random.randint(1000, 50_000) for _ in range(players)]
    return stacks, [10_000 // place for place in range(1, paid + 1)]


def choose(view, uniform) -> Move:
    if view.drawing:
        return Move("discard", cards=view.hole[:1])
    roll = uniform()
    if roll < FOLD and view.to_call and view.can_fold:
        return Move("fold")
    return Move("raise", view.min_raise_to) if roll >= RAISE and view.min_raise_to else CALL


def ours(name: str, players: int, hands: int, seed: int) -> int:
    """Whoever has lost half of his stack buys it back. Returns the number of actions."""
    table, uniform, actions = CashGame(name, blinds=(2, 4)), random.Random(seed).random, 0
    for player in range(players):
        table.sit(f"Player {player}", STACK)
    for _ in range(hands):
        table.deal()
        while turn := table.turn:
            table.act(turn.name, choose(turn.view, uniform))
            actions += 1
        for row in table.standings():
            if row.chips < STACK // 2:
                table.rebuy(row.name, STACK - row.chips)
    return actions


def pokerkit(name: str, players: int, hands: int, seed: int) -> int:
    """It has no table, so the loop moves the button and carries the stacks."""
    import pokerkit

    kind, *stakes = PEERS[name]
    deal = getattr(pokerkit, kind)(tuple(pokerkit.Automation), True, *stakes)
    stacks, uniform, actions = [STACK] * players, random.Random(seed).random, 0
    for _ in range(hands):
        state = deal(stacks, players)
        while state.status:
            actions += 1
            if (drawer := state.stand_patter_or_discarder_index) is not None:
                state.stand_pat_or_discard(state.hole_cards[drawer][:1])
                continue
            roll = uniform()
            if roll < FOLD and state.checking_or_calling_amount:
                state.fold()
            elif roll >= RAISE and state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to()
            elif state.effective_bring_in_amount is not None:
                state.post_bring_in()
            else:
                state.check_or_call()
        stacks = [STACK if s < STACK // 2 else s for s in state.stacks[1:] + state.stacks[:1]]
    return actions


def cash_row(name: str, players: int, hands: int = 60) -> Row:
    """By the action, since the two sides' hands come out a little different in length."""
    seed, actions = random.getrandbits(32), {ours: [], pokerkit: []}
    with warnings.catch_warnings(action="ignore"):
        sides = [lambda s=s: actions[s].append(s(name, players, hands, seed)) for s in actions]
        times = race(*sides, repeat=3)
    each = [seconds / min(n) for seconds, n in zip(times, actions.values(), strict=True)]
    return Row(f"A cash game of `{name}`, {players} players", *each, "PokerKit", unit="action")


def every_game() -> list[Row]:
    return [cash_row(name, players) for name in PEERS for players in (2, 6)]


def whole_tournament(entrants: int) -> None:
    event, uniform = Tournament(seed=1), random.Random(1).random
    for player in range(entrants):
        event.sit(f"Player {player}")
    while not event.over:
        event.deal()
        while turns := event.turns:
            for turn in turns:
                event.act(turn.name, choose(turn.view, uniform))
        event.pass_time(120)


def rows() -> Iterator[Row]:
    yield from icm_rows()
    games = every_game()
    yield games[1]
    worst = min(games, key=lambda row: row.theirs / row.ours)
    yield Row(f"{worst.work}: the least lead", worst.ours, worst.theirs, worst.peer, unit="action")
    for entrants in 9, 1000:
        (seconds,) = race(partial(whole_tournament, entrants), repeat=2)
        yield Row(f"A whole tournament of {entrants:,}, from Python", seconds)
    (seconds,) = race(partial(match_tournaments, ["medium"] * 2, "nlhe", 20, 9, seed=1), repeat=2)
    yield Row(
        "A match of tournaments, nine `medium` bots in each", seconds, per=20, unit="tournament"
    )


if __name__ == "__main__":
    print(HEADER, *[row.markdown() for row in every_game()], sep="\n")
