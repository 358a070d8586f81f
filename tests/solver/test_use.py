"""Locking, saving, stopping, and what is refused."""

import gc
import os
import pickle
import signal
import threading
import weakref
from pathlib import Path

import numpy as np
import pytest

from homegame import Move, cards, game
from homegame.solver import Spot, TooLarge, load, solve

RIVER = {"ranges": ["AA,65s", "KK"], "board": "Qc9d7s2h2c", "pot": 100, "stack": 100, "bets": [1]}
TURN = {"ranges": ["88+,AJ+,KQs", "22+,ATs+,KJs+"], "board": "Qs7s4d9c", "pot": 100, "stack": 400}


def test_a_player_who_never_calls_is_always_bluffed():
    answer = solve(**RIVER)
    locked = answer.lock(answer.at("all-in"), {"fold": 1}, target=0.0005)
    bluff = locked.root.hands.index(tuple(cards("6h5h")))
    assert locked.values[0] == pytest.approx(100, abs=0.1)
    assert locked.root.strategy[bluff, 1] > 0.99
    assert locked.at("all-in").strategy.tolist() == [[1, 0]] * 6
    assert answer.values[0] == pytest.approx(90, abs=0.3)


def test_a_lock_fixes_the_moves_that_it_names_and_leaves_the_others_free():
    options = RIVER | {"bets": [0.5, 1], "locks": {"": {"check": "65s:0.25"}}}
    root = solve(**options).root
    assert root.strategy[:, 0] == pytest.approx([0] * 6 + [0.25] * 4)
    assert root.strategy[:6, 2].min() > 0.9


def test_a_lock_holds_on_its_own_card_only():
    line = "check, check, 2h"
    answer = solve(**TURN, bets=[1], raises=[], target=0.02, locks={line: {"check": 1}})
    assert answer.at(line).strategy[:, 0].min() == 1
    assert answer.at("check, check, 2c").strategy[:, 0].min() < 0.5


def test_a_strategy_can_be_changed_and_locked():
    answer = solve(**RIVER)
    changed = answer.root.strategy.copy()
    changed[-4:] = 0.9, 0.1
    again = answer.lock("", changed).lock("all-in", {Move("call"): 0.5})
    assert again.root.strategy == pytest.approx(changed, abs=1e-6)
    assert again.exploitability < 0.003
    with pytest.raises(ValueError, match="read-only"):
        answer.root.strategy[0, 0] = 1


@pytest.mark.parametrize(
    ("play", "complaint"),
    [
        ({"check": 0.7, "all-in": "AA"}, "AsAh add up to 1.7"),
        ({"check": "65s", "all-in": "AA:0.5"}, "AsAh add up to 0.5: they must come to 1"),
        ({"check": 2}, "from 0 to 1"),
        ({"bet 5": 1}, "the moves are check, all-in 100"),
        ("check", "by line and then by move"),
    ],
)
def test_a_lock_that_cannot_be_played_is_refused(play, complaint):
    with pytest.raises(ValueError, match=complaint):
        solve(**RIVER, locks={"": play})


def same(one, other, line):
    assert (one.values, one.exploitability) == (other.values, other.exploitability)
    for figures in "strategy", "move_values", "equity":
        assert getattr(one.at(line), figures) == pytest.approx(getattr(other.at(line), figures))


def test_a_solution_is_the_same_after_saving_or_pickling(tmp_path):
    answer = solve(
        **TURN,
        bets=[[0.5], {"turn": [1], "river": ["all-in"]}],
        target=0.05,
        game=game("nlhe", blinds=(5, 10)),
        played=[Move("raise", 33)],
        locks={"bet 33, call, 2s": {"check": "AA,AK:0.3"}},
    )
    answer.save(tmp_path / "turn.solution")
    same(answer, load(tmp_path / "turn.solution"), "bet 33, call, 2s")
    same(answer, pickle.loads(pickle.dumps(answer)), "bet 33, call, 2s")
    assert os.listdir(tmp_path) == ["turn.solution"]


def test_a_file_of_format_1_opens():
    answer = load(Path(__file__).with_name("format-1.solution"))
    second = answer.root.player(1)
    assert second.shares @ second.values == pytest.approx(answer.values[1], abs=1e-3)
    node = answer.at("check, check, 3d, all-in")
    assert node.strategy[node.hands.index(tuple(cards("8h8c"))), 1] > 0.99


@pytest.mark.parametrize("spoil", [lambda data: data[:-30], lambda _: b"", lambda _: b"PK text"])
def test_a_damaged_file_is_named(tmp_path, spoil):
    solve(**RIVER).save(path := tmp_path / "river")
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(ValueError, match="river is not a saved solution, or is damaged"):
        load(path)


def test_a_file_from_a_later_release_is_named(tmp_path):
    np.savez(tmp_path / "later.npz", about=np.frombuffer(b'{"solution": 2}', np.uint8))
    with pytest.raises(ValueError, match="later release"):
        load(tmp_path / "later.npz")


def test_progress_rises_to_the_end():
    told = []
    answer = solve(**RIVER, target=0.0005, progress=told.append)
    assert [each.iterations for each in told] == list(range(1, answer.iterations + 1))
    assert [each.done for each in told] == sorted(each.done for each in told)
    assert (told[0].exploitability, told[-1].exploitability) == (None, answer.exploitability)
    assert told[-2].done < told[-1].done == 1


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_gives_the_best_answer_so_far(threads, request):
    # A shell starts a job in the background with Ctrl-C ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))

    def interrupt(progress):
        if progress.iterations == 20:
            signal.raise_signal(signal.SIGINT)

    before = threading.active_count()
    answer = solve(**TURN, target=0, threads=threads, progress=interrupt)
    assert (answer.stopped, answer.iterations) == ("interrupt", 20)
    assert 0.003 < answer.exploitability < 0.2
    assert threading.active_count() == before


def test_another_fault_in_progress_ends_the_work():
    with pytest.raises(ZeroDivisionError):
        solve(**TURN, threads=2, progress=lambda _: 1 / 0)


def test_a_solution_is_freed_without_the_garbage_collector():
    gc.disable()
    try:
        answer = solve(**RIVER)
        assert answer.at("all-in").values.size
        average = weakref.ref(answer.average)
        del answer
        assert average() is None
    finally:
        gc.enable()


def test_a_tree_that_does_not_fit_is_refused_with_its_size():
    spot = Spot(**TURN)
    with pytest.raises(
        TooLarge, match=r"needs \d\.\d MB, and there is room for 1\.0 MB"
    ) as refusal:
        spot.solve(threads=1, memory=1e6)
    assert refusal.value.size == spot.size
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_a_tree_too_large_to_grow_is_sized_up():
    with pytest.raises(TooLarge, match=r"needs about [\d,]+ TB"):
        solve(["random"] * 2, "Qs7h4d", 100, 100_000, [0.25, 0.33, 0.5, 0.75, 1, 2], [2, 3, 4])


def test_the_estimate_of_a_tree_is_near_its_count():
    tree = Spot(["AA", "KK"], "Qs7h4d", 100, 2000, [0.33, 1], [2.5, 4]).tree
    for counted, guessed in zip(tree.counts, tree.betting.estimate(), strict=True):
        assert guessed.moves == pytest.approx(counted.moves, rel=0.25)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"ranges": "AA"}, "a list of two ranges"),
        ({"ranges": ["AA", "KK", "QQ"]}, "a list of two ranges"),
        ({"ranges": ["AA", 5]}, "a range is text"),
        ({"ranges": ["AA", "QcJc"]}, "the second range holds no hand that the board leaves"),
        ({"ranges": ["AhAd", "AhKh"]}, "cannot both be dealt"),
        ({"ranges": ["AA", {"KhKd": float("nan")}]}, "a weight is from 0 to 1"),
        ({"ranges": ["AA", {(60, 1): 1}]}, "not a card"),
        ({"ranges": ["AA", {"Kh": 1}]}, "a hand has two cards"),
        ({"board": "Qc9d"}, "3 to 5 cards, not 2"),
        ({"board": "QcQc2h"}, "appears twice"),
        ({"pot": 0}, "the pot is a whole number"),
        ({"stack": 10.5}, "the stack is a whole number"),
        ({"bets": [0]}, "a fraction of the pot, above 0"),
        ({"bets": ["half"]}, "a fraction of the pot"),
        ({"bets": [float("inf")]}, "a fraction of the pot"),
        ({"bets": None}, "a fraction of the pot"),
        ({"bets": list(range(1, 14))}, "at most 12 bet sizes"),
        ({"bets": {"turn": [1]}}, "give the river's bet sizes too"),
        ({"bets": {"preflop": [1]}}, "flop, turn and river"),
        ({"raises": [0.5]}, "a multiple of the bet, above 1"),
        ({"raises": [1.001], "stack": 10**9}, "more than 100 raises"),
        ({"game": "plo"}, "Texas hold'em"),
        ({"played": [Move("raise", 101)]}, "move 1 of those played is not legal"),
        ({"target": 3}, "a fraction of the pot"),
        ({"threads": 0}, "threads is a whole number"),
        ({"time_limit": -1}, "a number of seconds"),
    ],
)
def test_bad_input_is_named(change, complaint):
    with pytest.raises(ValueError, match=complaint):
        solve(**RIVER | change)


@pytest.mark.parametrize(
    "played",
    [
        "bet 37, call, 2h, bet 11",
        ["bet 37", "call", Move("raise", 11)],
        [Move("raise", np.int64(37)), Move("call", 37), Move("raise", np.int32(11))],
    ],
)
def test_a_played_line_has_all_its_sizes_however_it_is_given_and_is_saved(played, tmp_path):
    answer = solve(**RIVER | {"board": "Qc9d7s2c"}, played=played, target=0.1)
    answer.save(tmp_path / "spot")
    for each in answer, load(tmp_path / "spot"):
        assert each.at("bet 37, call, 2h").labels == ["check", "bet 11", "all-in 63"]


def test_a_dict_of_weights_may_name_starting_hands():
    given = Spot(**RIVER | {"ranges": [{"AA": 1, "65s": 0.5, "6s5s": 0.25}, {"KK": 1}]})
    assert given.ranges == Spot(**RIVER | {"ranges": ["AA,65s:0.5,6s5s:0.25", "KK"]}).ranges
