"""What `equity` refuses, and how its work is bounded and stopped."""

import threading
from itertools import count
from types import SimpleNamespace

import pytest

from homegame import equity
from homegame.deck.equity import workers

# Each of these would take minutes.
LONG_COUNT = {"hands": ["22+,A2+,K9+", "random", "55+,AT+"], "exact": True}
LONG_SAMPLE = {"hands": ["AhKh", "random", "random"], "stderr": 1e-6, "seed": 1}


@pytest.mark.parametrize(
    ("hands", "options", "reason"),
    [
        (["AhKh"], {}, "2 to 10 players, not 1"),
        (["random"] * 11, {}, "2 to 10 players, not 11"),
        ("AhKh QsQd", {}, "give a list"),
        (["AhKh", [1, 2, 3]], {}, "2 cards, not 3"),
        (["AhKh", [1, 52]], {}, "52 is not a card"),
        (["AhKh", {(1, 1): 1}], {}, "2d appears twice"),
        (["AhKh", {(1, 0): float("nan")}], {}, "weight is from 0 to 1"),
        (["AhKh", {}], {}, "player 2's range holds no hands"),
        (["AA", "KK"], {"board": "2c3c"}, "0, 3, 4 or 5 cards, not 2"),
        (["AA", "KK"], {"board": "2c3c4c", "dead": "2c"}, "2c appears twice"),
        (["AA", "KK"], {"dead": range(44)}, "44 dead cards leave too few"),
        (["AA", "KK"], {"board": "KcKdKh"}, "^KK cannot be dealt: .* on the board$"),
        (["AhKh", "KK"], {"dead": "Ah"}, "^AhKh cannot be dealt: .* dead$"),
        (["AhKh", "22", "AhQd"], {}, "^AhKh and AhQd cannot be dealt together"),
        (["AA", "random", "AA", "KK", "AKs"], {}, "^AA, AA and AKs cannot be dealt together"),
        (["JJ+"] * 9 + ["random"], {}, r"^(JJ\+, ){7}JJ\+ and JJ\+ cannot"),
        (["random"] * 5 + ["A2+"] * 5, {}, r"^(A2\+, ){3}A2\+ and A2\+ cannot"),
        (["random"] * 6, {"exact": True}, "many hours"),
        (["AA", "KK"], {"stderr": 0}, "standard error must be at least"),
        (["AA", "KK"], {"stderr": float("nan")}, "standard error must be at least"),
        (["AA", "KK"], {"threads": 0}, "threads must be at least 1"),
        (["AA", "KK"], {"trials": -1}, "trials must be at least 1"),
        (["AA", "KK"], {"time_limit": 0}, "time limit must be above 0"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(hands, options, reason):
    with pytest.raises(ValueError, match=reason):
        equity(hands, **options)


def test_ranges_that_fit_together_in_few_ways_are_not_refused():
    hands = ["A2+"] * 4 + ["QQ+,AK"] * 4 + ["JJ+"] * 2
    assert equity(hands, trials=1000, seed=1).deals >= 100


def test_trials_bound_a_sample_but_allow_a_count_that_is_no_longer():
    sampled = equity(["AhKh", "random", "random"], trials=800, seed=1)
    assert (sampled.exact, sampled.deals) == (False, 800)
    assert equity(["AhKh", "QsQd"], "2c3c4d", trials=800).exact


@pytest.fixture
def clock(monkeypatch):
    """A millisecond passes whenever the work looks at the time, however busy the machine is."""
    ticks = count()
    monkeypatch.setattr(workers, "time", SimpleNamespace(monotonic=lambda: next(ticks) / 1000))


@pytest.mark.parametrize("threads", [1, 2])
def test_a_time_limit_ends_a_sample_with_the_error_that_it_reached(clock, threads):
    odds = equity(**LONG_SAMPLE, time_limit=0.05, threads=threads)
    assert odds.stderr > 1e-6
    assert odds.shares[0] == pytest.approx(0.507, abs=6 * odds.stderr + 1e-3)


def test_a_time_limit_turns_a_count_into_a_sample(clock):
    assert not equity(["22+,A2+", "random"], time_limit=0.001, seed=1).exact


def test_a_time_limit_ends_a_count_that_was_insisted_on(clock):
    with pytest.raises(TimeoutError):
        equity(**LONG_COUNT, time_limit=0.05)


@pytest.mark.parametrize("question", [LONG_COUNT, LONG_SAMPLE])
def test_an_error_from_progress_ends_the_work_and_its_threads(question):
    calls = []

    def give_up(done):
        calls.append(done)
        if len(calls) == 8:
            raise KeyboardInterrupt

    before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        equity(**question, progress=give_up)
    assert threading.active_count() == before


@pytest.mark.parametrize("options", [{"exact": True}, {"stderr": 2e-4}])
@pytest.mark.parametrize("threads", [1, 2])
def test_progress_rises_to_one(options, threads):
    seen = []
    equity(["QQ+,AK", "22+,A2s+"], progress=seen.append, seed=1, threads=threads, **options)
    assert len(seen) > 2
    assert seen == sorted(seen)
    assert 0 <= seen[0] <= seen[-1] == 1
