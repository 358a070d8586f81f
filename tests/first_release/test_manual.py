"""A program that follows the first release's manual still works, the room's part aside."""

import copy
import doctest
import io
import json
import pickle
import re
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from operator import attrgetter
from pathlib import Path

import pytest

from homegame import Draw, Hand, Holdem, Move, Post, equity, parse_range, read_hands
from homegame.bots import BotError, make_bot, match
from homegame.bots.env import Tables
from homegame.bots.hard import Hard
from homegame.bots.plans import PLANS
from homegame.history import Record, Replay, read_stream, record_of, replay
from tests.commands import homegame
from tests.history.samples import CASH, PHH

EXAMPLES = Path(__file__).with_name("examples.md").read_text(encoding="utf-8")
SCRIPTS = re.findall(r"```python\n(?!>>>)(.*?)```", EXAMPLES, re.S)
STRATEGIES = """nlhe-7 nlhe-14 nlhe-25 nlhe-50 nlhe-100 nlhe-200 nlhe-ring lhe-100 lhe-ring
    draw-10 draw-30 draw-100 draw-ring limit-draw-100 limit-draw-ring"""
SETTINGS = {
    "blinds": (1, 2),
    "ante": 1,
    "betting": "limit",
    "min_bet": 2,
    "big_bet": 4,
    "cap": None,
    "cap_lifted": "two dealt in",
    "straddle": "live",
    "bomb_pot": 0,
    "free_fold": True,
    "muck_all_in": True,
}


def has(thing, names):
    return len(attrgetter(*names.split())(thing)) == len(names.split())


def answer(line, **options):
    result = homegame(*shlex.split(line), "--json", **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_the_interactive_examples():
    examples = doctest.DocTestParser().get_doctest(EXAMPLES, {}, "examples.md", None, 0)
    assert doctest.DocTestRunner().run(examples) == (0, EXAMPLES.count(">>> "))


@pytest.mark.parametrize("nth", range(4))
def test_the_scripts(nth):
    exec(SCRIPTS[nth].replace("4096", "64"), names := {})
    assert names.keys() & {"replay", "Pairs", "reward", "step"}


@pytest.mark.parametrize(("line", "output"), re.findall(r"\$ homegame (.*)\n([^`]*)```", EXAMPLES))
def test_the_command_examples(line, output):
    assert homegame(*shlex.split(line)).stdout == output


def test_the_names_of_a_hand():
    holdem = Holdem(**SETTINGS, big_blind_ante=2, run_it_twice=True)
    posts = [*holdem.posts(3, 1, False), Post("post", 2, 2)]
    hand = Hand(holdem, [4] * 3, 7, deck="AsKs", straddles=0, posts=posts, carried=1, manual=False)
    while hand.actor is not None:
        hand.play(Move("run", 2) if hand.phase == "running" else Move("call"))
    public = """actor phase drawing street to_call can_fold min_raise_to max_raise_to stacks pot
        starting_stacks payoffs bets board boards shown drawn in_hand all_in log game players posts
        carried pots"""
    assert has(hand, f"{public} forfeit run_it show muck rabbit hole copy")
    assert has(hand.view(None), f"{public} seat hole discards")
    assert has(hand.pots[0], "amount claimants wins")
    assert has(hand.pots[0].wins[0], "seat amount run")
    assert has(hand.log[0], "kind seat amount cards street all_in")
    assert pickle.loads(pickle.dumps(hand)).stacks == copy.copy(hand).stacks == hand.stacks
    assert replay(record_of(hand)).stacks == hand.stacks
    assert Draw(**SETTINGS, carry=False, pass_out=True).pass_out


def test_a_seed_deals_the_same_cards():
    hands = Hand(Holdem(), [9] * 2, seed=7), Hand(Draw(), [9] * 2, seed=2**64 + 7)
    assert [hand.hole(0) for hand in hands] == [[20, 47], [20, 47, 25, 27, 13]]


def test_the_options_of_equity():
    hands, told = [[51, 50], parse_range("22+, 55:0"), "AKs:50%,T9s-65s,KTo-K7o", "*"], []
    options = {"stderr": 0.01, "trials": 1000, "time_limit": 9, "seed": 7, "threads": 1}
    odds = equity(hands, board="", dead="2c", exact=False, progress=told.append, **options)
    assert (has(odds, "shares wins ties exact stderr deals"), told[-1]) == (True, 1)
    flags = "--board Ks7d2c --dead 3c --time-limit 9 --seed 7 --threads 1"
    fields = {"ranges", "board", "dead", "shares", "wins", "ties", "exact", "stderr", "deals"}
    assert answer(f"equity AhKh any --exact {flags}").keys() >= fields
    assert not answer(f"equity AhKh any --sample --stderr 0.01 {flags}")["exact"]
    assert answer("equity AhJh8h3h2c --discard 2c").keys() >= {"hand", "discard", "dead", "chances"}
    ranked = answer("rank AhKd 2c2d --board As7d7h9c3s")
    assert ranked.keys() >= {"board", "hands", "winners"}
    assert ranked["hands"][0].keys() >= {"cards", "strength", "name", "description", "best_five"}


def test_the_commands_and_names_of_histories(tmp_path):
    (tmp_path / "hands").mkdir()
    (tmp_path / "night.txt").write_text(CASH, "utf-8")
    (tmp_path / "hands/one.phh").write_text(PHH, "utf-8")
    for line in [
        "replay night.txt hands/",
        "convert night.txt --to phh -o night.phhs",
        "convert hands/ --to pokerstars",
    ]:
        assert homegame(*line.split(), cwd=tmp_path).returncode == 0
    fields = {"file", "hand", "status", "players", "finishing_stacks", "net", "rake"}
    assert answer("replay", input=(tmp_path / "night.phhs").read_text("utf-8")).keys() >= fields
    unfinished = answer("replay -", input=PHH[: PHH.index("  'p1 cc'")] + "]")
    assert unfinished.keys() >= {"reason", "actor", "to_call", "min_raise_to", "max_raise_to"}
    for (read,) in read_hands(tmp_path / "hands"), read_stream(io.BytesIO(CASH.encode())):
        assert (type(read), type(read.record)) == (Replay, Record)
        assert has(read, "file line number status reason report hand")
        assert has(read.record, "game stacks events pots names decimals results")


@pytest.mark.parametrize("game", ["nlhe", "lhe", "draw", "limit-draw"])
def test_the_bots_play_each_game(game):
    bots = ["easy", "medium", "hard", "caller", "raiser", "random"]
    assert all(hasattr(make_bot(name, 1), "act") for name in bots)
    report = answer(f"match {' '.join(bots)} --game {game} --hands 6 --stack 50 --seed 1 --cores 1")
    assert [player["name"] for player in report["players"]] == bots
    assert report["players"][0].keys() >= {"bb_per_100", "ci95"}
    step = (tables := Tables(game, count=2, seats=6)).reset(seed=1)
    assert has(step, "observations masks actors done rewards")
    assert (step.observations.shape, step.masks.shape[1]) == ((2, 164), 38 if "draw" in game else 6)
    assert tables.hand(0).view(0).seat == 0


def test_the_options_of_a_match(tmp_path, monkeypatch):
    (tmp_path / "pairs.py").write_text(SCRIPTS[1], encoding="utf-8")
    monkeypatch.setattr(sys, "path", sys.path[:])
    answer("match easy pairs:Pairs --hands 10 --phh all.phhs", cwd=tmp_path)
    assert [read.status for read in read_hands(tmp_path / "all.phhs")] == ["ok"] * 10
    pairs, history = sys.modules.pop("pairs").Pairs, io.StringIO()
    with ThreadPoolExecutor(1) as executor:
        options = {"stack": 20, "seed": 1, "executor": executor, "history": history}
        result = match([pairs, "easy"], game=Holdem(), hands=4, **options)
    assert (has(result, "plot as_dict"), history.getvalue().count("variant")) == (True, 4)
    with pytest.raises(BotError):
        match([pairs, "caller"], game=Draw(), hands=20, seed=1)
    options = homegame("match", "--help").stdout
    assert all(option in re.sub("\x1b.*?m", "", options) for option in ("--cluster", "--plot"))


def test_training(tmp_path):
    assert PLANS.keys() >= set(STRATEGIES.split())
    answer("train nlhe-7 --effort 0.0001 --out strategies", cwd=tmp_path)
    view = Hand(Holdem(), [14] * 2, seed=1).view(1)
    assert Hard(folder=tmp_path / "strategies").act(view) in view.legal_moves
