import random
from itertools import combinations, combinations_with_replacement

import pytest

from homegame import GAMES, Street, Variant, card_text, cards, game
from homegame.deck.rankings.orders import RANKINGS
from homegame.deck.rankings.scoring import Scoring
from tests.deck.plain_rankings import PLAIN, best_key, poker_hand

FIVE_CARD = [name for name in RANKINGS if name != "badugi"]


def scoring(ranking, held, shared=0, use=0):
    """A ranking in which some hands do not count has to come second."""
    rankings = ("high", ranking) if ranking == "eight-or-better" else (ranking,)
    return Scoring(rankings, use, (held,), (shared,))


def made_of(judge, hole, board=()):
    """The hand by the last of the rankings, if it counts."""
    hands = judge.rank(hole, board)
    return hands[-1] if len(hands) == len(judge.rankings) else None


def pack_of(ranking):
    return range(16 if ranking.startswith("short-deck") else 0, 52)


def check_order(pairs):
    """Plain keys and the library's strengths put the hands in one order, with the same ties."""
    strengths = [strength for _, strength in sorted(set(pairs))]
    assert strengths == sorted(set(strengths))
    assert len(strengths) == len({key for key, _ in pairs}) > 20


def five_card_classes(pack):
    for ranks in combinations_with_replacement(range(pack[0] // 4, 13), 5):
        if ranks[0] != ranks[4]:
            yield [4 * rank + at % 4 for at, rank in enumerate(ranks)]
        if len(set(ranks)) == 5:
            yield [4 * rank + ranks[0] % 4 for rank in ranks]


def test_every_ranking_has_a_plain_one():
    assert set(PLAIN) == set(RANKINGS)


@pytest.mark.parametrize("ranking", FIVE_CARD)
def test_every_class_of_five_cards_is_in_its_place(ranking):
    judge, pairs, names = scoring(ranking, 5), [], {}
    for hand in five_card_classes(pack_of(ranking)):
        key, made = PLAIN[ranking](hand), made_of(judge, hand)
        assert (key is None) == (made is None), card_text(hand)
        if made:
            pairs.append((key, made.strength))
            assert sorted(made.cards) == sorted(hand)
            assert names.setdefault(key, made.name) == made.name
    check_order(pairs)


@pytest.mark.parametrize(("ranking", "wheel"), [("high", 5), ("short-deck", 9)])
def test_every_high_hand_is_named_and_read_out_in_order(ranking, wheel):
    judge = scoring(ranking, 5)
    for hand in five_card_classes(pack_of(ranking)):
        (made,), (kind, ranks) = judge.rank(hand), poker_hand(hand, wheel)
        assert made.kind == ("Royal flush" if (kind, ranks[0]) == ("Straight flush", 14) else kind)
        assert made.name.startswith(made.kind)
        assert [card // 4 + 2 for card in made.cards][:4] == ranks[:4]


def test_every_badugi_hand_is_in_its_place():
    """The plain ranking is asked once for all the hands that differ only by naming the suits."""
    evaluate, strengths = game("badugi").evaluate, {}
    for hand in combinations(range(52), 4):
        suits = [0] * 4
        for card in hand:
            suits[card % 4] |= 1 << card // 4
        first, strength = strengths.setdefault(tuple(sorted(suits)), (hand, evaluate(hand)))
        assert evaluate(hand) == strength, (first, hand)
    check_order([(PLAIN["badugi"](hand), strength) for hand, strength in strengths.values()])


SHAPES = [(6, 0, 0), (7, 0, 0), (2, 5, 0), (4, 5, 0), (3, 4, 1), (5, 3, 3)]
SHAPES += [(held, shared, 2) for held in (4, 5, 6) for shared in (3, 4, 5)]


@pytest.mark.parametrize("ranking", RANKINGS)
def test_the_best_hand_is_found_among_more_cards(ranking):
    rng, pack, pairs = random.Random(ranking), list(pack_of(ranking)), []
    # Thinner packs make flushes, lows and matched cards common.
    packs = [pack, pack[::2], pack[:20] + pack[-4:], pack[::4] + pack[1:24:4]]
    for held, shared, use in SHAPES:
        judge = scoring(ranking, held, shared, use)
        for trial in range(32):
            dealt = rng.sample(packs[trial % 4], held + shared)
            hole, board = dealt[:held], dealt[held:]
            key, made = best_key(ranking, hole, board, use), made_of(judge, hole, board)
            assert (key is None) == (made is None)
            assert judge.evaluate(hole, board) == judge.rank(hole, board)[0].strength
            if made:
                pairs.append((key, made.strength))
                assert PLAIN[ranking](made.cards) == key
                assert set(made.cards) <= set(dealt)
                assert not use or ranking == "badugi" or len(set(made.cards) & set(hole)) == use
    check_order(pairs)


@pytest.mark.parametrize(
    ("name", "hole", "board", "words", "best"),
    [
        ("plo", "AhKhQhJh", "Th9h4c", "High card, ace", "AhKhTh9h4c"),
        ("plo", "AhAcAdAs", "KhKcKd2s3s", "Full house, kings full of aces", "KhKcKdAhAc"),
        ("plo8", "Ah2cKdKs", "3h4c5d9sTs", "Straight, five high; 5-4-3-2-A low", "5d4c3h2cAh"),
        ("plo8", "Ah2cKdKs", "Ad2d5d9sTs", "Two pair, aces and twos", "AhAd2c2dTs"),
        ("short-deck", "Ah6c", "7d8s9hKcKd", "Straight, nine high", "9h8s7d6cAh"),
        ("razz", "AhAc2d2s3h3cKd", "", "Pair of aces", "AhAcKd3h2d"),
        ("razz", "Ah2h3h4h5hKcKd", "", "5-4-3-2-A low", "5h4h3h2hAh"),
        ("stud8", "Ah2c3d4s8h9c", "", "High card, ace; 8-4-3-2-A low", "Ah9c8h4s3d"),
        ("stud", "AhAc2d2s9h8c", "9d", "Two pair, aces and nines", "AhAc9h9d8c"),
        ("27-single", "Ah2c3d4s5h", "", "A-5-4-3-2 low", "Ah5h4s3d2c"),
        ("27-single", "7h2h3h4h5h", "", "Flush, seven high", "7h5h4h3h2h"),
        ("27-triple", "6h2c3d4s5h", "", "Straight, six high", "6h5h4s3d2c"),
        ("badugi", "Ah2c3dTs", "", "Badugi, 10-3-2-A", "Ts3d2cAh"),
        ("badugi", "KhAh2h2c", "", "Two cards, 2-A", "2cAh"),
        ("crazy-pineapple", "AhAcAd", "2c7d9s", "Pair of aces", "AhAc9s7d2c"),
        ("stud", "AhAc2d", "", "Pair of aces", "AhAc2d"),
        ("plo", "AhAcAdKs", "", "Pair of aces", "AhAc"),
    ],
)
def test_hands_are_announced_as_a_dealer_would(name, hole, board, words, best):
    variant = game(name)
    assert variant.describe(hole, board) == variant.describe(cards(hole), cards(board)) == words
    assert card_text(variant.rank(hole, board)[0].cards) == best


@pytest.mark.parametrize("method", ["evaluate", "rank", "describe"])
@pytest.mark.parametrize(
    ("name", "hole", "board", "reason"),
    [
        ("plo", [0, 1], [4, 8, 12], "holds 4 cards"),
        ("nlhe", [0, 1, 2, 3], [4, 8, 12], "holds 2 cards"),
        ("plo", [0, 1, 2, 3], [4, 8], "0, 3, 4 or 5 cards, not 2"),
        ("plo", [0, 1, 2, 3], range(4, 10), "not 6"),
        ("plo", [0, 1, 2, 3], [3, 8, 12], "2s appears twice"),
        ("plo", [0, 1, 2, 2], [4, 8, 12], "2h appears twice"),
        *[("plo", [0, 1, 2, bad], [4, 8, 12], "not a card") for bad in (-1, 52, 2**70, 3.0, None)],
        ("plo", [0, 2, 3, True], [4, 8, 12], "not a card"),
        ("short-deck", [0, 51], [20, 24, 28], "2c is not in a pack that starts at six"),
        ("draw", [0, 1, 2, 3, 4], [8], "no board"),
        ("stud", list(range(7)), [8], "no board"),
        ("stud", list(range(8)), [], "holds 3, 4, 5, 6 or 7 cards"),
        ("badugi", [], [], "holds 4 cards"),
        ("pineapple", [0, 1, 2], [4, 8, 12], "with 3 cards on the board a player has kept 2"),
        ("pineapple", [0, 1, 2], range(4, 9), "has kept 2"),
        ("crazy-pineapple", [0, 1, 2], range(4, 8), "has kept 2"),
    ],
)
def test_cards_that_the_game_never_deals_are_refused(method, name, hole, board, reason):
    with pytest.raises(ValueError, match=reason):
        getattr(game(name), method)(hole, board)


def test_too_few_cards_have_a_name_but_no_strength():
    # The board is out before there are two hole cards to play with it.
    late = Variant([Street("one", hole=1, board=5), Street("two", hole=1)], use=2)
    for variant, hole, board in (game("stud"), "AhAc2d", ""), (late, "Ah", "Ac2d7s8s9h"):
        assert variant.rank(hole, board)[0].strength == 0
        assert variant.describe(hole, board) == "Pair of aces"
        with pytest.raises(ValueError, match="too few cards"):
            variant.evaluate(cards(hole), cards(board))


@pytest.mark.parametrize("name", GAMES)
def test_cards_may_be_ints_text_or_a_list_of_text(name):
    variant = game(name)
    dealt = random.Random(name).sample(range(16, 52), variant.hole_cards + variant.board_cards)
    given = dealt[: variant.hole_cards], dealt[variant.hole_cards :]
    listed = [[card_text([card]) for card in some] for some in given]
    strength = variant.evaluate(*given)
    assert variant.evaluate(*map(card_text, given)) == variant.evaluate(*listed) == strength
