"""How fast the built-in bots play, and the vectorised environment against OpenSpiel."""

import random
from functools import partial

import numpy as np

from benchmarks.harness import Row, race
from homegame.bots import match
from homegame.bots.env import Tables

# Fold, call and raise, as every side plays them. What is not legal becomes a call.
MIX = (0.15, 0.6, 0.25)
TABLES, STEPS, SPIEL_ACTIONS = 4096, 50, 20_000
SIX_HANDED = (
    "universal_poker(betting=nolimit,numPlayers=6,numRounds=4,blind=1 2 0 0 0 0,"
    "firstPlayer=3 1 1 1,numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1,"
    "stack=200 200 200 200 200 200,bettingAbstraction=fcpa)"
)


def rows():
    import pyspiel

    games = [
        ("heads-up limit", Tables("lhe", TABLES, 2), 2, pyspiel.hulh_game_string("fcpa")),
        ("six-handed no-limit", Tables("nlhe", TABLES, 6), 4, SIX_HANDED),
    ]
    for name, tables, raise_action, spiel in games:
        wishes = np.random.default_rng(1).choice([0, 1, raise_action], (STEPS, TABLES), p=MIX)
        ours, theirs = race(
            partial(step_tables, tables, wishes), partial(step_spiel, pyspiel.load_game(spiel))
        )
        work = f"Step {TABLES:,} tables with observations and masks, {name}"
        yield Row(work, ours / wishes.size, theirs / SPIEL_ACTIONS, "OpenSpiel", unit="action")

    for game, hands in ("nlhe", 1000), ("draw", 3000):
        for seats in 2, 6:
            (seconds,) = race(partial(match, ["hard"] * seats, game, hands, seed=1), repeat=2)
            yield Row(f"A match of {seats} `hard` bots, {game}", seconds, per=hands, unit="hand")


def step_tables(tables, wishes):
    step, each = tables.reset(seed=1), np.arange(TABLES)
    for wish in wishes:
        step = tables.step(np.where(step.masks[each, wish], wish, 1))


def step_spiel(game):
    """Its bare state, with its smaller observation: its RL environment is slower."""
    rng = random.Random(1)
    state, pack = game.new_initial_state(), list(range(52))
    for wish in rng.choices(range(3), MIX, k=SPIEL_ACTIONS):
        while (player := state.current_player()) < 0:
            if state.is_terminal():
                state.returns()
                state, pack = game.new_initial_state(), list(range(52))
            else:
                state.apply_action(pack.pop(int(rng.random() * len(pack))))
        state.observation_tensor(player)
        state.apply_action(wish if wish in state.legal_actions() else 1)
