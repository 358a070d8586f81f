"""Hands driven from Python, an action a call, beside OpenSpiel.

Both sides follow one policy: fold a tenth of the time (check if that is free), make the least raise
15% of the time, and otherwise call. Each hand is one call that deals it, plays it and returns its
payoffs, and ours has a new seed and a new list of stacks.

`python -m benchmarks.engine` prints a row for every game in the catalogue.
"""

import random
from collections.abc import Callable, Iterator, Sequence

from benchmarks.harness import HEADER, Row, race
from homegame import GAMES, Hand, Variant, game

FOLD, RAISE = 0.10, 0.85
SIX_PLAYERS = (
    "universal_poker(betting=nolimit,numPlayers=6,numRounds=4,blind=1 2 0 0 0 0,"
    "firstPlayer=3 1 1 1,numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1,"
    "stack=200 200 200 200 200 200,bettingAbstraction=fullgame)"
)

# Plays one hand from a stream of random numbers, and returns the number of actions and the payoffs.
Side = Callable[[Callable[[], float]], tuple[int, Sequence[float]]]


def betting_only(variant: Variant, players: int) -> Side:
    """Whoever has something to call may fold, but for stud's bring-in."""
    blinds = variant.opens != "cards"

    def play(uniform):
        hand, actions = Hand(variant, [200] * players, seed=int(uniform() * 2**53)), 0
        while hand.actor is not None:
            roll = uniform()
            if roll < FOLD and hand.to_call and (blinds or hand.can_fold):
                hand.fold()
            elif roll >= RAISE and (least := hand.min_raise_to) is not None:
                hand.raise_to(least)
            else:
                hand.check_or_call()
            actions += 1
        return actions, hand.payoffs

    return play


def with_discards(variant: Variant, players: int) -> Side:
    """A player looks at his cards, and draws three or throws away what he must."""

    def play(uniform):
        hand, actions = Hand(variant, [200] * players, seed=int(uniform() * 2**53)), 0
        while (actor := hand.actor) is not None:
            roll = uniform()
            if hand.drawing:
                hand.discard(hand.hole(actor)[: hand.to_throw or 3])
            elif roll < FOLD and hand.to_call:
                hand.fold()
            elif roll >= RAISE and (least := hand.min_raise_to) is not None:
                hand.raise_to(least)
            else:
                hand.check_or_call()
            actions += 1
        return actions, hand.payoffs

    return play


def ours(variant: Variant, players: int = 6) -> Side:
    discards = any(street.draw or street.throw for street in variant.streets)
    return (with_discards if discards else betting_only)(variant, players)


def openspiel(peer) -> Side:
    def play(uniform):
        state, pack, actions = peer.new_initial_state(), list(range(52)), 0
        while (player := state.current_player()) != -4:  # the end
            if player == -1:  # the dealer
                state.apply_action(pack.pop(int(uniform() * len(pack))))
                continue
            roll, action = uniform(), 1  # 0 folds, 1 calls, and the next one is the least raise
            if roll < FOLD:
                action = state.legal_actions()[0]
            elif roll >= RAISE:
                legal = state.legal_actions()
                action = legal[min(legal.index(1) + 1, len(legal) - 1)]
            state.apply_action(action)
            actions += 1
        return actions, state.returns()

    return play


def seconds_per_action(hands: int, *sides: Side) -> list[float]:
    seed = random.getrandbits(32)

    def run(play: Side) -> list[tuple[int, Sequence[float]]]:
        uniform = random.Random(seed).random
        return [play(uniform) for _ in range(hands)]

    def actions(play: Side) -> int:
        results = run(play)
        # A pot that everyone folds to is carried, which only classic draw allows.
        assert all(abs(sum(payoffs)) < 1e-6 or max(payoffs) < 0 for _, payoffs in results)
        return sum(count for count, _ in results)

    times = race(*[lambda play=play: run(play) for play in sides], repeat=9)
    return [seconds / actions(play) for seconds, play in zip(times, sides, strict=True)]


def every_game() -> list[Row]:
    times = seconds_per_action(3000, *[ours(game(name)) for name in GAMES])
    by_name = dict(zip(GAMES, times, strict=True))
    return [
        Row(f"Six-player `{name}`", seconds, by_name["nlhe"], "our hold'em", unit="action")
        for name, seconds in by_name.items()
    ]


def rows() -> Iterator[Row]:
    import pyspiel

    six = ours(game("nlhe")), openspiel(pyspiel.load_game(SIX_PLAYERS))
    times = seconds_per_action(3000, *six)
    yield Row("Six-player no-limit, an action a call", *times, "OpenSpiel", unit="action")

    # OpenSpiel's game allows a bet and three raises.
    limit = ours(game("lhe", cap=3, cap_lifted="never"), 2)
    peer = openspiel(pyspiel.load_game(pyspiel.hulh_game_string("fcpa")))
    times = seconds_per_action(10_000, limit, peer)
    yield Row("Heads-up limit, the same", *times, "OpenSpiel", unit="action")

    worst = max(every_game(), key=lambda row: row.ours)
    yield Row(
        f"{worst.work}, the slowest game", worst.ours, worst.theirs, worst.peer, unit="action"
    )


if __name__ == "__main__":
    print(HEADER, *[row.markdown() for row in every_game()], sep="\n")
