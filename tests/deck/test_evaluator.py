import random
import subprocess
import sys
from collections import Counter
from itertools import chain, combinations, combinations_with_replacement

import numpy as np
import pytest

from homegame import cards, evaluate, evaluate_many
from homegame.deck.rankings.words import kind_of


def by_the_rules(hand):
    """Five cards as a tuple that sorts as the hands do, worked out with no table."""
    counts = Counter(card // 4 for card in hand)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if ranks == [12, 3, 2, 1, 0]:
        ranks = [3, 2, 1, 0, -1]
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    flush = len({card % 4 for card in hand}) == 1
    if straight or flush:
        return (8 if straight and flush else 5 if flush else 4), ranks
    shapes = {(4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}
    return shapes.get(tuple(sorted(counts.values(), reverse=True)), 0), ranks


def every_pattern(size):
    """Each way to hold ranks with no flush, and each flush."""
    for ranks in combinations_with_replacement(range(13), size):
        if max(Counter(ranks).values()) <= 4:
            yield [4 * rank + at % 4 for at, rank in enumerate(ranks)]
    for ranks in combinations(range(13), size):
        yield [4 * rank + sum(ranks) % 4 for rank in ranks]


def best_of_fives(hands):
    fives = combinations(range(hands.shape[1]), 5)
    return np.max([evaluate_many(hands[:, five]) for five in fives], axis=0)


def test_all_five_card_hands_give_the_textbook_counts():
    hands = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)
    strengths, counts = np.unique(evaluate_many(hands), return_counts=True)
    assert strengths.tolist() == list(range(1, 7463))
    kinds = Counter()
    for strength, count in zip(strengths, counts, strict=True):
        kinds[kind_of(strength)] += count
    assert kinds == {
        "Royal flush": 4,
        "Straight flush": 36,
        "Four of a kind": 624,
        "Full house": 3744,
        "Flush": 5108,
        "Straight": 10200,
        "Three of a kind": 54912,
        "Two pair": 123552,
        "Pair": 1098240,
        "High card": 1302540,
    }


def test_every_class_of_hand_is_in_its_place():
    in_order = sorted(every_pattern(5), key=by_the_rules)
    assert [evaluate(hand) for hand in in_order] == list(range(1, 7463))


@pytest.mark.parametrize("size", [6, 7])
def test_every_pattern_is_as_strong_as_its_best_five(size):
    hands = np.array(list(every_pattern(size)), np.uint8)
    assert np.array_equal(evaluate_many(hands), best_of_fives(hands))


@pytest.mark.parametrize("size", [6, 7])
@pytest.mark.parametrize("pack", [range(52), range(28, 52), range(0, 52, 2)])
def test_random_hands_are_as_strong_as_their_best_five(size, pack):
    packs = np.tile(np.array(pack, np.uint8), (100_000, 1))
    hands = np.random.default_rng(1).permuted(packs, axis=1)[:, :size]
    strengths = evaluate_many(hands)
    assert np.array_equal(strengths, best_of_fives(hands))
    assert [evaluate(hand) for hand in hands[:5000].tolist()] == strengths[:5000].tolist()


def test_straights_do_not_wrap():
    assert kind_of(evaluate("Qs Kd Ah 2c 3c")) == "High card"
    assert evaluate("Ah 2c 3c 4d 5s") + 1 == evaluate("2c 3c 4d 5s 6h")


@pytest.mark.parametrize("form", [list, tuple, bytes, set, iter, np.array])
def test_any_sequence_of_cards_will_do(form):
    assert evaluate(form(cards("AsKsQsJsTs2c"))) == 7462


@pytest.mark.parametrize("form", [list, tuple])
@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ([], "not 0"),
        ([0, 1, 2, 3], "not 4"),
        (range(8), "not 8"),
        (range(52), "not 52"),
        ([0, 1, 2, 3, 3], "2s appears twice"),
        ([0, 1, 2, 3, 4, 4], "3c appears twice"),
        *[([0, 1, 2, 3, 4, bad], "not a card") for bad in (52, -1, 261, 2**64 + 5, None, 5.0)],
    ],
)
def test_a_bad_hand_is_refused(hand, reason, form):
    with pytest.raises(ValueError, match=reason):
        evaluate(form(hand))


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", ">i4", "i8", "u8"])
def test_many_hands_may_be_in_any_array_of_ints(dtype):
    hands = [random.Random(seed).sample(range(52), 7) for seed in range(101)]
    expected = [evaluate(hand) for hand in hands]
    assert evaluate_many(np.array(hands, dtype)).tolist() == expected
    assert evaluate_many(np.array(hands, dtype, order="F")).tolist() == expected
    assert evaluate_many(np.array(hands, dtype)[::-2]).tolist() == expected[::-2]
    assert evaluate_many(np.empty((0, 7), dtype)).tolist() == []


def test_many_hands_may_be_read_only():
    hands = np.frombuffer(bytes(cards("AsKsQsJsTs")), np.uint8).reshape(1, 5)
    assert evaluate_many(hands).tolist() == [7462]


@pytest.mark.parametrize("row", [0, 1, 500, 999])
@pytest.mark.parametrize(
    ("bad", "dtype"), [(0, "u1"), (52, "u1"), (255, "u1"), (-1, "i1"), (266, "i8"), (-246, "i8")]
)
def test_a_bad_row_is_named(row, bad, dtype):
    hands = np.tile(np.arange(7, dtype=dtype), (1000, 1))
    hands[row, 6] = bad
    with pytest.raises(ValueError, match=f"row {row}: "):
        evaluate_many(hands)


@pytest.mark.parametrize(
    "hands", [np.arange(7), np.zeros((2, 4), int), np.zeros((2, 8), int), np.zeros((2, 7)), "AsKs"]
)
def test_an_array_of_the_wrong_shape_or_type_is_refused(hands):
    with pytest.raises(ValueError, match=r"shape|type"):
        evaluate_many(hands)


def test_importing_loads_nothing_heavy():
    core = "from homegame import Hand, Odds, describe, draw_odds, evaluate_many, parse_range"
    code = f"import sys; old = set(sys.modules); {core}; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "homegame" in loaded
    assert not {"numpy", "aiohttp", "typing", "re", "dataclasses", "threading"} & set(loaded)
