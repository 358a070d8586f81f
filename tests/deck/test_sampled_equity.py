import random
from statistics import fmean

import pytest
from pytest import approx  # noqa: PT013

from homegame import equity
from tests.deck.spots import random_spot


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        (["AhKh", "QsQd"], ""),
        (["AhKh", "random"], ""),
        (["QQ+,AK", "QQ+,AK", "AA,KK:0.3,76s"], ""),
        (["AA,72o:0.2", "AA,KK", "AK,55", "A2s+"], "Ks7d2c"),
        (["22+:0.4,AK", "random", "AcQc"], "Kc7c2d9h"),
        (["random", "A2+", "KK+"], "AcKc7d7h2c"),
    ],
)
def test_the_standard_error_is_honest(hands, board):
    """Over many seeds, the worst player's error is as large as reported, and has no bias."""
    truth = equity(hands, board, exact=True).shares
    samples = [equity(hands, board, exact=False, trials=4000, seed=seed) for seed in range(300)]
    reported = fmean(odds.stderr for odds in samples)
    errors = [[odds.shares[at] - share for odds in samples] for at, share in enumerate(truth)]
    measured = max(fmean(error**2 for error in player) ** 0.5 for player in errors)
    assert measured == approx(reported, rel=0.15)
    assert max(abs(fmean(player)) for player in errors) < 4 * reported / 300**0.5


@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
@pytest.mark.parametrize(("players", "most_hands"), [(2, 40), (4, 6), (10, 2)])
def test_random_spots_agree_with_the_count(board_size, players, most_hands):
    rng = random.Random(f"{board_size} {players}")
    for seed in range(4):
        spot = random_spot(rng, board_size, players, most_hands)
        truth, odds = equity(*spot, exact=True), equity(*spot, stderr=2e-3, seed=seed)
        assert not odds.exact
        assert 0 < odds.stderr <= 2e-3
        assert odds.shares == approx(truth.shares, abs=5 * odds.stderr)
        assert odds.wins + odds.ties == approx(truth.wins + truth.ties, abs=0.02)


def test_a_long_count_is_sampled_instead():
    odds = equity(["AhKh"] + ["random"] * 5, seed=1)
    assert not odds.exact
    assert odds.stderr <= 2e-4
    assert odds.shares[0] == approx(0.311, abs=1e-3)
    assert sum(odds.shares) == approx(1)
    assert len(set(odds.shares[1:])) == 1


def test_a_seed_gives_one_answer_on_any_number_of_threads():
    def sample(**options):
        return equity(["AK", "22+", "random"], stderr=5e-4, **options)

    assert sample(seed=7, threads=1) == sample(seed=7, threads=2) != sample(seed=-7)


def test_without_a_seed_the_system_gives_one(monkeypatch):
    monkeypatch.setattr("os.urandom", lambda size: (7).to_bytes(size))
    hands = ["AK", "22+", "random"]
    assert equity(hands, trials=500) == equity(hands, trials=500, seed=7)


def test_ranges_that_need_every_card_between_them_are_sampled():
    odds = equity(["TT+"] * 10, trials=20_000, seed=1)
    assert odds.shares == approx([0.1] * 10)


def test_the_whole_pack_may_be_needed():
    odds = equity(["random"] * 10, dead=range(27), trials=1000, seed=1)
    assert odds.deals == 1000
    assert odds.shares == approx([0.1] * 10)


def test_hands_that_are_almost_never_played_count_when_nothing_else_fits():
    hands = ["AA,72o:0.00001", "AA,JTs:0.00001", "AA,KK:0.00001"]
    odds = equity(hands, stderr=3e-3, seed=1)
    assert odds.shares == approx(equity(hands, exact=True).shares, abs=4 * odds.stderr)


def test_equal_ranges_still_get_good_figures_for_wins_and_ties():
    assert equity(["AK", "AK"], exact=False, seed=1).ties == approx(
        equity(["AK", "AK"]).ties, abs=2e-3
    )
