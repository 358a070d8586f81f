import pytest

from benchmarks.bots.expert import forget_plans
from homegame.bots.expert import plans
from homegame.bots.expert.sizes import RIVER, TURN


@pytest.fixture
def hasty_expert(monkeypatch):
    """It plays badly, and makes every kind of move."""
    monkeypatch.setattr(plans, "WORK", {TURN: (0, 1, 1), RIVER: (0, 2, 2)})
    forget_plans()
    yield
    forget_plans()
