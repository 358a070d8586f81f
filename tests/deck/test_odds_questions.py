import pytest

from homegame import GAMES
from homegame.server.odds import Equities, Games, Grid, answer
from homegame.table.text import Refused


def test_every_game_has_a_form_whose_example_it_deals(monkeypatch):
    monkeypatch.setattr("homegame.server.odds.SECONDS", 0.01)
    forms = answer(Games())
    assert {form.game.name for form in forms} == set(GAMES)
    for form in forms:
        odds = answer(Equities(form.hands, game=form.game.name))
        assert sum(odds.high + odds.low) == pytest.approx(1)


@pytest.mark.parametrize("question", [Equities(["AA", "KK"], game="x"), Grid("AA", game="x")])
def test_an_unknown_game_is_refused(question):
    with pytest.raises(Refused, match="no such game"):
        answer(question)
