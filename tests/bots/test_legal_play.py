import random

import pytest

from homegame import GAMES, Draw, Hand, Holdem, game
from homegame.bots import BUILT_IN, LEVELS, make_bot
from tests.rules.random_hands import any_game, make, random_deal, random_move, random_variant

pytestmark = pytest.mark.usefixtures("hasty_expert")


def play_out(hand, bot, rng, astray):
    """Random moves in between lead the bot into lines that it would never choose."""
    while hand.actor is not None:
        move = bot.act(hand.view(hand.actor))
        assert hand.to_call or move.kind != "fold"
        assert move in hand.legal_moves
        if astray and rng.random() < 0.5:
            make(hand, random_move(hand, rng))
        else:
            hand.play(move)


@pytest.mark.parametrize("name", BUILT_IN)
def test_plays_legally_and_never_folds_for_free_under_every_setting(name):
    rng, bot = random.Random(1), make_bot(name, 1)
    for number in range({"hard": 100, "expert": 40}.get(name, 1500)):  # those two solve hold'em
        play_out(Hand(**random_deal(rng), seed=number), bot, rng, number % 2)


@pytest.mark.parametrize("name", BUILT_IN)
def test_plays_legally_in_every_game_and_in_games_that_have_no_name(name):
    rng, bot = random.Random(name), make_bot(name, 1)
    rounds = 1 if name == "expert" else 2 if name in LEVELS else 12
    variants = [any_game(rng, each) for each in [*GAMES] * 2 * rounds]
    variants += [random_variant(rng) for _ in range(15 * rounds)]
    for number, variant in enumerate(variants):
        play_out(Hand(**random_deal(rng, variant), seed=number), bot, rng, number % 2)


@pytest.mark.parametrize("name", BUILT_IN)
def test_plays_legally_with_an_open_pair_and_once_the_pack_has_run_out(name):
    rng, bot, met = random.Random(1), make_bot(name, 1), set()
    deck = [*range(17), 25, *range(18, 25), 17]  # pairs the first seat's up-card
    for variant in game("stud", open_pair=True), game("27-triple"):
        hand = Hand(variant, [200] * variant.max_players, 1, deck=deck)
        while hand.actor is not None:
            assert bot.act(hand.view(hand.actor)) in hand.legal_moves
            met.add("two sizes" * (hand.min_raise_to != hand.max_raise_to))
            met.add("shared card" * len(hand.board))
            met.add("reshuffle" * bool(hand.drawing and hand.to_reshuffle(5)))
            make(hand, random_move(hand, rng) if hand.drawing else ("check_or_call",))
    assert met == {"", "two sizes", "shared card", "reshuffle"}


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("variant", [Holdem((1, 2)), Holdem((10**10, 2 * 10**10)), Draw(1)])
def test_plays_legally_heads_up_at_any_depth(name, variant):
    rng, bot = random.Random(2), make_bot(name, 2)
    for number in range(40 if name == "expert" else 400):
        stacks = [min(10**14, variant.min_bet * rng.choice([3, 20, 100, 10**9])) for _ in range(2)]
        hand = Hand(variant, stacks, seed=number)
        while hand.actor is not None:
            if hand.actor == number % 2:
                hand.play(bot.act(hand.view(hand.actor)))
            else:
                make(hand, random_move(hand, rng))
        assert sum(hand.stacks) + hand.carried == sum(stacks)


@pytest.mark.parametrize("name", LEVELS)
def test_answers_a_limit_raising_war_far_past_any_cap(name):
    hand, bot = Hand(Holdem((1, 2), "limit"), [10**6] * 2, seed=1), make_bot(name, 1)
    for _ in range(2000):
        hand.raise_to(hand.min_raise_to)
    hand.play(bot.act(hand.view(hand.actor)))
    assert len(hand.log) > 2002


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("variant", ["nlhe", "razz"])
def test_a_view_without_cards_is_refused(name, variant):
    with pytest.raises(ValueError, match="turn"):
        make_bot(name).act(Hand(game(variant), [200, 200]).view(None))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("master", "one of easy, medium"),
        ("no_such_module:Bot", "No module named"),
        ("tests.bots.own_bots:Nobody", "no attribute"),
        ("collections:Counter", "no method act"),
    ],
)
def test_a_bad_name_says_why(name, reason):
    with pytest.raises(ValueError, match=reason):
        make_bot(name)
