"""Ranking fresh random hands: seven cards, singly and a million at once, and Omaha's nine."""

import ctypes
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pkrbot
from phevaluator import _pheval
from pokerfast import equity as ompeval

from benchmarks.harness import Row, against_fastest, race
from homegame import card_text, evaluate, evaluate_many, game


def rows() -> Iterator[Row]:
    packs = np.tile(np.arange(52, dtype=np.uint8), (1_000_000, 1))
    packs = np.random.default_rng().permuted(packs, axis=1)
    hands = packs[:, :7].copy()
    yield one_at_a_time(hands[:20_000].tolist())
    yield all_at_once(hands)
    yield omaha(packs[:20_000, :9].tolist())


def one_at_a_time(hands: list[list[int]]) -> Row:
    """Each library gets its own kind of card, made beforehand. The loop is part of the time."""
    pack = [pkrbot.Card(card_text([card])) for card in range(52)]
    objects = [[pack[card] for card in hand] for hand in hands]
    tuples = [tuple(hand) for hand in hands]
    strengths = [evaluate(hand) for hand in hands]
    check_order(strengths, [pkrbot.evaluate(hand) for hand in objects])
    check_order(strengths, [-_pheval.evaluate_7cards(*hand) for hand in tuples])

    def each(rank: Callable[[Any], int], given: list[Any]) -> None:
        for hand in given:
            rank(hand)

    ours, *theirs = race(
        lambda: each(evaluate, hands),
        lambda: each(pkrbot.evaluate, objects),
        lambda: each_spread(_pheval.evaluate_7cards, tuples),
        repeat=40,
    )
    peers = dict(zip(["pkrbot", "phevaluator's C call"], theirs, strict=True))
    return against_fastest("One 7-card evaluation", ours, peers, len(hands))


def omaha(deals: list[list[int]]) -> Row:
    """Each deal is a board and then four hole cards. The loop is part of the time."""
    ours, theirs = game("plo").evaluate, _pheval.evaluate_omaha_cards
    split, tuples = [(deal[5:], deal[:5]) for deal in deals], [tuple(deal) for deal in deals]
    check_order([ours(*deal) for deal in split], [-theirs(*deal) for deal in tuples])
    times = race(lambda: each_spread(ours, split), lambda: each_spread(theirs, tuples), repeat=40)
    return Row("One Omaha evaluation", *times, "phevaluator's C call", len(deals))


def each_spread(rank: Callable[..., int], given: list[Any]) -> None:
    for arguments in given:
        rank(*arguments)


def all_at_once(hands: Any) -> Row:
    """OMPEval is called at its C entry point, since pokerfast's wrapper is far slower."""
    library, packed, out = ompeval._load(), hands.tobytes(), (ctypes.c_uint16 * len(hands))()
    ours, theirs = race(
        lambda: evaluate_many(hands),
        lambda: library.pf_evaluate(packed, len(hands), 7, out),
        repeat=25,
    )
    check_order(evaluate_many(hands), np.array(out))
    return Row("A million evaluations in one call", ours, theirs, "OMPEval")


def check_order(ours: Any, theirs: Any) -> None:
    """Each library numbers hands in its own way, but all must put them in one order."""
    places = [np.unique(numbers, return_inverse=True)[1] for numbers in (ours, theirs)]
    assert np.array_equal(*places), "the libraries rank these hands differently"
