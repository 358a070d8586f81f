"""Bet sizes, mixed stacks and opponents in `Tables`, and a trained policy seated elsewhere."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from homegame import Hand, Holdem, IllegalAction, Move, game
from homegame.bots import BotError, make_bot, match
from homegame.bots.env import ACTIONS, Encoding, PolicyBot, Tables
from tests.bots.test_env import OTHER_GAMES, any_legal
from tests.bots.test_join import play_beside, room  # noqa: F401

ROOT = Path(__file__).parents[2]


def at_random(seed):
    rng = np.random.default_rng(seed)

    def policy(observations, masks):
        chances = 1 + rng.random(masks.shape)
        chances[:, 1] += 0.4
        return (masks * chances).argmax(axis=1)

    return policy


@pytest.mark.parametrize("opponents", [(), ["random"]], ids=["alone", "with a bot"])
@pytest.mark.parametrize("rules", [*OTHER_GAMES, Holdem(ante=1, run_it_twice=True)], ids=str)
def test_a_seated_policy_sees_and_does_exactly_what_it_did_in_training(rules, opponents):
    seats, policy, asked = min(3, rules.max_players), at_random(1), []
    tables = Tables(rules, 1, seats, range(8, 40), sizes=[0.3, 1, 2], opponents=opponents)
    step = tables.reset(seed=1)
    for _ in range(40):
        hand, action = tables.hand(0), policy(*step[:2])
        if hand.actor is not None:
            bot = PolicyBot(
                lambda *row, action=action: asked.append(row) or action, tables.encoding
            )
            hand.play(bot.act(hand.view(step.actors[0])))
            assert all(map(np.array_equal, asked[-1], step[:2]))
        step = tables.step(action)
        if not step.done[0]:
            assert tables.hand(0).log[: len(hand.log)] == hand.log


@pytest.mark.parametrize("name", ["nlhe", "lhe", "draw", "plo", "stud"])
@pytest.mark.parametrize("trained_seats", [2, 6])
def test_it_plays_legally_at_other_stakes_stacks_and_seat_counts(name, trained_seats):
    encoding, rng = Encoding(name, trained_seats), np.random.default_rng(1)
    policy, phases = at_random(2), set()

    def checked(observations, masks):
        assert (observations.shape, masks.shape) == ((1, encoding.features), (1, encoding.actions))
        return policy(observations, masks)

    bot = PolicyBot(checked, encoding)
    twice = {"run_it_twice": True} if name in ("nlhe", "lhe", "plo") else {}
    rules = game(name, blinds=(3, 7), **twice)
    for seed in range(30):
        stacks = (3 ** rng.uniform(0, 8, 2 + seed % (rules.max_players - 1))).astype(int).tolist()
        hand = Hand(rules, stacks, seed)
        while hand.actor is not None:
            phases.add(hand.phase)
            hand.play(bot.act(hand.view(hand.actor)))
    assert ("running" in phases) == bool(twice)


def test_a_short_table_looks_like_a_full_one_where_the_first_have_folded():
    tables = Tables("nlhe", 1, 6)
    for action in 0, 0, 4:
        step = tables.step([action])
    short = Hand(Holdem((5, 10)), [1000] * 4, 1)
    short.raise_to(35)
    seen = tables.encoding.observe(short.view(short.actor))
    assert seen[52:] == pytest.approx(step.observations[0, 52:])


def test_a_long_table_keeps_the_raiser_and_the_whole_pot():
    hand = Hand(Holdem((1, 2)), [200] * 9, 1)
    for move in Move("raise", 10), Move("call"), Move("fold"), Move("raise", 40), Move("fold"):
        hand.play(move)
    seen = Encoding("nlhe", 2).observe(hand.view(hand.actor))
    assert seen[113:116] == pytest.approx([63 / 200, 40 / 200, 1])
    assert seen[116:] == pytest.approx([1, 1, 0, 0, 0, 0, 0, 0, 1, 0.8, 0.2, 0, 0, 0, 1, 0])


@pytest.mark.parametrize(
    ("rules", "difference"),
    [(game("plhe"), "betting"), (game("nlhe", boards=2), "boards"), (game("short-deck"), "cards")],
)
def test_another_game_is_refused_with_the_difference(rules, difference):
    hand = Hand(rules, [100] * 2, 1)
    with pytest.raises(ValueError, match=f"cannot read this hand .* differs in its .*{difference}"):
        PolicyBot(at_random(1), Encoding("nlhe")).act(hand.view(hand.actor))


@pytest.mark.parametrize(
    ("answer", "said"),
    [([3], "mask allows"), ([-1], "mask allows"), ([0.5], "whole"), ([1, 1], "one")],
)
def test_a_wrong_answer_is_named(answer, said):
    with pytest.raises(BotError, match=said):
        match([PolicyBot(lambda *row: answer, Encoding("lhe")), "caller"], "lhe", 2)


def test_only_the_actor_is_offered_actions():
    encoding, hand = Encoding(), Hand(Holdem(), [100] * 2, 1)
    assert not encoding.mask(hand.view(0)).any()
    with pytest.raises(ValueError, match="view of a seat"):
        encoding.observe(hand.view(None))


def test_sizes_are_the_raises_that_they_name():
    tables = Tables(Holdem((50, 100)), 6, 6, sizes=[0.1, 0.6, 1, 3])
    assert tables.reset().masks[0].tolist() == [1, 1, 1, 0, 1, 1, 1, 1]
    tables.step([1, 2, 4, 5, 6, 7])
    assert [max(tables.hand(n).bets) for n in range(6)] == [100, 200, 250, 350, 850, 10_000]
    assert tables.encoding.names[4:] == (
        *("raise 0.6 of the pot", "raise the pot", "raise 3 of the pot", "all-in"),
    )
    assert ACTIONS[2:] == ("least raise", "raise half the pot", "raise the pot", "all-in")


@pytest.mark.parametrize(
    ("sizes", "mask"), [([], [1]), ([0.6], [1, 1]), ([0.6, 2, 3], [1, 1, 0, 0])]
)
def test_pot_limit_always_offers_the_pot(sizes, mask):
    tables = Tables("plo", 1, 6, sizes=sizes)
    assert tables.reset().masks[0, 3:].tolist() == mask
    tables.step([2 + sum(mask)])
    assert max(tables.hand(0).bets) == 350


def test_stacks_go_by_seat_or_are_drawn_for_each_hand():
    tables = Tables(Holdem((1, 2)), 1, 3, [10, 50, 25])
    assert tables.hand(0).starting_stacks == [20, 100, 50]
    assert tables.reset().observations[0, 117::8] == pytest.approx([0.5, 0.19, 0.98])
    tables = Tables(Holdem((1, 2)), 50, 2, range(10, 31, 10), seed=1)
    assert len({tuple(tables.hand(n).starting_stacks) for n in range(50)}) == 9


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"stack": [50]}, "each of the 2 seats"),
        ({"stack": range(0)}, "no stack"),
        ({"stack": range(50)}, "1 to 5,000"),
        ({"stack": [50, 2.5]}, "whole number"),
        ({"game": "draw", "stack": range(1, 9)}, "nothing to bet"),
        *(({"sizes": sizes}, "smallest first") for sizes in ([1, 0.5], [0], [np.nan], "1", 1)),
        ({"sizes": range(1, 14)}, "up to 12"),
        ({"opponents": ["easy"] * 2}, "leave none"),
        ({"opponents": "nobody"}, "a bot is one of"),
    ],
)
def test_impossible_options_are_refused(options, said):
    with pytest.raises(ValueError, match=said):
        Tables(**options)


class Folds:
    def act(self, view):
        return Move("fold" if view.to_call else "call")


def test_the_agent_sits_everywhere_and_is_paid_for_hands_that_never_reach_it():
    tables = Tables("nlhe", 300, 3, opponents=Folds)
    step = tables.reset(seed=1)
    assert set(step.actors) == {0, 1, 2}
    assert (step.masks[step.actors == 1] == [0, 1, 0, 0, 0, 0]).all()
    with pytest.raises(IllegalAction):
        tables.step([2] * 300)
    after = tables.step(np.where(step.actors == 1, 1, 2))
    assert after.done.all()
    won = after.rewards[np.arange(300), step.actors]
    assert (won == np.array([1, 0.5, 1.5])[step.actors]).all()


def test_tables_with_opponents_repeat_by_seed_and_by_pickle():
    tables, rng = Tables("nlhe", 20, 4, opponents=["easy", "random"]), np.random.default_rng(1)
    step, actions = tables.reset(seed=1), []
    for _ in range(20):
        actions.append(any_legal(step, rng))
        twin, step = pickle.loads(pickle.dumps(tables)), tables.step(actions[-1])
        assert all(map(np.array_equal, twin.step(actions[-1]), step))
    tables.reset(seed=1)
    assert all(map(np.array_equal, [tables.step(each) for each in actions][-1], step))


def test_an_opponents_fault_is_named():
    class Wrong:
        def act(self, view):
            return Move("raise", 1)

    with pytest.raises(BotError, match=r"Wrong, at table \d+, holding .* illegal"):
        Tables(count=20, opponents=Wrong, seed=1)


def test_the_manuals_examples_run_and_its_bot_is_found_by_name(tmp_path, monkeypatch):
    manual = (ROOT / "docs/agents.md").read_text(encoding="utf-8")
    *others, agent = re.findall(r"```python\n(.*?)```", manual, re.S)
    for script in others:
        exec(script, {})
    (tmp_path / "manuals_agent.py").write_text(agent, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert match([make_bot("manuals_agent:bot"), "easy"], hands=20).hands == 20


async def test_the_example_beats_easy_and_plays_at_a_live_table(room):  # noqa: F811
    def example(_, url, *options, timeout):
        command = [sys.executable, ROOT / "examples/train_agent.py", url, *options]
        return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=timeout)

    options = "--updates", "40", "--hands", "3000", "--stay", "1"
    settings = {"run_it_twice": True, "buy_in": 777}
    ended = await play_beside(room, example, *options, settings=settings)
    assert (ended.returncode, ended.stderr) == (0, "")
    won, interval = re.match(r"PolicyBot: (\S+) ± (\S+)", ended.stdout).groups()
    assert float(won) > float(interval)
    assert "After 1 hand Agent has" in ended.stdout
