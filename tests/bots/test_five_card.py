import random
from itertools import pairwise

import pytest

from benchmarks.bots.draw_odds import count_odds
from homegame import Draw, Hand
from homegame.bots import make_bot
from homegame.bots.base import Prizes
from homegame.bots.five_card import betting
from homegame.bots.five_card.grades import GRADE, odds
from homegame.bots.five_card.past import past_of
from homegame.bots.five_card.policy import policy_at
from homegame.bots.five_card.tables import tables_for
from homegame.bots.five_card.training import RangeTrainer
from homegame.bots.plans import PLANS, TRAINED_GAMES
from homegame.bots.strategy import SHIPPED
from homegame.bots.trained import book_of
from tests.rules.random_hands import stacked

DRAW, BLINDS = TRAINED_GAMES["draw"], Draw(blinds=(50, 100))


def test_the_odds_are_those_of_todays_grades():
    dealt, after = count_odds(draws=10)
    assert dealt == pytest.approx(odds().dealt)
    assert dealt @ after == pytest.approx(dealt @ odds().after, abs=0.01)
    assert (dealt[GRADE["full house"] :].sum() * 2_598_960).round() == 3744 + 624 + 40
    pair_improves = odds().after[3, GRADE["88"], GRADE["3322"] :].sum()
    assert pair_improves == pytest.approx(1 - 11_559 / 16_215, abs=0.005)


@pytest.mark.parametrize("name", ["draw", "limit-draw"])
def test_the_trainers_betting_is_the_engines(name):
    rng, menu, rules = random.Random(1), PLANS[f"{name}-ring"].menu, TRAINED_GAMES[name].betting
    for seed in range(600):
        game = rng.choice([TRAINED_GAMES[name], Draw(rng.choice([0, 20]), rules, (50, 100))])
        stacks = [rng.choice([250, 700, 3000, 20_000]) for _ in range(rng.randint(2, 9))]
        hand = Hand(game, stacks, seed, carried=rng.choice([0, 300]))
        now = past_of(hand).now()
        while hand.actor is not None:
            assert now.turn == hand.actor
            assert now.spot(0.5) == past_of(hand).now().spot(0.5)
            # After a short all-in the engine alone knows whether, and to what, one may raise.
            totals = [t for t in now.totals(menu) if t != betting.NO_MOVE]
            total = rng.choice([t for t in totals if t <= 0 or hand.drawing or hand.min_raise_to])
            if hand.drawing:
                hand.discard(hand.hole(hand.actor)[:total])
            else:
                assert (now.pot, now.to_call()) == (hand.pot, hand.to_call)
                if total > 0:
                    total = min(max(total, hand.min_raise_to), hand.max_raise_to)
                    hand.raise_to(total)
                else:
                    hand.fold() if total else hand.check_or_call()
            now.play(total)
            now.pass_turn()
            if now.stage == betting.OVER:
                break
        assert hand.actor is None or not hand.to_call


def test_training_learns_what_is_plain():
    table = past_of(Hand(DRAW, [500, 500], 0))
    trainer = RangeTrainer([table.now()], PLANS["draw-ring"].menu)
    for _ in range(20):
        trainer.run_round(500)
    columns = {spot: column for spot, column, _, _ in trainer.decisions()}

    def favourite(grade, *moves):
        now = table.now()
        for move in moves:
            now.play(move)
            now.pass_turn()
        column = columns[now.spot(0.55)]
        return trainer.table[GRADE[grade], column : column + betting.SLOTS, 1].argmax()

    assert favourite("nothing", 400) == betting.FOLD
    assert favourite("AA", 400) == betting.CALL
    assert [favourite(grade, 400, 0) for grade in ("AA", "flush draw", "flush")] == [3, 1, 0]


def test_every_size_of_table_is_trained_with_and_without_blinds():
    tables = tables_for(DRAW, 500)
    assert len({(table.players, table.price > 0) for table in tables}) == 16


def folded_to(bet, game, seats, stack):
    """How often a table of `hard` gives up the pot to the first seat's bet."""
    hand, chance = Hand(game, [100 * stack] * seats, 0), 1
    hand.raise_to(min(bet, hand.max_raise_to))
    while hand.actor is not None:
        chance *= policy_at(book_of(SHIPPED, "draw"), past_of(hand)).chances[0] @ odds().dealt
        hand.fold()
    return chance


@pytest.mark.parametrize("game", [DRAW, BLINDS])
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_calls_of_an_all_in_thin_out_with_depth_and_have_no_cliff(game, seats):
    called = {depth: 1 - folded_to(10**9, game, seats, depth) for depth in range(6, 100)}
    for (shallow, often), (deep, seldom) in pairwise(called.items()):
        assert 0.75 * often * shallow / deep - 0.005 < seldom < often + 0.015, deep


@pytest.mark.parametrize(("seats", "bet"), [(2, 100), (2, 400), (6, 100), (6, 1200), (9, 100)])
def test_a_bet_with_nothing_does_not_pay_by_itself(seats, bet):
    assert folded_to(bet, DRAW, seats, 100) < bet / (bet + 100 * seats) + 0.1


def answers(hole, stacks, prizes=None):
    """To an all-in by the first seat, from the last."""
    others = ["2c3d7h8s9c", "2d3h7s8cTd", "2h3s7c8d9h"][: len(stacks) - 1]
    hand, bot = stacked(DRAW, stacks, [*others, hole]), make_bot("hard", 1)
    hand.raise_to(hand.max_raise_to)
    for _ in stacks[2:]:
        hand.fold()
    bot.play_for(prizes)
    return {bot.act(hand.view(hand.actor)).kind for _ in range(30)}


@pytest.mark.parametrize("seats", [2, 4])
def test_a_huge_bet_is_called_only_by_a_huge_hand(seats):
    assert answers("AsAhKdKc4c", [100_000] * seats) == {"fold"}
    assert answers("KsKhKd4c4d", [100_000] * seats) == {"call"}
    assert answers("AsAhKdKc4c", [3000] * seats) == {"call"}


def test_on_the_bubble_it_folds_what_it_would_call_for_chips():
    stacks, prizes = [3000, 300, 300, 1200], Prizes((40, 33, 27))
    assert answers("AsAhKdQc4c", stacks) == {"call"}
    assert answers("AsAhKdQc4c", stacks, prizes) == {"fold"}
    assert answers("AsAhKdQc4c", stacks, Prizes((100,))) == {"call"}
    assert answers("KsKhKd4c4d", stacks, prizes) == {"call"}


@pytest.mark.parametrize(
    ("game", "bets"), [(DRAW, [200, 550, 1100, 3000]), (TRAINED_GAMES["limit-draw"], [100])]
)
def test_each_price_is_a_spot_of_its_own(game, bets):
    spots = []
    for carried in [800] if len(bets) > 1 else [3000, 1400, 600, 200, 0]:
        for bet in bets:
            hand = Hand(game, [10**6] * 2, 0, carried=carried)
            hand.raise_to(bet)
            spots.append(past_of(hand).now().spot(0.5))
    assert len(set(spots)) == len(spots)
