import copy
import random

import numpy as np
import pytest

from benchmarks.bots.best_response import LocalBestResponse
from benchmarks.bots.expert import forget_plans
from benchmarks.bots.whole_ranges import beaten, gain
from homegame import Hand, Holdem, Move, equity, game
from homegame.bots import LEVELS, Prizes, make_bot, match
from homegame.bots.expert import may_solve, plans
from homegame.bots.expert.following import plan_for
from homegame.bots.expert.ranges import as_hard
from homegame.bots.expert.sizes import Start
from homegame.bots.holdem.hands import HOLES, PAIR_OF, left_by
from homegame.bots.holdem.past import Past
from homegame.deck.notation import card_list
from tests.rules.random_hands import make, random_move

NLHE, LHE = Holdem((50, 100)), Holdem((50, 100), "limit")
BOARD = "Kd9c7h4s2d"
TO_THE_TURN = "230 c c c"
NUTS, NOTHING = "KsKh", "5c3c"


def after(script, rules=NLHE, stacks=(10_000, 10_000)):
    board, seats = card_list(BOARD), len(stacks)
    spare = [card for card in range(52) if card not in board]
    deck = [*spare[: 2 * seats + 1], *board[:3], spare[-1], board[3], spare[-2], board[4]]
    hand = Hand(rules, stacks, 0, deck=deck)
    for word in script.split():
        hand.play({"c": Move("call"), "f": Move("fold")}.get(word) or Move("raise", int(word)))
    return hand


def chances_with(hole, hand):
    moves, chances = make_bot("expert").chances(hand.view(None))
    return dict(zip(moves, chances[PAIR_OF[*card_list(hole)]], strict=True))


def test_it_is_the_last_of_the_levels():
    assert LEVELS == ("easy", "medium", "hard", "expert")


@pytest.mark.parametrize("stack", [10_000, 500_000])
@pytest.mark.parametrize("line", ["", "c c"], ids=["turn", "river"])
def test_a_huge_bet_is_called_by_the_nuts_and_little_else(line, stack):
    hand = after(f"{TO_THE_TURN} {line} {stack - 230}", stacks=(stack, stack))
    plan = plan_for(hand.view(None), None)
    assert chances_with(NUTS, hand)[Move("call")] > 0.99
    assert chances_with(NOTHING, hand)[Move("fold")] > 0.99
    assert plan.mine @ plan.chances[:, 1] < 0.15


@pytest.mark.parametrize("bet", [150, 400, 1500])
def test_a_size_that_is_not_in_its_tree_gains_the_rival_next_to_nothing(bet):
    any_two = np.ones(len(HOLES))
    old = plans.first_plan(Start(NLHE, (*card_list(BOARD),), 460, 9770, 0), 1, any_two, any_two)
    new = old.after(Move("raise", bet))
    gained = new.subgame.best_values(new.place, 0, new.mine) - bet
    gained -= old.subgame.best_values(old.place, 0, old.mine)
    assert np.maximum(gained, 0) @ new.possible < 0.005 * new.start.pot


def test_no_hand_is_rounded_out_of_either_range(hasty_expert):
    view = after(TO_THE_TURN).view(None)
    plan = plan_for(view, None)
    assert ((plan.mine > 0) == left_by(view.board)).all()
    assert ((plan.guess > 0) == left_by(view.board)).all()


@pytest.mark.parametrize(
    ("script", "stacks", "solves"),
    [
        ("c c", [10_000] * 2, False),
        ("c c c c", [10_000] * 2, True),
        ("f c c c c", [10_000] * 3, True),
        ("c c c c c c", [10_000] * 3, False),
        ("c c c c c c 200 f", [10_000] * 3, False),
        ("c c c c c c 200 f c", [10_000] * 3, True),
        ("c c c c c", [10_000, 10_000, 100], False),  # the third is all-in
    ],
)
def test_it_solves_from_the_first_late_round_that_begins_with_two(
    hasty_expert, script, stacks, solves
):
    view = after(script, stacks=stacks).view(None)
    assert may_solve(view) == (plan_for(view, None) is not None) == solves


@pytest.mark.parametrize("name", ["plhe", "short-deck", "plo", "stud", "draw"])
def test_in_other_games_it_is_hard(name):
    played = [match([level, "medium"], name, 20, seed=1).won for level in ("expert", "hard")]
    assert np.array_equal(*played)


def test_on_a_bubble_it_leaves_the_hand_to_hard_who_knows_the_prizes(hasty_expert):
    view = after("f f c c c c", stacks=[3000, 3000, 3000, 200]).view(None)
    assert plan_for(view, Prizes((50, 30, 20))) is None
    assert plan_for(view, Prizes((100,))) is not None


def test_hard_plays_on_after_a_move_that_expert_would_not_have_made(hasty_expert):
    view = after(f"{TO_THE_TURN} 123 400").view(0)
    assert plan_for(view, None) is None
    assert make_bot("expert", 1).act(view) == make_bot("hard", 1).act(view)


def test_a_plan_does_not_depend_on_what_was_asked_before(hasty_expert):
    hands = [after(f"{TO_THE_TURN} {line}") for line in ("c 123", "c 123 c", "c 123 c c 777")]
    bot = make_bot("expert")
    in_order = [bot.chances(hand.view(None))[1] for hand in hands]
    forget_plans()
    assert np.array_equal(copy.deepcopy(bot).chances(hands[-1].view(None))[1], in_order[-1])


@pytest.mark.parametrize(
    "rules",
    [
        NLHE,
        LHE,
        game("lhe", blinds=(50, 100), cap=1, cap_lifted="never"),
        game("nlhe", blinds=(50, 100), ante=25),
    ],
)
def test_it_follows_any_betting_with_any_stacks_in_a_few_solves(hasty_expert, monkeypatch, rules):
    rng, bot, solves, solve = random.Random(1), make_bot("expert", 1), [], plans._solve
    monkeypatch.setattr(plans, "_solve", lambda *given: solves.append(given[0]) or solve(*given))
    for number in range(16):
        stacks = [rng.choice([160, 260, 370, 900, 10_000, 10**7]) for _ in range(2)]
        hand = after("c c c c", rules, stacks)
        solves.clear()
        while hand.actor is not None:
            view = hand.view(hand.actor)
            if hand.actor == number % 2:
                assert plan_for(view, None)
                hand.play(bot.act(view))
            elif hand.min_raise_to and rng.random() < 0.6:
                hand.raise_to(hand.min_raise_to)
            else:
                make(hand, random_move(hand, rng))
        assert sum(len(start.board) == 4 for start in solves) <= 3


def test_the_benchmarks_showdowns_are_exact():
    board, hole = card_list(BOARD)[:4], card_list("9s8s")
    ahead = beaten(board, left_by(board) * 1.0)[PAIR_OF[*hole]] / (46 * 45 / 2)
    assert ahead == pytest.approx(equity([hole, "random"], board).shares[0], abs=1e-4)


def test_the_expectation_over_whole_ranges_is_what_dealt_hands_come_to():
    past = Past.of(after(f"{TO_THE_TURN} c c").view(None))
    players = {0: LocalBestResponse(), 1: make_bot("hard")}
    ranges = {0: left_by(past.board) * 1.0, 1: as_hard(past, 1)[0]}
    asked, rng, gains = {}, random.Random(1), []
    for holes in zip(
        *(rng.choices(HOLES.tolist(), ranges[n], k=20_000) for n in (0, 1)), strict=True
    ):
        if len({*holes[0], *holes[1], *past.board}) == 9:
            spare = [card for card in range(52) if card not in {*holes[0], *holes[1], *past.board}]
            deck = [card for cards in zip(*holes, strict=True) for card in cards]
            deck += [spare[0], *past.board[:3], spare[1], past.board[3], spare[2], past.board[4]]
            hand, line = Hand(NLHE, past.stacks, 0, deck=deck), ()
            for made in past.made:
                hand.play(made.move)
            checked = hand.copy()
            while checked.actor is not None:
                checked.check_or_call()
            while (seat := hand.actor) is not None:
                if line not in asked:
                    asked[line] = players[seat].chances(hand.view(None))
                moves, chances = asked[line]
                line = *line, rng.choices(moves, chances[PAIR_OF[*holes[seat]]])[0]
                hand.play(line[-1])
            gains.append(hand.payoffs[0] - checked.payoffs[0])
    expected = np.mean([gain(past, players, ranges, seed, 1) for seed in range(5)])
    assert expected == pytest.approx(np.mean(gains), abs=3 * np.std(gains) / len(gains) ** 0.5)
