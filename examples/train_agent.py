"""Train a small network against `easy` for a minute, match it, and seat it at a live table.

    python examples/train_agent.py [TABLE_URL]

It needs only NumPy. The method is REINFORCE with a learned baseline.
"""

import argparse
import asyncio

import numpy as np

from homegame.bots import match
from homegame.bots.env import PolicyBot, Tables
from homegame.server.guest_bot import play

TABLES, STEPS, HIDDEN, RATE = 256, 12, 32, 0.01


def features(observations):
    """A minute is too short to learn from raw cards what a pair is, so say what the hand has."""
    hole, board = (observations[:, at : at + 52].reshape(-1, 13, 4) for at in (0, 52))
    mine, shared, ranks = hole.sum(axis=2), board.sum(axis=2), np.arange(13) / 12
    made = (mine + shared) * (mine > 0)  # of each rank that it holds
    pair = ((made >= 2) * (1 + ranks)).max(axis=1)
    held = mine + shared > 0
    suits = ((hole + board).sum(axis=1) * (hole.sum(axis=1) > 0)).max(axis=1)
    run = np.max([held[:, low : low + 5].sum(axis=1) for low in range(9)], axis=0)
    pot, price = observations[:, 113], observations[:, 114]
    facts = [
        *[(mine * ranks).sum(axis=1) - 1, pair, pair >= 1 + ((shared > 0) * ranks).max(axis=1)],
        *[(made >= 2).sum(axis=1) == 2, made.max(axis=1) >= 3, suits == 4, suits > 4],
        *[run == 4, run == 5, np.sqrt(pot), 3 * price / (pot + price + 1e-9), price > 0],
        *[observations[:, 115], np.ones(len(pot))],
    ]
    return np.column_stack([*facts, observations[:, 104:108], observations[:, 108:112].clip(0, 3)])


class Network:
    """One hidden layer. It gives a score for each action, and last what the hand is worth."""

    def __init__(self, encoding, rng):
        inputs = features(np.zeros((1, encoding.features))).shape[1]
        self.weights = [
            rng.normal(0, 0.3, (inputs, HIDDEN)),
            np.zeros((HIDDEN, encoding.actions + 1)),
        ]
        self.moments = [np.zeros((2, *layer.shape)) for layer in self.weights]

    def forward(self, inputs, masks):
        hidden = np.tanh(inputs @ self.weights[0])
        out = hidden @ self.weights[1]
        scores = np.where(masks, out[:, :-1], -np.inf)
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        return hidden, chances / chances.sum(axis=1, keepdims=True), out[:, -1]

    def policy(self, observations, masks):
        return self.forward(features(observations), masks)[1].argmax(axis=1)

    def learn(self, inputs, masks, actions, returns, rate):
        hidden, chances, worth = self.forward(inputs, masks)
        surprise = (returns - worth)[:, None]
        logs = np.log(chances + 1e-9)
        variety = -chances * (logs - (chances * logs).sum(axis=1, keepdims=True))
        towards = surprise * (np.eye(masks.shape[1])[actions] - chances) + 0.05 * variety
        out = np.hstack([towards, surprise])
        slopes = [inputs.T @ (out @ self.weights[1].T * (1 - hidden**2)), hidden.T @ out]
        for layer, (mean, square), slope in zip(self.weights, self.moments, slopes, strict=True):
            mean += 0.1 * (slope - mean)  # Adam
            square += 0.01 * (slope**2 - square)
            layer += rate * mean / (np.sqrt(square) + 1e-9)


def train(updates, seed=1):
    tables = Tables("nlhe", TABLES, seats=2, stack=range(20, 121), opponents="easy")
    rng, step = np.random.default_rng(seed), tables.reset(seed)
    network = Network(tables.encoding, rng)
    for update in range(updates):
        turns = []
        for _ in range(STEPS):
            inputs = features(step.observations)
            chances = network.forward(inputs, step.masks)[1]
            actions = (chances / rng.exponential(size=chances.shape)).argmax(axis=1)
            after = tables.step(actions)
            won = after.rewards[np.arange(TABLES), step.actors]
            turns.append((inputs, step.masks, actions, won, after.done))
            step = after

        # Each turn is credited with the result of its hand. Unfinished hands are left out.
        inputs, masks, actions, won, known = map(np.array, zip(*turns, strict=True))
        for at in reversed(range(STEPS - 1)):
            won[at] = np.where(known[at], won[at], won[at + 1])
            known[at] |= known[at + 1]
        rate = RATE * (1 - update / updates)
        network.learn(inputs[known], masks[known], actions[known], won[known] / 10, rate)
    return PolicyBot(network.policy, tables.encoding)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("url", nargs="?", help="the link of a no-limit hold'em table to join")
    parser.add_argument("--updates", type=int, default=1200, help="how long to train")
    parser.add_argument("--hands", type=int, default=20_000, help="of the match against easy")
    parser.add_argument("--stay", type=int, help="leave the live table after this many hands")
    options = parser.parse_args()

    bot = train(options.updates)
    print(match([bot, "easy"], "nlhe", options.hands, seed=1), flush=True)
    if options.url:
        asyncio.run(play(options.url, bot, "Agent", options.stay, print))
