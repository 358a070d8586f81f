import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from homegame import Draw, Holdem, IllegalAction, Move, Street, Variant, rules
from homegame.bots.env import PolicyBot, Tables
from homegame.bots.env.zoo import env
from tests.rules.random_hands import random_variant

GAMES = ["nlhe", "lhe", "draw"]


def any_legal(step, rng):
    return (step.masks * (1 + rng.random(step.masks.shape))).argmax(axis=1)


# Its advice is for environments without masks, and it exempts its own card games by name.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy", "ignore:Observation space for each"
)
@pytest.mark.parametrize("game", [*GAMES, "stud8", "crazy-pineapple"])
@pytest.mark.parametrize("seats", [2, 6])
def test_passes_pettingzoos_own_tests(game, seats):
    api_test(env(game, seats), num_cycles=100)
    seed_test(lambda: env(game, seats), num_cycles=20)


def test_passes_pettingzoos_render_test(capsys):
    render_test(env)
    assert "pot 150" in capsys.readouterr().out


@pytest.mark.parametrize(
    "twin_of", [lambda table: pickle.loads(pickle.dumps(table)), copy.deepcopy]
)
@pytest.mark.parametrize("game", ["nlhe", "27-triple", "stud"])
def test_a_pickled_environment_plays_on_as_the_original_does(game, twin_of):
    table, rng = twin_of(env(game, 3, range(10, 60), sizes=[0.3, 2])), np.random.default_rng(1)
    table.reset(seed=1)
    for _ in range(60):
        twin = twin_of(table)
        mask = table.last()[0]["action_mask"]
        action = rng.choice([*np.flatnonzero(mask), *[1] * 5 * mask[1]]) if mask.any() else None
        for each in table, twin:
            each.step(action)
            if not each.agents:
                each.reset()
        (seen, *rest), (twin_seen, *twin_rest) = table.last(), twin.last()
        assert rest == twin_rest
        assert all((seen[part] == twin_seen[part]).all() for part in seen)


def test_a_fold_pays_the_small_blind():
    table = env("nlhe", render_mode="ansi")
    table.reset(seed=1)
    assert table.agent_selection == "player_1"
    assert not table.observe("player_0")["action_mask"].any()
    assert "pot 150" in table.render()
    table.step(0)
    assert table.rewards == {"player_0": 0.5, "player_1": -0.5}
    assert all(table.terminations.values())


@pytest.mark.parametrize(
    "game", [*GAMES, Holdem(run_it_twice=True, bomb_pot=3), Draw(pass_out=True)], ids=str
)
@pytest.mark.parametrize("seats", [2, 9])
def test_each_step_agrees_with_the_actors_view(game, seats):
    tables, rng, finished = Tables(game, 16, seats, stack=20), np.random.default_rng(1), 0
    step = tables.reset(seed=1)
    for _ in range(80):
        for table, (seen, mask, actor) in enumerate(zip(*step[:3], strict=True)):
            view = tables.hand(table).view(actor)
            order = [(actor + nth) % seats for nth in range(seats)]
            by_seat, stack = seen[116:].reshape(seats, 8), view.starting_stacks[0]
            assert actor == view.actor
            assert np.flatnonzero(seen[:52]).tolist() == sorted(view.hole)
            assert np.flatnonzero(seen[52:104]).tolist() == sorted(view.board + view.discards)
            assert seen[113:115] * stack == pytest.approx([view.pot, view.to_call])
            assert by_seat[:, 0].tolist() == [seat in view.in_hand for seat in order]
            assert by_seat[:, 1] * stack == pytest.approx([view.stacks[seat] for seat in order])
            assert by_seat[:, 1:6].sum(axis=1) == pytest.approx(1)
            assert (mask[0], mask[2]) == (view.to_call > 0, view.min_raise_to is not None)
            assert mask[6:].sum() == 32 * view.drawing
        step = tables.step(any_legal(step, rng))
        assert step.rewards.sum(axis=1) == pytest.approx(0, abs=1e-3)
        assert not step.rewards[~step.done].any()
        finished += step.done.sum()
    assert finished > 16


def test_only_a_seats_own_cards_tell_fresh_tables_apart():
    observations = Tables("nlhe", 500, 6).reset(seed=1).observations
    assert (observations[:, 52:] == observations[0, 52:]).all()
    assert len(np.unique(observations[:, :52], axis=0)) > 350


def test_actions_are_the_raises_that_they_name():
    tables = Tables(Holdem((1, 2)), 4, 6)
    tables.step([2, 3, 4, 5])
    assert [max(tables.hand(table).bets) for table in range(4)] == [4, 5, 7, 200]


def test_a_discard_throws_the_cards_whose_bits_are_set():
    tables = Tables("draw", 1, seed=1)
    hole = sorted(tables.hand(0).hole(0))
    for action in 1, 1, 6 + 0b10010:
        tables.step([action])
    assert tables.hand(0).view(0).discards == [hole[1], hole[4]]


@pytest.mark.parametrize("actions", [[1, 5], [1, -1], [1, 2**40], [1, 70], [1], [1.0, 1.0], None])
def test_a_bad_action_changes_no_table(actions):
    tables = Tables("lhe", 2, seed=1)
    before = tables.hand(0).view(0)
    with pytest.raises((IllegalAction, ValueError)):
        tables.step(actions)
    assert tables.hand(0).view(0) == before


def test_a_seed_repeats_and_earlier_arrays_are_left_alone():
    tables = Tables("nlhe", 8)
    first = tables.reset(seed=4)
    tables.step([1] * 8)
    assert (tables.reset(seed=4).observations == first.observations).all()


@pytest.mark.parametrize("options", [{"count": 0}, {"seats": 11}, {"game": "draw", "stack": 1}])
def test_impossible_tables_are_refused(options):
    with pytest.raises(ValueError, match=r"tables|players|nothing to bet"):
        Tables(**options)


@pytest.mark.parametrize("option", ["count", "seats", "stack"])
def test_a_fraction_is_refused(option):
    with pytest.raises(ValueError, match="whole number"):
        Tables(**{option: 2.5})


def test_a_fraction_names_no_table_or_seat():
    tables = Tables(count=2)
    for ask in lambda: tables.hand(0.5), lambda: tables.observe(0, 1.5):
        with pytest.raises(ValueError, match="whole number"):
            ask()


@pytest.mark.parametrize(("game", "actions"), [("nlhe", 6), ("lhe", 6), ("limit-draw", 38)])
def test_the_first_games_keep_their_sizes(game, actions):
    tables = Tables(game, 1, 3)
    assert (tables.features, tables.actions) == (116 + 8 * 3, actions)


def observation_of(view):
    """By the manual's layout, from nothing but what the seat may see."""
    game, seat, stack = view.game, view.seat, view.starting_stacks[0]
    order = [(seat + nth) % view.players for nth in range(view.players)]
    streets, log = range(max(4, len(game.streets))), view.log
    draws = [number for number, street in enumerate(game.streets) if street.draw]
    throws = any(street.throw for street in game.streets)

    round_now = view.street - (view.drawing and not view.to_throw)

    def plane(cards, values=(1,) * 21):
        marked = dict(zip(cards, values, strict=False))
        return [marked.get(card, 0) for card in range(52)]

    def events(street, *kinds):
        return [event for event in log if event.street == street and event.kind in kinds]

    seen = plane(view.hole)
    for board in view.boards if any(game.scoring.board_sizes) else []:
        seen += plane(board)
    seen += plane(view.discards) if draws or throws else []
    for other in order if any(street.up for street in game.streets) else []:
        seen += plane(view.shown[other], np.arange(1, 8) / game.hole_cards)
    seen += [street == view.street for street in streets]
    seen += [len(events(street, "bet", "raise")) for street in streets]
    seen += [view.drawing, view.pot / stack, view.to_call / stack, seat / (view.players - 1)]
    for other in order:
        own = [event for event in log if event.seat == other and event.kind != "return"]
        seen += [other in view.in_hand, view.stacks[other] / stack]
        seen += [sum(e.chips for e in own if e.street == street) / stack for street in streets]
        seen.append([other] == [event.seat for event in events(round_now, "bet", "raise")][-1:])
        for street in draws or [None]:
            counts = [
                1 + event.amount for event in events(street, "discard") if event.seat == other
            ]
            seen.append(sum(counts) / (1 + max(game.scoring.hole_sizes)))
    return seen + [view.brings_in or view.to_throw > 0] * (throws or game.bring_in > 0)


BOARD, DRAW = Street("board", board=1), Street("draw", draw=True)
LONGEST = Variant([Street("deal", hole=7), *[BOARD] * 4, Street("last", board=1), DRAW, DRAW])
OTHER_GAMES = [
    *(rules.game(name) for name in rules.GAMES),
    rules.game("plo8", boards=2, bomb_pot=4),
    rules.game("pineapple", bomb_pot=4),
    rules.game("stud", open_pair=True),
    *(random_variant(random.Random(seed)) for seed in range(12)),
    LONGEST,
]


@pytest.mark.parametrize("game", OTHER_GAMES, ids=lambda game: game.title)
def test_any_game_shows_all_that_the_seat_sees_and_offers_its_moves(game):
    tables = Tables(game, 2, min(3, game.max_players), stack=30)
    step, rng = tables.reset(seed=1), np.random.default_rng(1)
    for _ in range(50):
        for table, (seen, mask, actor) in enumerate(zip(*step[:3], strict=True)):
            view = tables.hand(table).view(actor)
            expected = np.array(observation_of(view), float)
            assert np.allclose(expected, seen)
            hole, moves = sorted(view.hole), view.legal_moves
            assert mask[6:].sum() == len(moves) * view.drawing
            for bits in np.flatnonzero(mask[6:])[-2:]:
                assert (
                    Move("discard", cards=[c for n, c in enumerate(hole) if bits >> n & 1]) in moves
                )
            assert mask[0] == (view.to_call > 0 and view.can_fold)
        chances = 1 + rng.random(step.masks.shape)
        chances[:, 1] += 0.6  # mostly calls, to reach the last streets
        step = tables.step((step.masks * chances).argmax(axis=1))
        assert step.rewards.sum(axis=1) == pytest.approx(0, abs=1e-3)


def test_in_pot_limit_the_pot_is_the_most():
    tables = Tables(rules.game("plo"), 3, 6)
    assert tables.reset(seed=1).masks[0].tolist() == [1, 1, 1, 1, 1, 0]
    tables.step([2, 3, 4])
    assert [max(tables.hand(table).bets) for table in range(3)] == [4, 5, 7]


def test_an_open_pair_offers_the_two_sizes_and_none_between():
    tables = Tables(rules.game("stud", open_pair=True, blinds=(5, 10), big_bet=100), 40, 6, seed=1)
    for _ in range(6):
        step = tables.step([1] * 40)
    assert {tuple(mask) for mask in step.masks.tolist()} == {(0, 1, 1, 0, 0, 0), (0, 1, 1, 0, 0, 1)}


def test_none_seats_no_opponents():
    assert Tables(count=1, opponents=None).reset(1).actors == Tables(count=1).reset(1).actors


def test_a_policy_with_no_encoding_is_refused_before_it_sits_down():
    with pytest.raises(ValueError, match="an Encoding"):
        PolicyBot(any_legal, "nlhe")
