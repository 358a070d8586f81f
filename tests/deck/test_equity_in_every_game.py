import random
from itertools import combinations, product
from math import prod
from statistics import fmean

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from homegame import GAMES, Street, Variant, cards, equity, game, parse_range
from homegame.rules.catalogue import HI_LO
from tests.deck.plain_rankings import best_key

VARIANTS = {name: game(name) for name in GAMES if not name.startswith(("limit", "lhe", "plhe"))} | {
    "trips beat a straight": game("short-deck", trips_beat_straight=True),
    "hold'em hi-lo": game("nlhe", rankings=HI_LO),
    "hold'em for low": game("nlhe", rankings=("ace-to-five",)),
    "hold'em on two boards": game("nlhe", boards=2),
    "Omaha hi-lo on two boards": game("plo8", boards=2),
    "short-deck Omaha": game("plo", pack=36, rankings=("short-deck",)),
    "deuce-to-seven Omaha": game("plo", rankings=("deuce-to-seven",)),
    "badeucey": game("27-triple", rankings=("deuce-to-seven", "badugi")),
    "three and four": Variant([Street("deal", hole=3), Street("board", board=4)]),
}


def fills(wanted, pack):
    """Every way to deal each place the number of cards that it wants."""
    if not wanted:
        yield ()
        return
    for some in combinations(pack, wanted[0]):
        for rest in fills(wanted[1:], [card for card in pack if card not in some]):
            yield some, *rest


def showdown(variant, hands, boards):
    """Each player's part of the pot, by half."""
    parts = np.zeros((2, len(hands)))
    for board in boards:
        keys = [
            [best_key(by, hand, board, variant.use) for hand in hands] for by in variant.rankings
        ]
        keys = [half for half in keys if any(half)]
        for half, shown in enumerate(keys):
            won = np.array([key == max(filter(None, shown)) for key in shown])
            parts[half] += won / won.sum() / len(keys) / len(boards)
    return parts


def brute_force(variant, ranges, boards, dead, hole_cards=None, board_cards=None):
    """Shares, wins, ties and what the second ranking wins. A range maps known cards to a weight."""
    sums, total = np.zeros((4, len(ranges))), 0
    for deal in product(*ranges):
        places = [*deal, *boards]
        used = [card for place in places for card in place] + dead
        if len(set(used)) < len(used):
            continue
        weight = prod(weights[hand] for weights, hand in zip(ranges, deal, strict=True))
        sizes = [hole_cards or variant.hole_cards] * len(deal)
        sizes += [board_cards or variant.board_cards] * len(boards)
        wanted = [size - len(place) for size, place in zip(sizes, places, strict=True)]
        for more in fills(wanted, sorted(set(range(52 - variant.pack, 52)) - set(used))):
            whole = [(*place, *added) for place, added in zip(places, more, strict=True)]
            parts = showdown(variant, whole[: len(deal)], whole[len(deal) :])
            shares = parts.sum(axis=0)
            scoops = shares > 0.999
            sums += weight * np.array([shares, scoops, (shares > 0) & ~scoops, parts[1]])
            total += weight
    return (sums / total).tolist()


def small_spot(rng, variant, players, hidden):
    """`hidden` of the players' cards are unknown, and most of the pack is dead."""
    pack = rng.sample(range(52 - variant.pack, 52), variant.pack)
    # Low cards and one suit come up often, for the sake of ties, lows and flushes.
    pack.sort(key=lambda card: rng.random() + 0.4 * (card % 4 == 0) + 0.3 * ((card + 4) % 52 < 32))
    hands = [[pack.pop() for _ in range(variant.hole_cards)] for _ in range(players)]
    for _ in range(hidden):
        rng.choice(hands)[rng.randrange(variant.hole_cards)] = None
    sizes = sorted({size for size in variant.scoring.board_sizes if size <= variant.board_cards})
    size = rng.choice(sizes[-2:] if hidden or variant.boards > 1 else sizes[:-1] or sizes)
    boards = [[pack.pop() for _ in range(size)] for _ in range(variant.boards)]
    wanted = sum(hand.count(None) for hand in hands) + (variant.board_cards - size) * len(boards)
    live = pack[-wanted - (3 if wanted > 2 else 6) :]
    seen = {card for place in hands + boards for card in place}
    dead = [card for card in range(52 - variant.pack, 52) if card not in seen and card not in live]
    return hands, boards, dead


def ask(variant, hands, boards, dead, **options):
    return equity(hands, boards if variant.boards > 1 else boards[0], dead, game=variant, **options)


def check(odds, variant, expected):
    shares, wins, ties, seconds = expected
    low = shares if variant.scoring.first.low and len(variant.rankings) == 1 else seconds
    found = odds.shares + odds.wins + odds.scoop + odds.ties + odds.low
    assert found == approx(shares + wins + wins + ties + low, abs=1e-12)
    assert np.add(odds.high, odds.low) == approx(shares, abs=1e-12)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_count_agrees_with_brute_force(name):
    variant, rng = VARIANTS[name], random.Random(name)
    for players, hidden in (2, 0), (2, 0), (4, 0), (2, 2), (3, 1), (3, 3):
        hands, boards, dead = small_spot(rng, variant, players, hidden)
        ranges = [{tuple(card for card in hand if card is not None): 1} for hand in hands]
        odds = ask(variant, hands, boards, dead, exact=True)
        check(odds, variant, brute_force(variant, ranges, boards, dead))


@pytest.mark.parametrize("name", VARIANTS)
def test_a_sample_agrees_with_the_count(name):
    variant, rng = VARIANTS[name], random.Random(name)
    for players, hidden in (2, 0), (3, 4), (4, 2):
        spot = small_spot(rng, variant, players, hidden)
        truth, odds = ask(variant, *spot, exact=True), ask(variant, *spot, stderr=3e-3, seed=1)
        assert not odds.exact
        assert odds.shares == approx(truth.shares, abs=5 * odds.stderr)
        assert odds.low + odds.wins + odds.ties == approx(
            truth.low + truth.wins + truth.ties, abs=0.04
        )


@pytest.mark.parametrize(
    ("name", "hands", "board"),
    [
        ("plo8", ["AhAs2d3d", "9c8c7h6h", "KsKdQsJh"], ""),
        ("plo", ["AhAs????", "9c8c7h6h"], "Tc7d2s2h"),
        ("stud8", ["Ah2h3cKd9s", "4s5d7c8cQh"], ""),
        ("Omaha hi-lo on two boards", ["AhAs2d3d", "9c8c7h6h"], "Tc7d2s/Kh4h5c"),
    ],
)
def test_the_standard_error_is_honest(name, hands, board):
    truth = equity(hands, board, game=VARIANTS[name], exact=True).shares
    samples = [
        equity(hands, board, game=VARIANTS[name], exact=False, trials=2000, seed=seed)
        for seed in range(300)
    ]
    errors = np.array([odds.shares for odds in samples]) - truth
    reported = fmean(odds.stderr for odds in samples)
    assert max((errors**2).mean(axis=0)) ** 0.5 == approx(reported, rel=0.15)
    assert max(abs(errors.mean(axis=0))) < 4 * reported / 300**0.5


@pytest.mark.parametrize(
    ("name", "texts", "boards"),
    [
        ("short-deck", ["AKs,77,22", "AA:0.5,76s"], ["7h6hKh9c"]),
        ("pineapple", ["AKs", "QQ:0.5,JTs"], ["Qh6hKd9c"]),
        ("hold'em hi-lo", ["A2s,33:0.2", "A3,A4"], ["4h5h8dKc"]),
        ("hold'em on two boards", ["AK,QQ", "AQ,KQ:0.3", "AhAd"], ["Qh6hKd9c2s", "Ts7c3d3h4s"]),
    ],
)
def test_ranges_work_wherever_there_are_two_hole_cards(name, texts, boards):
    variant, boards = VARIANTS[name], [cards(board) for board in boards]
    ranges = [
        {
            hand: weight
            for hand, weight in parse_range(text).items()
            if min(hand) >= 52 - variant.pack
        }
        for text in texts
    ]
    expected = brute_force(variant, ranges, boards, [])
    check(ask(variant, texts, boards, [], exact=True), variant, expected)
    odds = ask(variant, texts, boards, [], stderr=2e-3, seed=1)
    assert odds.shares == approx(expected[0], abs=5 * odds.stderr)


def test_a_long_list_of_draws_agrees_with_brute_force():
    for name, hands in (
        ("27-single", ["8h6d4s3c", "7s5d2c2h"]),
        ("badeucey", ["8h6d4s3c", "7s5d2c3h"]),
    ):
        ranges = [{tuple(cards(hand)): 1} for hand in hands]
        expected = brute_force(VARIANTS[name], ranges, [[]], [])
        check(equity(hands, game=VARIANTS[name]), VARIANTS[name], expected)


def test_long_lists_on_two_boards_agree_with_brute_force():
    variant, hands = VARIANTS["Omaha hi-lo on two boards"], [cards("Ah2hKc"), cards("As3d9d")]
    boards, dead = [cards("4h5h8dKsQc"), cards("6d7dTs2cJh")], cards("2d3c3h4c5c6c7c8c9cTc")
    expected = brute_force(variant, [{tuple(hand): 1} for hand in hands], boards, dead)
    check(ask(variant, [[*hand, None] for hand in hands], boards, dead), variant, expected)


def test_stud_shares_the_last_card_when_the_pack_cannot_serve():
    pack = random.Random(1).sample(range(52), 52)
    hands = [pack[6 * seat : 6 * seat + 6] for seat in range(8)]
    ranges, variant = [{tuple(hand): 1} for hand in hands], game("stud8")
    check(equity(hands, game="stud8"), variant, brute_force(variant, ranges, [[]], [], 6, 1))
    check(
        equity(hands[:2], "??", game="stud8"),
        variant,
        brute_force(variant, ranges[:2], [[]], [], 6, 1),
    )
    shown = brute_force(variant, ranges[:3], [pack[51:]], [], 6, 1)
    check(equity(hands[:3], pack[51:], game="stud8"), variant, shown)


@pytest.mark.parametrize(
    ("name", "hands"),
    [("plo8", ["AhAs2d3d", "9c8c7h6h"]), ("razz", ["Ah2h3cKd9s", "4s5d7c8c"])],
)
def test_a_count_in_parts_is_the_same_on_any_number_of_threads(name, hands):
    seen = []
    odds = equity(hands, game=name, threads=1, progress=seen.append)
    assert odds.exact
    assert odds == equity(hands, game=name, threads=2)
    assert seen[-1] == 1


def test_cards_may_be_written_in_any_way():
    odds = equity(["AhAsKd??", "9c8c7h6h"], "2c3c4d5h", "Ts", game="plo")
    hands = [["Ah", "As", "Kd", None], cards("9c8c7h6h")]
    assert equity(hands, ["2c", "3c", "4d", "5h"], ["Ts"], game=game("plo")) == odds
    assert equity([["Ah", "Kh"], "Qs??"]) == equity(["AhKh", "Qs ??"])
    assert equity(["AhKh,AdKd", "QQ"]) == equity([parse_range("AhKh,AdKd"), "QQ"])


@pytest.mark.parametrize(
    ("name", "hands", "options", "reason"),
    [
        ("omaha", ["AA", "KK"], {}, "the game is one of"),
        (None, ["AA", "KK"], {}, "the game is one of"),
        ("nlhe", ["AhAsKdQd", "KK"], {}, "has 2 cards, not 4"),
        ("nlhe", ["Ah As Kd Qd", "KK"], {}, "has 2 cards, not 4"),
        ("plo", ["AhAs", "9c8c7h6h"], {}, "has 4 cards, not 2"),
        ("plo", ["AhAsKdQd2c", "random"], {}, "has 4 cards, not 5"),
        ("plo", ["AA", "random"], {}, "Ranges are for games of two hole cards"),
        ("plo", [{(1, 0): 1}, "random"], {}, "ranges are for games of two hole cards"),
        ("plo", ["AhAsKdQd", "Ah8c7h6h"], {}, "cannot be dealt together"),
        ("plo", ["AhAsKdQd", "random"], {"board": "Ah2c3c"}, "on the board$"),
        ("plo", ["random"] * 2, {"board": "2c"}, "0, 3, 4 or 5 cards, not 1"),
        ("plo6", ["random"] * 8, {}, "cannot serve 8 players"),
        ("plo", ["random"] * 2, {"exact": True}, "many hours"),
        ("short-deck", ["Ah2h", "KK"], {}, "not in this pack"),
        ("short-deck", ["55", "KK"], {}, "not in this pack"),
        ("short-deck", ["AA", "KK"], {"board": "2c7c8c"}, "2c is not in a pack"),
        ("pineapple", ["AhKhQh", "KK"], {}, "what 'AhKhQh' throws away"),
        ("stud", ["AhKh", "2c3c4c"], {}, "3, 4, 5, 6 or 7 cards, not 2"),
        ("stud", ["random"] * 2, {"board": "2c3c4c"}, "no board"),
        ("stud", ["random"] * 9, {}, "cannot serve 9 players"),
        ("stud", ["AhKhQhJhTh9h8h", "random"], {"board": "2c"}, "a card too many"),
        ("badugi", ["Ah2c3d4s5h", ""], {}, "up to 4 cards, not 5"),
        ("draw", [""] * 9, {"dead": range(8)}, "8 dead cards leave too few"),
        ("hold'em on two boards", ["AA", "KK"], {"board": "2c3c4c"}, "give both"),
        ("hold'em on two boards", ["AA", "KK"], {"board": "2c3c4c/2c5d6d"}, "2c appears twice"),
        ("plo", ["random"] * 2, {"trials": 10.5}, "and whole"),
        ("plo", ["random"] * 2, {"threads": 1.5}, "and whole"),
        ("plo", ["random"] * 2, {"seed": 0.5}, "whole number"),
    ],
)
def test_a_question_that_the_game_never_asks_is_refused(name, hands, options, reason):
    with pytest.raises(ValueError, match=reason):
        equity(hands, game=VARIANTS.get(name, name), **options)


def test_a_game_that_is_slow_to_judge_is_sampled_in_short_steps():
    """A step cannot be cut short, so its length is the wait after Ctrl-C or the time limit."""
    best_of_twelve = Variant([Street("deal", hole=7), Street("board", board=5)], rankings=HI_LO)
    hands = ["AhKh2c2d3c3d9s", "random"]
    assert equity(hands, game=best_of_twelve, time_limit=1e-9).deals < 1000
    one, two = (equity(hands, game=best_of_twelve, trials=4000, seed=1, threads=n) for n in (1, 2))
    assert (one.shares, one.deals) == (two.shares, approx(4000, abs=10))
