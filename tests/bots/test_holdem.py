import random
from itertools import pairwise

import numpy as np
import pytest

from homegame import Hand, Holdem, Move, equity, evaluate, game, icm
from homegame.bots import Prizes, match, match_tournaments
from homegame.bots.hard import Hard
from homegame.bots.holdem import following
from homegame.bots.holdem.boards import Board
from homegame.bots.holdem.following import spot_of
from homegame.bots.holdem.hands import HOLES, NAMES, PAIR_OF, WAYS, left_by
from homegame.bots.holdem.kinds import starting_kinds
from homegame.bots.holdem.prizes import bends_of
from homegame.bots.preflop import advice
from homegame.deck.notation import card_list
from tests.rules.random_hands import play, stacked

NLHE, LHE = Holdem((50, 100)), Holdem((50, 100), "limit")
BUBBLE = Prizes((50, 30, 20))


def after(script, seats=6, depth=100, rules=NLHE, **options):
    depths = depth if isinstance(depth, list) else [depth] * seats
    hand = Hand(rules, [int(100 * each) for each in depths], 1, **options)
    return (play(hand, script) if script else hand).view(None)


def goes_on(view, prizes=None):
    """The percentage of all hands that do not fold."""
    return 100 * (1 - WAYS @ advice(view, prizes).chances[:, 0] / WAYS.sum())


def hands_that_go_on(view, prizes=None):
    folds = advice(view, prizes).chances[:, 0]
    return {name for name, chance in zip(NAMES, folds, strict=True) if chance < 0.5}


@pytest.mark.parametrize(("folds", "pluribus"), list(enumerate([18, 21, 31, 45])))
def test_six_handed_it_opens_like_pluribus_and_never_limps(folds, pluribus):
    view = after("f " * folds)
    told = advice(view)
    assert goes_on(view) == pytest.approx(pluribus, abs=4)
    assert told.moves[1] == Move("call")
    assert not told.chances[:, 1].any()


@pytest.mark.parametrize("rules", [NLHE, LHE], ids=["nlhe", "lhe"])
def test_it_opens_more_hands_from_each_later_seat(rules):
    opens = [goes_on(after("f " * folds, 10, rules=rules)) for folds in range(0, 9, 2)]
    assert opens == sorted(opens)
    assert 8 < opens[0] < 17


def test_a_limp_is_worth_less_than_a_raise_with_most_hands_that_raise():
    told = advice(after("f"))
    raised = told.chances[:, 2] > 0.9
    assert np.median(told.values[raised, 1] - told.values[raised, 2]) < 0
    assert told.values[NAMES.index("72o"), 1] < -30


def test_antes_widen_a_range_and_a_straddle_or_limpers_raise_the_size():
    assert goes_on(after("", rules=game("nlhe", blinds=(50, 100), ante=20))) > goes_on(after(""))
    sizes = [advice(view).moves[2].amount for view in (after(""), after("c"), after("c c"))]
    assert sizes == [230, 330, 430]
    assert advice(after("", straddles=1)).moves[2].amount > 400


def test_a_shove_is_called_as_in_the_known_equilibrium():
    """Blind against blind, with only all-in or fold."""
    calls = [goes_on(after(f"f f f f {100 * depth}", depth=depth)) for depth in (5, 10, 15)]
    assert calls == pytest.approx([62, 37, 28], abs=3)


def test_there_is_no_cliff_between_depths():
    depths = [round(5 * 1.3**step) for step in range(13)]
    calls = [goes_on(after(f"f f f f {100 * depth}", depth=depth)) for depth in depths]
    assert all(0.55 * shorter < deeper < shorter + 0.5 for shorter, deeper in pairwise(calls))
    opens = [goes_on(after("f f", depth=depth)) for depth in depths]
    assert np.abs(np.diff(opens)).max() < 5


@pytest.mark.parametrize(
    ("depth", "at_most"), [(100, {"AA", "KK", "QQ", "AKs"}), (1000, {"AA"}), (5000, {"AA"})]
)
def test_a_deep_shove_is_called_only_by_the_best_hands(depth, at_most):
    for folds in 0, 7:
        view = after(f"{100 * depth}" + " f" * folds, 9, depth)
        assert {"AA"} <= hands_that_go_on(view) <= at_most


def test_the_value_of_calling_a_shove_is_its_equity_less_the_price():
    told, weights = advice(after("1000", 2, 10)), WAYS * advice(after("", 2, 10)).chances[:, -1]
    kinds, row = starting_kinds(), NAMES.index("KQo")
    share = weights @ kinds.wins[:, row] / (weights @ kinds.fits[:, row])
    assert told.values[row] == pytest.approx([0, share * 2000 - 900], abs=5)


def test_the_stored_equities_are_exact():
    kinds, rng = starting_kinds(), random.Random(1)
    for mine, theirs in (rng.sample(range(169), 2) for _ in range(20)):
        exact = equity([NAMES[mine], NAMES[theirs]], threads=1).shares[0]
        assert kinds.wins[theirs, mine] / kinds.fits[theirs, mine] == pytest.approx(exact, abs=1e-4)
    assert kinds.fits[NAMES.index("AA"), NAMES.index("AA")] == pytest.approx(1 / 6)


def test_a_board_puts_hands_in_the_evaluators_order():
    cards = card_list("Qs7s7d2sTs")
    board = Board(cards)
    holes = HOLES[board.possible].tolist()
    shares = board.moments(np.ones(len(HOLES), np.float32))[0][board.possible]
    strengths = np.array([evaluate(hole + cards) for hole in holes])
    beaten = (1 + np.sign(strengths[:, None] - strengths)).mean(axis=1) / 2
    assert len(holes) == 1081
    assert shares == pytest.approx(beaten, abs=1e-4)


@pytest.mark.parametrize("pots", [0.2, 0.5, 1, 3, 10, 30])
def test_a_river_bet_of_any_size_is_called_about_as_often_as_its_price_asks(pots):
    view = after(f"300 c c c c c c {int(600 * pots)}", 2, 1000)
    spot = spot_of(view)
    weights = spot.ranges[view.actor] / spot.ranges[view.actor].sum()
    defends = 1 - weights @ spot.chances_by_pair()[:, 0]
    assert 0.6 / (1 + pots) < defends < 1.25 / (1 + pots) + 0.01


@pytest.mark.parametrize("pots", [40, 150, 800])
@pytest.mark.parametrize("board", ["Kc9h8s2d2c", "Ah7h3c9hJd", "Qs8d4c3hKd"])
@pytest.mark.parametrize("checks", [4, 5])
def test_a_river_bet_of_dozens_of_pots_is_called_as_often_as_its_price_asks(pots, board, checks):
    hand = stacked(NLHE, [500_000] * 2, ["5s5d", "6s6d"], board)
    view = play(hand, "300 c " + "c " * checks + str(600 * pots)).view(None)
    spot = spot_of(view)
    shares = spot.kinds.weigh(spot.ranges[view.actor])
    defends, nuts = shares @ (1 - spot.chances[:, 0]), shares[shares > 0][0]
    assert defends == pytest.approx(max(1 / (1 + pots), nuts), rel=0.01)


def test_a_range_that_has_checked_every_round_still_defends_against_an_overbet():
    folds = []
    for seed in range(12):
        hand, weights = Hand(NLHE, [10_000] * 2, seed), np.ones(len(HOLES))
        for word in ["200", "c", "c", "c", "c", "c", "c", "800"]:
            if hand.actor == 0:
                moves, chances = Hard().chances(hand.view(None))
                weights *= chances[:, moves.index(Move("call"))]
            play(hand, word)
        made = weights @ Hard().chances(hand.view(None))[1]
        folds.append((made[0], made.sum()))
    folded, held = np.sum(folds, axis=0)
    assert folded / held < 0.76  # at 2/3, a bluff of twice the pot breaks even


def test_it_calls_a_huge_bet_with_the_nuts_and_not_with_top_pair():
    for hole, kinds in ("JdTd", {"call"}), ("Kd4d", {"fold"}):
        hand = stacked(NLHE, [100_000] * 2, [hole, "3c3d"], "Kc9h8s2d7c")
        view = play(hand, "300 c c c c c c 99700").view(0)
        assert {Hard(seed).act(view).kind for seed in range(20)} == kinds


def test_the_bubble_tightens_a_call_and_loosens_the_big_stack():
    facing = after("2000 f f", depth=[10, 10, 20, 3])
    assert goes_on(facing, BUBBLE) < 0.6 * goes_on(facing)
    opening = after("", depth=[10, 10, 30, 10])
    assert goes_on(opening, BUBBLE) > 1.5 * goes_on(opening)


def test_limit_leaves_its_trained_strategy_only_where_prizes_matter():
    def folds(view, prizes):
        bot = Hard()
        bot.play_for(prizes)
        moves, chances = bot.chances(view)
        return chances[left_by(view.board), moves.index(Move("fold"))]

    script = "f f 200 c c c c c c 200"
    bubble, deep = (after(script, depth=each, rules=LHE) for each in ([30, 8, 2, 10], [200] * 4))
    solved = spot_of(bubble, BUBBLE).chances_by_pair()[left_by(bubble.board), 0]
    assert folds(bubble, BUBBLE) == pytest.approx(solved)
    assert folds(bubble, None) != pytest.approx(solved)
    assert folds(deep, BUBBLE) == pytest.approx(folds(deep, None))


def test_an_all_in_needs_the_odds_that_icm_gives():
    stacks, prizes = (1000, 3000, 500, 2000), [50, 30, 20]
    now, bend = icm(stacks, prizes)[0], bends_of(stacks, BUBBLE)[0][1]
    won = icm([2000, 2000, 500, 2000], prizes)[0]
    gain, loss = 1000 / (1 + 1000 * bend), 1000 / (1 - 1000 * bend)
    assert loss / (gain + loss) == pytest.approx(now / won)


def test_chips_are_prizes_when_one_prize_is_left_to_play_for():
    assert bends_of((1000, 3000), BUBBLE) is None
    assert bends_of((1000, 3000, 500), Prizes((100,))) is None


def test_a_large_field_is_most_careful_on_its_bubble():
    def bend(left):
        return bends_of((1000,) * 9, Prizes(tuple(range(150, 50, -1)), (1000,) * (left - 9)))[0][1]

    assert bend(105) > 3 * bend(1000) > 0


def test_a_tournament_tells_a_bot_of_the_prizes_and_the_other_tables():
    heard = []

    class Listener:
        def play_for(self, prizes):
            self.prizes = prizes

        def act(self, view):
            heard.append((self.prizes, view.starting_stacks))
            return Move("raise", view.max_raise_to) if view.max_raise_to else Move("call")

    match_tournaments([Listener, "caller"], "nlhe", 1, 8, seats=4, prizes=[70, 30], seed=1)
    prizes, stacks = heard[0]
    assert prizes == Prizes((56_000, 24_000), (stacks[0],) * 4)


class Nit:
    def act(self, view):
        low, high = sorted(card // 4 for card in view.hole)
        if low == high >= 9 or (low, high) == (11, 12):
            return Move("raise", view.max_raise_to) if view.max_raise_to else Move("call")
        return Move("fold" if view.to_call else "call")


def test_a_nit_who_shoves_loses():
    score = match([Nit, "hard", "hard"], "nlhe", 900, stack=300, seed=1).players[0]
    assert score.bb_per_100 < 0


def random_turns(seed):
    rng = random.Random(seed)
    extra = rng.choice([{}, {}, {"ante": 25}, {"big_blind_ante": 100}, {"bomb_pot": 200}])
    rules = game(rng.choice(["nlhe", "nlhe", "lhe"]), blinds=(50, 100), **extra)
    stacks = [int(30 * 4000 ** rng.random()) for _ in range(rng.randint(2, 10))]
    straddles = int(len(stacks) > 3 and not extra and rng.random() < 0.4)
    hand = Hand(rules, stacks, seed, straddles=straddles)
    while hand.actor is not None:
        view = hand.view(hand.actor)
        yield view
        moves = view.legal_moves
        hand.play(rng.choice([moves[0], Move("call"), Move("call"), rng.choice(moves[:300])]))


@pytest.mark.parametrize("seed", range(12))
def test_every_turn_has_legal_moves_whose_chances_add_up(seed):
    bot = Hard(seed)
    bot.play_for(BUBBLE if seed % 2 else None)
    for view in random_turns(seed):
        moves, chances = bot.chances(view)
        held = left_by(view.board)
        assert all(move in view.legal_moves for move in moves)
        assert chances[held].sum(axis=1) == pytest.approx(1)
        assert chances[PAIR_OF[tuple(view.hole)], moves.index(bot.act(view))] > 0


def test_a_spot_does_not_depend_on_what_was_asked_before():
    views = list(random_turns(3))
    warm = [spot_of(view).chances for view in views]
    following._deal.cache_clear()
    for view, chances in list(zip(views, warm, strict=True))[::-1]:
        assert (spot_of(view).chances == chances).all()


def test_a_hand_that_another_house_ran_its_own_way_still_gets_advice():
    hand = Hand(NLHE, [10_000] * 4, manual=True)
    for seat in range(4):
        hand.deal_hole(seat, [None, None])
    hand.overrule(3)
    hand.raise_to(300)
    assert 2 < goes_on(hand.view(None)) < 90


def test_advice_is_only_for_holdem_before_the_flop():
    for view in after("c c", 2), after("f", 2), after("", rules=game("plo", blinds=(50, 100))):
        with pytest.raises(ValueError, match="before the flop"):
            advice(view)


def test_calling_a_short_all_in_does_not_give_up_the_pot_to_the_next_raise():
    hand = Hand(Holdem((10, 20)), [2000, 1000, 300], seed=1)
    hand.raise_to(300)
    told = advice(hand.view(None))
    for name in "AA", "AKo", "TT":
        _, call, shove = told.values[NAMES.index(name)]
        assert call > 0.7 * shove > 0


def test_a_caller_may_answer_a_squeeze():
    told = advice(after("230", 3))
    _, call, reraise = told.values[NAMES.index("AA")]
    assert call > 0.7 * reraise
