"""What a program's cash game or tournament refuses."""

import numpy as np
import pytest

from homegame import CashGame, Move, Refused, Tournament, game
from tests.events.library import seated

WRONG = None, 1.5, True, -1, 10**30, b"Ann", "", "\0", "Zed" * 99, "Zz", [None], {}, object()
WRONG += (float("nan"), np.zeros(2), "raise 1e9", "raise " + "9" * 5000, Move("discard", 0, [None]))


@pytest.mark.parametrize("kind", [CashGame, Tournament])
def test_a_wrong_argument_is_refused_and_changes_nothing(kind):
    event = seated(kind(seed=1))
    event.deal()
    before, name = event.save(), event.turn.name
    calls = [event.leave, event.rebuy, event.view, event.cards, event.prompt, event.sit_out]
    calls += [lambda x: event.act(x, "call"), lambda x: event.act(name, x), kind.load]
    calls += [lambda x: event.act(name, "raise", x), lambda x: event.act(name, "discard", x)]
    calls += [lambda x: event.act(name, "run", x), lambda x: event.choose(name, x)]
    calls += [lambda x: event.show(name, x), event.rabbit_hunt]
    tries = [(call, wrong) for call in calls for wrong in WRONG]
    tries += [(event.pass_time, x) for x in WRONG if x is not True and x is not WRONG[1]]
    tries += [(lambda x: event.sit_out(name, x), x) for x in WRONG if x is not True]
    tries += [(event.sit, x) for x in (None, 7, "", "x" * 25, "ANN")]
    tries += [(lambda x: event.act(name, x), x) for x in ("check", "call 5", "fold 5", "bring in")]
    if kind is CashGame:
        tries += [(lambda x: event.sit("Di", x), x) for x in WRONG[1:]]
        tries += [(lambda x: event.sit("Di", seat=x), x) for x in (*WRONG[1:], 0)]
        tries += [(lambda x: event.rebuy(name, x), x) for x in WRONG[1:]]
        tries += [(lambda x: event.prefer(name, colour=x), x) for x in (*WRONG[1:], "red")]
    for call, wrong in tries:
        with pytest.raises(Refused, match=r"(?s)^[^(].{5,200}\.$"):
            call(wrong)
    assert event.save() == before


@pytest.mark.parametrize(
    ("kind", "settings", "words"),
    [
        (CashGame, {"game": "holdem"}, "game: Choose from nlhe"),
        (CashGame, {"game": game("plo")}, "given by its name"),
        (CashGame, {"game": []}, "game: Choose from"),
        (CashGame, {"buyin": 5}, "buyin: There is no such setting. Is it buy_in"),
        (CashGame, {"blinds": (0.5, 1)}, "blinds: Give the small and the big"),
        (CashGame, {"blinds": (2, 1)}, "small blind cannot be more"),
        (CashGame, {"seats": "6"}, "Expected `int`, got `str` - at `\\$.seats`"),
        (CashGame, {"betting": "limit"}, "name says it"),
        (Tournament, {"ante": 10}, "Give `levels`"),
        (CashGame, {"stack": 500}, "stack: A CashGame has no use"),
        (CashGame, {"tournament": True}, "Choose between"),
        (CashGame, {"seed": "x"}, "seed is a whole number"),
        (Tournament, {"straddles": 1}, "straddles: A Tournament has no use"),
        (Tournament, {"approval": True}, "no use"),
        (Tournament, {"prizes": [70, 20]}, "add up to 90%"),
        (Tournament, {"levels": [(4, 2)]}, "^levels: Level 1: The small blind"),
        (Tournament, {"levels": [(1,)]}, "big_blind"),
        (Tournament, {"levels": [(1, 2)], "blinds": (1, 2)}, "these or the levels"),
    ],
)
def test_settings_are_refused_by_name(kind, settings, words):
    with pytest.raises(Refused, match=words):
        kind(**settings)
