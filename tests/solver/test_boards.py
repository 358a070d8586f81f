"""A list of boards, on threads and on a real Dask cluster on loopback."""

import json
import threading

import pytest

from homegame.solver import Solution, Spot, TooLarge, solve
from homegame.solver.boards import solve_boards
from tests.bots.test_cluster import start, wait_for  # noqa: F401

RANGES = ["QQ+,AK,A5s", "99-77,AQ,KQs"]
BOARDS = ["Qs7h4d9c", "2c2d9hTs", "AsKs5s2d3c", "8h7h6c6d"]
TREE = {"pot": 100, "stack": 200, "bets": [1], "raises": [], "target": 0.01}


def test_each_row_is_that_boards_own_solution():
    done = []
    rows = list(solve_boards(RANGES, BOARDS, **TREE, threads=2, line="check", progress=done.append))
    assert [row.board for row in rows] == BOARDS
    assert done == sorted(done)
    assert done[-1] == 1
    for row in rows:
        alone = solve(RANGES, row.board, **TREE, threads=1)
        node = alone.at("check")
        assert row.values == alone.values
        assert row.strategy == dict(
            zip(node.labels, node.player(1).shares @ node.strategy, strict=True)
        )


def test_generators_serve_for_every_board():
    lists = {"ranges": RANGES, "bets": [0.5], "raises": [3], "played": ["bet 7"], "line": ["bet 7"]}
    rows = [
        [row.strategy for row in solve_boards(boards=[BOARDS[2]] * 2, pot=100, stack=200, **terms)]
        for terms in (lists, {name: iter(each) for name, each in lists.items()})
    ]
    assert list(rows[0][1]) == ["fold", "call", "raise 21"]
    assert rows[0] == rows[1]


@pytest.mark.parametrize(("room", "most_at_once"), [(1.5, 1), (2.5, 2)])
def test_the_boards_in_play_fit_in_memory_together(monkeypatch, room, most_at_once):
    boards = ["AsKs5s2d3c", *["Qs7h4d9c"] * 4]  # the first is no guide to the size of the rest
    size, real = Spot(RANGES, boards[1], 100, 200, [1], []).size, Spot.solve
    in_play, seen, company = [], [], threading.Event()

    def counted(spot, *arguments, **options):
        if len(spot.board) == 5:
            return real(spot, *arguments, **options)
        in_play.append(spot)
        seen.append(len(in_play))
        if len(in_play) > 1:
            company.set()
        company.wait(5 if most_at_once > 1 else 0.05)
        solution = real(spot, *arguments, **options)
        in_play.remove(spot)
        return solution

    monkeypatch.setattr(Spot, "solve", counted)
    assert len(list(solve_boards(RANGES, boards, **TREE, threads=4, memory=int(room * size)))) == 5
    assert max(seen) == most_at_once


@pytest.mark.parametrize("memory", [0, 1000])
def test_a_board_that_cannot_fit_is_refused(memory):
    with pytest.raises(TooLarge):
        list(solve_boards(RANGES, BOARDS, **TREE, memory=memory))


@pytest.mark.parametrize(
    ("boards", "options", "said"),
    [
        (["Qs7h4d", "QsQs2d"], {}, "board 2, 'QsQs2d'"),
        (["Qs7h4d", "Qs7h"], {}, "board 2.* 3 to 5"),
        (BOARDS, {"line": "bet 7"}, "the moves are check, bet 100"),
        (BOARDS, {"line": "check, check, 6d"}, "8h7h6c6d: 6d is already on the board"),
        (BOARDS, {"locks": {"check, check, 6d": {"check": 1}}}, "8h7h6c6d: 6d is already"),
        (BOARDS, {"threads": 0}, "threads"),
        ("Qs7h4d", {}, "a list of boards"),
    ],
)
def test_a_slip_is_named_before_any_board_is_solved(boards, options, said):
    with pytest.raises(ValueError, match=said):
        solve_boards(RANGES, boards, **TREE, **options)


def test_leaving_the_list_stops_the_boards_in_play(monkeypatch):
    measured = []
    monkeypatch.setattr(
        "homegame.solver.solving.Solution", lambda *all: measured.append(all) or Solution(*all)
    )
    before = threading.active_count()
    boards = ["AsKs5s2d3c", *["Qs7h4d"] * 50]
    rows = solve_boards(RANGES, boards, **TREE | {"target": 1e-5}, threads=2)
    assert next(rows).board == boards[0]
    rows.close()
    assert threading.active_count() == before
    assert len(measured) == 1


def test_a_cluster_gives_the_same_rows_and_keeps_to_a_workers_memory(start, tmp_path, cli):  # noqa: F811
    loopback = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    contact = tmp_path / "scheduler.json"
    start("distributed.cli.dask_scheduler", *loopback, "--port", 0, "--scheduler-file", contact)
    address = json.loads(wait_for(contact))["address"]
    worker = "--no-nanny", "--nthreads", 2, "--memory-limit", "500MB"
    start("distributed.cli.dask_worker", address, *loopback, *worker)

    tree = "--pot", 100, "--stack", 200, "--bets", 1, "--raises", "none", "--target", "1%"
    boards = [part for board in BOARDS for part in ("--board", board)]
    ended = cli("solve", *RANGES, *tree, *boards, "--cluster", address, "--json", timeout=90)
    expected = [list(row.values) for row in solve_boards(RANGES, BOARDS, **TREE)]
    assert [row["values"] for row in json.loads(ended.stdout)["boards"]] == expected

    wide = "random", "random", "--board", "Qs7h4d", "--pot", 10, "--stack", 200, "--bets", 1
    assert (
        "there is room for 350 MB" in cli("solve", *wide, "--cluster", address, timeout=90).stderr
    )
