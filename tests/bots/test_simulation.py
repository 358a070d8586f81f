import numpy as np
import pytest

from homegame import GAMES, Hand, card_text, cards, game
from homegame.bots import LEVELS, make_bot, match
from homegame.bots.families import FAMILIES
from homegame.bots.simulation.future import usual_discards
from homegame.bots.simulation.reading import Rival, read_rivals, unread_rivals
from homegame.bots.simulation.showdowns import Showdowns
from tests.rules.random_hands import play, stacked

OTHER_GAMES = [name for name in GAMES if name not in FAMILIES]


def share(view, rivals=None, trials=4000):
    showdowns = Showdowns(view, 1)
    showdowns.suppose(rivals or unread_rivals(view))
    return showdowns.share(trials)


def moves(level, hand):
    bot = make_bot(level, 1)
    return [bot.act(hand.view(hand.actor)) for _ in range(12)]


def spot(name, hole, board="", script="", **settings):
    """Seat 0 holds these cards, against one rival who holds the highest of the rest."""
    rest = [card for card in range(52) if card not in cards(hole + board)]
    variant = game(name, **settings)
    return play(
        stacked(variant, [200, 200], [hole, card_text(rest[-len(cards(hole)) :])], board), script
    )


def stud(name, *holes):
    hand = Hand(game(name, blinds=(5, 10)), [500] * len(holes), manual=True)
    for seat, hole in enumerate(holes):
        hand.deal_hole(seat, [None, None, hole] if len(hole) == 2 else hole)
    return hand


@pytest.mark.parametrize(
    "variant",
    [game("plo8", boards=2), game("short-deck"), game("courchevel"), game("stud8"), game("razz")],
    ids=lambda variant: variant.title,
)
def test_a_share_is_what_the_rules_pay_when_the_hand_is_called_down(variant):
    hand = play(Hand(variant, [10**6] * 3, seed=2), "c c c")
    view, paid = hand.view(hand.actor), []
    for seed in np.random.default_rng(1).integers(2**62, size=3000):
        world = view.resample(seed)
        world.raise_to(world.max_raise_to)  # so that odd chips count for little
        while world.actor is not None:
            world.check_or_call()
        pot = sum(pot.amount for pot in world.pots)
        paid.append(world.payoffs[view.seat] / pot + 1 / 3)
    assert share(view, trials=10_000) == pytest.approx(np.mean(paid), abs=0.03)


def test_cards_that_were_folded_face_up_are_dead():
    def four_hearts(*folded):
        hand = play(stud("stud", "2h5h9h", "3c", *folded), "c")
        while hand.actor != 0:
            hand.fold()
        return hand.view(0)

    live, dead = four_hearts("Tc", "Jc", "Qd", "Kd"), four_hearts("Th", "Jh", "Qh", "Kh")
    assert share(live) > share(dead) + 0.05


def test_a_rival_is_judged_by_his_up_cards_his_draw_and_his_bets():
    against = {up: play(stud("razz", "8c6d4h", up, "Ks"), "c").view(0) for up in ("2c", "Qc")}
    assert share(against["2c"]) < share(against["Qc"]) - 0.05

    def after(script):
        view = spot("27-single", "Tc8d5h3s2c", script=f"c c d0 {script}").view(0)
        return share(view, read_rivals(view)[0])

    assert after("d0") + 0.2 < after("d1") < after("d3") - 0.08
    assert after("d1 c 4") < after("d1") - 0.1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("name", "hole", "board", "script"),
    [
        ("plo", "AhKh3c2d", "QhJhTh4s8c", "c c c c c c c 4"),
        ("plo8", "Ah2hKcKd", "3h4h5hJsQc", "c c c c c c c 4"),
        ("plhe", "AhKh", "QhJhTh", "c c c 4"),
        ("27-single", "7c5d4h3s2c", "", "c c d0 d0 c 150"),
        ("badugi", "Ac2d3h4s", "", "c c d0 d0 c c d0 d0 c c d0 d0 c 4"),
    ],
)
def test_the_nuts_raises(level, name, hole, board, script):
    assert {move.kind for move in moves(level, spot(name, hole, board, script))} == {"raise"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("name", "hole", "board", "script", "kind"),
    [
        ("plo", "Ah7c3d2s", "KhQh9h5h8c", "c c c c c c c 4", "fold"),  # one heart is no flush
        ("plo8", "Ac2d9h9s", "3h7s8dKhKs", "c c c c c c c 4", "call"),  # the best low has half
        ("27-single", "KcKd9h9s2c", "", "c c d0 d0 c 4", "fold"),
    ],
)
def test_a_bet_on_the_end(level, name, hole, board, script, kind):
    kinds = {move.kind for move in moves(level, spot(name, hole, board, script))}
    assert kinds == {"fold"} if kind == "fold" else "fold" not in kinds


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_in_razz_three_low_cards_complete_and_a_pair_of_queens_folds(level):
    for hole, kind in ("Ac2d4h", "raise"), ("QdQh9c", "fold"):
        hand = play(stud("razz", hole, "6s", "7c", "Ks"), "c")
        assert {move.kind for move in moves(level, hand)} == {kind}


@pytest.mark.parametrize("level", ["caller", *LEVELS])
@pytest.mark.parametrize(
    ("name", "hole", "board", "script", "thrown"),
    [
        ("27-triple", "7c6d4h3s2c", "", "c c", ""),
        ("27-triple", "7c5d3h2sKc", "", "c c", "Kc"),
        ("27-triple", "7c3d2hKsKc", "", "c c", "KsKc"),
        ("27-single", "8c7d5h3s2c", "", "c c", ""),
        ("27-single", "7c5d4h2sAc", "", "c c", "Ac"),
        ("badugi", "Ac3d5h7s", "", "c c", ""),
        ("badugi", "Ac2d4hKh", "", "c c", "Kh"),
        ("pineapple", "AsAh7c", "", "c c", "7c"),
        ("crazy-pineapple", "AsTh9h", "Kh5h2c", "c c c c", "As"),
    ],
)
def test_throws_what_any_player_would(level, name, hole, board, script, thrown):
    chosen = {frozenset(move.cards) for move in moves(level, spot(name, hole, board, script))}
    assert chosen == {frozenset(cards(thrown))}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_jack_stands_against_a_long_draw_and_is_broken_against_a_pat_hand(level):
    for first_draws, thrown in (2, ""), (0, "Jc"):
        hand = stacked(game("27-single"), [200, 200], ["AsAhKsKhQs", "Jc7d4h3s2c"])
        play(hand, f"6 c d{first_draws}")
        assert {move.cards for move in moves(level, hand)} == {tuple(cards(thrown))}


@pytest.mark.parametrize("name", OTHER_GAMES)
def test_medium_beats_the_simple_bots(name):
    """The manual has each level against each of them. Here one table holds all three."""
    score = match(["medium", "caller", "raiser", "random"], name, 400, stack=20, seed=1).players[0]
    assert score.bb_per_100 > score.ci95


@pytest.mark.parametrize("bots", [["medium", "easy"], ["hard", "easy"]], ids=" v ".join)
def test_the_better_level_wins(bots):
    score = match(bots, "plo", 600, seed=1).players[0]
    assert score.bb_per_100 > score.ci95


def test_a_seeded_match_repeats():
    first, again = (match(["hard", "medium"], "badugi", 20, seed=1).won for _ in range(2))
    assert first.any()
    assert (first == again).all()


def test_a_view_or_a_question_that_does_not_fit_is_refused():
    hand = spot("pineapple", "AsAh7c", script="c c")
    with pytest.raises(ValueError, match="turn"):
        usual_discards(hand.view(1))
    with pytest.raises(ValueError, match="own cards"):
        Showdowns(stud("stud", "2c", "3c").view(0))
    showdowns = Showdowns(hand.view(0))
    for rivals in [Rival(0)], [Rival(1), Rival(1)], [Rival(2)], [Rival(1, drew=9)]:
        with pytest.raises(ValueError, match=r"seat|drawn"):
            showdowns.suppose(rivals)
    for choices in [3], [8], [], [1] * 129:
        with pytest.raises(ValueError, match="choice"):
            showdowns.shares_after(choices, 1)
