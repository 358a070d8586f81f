"""Ranges that want the same cards, where most of the weight is in deals that are hard to find."""

import random
from collections import defaultdict
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from homegame import equity, evaluate_many, parse_range

ACES = ["A2+,22:0.01"] * 5 + ["A2+,33:0.01,44:0.01", "A2+,55:0.001", "A2+,66:0.01"]
# Each spot has the ranks that its players compete for.
SPOTS = {
    "nine want aces": ([*ACES, "KK+,77:0.01", "88"], "A2"),
    "the last wants them most": (["AK,72o:0.01"] * 4 + ["A2s+,98s:0.000001"] * 2, "AK"),
    "suits must match": (
        ["AKs,AQs,54s:0.001"] * 3 + ["KQs,QQ,76s:0.01"] * 2 + ["AKo,KK,33:0.01"] * 2,
        "AKQ",
    ),
    "two contests": (["AA,KK:0.001,54s:0.00001"] * 3 + ["AK,76s:0.0001", "KK,AQ:0.01"], "AK"),
}


def exact_deals(texts, ranks, count, rng):
    """Unweighted deals. Cards of `ranks` are dealt exactly, and any other clash starts again."""
    scarce = {card for card in range(52) if "23456789TJQKA"[card // 4] in ranks}
    ranges = [defaultdict(dict) for _ in texts]
    for by_scarce, text in zip(ranges, texts, strict=True):
        for hand, weight in parse_range(text).items():
            by_scarce[frozenset(scarce.intersection(hand))][hand] = weight

    @cache
    def choices(player, taken):
        return {
            some: sum(hands.values()) * ways(player + 1, taken | some)
            for some, hands in ranges[player].items()
            if not some & taken
        }

    def ways(player, taken):
        return sum(choices(player, taken).values()) if player < len(texts) else 1

    def pick(weights):
        return rng.choices(list(weights), list(weights.values()))[0]

    while count:
        taken, dealt = frozenset(), []
        for player in range(len(texts)):
            some = pick(choices(player, taken))
            taken |= some
            dealt += pick(ranges[player][some])
            if len(set(dealt)) < len(dealt):
                break
        else:
            count -= 1
            yield dealt


def reference(texts, ranks, deals, boards=20):
    """Each player's share, and its standard error."""
    generator = np.random.default_rng(1)
    dealt = np.repeat(list(exact_deals(texts, ranks, deals, random.Random(1))), boards, axis=0)
    order = generator.random((len(dealt), 52))
    np.put_along_axis(order, dealt, 2, axis=1)
    board = order.argpartition(5, axis=1)[:, :5]
    hands = np.hsplit(dealt, len(texts))
    strengths = np.array([evaluate_many(np.hstack([hand, board])) for hand in hands])
    best = strengths == strengths.max(axis=0)
    shares = (best / best.sum(axis=0)).reshape(len(texts), deals, boards).mean(axis=2)
    return shares.mean(axis=1), shares.std(axis=1) / deals**0.5


@pytest.mark.parametrize("name", SPOTS)
def test_the_error_is_honest_when_ranges_compete(name):
    texts, ranks = SPOTS[name]
    ranges = [parse_range(text) for text in texts]
    samples = [equity(ranges, exact=False, trials=2000, seed=seed) for seed in range(60)]
    shares = np.array([odds.shares for odds in samples])
    reported = np.mean([odds.stderr for odds in samples])
    assert shares.std(axis=0).max() == pytest.approx(reported, rel=0.3)
    truth, error = reference(texts, ranks, 3000)
    assert all(abs(shares.mean(axis=0) - truth) < 4 * np.hypot(error, reported / 60**0.5))


def test_crowded_random_ranges_agree_with_the_count():
    for seed in range(12):
        rng = random.Random(seed)
        pack = rng.sample(range(52), 52)
        wanted, weights = list(combinations(sorted(pack[:7]), 2)), (1, 0.3, 0.01)
        ranges = [
            {hand[::-1]: rng.choice(weights) for hand in rng.sample(wanted, 6)}
            | {tuple(pack[7 + 2 * seat : 9 + 2 * seat]): 10 ** -rng.uniform(2, 7)}
            for seat in range(5)
        ]
        odds = equity(ranges, pack[-3:], stderr=2e-3, seed=seed)
        truth = equity(ranges, pack[-3:], exact=True)
        assert odds.shares == pytest.approx(truth.shares, abs=4.5 * odds.stderr)


def test_the_error_allows_for_unseen_deals_when_the_cards_cannot_be_watched(monkeypatch):
    texts, _ = SPOTS["nine want aces"]
    truth = equity(texts, stderr=3e-3, seed=1)
    monkeypatch.setattr("homegame.deck.equity.lookahead.MOST_STATES", 1)
    for seed in range(5):
        blind = equity(texts, exact=False, trials=20_000, seed=seed)
        assert 5 * truth.stderr < max(abs(np.subtract(blind.shares, truth.shares))) < blind.stderr
