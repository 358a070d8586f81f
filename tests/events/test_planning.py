"""Planning a tournament, and the estimate of its length."""

import random
from itertools import pairwise
from statistics import median

import pytest

from benchmarks.tournament_length import playing
from homegame import GAMES, Refused, Tournament, estimate_length, game, plan_tournament
from homegame.events.settings import Level
from homegame.table.games import MIXES

EVENINGS = (30, 45, 60, 90, 120, 180, 240, 360, 480, 720)


def wishes():
    rng = random.Random(1)
    games = [{"game": name} for name in GAMES]
    games += [{"rotation": "orbit", "games": games} for games in MIXES.values()]
    ways = [{}, {"rebuy_levels": 3, "add_on": 500}, {"re_entries": 2}]
    yield from ((n, minutes, {}) for n in (2, 1000) for minutes in (30, 720))
    for chosen in games:
        yield round(2 * 500 ** rng.random()), rng.choice(EVENINGS), chosen | rng.choice(ways)


@pytest.mark.parametrize(("entrants", "minutes", "chosen"), list(wishes()))
def test_a_plan_is_sound_and_fits_the_evening_or_says_so(entrants, minutes, chosen):
    plan = plan_tournament(entrants, minutes, **chosen)
    settings, estimate = plan.settings, plan.estimate
    assert Tournament(**plan.keywords).settings == settings
    assert bool(plan.warning) == (abs(estimate.minutes - minutes) > max(5, 0.12 * minutes))
    assert estimate.shortest <= estimate.minutes <= estimate.longest <= estimate.careful
    assert estimate == estimate_length(entrants, **plan.keywords)

    for level, after in pairwise(settings.levels):
        assert 1.15 <= after.big_blind / level.big_blind <= 2
        assert after.small_blind * 2 == after.big_blind
        assert len(str(after.big_blind).rstrip("0")) <= 2
    assert settings.stack >= 25 * settings.levels[0].big_blind
    assert 1 <= settings.late_levels < estimate.level < len(settings.levels)
    assert any(level.break_minutes for level in settings.levels) == (minutes >= 120)
    assert all(settings.seats <= game(name).max_players for name in settings.played)
    assert sum(plan.prizes) == entrants * settings.buy_in


@pytest.mark.parametrize("entrants", [6, 9, 14, 40, 200])
def test_any_usual_evening_can_be_met(entrants):
    assert [plan_tournament(entrants, minutes).warning for minutes in (60, 150, 300)] == [""] * 3


def test_what_cannot_be_met_is_said():
    assert "unlikely to finish in 30 minutes" in plan_tournament(1000, 30).warning
    assert "unlikely to last 12 hours" in plan_tournament(2, 720).warning
    assert plan_tournament(30, 120, most_entrants=20).warning == "Only 20 of the 30 can enter."
    assert "two seats at a table, only 2" in plan_tournament(8, 120, seats=2).warning


def test_what_the_host_gives_is_kept_and_the_rest_is_planned_around_it():
    given = {"stack": 1500, "antes": "each", "seats": 6, "late_levels": 0, "add_on_chips": 7}
    plan = plan_tournament(14, 120, **given)
    assert {name: getattr(plan.settings, name) for name in given} == given
    assert not plan.warning
    assert plan.settings.levels[0].big_blind < 100
    assert {each.minutes for each in plan_tournament(9, 180, level_minutes=17).settings.levels} == {
        17
    }
    own = plan_tournament(14, 600, levels=[(5, 10)], stack=500)
    assert own.settings.levels == (Level(5, 10),)
    assert own.warning == "These levels are likely to take less than 10 hours."


@pytest.mark.parametrize("stack", [2, 7, 99, 1234, 10**6])
def test_any_stack_has_a_plan(stack):
    assert plan_tournament(9, 120, stack=stack).settings.stack == stack


def test_antes_are_for_big_bet_games_and_come_after_the_first_levels():
    levels = plan_tournament(9, 120).settings.levels
    assert [level.ante for level in levels[:4]] == [0, 0, levels[2].big_blind, levels[3].big_blind]
    for name in "lhe", "stud", "draw":
        assert not any(level.ante for level in plan_tournament(8, 120, name).settings.levels)


@pytest.mark.parametrize(
    "more",
    [
        {"stack": 20_000},
        {"level_minutes": 15},
        {"rebuy_levels": 4},
        {"late_levels": 4, "re_entries": 1},
        {"add_on": 100},
        {"pause_seconds": 30},
        {"levels": [(50, 100, 0, 10, 30)]},
    ],
)
def test_more_chips_or_more_time_take_longer(more):
    assert estimate_length(12, **more).minutes > estimate_length(12).minutes


def test_the_slowest_structure_has_an_estimate():
    slowest = {"stack": 10**6, "levels": [(1, 2, 0, 120, 120)] * 60}
    assert estimate_length(1000, **slowest).shortest > 60 * 240


@pytest.mark.parametrize(
    ("entrants", "minutes", "field"),
    [(1, 60, "entrants"), (1001, 60, "entrants"), ("9", 60, "entrants"), (9, 0, "minutes")],
)
def test_a_bad_wish_names_its_field(entrants, minutes, field):
    with pytest.raises(Refused) as refused:
        plan_tournament(entrants, minutes)
    assert refused.value.field == field


def test_bots_at_a_persons_pace_finish_when_the_estimate_says(monkeypatch):
    """A small part of `python -m benchmarks.tournament_length`, on other seeds.

    `hard` thinks for far longer than all else takes, so it plays only on the first nine nights.
    """
    ratios, inside = [], 0
    for seed in range(36):
        if seed == 9:
            monkeypatch.setattr(playing, "LEVELS", ("easy", "medium"))
        entrants = (5, 8, 13)[seed % 3]
        plan = plan_tournament(entrants, 30)
        took = playing.Night(entrants, 50_000 + seed, **plan.keywords).play()
        ratios.append(took / plan.estimate.minutes)
        inside += plan.estimate.shortest <= took <= plan.estimate.longest
    assert 0.85 < median(ratios) < 1.15
    assert inside >= 22
